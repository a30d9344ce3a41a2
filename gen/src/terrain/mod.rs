//! Grids without marks or an outer wall, of any size from 1×1. Each puzzle adds what it needs.

mod backtracker;
mod caves;
mod comb;
mod crossing;
mod kruskal;
mod lattice;
mod prim;
mod rooms;
mod serpentine;
mod spiral;
mod streets;
mod wilson;

use mazejudge_solver::{Grid, Point};

use crate::random::Random;
use crate::{Family, Options};
pub use crossing::crossing;
use lattice::Lattice;
pub use streets::streets;

/// The settings that shape a terrain.
#[derive(Clone, Copy)]
pub struct Style {
    pub family: Family,
    pub density: f64,
    pub braid: f64,
}

impl Style {
    pub fn new(family: Family, options: &Options, default_density: f64) -> Self {
        let density = options.density.unwrap_or(default_density);
        Self { family, density, braid: options.braid.unwrap_or(0.0) }
    }

    /// Draws the family's terrain. The families that also place marks have functions of their own,
    /// and come here, to be scattered, only at sizes too small for those.
    pub fn draw(self, random: &mut Random, width: usize, height: usize) -> Grid {
        let (carve, braid): (fn(&mut Random, &mut Lattice), _) = match self.family {
            Family::Backtracker => (backtracker::carve, self.braid),
            Family::Kruskal => (kruskal::carve, self.braid),
            Family::Prim => (prim::carve, self.braid),
            Family::Wilson => (wilson::carve, self.braid),
            Family::Serpentine => (serpentine::carve, 0.0),
            Family::Spiral => (spiral::carve, 0.0),
            Family::Corridors => (kruskal::carve, 0.25),
            Family::Turns => (backtracker::carve_twisting, 0.0),
            Family::Caves => return caves::draw(random, width, height),
            Family::Rooms => return rooms::draw(random, width, height),
            Family::Comb => return comb::draw(random, width, height),
            Family::Open => return Grid::from_fn(width, height, |_| true),
            Family::Scatter | Family::Crossing | Family::Detours | Family::Ties => {
                return scatter(random, width, height, self.density);
            }
        };
        let mut lattice = Lattice::new(width, height);
        carve(random, &mut lattice);
        lattice.braid(random, braid);
        lattice.grid
    }
}

fn scatter(random: &mut Random, width: usize, height: usize, density: f64) -> Grid {
    Grid::from_fn(width, height, |_| !random.chance(density))
}

/// A band of floor from the north-west corner to the south-east one.
pub fn band(random: &mut Random, width: usize, height: usize) -> Grid {
    let reach = (2 + random.below(2)) * width.max(height);
    Grid::from_fn(width, height, |at| (at.row * width).abs_diff(at.column * height) <= reach)
}

/// Turns a grid and its marks over, north to south and west to east, each with even odds.
pub fn flip<const N: usize>(
    random: &mut Random,
    grid: &Grid,
    marks: [Point; N],
) -> (Grid, [Point; N]) {
    let rows = random.chance(0.5);
    let columns = random.chance(0.5);
    let image = |at: Point| Point {
        row: if rows { grid.height() - 1 - at.row } else { at.row },
        column: if columns { grid.width() - 1 - at.column } else { at.column },
    };
    (Grid::from_fn(grid.width(), grid.height(), |at| grid.is_open(image(at))), marks.map(image))
}
