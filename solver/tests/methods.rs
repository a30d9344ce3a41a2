//! Each kind of case gets the method that suits it, and the fuzzer's mazes reach every method.

use std::collections::BTreeMap;

use mazejudge_gen::{Family, Generate, Generator, Options, Verdict};
use mazejudge_solver::internals::Method::{self, *};
use mazejudge_solver::maze::{self, Maze, Queue};
use mazejudge_solver::push::{self, Warehouse};
use mazejudge_solver::{Grid, Point, Puzzle};
use mazejudge_testkit::{self as checks, seeded};

const CASES: usize = 20;
/// All but the walk on the table, which takes any maze, and the peeled tour, which the plan keeps
/// for larger mazes than the fuzzer's.
const DECLINING: [Method; 8] =
    [ShutIn, Corridors, WalkOnBits, WallFollowing, Tour, Sweep, Hadlock, BidirectionalBfs];

fn generated<P: Generate>(options: Options) -> impl Iterator<Item = P> {
    Generator::new(options, 1).unwrap().take(CASES)
}

fn mostly_gets(method: Method, mazes: impl Iterator<Item = Maze>, name: &str) {
    let mut solver = maze::Solver::new();
    let answered = mazes.filter(|maze| {
        solver.verdict(maze);
        solver.take_trace().answered(method)
    });
    let answered = answered.count();
    assert!(4 * answered >= 3 * CASES, "{method:?} answered {answered} of {CASES} for {name}");
}

#[test]
fn each_family_of_mazes_gets_its_method() {
    let full = |family| Options::new(300, 300).family(family);
    let medium = |family| Options::new(100, 100).family(family);
    let inf = |family| full(family).verdict(Verdict::Inf);
    for (options, method) in [
        (full(Family::Backtracker), Tour),
        (full(Family::Kruskal), PeeledTour),
        (medium(Family::Kruskal), BidirectionalWalk),
        (medium(Family::Prim), BidirectionalWalk),
        (medium(Family::Wilson), BidirectionalWalk),
        (full(Family::Comb), Sweep),
        (full(Family::Serpentine), Corridors),
        (full(Family::Spiral), Corridors),
        (inf(Family::Scatter), WallFollowing),
        (inf(Family::Caves), WallFollowing),
        (inf(Family::Rooms), WallFollowing),
        (inf(Family::Open), WallFollowing),
        (full(Family::Caves).verdict(Verdict::Longer), Hadlock),
        (full(Family::Backtracker).braid(0.02), BidirectionalWalk),
        (full(Family::Backtracker).braid(0.02), BidirectionalBfs),
    ] {
        mostly_gets(method, generated(options), &format!("{options:?}"));
    }
}

#[test]
fn small_mazes_wait_for_a_batch_unless_their_path_is_long() {
    let waiting = |options| {
        let mut queue: Queue = Queue::new();
        let answered: usize = generated(options).map(|maze| queue.push(&maze).count()).sum();
        CASES - answered
    };
    assert_eq!(waiting(Options::new(15, 15)), CASES);
    assert_eq!(waiting(Options::new(50, 30).family(Family::Kruskal)), CASES);
    assert_eq!(waiting(Options::new(63, 63).family(Family::Spiral)), 0);
}

#[test]
fn peeling_answers_a_tree_wherever_its_trophy_is_and_declines_a_loop() {
    let mut solvers = checks::maze::solvers();
    for (index, family) in [Family::Kruskal, Family::Prim, Family::Wilson].into_iter().enumerate() {
        let options = Options::new(129 + index, 131 + index).family(family);
        for (number, tree) in generated::<Maze>(options).enumerate() {
            let grid = tree.grid();
            let floor = grid.points().filter(|&at| grid.is_open(at) && at.row < grid.height() - 2);
            let maze = Maze::new(grid.clone(), floor.step_by(401).nth(number).unwrap()).unwrap();
            assert!(solvers[0].walk_by(&maze, PeeledTour).is_some(), "{maze}");
            checks::maze::compare(&mut solvers, &maze);
        }
        for braided in generated::<Maze>(options.braid(0.1)) {
            assert_eq!(solvers[0].walk_by(&braided, PeeledTour), None, "{braided}");
        }
    }
}

#[test]
fn wide_corridors_get_the_sweep() {
    let widened = |tree: Maze| {
        let place = |at: Point| Point::new(2 * at.row - 1, 2 * at.column - 1);
        let grid = Grid::from_fn(200, 200, |at| match at.row {
            199 => at == place(tree.door()),
            _ => tree.grid().is_open(Point::new(at.row.div_ceil(2), at.column.div_ceil(2))),
        });
        Maze::new(grid, place(tree.trophy())).unwrap()
    };
    let trees = generated(Options::new(101, 101).family(Family::Backtracker));
    mostly_gets(Sweep, trees.map(widened), "wide corridors");
}

#[test]
fn only_crossing_routes_need_the_exact_push_method() {
    let mut solver = push::Solver::new();
    for (family, needs_exact) in
        [(Family::Open, false), (Family::Ties, false), (Family::Crossing, true)]
    {
        for case in
            generated::<Warehouse>(Options::new(20, 20).family(family).verdict(Verdict::Solvable))
        {
            assert_eq!(
                solver.plan(&case, u64::MAX).unwrap().unwrap().is_exact,
                needs_exact,
                "{case}"
            );
        }
    }
}

#[test]
fn the_fuzzers_mazes_reach_every_method_and_every_hand_over() {
    const ROUNDS: u64 = 1_000;
    let mut queues: Vec<Queue> =
        checks::maze::solvers().into_iter().map(Queue::with_solver).collect();
    let mut counts = BTreeMap::new();
    let mut blocked = 0;
    seeded(ROUNDS, |bytes| {
        let maze = checks::cases::maze(bytes)?;
        blocked += u64::from(maze::Solver::new().solve(&maze).walked == 0);
        checks::maze::run_through(&mut queues, bytes)?;
        for queue in &mut queues {
            queue.solver().verdict(&maze);
            let trace = queue.solver().take_trace();
            let answers = DECLINING
                .into_iter()
                .chain([BidirectionalWalk])
                .map(|method| ((method, "answers"), trace.answered(method)));
            let declines = DECLINING.map(|method| ((method, "declines"), trace.declined(method)));
            for (event, seen) in answers.chain(declines) {
                *counts.entry(event).or_insert(0) += u64::from(seen);
            }
        }
        Ok(())
    });
    assert!(blocked < ROUNDS / 20, "{blocked} blocked doors");
    // Only a floor like a chessboard makes the sweep decline, which has a test of its own.
    counts.remove(&(Sweep, "declines"));
    assert!(counts.values().all(|&count| count >= 10), "{counts:?}");
}
