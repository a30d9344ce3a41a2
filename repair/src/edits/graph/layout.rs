//! What a search's state is made of.
//!
//! Structs and pairs inside the state are opened up. So `struct { Point box, man; }` and
//! `struct { int bx, by, mx, my; }` both have four components.

use tree_sitter::Node;

use super::{Program, Put};
use crate::edits::forms::{assigned, listed};
use crate::edits::names::Variable;
use crate::edits::syntax::{Syntax, field, is_within, parts, walk};
use crate::lang::{Form, HasForm};

/// Nobody nests a state deeper, and a struct may point to its own kind.
const MAX_DEPTH: usize = 3;

/// The components of a state, in order.
pub struct Layout<'t> {
    /// The struct or class, if the state is one.
    pub definition: Option<Node<'t>>,
    pub components: Vec<Component>,
}

#[derive(Default)]
pub struct Component {
    /// From the whole state inwards.
    path: Vec<Member>,
    /// As it is written. It is empty if the state has no declared type.
    pub type_name: String,
    pub is_text: bool,
}

/// One step from an object to a part of it.
struct Member {
    /// Among the object's parts.
    position: usize,
    /// Such as `.row` or `[2]`.
    accessor: String,
}

impl Component {
    /// What follows the whole state to reach it, such as `.box.row`.
    pub fn accessor(&self) -> String {
        self.accessor_from(0)
    }

    fn accessor_from(&self, depth: usize) -> String {
        self.path[depth..].iter().map(|member| &*member.accessor).collect()
    }

    /// How deep in its path the code `target` lies, if that holds it. `object` is the whole state.
    pub fn depth_of(&self, target: &str, object: &str) -> Option<usize> {
        let whole = format!("{object}{}", self.accessor());
        (0..=self.path.len())
            .find(|&depth| whole == format!("{target}{}", self.accessor_from(depth)))
    }

    /// Its code, given the value of the part that holds it at this depth.
    pub fn code_in(&self, syntax: &Syntax, value: Node, depth: usize) -> Option<String> {
        match (self.path.get(depth), listed(syntax, value)) {
            (Some(member), Some(list)) => {
                self.code_in(syntax, *list.get(member.position)?, depth + 1)
            }
            _ => Some(syntax.compact(value) + &self.accessor_from(depth)),
        }
    }

    /// Its code through a name for the part that holds it at this depth.
    pub fn code_through(&self, name: &str, depth: usize) -> String {
        format!("{name}{}", self.accessor_from(depth))
    }
}

impl<'t> Layout<'t> {
    pub fn of(program: &Program<'_, 't>, queue: &Variable<'t>, puts: &[Put<'t>]) -> Self {
        let queue_type = program.without_alias(&queue.type_name);
        // The state's type comes before that of a container or a comparison.
        let argument = template_arguments(&queue_type).into_iter().next();
        let state_type = argument.filter(|_| queue.depth == 0).unwrap_or(&queue_type);
        let components = program.components(state_type, 0);
        if components.len() > 1 {
            return Self { definition: program.definition(state_type), components };
        }

        let mut lists: Vec<Vec<Node>> = puts.iter().filter_map(|put| put.listed(program)).collect();
        let count = lists.first().map_or(0, Vec::len);
        lists.extend(first_state(program, queue));
        let has_text = |node: &Node| program.syntax.text(*node).contains(['"', '\'']);
        let component = |position: usize| Component {
            path: vec![Member { position, accessor: format!("[{position}]") }],
            type_name: String::new(),
            is_text: lists.iter().any(|list| list.get(position).is_some_and(has_text)),
        };
        Self { definition: None, components: (0..count).map(component).collect() }
    }

    /// The code of each component of the state that `object` holds.
    pub fn through(&self, object: &str) -> Vec<Option<String>> {
        self.components.iter().map(|component| Some(component.code_through(object, 0))).collect()
    }

    /// The code of each component of a state that is made of these values.
    pub fn made_of(&self, syntax: &Syntax, values: &[Node]) -> Vec<Option<String>> {
        // A constructor may take the components of the inner parts one by one.
        if values.len() == self.components.len() {
            return values.iter().map(|&value| Some(syntax.compact(value))).collect();
        }
        let code = |it: &Component| it.code_in(syntax, *values.get(it.path[0].position)?, 1);
        self.components.iter().map(code).collect()
    }
}

