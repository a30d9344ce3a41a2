//! Each mistake is named for certain, and a bug that is on no list is not.

use std::time::Duration;

use mazejudge_base::run::Ending;
use mazejudge_core::check::Check;
use mazejudge_core::mistakes::GENERAL;
use mazejudge_core::mistakes::model::{Fit, Model};
use mazejudge_core::problem::{Problem, parse_cases};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Point, Puzzle};
use mazejudge_testkit::counted::ran;

use crate::support::{
    Tested, answering, flaw, flawed, names_of_failure, stress, stress_answers, text,
};

fn names_its_own_mistakes<P: Tested>() {
    for known in P::known().into_iter().filter(|known| !GENERAL.contains(&known.mistake)) {
        for form in known.forms.iter().filter(|form| form.fit != Fit::Unmatched) {
            let report = stress_answers(|case: &P| flawed(case, &form.flaws[..1]));
            assert_eq!(
                names_of_failure(&report),
                [known.mistake.id()],
                "{:?}:\n{}",
                form.flaws[0],
                text(&report)
            );
            let example = &report.bugs()[0].example.cases;
            assert!(example.len() == 1 && example[0].exposes(form.flaws[0]), "{}", text(&report));
        }
    }
}

#[test]
fn each_mistake_in_the_maze_is_certain() {
    names_its_own_mistakes::<Maze>();
}

#[test]
fn each_mistake_in_push_is_certain() {
    names_its_own_mistakes::<Warehouse>();
}

#[test]
fn each_mistake_with_the_robot_is_certain() {
    names_its_own_mistakes::<Mission>();
}

#[test]
fn two_mistakes_each_get_their_own_example() {
    let flaws = ["jumps", "quick-u-turn"].map(flaw::<Mission>);
    let report = stress_answers(|case: &Mission| flawed(case, &flaws));
    assert_eq!(names_of_failure(&report), ["jumps", "quick-u-turn"]);
    for (bug, [own, other]) in report.bugs().iter().zip([flaws, [flaws[1], flaws[0]]]) {
        assert!(bug.example.cases[0].exposes(own) && !bug.example.cases[0].exposes(other));
    }
    assert!(text(&report).contains("Fix one problem"));
}

#[test]
fn a_pair_that_only_bounds_match_is_never_certain() {
    let flaws = ["headings-mixed", "late-u-turn"].map(flaw::<Mission>);
    let report = stress_answers(|case: &Mission| flawed(case, &flaws));
    assert_eq!(names_of_failure(&report), ["headings-mixed?", "late-u-turn?"]);
    assert!(!text(&report).contains("Your program:"));
}

#[test]
fn mixed_up_sides_are_certain_only_if_squares_cure_them() {
    let swapped = [flaw::<Warehouse>("sides-swapped")];
    let report = stress_answers(|case: &Warehouse| flawed(case, &swapped));
    assert_eq!(names_of_failure(&report), ["sides-swapped"]);
    assert!(text(&report).contains("number of rows first") && !text(&report).contains("width"));

    // It fails on an oblong floor, which padding to a square leaves as it is.
    let report = stress_answers(|case: &Mission| {
        let floor = || case.grid().points().filter(|&at| case.grid().is_open(at));
        let extent = |of: fn(Point) -> usize| {
            floor().map(of).max().unwrap() - floor().map(of).min().unwrap()
        };
        let fails = extent(|at| at.column) > extent(|at| at.row) + 1;
        Some(if fails { "77".into() } else { case.right_answer() })
    });
    assert_eq!(names_of_failure(&report), [""; 0], "{}", text(&report));
}

#[test]
fn a_limit_is_found_and_a_count_that_wraps_is_told_from_it() {
    let capped = |limit, past: fn(i64) -> String| {
        stress_answers(move |maze: &Maze| {
            let is_long = maze.walk_route().len() > limit;
            let extra = Maze::number(&maze.right_answer()).filter(|_| is_long);
            Some(extra.map_or_else(|| maze.right_answer(), past))
        })
    };
    assert_eq!(names_of_failure(&capped(20_000, |_| "INF".into())), ["walk-cut-short"]);
    assert_eq!(
        names_of_failure(&capped(32_767, |_| "INF".into())),
        ["small-counter?", "walk-cut-short?"]
    );
    assert_eq!(
        names_of_failure(&capped(65_535, |extra| (extra - 65_536).to_string())),
        ["small-counter"]
    );
    let narrow =
        stress_answers(|case: &Mission| (case.grid().width() <= 40).then(|| case.right_answer()));
    assert_eq!(names_of_failure(&narrow), ["too-small"]);
    assert!(text(&narrow).contains("up to a width of 40. It fails from 41"), "{}", text(&narrow));
}

#[test]
fn state_from_the_case_before_is_shown_with_both_cases() {
    let keeps = [flaw::<Mission>("leftover-state")];
    let report = stress::<Mission>(|input| {
        let mut seen = Vec::new();
        answering(input, |case: &Mission| case.flawed_answer(&keeps, &mut seen))
    });
    assert_eq!(names_of_failure(&report), ["leftover-state"]);
    assert_eq!(report.bugs()[0].example.cases.len(), 2);
}

