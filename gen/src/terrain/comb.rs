//! A hall along the first row, with spines whose teeth interlock.
//!
//! Two cells in three are floor and there is no loop, so a tour of the walls takes about 4/3 of a
//! step for each cell of the grid.

use mazejudge_solver::Grid;

use crate::random::Random;

pub fn draw(random: &mut Random, width: usize, height: usize) -> Grid {
    let phase = random.below(2);
    Grid::from_fn(width, height, |at| {
        let spine = (at.column / 3 * 3 + 1).min(width - 1);
        // A spine squeezed against the edge would touch its neighbour's teeth.
        let has_spine = spine % 3 == 1 || width == 1;
        let is_tooth = at.row > 1 && (at.row + at.column / 3) % 2 == phase;
        at.row == 0 || has_spine && (at.column == spine || is_tooth)
    })
}
