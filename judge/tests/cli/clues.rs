//! What a report says of a mistake depends on what the source shows.

use crate::hints::QUICK;
use crate::support::{Scratch, program, text_of};

#[test]
fn a_table_that_has_the_heading_is_not_advised_to_get_it() {
    let source = text_of(&program("robot.cpp"))
        .replace(r#"bug("seen-without-heading")"#, "true")
        .replace("landed[x][y] = ", "")
        .replace("landed[x][y]", "seen[x][y][0] + seen[x][y][1] + seen[x][y][2] + seen[x][y][3]");
    let ran = Scratch::new().write("a.cpp", source).run(&format!("stress robot a.cpp {QUICK}"));
    ran.says(1, "seen-without-heading (only a suspect)");
    ran.says(1, "But `seen` on line 28 already has more than a cell.");
    assert!(!ran.out.contains("visited[row][column][direction]"));
}

#[test]
#[ignore = "needs Python"]
fn python_is_told_that_an_index_wraps_only_if_its_grid_has_indexes() {
    let is_told = |source: &str| {
        let ran = Scratch::new().write("a.py", source).run(&format!("stress robot a.py {QUICK}"));
        ran.says(1, "uses-border").out.contains("the index -1 is no error")
    };
    let with_a_set = text_of(&program("robot.py")).replace(r#"else """#, r#"else "uses-border""#);
    let with_lists = with_a_set
        .replace(
            r#"{(row, column) for row in range(height) for column in range(width) if next(words) == "1"}"#,
            r#"[[next(words) == "1" for _ in range(width)] + [False] for _ in range(height)]"#,
        )
        .replace("    inner = ", "    rocks.append([False] * (width + 1))\n    inner = ")
        .replace(
            "rocks & {(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)}",
            "any(rocks[r][c] for r in (row - 1, row) for c in (column - 1, column))",
        );
    assert!(is_told(&with_lists));
    assert!(!is_told(&with_a_set));
}
