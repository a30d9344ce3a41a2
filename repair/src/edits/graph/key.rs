//! Gives the seen table a larger key: more dimensions, and an index for each at every use.

use super::Search;
use super::table::Table;
use crate::edits::edit::Change;
use crate::lang::Lang;

/// The size of a dimension whose index is a letter.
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
        let is_letter = |component: usize| search.layout.components[component].type_name == "char";
        let Some(headings) = search.program.hints.headings else { return all };
        // Some programs count their headings from 1.
        let choices = match search.program.syntax.lang {
            // These check no index, so a table that is too small could pass every test by luck.
            Lang::C | Lang::Cpp => headings + 1..=headings + 1,
            _ if sizes.is_empty() => headings..=headings,
            _ => headings..=headings + 1,
        };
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
                changes.extend(self.over_all_entries(search.program.syntax, used, &more.sizes)?);
                continue;
            };
            let spell = |&component: &usize| owner.state.spell(component, owner.spelling);
            let codes: Vec<&str> = more.components.iter().map(spell).collect::<Option<_>>()?;
            changes.push(match used.is_tuple {
                true => Change::at(used.key.last()?.end_byte(), format!(", {}", codes.join(", "))),
                false => Change::at(used.node.end_byte(), brackets(&codes)),
            });
        }
        Some(changes)
    }

    /// The sizes of the dimensions whose index is a component of the state.
    pub fn kept_sizes(&self, search: &Search) -> Vec<String> {
        let sizes = self.sizes(search).into_iter().zip(&self.key);
        sizes.filter(|(_, component)| component.is_some()).map(|(size, _)| size).collect()
    }
}

pub fn brackets(codes: &[impl AsRef<str>]) -> String {
    codes.iter().map(|code| format!("[{}]", code.as_ref())).collect()
}