impl<'t> Program<'_, 't> {
    /// The components of a type. One that has no parts is its own only component.
    fn components(&self, type_name: &str, depth: usize) -> Vec<Component> {
        let members = if depth < MAX_DEPTH { self.members(type_name) } else { Vec::new() };
        if members.is_empty() {
            let is_text = type_name.to_lowercase().contains("string");
            return vec![Component {
                type_name: type_name.into(),
                is_text,
                ..Component::default()
            }];
        }
        let mut components = Vec::new();
        for (position, (name, member_type)) in members.into_iter().enumerate() {
            for mut inner in self.components(&member_type, depth + 1) {
                inner.path.insert(0, Member { position, accessor: format!(".{name}") });
                components.push(inner);
            }
        }
        components
    }

    /// The name and the type of each field of a struct or a pair.
    fn members(&self, type_name: &str) -> Vec<(String, String)> {
        let type_name = self.without_alias(type_name);
        if type_name.trim_start_matches("std::").starts_with("pair") {
            let types = template_arguments(&type_name).into_iter().map(String::from);
            return ["first", "second"].map(String::from).into_iter().zip(types).collect();
        }
        let Some(definition) = self.definition(&type_name) else { return Vec::new() };
        let is_own = |it: &&Variable| it.is_field && is_within(it.declarator, definition);
        // A link to an earlier state is no part of this one.
        let member = |it: &Variable| {
            let is_link = it.depth > 0 || self.definition(&it.type_name) == Some(definition);
            (it.name.to_string(), if is_link { String::new() } else { it.type_name.to_string() })
        };
        self.names.0.iter().filter(is_own).map(member).collect()
    }

    fn definition(&self, type_name: &str) -> Option<Node<'t>> {
        let type_name = self.without_alias(type_name);
        let wanted = type_name.split('{').next()?.split_whitespace().last()?;
        let is_it = |node: &&Node| {
            matches!(node.form(), Form::Class)
                && field(**node, "body").is_some()
                && field(**node, "name").is_some_and(|name| self.syntax.text(name) == wanted)
        };
        self.nodes.iter().find(is_it).copied()
    }

    /// The type that a `typedef`, a `using` or a macro gives this name to, or else the name.
    fn without_alias(&self, name: &str) -> String {
        let meaning = |&node: &Node<'t>| {
            let [alias, meant] = match node.form() {
                Form::TypeDefinition => ["declarator", "type"],
                Form::Alias => ["name", "type"],
                Form::Constant => ["name", "value"],
                _ => return None,
            };
            let is_it = self.syntax.text(field(node, alias)?) == name;
            field(node, meant).filter(|_| is_it)
        };
        self.nodes
            .iter()
            .find_map(meaning)
            .map_or(name.into(), |it| self.syntax.text(it).trim().into())
    }
}

/// The `A` and the `B<C, D>` of `T<A, B<C, D>>`.
fn template_arguments(type_name: &str) -> Vec<&str> {
    let inside = type_name.split_once('<').and_then(|(_, rest)| rest.rsplit_once('>'));
    let Some((list, _)) = inside else { return Vec::new() };
    let mut depth = 0;
    let is_outer_comma = |letter| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        letter == ',' && depth == 0
    };
    list.split(is_outer_comma).map(str::trim).collect()
}

/// The state that a Python queue is made with, as in `deque([(r, c, "")])`.
fn first_state<'t>(program: &Program<'_, 't>, queue: &Variable<'t>) -> Option<Vec<Node<'t>>> {
    let value = assigned(program.syntax, queue.declarator.parent()?)?.value;
    walk(value).find(|node| node.form() == Form::Tuple).map(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_outer_commas_part_a_templates_arguments() {
        assert_eq!(template_arguments("pair< pair<int, int>, char >"), ["pair<int, int>", "char"]);
        assert_eq!(template_arguments("State"), [""; 0]);
    }
}
