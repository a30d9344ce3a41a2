//! The variables of a program, and which of them a person could mix up.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::edits::syntax::{Syntax, is_field};
use crate::lang::{Form, HasForm};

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
        Self(syntax.lang.language().variables(syntax, nodes))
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
        let is_field = place.form() == Form::FieldName || is_field(place, "field");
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::Lang;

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
        let syntax = Syntax::parse(source.as_bytes(), Lang::C);
        let nodes = syntax.editable();
        let used = nodes.iter().rfind(|&&node| syntax.text(node) == "rows").unwrap();
        let names = Names::of(&syntax, &nodes);
        assert_eq!(names.rivals("rows", *used, &HashSet::new()), [("cols", Likeness::Kindred)]);
    }
}
