//! The variables of a program, and which of them a person could mix up.

use std::borrow::Cow;
use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{
    Dialect, Syntax, ancestors, declared, field, is_field, parent_kind, parts, walk,
};

pub struct Variable<'t> {
    pub name: Cow<'t, str>,
    /// As it is written. Python has none.
    pub type_name: Cow<'t, str>,
    /// How many indexes or stars it has. In Python: 1 if it is ever used as a container.
    pub depth: usize,
    pub is_field: bool,
    pub is_constant: bool,
    pub scope: Range<usize>,
    /// With any first value, in C. The declaration or the pattern is its parent.
    pub declarator: Node<'t>,
}

pub struct Names<'t>(pub Vec<Variable<'t>>);

/// How likely one name is written for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// They are declared together.
    Kindred,
    Similar,
}

impl<'t> Names<'t> {
    pub fn of(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Self {
        Self(match syntax.dialect {
            Dialect::C | Dialect::Cpp => c_variables(syntax, nodes),
            Dialect::Java => java_variables(syntax, nodes),
            Dialect::Python => python_variables(syntax, nodes),
        })
    }

    pub fn arrays(&self) -> impl Iterator<Item = &Variable<'t>> {
        self.0.iter().filter(|variable| variable.depth > 0)
    }

    /// The variable that a name at this place stands for.
    pub fn find(&self, name: &str, place: Node<'_>) -> Option<&Variable<'t>> {
        self.visible(place)
            .filter(|variable| variable.name == name)
            .min_by_key(|variable| variable.scope.len())
    }

    /// The variables that can be named in place of this node.
    pub fn visible(&self, place: Node<'_>) -> impl Iterator<Item = &Variable<'t>> {
        let is_field = place.kind() == "field_identifier" || is_field(place, "field");
        let at = place.start_byte();
        self.0
            .iter()
            .filter(move |variable| variable.scope.contains(&at) || variable.is_field && is_field)
            .filter(move |variable| variable.is_field || !is_field)
    }

    /// The names that may have been meant by this one. `near` are those of the same statement.
    pub fn rivals(
        &self,
        name: &str,
        place: Node<'_>,
        near: &HashSet<Cow<'_, str>>,
    ) -> Vec<(&str, Likeness)> {
        let Some(own) = self.find(name, place) else { return Vec::new() };
        let groups: Vec<_> = self
            .0
            .iter()
            .filter(|variable| variable.name == name)
            .map(|variable| variable.declarator.parent())
            .collect();
        let fitting = self.visible(place).filter(|other| {
            other.name != name
                && other.depth == own.depth
                && (other.type_name == own.type_name
                    || [own, other].iter().any(|one| one.type_name == "auto"))
        });
        let likeness = |other: &Variable<'_>| {
            if groups.contains(&other.declarator.parent()) {
                return Some(Likeness::Kindred);
            }
            (near.contains(&other.name) || look_alike(name, &other.name))
                .then_some(Likeness::Similar)
        };
        fitting.filter_map(|other| Some((&*other.name, likeness(other)?))).collect()
    }
}

/// As `x` and `nx`, `r1` and `r2`, or `row` and `new_row` do.
fn look_alike(one: &str, other: &str) -> bool {
    let differences = one.bytes().zip(other.bytes()).filter(|(one, other)| one != other).count();
    let extends = |long: &str, short: &str| {
        let rest = long.strip_prefix(short).or(long.strip_suffix(short));
        rest.is_some_and(|rest| rest.len() == 1 || short.len() > 1 || rest.contains('_'))
    };
    let shares_a_word =
        one.split('_').any(|word| other.contains('_') && other.split('_').any(|its| its == word));
    one.len() == other.len() && differences == 1
        || extends(one, other)
        || extends(other, one)
        || shares_a_word
}

fn c_variables<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
    let is_scope = |node: &Node<'_>| {
        matches!(
            node.kind(),
            "compound_statement"
                | "for_statement"
                | "for_range_loop"
                | "function_definition"
                | "lambda_expression"
                | "field_declaration_list"
                | "translation_unit"
        )
    };
    let mut variables = Vec::new();
    for &node in nodes {
        let is_declaration = matches!(
            node.kind(),
            "declaration" | "field_declaration" | "parameter_declaration" | "for_range_loop"
        );
        let Some(type_name) = field(node, "type").filter(|_| is_declaration) else { continue };
        let scope = ancestors(node).find(is_scope).unwrap_or(node);
        let end = if has_methods_elsewhere(syntax, scope) {
            syntax.source.len()
        } else {
            scope.end_byte()
        };
        for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
            let layers = successors(Some(declarator), |&layer| field(layer, "declarator"));
            let layers: Vec<&str> = layers.map(|layer| layer.kind()).collect();
            if layers.contains(&"function_declarator") {
                continue;
            }
            let is_level =
                |kind: &&&str| matches!(**kind, "array_declarator" | "pointer_declarator");
            let text = syntax.text(node);
            variables.extend(declared_names(declarator).into_iter().map(|name| Variable {
                name: syntax.text(name),
                type_name: syntax.text(type_name),
                depth: layers.iter().filter(is_level).count(),
                is_field: node.kind() == "field_declaration",
                is_constant: text.starts_with("const") || text.starts_with("static const"),
                scope: declarator.end_byte()..end,
                // Parameters count as declared together, so their list must be the parent.
                declarator: if node.kind() == "parameter_declaration" { node } else { declarator },
            }));
        }
    }
    variables
}

