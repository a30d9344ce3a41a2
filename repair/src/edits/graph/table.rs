//! A search's table of the states that it has seen, and each use of it.

use tree_sitter::Node;

use super::Search;
use super::state::State;
use crate::edits::forms::{assigned, call, indexed, is_true, listed, tested_by};
use crate::edits::names::Variable;
use crate::edits::syntax::{Syntax, ancestors, field, is_field, is_within, parent_form, parts};
use crate::lang::{Form, HasForm};

const ADDS: [&str; 2] = ["add", "insert"];
const LOOKS_UP: [&str; 4] = ["count", "find", "contains", "containsKey"];

pub struct Table<'a, 't> {
    pub variable: &'a Variable<'t>,
    pub uses: Vec<Use<'t>>,
    /// For each index of its key, the component of the state that it is, if it is one.
    pub key: Vec<Option<usize>>,
}

/// `seen[x][y]`, `seen.add((x, y))` or `(x, y) in seen`.
pub struct Use<'t> {
    pub node: Node<'t>,
    pub key: Vec<Node<'t>>,
    /// Whether its key is a tuple, and not a row of brackets.
    pub is_tuple: bool,
    /// The assignment or the call, if it sets the entry.
    pub mark: Option<Node<'t>>,
}

/// Which state a use is about.
pub struct Owner<'s> {
    pub state: &'s State,
    pub spelling: usize,
    pub is_current: bool,
    key: Vec<Option<usize>>,
}

impl<'a, 't> Table<'a, 't> {
    /// The variables that the loop marks for a state.
    pub fn all(search: &Search<'a, 't>) -> Vec<Self> {
        let table = |variable: &'a Variable<'t>| {
            let uses = uses_of(search.program, variable);
            let mut marks =
                uses.iter().filter(|it| it.mark.is_some() && is_within(it.node, search.main_loop));
            let key = marks.find_map(|mark| search.owner(mark))?.key;
            Some(Self { variable, uses, key })
        };
        let variables = search.program.names.0.iter().filter(|&it| !std::ptr::eq(it, search.queue));
        variables.filter_map(table).collect()
    }

    /// Whether a condition has it, here or as the result of a function.
    pub fn is_tested(&self) -> bool {
        let is_test = |node: Node| {
            let is_returned = ancestors(node).any(|outer| outer.form() == Form::Return);
            tested_by(node).is_some() || is_returned && parent_form(node) != Form::Return
        };
        self.uses.iter().any(|it| is_test(it.node))
    }

    /// Whether the loop only ever sets an entry to true.
    pub fn holds_flags(&self, search: &Search) -> bool {
        let syntax = search.program.syntax;
        let is_flag =
            |mark: Node| assigned(syntax, mark).is_none_or(|it| is_true(syntax, it.value));
        self.marks_in(search.main_loop).filter_map(|it| it.mark).all(is_flag)
    }

    pub fn marks_in(&self, outer: Node) -> impl Iterator<Item = &Use<'t>> {
        self.uses.iter().filter(move |it| it.mark.is_some() && is_within(it.node, outer))
    }

    /// Whether a state is marked as it is put in the queue, and not as it is taken.
    pub fn marks_early(&self, search: &Search) -> bool {
        self.marks_in(search.main_loop)
            .any(|mark| search.owner(mark).is_some_and(|owner| !owner.is_current))
    }

    /// The components that say where the search is, and are not in the key.
    pub fn lacks(&self, search: &Search) -> Vec<usize> {
        search.places().into_iter().filter(|&place| !self.key.contains(&Some(place))).collect()
    }
}

impl<'a, 't> Search<'a, 't> {
    /// The table of seen states. Of several that are tested, such as one of flags beside one of
    /// distances, only the one of flags is beyond doubt, and only if no other has a larger key.
    pub fn table(&self) -> Option<&Table<'a, 't>> {
        let mut tables: Vec<&Table> = self.tables.iter().filter(|it| it.is_tested()).collect();
        if tables.len() > 1 {
            let largest_key = tables.iter().map(|table| table.key.len()).max();
            tables.retain(|table| table.holds_flags(self) && Some(table.key.len()) == largest_key);
        }
        tables.pop().filter(|_| tables.is_empty())
    }

