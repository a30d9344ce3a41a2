//! Moves a search's test and mark from where a state is put to where it is taken.
//!
//! Only then can a better route to a state come in while the state waits in the queue.

use std::iter::successors;

use tree_sitter::Node;

use super::Search;
use super::key::{Extension, brackets};
use super::table::{Table, Use};
use crate::edits::edit::Change;
use crate::edits::expressions::is_logical;
use crate::edits::forms::{assigned, condition, only_statement, tested_by};
use crate::edits::statements::{after, deletion};
use crate::edits::syntax::{Syntax, field, is_within, parent_form, parts};
use crate::lang::{Form, HasForm};

impl Table<'_, '_> {
    /// The new key is the components that it had, and `more`.
    pub fn marked_late(&self, search: &Search, more: &Extension) -> Option<Vec<Change>> {
        let syntax = search.program.syntax;
        let sizes = [self.kept_sizes(search), more.sizes.clone()].concat();
        let mut changes = self.redeclared(search, &sizes)?;
        for used in &self.uses {
            let value =
                used.mark.and_then(|mark| assigned(syntax, mark)).map(|it| syntax.text(it.value));
            let is_clearing = value.is_some_and(|value| ["0", "false"].contains(&&*value));
            changes.push(match used.mark {
                Some(mark) if is_clearing => cleared(syntax, used, mark, more),
                Some(mark) => without_effect(syntax, mark)?,
                None => without_test(syntax, used.node)?,
            });
        }
        // A mark may stand in the body of the test that goes.
        let all = changes.clone();
        changes.retain(|inner| {
            !all.iter().any(|outer| {
                outer != inner
                    && outer.range.start <= inner.range.start
                    && inner.range.end <= outer.range.end
            })
        });

        let components = self.key.iter().flatten().chain(&more.components);
        let key: Vec<&str> = components
            .map(|&component| search.current.spell(component, 0))
            .collect::<Option<_>>()?;
        let name = &self.variable.name;
        let entry = format!("{name}{}", brackets(&key));
        let tuple = format!("({})", key.join(", "));
        let is_set = self.uses.iter().any(|it| it.is_tuple);
        let statements = match (syntax.is_python(), is_set) {
            (true, true) => {
                [format!("if {tuple} in {name}: continue"), format!("{name}.add({tuple})")]
            }
            (true, false) => [format!("if {entry}: continue"), format!("{entry} = True")],
            (false, _) if syntax.is_java() && self.variable.type_name.starts_with("int") => {
                [format!("if ({entry} != 0) continue;"), format!("{entry} = 1;")]
            }
            (false, _) if syntax.is_java() => {
                [format!("if ({entry}) continue;"), format!("{entry} = true;")]
            }
            (false, _) => [format!("if ({entry}) continue;"), format!("{entry} = 1;")],
        };
        let take = search.last_taking_statement()?;
        changes.extend(statements.map(|statement| after(syntax, take, statement.as_bytes())));
        changes.extend(self.emptied_set(search).filter(|_| is_set));
        Some(changes)
    }

    /// A set that starts with the first state would turn that state away.
    fn emptied_set(&self, search: &Search) -> Option<Change> {
        let value = field(self.variable.declarator.parent()?, "right")?;
        (search.program.syntax.text(value) != "set()")
            .then(|| Change::new(value.byte_range(), "set()"))
    }
}

/// A loop that clears each entry now has a block of entries in each place.
fn cleared(syntax: &Syntax, used: &Use, mark: Node, more: &Extension) -> Change {
    let cell = syntax.text(used.node);
    match more.sizes.is_empty() {
        true => Change::new(mark.byte_range(), syntax.bytes(mark)),
        false => Change::new(mark.byte_range(), format!("memset({cell}, 0, sizeof {cell})")),
    }
}

/// Takes an expression out of its statement, or out of its list with commas.
fn without_effect(syntax: &Syntax, effect: Node) -> Option<Change> {
    match parent_form(effect) {
        Form::Simple => Some(deletion(syntax, effect.parent()?)),
        Form::Comma => without_operand(effect),
        _ => None,
    }
}

/// Takes a test of the table out of its condition. If it is the whole of that, the `if` goes.
fn without_test(syntax: &Syntax, entry: Node) -> Option<Change> {
    let statement = tested_by(entry).filter(|statement| statement.form() == Form::If);
    let is_joined = |node: &Node| node.parent().is_some_and(|parent| is_logical(syntax, parent));
    let whole = statement.and_then(condition);
    let mut outward = successors(Some(entry), Node::parent)
        .take_while(|&it| whole.is_none_or(|whole| is_within(it, whole)));
    if let Some(operand) = outward.find(is_joined) {
        return without_operand(operand);
    }

    let statement = statement.filter(|&it| field(it, "alternative").is_none())?;
    let body = field(statement, "consequence")?;
    let is_skip = only_statement(body)
        .is_some_and(|statement| matches!(statement.form(), Form::Continue | Form::Return));
    Some(match (is_skip, syntax.is_python()) {
        (true, _) => deletion(syntax, statement),
        (false, true) => Change::new(whole?.byte_range(), "True"),
        (false, false) => Change::new(statement.start_byte()..body.start_byte(), ""),
    })
}

/// Takes out one of two operands, with the sign between them.
fn without_operand(operand: Node) -> Option<Change> {
    let [left, right] = parts(operand.parent()?)[..] else { return None };
    let bytes = if operand == left {
        left.start_byte()..right.start_byte()
    } else {
        left.end_byte()..right.end_byte()
    };
    Some(Change::new(bytes, ""))
}
