//! Repairs of a search that take several changes, none of which helps alone.

use std::collections::HashSet;

use mazejudge_problem::Hints;

use super::key::Extension;
use super::table::Use;
use super::{Program, Search};
use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::forms::function_of;
use crate::edits::names::Names;
use crate::edits::syntax::Syntax;
use crate::lang::Lang;

/// A kind of repair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewrite {
    /// The seen table gets more of the state in its key.
    LargerKey,
    /// Dijkstra's order: the cheapest state is taken first, and only then tested and marked.
    CheapestFirst,
}

/// The repairs of these kinds, in their order, for the program's main search. Each of an edit's
/// [parts](Edit::parts) is one step of its repair.
pub fn rewrites(source: &[u8], lang: Lang, kinds: &[Rewrite], hints: Hints) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let nodes = syntax.editable();
    let names = Names::of(&syntax, &nodes);
    let program = Program { syntax: &syntax, nodes: &nodes, names: &names, hints };
    let search = program.main_search();
    let of_kind = |kind: &Rewrite| match kind {
        Rewrite::LargerKey => {
            let mut keys = search.as_ref().map(Search::with_any_larger_key).unwrap_or_default();
            if keys.is_empty() {
                keys = program.with_guessed_directions();
            }
            keys.into_iter().map(|step| vec![step]).collect()
        }
        Rewrite::CheapestFirst => search.as_ref().map(Search::cheapest_first).unwrap_or_default(),
    };
    let mut edits: Vec<Edit> = kinds.iter().flat_map(of_kind).map(edit_of).collect();
    let mut seen = HashSet::new();
    edits.retain(|edit| edit.is_sound(source) && seen.insert(edit.changes.clone()));
    edits
}

fn edit_of(steps: Vec<Vec<Change>>) -> Edit {
    let numbered =
        |(part, step): (usize, Vec<Change>)| step.into_iter().map(move |it| Change { part, ..it });
    let mut edit = Edit::new(Kind::Rewrite, steps.into_iter().enumerate().flat_map(numbered));
    // Several reads of a table may each ask for the same helper.
    edit.changes.dedup();
    edit
}

impl Search<'_, '_> {
    /// A test in another function cannot be given the new index, so it moves to the take.
    fn with_any_larger_key(&self) -> Vec<Vec<Change>> {
        let is_tested_elsewhere = self.table().is_some_and(|table| {
            let loop_function = function_of(self.main_loop);
            let is_elsewhere =
                |used: &Use| used.mark.is_none() && function_of(used.node) != loop_function;
            table.holds_flags(self) && table.uses.iter().any(is_elsewhere)
        });
        let moved = if is_tested_elsewhere { self.markings() } else { Vec::new() };
        [moved, self.with_larger_keys()].concat()
    }

    /// The tables with the same key, such as one of flags and one of distances, grow together.
    fn with_larger_keys(&self) -> Vec<Vec<Change>> {
        let tested = self.tables.iter().find(|table| table.is_tested());
        let Some(seen) = self.table().or(tested) else { return Vec::new() };
        let extended = |more: &Extension| {
            let alike = self.tables.iter().filter(|table| table.key == seen.key);
            let all: Option<Vec<_>> = alike.map(|table| table.extended(self, more)).collect();
            all.map(|changes| changes.concat()).or_else(|| seen.extended(self, more))
        };
        seen.extensions(self).iter().filter_map(extended).collect()
    }

    /// Each way to mark, with each order.
    fn cheapest_first(&self) -> Vec<Vec<Vec<Change>>> {
        let own_order = self.is_priority_queue().then(Vec::new);
        let new_orders = self.orders().into_iter().filter_map(|costs| self.ordered_by(&costs));
        let orders: Vec<Vec<Change>> = own_order.into_iter().chain(new_orders).collect();
        let goal = self.goal_tested_late().unwrap_or_default();
        let mut repairs = Vec::new();
        for marking in self.markings() {
            repairs.extend(
                orders.iter().map(|order| vec![order.clone(), marking.clone(), goal.clone()]),
            );
        }
        repairs
    }

    /// A table of distances can take a better route already, so it may stay as it is.
    fn markings(&self) -> Vec<Vec<Change>> {
        let Some(table) = self.table().filter(|it| it.holds_flags(self) && it.marks_early(self))
        else {
            return [Vec::new()].into_iter().chain(self.with_larger_keys()).collect();
        };
        let mut keys = table.extensions(self);
        keys.push(Extension { components: Vec::new(), sizes: Vec::new() });
        keys.iter().filter_map(|more| table.marked_late(self, more)).collect()
    }
}
