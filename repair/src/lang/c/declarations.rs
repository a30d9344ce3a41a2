//! Edits of C and C++ declarations: more room, a wider type, or a missing result.

use tree_sitter::Node;

use crate::edits::names::Names;
use crate::edits::statements::after;
use crate::edits::syntax::{
    Syntax, ancestors, declared, field, is_field, parent_form, parts, walk,
};
use crate::edits::{Change, Edit, Kind};
use crate::lang::{Form, HasForm};

/// An array is one row short, or was sized for another problem.
const GROWTHS: [fn(u64) -> u64; 3] = [|size| size + 5, |size| 2 * size + 5, |size| 10 * size];
/// A smaller size counts directions or coordinates, and is no bound.
const MIN_SIZE: u64 = 10;
/// Nothing needs more entries.
const LARGEST_SIZE: u64 = 50_000_000;
const NARROW_TYPES: [&str; 8] = [
    "short",
    "short int",
    "unsigned short",
    "unsigned char",
    "int8_t",
    "uint8_t",
    "int16_t",
    "uint16_t",
];

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, edits: &mut Vec<Edit>) {
    let mut add = |changes: Vec<Change>| edits.push(Edit::new(Kind::Declaration, changes));
    // Any one missing result can crash a program, so all are mended together.
    let functions = nodes.iter().filter(|node| node.form() == Form::Function);
    let endings = functions.filter_map(|&function| ending(syntax, function));
    add(endings.map(|change| Change { part: change.range.start, ..change }).collect());
    for &node in nodes {
        if is_field(node, "type") && is_narrow(syntax, node) {
            add(vec![Change::new(node.byte_range(), "int")]);
        }
    }
    let groups = sizes_that_grow_together(syntax, nodes, names);
    for growth in GROWTHS {
        for group in &groups {
            add(group.iter().filter_map(|&size| grown(syntax, size, growth)).collect());
        }
    }
}

/// Each constant that is a size, then the sizes of each array, then all sizes at once.
fn sizes_that_grow_together<'t>(
    syntax: &Syntax,
    nodes: &[Node<'t>],
    names: &Names,
) -> Vec<Vec<Node<'t>>> {
    let sizes: Vec<Node> =
        nodes.iter().filter_map(|&node| field(node, "size")).flat_map(walk).collect();
    let is_size = |name: Node| sizes.iter().any(|&size| syntax.bytes(size) == syntax.bytes(name));
    let mut groups = Vec::new();
    for &node in nodes {
        let name = match node.form() {
            Form::Constant => field(node, "name"),
            Form::Initialised => declared(node),
            _ => None,
        };
        if name.is_some_and(is_size) {
            groups.extend(field(node, "value").map(|value| vec![value]));
        }
    }
    for array in names.arrays() {
        let is_its_own = |size: &Node| array.declarator.byte_range().contains(&size.start_byte());
        groups.push(sizes.iter().copied().filter(is_its_own).collect());
    }
    // Arrays that hold the same grid are all too small at once.
    groups.push(sizes);
    groups
}

fn grown(syntax: &Syntax, node: Node, growth: fn(u64) -> u64) -> Option<Change> {
    // A macro's value runs to the end of its line, comment and all.
    let text = syntax.text(node);
    let digits = text.split(|c: char| c.is_whitespace() || c == '/').next()?;
    let size = digits.parse().ok()?;
    if node.child_count() > 0 || !(MIN_SIZE..LARGEST_SIZE).contains(&size) {
        return None;
    }
    let start = node.start_byte();
    // The sizes of one array are one part, so that an array that is large enough can be left alone.
    let declarators = ancestors(node).take_while(|above| above.form() == Form::ArrayDeclarator);
    let part = declarators.last().map_or(0, |array| array.start_byte());
    Some(Change { part, ..Change::new(start..start + digits.len(), growth(size).to_string()) })
}

/// A `char` is narrow too, if its name says that it holds a count.
fn is_narrow(syntax: &Syntax, type_name: Node) -> bool {
    if syntax.text(type_name) != "char" {
        return NARROW_TYPES.contains(&&*syntax.text(type_name));
    }
    let declarator = type_name.parent().and_then(|declaration| field(declaration, "declarator"));
    let Some(name) = declarator.and_then(declared) else { return false };
    ["dis", "step", "cnt", "count", "time", "ans"].iter().any(|it| syntax.text(name).contains(it))
}

/// `void main`, and a function that promises a value and returns none.
fn ending(syntax: &Syntax, function: Node) -> Option<Change> {
    let result = field(function, "type")?;
    let body = field(function, "body")?;
    let declarator = field(function, "declarator")?;
    let is_main = syntax.compact(declarator).starts_with("main(");
    if syntax.text(result) == "void" {
        let is_global = parent_form(function) == Form::File;
        return (is_main && is_global).then(|| Change::new(result.byte_range(), "int"));
    }
    let last = parts(body).pop().filter(|last| last.form() != Form::Return && !is_main)?;
    if !walk(body).any(|node| node.form() == Form::Return) {
        return Some(Change::new(result.byte_range(), "void"));
    }
    Some(after(syntax, last, b"return 0;")).filter(|_| result.form() == Form::PrimitiveType)
}
