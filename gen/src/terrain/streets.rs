//! Narrow streets between big blocks, some of them shut.
//!
//! A box can turn only at a crossing, and only after the walker has gone round a block or more.

use mazejudge_solver::{Grid, Point};

use crate::random::Random;

/// The grid with a walker, a box and a target in opposite corners; `None` if it is too small.
pub fn streets(random: &mut Random, width: usize, height: usize) -> Option<(Grid, [Point; 3])> {
    let pitch = (width.min(height).isqrt() * 3 / 4).max(2);
    let rows = (height - 1) / pitch;
    let columns = (width - 1) / pitch;
    if rows < 2 || columns < 2 {
        return None;
    }
    let mut grid = Grid::blocked(width, height);
    for crossing in Grid::blocked(columns + 1, rows + 1).points() {
        // The ring road stays whole, so that the walker can nearly always get round.
        let east = crossing.column < columns && (crossing.row % rows == 0 || random.chance(0.8));
        let south = crossing.row < rows && (crossing.column % columns == 0 || random.chance(0.8));
        let row = crossing.row * pitch;
        let column = crossing.column * pitch;
        for along in 0..=pitch {
            if east {
                grid.set_open(Point::new(row, column + along), true);
            }
            if south {
                grid.set_open(Point::new(row + along, column), true);
            }
        }
    }
    let target = Point::new((rows - 1) * pitch + 1, (columns - 1) * pitch);
    let marks = [Point::new(pitch, 0), Point::new(pitch, 1), target];
    for &mark in marks.iter() {
        grid.set_open(mark, true);
    }
    Some((grid, marks))
}
