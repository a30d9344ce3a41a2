//! Edits of the tests that keep a search on a grid's free cells.
//!
//! Such a slip is often made for rows and for columns alike, so half of its repair cures little.

use std::collections::HashSet;

use mazejudge_problem::Hints;
use tree_sitter::Node;

use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::exchanges::pairs;
use crate::edits::expressions::{is_logical, operator};
use crate::edits::forms::{call, entry, indexed, tested_by};
use crate::edits::syntax::{Syntax, ancestors, field, walk};
use crate::lang::{Form, HasForm};

/// Each sign of order, with the one that differs only at the bound itself.
const STRICTNESS: [(&str, &str); 4] = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];

/// Two cells have this many. The pairs of a longer test would be too many to try.
const MAX_BOUNDS: usize = 8;

pub fn add(syntax: &Syntax, nodes: &[Node], hints: Hints, edits: &mut Vec<Edit>) {
    let entries = nodes.iter().filter_map(|&node| entry(node));
    let grids =
        entries.filter(|(_, indexes)| indexes.len() > 1).map(|(grid, _)| syntax.bytes(grid));
    let grids: HashSet<_> = grids.collect();
    for &node in nodes {
        let other = other_side(syntax, node, &grids);
        edits.extend(other.map(|change| Edit::new(Kind::KindredName, [change])));
        if is_logical(syntax, node) && !ancestors(node).any(|above| is_logical(syntax, above)) {
            let bounds = moved_bounds(syntax, node).into_iter();
            edits.extend(bounds.map(|changes| Edit::new(Kind::Bounds, changes)));
        }
        let blocks =
            blocks_of_four(syntax, node).filter(|_| hints.stands_on_corners).into_iter().flatten();
        edits.extend(
            blocks.map(|text| Edit::new(Kind::Addition, [Change::new(node.byte_range(), text)])),
        );
    }
}

/// The length of a grid becomes that of its first row, or the reverse.
fn other_side(syntax: &Syntax, length: Node, grids: &HashSet<&[u8]>) -> Option<Change> {
    let array = measured(syntax, length)?;
    let name = syntax.bytes(array);
    let other = match indexed(array) {
        Some((grid, _)) => syntax.bytes(grid).to_vec(),
        None if grids.contains(name) => [name, b"[0]"].concat(),
        None => return None,
    };
    Some(Change::new(array.byte_range(), other))
}

/// The array of `array.length`, `array.size()` or `len(array)`.
fn measured<'t>(syntax: &Syntax<'t>, length: Node<'t>) -> Option<Node<'t>> {
    if length.form() == Form::Member && syntax.bytes(field(length, "field")?) == b"length" {
        return field(length, "object");
    }
    let call = call(syntax, length)?;
    match &*call.name {
        "size" | "length" => call.object,
        "len" => call.arguments.first().copied(),
        _ => None,
    }
}

/// Moves several bounds of one test by one: each two with the same sign, and then all.
fn moved_bounds(syntax: &Syntax, test: Node) -> Vec<Vec<Change>> {
    let moved = |sign: Node| {
        let (_, other) = STRICTNESS.into_iter().find(|&(own, _)| sign.is(own))?;
        let is_compared = !operator(syntax, sign.parent()?).is_empty();
        is_compared.then(|| Change::new(sign.byte_range(), other))
    };
    let all: Vec<Change> = walk(test).filter_map(moved).take(MAX_BOUNDS).collect();
    let alike = pairs(all.len()).filter(|&(one, other)| all[one].text == all[other].text);
    let mut groups: Vec<_> =
        alike.map(|(one, other)| vec![all[one].clone(), all[other].clone()]).collect();
    groups.extend((all.len() > 1).then_some(all));
    groups
}

/// A test of one cell becomes a test of the four cells around one of its corners.
fn blocks_of_four(syntax: &Syntax, node: Node) -> Option<[String; 2]> {
    let (grid, indexes) = entry(node)?;
    let [row, column] = indexes[..] else { return None };
    let is_tested =
        tested_by(node).is_some() || ancestors(node).any(|outer| outer.form() == Form::Return);
    let [grid, row, column] = [grid, row, column].map(|part| syntax.text(part));
    let block = |shift| {
        let cell = |[down, across]: [&str; 2]| format!("{grid}[{row}{down}][{column}{across}]");
        let cells = [["", ""], ["", shift], [shift, ""], [shift, shift]].map(cell);
        format!("({})", cells.join(" | "))
    };
    is_tested.then(|| [" + 1", " - 1"].map(block))
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;
    use crate::edits::{Lang, apply, edits};

    #[test]
    fn the_bounds_of_rows_and_of_columns_move_together() {
        let body = "return 0 <= r && r <= n && (0 <= c && c <= m);";
        assert_offered(body, "return 0 <= r && r < n && (0 <= c && c < m);");
        assert_offered(body, "return 0 < r && r < n && (0 < c && c < m);");
    }

    #[test]
    fn a_tested_cell_becomes_a_block_of_four() {
        assert_offered(
            "if (g[r][c] == 1) stop();",
            "if ((g[r][c] | g[r][c - 1] | g[r - 1][c] | g[r - 1][c - 1]) == 1) stop();",
        );
    }

    #[test]
    fn the_number_of_rows_becomes_that_of_columns_and_back() {
        for (lang, code) in [
            (Lang::Cpp, "int main() { return c < SIDE.size() && g[r][c]; }"),
            (Lang::Java, "class A { boolean f() { return c < SIDE.length && g[r][c]; } }"),
            (Lang::Python, "free = c < len(SIDE) and g[r][c]"),
        ] {
            for sides in [["g", "g[0]"], ["g[0]", "g"]] {
                let [source, wanted] = sides.map(|side| code.replace("SIDE", side).into_bytes());
                let mut all = edits(&source, lang, crate::edits::examples::HINTS).into_iter();
                assert!(all.any(|edit| apply(&source, &[edit]) == wanted), "{lang:?} {sides:?}");
            }
        }
    }
}
