//! Edits that tell apart a test's reasons to stop a loop from its reasons to skip one turn.
//!
//! ```text
//! if (blocked || seen) break;    becomes    if (blocked) break;
//!                                           if (seen) continue;
//! ```

use tree_sitter::Node;

use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::forms::{
    alternatives, assigned, condition, conjuncts, entry, is_true, only_statement,
};
use crate::edits::statements::{after, before, starts_afresh};
use crate::edits::syntax::{Syntax, ancestors, field, is_loop, parts, walk};
use crate::lang::{Form, HasForm};

pub fn add(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    let is_in_a_loop = |node: Node| ancestors(node).any(is_loop);
    let tests = nodes.iter().filter(|&&node| node.form() == Form::If && is_in_a_loop(node));
    for &statement in tests {
        edits.extend(of_else(syntax, statement).unwrap_or_default());
        if starts_afresh(statement) {
            edits.extend(of_jump(syntax, statement).unwrap_or_default());
            edits.extend(with_a_stop(syntax, statement).unwrap_or_default());
            edits.extend(with_a_skip(syntax, statement).unwrap_or_default());
        }
    }
}

/// Each alternative in turn gets the `continue`, and the others the `break`.
fn of_jump(syntax: &Syntax, statement: Node) -> Option<Vec<Edit>> {
    let jump = only_statement(field(statement, "consequence")?)?;
    let is_jump = matches!(jump.form(), Form::Break | Form::Continue);
    let test =
        condition(statement).filter(|_| is_jump && field(statement, "alternative").is_none())?;
    let operands = alternatives(syntax, test);
    let is_tight = syntax.text(test).contains("||") && !syntax.text(test).contains(" || ");
    let or = if is_tight { "||" } else { syntax.spelling().or };
    let split = |&skipping: &Node| {
        let stopping = operands.iter().filter(|&&operand| operand != skipping);
        let stopping: Vec<_> = stopping.map(|&operand| syntax.text(operand)).collect();
        let mut changes = vec![Change::new(test.byte_range(), stopping.join(or))];
        let word = jump.child(0).unwrap_or(jump);
        changes.extend((word.is("continue")).then(|| Change::new(word.byte_range(), "break")));
        changes.push(after(syntax, statement, skip_if(syntax, skipping).as_bytes()));
        Edit::new(Kind::Split, changes)
    };
    (operands.len() > 1).then(|| operands.iter().map(split).collect())
}

/// In `if (free && !seen) … else break;`, only the failure of `free` should break.
fn of_else(syntax: &Syntax, statement: Node) -> Option<Vec<Edit>> {
    let other = field(statement, "alternative")?;
    let jump = walk(other).filter(|node| node.form() == Form::Break).last()?;
    let guarded = |stop| Edit::new(Kind::Split, [Change::new(jump.byte_range(), stop)]);
    Some(stops(syntax, condition(statement)?).into_iter().map(guarded).collect())
}

/// An `if (free && !seen) …` with no `else` goes on past a cell that is not free.
fn with_a_stop(syntax: &Syntax, statement: Node) -> Option<Vec<Edit>> {
    let is_in_a_for = ancestors(statement).nth(1)?.form() == Form::For;
    let is_jump = only_statement(field(statement, "consequence")?)
        .is_some_and(|statement| matches!(statement.form(), Form::Break | Form::Continue));
    if !is_in_a_for || is_jump || field(statement, "alternative").is_some() {
        return None;
    }
    let test = condition(statement)?;
    let mut all = stops(syntax, test);
    all.push(stop_unless(syntax, &syntax.text(test)));
    let added =
        |stop: &String| Edit::new(Kind::Addition, [before(syntax, statement, stop.as_bytes())]);
    Some(all.iter().map(added).collect())
}

/// The test for a seen cell may be in a function, as in `if (!fits(r, c)) break;`. So each entry that
/// the loop marks is tested before it.
fn with_a_skip(syntax: &Syntax, statement: Node) -> Option<Vec<Edit>> {
    let is_own = |node: Node| {
        ancestors(node).find(|&outer| is_loop(outer) || outer == statement) == Some(statement)
    };
    walk(statement).find(|&node| node.form() == Form::Break && is_own(node))?;
    let later = parts(statement.parent()?).into_iter().skip_while(|&parent| parent != statement);
    let marks = later.flat_map(walk).filter_map(|node| assigned(syntax, node));
    let skipped = marks
        .filter(|mark| is_true(syntax, mark.value) && entry(mark.target).is_some())
        .map(|mark| before(syntax, statement, skip_if(syntax, mark.target).as_bytes()));
    Some(skipped.map(|change| Edit::new(Kind::Addition, [change])).collect())
}

/// For each operand of a chain of `&&`, a statement that breaks unless all the others hold.
fn stops(syntax: &Syntax, test: Node) -> Vec<String> {
    let operands = conjuncts(syntax, test);
    let and = syntax.spelling().and;
    let without = |dropped: &Node| {
        let others = operands.iter().filter(|&operand| operand != dropped);
        let others: Vec<_> = others.map(|&operand| syntax.text(operand)).collect();
        stop_unless(syntax, &others.join(and))
    };
    if operands.len() > 1 { operands.iter().rev().map(without).collect() } else { Vec::new() }
}

fn stop_unless(syntax: &Syntax, test: &str) -> String {
    let spelling = syntax.spelling();
    spelling.when(&format!("{}({test})", spelling.not), &spelling.statement("break"))
}

fn skip_if(syntax: &Syntax, test: Node) -> String {
    let spelling = syntax.spelling();
    spelling.when(&syntax.text(test), &spelling.statement("continue"))
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;

    #[test]
    fn one_alternative_goes_on_and_the_rest_stop() {
        assert_offered(
            "for (;;) { if (wall || seen) break; go(); }",
            "for (;;) { if (wall) break; if (seen) continue; go(); }",
        );
    }

    #[test]
    fn an_else_breaks_for_every_reason_but_one() {
        assert_offered(
            "for (;;) { if (in && !seen && free) go(); else { note(); break; } }",
            "for (;;) { if (in && !seen && free) go(); else { note(); if (!(in && free)) break; } }",
        );
    }

    #[test]
    fn a_loop_that_never_stops_gets_a_break() {
        assert_offered(
            "for (;;) { if (free && !seen) go(); }",
            "for (;;) { if (!(free)) break; if (free && !seen) go(); }",
        );
    }

    #[test]
    fn what_the_loop_marks_is_skipped_before_a_test_that_hides_it() {
        assert_offered(
            "for (;;) { if (!fits(r, c)) break; seen[r][c] = 1; }",
            "for (;;) { if (seen[r][c]) continue; if (!fits(r, c)) break; seen[r][c] = 1; }",
        );
    }
}
