//! Edits that split a condition in two, where its alternatives need different jumps.
//!
//! ```text
//! if (blocked || seen) break;    becomes    if (blocked) break;
//!                                           if (seen) continue;
//! ```

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::forms::{alternatives, condition, only_statement};
use crate::statements::{after, starts_afresh};
use crate::syntax::{Syntax, field};

pub fn add(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    for &node in nodes.iter().filter(|&&node| node.kind() == "if_statement" && starts_afresh(node))
    {
        edits.extend(of_jump(syntax, node).unwrap_or_default());
        edits.extend(of_else(syntax, node));
    }
}

/// Each alternative in turn gets the `continue`, and the others the `break`.
fn of_jump(syntax: &Syntax, statement: Node) -> Option<Vec<Edit>> {
    let jump = only_statement(field(statement, "consequence")?)?;
    let is_jump = matches!(jump.kind(), "break_statement" | "continue_statement");
    let test =
        condition(statement).filter(|_| is_jump && field(statement, "alternative").is_none())?;
    let operands = alternatives(syntax, test);
    let or = match syntax.is_python() {
        true => " or ",
        false if syntax.text(test).contains(" || ") => " || ",
        false => "||",
    };
    let split = |&skipping: &Node| {
        let stopping = operands.iter().filter(|&&operand| operand != skipping);
        let stopping: Vec<_> = stopping.map(|&operand| syntax.text(operand)).collect();
        let skip = match syntax.is_python() {
            true => format!("if {}: continue", syntax.text(skipping)),
            false => format!("if ({}) continue;", syntax.text(skipping)),
        };
        let mut changes = vec![Change::new(test.byte_range(), stopping.join(or))];
        let word = jump.child(0).unwrap_or(jump);
        changes
            .extend((word.kind() == "continue").then(|| Change::new(word.byte_range(), "break")));
        changes.push(after(syntax, statement, skip.as_bytes()));
        Edit::new(Kind::Split, changes)
    };
    (operands.len() > 1).then(|| operands.iter().map(split).collect())
}

/// In `if (free && !seen) … else break;`, only the first part's failure should break.
fn of_else(syntax: &Syntax, statement: Node) -> Option<Edit> {
    let jump = only_statement(field(statement, "alternative")?)?;
    let test = condition(statement).filter(|_| jump.kind() == "break_statement")?;
    let free = syntax.text(field(test, "left")?);
    let guarded = match syntax.is_python() {
        true => format!("if not ({free}): break"),
        false => format!("if (!({free})) break;"),
    };
    Some(Edit::new(Kind::Split, [Change::new(jump.byte_range(), guarded)]))
}

#[cfg(test)]
mod tests {
    use crate::{Dialect, apply, edits};

    #[test]
    fn one_alternative_goes_on_and_the_rest_stop() {
        let source = b"int main() { for (;;) { if (wall || seen) break; go(); } }";
        let wanted = b"int main() { for (;;) { if (wall) break; if (seen) continue; go(); } }";
        assert!(
            edits(source, Dialect::C, &[]).into_iter().any(|edit| apply(source, &[edit]) == wanted)
        );
    }
}
