//! Moves a goal test from where a state is put to where it is taken.
//!
//! The first route that reaches the goal need not be the best. The first that is taken there is.

use tree_sitter::Node;

use super::state::State;
use super::{Put, Search};
use crate::edits::edit::Change;
use crate::edits::forms::condition;
use crate::edits::statements::{after, deletion};
use crate::edits::syntax::{field, is_block, is_within, parts, walk};
use crate::lang::{Form, HasForm};

impl<'t> Search<'_, 't> {
    /// The `if` that ends the search for a state that is about to be put, with that put.
    pub fn early_goal_test(&self) -> Option<(Node<'t>, &Put<'t>)> {
        let syntax = self.program.syntax;
        let is_about = |test: Node, state: &State| {
            let mentions = |state: &State| {
                walk(test).any(|inner| state.find(&syntax.compact(inner)).is_some())
            };
            mentions(state) && !mentions(&self.current)
        };
        walk(self.main_loop).filter(|node| node.form() == Form::If).find_map(|statement| {
            let test = condition(statement)?;
            let body = field(statement, "consequence")?;
            // A plain `break` is as often the end of a stride, so it must come with a result.
            let has_result =
                parts(body).len() > 1 && walk(body).any(|inner| inner.form() == Form::Break);
            let ends = has_result
                || walk(body).any(|inner| matches!(inner.form(), Form::Return | Form::Goto));
            let has_put = self.later_puts().any(|put| is_within(put.node, body));
            let is_equality = syntax.text(test).contains("==");
            let put = self.later_puts().find(|put| is_about(test, &put.state))?;
            (ends && is_equality && !has_put).then_some((statement, put))
        })
    }

    pub fn goal_tested_late(&self) -> Option<Vec<Change>> {
        let syntax = self.program.syntax;
        let (statement, put) = self.early_goal_test()?;
        let take = self.last_taking_statement()?;
        let body = field(statement, "consequence")?;
        let test = self.for_state_current(condition(statement)?, &put.state);
        let mut actions: Vec<String> = match is_block(body) {
            true => parts(body)
                .into_iter()
                .map(|part| self.for_state_current(part, &put.state))
                .collect(),
            false => vec![self.for_state_current(body, &put.state)],
        };
        // The caller may read the result from the variable that the put uses.
        if let (Some(next), Some(current)) = (&put.state.object, &self.current.object) {
            let is_read_later = |node: &Node| {
                node.start_byte() >= self.main_loop.end_byte() && syntax.text(*node) == *next
            };
            if next != current && self.program.nodes.iter().any(is_read_later) {
                actions.insert(0, format!("{next} = {current};"));
            }
        }
        let moved = match (syntax.is_python(), &actions[..]) {
            (true, _) => format!("if {test}: {}", actions.join("; ")),
            (false, [only]) => format!("if ({test}) {only}"),
            (false, _) => format!("if ({test}) {{ {} }}", actions.join(" ")),
        };
        let removal = match field(statement, "alternative") {
            None => deletion(syntax, statement),
            Some(_) if syntax.is_python() => {
                Change::new(condition(statement)?.byte_range(), "False")
            }
            Some(other) => {
                let kept = if other.form() == Form::Else { parts(other).pop()? } else { other };
                Change::new(statement.start_byte()..kept.start_byte(), "")
            }
        };
        Some(vec![after(syntax, take, moved.as_bytes()), removal])
    }

    /// The code, with each component of a state that is put replaced by that of the current state.
    fn for_state_current(&self, node: Node, state: &State) -> String {
        let syntax = self.program.syntax;
        let code = syntax.compact(node);
        let is_constant = !code.contains(char::is_alphabetic);
        let component = state
            .find(&code)
            .filter(|_| !is_constant)
            .and_then(|(it, _)| self.current.spell(it, 0));
        let object =
            self.current.object.as_deref().filter(|_| state.object.as_ref() == Some(&code));
        if let Some(own) = component.or(object) {
            return own.into();
        }
        let mut text = String::new();
        let mut copied = node.start_byte();
        for child in parts(node) {
            text += &String::from_utf8_lossy(&syntax.source[copied..child.start_byte()]);
            text += &self.for_state_current(child, state);
            copied = child.end_byte();
        }
        text + &String::from_utf8_lossy(&syntax.source[copied..node.end_byte()])
    }
}
