use crate::support::{Scratch, names, sample};

/// Files with one fault each: the puzzle, the file, and the report.
pub const FAULTY: [(&str, &str, &str); 31] = [
    ("maze", "", "1:1: the file has no case"),
    ("maze", "3 3\r\n###\n#T#\n#.#\n", "1:4: a carriage return"),
    ("maze", "3 3\n###\n#T#\n#.#", "4:4: no newline"),
    ("maze", "\u{feff}3 3\n###\n#T#\n#.#\n", "1:1: a byte-order mark"),
    ("maze", "3 3\n###\n#T#\n#.#\n\n", "5:1: an empty line"),
    ("maze", "3 3\n### \n#T#\n#.#\n", "2:4: blanks at the end"),
    ("maze", "3 3\n ###\n#T#\n#.#\n", "2:1: blanks at the start"),
    ("maze", "3  3\n###\n#T#\n#.#\n", "1:3: case 1: expected a single space"),
    ("maze", "03 3\n###\n#T#\n#.#\n", "1:1: case 1: the width must be 3 to 300, found `03`"),
    ("maze", "3 3\n###\n#t#\n#.#\n", "3:2: case 1: expected one of `#.T`"),
    ("maze", "3 3\n###\n# T#\n#.#\n", "3:2: case 1: a row has no blanks"),
    ("maze", "3 3\n###\n#T##\n#.#\n", "3:4: case 1: expected 3 cells in the row, found 4"),
    ("maze", "3 4\n###\n#T#\n#.#\n", "1:1: case 1: the header promises 4 rows"),
    ("maze", "3 3\n###\n#.#\n#.#\n", "1:1: case 1: the case has no `T`"),
    ("maze", "3 3\n###\n.T#\n#.#\n", "3:1: case 1: a gap in the outer wall"),
    ("maze", "3 3\n###\n#T#\n#..\n", "4:3: case 1: a second door"),
    ("maze", "3 3\n###\n#T#\n###\n", "4:1: case 1: the south row has no door"),
    ("maze", "3 3\n#T#\n#.#\n#.#\n", "2:2: case 1: the trophy is in the outer wall"),
    ("maze", "3 3\n###\n#T#\n#.#\n0 0\n", "5:1: case 1: this format has no `0 0`"),
    ("push", "1 3\nSBT\n", "3:1: the file must end with `0 0`"),
    ("push", "0 0\n", "2:1: the file has no case"),
    ("push", "1 3\nSBT\n0 0\n0 0\n", "4:1: case 1: nothing may follow"),
    ("push", "1 4\nSBTB\n0 0\n", "2:4: case 1: the case already has a `B`"),
    (
        "push",
        "1 21\nSBT..................\n0 0\n",
        "1:3: case 1: the number of columns must be 1 to 20",
    ),
    ("push", "0 3\n0 0\n", "1:1: case 1: the number of rows must be 1 to 20"),
    ("robot", "2 2\n00\n0 0\n1 1 1 1 north\n0 0\n", "2:2: case 1: expected a space between cells"),
    ("robot", "2 2\n0 0\n0 0\n1 1 3 1 north\n0 0\n", "4:5: case 1: the goal's row must be 1 to 1"),
    (
        "robot",
        "2 3\n0 0 0\n0 0 0\n1 1 1 0 north\n0 0\n",
        "4:7: case 1: the goal's column must be 1 to 2",
    ),
    (
        "robot",
        "2 2\n0 1\n0 0\n1 1 1 1 north\n0 0\n",
        "4:1: case 1: the robot does not fit on its start",
    ),
    ("robot", "2 2\n0 0\n0 0\n1 1 1 1 N\n0 0\n", "4:9: case 1: the heading must be one of north"),
    ("robot", "3 2\n0 0\n0 0\n1 1 1 1 north\n0 0\n", "1:1: case 1: the header promises 3 rows"),
];

#[test]
fn the_samples_are_valid() {
    for puzzle in names() {
        Scratch::new()
            .pipe(&format!("validate {puzzle}"), sample(&format!("{puzzle}.in")))
            .says(0, "Valid");
    }
}

#[test]
fn one_fault_is_reported_once_with_its_place() {
    for (puzzle, input, report) in FAULTY {
        Scratch::new()
            .pipe(&format!("validate {puzzle}"), input)
            .says(1, &format!("<stdin>:{report}"))
            .says(1, "Invalid: 1 fault\n");
    }
}

#[test]
fn faults_in_later_cases_are_found_too() {
    let input = "title\n1 3\nSBB\n2 3\nSBT\n1 3\nSBT\n1 3\nSBT.\n0 0\n";
    let ran = Scratch::new().pipe("validate push", input);
    let places: Vec<_> = ran
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("<stdin>:")?.split(": ").next())
        .collect();
    assert_eq!(places, ["1:1", "3:3", "2:1", "4:1", "9:4"]);
}

#[test]
fn each_dialect_is_held_to_its_own_form() {
    let scratch = Scratch::new();
    let case = "2 2\n0 0\n0 0\n1 1 1 1 W\n";
    scratch.pipe("validate robot --dialect luogu", case).says(0, "Valid: 1 case");
    scratch.pipe("validate robot --dialect luogu", case.repeat(2)).says(1, "exactly one case");
    scratch
        .pipe("validate robot --dialect luogu", sample("robot.in"))
        .says(1, "N, E, S, W")
        .says(1, "no `0 0`");
    scratch.pipe("validate maze --dialect luogu", "").says(2, "one format");
    scratch.pipe("validate maze", b"\xff\xfe3\0").says(1, "UTF-16");
}

#[test]
fn each_of_many_files_gets_its_own_line() {
    let scratch = Scratch::new();
    scratch.write("good.in", sample("maze.in")).write("bad.in", "3 3\n");
    scratch
        .run("validate maze bad.in good.in")
        .says(1, "bad.in: Invalid")
        .says(1, "good.in: Valid");
    scratch
        .run("validate maze absent good.in")
        .says(2, "cannot read absent")
        .says(2, "good.in: Valid");
}