#[test]
fn outputs_that_change_are_flaky() {
    let mut calls = 0;
    let report = stress_answers(|case: &Mission| {
        calls += 1;
        Some(if calls % 7 == 0 { "99".into() } else { case.right_answer() })
    });
    assert_eq!(names_of_failure(&report), ["flaky"]);
}

#[test]
fn time_that_grows_is_too_slow_and_an_endless_loop_is_not() {
    let timed = |time: fn(&Maze) -> Duration| {
        stress::<Maze>(move |input| {
            let output = answering(input, |maze: &Maze| Some(maze.right_answer())).stdout;
            ran(Ending::Finished, output, parse_cases(input).iter().map(time).sum())
        })
    };
    let doubling = timed(|maze| Duration::from_micros(1 << maze.longest_side().min(40)));
    assert_eq!(names_of_failure(&doubling), ["too-slow"]);
    let looping = timed(|maze| Duration::from_secs(if maze.right_answer() == "6" { 9 } else { 0 }));
    assert_eq!(names_of_failure(&looping), [""; 0]);
}

#[test]
fn a_bug_that_needs_a_large_grid_gets_no_name_that_small_ones_would_show() {
    let wasteful = [flaw::<Warehouse>("walks-not-fewest")];
    let report = stress_answers(|case: &Warehouse| {
        if case.box_start().row > 10 { flawed(case, &wasteful) } else { Some(case.right_answer()) }
    });
    assert_eq!(names_of_failure(&report), [""; 0], "{}", text(&report));
}

#[test]
fn a_push_that_weighs_up_to_six_hundred_walks_is_named() {
    let known = Warehouse::known().into_iter().find(|known| known.mistake.id() == "push-weight");
    for form in known.unwrap().forms {
        let report = stress_answers(|case: &Warehouse| {
            if case.longest_side() > 10 {
                flawed(case, &form.flaws)
            } else {
                Some(case.right_answer())
            }
        });
        assert_eq!(names_of_failure(&report), ["push-weight"], "{}", text(&report));
    }
}

#[test]
fn errors_with_no_name_are_described_by_what_is_not_implied() {
    let report = stress_answers(|case: &Mission| {
        let seconds = Mission::number(&case.right_answer())?;
        Some(
            (seconds
                + i64::from(seconds > 0 && case.grid().points().all(|at| case.grid().is_open(at))))
            .to_string(),
        )
    });
    assert!(
        text(&report)
            .contains("too high by exactly 1.\nIt failed only when the grid has no obstacle"),
        "{}",
        text(&report)
    );
    let report = stress_answers(|case: &Mission| {
        Some(if case.has_route() || !case.cells().is_multiple_of(3) {
            case.right_answer()
        } else {
            "5".into()
        })
    });
    let said = text(&report);
    assert!(
        said.contains("your program finds one") && !said.contains("only when there is no"),
        "{said}"
    );
}

#[test]
fn answers_that_are_too_low_and_routes_where_there_are_none_are_told_together() {
    let report = stress_answers(|case: &Mission| {
        let is_odd = (case.goal().row + case.start().column).is_multiple_of(3);
        Some(match Mission::number(&case.right_answer())? {
            -1 | 3.. if is_odd => "2".into(),
            seconds => seconds.to_string(),
        })
    });
    assert!(text(&report).contains("too low, or there is no route"), "{}", text(&report));
}

#[test]
fn a_walker_that_gives_up_is_drawn_short_of_the_trophy() {
    let cap = flaw::<Maze>("walk-cut-short");
    let report = stress_answers(|case: &Maze| flawed(case, &[cap]));
    let steps = report.bugs()[0].example.cases[0].cells();
    assert!(text(&report).contains(&format!("stops after {steps} steps")), "{}", text(&report));
}

#[test]
fn one_failing_shape_suggests_neither_swapped_sides_nor_a_direction() {
    // It fails wherever the floor is one narrow strip, whichever way the robot goes.
    let report = stress_answers(|case: &Mission| {
        let floor = || case.grid().points().filter(|&at| case.grid().is_open(at));
        let columns = floor().map(|at| at.column).max()? - floor().map(|at| at.column).min()?;
        let fails = columns == 1 && case.start().row != case.goal().row && !case.has_route();
        Some(if fails { "6".into() } else { case.right_answer() })
    });
    assert_eq!(names_of_failure(&report), [""; 0], "{}", text(&report));
    assert!(text(&report).contains("No known mistake"), "{}", text(&report));
    assert!(!text(&report).contains("goal is further"), "{}", text(&report));
}

#[test]
fn a_stride_of_four_is_not_blamed_on_turning() {
    let report = stress_answers(|case: &Mission| {
        let seconds = Mission::number(&case.right_answer())?;
        let start = case.start();
        let goal = case.goal();
        let is_far = start.row.abs_diff(goal.row).max(start.column.abs_diff(goal.column)) == 4;
        Some((seconds - i64::from(is_far && seconds > 0)).to_string())
    });
    let said = text(&report);
    assert!(said.contains("is too low") && !said.contains("It failed only when"), "{said}");
}
