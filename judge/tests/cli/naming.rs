//! Programs written apart from the models get their mistakes' names, and no other.
//!
//! Each takes the names of bugs as arguments. A bug is named for its id, with any variation after a
//! colon; `unlisted` ones have no id.

use std::process::Command;
use std::time::Duration;

use mazejudge_base::run::Ending;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::puzzles::Judged;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_testkit::counted::{counted_stress, names, ran};

use crate::support::{PUZZLES, Scratch, program, text_of};

/// Bugs that hang or go by chance, which only the tests with a model for a program can count.
const UNCOUNTABLE: [&str; 3] = ["blocked-door", "too-slow", "flaky"];

/// Bugs that show only on large cases or need more than one run, so that `check` cannot name them.
const NEED_RUNS: [&str; 8] = [
    "push-weight",
    "diagonal-path",
    "sides-swapped",
    "box-cell-without-side",
    "too-small",
    "small-counter",
    "walk-cut-short:fixed",
    "leftover-state",
];

/// Bugs that the probe alone does not make certain.
const ONLY_SUSPECTED: [&str; 0] = [];

fn bugs(source: &str) -> Vec<String> {
    let pattern = regex_lite::Regex::new(r#"(?i)bug(?: [!=]= |\()"([a-z:-]+)""#).unwrap();
    let source = text_of(&program(source));
    let mut bugs: Vec<_> =
        pattern.captures_iter(&source).map(|found| found[1].to_string()).collect();
    bugs.retain(|bug| bug != "luogu" && !UNCOUNTABLE.contains(&bug.as_str()));
    bugs.sort();
    bugs.dedup();
    bugs
}

fn id(bug: &str) -> &str {
    bug.split(':').next().unwrap()
}

fn names_each_bug<P: Judged>() {
    let scratch = Scratch::new();
    let source = format!("{}.cpp", P::NAME);
    let path = scratch.compile(&program(&source), "program");
    let tests = P::tests(&mut CaseSource::new(1));
    for bug in bugs(&source) {
        let report = counted_stress(&tests, |input| {
            let done = scratch.feed(Command::new(&path).arg(&bug), input);
            let ending =
                if done.status == 0 { Ending::Finished } else { Ending::Status(done.status) };
            ran(ending, done.out, Duration::ZERO)
        });
        assert!(!report.is_accepted(), "{source} {bug} is accepted");
        let named = names(&report);
        match id(&bug) {
            "unlisted" => assert!(named.iter().all(|id| id.ends_with('?')), "{bug}: {named:?}"),
            id => assert_eq!(named, [id], "{source} {bug}"),
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn exhaustive_each_bug_in_a_real_program_is_certain() {
    names_each_bug::<Maze>();
    names_each_bug::<Warehouse>();
    names_each_bug::<Mission>();
}

#[test]
fn check_names_bugs_from_the_output_for_the_probe() {
    for puzzle in PUZZLES {
        let scratch = Scratch::new();
        let name = puzzle.name;
        let source = format!("{name}.cpp");
        let probe = scratch.run(&format!("probe {name}")).out;
        assert!(probe.len() < 50_000);
        scratch.write("probe", &probe).run(&format!("validate {name} probe")).says(0, "Valid");
        let path = scratch.compile(&program(&source), "program");
        for bug in bugs(&source).iter().filter(|bug| !NEED_RUNS.contains(&bug.as_str())) {
            let output = scratch.feed(Command::new(&path).arg(bug), &probe).out;
            let ran = scratch.pipe(&format!("check {name} probe -"), output);
            match id(bug) {
                "unlisted" => {
                    assert!(!ran.says(1, "").out.contains(": your program"), "{bug}: {}", ran.out)
                }
                "one-case-only" => drop(ran.says(1, "only one answer")),
                id if ONLY_SUSPECTED.contains(&bug.as_str()) => {
                    ran.says(1, &format!("\n\n{id} (only a suspect)"));
                }
                id => drop(ran.says(1, &format!("\n\n{id}: your program"))),
            }
        }
    }
}

#[test]
fn an_illegal_route_is_drawn_beside_the_best() {
    let scratch = Scratch::new();
    scratch.compile(&program("push.cpp"), "push");
    let ran =
        scratch.run("stress push --seed 1 --time-limit 60 --explain-time 3000 --picture both.svg --verbose -- ./push through-box");
    ran.says(1, "\nthrough-box: your program")
        .says(1, "Your program: move")
        .says(1, "Right answer: ")
        .says(1, "S!");
    let stages = [
        "Sample",
        "Conventions",
        "Search",
        "Confirm",
        "Gather",
        "Diagnose",
        "Shrink",
        "Recheck",
        "Sanitize",
    ];
    assert!(
        stages.map(|stage| ran.err.find(&format!("] {stage}, at")).unwrap()).is_sorted(),
        "{}",
        ran.err
    );
    let picture = scratch.read("both.svg");
    assert!(picture.contains("Right answer: ") && picture.contains("the illegal move starts here"));
}
