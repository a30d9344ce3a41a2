//! The variables of a Python program.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::edits::names::Variable;
use crate::edits::syntax::{Syntax, ancestors, is_field};

pub fn all<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
    let identifiers = || nodes.iter().copied().filter(|node| node.kind() == "identifier");
    let is_container = |node: &Node<'_>| {
        node.parent().map_or("", |parent| parent.kind()) == "subscript" && is_field(*node, "value")
            || is_field(*node, "object")
            || is_field(*node, "function")
    };
    let containers: HashSet<_> =
        identifiers().filter(is_container).map(|node| syntax.bytes(node)).collect();
    let is_target = |node: &Node<'_>| match node.parent().map_or("", |parent| parent.kind()) {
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