/// Whether this is the body of a class that has methods defined after it, which see its fields.
fn has_methods_elsewhere(syntax: &Syntax, scope: Node) -> bool {
    let class = scope.parent().filter(|_| scope.kind() == "field_declaration_list");
    let name = class.and_then(|class| field(class, "name"));
    name.is_some_and(|name| {
        syntax.text(syntax.root()).contains(&format!("{}::", syntax.text(name)))
    })
}

/// `auto [r, c]` declares several.
fn declared_names(declarator: Node) -> Vec<Node> {
    match walk(declarator).find(|part| part.kind() == "structured_binding_declarator") {
        Some(binding) => parts(binding),
        None => declared(declarator).into_iter().collect(),
    }
}

fn java_variables<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
    let variable = |&node: &Node<'t>| {
        let declaration = match node.kind() {
            "variable_declarator" => node.parent()?,
            "formal_parameter" | "enhanced_for_statement" => node,
            _ => return None,
        };
        let type_name = syntax.text(field(declaration, "type")?);
        let dimensions =
            field(node, "dimensions").map_or(0, |it| syntax.text(it).matches('[').count());
        let is_member = declaration.kind() == "field_declaration";
        let has =
            |modifier| syntax.text(declaration).split_whitespace().any(|word| word == modifier);
        let scope = match node.kind() {
            "enhanced_for_statement" => node,
            "formal_parameter" => node.parent()?.parent()?,
            _ => declaration.parent()?,
        };
        Some(Variable {
            name: syntax.text(field(node, "name")?),
            depth: type_name.matches('[').count() + dimensions,
            type_name,
            is_field: is_member && !has("static"),
            is_constant: has("final"),
            scope: if is_member {
                scope.byte_range()
            } else {
                field(node, "name")?.end_byte()..scope.end_byte()
            },
            declarator: node,
        })
    };
    nodes.iter().filter_map(variable).collect()
}

fn python_variables<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
    let identifiers = || nodes.iter().copied().filter(|node| node.kind() == "identifier");
    let is_container = |node: &Node<'_>| {
        parent_kind(*node) == "subscript" && is_field(*node, "value")
            || is_field(*node, "object")
            || is_field(*node, "function")
    };
    let containers: HashSet<_> =
        identifiers().filter(is_container).map(|node| syntax.bytes(node)).collect();
    let is_target = |node: &Node<'_>| match parent_kind(*node) {
        "assignment" | "for_statement" | "for_in_clause" => is_field(*node, "left"),
        kind => matches!(kind, "pattern_list" | "tuple_pattern" | "list_pattern" | "parameters"),
    };
    let variable = |name: Node<'t>| Variable {
        name: syntax.text(name),
        type_name: "".into(),
        depth: containers.contains(syntax.bytes(name)).into(),
        is_field: false,
        is_constant: false,
        scope: ancestors(name)
            .find(|node| node.kind() == "function_definition")
            .map_or(0..syntax.source.len(), |function| function.byte_range()),
        declarator: name,
    };
    identifiers().filter(is_target).map(variable).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dialect;

    #[test]
    fn names_look_alike_if_they_differ_by_a_letter_or_a_word() {
        assert!(
            look_alike("x", "nx") && look_alike("r1", "r2") && look_alike("new_row", "new_col")
        );
        assert!(!look_alike("x", "next") && !look_alike("row", "col"));
    }

    #[test]
    fn a_rival_has_the_same_type_and_is_in_scope() {
        let source = "int rows, cols; char rowz; int main() { use(rows); int rows2; }";
        let syntax = Syntax::parse(source.as_bytes(), Dialect::C);
        let nodes = syntax.editable();
        let used = nodes.iter().rfind(|&&node| syntax.text(node) == "rows").unwrap();
        let names = Names::of(&syntax, &nodes);
        assert_eq!(names.rivals("rows", *used, &HashSet::new()), [("cols", Likeness::Kindred)]);
    }
}
