//! Edits of the tests that keep a search on a grid's free cells.
//!
//! Such a slip is made for rows and for columns alike, so half of its repair cures little.

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::expressions::{is_logical, operator};
use crate::forms::{entry, tested_by};
use crate::syntax::{Syntax, ancestors, walk};

/// Each sign of order, with the one that differs only at the bound itself.
const STRICTNESS: [(&str, &str); 4] = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];

pub fn add(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    for &node in nodes {
        if is_logical(syntax, node) && !ancestors(node).any(|above| is_logical(syntax, above)) {
            let bounds = moved_bounds(syntax, node).into_iter();
            edits.extend(bounds.map(|changes| Edit::new(Kind::Repeated, changes)));
        }
        let blocks = blocks_of_four(syntax, node).into_iter().flatten();
        edits.extend(
            blocks.map(|text| Edit::new(Kind::Addition, [Change::new(node.byte_range(), text)])),
        );
    }
}

/// Moves several bounds of one test by one: those with the same sign, and then all.
fn moved_bounds(syntax: &Syntax, test: Node) -> Vec<Vec<Change>> {
    let is_compared =
        |sign: &Node| sign.parent().is_some_and(|it| !operator(syntax, it).is_empty());
    let moved = |(sign, other): (&str, &str)| -> Vec<Change> {
        let signs = walk(test).filter(|node| node.kind() == sign).filter(is_compared);
        signs.map(|node| Change::new(node.byte_range(), other)).collect()
    };
    let mut groups = Vec::from(STRICTNESS.map(moved));
    groups.push(groups.concat());
    groups.retain(|changes| changes.len() > 1);
    groups
}

/// A test of one cell becomes a test of the four cells around one of its corners.
fn blocks_of_four(syntax: &Syntax, node: Node) -> Option<[String; 2]> {
    let (grid, indexes) = entry(node)?;
    let [row, column] = indexes[..] else { return None };
    let is_tested =
        tested_by(node).is_some() || ancestors(node).any(|it| it.kind() == "return_statement");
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
    use crate::examples::assert_offered;

    #[test]
    fn the_bounds_of_rows_and_of_columns_move_together() {
        let body = "return r >= 0 && r <= n && (c >= 0 && c <= m);";
        assert_offered(body, "return r >= 0 && r < n && (c >= 0 && c < m);");
        assert_offered(body, "return r > 0 && r < n && (c > 0 && c < m);");
    }

    #[test]
    fn a_tested_cell_becomes_a_block_of_four() {
        assert_offered(
            "if (g[r][c] == 1) stop();",
            "if ((g[r][c] | g[r][c - 1] | g[r - 1][c] | g[r - 1][c - 1]) == 1) stop();",
        );
    }
}
