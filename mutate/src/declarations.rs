//! Edits of C and C++ declarations: more room, a wider type, or another index.

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::names::{Names, Variable};
use crate::statements::after;
use crate::syntax::{
    Syntax, ancestors, declared, field, is_field, is_use, parent_kind, parts, walk,
};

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
    let functions = nodes.iter().filter(|node| node.kind() == "function_definition");
    let endings = functions.filter_map(|&function| ending(syntax, function));
    add(endings.map(|change| Change { part: change.range.start, ..change }).collect());
    for &node in nodes {
        if is_field(node, "type") && is_narrow(syntax, node) {
            add(vec![Change::new(node.byte_range(), "int")]);
        }
    }
    for array in names.arrays() {
        with_direction(syntax, nodes, names, array).into_iter().for_each(&mut add);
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
        let name = match node.kind() {
            "preproc_def" => field(node, "name"),
            "init_declarator" => declared(node),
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
    let declarators = ancestors(node).take_while(|above| above.kind() == "array_declarator");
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
        let is_global = parent_kind(function) == "translation_unit";
        return (is_main && is_global).then(|| Change::new(result.byte_range(), "int"));
    }
    let last = parts(body).pop().filter(|last| last.kind() != "return_statement" && !is_main)?;
    if !walk(body).any(|node| node.kind() == "return_statement") {
        return Some(Change::new(result.byte_range(), "void"));
    }
    Some(after(syntax, last, b"return 0;")).filter(|_| result.kind() == "primitive_type")
}

/// A visited array for cells gets a third index, for each name that indexes a table of directions.
fn with_direction(
    syntax: &Syntax,
    nodes: &[Node],
    names: &Names,
    array: &Variable,
) -> Vec<Vec<Change>> {
    let cells: Vec<Node> = nodes
        .iter()
        .filter(|&&node| is_use(node) && syntax.text(node) == array.name)
        .filter_map(|&name| indexing(indexing(name)?))
        .collect();
    let is_marked_in_a_search = |&cell: &Node| {
        is_field(cell, "left")
            && parent_kind(cell) == "assignment_expression"
            && ancestors(cell).any(|above| above.kind() == "while_statement")
    };
    let is_grid = array.depth == 2 && array.declarator.kind() == "array_declarator";
    if !is_grid || !cells.iter().any(is_marked_in_a_search) {
        return Vec::new();
    }

    let third_index = |cell: Node, direction: Node| {
        let mut variables = walk(direction).filter(|name| name.kind() == "identifier");
        let is_visible = variables.all(|name| names.find(&syntax.text(name), cell).is_some());
        let index = if is_visible { syntax.text(direction) } else { "0".into() };
        Change::new(cell.end_byte()..cell.end_byte(), format!("[{index}]"))
    };
    let end = array.declarator.end_byte();
    // Five, as some count their directions from 1.
    let third_size = Change::new(end..end, "[5]");
    let edit = |direction| {
        cells.iter().map(|&cell| third_index(cell, direction)).chain([third_size.clone()]).collect()
    };
    table_indexes(syntax, nodes, names).into_iter().map(edit).collect()
}

/// The `a[i]` whose `a` is this node.
fn indexing(array: Node) -> Option<Node> {
    array.parent().filter(|it| it.kind() == "subscript_expression" && is_field(array, "argument"))
}

/// Whatever indexes an array that has a first value, as the `d` of `dx[d]` does.
fn table_indexes<'t>(syntax: &Syntax, nodes: &[Node<'t>], names: &Names) -> Vec<Node<'t>> {
    let is_table = |name: Node| {
        let variable = names.find(&syntax.text(name), name);
        variable.is_some_and(|it| it.depth > 0 && field(it.declarator, "value").is_some())
    };
    let index_of = |&table: &Node<'t>| {
        let index = *parts(indexing(table)?).get(1)?;
        // The grammar of C++ has a list here, and that of C the index itself.
        if index.kind() == "subscript_argument_list" { parts(index).pop() } else { Some(index) }
    };
    let tables = nodes.iter().filter(|&&node| node.kind() == "identifier" && is_table(node));
    let mut indexes: Vec<Node> = tables.filter_map(index_of).collect();
    indexes.dedup_by_key(|index| syntax.bytes(*index));
    indexes
}
