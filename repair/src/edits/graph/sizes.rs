//! Reads the sizes of a seen table from its declaration, and declares it with others.

use std::iter::successors;

use tree_sitter::Node;

use super::Search;
use super::key::brackets;
use super::table::Table;
use crate::edits::edit::Change;
use crate::edits::expressions::operator;
use crate::edits::forms::assigned;
use crate::edits::syntax::{Syntax, field, parts, walk};
use crate::lang::{Form, HasForm, Lang};

impl<'t> Table<'_, 't> {
    /// A set has none.
    pub fn sizes(&self, search: &Search) -> Vec<String> {
        let syntax = search.program.syntax;
        let sizes = match syntax.lang {
            Lang::Cpp if self.is_vector() => self.vector_arguments().0,
            Lang::C | Lang::Cpp => {
                let layers =
                    successors(Some(self.variable.declarator), |&it| field(it, "declarator"));
                let mut sizes: Vec<Node> =
                    layers.filter_map(|layer| field(layer, "size")).collect();
                sizes.reverse();
                sizes
            }
            Lang::Java => {
                let made = self.creations(search).first().map(|&it| parts(it)).unwrap_or_default();
                made.into_iter()
                    .filter(|part| part.form() == Form::Dimension)
                    .flat_map(parts)
                    .collect()
            }
            Lang::Python => self
                .creations(search)
                .first()
                .map(|&it| python_array(search, it).0)
                .unwrap_or_default(),
        };
        sizes.into_iter().map(|size| syntax.text(size).into()).collect()
    }

    fn is_vector(&self) -> bool {
        self.variable.depth == 0 && self.variable.type_name.contains("vector")
    }

    /// The type of one entry, in C or C++.
    pub fn entry_type(&self) -> &str {
        let innermost = self.variable.type_name.rsplit('<').next().unwrap_or_default();
        innermost.trim_matches(['>', ' '])
    }

    /// The sizes and any first value of `seen(n, vector<int>(m, -1))`.
    fn vector_arguments(&self) -> (Vec<Node<'t>>, Option<Node<'t>>) {
        let mut sizes = Vec::new();
        let mut value = None;
        let mut list = field(self.variable.declarator, "value");
        while let Some(arguments) = list.map(parts) {
            sizes.extend(arguments.first());
            value = arguments.get(1).copied();
            list = value.and_then(|inner| field(inner, "arguments"));
        }
        (sizes, value)
    }

    fn as_vector(&self, syntax: &Syntax, sizes: &[String]) -> Option<Vec<Change>> {
        let vector = self.variable.type_name.split('<').next()?;
        let mut type_name = self.entry_type().to_string();
        let mut value =
            self.vector_arguments().1.map_or("0".into(), |it| syntax.text(it).into_owned());
        let mut arguments = String::new();
        for size in sizes.iter().rev() {
            type_name = format!("{vector}<{type_name}>");
            arguments = format!("({size}, {value})");
            value = format!("{type_name}{arguments}");
        }
        let declarator = self.variable.declarator;
        Some(vec![
            Change::new(field(declarator.parent()?, "type")?.byte_range(), type_name),
            Change::new(field(declarator, "value")?.byte_range(), arguments),
        ])
    }

    /// The values that are given to the whole table.
    fn creations(&self, search: &Search<'_, 't>) -> Vec<Node<'t>> {
        let program = search.program;
        let assignments = program.nodes.iter().filter_map(|&node| assigned(program.syntax, node));
        let is_it = |name: Node| {
            let is_declaration =
                name.parent() == Some(self.variable.declarator) || name == self.variable.declarator;
            is_declaration
                || program.variable(name).is_some_and(|it| std::ptr::eq(it, self.variable))
        };
        assignments.filter(|it| is_it(it.target)).map(|it| it.value).collect()
    }

    /// The changes that give it these sizes. A Python set needs none.
    pub fn redeclared(&self, search: &Search, sizes: &[String]) -> Option<Vec<Change>> {
        let syntax = search.program.syntax;
        if self.uses.iter().any(|it| it.is_tuple) {
            return syntax.is_python().then(Vec::new);
        }
        let declared = self.sizes(search);
        if declared.len() != self.key.len() {
            return None;
        }
        if declared == sizes {
            return Some(Vec::new());
        }
        let declarator = self.variable.declarator;
        let creations = self.creations(search).into_iter();
        match syntax.lang {
            Lang::Cpp if self.is_vector() => self.as_vector(syntax, sizes),
            Lang::C | Lang::Cpp => {
                let array = walk(declarator).find(|inner| inner.form() == Form::ArrayDeclarator)?;
                Some(vec![Change::new(
                    array.byte_range(),
                    format!("{}{}", self.variable.name, brackets(sizes)),
                )])
            }
            Lang::Java => {
                let declaration = declarator.parent().filter(|it| {
                    it.children_by_field_name("declarator", &mut it.walk()).count() == 1
                })?;
                let dimensions = field(declarator, "dimensions")
                    .or_else(|| field(field(declaration, "type")?, "dimensions"))?;
                let mut changes =
                    vec![Change::new(dimensions.byte_range(), "[]".repeat(sizes.len()))];
                for made in creations {
                    changes.push(Change::new(
                        field(made, "type")?.end_byte()..made.end_byte(),
                        brackets(sizes),
                    ));
                }
                Some(changes)
            }
            Lang::Python => {
                let rebuilt = |made: Node| {
                    let (last, outer) = sizes.split_last()?;
                    let row = format!("[{}] * ({last})", syntax.text(python_array(search, made).1));
                    let wrap = |inner, size: &String| format!("[{inner} for _ in range({size})]");
                    Some(Change::new(made.byte_range(), outer.iter().rev().fold(row, wrap)))
                };
                creations.map(rebuilt).collect()
            }
        }
    }
}

/// The sizes and the first value of `[[False] * m for _ in range(n)]`.
fn python_array<'t>(search: &Search, mut node: Node<'t>) -> (Vec<Node<'t>>, Node<'t>) {
    let mut sizes = Vec::new();
    loop {
        let layer = match parts(node)[..] {
            [body, clause] if node.form() == Form::Comprehension => {
                let range = field(clause, "right").and_then(|call| field(call, "arguments"));
                range.and_then(|arguments| parts(arguments).pop()).map(|size| (size, body))
            }
            [list, size] if operator(search.program.syntax, node) == "*" => {
                list.named_child(0).map(|body| (size, body))
            }
            _ => None,
        };
        let Some((size, body)) = layer else { return (sizes, node) };
        sizes.push(size);
        node = body;
    }
}
