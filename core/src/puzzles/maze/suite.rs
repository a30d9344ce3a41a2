//! The maze's test data.

use mazejudge_gen::{Family, Generate, Options, Verdict};
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point};

use crate::cases::sketch::is_inside;
use crate::cases::source::CaseSource;
use crate::mistakes::probe::probe;
use crate::mistakes::suite::{KNOWN_MISTAKES, Suite, Test, test, thin_tests, written};
use crate::problem::Problem;

const FULL: usize = Maze::JUDGE_SIDE;

impl Suite for Maze {
    const SAMPLE: &'static str = "10 3 ########## #.......T# #.######## \
        4 5 #### #.T# #.## #..# #.## \
        8 5 ######## #......# #.#T...# #......# #.###### \
        10 3 ########## #......#T# ###.######";

    fn tests(source: &mut CaseSource) -> Vec<Test<Self>> {
        let mut tests = vec![
            written("smallest", "3 3 ### #T# #.#  4 3 #### #T.# ##.#  3 4 ### #T# ### #.#"),
            written(
                "blocked-door",
                "5 4 ##### #T..# #.#.# ##.##  4 3 #### #T.# .###  4 3 #### #.T# ###.",
            ),
            written("right-not-left", "7 3 ####### #T....# ###.###  7 3 ####### #....T# ###.###"),
            written("passes-beside-trophy", "5 5 ##### #...# #.T.# #...# #.###"),
            written("walls-touch-at-corners", "6 5 ###### #....# #.T#.# #...## #.####"),
            written(
                "crossing-visited-often",
                "7 6 ####### ###.### ##...## ###.### #T..### ###.###",
            ),
        ];
        for &verdict in Self::VERDICTS {
            let cases = source.sized(5..=14, 40, |options| options.verdict(verdict));
            tests.push(test(format!("small-{}", verdict.name()), cases));
        }
        tests.push(test("many-cases", source.assorted(8, 3_000)));
        tests.extend(thin_tests(source, &[3, 5], 8));
        tests.push(test("large-then-small", source.large_then_small(Verdict::Longer)));

        let full = |family| Options::new(FULL, FULL).family(family);
        for &verdict in Self::VERDICTS {
            let cases = [Family::Kruskal, Family::Scatter]
                .map(|family| source.cases(full(family).verdict(verdict), 1));
            tests.push(test(format!("largest-{}", verdict.name()), cases.concat()));
        }
        for family in [Family::Backtracker, Family::Prim, Family::Caves, Family::Rooms] {
            let cases = source.cases(full(family).verdict(Verdict::Longer), 2);
            tests.push(test(format!("largest-{}", family.name()), cases));
        }
        let mut solver = Solver::new();
        let shortest = |maze: &Self| solver.solve(maze).shortest.unwrap_or(0) as usize;
        let with_loops = full(Family::Wilson).braid(0.3).verdict(Verdict::Longer);
        tests.extend([
            test("largest-loops", source.cases(with_loops, 2)),
            test("longest-walk", source.cases(full(Family::Comb), 2)),
            test("longest-path", source.best(full(Family::Spiral), 2, 4, shortest)),
            test("widest-search", [h_tree()]),
            test("fullest-search", [open_hall(false), open_hall(true)]),
        ]);
        tests.push(test(KNOWN_MISTAKES, probe(source)));
        tests
    }
}

/// Nothing but floor, with the trophy in the corner furthest from the door, or walled in there.
fn open_hall(walled_in: bool) -> Maze {
    let door = Point::new(FULL - 1, FULL - 2);
    let trophy = Point::new(1, 1);
    let grid = Grid::from_fn(FULL, FULL, |at| {
        at == door || is_inside(at, FULL, FULL) && !(walled_in && at.row + at.column == 3)
    });
    Maze::new(grid, trophy).expect("a valid maze")
}

/// A tree whose thousands of leaves are all equally far from the door, so that a breadth-first
/// search has them all in its queue at once.
fn h_tree() -> Maze {
    const HALF: usize = 128;
    let mut grid = Grid::blocked(2 * HALF + 1, 2 * HALF + 1);
    let mut arms = vec![(Point::new(2 * HALF, HALF), Direction::North, HALF)];
    while let Some((mut at, way, length)) = arms.pop() {
        for _ in 0..length {
            grid.set_open(at, true);
            at = at.step(way);
        }
        grid.set_open(at, true);
        let next =
            if matches!(way, Direction::North | Direction::South) { length / 2 } else { length };
        if next >= 2 {
            arms.extend([way.left(), way.right()].map(|way| (at, way, next)));
        }
    }
    // One step beyond a leaf, so that the search has to get through all of them first.
    let trophy = Point::new(1, 2);
    grid.set_open(trophy, true);
    Maze::new(grid, trophy).expect("a valid maze")
}
