//! The variables of a C or C++ program.

use std::iter::successors;

use tree_sitter::Node;

use crate::edits::names::Variable;
use crate::edits::syntax::{Syntax, ancestors, declared, field, parts, walk};

pub fn all<'t>(syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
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
