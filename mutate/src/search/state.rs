//! What a search's state is made of, and how the code spells each of its components.

use tree_sitter::Node;

use super::{Program, Put, Search};
use crate::forms::{assigned, function_of, indexed, listed};
use crate::names::Variable;
use crate::syntax::{ancestors, field, is_block, is_within, parent_kind, parts, walk};

/// The components of a state, in order.
pub struct Layout<'t> {
    /// The struct or class, if the state is one.
    pub definition: Option<Node<'t>>,
    pub components: Vec<Component>,
}

pub struct Component {
    /// What follows an object to reach it, such as `.row` or `[2]`.
    pub accessor: String,
    pub is_text: bool,
}

/// One state, in each way that the code spells it: `u.row, u.column`, and `r, c` too.
#[derive(Default)]
pub struct State {
    /// The variable that holds it whole, if one does.
    pub object: Option<String>,
    /// Each has an entry for each component, without white space.
    pub spellings: Vec<Vec<Option<String>>>,
}

impl<'t> Layout<'t> {
    pub fn of(program: &Program<'_, 't>, queue: &Variable, puts: &[Put<'t>]) -> Self {
        let syntax = program.syntax;
        let is_its_type = |node: &&Node| {
            let is_type =
                matches!(node.kind(), "struct_specifier" | "class_specifier" | "class_declaration");
            let name = field(**node, "name").filter(|_| is_type && field(**node, "body").is_some());
            let mut words = queue.type_name.split(|it: char| !it.is_alphanumeric() && it != '_');
            // The state's type comes before that of a comparison.
            name.is_some_and(|name| words.any(|word| word == syntax.text(name)))
                && program.names.0.iter().any(|it| it.is_field && is_within(it.declarator, **node))
        };
        if let Some(&definition) = program.nodes.iter().find(is_its_type) {
            let fields = program
                .names
                .0
                .iter()
                .filter(|it| it.is_field && is_within(it.declarator, definition));
            let component = |field: &Variable| Component {
                accessor: format!(".{}", field.name),
                is_text: field.type_name.to_lowercase().contains("string"),
            };
            return Self {
                definition: Some(definition),
                components: fields.map(component).collect(),
            };
        }

        let lists: Vec<Vec<Node>> = puts.iter().filter_map(|put| values(program, put)).collect();
        let count = lists.first().map_or(0, Vec::len);
        let has_text = |node: &Node| syntax.text(*node).contains(['"', '\'']);
        let component = |index: usize| Component {
            accessor: match queue.type_name.contains("pair") {
                true => [".first", ".second"][index % 2].into(),
                false => format!("[{index}]"),
            },
            is_text: lists.iter().any(|list| list.get(index).is_some_and(has_text))
                || first_state(program, queue)
                    .and_then(|list| list.get(index).copied())
                    .is_some_and(|it| has_text(&it)),
        };
        Self { definition: None, components: (0..count).map(component).collect() }
    }

    fn through(&self, object: &str) -> Vec<Option<String>> {
        self.components.iter().map(|it| Some(format!("{object}{}", it.accessor))).collect()
    }
}

/// The state that a Python queue is made with, as in `deque([(r, c, "")])`.
pub fn first_state<'t>(program: &Program<'_, 't>, queue: &Variable<'t>) -> Option<Vec<Node<'t>>> {
    let value = assigned(program.syntax, queue.declarator.parent()?)?.value;
    walk(value).find(|node| node.kind() == "tuple").map(parts)
}

/// The components that a put lists, unless it puts a variable.
fn values<'t>(program: &Program<'_, 't>, put: &Put<'t>) -> Option<Vec<Node<'t>>> {
    match put.values[..] {
        [only] => listed(program.syntax, only),
        _ => Some(put.values.clone()),
    }
}

