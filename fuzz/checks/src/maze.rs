//! Every maze method, at every SIMD level, against the reference.

use arbitrary::{Result, Unstructured};
use mazejudge_reference::maze::{self as reference, Counts};
use mazejudge_solver::Puzzle;
use mazejudge_solver::internals::{SearchStrategy, Simd, WalkStrategy};
use mazejudge_solver::maze::{Maze, Solver};

use super::cases;

pub fn solvers() -> Vec<Solver> {
    Simd::supported().into_iter().map(Solver::with_simd).collect()
}

pub fn one(bytes: &mut Unstructured) -> Result<()> {
    compare(&mut solvers(), &cases::maze(bytes)?);
    Ok(())
}

/// Mazes of different sizes through one reader and one solver, which must keep nothing.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    let count = bytes.int_in_range(2..=5)?;
    let text =
        (0..count).map(|_| Ok(cases::maze(bytes)?.to_string())).collect::<Result<String>>()?;
    let (mut reader, mut solvers) = (Maze::reader(text.as_bytes()), solvers());
    let mut read = String::new();
    while let Some(maze) = reader.next_case().expect("valid mazes") {
        compare(&mut solvers, maze);
        read += &maze.to_string();
    }
    assert_eq!(read, text);
    Ok(())
}

pub fn compare(solvers: &mut [Solver], maze: &Maze) {
    let text = maze.to_string();
    let Counts { walked, found, shortest } = reference::counts(&text)[0];
    let answer = reference::answers(&text);
    for solver in solvers {
        assert_eq!(format!("{}\n", solver.verdict(maze)), answer, "{text}");
        let outcome = solver.solve(maze);
        assert_eq!(
            (outcome.walked, outcome.found_trophy, outcome.shortest),
            (walked, found, shortest),
            "{text}"
        );
        assert_eq!(outcome.verdict().to_string(), answer.trim_end(), "{text}");

        let is_big = maze.grid().width().max(maze.grid().height()) > 16;
        for strategy in WalkStrategy::ALL {
            match solver.walk_by(maze, strategy) {
                Some(walk) => assert_eq!(walk, (walked, found), "{strategy:?}\n{text}"),
                None => assert!(
                    is_big && strategy == WalkStrategy::Tiny,
                    "{strategy:?} declined\n{text}"
                ),
            }
        }
        for strategy in SearchStrategy::ALL {
            match solver.shortest_by(maze, strategy) {
                Some(steps) => assert_eq!(steps, shortest, "{strategy:?}\n{text}"),
                None => assert!(
                    is_big && strategy == SearchStrategy::Tiny,
                    "{strategy:?} declined\n{text}"
                ),
            }
        }
        assert_eq!(solver.scouted_steps(maze), Some([found.then_some(walked); 2]), "{text}");
        assert!(!solver.is_shut_in(maze) || shortest.is_none(), "{text}");
        for ends in [[maze.door(), maze.trophy()], [maze.trophy(), maze.door()]] {
            assert_eq!(solver.floods_across(maze, ends), Some(shortest.is_some()), "{text}");
        }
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
