//! Programs written apart from the models get their mistakes' names, and no other.
//!
//! Each takes the names of bugs as arguments. A bug is named for its id, with any variation after a
//! colon; `unlisted` ones have no id.

use std::process::Command;

use mazejudge_core::mistakes::GENERAL;

use crate::support::{PUZZLES, Scratch, program, text_of};

/// Bugs that show only on large cases or need more than one run, so that `check` cannot name them.
const NEED_RUNS: [&str; 10] = [
    "blocked-door",
    "diagonal-path",
    "sides-swapped",
    "box-cell-without-side",
    "too-slow",
    "too-small",
    "small-counter",
    "walk-cut-short:fixed",
    "flaky",
    "leftover-state",
];

fn bugs(source: &str) -> Vec<String> {
    let pattern = regex_lite::Regex::new(r#"(?i)bug(?: [!=]= |\()"([a-z:-]+)""#).unwrap();
    let mut bugs: Vec<_> = pattern
        .captures_iter(&text_of(&program(source)))
        .map(|found| found[1].to_string())
        .collect();
    bugs.retain(|bug| bug != "luogu");
    bugs.sort();
    bugs.dedup();
    bugs
}

fn id(bug: &str) -> &str {
    bug.split(':').next().unwrap()
}

/// Each listed bug with the names that it got. No other bug may get a name for certain.
fn names(
    scratch: &Scratch,
    puzzle: &str,
    source: &str,
    command: &str,
) -> Vec<(String, Vec<String>)> {
    let mut listed = Vec::new();
    for bug in bugs(source) {
        let ran =
            scratch.run(&format!("stress {puzzle} --seed 1 --format json -- {command} {bug}"));
        let named = ran.says(1, "").mistakes();
        if id(&bug) == "unlisted" {
            assert!(named.iter().all(|id| id.ends_with('?')), "{source} {bug}: {named:?}");
        } else {
            listed.push((bug, named));
        }
    }
    listed
}

fn names_each_bug_in_cpp(puzzle: &str) {
    let (scratch, source) = (Scratch::new(), format!("{puzzle}.cpp"));
    scratch.compile(&program(&source), "program");
    let all = names(&scratch, puzzle, &source, "./program");
    for (bug, named) in &all {
        assert_eq!(
            named.first().map(|first| first.trim_end_matches('?')),
            Some(id(bug)),
            "{source} {bug}: {named:?}"
        );
    }
    // On a slow machine, time may run out before a name is put to the test.
    let certain = all.iter().filter(|(bug, named)| named[0] == id(bug)).count();
    assert!(4 * certain >= 3 * all.len(), "{all:?}");
}

#[test]
fn maze_bugs_are_named() {
    names_each_bug_in_cpp("maze");
}

#[test]
fn push_bugs_are_named() {
    names_each_bug_in_cpp("push");
}

#[test]
fn robot_bugs_are_named() {
    names_each_bug_in_cpp("robot");
}

#[test]
#[ignore = "needs Python"]
fn bugs_in_python_are_named() {
    let mut all = Vec::new();
    for puzzle in PUZZLES {
        let (scratch, source) = (Scratch::new(), format!("{}.py", puzzle.name));
        scratch.write("program.py", text_of(&program(&source)));
        all.extend(names(&scratch, puzzle.name, &source, "python3 program.py"));
    }
    // An interpreter that crashes or hangs gets through few cases, so some may stay unnamed.
    let mut named_first = 0;
    for (bug, named) in &all {
        let Some(first) = named.first() else { continue };
        assert!(first == id(bug) || first.ends_with('?'), "{bug}: {named:?}");
        named_first += usize::from(first.trim_end_matches('?') == id(bug));
    }
    println!("{named_first} of {} named first: {all:?}", all.len());
    assert!(5 * named_first >= 4 * all.len());
}

#[test]
fn every_id_has_a_program() {
    let mut covered: Vec<_> =
        PUZZLES.iter().flat_map(|puzzle| bugs(&format!("{}.cpp", puzzle.name))).collect();
    // These two need a source file, and are in `sources`.
    covered.extend(["fixed-file".into(), "memory-error".into()]);
    for mistake in PUZZLES.iter().flat_map(|puzzle| (puzzle.mistakes)()).chain(GENERAL) {
        assert!(covered.iter().any(|bug| bug == mistake.id), "{}", mistake.id);
    }
}

#[test]
fn check_names_bugs_from_the_output_for_the_probe() {
    for puzzle in PUZZLES {
        let (scratch, name) = (Scratch::new(), puzzle.name);
        let (source, probe) = (format!("{name}.cpp"), scratch.run(&format!("probe {name}")).out);
        assert!(probe.len() < 50_000);
        scratch.write("probe", &probe).run(&format!("validate {name} probe")).says(0, "Valid");
        let path = scratch.compile(&program(&source), "program");
        let own = (puzzle.mistakes)();
        let unnamed = own.iter().filter(|mistake| NEED_RUNS.contains(&mistake.id)).count();
        assert!(3 * unnamed <= own.len(), "{name}: two thirds of its own mistakes must be named");
        for bug in bugs(&source).iter().filter(|bug| !NEED_RUNS.contains(&bug.as_str())) {
            let output = scratch.feed(Command::new(&path).arg(bug), &probe).out;
            let ran = scratch.pipe(&format!("check {name} probe -"), output);
            match id(bug) {
                "unlisted" => {
                    assert!(!ran.says(1, "").out.contains(": your program"), "{bug}: {}", ran.out)
                }
                "left-hand" => drop(ran.says(1, "\n\nleft-hand: your program")),
                id => drop(ran.says(1, &format!("\n\n{id}"))),
            }
        }
    }
}

#[test]
fn a_second_mistake_is_named_too_and_a_parameter_is_found() {
    let scratch = Scratch::new();
    scratch.compile(&program("robot.cpp"), "robot");
    let stress =
        |bugs: &str| scratch.run(&format!("stress robot --seed 2 --format json -- ./robot {bugs}"));
    assert_eq!(stress("jumps quick-u-turn").mistakes(), ["jumps", "quick-u-turn"]);
    assert_eq!(
        stress("extra-output uses-border").says(1, "it uses: east, south").mistakes(),
        ["extra-output", "uses-border"]
    );
    assert_eq!(
        stress("luogu seen-without-heading").says(1, "Luogu's format").mistakes(),
        ["seen-without-heading"]
    );
    assert_eq!(stress("luogu").says(0, "").json()["dialect"], "luogu");
    stress("headings-mixed").says(1, "west for east, east for west");
}

#[test]
fn a_slow_start_does_not_hide_a_long_walk() {
    let scratch = Scratch::new();
    scratch.compile(&program("maze.cpp"), "maze");
    scratch
        .run("stress maze --seed 1 -- ./maze walk-cut-short 600")
        .says(1, "walk-cut-short: your program");
}

#[test]
fn an_illegal_route_is_drawn_beside_the_best() {
    let scratch = Scratch::new();
    scratch.compile(&program("push.cpp"), "push");
    let ran = scratch.run("stress push --seed 1 --picture both.svg -- ./push through-box");
    ran.says(1, "Your program: move")
        .says(1, "Right answer: ")
        .says(1, "S!")
        .says(1, " is illegal");
    let picture = scratch.read("both.svg");
    assert!(picture.contains("Right answer: ") && picture.contains("the illegal move starts here"));
}
