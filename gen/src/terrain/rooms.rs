//! Square rooms, with a doorway two cells wide in most of the walls between them.

use mazejudge_solver::{Grid, Point};

use crate::random::Random;

pub fn draw(random: &mut Random, width: usize, height: usize) -> Grid {
    let pitch = 4 + random.below((width.max(height) / 5).clamp(1, 14));
    let wall = pitch - 1;
    let mut grid =
        Grid::from_fn(width, height, |at| at.row % pitch != wall && at.column % pitch != wall);
    for row in (0..height).step_by(pitch) {
        for column in (0..width).step_by(pitch) {
            let down = random.below(wall - 1);
            let right = random.below(wall - 1);
            let east = [0, 1].map(|cell| Point::new(row + down + cell, column + wall));
            let south = [0, 1].map(|cell| Point::new(row + wall, column + right + cell));
            for doorway in [east, south] {
                let is_open = random.chance(0.8);
                for cell in doorway {
                    if is_open && grid.contains(cell) {
                        grid.set_open(cell, true);
                    }
                }
            }
        }
    }
    grid
}
