use crate::support::{Ran, Scratch, names, sample};

/// The best routes take three pushes and two walks; the canonical one is `EneSS`.
pub const WAREHOUSE: &str = "4 4\n....\n.SB.\n#...\n...T\n0 0\n";

/// Outputs for [`WAREHOUSE`] that are wrong, and what is said of each.
pub const WRONG_ROUTES: [(&str, &str); 14] = [
    ("Maze #1 nwE", "Move 3 (`E`) pushes a box that is not next to the walker"),
    ("Maze #1 S", "Move 1 (`S`) pushes south, but the box is east of the walker"),
    ("Maze #1 e", "Move 1 (`e`) walks into the box"),
    ("Maze #1 sw", "Move 2 (`w`) walks into a rock"),
    ("Maze #1 nn", "Move 2 (`n`) walks off the grid"),
    ("Maze #1 EE", "Move 2 (`E`) pushes the box off the grid"),
    ("Maze #1 Ex", "Move 2 is `x`"),
    ("Maze #1 EneS", "leaves the box at row 3, column 4"),
    ("Maze #1 weEneSS", "it walks 4 steps. The best route walks 2.\nA best route is `EneSS`"),
    ("Maze #1 Impossible.", "but there is a route.\nA best route is `EneSS`"),
    ("Maze #1 Impossible", "has `Impossible`, but there is a route"),
    ("Maze #2 EneSS", "The line `Maze #1` should come here"),
    ("Maze #1", "No answer follows"),
    ("Maze #1 EneSS Maze #2", "the output goes on with `Maze`"),
];

fn check(arguments: &str, input: &str, output: impl AsRef<[u8]>) -> Ran {
    Scratch::new().write("in", input).write("out", output).run(&format!("check {arguments} in out"))
}

#[test]
fn right_answers_are_accepted_whatever_their_white_space() {
    for puzzle in names() {
        let input = sample(&format!("{puzzle}.in"));
        let output = sample(&format!("{puzzle}.out"));
        let utf16: Vec<u8> =
            format!("\u{feff}{output}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for form in [
            output.replace('\n', " \r\n\n").into(),
            output.replace('\n', "\t").into(),
            utf16,
            output.into(),
        ] {
            check(puzzle, &input, form).says(0, "Accepted");
        }
        check(puzzle, &input, "").says(1, "the output is empty");
    }
}

#[test]
fn a_wrong_route_is_explained() {
    for (output, reason) in WRONG_ROUTES {
        check("push", WAREHOUSE, output).says(1, reason);
    }
    check("push", "1 5 SBT..", "Maze #1 EE").says(1, "leaves the box at");
    check("push", "3 5 ..... SBT.. .....", "Maze #1 EEneesW")
        .says(1, "it makes 3 pushes. The best route makes 1");
    check("push", "1 4 SB#T", "Maze #1 EE").says(1, "Move 1 (`E`) pushes the box into a rock");
    check("push", "1 4 SB#T", "Maze #1 Impossible").says(1, "with the full stop");
}

#[test]
fn any_best_route_will_do_unless_it_must_be_canonical() {
    let input = "4 4 .... ..T. .B.. S...";
    check("push", input, "Maze #1 nEseN").says(0, "Accepted");
    check("push --canonical", input, "Maze #1 nEseN").says(1, "not the canonical one, `eNwnE`");
    check("push --canonical", input, "Maze #1 eNwnE").says(0, "Accepted");
}

#[test]
fn the_first_wrong_case_is_named_and_explained() {
    let maze = |output| check("maze", &sample("maze.in"), output);
    maze("IGUAL 3 0 0")
        .says(1, "case 2.\nThe right answer is `2`, but the output has `3`.\nThe walker takes 6 steps. The shortest path has 4.");
    maze("IGUAL 2 IMPOSIBLE")
        .says(1, "case 3.\nThe right answer is `INF`")
        .says(1, "The shortest path has 4");
    maze("IGUAL 2 INF IMPOSSIBLE").says(1, "one S");
    maze("0 2 INF IMPOSIBLE").says(1, "no extra steps, print `IGUAL`");
    maze("igual 2 INF IMPOSIBLE").says(1, "capital letters");
    maze("IGUAL 2\n").says(1, "has 4 cases, but the output has only 2 whole answers");
    let robot = |output| check("robot", &sample("robot.in"), output);
    robot("11").says(1, "No legal route is that quick");
    robot("-1").says(1, "A best route has these commands: right, go 1");
    robot("12.0").says(1, "whole number");
}

