//! Repairs of a search that take several changes, none of which helps alone.

use std::collections::HashSet;

use super::key::Extension;
use super::{Program, Search};
use crate::edit::{Change, Edit, Kind};
use crate::names::Names;
use crate::syntax::{Dialect, Syntax};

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
pub fn rewrites(source: &[u8], dialect: Dialect, kinds: &[Rewrite]) -> Vec<Edit> {
    let syntax = Syntax::parse(source, dialect);
    let nodes = syntax.editable();
    let names = Names::of(&syntax, &nodes);
    let program = Program { syntax: &syntax, nodes: &nodes, names: &names };
    let Some(search) = program.main_search() else { return Vec::new() };
    let of_kind = |kind: &Rewrite| match kind {
        Rewrite::LargerKey => {
            search.with_larger_keys().into_iter().map(|step| vec![step]).collect()
        }
        Rewrite::CheapestFirst => search.cheapest_first(),
    };
    let mut edits: Vec<Edit> = kinds.iter().flat_map(of_kind).map(edit_of).collect();
    let mut seen = HashSet::new();
    edits.retain(|edit| edit.is_sound(source) && seen.insert(edit.changes.clone()));
    edits
}

fn edit_of(steps: Vec<Vec<Change>>) -> Edit {
    let numbered =
        |(part, step): (usize, Vec<Change>)| step.into_iter().map(move |it| Change { part, ..it });
    Edit::new(Kind::Rewrite, steps.into_iter().enumerate().flat_map(numbered))
}

impl Search<'_, '_> {
    fn with_larger_keys(&self) -> Vec<Vec<Change>> {
        let Some(table) = &self.table else { return Vec::new() };
        table.extensions(self).iter().filter_map(|more| table.extended(self, more)).collect()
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
        let Some(table) =
            self.table.as_ref().filter(|it| it.holds_flags(self) && it.marks_early(self))
        else {
            return [Vec::new()].into_iter().chain(self.with_larger_keys()).collect();
        };
        let mut keys = table.extensions(self);
        keys.push(Extension { components: Vec::new(), sizes: Vec::new() });
        keys.iter().filter_map(|more| table.marked_late(self, more)).collect()
    }
}
