//! Edits that delete or move a statement, and how a statement is put into a source.

use std::ops::Range;

use tree_sitter::Node;

use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::forms::{condition, only_statement};
use crate::edits::syntax::{Syntax, ancestors, field, is_block, parts, walk};
use crate::lang::{Form, HasForm, Lang};

/// A statement that is further from its right place is no slip.
const FARTHEST_MOVE: usize = 3;

const EFFECTS: [Form; 3] = [Form::Step, Form::Assignment, Form::NamedValue];

pub fn add_deletions(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    let simple = || nodes.iter().copied().filter(|&node| is_simple(syntax, node));
    edits.extend(simple().map(|node| Edit::new(Kind::Deletion, [deletion(syntax, node)])));
    let branches = nodes.iter().filter_map(|&node| never_taken(syntax, node));
    edits.extend(branches.map(|change| Edit::new(Kind::Deletion, [change])));
    // With input and output both sent to files, neither deletion helps alone.
    let redirections = simple().filter(|&node| {
        let text = syntax.text(node);
        text.starts_with("freopen") || text.starts_with("sys.std") && text.contains("open(")
    });
    edits.push(Edit::new(Kind::Deletion, redirections.map(|node| deletion(syntax, node))));
}

/// Makes the test of an `if` false, which a schema can do in place of deleting it. An `if` with one
/// statement needs no such edit, as that statement can be deleted.
fn never_taken(syntax: &Syntax, branch: Node) -> Option<Change> {
    let body = lone_body(branch)?;
    let never = syntax.spelling().never;
    let test = condition(branch)?;
    only_statement(body).is_none().then(|| Change::new(test.byte_range(), never))
}

/// The body of an `if` that has no `else`.
fn lone_body(branch: Node<'_>) -> Option<Node<'_>> {
    let is_lone = branch.form() == Form::If && field(branch, "alternative").is_none();
    field(branch, "consequence").filter(|_| is_lone)
}

/// The same edits as a person would make them: where one leaves an `if` with nothing to do, the `if`
/// goes too. A schema has no place for that, so it is done last.
pub fn tidied(source: &[u8], lang: Lang, edits: &[Edit]) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let whole = |edit: &Edit| {
        let branch = walk(syntax.root()).find(|&node| leaves_idle(&syntax, edit, node))?;
        let is_shared =
            edits.iter().any(|other| other != edit && other.alters(&branch.byte_range()));
        (!is_shared).then(|| Edit::new(Kind::Deletion, [deletion(&syntax, branch)]))
    };
    edits.iter().map(|edit| whole(edit).unwrap_or_else(|| edit.clone())).collect()
}

/// Whether this is an `if` that does nothing after the edit.
fn leaves_idle(syntax: &Syntax, edit: &Edit, branch: Node) -> bool {
    let Some(body) = lone_body(branch) else { return false };
    let has_effect =
        condition(branch).into_iter().flat_map(walk).any(|inner| EFFECTS.contains(&inner.form()));
    let emptying =
        only_statement(body).filter(|_| !has_effect).map(|statement| deletion(syntax, statement));
    emptying.or_else(|| never_taken(syntax, branch)).is_some_and(|change| edit.changes == [change])
}

/// `rep(i, n) …` parses as a call that lacks its semicolon, and is no statement.
pub fn is_simple(syntax: &Syntax, node: Node) -> bool {
    matches!(node.form(), Form::Simple | Form::Return | Form::Break | Form::Continue)
        && (syntax.is_python() || node.byte_range().len() > 1 && syntax.bytes(node).ends_with(b";"))
        && !node.has_error()
}

/// Whether a statement can be put before this one without taking the place of a body.
pub fn starts_afresh(node: Node) -> bool {
    let is_after_macro = node.prev_named_sibling().is_some_and(|before| {
        before.has_error()
            && walk(before).last().is_some_and(|last| last.is_missing() || last.is(")"))
    });
    node.parent().is_some_and(is_block) && !is_after_macro && node.form() != Form::Case
}

/// The bytes of its lines, if it has them to itself.
fn own_lines(syntax: &Syntax, node: Node) -> Option<Range<usize>> {
    let rest = syntax.source[node.end_byte()..].split_inclusive(|&byte| byte == b'\n').next()?;
    let start = node.start_byte() - syntax.indent(node)?.len();
    rest.iter().all(u8::is_ascii_whitespace).then_some(start..node.end_byte() + rest.len())
}

