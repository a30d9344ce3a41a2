//! Gives the seen table a larger key: more dimensions, and an index for each at every use.

use std::iter::successors;

use tree_sitter::Node;

use super::Search;
use super::table::Table;
use crate::edit::Change;
use crate::expressions::operator;
use crate::forms::assigned;
use crate::syntax::{Dialect, field, parts, walk};

/// A heading is one of four. Some programs count them from 1, and some keep their letters.
const HEADINGS: [&str; 2] = ["4", "5"];
const LETTERS: &str = "128";

/// Components to add to a key, with the size of each new dimension.
pub struct Extension {
    pub components: Vec<usize>,
    pub sizes: Vec<String>,
}

impl Table<'_, '_> {
    /// Two neighbours are a second cell, as large as the first. One alone is a heading or a cell's
    /// number. The likeliest comes first.
    pub fn extensions(&self, search: &Search) -> Vec<Extension> {
        let lacking = self.lacks(search);
        let sizes = self.kept_sizes(search);
        let pairs = lacking.windows(2).filter(|pair| pair[0] + 1 == pair[1] && sizes.len() != 1);
        let mut all: Vec<_> =
            pairs.map(|pair| Extension { components: pair.into(), sizes: sizes.clone() }).collect();
        let is_letter = |component: usize| {
            let name = &search.layout.components[component].accessor[1..];
            search
                .program
                .names
                .0
                .iter()
                .any(|it| it.is_field && it.name == name && it.type_name == "char")
        };
        let choices = if sizes.is_empty() { &HEADINGS[..1] } else { &HEADINGS[..] };
        for heading in choices {
            for &component in &lacking {
                let size = match &sizes[..] {
                    [cells] => cells.clone(),
                    _ if is_letter(component) => LETTERS.into(),
                    _ => heading.to_string(),
                };
                all.push(Extension { components: vec![component], sizes: vec![size] });
            }
        }
        all
    }

    /// The changes for a larger key, with every mark and test left where it is.
    pub fn extended(&self, search: &Search, more: &Extension) -> Option<Vec<Change>> {
        let mut changes =
            self.redeclared(search, &[self.sizes(search), more.sizes.clone()].concat())?;
        for used in &self.uses {
            let Some(owner) = search.owner(used) else {
                changes.extend(self.over_all_entries(search, used, more)?);
                continue;
            };
            let spell = |&component: &usize| owner.state.spell(component, owner.spelling);
            let codes: Vec<&str> = more.components.iter().map(spell).collect::<Option<_>>()?;
            changes.push(match used.is_tuple {
                true => Change::at(used.key.last()?.end_byte(), format!(", {}", codes.join(", "))),
                false => Change::at(used.node.end_byte(), brackets(&codes)),
            });
        }
        // Several reads may each ask for the same helper.
        changes.sort_by_key(|change| change.range.start);
        changes.dedup();
        Some(changes)
    }

    /// The sizes of the dimensions whose index is a component of the state.
    pub fn kept_sizes(&self, search: &Search) -> Vec<String> {
        let sizes = self.sizes(search).into_iter().zip(&self.key);
        sizes.filter(|(_, component)| component.is_some()).map(|(size, _)| size).collect()
    }

    /// A set has none.
    fn sizes(&self, search: &Search) -> Vec<String> {
        let syntax = search.program.syntax;
        let sizes = match syntax.dialect {
            Dialect::C | Dialect::Cpp => {
                let layers =
                    successors(Some(self.variable.declarator), |&it| field(it, "declarator"));
                let mut sizes: Vec<Node> =
                    layers.filter_map(|layer| field(layer, "size")).collect();
                sizes.reverse();
                sizes
            }
            Dialect::Java => {
                let made = self.creations(search).first().map(|&it| parts(it)).unwrap_or_default();
                made.into_iter()
                    .filter(|it| it.kind() == "dimensions_expr")
                    .flat_map(parts)
                    .collect()
            }
            Dialect::Python => self
                .creations(search)
                .first()
                .map(|&it| python_array(search, it).0)
                .unwrap_or_default(),
        };
        sizes.into_iter().map(|size| syntax.text(size).into()).collect()
    }

    /// The values that are given to the whole table.
    fn creations<'t>(&self, search: &Search<'_, 't>) -> Vec<Node<'t>> {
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
        if self.sizes(search).len() != self.key.len() {
            return None;
        }
        let declarator = self.variable.declarator;
        let creations = self.creations(search).into_iter();
        match syntax.dialect {
            Dialect::C | Dialect::Cpp => {
                let array = walk(declarator).find(|it| it.kind() == "array_declarator")?;
                Some(vec![Change::new(
                    array.byte_range(),
                    format!("{}{}", self.variable.name, brackets(sizes)),
                )])
            }
            Dialect::Java => {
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
            Dialect::Python => {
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
            [body, clause] if node.kind() == "list_comprehension" => {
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

pub fn brackets(codes: &[impl AsRef<str>]) -> String {
    codes.iter().map(|code| format!("[{}]", code.as_ref())).collect()
}
