//! Edits that delete or move a statement, and how a statement is put into a source.

use std::ops::Range;

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::forms::{condition, only_statement};
use crate::syntax::{Dialect, Syntax, ancestors, field, is_block, parts, walk};

/// A statement that is further from its right place is no slip.
const FARTHEST_MOVE: usize = 3;

const EFFECTS: [&str; 3] = ["update_expression", "assignment_expression", "named_expression"];

pub fn add_deletions(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    let simple = || nodes.iter().copied().filter(|&node| is_simple(syntax, node));
    edits.extend(simple().map(|node| Edit::new(Kind::Deletion, [deletion(syntax, node)])));
    // With input and output both sent to files, neither deletion helps alone.
    let redirections = simple().filter(|&node| {
        let text = syntax.text(node);
        text.starts_with("freopen") || text.starts_with("sys.std") && text.contains("open(")
    });
    edits.push(Edit::new(Kind::Deletion, redirections.map(|node| deletion(syntax, node))));
}

/// The same edits as a person would make them: where a deletion leaves an `if` with nothing to do,
/// the `if` goes too. A schema has no place for that, so it is done last.
pub fn tidied(source: &[u8], dialect: Dialect, edits: &[Edit]) -> Vec<Edit> {
    let syntax = Syntax::parse(source, dialect);
    let whole = |edit: &Edit| {
        let is_emptied = |test: &Node| {
            let body = field(*test, "consequence").and_then(only_statement);
            let is_deleted = body.is_some_and(|body| edit.changes == [deletion(&syntax, body)]);
            let has_effect =
                condition(*test).into_iter().flat_map(walk).any(|it| EFFECTS.contains(&it.kind()));
            let is_shared =
                edits.iter().any(|other| other != edit && other.alters(&test.byte_range()));
            is_deleted && field(*test, "alternative").is_none() && !has_effect && !is_shared
        };
        let test =
            walk(syntax.root()).filter(|node| node.kind() == "if_statement").find(is_emptied)?;
        Some(Edit::new(Kind::Deletion, [deletion(&syntax, test)]))
    };
    edits.iter().map(|edit| whole(edit).unwrap_or_else(|| edit.clone())).collect()
}

/// `rep(i, n) …` parses as a call that lacks its semicolon, and is no statement.
pub fn is_simple(syntax: &Syntax, node: Node) -> bool {
    matches!(
        node.kind(),
        "expression_statement" | "return_statement" | "break_statement" | "continue_statement"
    ) && (syntax.is_python() || node.byte_range().len() > 1 && syntax.bytes(node).ends_with(b";"))
        && !node.has_error()
}

/// Whether a statement can be put before this one without taking the place of a body.
pub fn starts_afresh(node: Node) -> bool {
    let is_after_macro = node.prev_named_sibling().is_some_and(|before| {
        before.has_error()
            && walk(before).last().is_some_and(|last| last.is_missing() || last.kind() == ")")
    });
    node.parent().is_some_and(is_block) && !is_after_macro && node.kind() != "case_statement"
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
    if matches!(owner.kind(), "function_definition" | "class_declaration") {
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
