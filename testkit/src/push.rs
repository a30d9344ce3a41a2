//! The box-pushing solver against the reference, route for route.

use arbitrary::{Result, Unstructured};
use mazejudge_solver::Puzzle;
use mazejudge_solver::internals::Simd;
use mazejudge_solver::push::{Move, Route, Solver, Warehouse};

use super::cases;

/// The reference takes time in the square of the area.
const MAX_REFERENCE_CELLS: usize = 400;

/// A solver for each SIMD level.
pub fn solvers() -> Vec<Solver> {
    Simd::supported().into_iter().map(Solver::with_simd).collect()
}

/// Two cases through the same solvers, which must keep nothing from the first.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    let mut solvers = solvers();
    for _ in 0..2 {
        let make = if bytes.ratio(1, 16)? { cases::large_warehouse } else { cases::warehouse };
        compare(&mut solvers, &make(bytes)?);
    }
    Ok(())
}

/// The exact method against the reference where that can cope, and all else against it.
pub fn compare(solvers: &mut [Solver], case: &Warehouse) {
    let text = case.to_string();
    let route = solvers[0].solve_exactly(case);
    let letters = route.as_ref().map_or("Impossible.".into(), Route::to_string);
    if case.grid().points().filter(|&at| case.grid().is_open(at)).count() <= MAX_REFERENCE_CELLS {
        assert_eq!(
            format!("Maze #1\n{letters}\n\n"),
            mazejudge_reference::push::answers(&text),
            "{text}"
        );
    }
    for solver in solvers {
        assert_eq!(solver.solve(case), route.as_ref(), "{text}");
        let Some(route) = &route else { continue };
        let moves = route.moves().len() as u64;
        assert!(solver.plan(case, moves - 1).is_err(), "{text}");
        let mut plan = solver.plan(case, moves).expect("within the limit").expect("a route");
        assert_eq!(
            (plan.pushes, plan.walks),
            (route.pushes() as u64, route.walks() as u64),
            "{text}"
        );
        assert_eq!(plan.moves().map(Move::letter).collect::<String>(), letters, "{text}");
    }
}
