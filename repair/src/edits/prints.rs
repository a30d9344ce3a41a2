//! The statements that print, and the strings in a source.

use std::ops::Range;

use mazejudge_runner::Source;
use mazejudge_runner::io::text::regex;
use tree_sitter::Node;

use super::edit::{Change, Edit, Kind};
use super::forms::call;
use super::statements::{deletion, is_simple};
use super::syntax::{Syntax, ancestors, walk};
use crate::lang::{Form, HasForm, Lang};

const PRINTING: [&str; 7] = ["cout", "printf", "puts", "putchar", "print", "println", "write"];
const READING: [&str; 4] = ["scanf", "sscanf", "fscanf", "input"];

pub fn is_print(syntax: &Syntax, statement: Node) -> bool {
    let is_printing =
        |node: Node| node.form() == Form::Name && PRINTING.contains(&&*syntax.text(node));
    statement.form() == Form::Simple
        && is_simple(syntax, statement)
        && walk(statement).any(is_printing)
}

/// For each statement that prints, and each prompt of Python's `input`, the edit that takes it out.
pub fn print_deletions(source: &[u8], lang: Lang) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let mut changes = Vec::new();
    for node in syntax.editable() {
        if is_print(&syntax, node) {
            changes.push(deletion(&syntax, node));
        } else if let Some(call) =
            call(&syntax, node).filter(|call| call.name == "input" && syntax.is_python())
        {
            changes
                .extend(call.arguments.first().map(|prompt| Change::new(prompt.byte_range(), "")));
        }
    }
    changes.into_iter().map(|change| Edit::new(Kind::Output, [change])).collect()
}

/// What stands between a string's quotes.
pub struct Literal {
    pub range: Range<usize>,
    /// As it is written, with its escapes.
    pub text: String,
}

impl Literal {
    pub fn of(syntax: &Syntax, node: Node) -> Option<Self> {
        let code = str::from_utf8(syntax.bytes(node)).ok().filter(|_| node.form() == Form::Text)?;
        let opening = code.find(['"', '\''])? + 1;
        let text = code.get(opening..code.len() - 1).filter(|text| !text.starts_with("\"\""))?;
        Some(Self { range: node.start_byte() + opening..node.end_byte() - 1, text: text.into() })
    }

    pub fn replaced(&self, text: impl Into<Vec<u8>>) -> Change {
        Change::new(self.range.clone(), text)
    }
}

/// The strings that may be printed.
pub fn printable(syntax: &Syntax, nodes: &[Node]) -> Vec<Literal> {
    let is_for_reading = |node: Node| {
        let nearest_call = ancestors(node).find_map(|above| call(syntax, above));
        nearest_call.is_some_and(|call| READING.contains(&&*call.name))
    };
    nodes
        .iter()
        .filter(|&&node| node.form() == Form::Text && !is_for_reading(node))
        .filter_map(|&node| Literal::of(syntax, node))
        .collect()
}

/// The lines whose strings, or prompts, are in the output and not in the answer.
pub fn lines_that_print(source: &Source, output: &str, answer: &str) -> Vec<usize> {
    let Some(lang) = Lang::of(source.toolchain) else { return Vec::new() };
    let syntax = Syntax::parse(&source.bytes, lang);
    let between_words = regex(r"\\.|%[-+ #0-9.]*[lh]*[a-zA-Z]|\{[^{}]*\}");
    let mut lines = Vec::new();
    for node in syntax.editable() {
        let Some(literal) = Literal::of(&syntax, node) else { continue };
        let is_printed = ancestors(node).any(|above| {
            is_print(&syntax, above)
                || call(&syntax, above).is_some_and(|call| call.name == "input")
        });
        let pieces: Vec<&str> = between_words.split(&literal.text).map(str::trim).collect();
        let is_foreign = pieces
            .iter()
            .any(|piece| piece.contains(char::is_alphabetic) && !answer.contains(piece));
        if is_printed && is_foreign && pieces.iter().all(|piece| output.contains(piece)) {
            lines.push(node.start_position().row + 1);
        }
    }
    lines.dedup();
    lines
}