#[test]
fn a_broken_jury_is_not_the_contestants_fault() {
    let scratch = Scratch::new();
    scratch
        .write("in", sample("robot.in"))
        .write("right", "12")
        .write("wrong", "13")
        .write("bad", "9 x");
    scratch.run("check robot in right right").says(0, "Accepted");
    scratch.run("check robot in wrong right").says(1, "Wrong answer");
    scratch.run("check robot in right wrong").says(2, "wrong is itself wrong: case 1");
    scratch.run("check robot in wrong wrong").says(2, "itself wrong");
    scratch.run("check robot bad right").says(2, "bad:1:3:");
    scratch.run("check robot in missing").says(2, "cannot read missing");
    scratch.run("check robot - -").says(2, "only one");
}

#[test]
fn a_layout_that_a_judge_would_refuse_is_placed() {
    let mazes = "3 3 ### #T# #.# 3 3 ### #T# #.#";
    let boxes = "1 3 SBT 1 3 SBT";
    for (puzzle, input, output, place) in [
        ("maze", mazes, "IGUAL IGUAL\n", "needs a new line at line 1, column 6"),
        ("maze", mazes, "IGUAL\nIGUAL", "newline at its end, at line 2, column 6"),
        ("maze", mazes, "IGUAL \nIGUAL\n", "extra space at line 1, column 6"),
        ("maze", mazes, "\nIGUAL\nIGUAL\n", "extra empty line at line 1, column 1"),
        ("maze", mazes, "IGUAL\nIGUAL\n\n", "extra empty line at line 3, column 1"),
        ("push", boxes, "Maze #1\nE\nMaze #2\nE\n\n", "needs an empty line at line 3, column 1"),
        ("push", boxes, "Maze #1\nE\n\nMaze #2\nE\n", "needs an empty line at line 6, column 1"),
        (
            "push",
            boxes,
            "Maze\t#1\nE\n\nMaze #2\nE\n\n",
            "one space after `Maze`, at line 1, column 5",
        ),
    ] {
        assert_eq!(check(puzzle, input, output).says(0, place).out, "Accepted: 2 cases\n");
        check(&format!("{puzzle} --exact"), input, output).says(1, place);
    }
    assert_eq!(check("maze --exact", mazes, "IGUAL\r\nIGUAL\r\n").says(0, "Accepted").err, "");
}

#[test]
fn testlib_gets_its_own_statuses_and_words() {
    let scratch = Scratch::new();
    scratch
        .write("in", sample("robot.in"))
        .write("right", "12")
        .write("wrong", "13")
        .write("junk", "<");
    for (files, status, lead) in [
        ("in right right", 0, "ok 1 case"),
        ("in wrong right", 1, "wrong answer case 1"),
        ("in junk right", 2, "wrong output format "),
        ("in absent right", 2, "wrong output format "),
        ("in right wrong", 3, "FAIL "),
        ("junk right right", 3, "FAIL "),
        ("in right", 3, "FAIL "),
        ("in right right in", 3, "FAIL "),
    ] {
        let ran = scratch.run(&format!("check robot --testlib {files}"));
        assert!(ran.status == status && ran.err.starts_with(lead) && ran.out.is_empty(), "{ran:?}");
    }
    scratch.run("check robot --testlib in right right report").says(0, "ok ");
    assert_eq!(scratch.read("report"), "1 case");
    scratch.run("check robot --testlib in junk right report -appes").says(2, "");
    assert!(scratch.read("report").contains(
        r#""presentation-error">case 1: The right answer is `12`, but the output has `&lt;`"#
    ));
}

#[test]
fn the_verdict_can_be_json() {
    let scratch = Scratch::new();
    scratch.write("in", crate::support::sample("robot.in")).write("out", "999\n");
    assert_eq!(
        scratch.run("check robot in out --format json").says(1, "").json()["verdict"],
        "wrong-answer"
    );
    assert!(!scratch.run("check --help").out.contains("APPES"));
}
