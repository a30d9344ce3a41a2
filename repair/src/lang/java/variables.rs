//! The variables of a Java program.

use tree_sitter::Node;

use crate::edits::names::Variable;
use crate::edits::syntax::{Syntax, field};

pub fn all<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
    let variable = |&node: &Node<'t>| {
        let declaration = match node.kind() {
            "variable_declarator" => node.parent()?,
            "formal_parameter" | "enhanced_for_statement" => node,
            _ => return None,
        };
        let type_name = syntax.text(field(declaration, "type")?);
        let dimensions = field(node, "dimensions")
            .map_or(0, |brackets| syntax.text(brackets).matches('[').count());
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
