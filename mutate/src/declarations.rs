//! Edits of C and C++ declarations: more room, a wider type, or another index.

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::names::{Names, Variable};
use crate::statements::after;
use crate::syntax::{Syntax, ancestors, declared, field, is_field, parent_kind, parts, walk};
use crate::tokens::is_use;

/// An array is one row short, or was sized for another problem.
const GROWTHS: [fn(u64) -> u64; 3] = [|size| size + 5, |size| 2 * size + 5, |size| 10 * size];
/// A smaller size counts directions or coordinates, and is no bound.
const LEAST_SIZE: u64 = 10;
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
    let sizes: Vec<Node> =
        nodes.iter().filter_map(|&node| field(node, "size")).flat_map(walk).collect();
    for &node in nodes {
        if node.kind() == "function_definition" {
            ending(syntax, node).into_iter().for_each(&mut add);
        }
        if is_field(node, "type") && is_narrow(syntax, node) {
            add(vec![Change::new(node.byte_range(), "int")]);
        }
    }
    let arrays = names.0.iter().filter(|variable| variable.depth > 0);
    for array in arrays.clone() {
        with_direction(syntax, nodes, names, array).into_iter().for_each(&mut add);
    }
    let constants = nodes.iter().filter_map(|&node| {
        let name = if node.kind() == "preproc_def" {
            field(node, "name")
        } else {
            declared(node).filter(|_| node.kind() == "init_declarator")
        }?;
        field(node, "value")
            .filter(|_| sizes.iter().any(|&size| syntax.bytes(size) == syntax.bytes(name)))
    });
    let mut groups: Vec<Vec<Node>> = constants.map(|value| vec![value]).collect();
    groups.extend(arrays.map(|array| {
        sizes
            .iter()
            .copied()
            .filter(|size| array.declarator.byte_range().contains(&size.start_byte()))
            .collect()
    }));
    // Arrays that hold the same grid are all too small at once.
    groups.push(sizes.clone());
    for growth in GROWTHS {
        groups.iter().for_each(|group| {
            add(group.iter().filter_map(|&size| grown(syntax, size, growth)).collect())
        });
    }
}

fn grown(syntax: &Syntax, node: Node, growth: fn(u64) -> u64) -> Option<Change> {
    let text = syntax.text(node);
    let digits = text.split(|c: char| c.is_whitespace() || c == '/').next()?;
    let size = digits
        .parse()
        .ok()
        .filter(|size| (LEAST_SIZE..LARGEST_SIZE).contains(size) && node.child_count() == 0)?;
    Some(Change::new(node.start_byte()..node.start_byte() + digits.len(), growth(size).to_string()))
}

/// A `char` is narrow too, if its name says that it holds a count.
fn is_narrow(syntax: &Syntax, type_name: Node) -> bool {
    let is_count = || {
        let name =
            type_name.parent().and_then(|declaration| declared(field(declaration, "declarator")?));
        name.is_some_and(|name| {
            ["dis", "step", "cnt", "count", "time", "ans"]
                .iter()
                .any(|word| syntax.text(name).contains(word))
        })
    };
    NARROW_TYPES.contains(&&*syntax.text(type_name))
        || syntax.text(type_name) == "char" && is_count()
}

/// `void main`, and a function that promises a value and returns none.
fn ending(syntax: &Syntax, function: Node) -> Option<Vec<Change>> {
    let (result, body) = (field(function, "type")?, field(function, "body")?);
    let is_main = syntax.text(declared(field(function, "declarator")?)?) == "main";
    if syntax.text(result) == "void" {
        return is_main.then(|| vec![Change::new(result.byte_range(), "int")]);
    }
    let last = parts(body).pop().filter(|last| last.kind() != "return_statement" && !is_main)?;
    let returns = walk(body).any(|node| node.kind() == "return_statement");
    Some(vec![if returns {
        after(syntax, last, b"return 0;")
    } else {
        Change::new(result.byte_range(), "void")
    }])
}

/// A visited array for cells gets a third index, for each name that indexes a table of directions.
fn with_direction(
    syntax: &Syntax,
    nodes: &[Node],
    names: &Names,
    array: &Variable,
) -> Vec<Vec<Change>> {
    let subscript =
        |node: Node<'_>| parent_kind(node) == "subscript_expression" && is_field(node, "argument");
    let mentions = nodes
        .iter()
        .filter(|&&node| is_use(node) && syntax.text(node) == array.name && subscript(node));
    let cells: Vec<Node> =
        mentions.filter_map(|node| node.parent().filter(|&row| subscript(row))?.parent()).collect();
    let is_marked = cells.iter().any(|&cell| {
        is_field(cell, "left")
            && parent_kind(cell) == "assignment_expression"
            && ancestors(cell).any(|above| above.kind() == "while_statement")
    });
    if array.depth != 2 || array.declarator.kind() != "array_declarator" || !is_marked {
        return Vec::new();
    }
    let is_table = |name: Node| {
        names
            .find(&syntax.text(name), name)
            .is_some_and(|table| table.depth > 0 && field(table.declarator, "value").is_some())
    };
    let lookups = nodes
        .iter()
        .filter(|&&node| node.kind() == "identifier" && subscript(node) && is_table(node));
    let mut directions: Vec<Node> = lookups
        .filter_map(|table| {
            let index = *parts(table.parent()?).get(1)?;
            Some(if index.kind() == "subscript_argument_list" {
                parts(index).pop()?
            } else {
                index
            })
        })
        .collect();
    directions.dedup_by_key(|index| syntax.bytes(*index));
    let index_at = |cell: Node, direction: Node| {
        let is_visible = walk(direction)
            .filter(|name| name.kind() == "identifier")
            .all(|name| names.find(&syntax.text(name), cell).is_some());
        let index = if is_visible { syntax.text(direction) } else { "0".into() };
        Change::new(cell.end_byte()..cell.end_byte(), format!("[{index}]"))
    };
    let end = array.declarator.end_byte();
    let edit = |direction| {
        cells
            .iter()
            .map(|&cell| index_at(cell, direction))
            .chain([Change::new(end..end, "[5]")])
            .collect()
    };
    directions.into_iter().map(edit).collect()
}
