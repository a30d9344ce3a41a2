//! Every maze method, at every SIMD level and on several budgets, against the reference.

use arbitrary::{Result, Unstructured};
use mazejudge_reference::maze::{
    Counts, {self as reference},
};
use mazejudge_solver::Puzzle;
use mazejudge_solver::internals::{Method, Simd};
use mazejudge_solver::maze::{Maze, Outcome, Queue, Solver};

use super::cases;

/// A solver for each level, and then some whose small or large budgets send small mazes to the
/// methods and hand-overs of large ones.
pub fn solvers() -> Vec<Solver> {
    let scaled = [0, 5, 3_000].map(|percent| Solver::new().with_budgets(percent));
    Simd::supported().into_iter().map(Solver::with_simd).chain(scaled).collect()
}

/// Compares on one maze that the bytes make.
pub fn one(bytes: &mut Unstructured) -> Result<()> {
    compare(&mut solvers(), &cases::maze(bytes)?);
    Ok(())
}

/// Compares on several in a row.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    run_through(&mut solvers().into_iter().map(Queue::with_solver).collect::<Vec<_>>(), bytes)
}

/// Mazes of different sizes through one reader and the same queues, which must keep nothing.
pub fn run_through(queues: &mut [Queue], bytes: &mut Unstructured) -> Result<()> {
    let count = bytes.int_in_range(2..=5)?;
    let repeats = *bytes.choose(&[1, 1, 1, 17])?;
    let text =
        (0..count).map(|_| Ok(cases::maze(bytes)?.to_string())).collect::<Result<String>>()?;
    let answers = reference::answers(&text).repeat(repeats);
    let text = text.repeat(repeats);
    for queue in queues {
        let mut reader = Maze::reader(text.as_bytes());
        let mut verdicts = Vec::new();
        while let Some(maze) = reader.next_case().expect("valid mazes") {
            verdicts.extend(queue.push(maze));
        }
        verdicts.extend(queue.flush());
        let lines: String = verdicts.iter().map(|verdict| format!("{verdict}\n")).collect();
        assert_eq!(lines, answers, "{text}");
    }
    let mut queue = Queue::<Outcome>::default();
    let mut outcomes = Vec::new();
    for maze in Maze::reader(text.as_bytes()) {
        outcomes.extend(queue.push(&maze.expect("valid mazes")));
    }
    outcomes.extend(queue.flush());
    let counts = reference::counts(&text)
        .into_iter()
        .map(|counts| (counts.walked, counts.found, counts.shortest));
    assert!(
        outcomes
            .iter()
            .map(|outcome| (outcome.walked, outcome.found_trophy, outcome.shortest))
            .eq(counts),
        "{text}"
    );
    Ok(())
}

/// Asserts that each solver, each method alone and both routes agree with the reference.
pub fn compare(solvers: &mut [Solver], maze: &Maze) {
    let text = maze.to_string();
    let counts @ Counts { walked, found, shortest } = reference::counts(&text)[0];
    let answer = reference::answers(&text);
    for solver in &mut *solvers {
        assert_eq!(format!("{}\n", solver.verdict(maze)), answer, "{text}");
        let outcome = solver.solve(maze);
        assert_eq!(
            (outcome.walked, outcome.found_trophy, outcome.shortest),
            (walked, found, shortest),
            "{text}"
        );
        assert_eq!(outcome.verdict().to_string(), answer.trim_end(), "{text}");
    }
    let levels = Simd::supported().len();
    for solver in solvers.iter_mut().take(levels) {
        each_method(solver, maze, counts, &text);
    }

    let measure = |route: Vec<_>| (route.len() as u64, cases::follow(maze, maze.door(), &route));
    let end = if found { maze.trophy() } else { maze.door() };
    assert_eq!(measure(maze.walk_route()), (walked, end), "{text}");
    assert_eq!(
        maze.shortest_route().map(measure),
        shortest.map(|steps| (steps, maze.trophy())),
        "{text}"
    );
}

/// Each method alone. Some of them may decline.
fn each_method(
    solver: &mut Solver,
    maze: &Maze,
    Counts { walked, found, shortest }: Counts,
    text: &str,
) {
    for method in [Method::Corridors, Method::WalkOnBits, Method::BidirectionalWalk] {
        assert_eq!(solver.walk_by(maze, method), Some((walked, found)), "{method:?}\n{text}");
    }
    for method in [Method::WalkOnBits, Method::BidirectionalWalk] {
        assert_eq!(
            solver.scouted_by(maze, method),
            Some(found.then_some(walked)),
            "{method:?}\n{text}"
        );
    }
    for method in [Method::Corridors, Method::Hadlock, Method::BidirectionalBfs] {
        assert_eq!(solver.shortest_by(maze, method), Some(shortest), "{method:?}\n{text}");
    }
    for method in [Method::ShutIn, Method::Tour, Method::PeeledTour, Method::Sweep] {
        assert!(
            solver.walk_by(maze, method).is_none_or(|walk| walk == (walked, found)),
            "{method:?}\n{text}"
        );
        assert!(
            solver.shortest_by(maze, method).is_none_or(|steps| steps == shortest),
            "{method:?}\n{text}"
        );
    }
    let scouted = solver.scouted_by(maze, Method::Sweep);
    assert!(scouted.is_none_or(|steps| steps == found.then_some(walked)), "{text}");
    let has_path = shortest.is_some();
    assert!(solver.has_path_by(maze, Method::Sweep).is_none_or(|has| has == has_path), "{text}");
    assert_eq!(solver.has_path_by(maze, Method::WallFollowing), Some(has_path), "{text}");
}
