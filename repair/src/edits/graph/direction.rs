//! Gives a table of cells one more index, in a C or C++ search whose parts were not found.
//!
//! Such a search may be recursive, or put its states through a function or in parallel arrays.
//! Nothing is known of its state, so each number that could be a direction is tried in turn.

use tree_sitter::Node;

use super::Program;
use super::table::{Table, Use, uses_of};
use crate::edits::edit::Change;
use crate::edits::forms::{function_of, indexed};
use crate::edits::names::Variable;
use crate::edits::syntax::{ancestors, field, walk};
use crate::lang::{Form, HasForm};

/// Each needs a build.
const MAX_GUESSES: usize = 12;

impl<'t> Program<'_, 't> {
    pub fn with_guessed_directions(&self) -> Vec<Vec<Change>> {
        let is_grid =
            |it: &&Variable| it.depth == 2 && it.declarator.form() == Form::ArrayDeclarator;
        let mut guesses = Vec::new();
        for variable in self.names.0.iter().filter(is_grid) {
            let table = Table { variable, uses: uses_of(self, variable), key: Vec::new() };
            let mark = table.uses.iter().find(|used| used.mark.is_some() && is_searching(used));
            let Some(mark) = mark.filter(|_| table.is_tested()) else { continue };
            for direction in self.directions_at(mark) {
                guesses.extend(self.indexed_by(&table, &direction));
            }
        }
        guesses.truncate(MAX_GUESSES);
        guesses
    }

    /// What indexes a constant table, as the `d` of `dx[d]` does, and then the function's parameters.
    fn directions_at(&self, mark: &Use) -> Vec<Direction<'t>> {
        let of_table = |&node: &Node<'t>| {
            let (array, indexes) = indexed(node)?;
            field(self.variable(array)?.declarator, "value")?;
            indexes.first().copied()
        };
        let function = function_of(mark.node);
        let is_parameter = |it: &&Variable| {
            it.type_name == "int"
                && it.declarator.form() == Form::Parameter
                && function_of(it.declarator) == function
        };
        let parameters = self.names.0.iter().filter(is_parameter);
        let parameters = parameters.filter_map(|it| field(it.declarator, "declarator"));

        let mut directions: Vec<Direction> = Vec::new();
        for node in self.nodes.iter().filter_map(of_table).chain(parameters) {
            let direction = Direction { code: self.syntax.compact(node), node };
            let is_new = directions.iter().all(|known| known.code != direction.code);
            let is_in_the_key =
                mark.key.iter().any(|&it| self.syntax.compact(it) == direction.code);
            if is_new && !is_in_the_key && self.is_visible(&direction, mark) {
                directions.push(direction);
            }
        }
        directions
    }

    /// A use outside the search, or one that cannot see the direction, is about all entries.
    fn indexed_by(&self, table: &Table, direction: &Direction) -> Option<Vec<Change>> {
        // One more, as some count their directions from 1.
        let size = (self.hints.headings? + 1).to_string();
        let end = table.variable.declarator.end_byte();
        let mut changes = vec![Change::at(end, format!("[{size}]"))];
        for used in &table.uses {
            if is_searching(used) && self.is_visible(direction, used) {
                changes.push(Change::at(used.node.end_byte(), format!("[{}]", direction.code)));
            } else {
                changes.extend(table.over_all_entries(
                    self.syntax,
                    used,
                    std::slice::from_ref(&size),
                )?);
            }
        }
        Some(changes)
    }

    fn is_visible(&self, direction: &Direction, used: &Use) -> bool {
        let mut names = walk(direction.node).filter(|node| node.form() == Form::Name).peekable();
        names.peek().is_some()
            && names.all(|name| self.names.find(&self.syntax.text(name), used.node).is_some())
    }
}

struct Direction<'t> {
    code: String,
    node: Node<'t>,
}

/// Whether a use is in a `while`, or in a function that takes a cell and more.
fn is_searching(used: &Use) -> bool {
    let parameters =
        function_of(used.node).and_then(|it| field(field(it, "declarator")?, "parameters"));
    let takes_a_cell = parameters.is_some_and(|list| list.named_child_count() > used.key.len());
    takes_a_cell
        || ancestors(used.node).any(|outer| matches!(outer.form(), Form::While | Form::DoWhile))
}
