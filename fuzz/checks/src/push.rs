//! The box-pushing solver against the reference, route for route.

use arbitrary::{Result, Unstructured};
use mazejudge_solver::push::{Route, Solver, Warehouse};

use super::cases;

/// Two cases through one solver, which must keep nothing from the first.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    let mut solver = Solver::new();
    for _ in 0..2 {
        compare(&mut solver, &cases::warehouse(bytes)?);
    }
    Ok(())
}

pub fn compare(solver: &mut Solver, case: &Warehouse) {
    let text = case.to_string();
    let route = solver.solve(case).map_or("Impossible.".into(), Route::to_string);
    assert_eq!(
        format!("Maze #1\n{route}\n\n"),
        mazejudge_reference::push::answers(&text),
        "{text}"
    );
}
