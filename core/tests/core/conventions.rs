//! Mistakes of input and output are named, forgiven, and each shown on a small case.

use std::time::Duration;

use mazejudge_base::run::{Ending, Run};
use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_testkit::counted::{names, ran};

use crate::support::{Tested, answering, flaw, flawed, stress, text};

fn right<P: Tested>(input: &str) -> Run {
    answering(input, |case: &P| Some(case.right_answer()))
}

fn rewritten(run: Run, rewrite: impl Fn(&str) -> String) -> Run {
    Run { stdout: rewrite(&run.stdout), ..run }
}

#[test]
fn a_right_program_passes() {
    assert!(text(&stress::<Mission>(right::<Mission>)).starts_with("No failure"));
}

#[test]
fn a_misspelling_does_not_hide_the_mistake_behind_it() {
    let report = stress::<Maze>(|input| {
        let run =
            answering(input, |maze: &Maze| flawed(maze, &[flaw::<Maze>("impossible-for-inf")]));
        rewritten(run, |output| output.replace("IMPOSIBLE", "IMPOSSIBLE"))
    });
    assert_eq!(names(&report), ["spelling", "impossible-for-inf"]);
    assert!(report.bugs()[0].example.cases.iter().map(Maze::cells).sum::<usize>() <= 12);
    let said = text(&report);
    assert!(said.contains("is `INF`, but the output has `IMPOSSIBLE`"), "{said}");
}

#[test]
fn an_exit_status_is_forgiven_but_a_crash_is_not() {
    let jumping =
        |input: &str| answering(input, |case: &Mission| flawed(case, &[flaw::<Mission>("jumps")]));
    let report = stress::<Mission>(|input| Run { ending: Ending::Status(1), ..jumping(input) });
    assert_eq!(names(&report), ["exit-status", "jumps"]);
    assert_eq!(report.bugs()[0].example.symptom.verdict().name(), "crash");
    let crash = Ending::Crashed("SIGSEGV".into());
    assert_eq!(
        names(&stress::<Mission>(|input| Run { ending: crash.clone(), ..jumping(input) })),
        [""; 0]
    );
}

#[test]
fn a_wrong_case_number_is_no_spelling() {
    let report = stress::<Warehouse>(|input| {
        rewritten(right::<Warehouse>(input), |output| output.replace("#2\n", "#1\n"))
    });
    assert_eq!(names(&report), ["case-number"]);
    assert_eq!(report.bugs()[0].example.cases.len(), 2);
    let report = stress::<Warehouse>(|input| {
        rewritten(right::<Warehouse>(input), |output| output.replace("Maze #", "Case "))
    });
    assert_eq!(names(&report), ["spelling"]);
}

#[test]
fn extra_text_and_a_missing_loop_are_named() {
    let prompting =
        |input: &str| rewritten(right::<Maze>(input), |output| format!("Size?\n{output}"));
    assert_eq!(names(&stress::<Maze>(prompting)), ["extra-output"]);
    let once = |input: &str| {
        rewritten(right::<Maze>(input), |output| format!("{}\n", output.lines().next().unwrap()))
    };
    assert_eq!(names(&stress::<Maze>(once)), ["one-case-only"]);
}

#[test]
fn a_robot_program_for_one_case_is_tested_in_luogus_format() {
    let report = stress::<Mission>(|input| {
        rewritten(right::<Mission>(input), |output| output.lines().take(1).collect())
    });
    assert!(report.is_accepted() && report.dialect == Dialect::Luogu);
}

#[test]
fn a_program_that_solves_nothing_gets_no_name() {
    for output in ["Hello\n", "IGUAL\n"] {
        let report = stress::<Maze>(|_| ran(Ending::Finished, output.into(), Duration::ZERO));
        assert_eq!(names(&report), [""; 0], "{}", text(&report));
    }
    let report = stress::<Warehouse>(|_| ran(Ending::Status(1), String::new(), Duration::ZERO));
    assert!(names(&report).is_empty() && !report.is_accepted());
}
