//! A push route that goes all round a ring at each turn is measured rightly, or refused rightly.

use mazejudge_solver::push::{Solver, Warehouse};
use mazejudge_solver::{Direction, Grid, Point};

/// The cells from one turn to the next.
const STRETCH: usize = 4;

/// The turning points of square waves that fill a square of `side` of them, and of the way back.
fn waypoints(side: usize) -> Vec<Point> {
    let mut points = Vec::new();
    for band in 0..side / 2 {
        for step in 0..side - 1 {
            let column = if band % 2 == 0 { 1 + step } else { side - 1 - step };
            points.extend([step % 2, 1 - step % 2].map(|row| Point::new(2 * band + row, column)));
        }
    }
    points.extend((0..side).rev().map(|row| Point::new(row, 0)));
    points.iter().map(|at| Point::new(STRETCH * at.row + 2, STRETCH * at.column + 2)).collect()
}

fn heading(from: Point, to: Point) -> Direction {
    let leads_there = |&way: &Direction| (0..STRETCH).fold(from, |at, _| at.step(way)) == to;
    Direction::ALL.into_iter().find(leads_there).unwrap()
}

/// Each turn has room to get behind the box, but only from its far side. `side` is a multiple of 4.
fn ring(side: usize) -> Warehouse {
    let points = waypoints(side);
    let mut grid = Grid::blocked(STRETCH * side + 2, STRETCH * side + 2);
    for (index, &turn) in points.iter().enumerate() {
        let before = heading(points[(index + points.len() - 1) % points.len()], turn);
        let after = heading(turn, points[(index + 1) % points.len()]);
        let mut cells = vec![turn];
        for _ in 1..STRETCH {
            cells.push(cells[cells.len() - 1].step(after));
        }
        if before != after {
            let ahead = turn.step(before);
            let outward = after.reverse();
            cells.extend([turn.step(outward), ahead.step(outward), ahead, ahead.step(after)]);
        }
        cells.into_iter().for_each(|cell| grid.set_open(cell, true));
    }
    let target = points[points.len() * 9 / 20];
    Warehouse::new(grid, Point::new(3, 6), Point::new(4, 6), target).unwrap()
}

#[test]
fn the_limit_on_moves_is_exact() {
    let case = ring(12);
    let answer = mazejudge_reference::push::answers(&format!("{case}0 0\n"));
    let moves = answer.lines().nth(1).unwrap().len() as u64;
    assert!(moves > 8 * 50 * 50, "{moves} moves are too few to need the lower bounds");
    let mut solver = Solver::new();
    assert_eq!(solver.plan(&case, moves).unwrap().unwrap().moves().count() as u64, moves);
    assert!(solver.plan(&case, moves - 1).is_err());
}

#[test]
fn the_largest_ring_is_refused() {
    assert!(Solver::new().plan(&ring(248), 500_000_000).is_err());
}