impl State {
    pub fn of_put<'t>(program: &Program<'_, 't>, layout: &Layout, put: &Put<'t>) -> Self {
        let syntax = program.syntax;
        let spelt = |list: Vec<Node>| {
            let entry = |index| list.get(index).map(|&value| syntax.compact(value));
            (0..layout.components.len()).map(entry).collect::<Vec<_>>()
        };
        if let Some(list) = values(program, put) {
            return Self { object: None, spellings: vec![spelt(list)] };
        }
        let Some(object) = put.values.first().map(|&value| syntax.compact(value)) else {
            return Self::default();
        };

        // The values are those that were last given to the variable, or to its fields.
        let fields = layout.through(&object);
        let mut given = vec![None; fields.len()];
        let earlier = walk(function_of(put.node).unwrap_or(syntax.root()));
        // An entry of an array is filled in by a row of statements, each of which counts as a put.
        let is_in_place = indexed(put.values[0]).is_some();
        let block = ancestors(put.node).find(|&above| is_in_place && is_block(above));
        let end = block.map_or(put.node.start_byte(), |block| block.end_byte());
        let earlier = earlier.take_while(|node| node.start_byte() < end);
        for assignment in earlier.filter_map(|node| assigned(syntax, node)) {
            let target = Some(syntax.compact(assignment.target));
            if let Some(index) = fields.iter().position(|field| *field == target) {
                given[index] = Some(syntax.compact(assignment.value));
            } else if target.as_ref() == Some(&object) {
                given = spelt(listed(syntax, assignment.value).unwrap_or_default());
            }
        }
        Self { object: Some(object), spellings: vec![fields, given] }
    }

    /// The state that the loop has just taken.
    pub fn in_hand(program: &Program, layout: &Layout, main_loop: Node, takes: &[Node]) -> Self {
        let syntax = program.syntax;
        let mut state = Self::default();
        let mut copies = vec![None; layout.components.len()];
        let mut holders: Vec<String> = takes.iter().map(|&take| syntax.compact(take)).collect();
        for assignment in walk(main_loop).filter_map(|node| assigned(syntax, node)) {
            let value = syntax.compact(assignment.value);
            let target = syntax.compact(assignment.target);
            let pattern = walk(assignment.target).find(|node| {
                matches!(
                    node.kind(),
                    "structured_binding_declarator" | "pattern_list" | "tuple_pattern"
                )
            });
            let component = |holder: &String| {
                layout.through(holder).iter().position(|it| it.as_ref() == Some(&value))
            };
            if let Some(index) = holders.iter().find_map(component) {
                // A field of another state is no name for this one's.
                let is_name = assignment.target.kind() == "identifier";
                copies[index] = copies[index].take().or(is_name.then_some(target));
            } else if !holders.contains(&value) {
                continue;
            } else if let Some(pattern) = pattern {
                for (copy, name) in copies.iter_mut().zip(parts(pattern)) {
                    *copy = Some(syntax.compact(name));
                }
            } else if state.object.is_none() {
                let object = target.trim_start_matches('&').to_string();
                state.spellings.push(layout.through(&object));
                holders.push(object.clone());
                state.object = Some(object);
            }
        }
        state.spellings.push(copies);
        let in_place = takes.iter().find(|&&take| parent_kind(take) == "field_expression");
        state.spellings.extend(in_place.map(|&take| layout.through(&syntax.compact(take))));
        state
    }

    /// Which component the code stands for, and in which spelling.
    pub fn find(&self, code: &str) -> Option<(usize, usize)> {
        let within = |spelling: &Vec<Option<String>>| {
            spelling.iter().position(|it| it.as_deref() == Some(code))
        };
        self.spellings.iter().enumerate().find_map(|(spelling, all)| Some((within(all)?, spelling)))
    }

    /// A component's code, in this spelling if it has one there.
    pub fn spell(&self, component: usize, spelling: usize) -> Option<&str> {
        let all = self.spellings.get(spelling).into_iter().chain(&self.spellings);
        all.into_iter().find_map(|spelling| spelling.get(component)?.as_deref())
    }
}

impl Search<'_, '_> {
    /// Whether a component adds up along a route, as a count of steps does. A place does so too,
    /// but it is an index somewhere, or is compared with one.
    pub fn is_cost(&self, component: usize) -> bool {
        let syntax = self.program.syntax;
        let states = || self.later_puts().map(|put| &put.state).chain([&self.in_hand]);
        let is_it = |node: Node| {
            states().any(|it| it.find(&syntax.compact(node)).is_some_and(|it| it.0 == component))
        };
        let is_in_hand = |node: Node| {
            self.in_hand.find(&syntax.compact(node)).is_some_and(|it| it.0 == component)
        };
        let is_index = |node: Node| {
            let mut above = ancestors(node).filter_map(indexed);
            above.any(|(_, indexes)| indexes.iter().any(|&index| is_within(node, index)))
        };
        let grows = |node: Node| {
            let text = syntax.compact(node);
            let is_step = matches!(node.kind(), "update_expression" | "augmented_assignment")
                || text.contains("+=");
            let is_sum = text.contains('+') && !text.contains('%') && walk(node).any(is_in_hand);
            is_step && node.named_child(0).is_some_and(is_it)
                || is_sum
                    && (is_it(node)
                        || node
                            .parent()
                            .and_then(|it| assigned(syntax, it))
                            .is_some_and(|it| is_it(it.target)))
        };
        !self.layout.components[component].is_text
            && walk(self.main_loop).any(grows)
            && !walk(self.main_loop).any(|node| is_it(node) && is_index(node))
    }

    /// The components that say where the search is, and not how it got there.
    pub fn places(&self) -> Vec<usize> {
        let is_place =
            |&index: &usize| !self.layout.components[index].is_text && !self.is_cost(index);
        (0..self.layout.components.len()).filter(is_place).collect()
    }
}