pub fn deletion(syntax: &Syntax, node: Node) -> Change {
    let is_only = node.parent().is_some_and(|block| parts(block).len() == 1);
    match (syntax.is_python(), own_lines(syntax, node)) {
        (true, lines) if is_only || lines.is_none() => Change::new(node.byte_range(), "pass"),
        (false, _) if !starts_afresh(node) => Change::new(node.byte_range(), ";"),
        (_, lines) => Change::new(lines.unwrap_or(node.byte_range()), ""),
    }
}

/// What parts two statements: a new line as deep as `model`, if that has one.
fn separator(syntax: &Syntax, model: Node) -> Vec<u8> {
    let inline: &[u8] = if syntax.is_python() { b"; " } else { b" " };
    syntax.indent(model).map_or(inline.into(), |indent| [syntax.line_end(), indent].concat())
}

pub fn before(syntax: &Syntax, next: Node, statement: &[u8]) -> Change {
    Change::new(
        next.start_byte()..next.start_byte(),
        [statement, &separator(syntax, next)].concat(),
    )
}

pub fn after(syntax: &Syntax, last: Node, statement: &[u8]) -> Change {
    Change::new(last.end_byte()..last.end_byte(), [&separator(syntax, last), statement].concat())
}

/// Moves each statement of a block: up or down, out of the block's end, or into the block before it.
pub fn add_moves(syntax: &Syntax, block: Node, edits: &mut Vec<Edit>) {
    let statements = parts(block);
    for (index, &node) in statements.iter().enumerate() {
        if !is_simple(syntax, node) || !starts_afresh(node) {
            continue;
        }
        let text = syntax.bytes(node);
        let earlier = &statements[..index];
        let later = &statements[index + 1..];
        let mut insertions = Vec::new();
        for &next in earlier.iter().rev().take(FARTHEST_MOVE) {
            if starts_afresh(next) {
                insertions.push(before(syntax, next, text));
            }
        }
        for &last in later.iter().take(FARTHEST_MOVE) {
            if !last.has_error() {
                insertions.push(after(syntax, last, text));
            }
        }
        if later.is_empty() {
            insertions.extend(out_of_block(syntax, block, node));
        }
        let inner_last = earlier.last().and_then(|&above| last_in_body(above));
        insertions.extend(inner_last.map(|last| after(syntax, last, text)));

        let moved = |insertion| Edit::new(Kind::Move, [deletion(syntax, node), insertion]);
        edits.extend(insertions.into_iter().map(moved));
    }
}

/// Puts a block's last statement after the loop or the branch that the block belongs to.
fn out_of_block(syntax: &Syntax, block: Node, last: Node) -> Option<Change> {
    let owner = ancestors(block).find(|above| above.parent().is_some_and(is_block))?;
    if matches!(owner.form(), Form::Function | Form::Class) {
        return None;
    }
    // In Python the owner ends with this very statement, so the new line goes after its old one.
    if owner.end_byte() == last.end_byte()
        && let Some(lines) = own_lines(syntax, last)
        && let Some(indent) = syntax.indent(owner)
    {
        let line = [indent, syntax.bytes(last), syntax.line_end()].concat();
        return Some(Change::new(lines.end..lines.end, line));
    }
    Some(after(syntax, owner, syntax.bytes(last)))
}

/// The last statement in the block of a loop or a branch.
fn last_in_body(owner: Node) -> Option<Node> {
    let body = field(owner, "body").or(field(owner, "consequence"))?;
    if is_block(body) { parts(body).pop() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::{apply, edits};

    /// Whether a deletion, once it is tidied, turns the one source into the other.
    fn is_deleted(source: &str, wanted: &str, lang: Lang) -> bool {
        let source = source.as_bytes();
        let all = edits(source, lang, Default::default()).into_iter();
        let mut deletions = all.filter(|edit| edit.kind == Kind::Deletion);
        deletions.any(|edit| apply(source, &tidied(source, lang, &[edit])) == wanted.as_bytes())
    }

    #[test]
    fn an_if_goes_as_a_whole_however_long_it_is() {
        for branch in ["if (a) f();", "if (a) { f(); g(); }"] {
            let source = format!("int main() {{\n  {branch}\n  h();\n}}");
            assert!(is_deleted(&source, "int main() {\n  h();\n}", Lang::C), "{branch}");
        }
        assert!(is_deleted("if a:\n    f()\n    g()\nh()\n", "h()\n", Lang::Python));
    }

    #[test]
    fn an_if_stays_that_has_an_else_or_a_test_with_an_effect() {
        for branch in ["if (a++) f();", "if (a) { f(); g(); } else k();"] {
            let source = format!("int main() {{\n  {branch}\n  h();\n}}");
            assert!(!is_deleted(&source, "int main() {\n  h();\n}", Lang::C), "{branch}");
        }
    }
}
