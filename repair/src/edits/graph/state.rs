//! How the code spells each component of a state.

use tree_sitter::Node;

use super::layout::Layout;
use super::{Program, Put, Search};
use crate::edits::forms::{Assigned, assigned, function_of, indexed, listed};
use crate::edits::syntax::{Syntax, ancestors, is_block, is_within, parent_form, parts, walk};
use crate::lang::{Form, HasForm};

/// One state, in each way that the code spells it: `u.row, u.column`, and `r, c` too.
#[derive(Default)]
pub struct State {
    /// The variable that holds it whole, if one does.
    pub object: Option<String>,
    /// Each has an entry for each component, without white space.
    pub spellings: Vec<Vec<Option<String>>>,
}

impl<'t> Put<'t> {
    /// The values that it makes a state of, unless it puts a variable.
    pub fn listed(&self, program: &Program<'_, 't>) -> Option<Vec<Node<'t>>> {
        match self.values[..] {
            [only] => listed(program.syntax, only),
            _ => Some(self.values.clone()),
        }
    }
}

impl State {
    pub fn of_put<'t>(program: &Program<'_, 't>, layout: &Layout, put: &Put<'t>) -> Self {
        let syntax = program.syntax;
        if let Some(list) = put.listed(program) {
            return Self { object: None, spellings: vec![layout.made_of(syntax, &list)] };
        }
        let object = syntax.compact(put.values[0]);

        // An entry of an array is filled in by a row of statements, each of which counts as a put.
        let is_in_place = indexed(put.values[0]).is_some();
        let block = ancestors(put.node).find(|&above| is_in_place && is_block(above));
        let end = block.map_or(put.node.start_byte(), |block| block.end_byte());
        let earlier = walk(function_of(put.node).unwrap_or(syntax.root()));
        let earlier = earlier.take_while(|node| node.start_byte() < end);

        // A component is also spelt as the value that it was last given, and as any copy of it.
        let mut given = vec![None; layout.components.len()];
        let mut copies = given.clone();
        for assignment @ Assigned { target, value } in
            earlier.filter_map(|node| assigned(syntax, node))
        {
            layout.note_copies(syntax, assignment, &object, &mut copies);
            let target = syntax.compact(target);
            if let Some(list) = listed(syntax, value).filter(|_| target == object) {
                given = layout.made_of(syntax, &list);
                continue;
            }
            for (code, component) in given.iter_mut().zip(&layout.components) {
                match component.depth_of(&target, &object) {
                    // A copy of another state is only a start, which the next lines change.
                    Some(0) => *code = None,
                    Some(depth) => *code = component.code_in(syntax, value, depth),
                    None => {}
                }
            }
        }
        Self { spellings: vec![layout.through(&object), given, copies], object: Some(object) }
    }

    /// The state that the loop has just taken.
    pub fn current(program: &Program, layout: &Layout, main_loop: Node, takes: &[Node]) -> Self {
        let syntax = program.syntax;
        let mut state = Self::default();
        let mut copies = vec![None; layout.components.len()];
        let mut holders: Vec<String> = takes.iter().map(|&take| syntax.compact(take)).collect();
        for assignment in walk(main_loop).filter_map(|node| assigned(syntax, node)) {
            let value = syntax.compact(assignment.value);
            let target = syntax.compact(assignment.target);
            let pattern = walk(assignment.target).find(|node| matches!(node.form(), Form::Pattern));
            if !holders.contains(&value) {
                for holder in &holders {
                    layout.note_copies(syntax, assignment, holder, &mut copies);
                }
            } else if let Some(pattern) = pattern {
                for (copy, name) in copies.iter_mut().zip(parts(pattern)) {
                    *copy = Some(syntax.compact(name));
                }
            } else if state.object.is_none() {
                let object = target.trim_start_matches('&').to_string();
                state.spellings.push(layout.through(&object));
                holders.push(object.clone());
                state.object = Some(object);
            }
        }
        state.spellings.push(copies);
        let in_place = takes.iter().find(|&&take| parent_form(take) == Form::Member);
        state.spellings.extend(in_place.map(|&take| layout.through(&syntax.compact(take))));
        state
    }

    /// Which component the code stands for, and in which spelling.
    pub fn find(&self, code: &str) -> Option<(usize, usize)> {
        let within = |spelling: &Vec<Option<String>>| {
            spelling.iter().position(|it| it.as_deref() == Some(code))
        };
        self.spellings.iter().enumerate().find_map(|(spelling, all)| Some((within(all)?, spelling)))
    }

    /// A component's code, in this spelling if it has one there.
    pub fn spell(&self, component: usize, spelling: usize) -> Option<&str> {
        let all = self.spellings.get(spelling).into_iter().chain(&self.spellings);
        all.into_iter().find_map(|spelling| spelling.get(component)?.as_deref())
    }
}

impl Layout<'_> {
    /// If `target = value` gives a name to a part of `object`, notes that for each component in it.
    fn note_copies(
        &self,
        syntax: &Syntax,
        Assigned { target, value }: Assigned,
        object: &str,
        copies: &mut [Option<String>],
    ) {
        // A field of another state is no name for this one's.
        if target.form() != Form::Name {
            return;
        }
        for (copy, component) in copies.iter_mut().zip(&self.components) {
            if let Some(depth @ 1..) = component.depth_of(&syntax.compact(value), object) {
                copy.get_or_insert(component.code_through(&syntax.compact(target), depth));
            }
        }
    }
}

impl Search<'_, '_> {
    /// Whether a component adds up along a route, as a count of steps does. A place does so too,
    /// but it is an index somewhere, or is compared with one.
    pub fn is_cost(&self, component: usize) -> bool {
        let syntax = self.program.syntax;
        let states = || self.later_puts().map(|put| &put.state).chain([&self.current]);
        let is_it = |node: Node| {
            let code = syntax.compact(node);
            states().any(|state| state.find(&code).is_some_and(|(found, _)| found == component))
        };
        let is_current = |node: Node| {
            self.current.find(&syntax.compact(node)).is_some_and(|(found, _)| found == component)
        };
        let is_index = |node: Node| {
            let mut above = ancestors(node).filter_map(indexed);
            above.any(|(_, indexes)| indexes.iter().any(|&index| is_within(node, index)))
        };
        let grows = |node: Node| {
            let text = syntax.compact(node);
            let is_step =
                matches!(node.form(), Form::Step | Form::CompoundBinding) || text.contains("+=");
            let is_sum = text.contains('+') && !text.contains('%') && walk(node).any(is_current);
            is_step && node.named_child(0).is_some_and(is_it)
                || is_sum
                    && (is_it(node)
                        || node
                            .parent()
                            .and_then(|parent| assigned(syntax, parent))
                            .is_some_and(|it| is_it(it.target)))
        };
        !self.layout.components[component].is_text
            && walk(self.main_loop).any(grows)
            && !walk(self.main_loop).any(|node| is_it(node) && is_index(node))
    }

    /// The components that say where the search is, and not how it got there.
    pub fn places(&self) -> Vec<usize> {
        let is_place =
            |&index: &usize| !self.layout.components[index].is_text && !self.is_cost(index);
        (0..self.layout.components.len()).filter(is_place).collect()
    }
}
