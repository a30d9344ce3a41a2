//! Edits that delete, move or add a statement.

use std::ops::Range;

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::names::{Names, Variable};
use crate::syntax::{
    Syntax, ancestors, field, is_block, is_call, is_loop, parts, walk, walk_where,
};
use crate::tokens::is_use;

/// A statement is moved past so many others at most.
const FARTHEST_MOVE: usize = 3;
/// What shows that a statement reads input.
const READING: [&str; 6] = ["cin", "scanf", "input", "readline", "read", "map"];

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, words: &[&str], edits: &mut Vec<Edit>) {
    let simple = || nodes.iter().copied().filter(|&node| is_simple(syntax, node));
    edits.extend(simple().map(|node| Edit::new(Kind::Deletion, [deletion(syntax, node)])));
    // With input and output both sent to files, neither deletion helps alone.
    let redirections = simple().filter(|&node| {
        syntax.text(node).starts_with("freopen")
            || syntax.text(node).starts_with("sys.std") && syntax.text(node).contains("open(")
    });
    edits.push(Edit::new(Kind::Deletion, redirections.map(|node| deletion(syntax, node))));
    for &block in nodes.iter().filter(|&&node| is_block(node)) {
        moves(syntax, block, edits);
        let additions = jumps(syntax, block)
            .into_iter()
            .chain(resets(syntax, block, names))
            .chain(guards(syntax, block, words));
        edits.extend(additions.map(|change| Edit::new(Kind::Addition, [change])));
    }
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

fn deletion(syntax: &Syntax, node: Node) -> Change {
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

/// Up or down in its block, out of the end of its block, or into the end of the one before it.
fn moves(syntax: &Syntax, block: Node, edits: &mut Vec<Edit>) {
    let statements = parts(block);
    for (index, &node) in statements
        .iter()
        .enumerate()
        .filter(|&(_, &node)| is_simple(syntax, node) && starts_afresh(node))
    {
        let (text, earlier, later) =
            (syntax.bytes(node), &statements[..index], &statements[index + 1..]);
        let ups = earlier
            .iter()
            .rev()
            .take(FARTHEST_MOVE)
            .filter(|&&next| starts_afresh(next))
            .map(|&next| before(syntax, next, text));
        let downs = later
            .iter()
            .take(FARTHEST_MOVE)
            .filter(|last| !last.has_error())
            .map(|&last| after(syntax, last, text));
        let mut places: Vec<Change> = ups.chain(downs).collect();
        let owner = ancestors(block).find(|above| above.parent().is_some_and(is_block));
        if let Some(owner) =
            owner.filter(|owner| later.is_empty() && owner.kind() != "function_definition")
        {
            // The owner ends with this very statement, so the new line goes after its old one.
            places.push(
                match own_lines(syntax, node)
                    .zip(syntax.indent(owner))
                    .filter(|_| owner.end_byte() == node.end_byte())
                {
                    Some((lines, indent)) => Change::new(
                        lines.end..lines.end,
                        [indent, text, syntax.line_end()].concat(),
                    ),
                    None => after(syntax, owner, text),
                },
            );
        }
        let inner = earlier
            .last()
            .and_then(|&above| field(above, "body").or(field(above, "consequence")))
            .filter(|&inner| is_block(inner));
        places.extend(
            inner.and_then(|inner| parts(inner).pop()).map(|last| after(syntax, last, text)),
        );
        edits.extend(
            places.into_iter().map(|place| Edit::new(Kind::Move, [deletion(syntax, node), place])),
        );
    }
}

fn statement(syntax: &Syntax, text: &str) -> Vec<u8> {
    format!("{text}{}", if syntax.is_python() { "" } else { ";" }).into()
}

/// A branch that should have ended its turn of the loop, or the loop.
fn jumps(syntax: &Syntax, block: Node) -> Vec<Change> {
    let is_branch = block.parent().is_some_and(|owner| {
        matches!(owner.kind(), "if_statement" | "else_clause" | "elif_clause")
    });
    let is_in_loop = ancestors(block).any(is_loop);
    let last = parts(block)
        .pop()
        .filter(|last| is_branch && is_in_loop && last.kind() == "expression_statement");
    last.into_iter()
        .flat_map(|last| {
            ["continue", "break"].map(|jump| after(syntax, last, &statement(syntax, jump)))
        })
        .collect()
}

fn reads(syntax: &Syntax, node: Node) -> bool {
    walk(node).any(|part| part.kind() == "identifier" && READING.contains(&&*syntax.text(part)))
}

/// At the top of the loop over cases, a variable from outside it is set back.
fn resets(syntax: &Syntax, body: Node, names: &Names) -> Vec<Change> {
    let is_case_loop =
        |owner: &Node| is_loop(*owner) && !ancestors(*owner).any(is_loop) && reads(syntax, *owner);
    let (Some(owner), Some(&first)) = (body.parent().filter(is_case_loop), parts(body).first())
    else {
        return Vec::new();
    };
    let outer = names.visible(owner).filter(|variable| {
        !variable.is_constant
            && !variable.is_field
            && variable.declarator.start_byte() < owner.start_byte()
    });
    outer
        .flat_map(|variable| settings(syntax, variable))
        .map(|text| before(syntax, first, &statement(syntax, &text)))
        .collect()
}

fn settings(
    syntax: &Syntax,
    Variable { name, type_name, depth, declarator, .. }: &Variable,
) -> Vec<String> {
    let assignment = if syntax.is_python() { declarator.parent() } else { Some(*declarator) };
    let value = assignment
        .and_then(|node| field(node, "right").or(field(node, "value")))
        .map(|value| syntax.text(value));
    let is_queue = ["queue", "stack"].iter().any(|word| type_name.contains(word));
    match value {
        Some(value) if *depth == 0 || syntax.is_python() => vec![format!("{name} = {value}")],
        Some(_) => Vec::new(),
        None if *depth > 0 => {
            ["0", "-1", "0x3f"].map(|byte| format!("memset({name}, {byte}, sizeof({name}))")).into()
        }
        None if is_queue => vec![format!("while (!{name}.empty()) {name}.pop()")],
        None if type_name.contains('<') || type_name.contains("string") => {
            vec![format!("{name}.clear()")]
        }
        None => vec![format!("{name} = 0")],
    }
}

/// After two points are read, a special answer for when they are the same.
fn guards(syntax: &Syntax, block: Node, words: &[&str]) -> Vec<Change> {
    let is_value = |node: Node| {
        is_use(node) && !READING.contains(&&*syntax.text(node)) || node.kind() == "field_expression"
    };
    let statements = parts(block);
    let mut changes = Vec::new();
    for (index, &read) in statements
        .iter()
        .enumerate()
        .filter(|&(_, &node)| is_simple(syntax, node) && reads(syntax, node))
    {
        let values = walk_where(read, |node| node.kind() != "field_expression")
            .filter(|&node| is_value(node));
        let [a, b, c, d, ..] = &values.map(|node| syntax.text(node)).collect::<Vec<_>>()[..] else {
            continue;
        };
        // The rest of the case is read first.
        let last = statements[index..]
            .iter()
            .take_while(|&&node| is_simple(syntax, node) && reads(syntax, node))
            .last()
            .unwrap_or(&read);
        let has_cout = walk(syntax.root())
            .any(|node| is_call(node) && syntax.callee(node) == "sync_with_stdio")
            || syntax.text(read).contains("cin");
        for word in words.iter().filter(|word| word.parse::<i32>().is_ok()) {
            let exits: &[&str] = if ancestors(block).any(is_loop) {
                &["continue"]
            } else if syntax.is_python() {
                &["return", "exit()"]
            } else {
                &["return 0", "return"]
            };
            changes.extend(exits.iter().map(|exit| {
                let print = if has_cout {
                    format!("std::cout << \"{word}\\n\"")
                } else {
                    format!("puts(\"{word}\")")
                };
                let guard = match syntax.is_python() {
                    true => format!("if ({a}, {b}) == ({c}, {d}): print({word}); {exit}"),
                    false => format!("if ({a} == {c} && {b} == {d}) {{ {print}; {exit}; }}"),
                };
                after(syntax, *last, guard.as_bytes())
            }));
        }
    }
    changes
}
