//! Caverns: scatter rock, then let each cell follow the majority around it a few times.

use mazejudge_solver::{Grid, Point};

use crate::random::Random;

pub fn draw(random: &mut Random, width: usize, height: usize) -> Grid {
    let mut grid = super::scatter(random, width, height, 0.43);
    for _ in 0..4 {
        // The edge repeats outward, so that caves reach it and small grids do not silt up.
        let near = |middle: usize, size: usize| {
            [middle.saturating_sub(1), middle, (middle + 1).min(size - 1)]
        };
        grid = Grid::from_fn(width, height, |at| {
            let in_row = |row| {
                near(at.column, width).map(|column| u8::from(grid.is_open(Point { row, column })))
            };
            near(at.row, height).map(in_row).as_flattened().iter().sum::<u8>() > 4
        });
    }
    grid
}
