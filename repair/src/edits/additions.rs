//! Edits that add a statement which people forget: a jump, a reset, or a special case.

use std::borrow::Cow;

use tree_sitter::Node;

use crate::edits::edit::Change;
use crate::edits::names::{Names, Variable};
use crate::edits::statements::{after, before, is_simple};
use crate::edits::syntax::{Syntax, ancestors, field, is_loop, is_use, parts, walk, walk_where};
use crate::lang::{Form, HasForm};

/// The names that show that a statement reads input.
const READING: [&str; 10] = [
    "cin",
    "scanf",
    "input",
    "readline",
    "read",
    "map",
    "next",
    "nextInt",
    "nextToken",
    "readLine",
];

/// Each statement that could be added to a block. `words` are those that the program should print.
pub fn in_block(syntax: &Syntax, block: Node, names: &Names, words: &[&str]) -> Vec<Change> {
    [jumps(syntax, block), resets(syntax, block, names), special_cases(syntax, block, words)]
        .concat()
}

fn statement(syntax: &Syntax, text: &str) -> Vec<u8> {
    syntax.spelling().statement(text).into()
}

/// A branch that should have ended its turn of the loop, or the loop.
fn jumps(syntax: &Syntax, block: Node) -> Vec<Change> {
    let is_branch = block
        .parent()
        .is_some_and(|owner| matches!(owner.form(), Form::If | Form::Else | Form::ElseIf));
    let Some(last) = parts(block).pop() else { return Vec::new() };
    if !is_branch || !ancestors(block).any(is_loop) || last.form() != Form::Simple {
        return Vec::new();
    }
    ["continue", "break"].map(|jump| after(syntax, last, &statement(syntax, jump))).into()
}

fn reads_input(syntax: &Syntax, node: Node) -> bool {
    walk(node).any(|part| part.form() == Form::Name && READING.contains(&&*syntax.text(part)))
}

/// At the top of the loop over cases, a variable from outside it is set back.
fn resets(syntax: &Syntax, body: Node, names: &Names) -> Vec<Change> {
    let is_case_loop = |&owner: &Node| {
        is_loop(owner) && !ancestors(owner).any(is_loop) && reads_input(syntax, owner)
    };
    let Some(case_loop) = body.parent().filter(is_case_loop) else { return Vec::new() };
    let Some(&first) = parts(body).first() else { return Vec::new() };
    names
        .visible(case_loop)
        .filter(|variable| !variable.is_constant && !variable.is_field)
        .filter(|variable| variable.declarator.start_byte() < case_loop.start_byte())
        .flat_map(|variable| ways_to_reset(syntax, variable))
        .map(|text| before(syntax, first, &statement(syntax, &text)))
        .collect()
}

fn ways_to_reset(syntax: &Syntax, variable: &Variable) -> Vec<String> {
    let Variable { name, type_name, depth, declarator, .. } = variable;
    let assignment = if syntax.is_python() { declarator.parent() } else { Some(*declarator) };
    let first_value = assignment.and_then(|node| field(node, "right").or(field(node, "value")));
    let is_queue = type_name.contains("queue") || type_name.contains("stack");
    let is_container = type_name.contains('<') || type_name.contains("string");
    match first_value {
        Some(value) if syntax.is_java() && value.form() == Form::ArrayValues => Vec::new(),
        None if syntax.is_java() && (*depth > 0 || is_container) => Vec::new(),
        Some(value) if *depth == 0 || syntax.is_python() || syntax.is_java() => {
            vec![format!("{name} = {}", syntax.text(value))]
        }
        // An array with a first value is a table, which no case changes.
        Some(_) => Vec::new(),
        None if *depth > 0 => {
            ["0", "-1", "0x3f"].map(|byte| format!("memset({name}, {byte}, sizeof({name}))")).into()
        }
        None if is_queue => vec![format!("while (!{name}.empty()) {name}.pop()")],
        None if is_container => vec![format!("{name}.clear()")],
        None => vec![format!("{name} = 0")],
    }
}

/// After two points are read, a special answer for when they are the same.
fn special_cases(syntax: &Syntax, block: Node, words: &[&str]) -> Vec<Change> {
    let is_read = |node: Node| is_simple(syntax, node) && reads_input(syntax, node);
    let statements = parts(block);
    let mut changes = Vec::new();
    for (index, &read) in statements.iter().enumerate() {
        if !is_read(read) {
            continue;
        }
        let [a, b, c, d, ..] = &variables_read(syntax, read)[..] else { continue };
        // The rest of the case is read first.
        let reads = statements[index..].iter().take_while(|&&node| is_read(node));
        let last_read = *reads.last().unwrap_or(&read);
        for word in words.iter().filter(|word| word.parse::<i32>().is_ok()) {
            let print = syntax.lang.language().print(syntax, &format!("{word}\\n"));
            for exit in ways_to_end_a_case(syntax, block) {
                let text = if syntax.is_python() {
                    format!("if ({a}, {b}) == ({c}, {d}): {print}; {exit}")
                } else {
                    format!("if ({a} == {c} && {b} == {d}) {{ {print} {exit}; }}")
                };
                changes.push(after(syntax, last_read, text.as_bytes()));
            }
        }
    }
    changes
}

/// A field such as `start.x` counts as one.
fn variables_read<'a>(syntax: &Syntax<'a>, read: Node) -> Vec<Cow<'a, str>> {
    let is_member = |node: Node| matches!(node.form(), Form::Member);
    let is_variable = |node: Node| is_use(node) && !READING.contains(&&*syntax.text(node));
    walk_where(read, |node| !is_member(node))
        .filter(|&node| is_member(node) || is_variable(node))
        .map(|node| syntax.text(node))
        .collect()
}

fn ways_to_end_a_case(syntax: &Syntax, block: Node) -> &'static [&'static str] {
    if ancestors(block).any(is_loop) {
        &["continue"]
    } else if syntax.is_python() {
        &["return", "exit()"]
    } else {
        &["return 0", "return"]
    }
}
