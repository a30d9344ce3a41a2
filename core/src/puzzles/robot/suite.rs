//! The robot's test data.

use mazejudge_gen::{Family, Options, Verdict};
use mazejudge_solver::robot::{Mission, Solver};
use mazejudge_solver::{Direction, Grid, Point};

use crate::cases::source::{CaseSource, solvable};
use crate::mistakes::probe::probe;
use crate::mistakes::suite::{KNOWN_MISTAKES, Suite, Test, test, thin_tests, written};
use crate::problem::Problem;

const FULL: usize = Mission::JUDGE_SIDE;

impl Suite for Mission {
    const SAMPLE: &'static str = "9 10 0000001000 0000000010 0001000000 0010000000 0000001000 \
        0000010000 0001100000 0000000000 1000000010 7 2 2 7 south";

    fn tests(source: &mut CaseSource) -> Vec<Test<Self>> {
        let impossible = |options: Options| options.verdict(Verdict::Impossible);
        let each_heading =
            Direction::ALL.map(|way| format!("2 3 000 000 1 1 1 2 {way}\n")).concat();
        let mut tests = vec![
            written("start-is-goal", "2 2 00 00 1 1 1 1 north  3 3 100 000 000 2 2 2 2 west"),
            written("each-heading", &each_heading),
            written(
                "stride-lengths",
                "2 5 00000 00000 1 1 1 4 east  2 6 000000 000000 1 1 1 5 east",
            ),
            written("no-jumping", "2 5 00100 00000 1 1 1 4 east  5 2 00 00 01 00 00 4 1 1 1 north"),
            written(
                "border-is-off-limits",
                "3 5 00000 00100 00000 1 1 1 4 east  5 3 000 000 010 000 000 1 1 4 1 south",
            ),
            written(
                "goal-does-not-fit",
                "2 4 0001 0000 1 1 1 3 east  2 4 0000 0001 1 1 1 3 east \
                     2 4 1000 0000 1 3 1 1 west  2 4 0000 1000 1 3 1 1 west",
            ),
            test("small-solvable", source.sized(4..=12, 300, solvable(Family::Scatter))),
            test("small-impossible", source.sized(4..=12, 100, impossible)),
            test("small-open", source.sized(4..=12, 100, solvable(Family::Open))),
            test("medium-solvable", source.sized(15..=30, 200, solvable(Family::Scatter))),
            test("many-cases", source.assorted(7, 2_000)),
        ];
        tests.extend(thin_tests(source, &[2, 4], 12));
        tests.push(test("large-then-small", source.large_then_small(Verdict::Solvable)));

        let full = |family| solvable(family)(Options::new(FULL, FULL));
        let mut solver = Solver::new();
        let mut slowest = |family| {
            source.best(full(family), 8, 40, |case| solver.solve(case).unwrap_or(0) as usize)
        };
        for family in [Family::Scatter, Family::Rooms, Family::Caves, Family::Corridors] {
            tests.push(test(format!("largest-{}", family.name()), slowest(family)));
        }
        tests.extend([
            test("most-turns", slowest(Family::Turns)),
            test("longest-route", slowest(Family::Spiral).into_iter().take(2)),
            test("largest-impossible", source.cases(impossible(full(Family::Scatter)), 8)),
            test("widest-search", [open_hall(FULL / 2, false)]),
            test("fullest-search", [open_hall(1, false), open_hall(1, true)]),
        ]);
        tests.push(test(KNOWN_MISTAKES, probe(source)));
        tests
    }
}

/// Nothing but floor, with the start on the diagonal and the goal in the far corner, or cut off
/// there.
fn open_hall(start: usize, cut_off: bool) -> Mission {
    let obstacles = [Point::new(FULL - 3, FULL - 2), Point::new(FULL - 2, FULL - 3)];
    let grid = Grid::from_fn(FULL, FULL, |at| !(cut_off && obstacles.contains(&at)));
    Mission::new(grid, Point::new(start, start), Point::new(FULL - 1, FULL - 1), Direction::North)
        .expect("a valid case")
}