    /// The state with most of a use's key, and of those the nearest.
    pub fn owner(&self, used: &Use) -> Option<Owner<'_>> {
        let codes: Vec<String> =
            used.key.iter().map(|&it| self.program.syntax.compact(it)).collect();
        let is_inside = is_within(used.node, self.main_loop);
        let puts = self.puts.iter().filter(|put| is_within(put.node, self.main_loop) == is_inside);
        let puts = puts.map(|put| (&put.state, put.node));
        let current = self.takes.first().filter(|_| is_inside).map(|&take| (&self.current, take));
        // A turn keeps the cell, so only the statement that a use is in tells the two states apart.
        let body = field(self.main_loop, "body");
        let statement = ancestors(used.node).find(|above| above.parent() == body);
        let stands_apart =
            statement.is_some_and(|it| !self.later_puts().any(|put| is_within(put.node, it)));
        // A new state's cost is worked out from that of the current state.
        let mut assignments =
            ancestors(used.node).filter_map(|outer| assigned(self.program.syntax, outer));
        let is_a_source = assignments.any(|it| is_within(used.node, it.value));
        let candidate = |(state, node): (_, Node)| {
            let state: &State = state;
            let found: Vec<_> = codes.iter().map(|code| state.find(code)).collect();
            let spelling = found.iter().flatten().next()?.1;
            let key: Vec<_> = found.iter().map(|it| it.map(|(component, _)| component)).collect();
            let matched = key.iter().flatten().count();
            let is_current = std::ptr::eq(state, &self.current);
            let distance = node.start_byte().abs_diff(used.node.start_byte());
            let distance = if is_current && (stands_apart || is_a_source) { 0 } else { distance };
            let owner = Owner { state, spelling, is_current, key };
            (2 * matched > codes.len()).then_some((codes.len() - matched, distance, owner))
        };
        let candidates = current.into_iter().chain(puts).filter_map(candidate);
        Some(candidates.min_by_key(|&(missed, distance, _)| (missed, distance))?.2)
    }
}

pub fn uses_of<'t>(program: &super::Program<'_, 't>, variable: &Variable) -> Vec<Use<'t>> {
    let is_it = |name: &&Node| {
        name.form() == Form::Name
            && program.syntax.text(**name) == variable.name
            && program.variable(**name).is_some_and(|it| std::ptr::eq(it, variable))
    };
    program.nodes.iter().filter(is_it).filter_map(|&name| use_at(program.syntax, name)).collect()
}

fn use_at<'t>(syntax: &Syntax<'t>, name: Node<'t>) -> Option<Use<'t>> {
    let mut node = name;
    let mut key = Vec::new();
    let mut is_tuple = false;
    while let Some(parent) = node.parent()
        && let Some((_, indexes)) = indexed(parent).filter(|&(array, _)| array == node)
    {
        is_tuple |= indexes.len() > 1;
        key.extend(indexes);
        node = parent;
    }
    if !key.is_empty() {
        let mark =
            node.parent().filter(|&it| assigned(syntax, it).is_some_and(|it| it.target == node));
        return Some(Use { node, key, is_tuple, mark });
    }

    let parent = name.parent()?;
    if parent.form() == Form::Comparison && syntax.text(parent.child(1)?).ends_with("in") {
        let key = listed(syntax, parts(parent)[0])?;
        return Some(Use { node: parent, key, is_tuple: true, mark: None });
    }
    let node =
        if is_field(name, "object") && syntax.is_java() { parent } else { parent.parent()? };
    let call = call(syntax, node).filter(|call| call.object == Some(name))?;
    let is_mark = ADDS.contains(&&*call.name);
    let key = listed(syntax, *call.arguments.first()?)?;
    (is_mark || LOOKS_UP.contains(&&*call.name)).then_some(Use {
        node,
        key,
        is_tuple: true,
        mark: is_mark.then_some(node),
    })
}
