//! Cheap measures of a grid, from which the solver picks its methods.

use std::cell::OnceCell;

use super::Maze;
use super::lattice::Lattice;
use crate::grid::{east_neighbours, west_neighbours};
use crate::simd::Simd;
use crate::{Grid, Puzzle};

/// With at least one island of wall to this many cells, walls are short enough to follow on the bits.
const CELLS_PER_ISLAND: usize = 512;
/// From this size on, a tour of a bushy tree has pieces enough to beat two walkers.
const LARGE_CELLS: usize = 128 * 128;
/// Past this size a lattice's table is too large for a tour, and larger than the sweep's lists.
const HUGE_CELLS: usize = 8_000 * 8_000;
/// The rows that a sample takes. Its proportions are then within a few percent of the whole's.
const SAMPLED_ROWS: usize = 8;

/// A maze's measures. Each is taken when it is first asked for.
pub(super) struct Shape<'a> {
    pub maze: &'a Maze,
    simd: Simd,
    sample: OnceCell<Sample>,
    islands: OnceCell<i64>,
    lattice: OnceCell<Option<Lattice>>,
}

/// In a few rows: the open cells, and the open 2×2 blocks, corridors and dead ends among them.
#[derive(Default)]
struct Sample {
    open: u32,
    blocks: u32,
    corridors: u32,
    dead_ends: u32,
}

impl<'a> Shape<'a> {
    pub fn of(simd: Simd, maze: &'a Maze) -> Self {
        Self {
            maze,
            simd,
            sample: OnceCell::new(),
            islands: OnceCell::new(),
            lattice: OnceCell::new(),
        }
    }

    /// It has few open blocks, which floods would cross many cells at a time. Corridors one cell wide
    /// have none, and those two cells wide have one for each two cells.
    pub fn is_narrow(&self) -> bool {
        self.sample().blocks * 6 <= self.sample().open
    }

    /// It has open blocks, and hardly any corridors to hold a flood up. A tree with one half cleared
    /// has about a fifth, and caves and rooms have next to none.
    pub fn is_roomy(&self) -> bool {
        !self.is_narrow() && self.sample().corridors * 7 <= self.sample().open
    }

    /// Its rows fill at most half of a word.
    pub fn is_slim(&self) -> bool {
        self.maze.grid().width() <= 32
    }

    /// Carved mazes are up to two thirds straight corridor, and do not count.
    pub fn is_mostly_corridors(&self) -> bool {
        self.sample().corridors * 4 > self.sample().open * 3
    }

    /// It is little but one passage, so its shortest path is likely to be long. Even a backtracker's
    /// long corridors end at one cell in twenty.
    pub fn is_unbranched(&self) -> bool {
        self.is_narrow() && self.sample().dead_ends * 20 < self.sample().open
    }

    pub fn suits_peeling(&self) -> bool {
        self.is_bushy() && self.cells() >= LARGE_CELLS && self.is_a_carved_tree()
    }

    /// A bushy tree that is too small to peel has a short path, so going from both ends beats a tour.
    pub fn suits_the_tour(&self) -> bool {
        !self.is_bushy() && self.is_a_carved_tree()
    }

    /// Kruskal's, Prim's and Wilson's trees end at about one cell in seven. A backtracker's ends at
    /// one in twenty, and a comb at every second.
    fn is_bushy(&self) -> bool {
        let Sample { open, dead_ends, .. } = *self.sample();
        (open / 11..open / 4).contains(&dead_ends)
    }

    /// As many islands as pockets look the same, and the tours then decline.
    fn is_a_carved_tree(&self) -> bool {
        self.sample().blocks == 0 && self.islands() == 0 && self.lattice().is_some()
    }

    /// Going round more islands than this takes longer than a search does. On a lattice, the small
    /// table is quicker.
    pub fn suits_the_sweep(&self) -> bool {
        let most = 2 * self.many_islands() + 4;
        // Pockets cost the sweep little. But so many come from random walls, and hide as many islands.
        let has_few_islands = (-4 * most..=most).contains(&self.islands());
        has_few_islands && (self.lattice().is_none() || self.cells() > HUGE_CELLS)
    }

    /// It is carved on a lattice, and has more pieces of floor than islands.
    pub fn is_a_cut_tree(&self) -> bool {
        self.sample().blocks == 0 && self.islands() < 0 && self.lattice().is_some()
    }

    /// Its walls are in many short pieces, as any floor with open blocks has them.
    pub fn has_many_walls(&self) -> bool {
        !self.is_narrow() || self.islands() > self.many_islands()
    }

    fn many_islands(&self) -> i64 {
        (self.cells() / CELLS_PER_ISLAND) as i64
    }

    fn cells(&self) -> usize {
        self.maze.grid().width() * self.maze.grid().height()
    }

    pub fn lattice(&self) -> Option<Lattice> {
        *self.lattice.get_or_init(|| vectorised!(self.simd, |_| Lattice::of(self.maze)))
    }

    fn sample(&self) -> &Sample {
        self.sample.get_or_init(|| vectorised!(self.simd, |_| sample(self.maze.grid())))
    }

    /// The islands of wall, less the pieces of floor beyond the first.
    pub fn islands(&self) -> i64 {
        *self.islands.get_or_init(|| vectorised!(self.simd, |_| islands(self.maze.grid())))
    }
}

#[inline(always)]
fn sample(grid: &Grid) -> Sample {
    let mut sample = Sample::default();
    // An odd step takes both kinds of row of a carved maze.
    let step = (grid.height() / SAMPLED_ROWS) | 1;
    for row in (1..grid.height() - 1).step_by(step) {
        let own = grid.row(row);
        for (word, &cells) in own.iter().enumerate() {
            let above = grid.row(row - 1)[word];
            let below = grid.row(row + 1)[word];
            let exits = [above, east_neighbours(own, word), below, west_neighbours(own, word)];
            let pairs = cells & below;
            sample.open += cells.count_ones();
            sample.blocks += (pairs & pairs >> 1).count_ones();
            sample.dead_ends += (cells & dead_end(exits)).count_ones();
            sample.corridors += (cells & straight(exits)).count_ones();
        }
    }
    sample
}

/// The cells that have two opposite exits and no other, given those with each exit.
#[inline(always)]
pub(super) fn straight([north, east, south, west]: [u64; 4]) -> u64 {
    !(north ^ south) & !(east ^ west) & (east ^ north)
}

/// The cells that have one exit: an odd number, and no two opposite.
#[inline(always)]
fn dead_end([north, east, south, west]: [u64; 4]) -> u64 {
    (north ^ east ^ south ^ west) & !(north & south | east & west)
}

/// This is Euler's formula, counted at corners. Each piece of floor has one more outer corner to
/// the north-west than it has inner ones, and each island takes one away.
#[inline(always)]
fn islands(grid: &Grid) -> i64 {
    let words = grid.words();
    let stride = grid.words_per_row();
    let length = words.len() - stride - 1;
    // The outer wall ends each row, so the words can be taken as one long row.
    let [above_before, above, before, own] =
        [0, 1, stride, stride + 1].map(|start| &words[start..][..length]);
    let first_cells = words[stride];
    let mut outer = i64::from((first_cells & !(first_cells << 1)).count_ones());
    let mut inner = 0;
    for word in 0..length {
        let west = own[word] << 1 | before[word] >> 63;
        let north_west = above[word] << 1 | above_before[word] >> 63;
        outer += i64::from((own[word] & !west & !above[word]).count_ones());
        inner += i64::from((own[word] & west & above[word] & !north_west).count_ones());
    }
    1 - (outer - inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn islands_count_up_and_closed_off_floor_counts_down() {
        let count = |rows: &str| islands(format!("5 5\n{rows}").parse::<Maze>().unwrap().grid());
        assert_eq!(count("#####\n#T..#\n#.#.#\n#.#.#\n#.###"), 0);
        assert_eq!(count("#####\n#T..#\n#.#.#\n#...#\n#.###"), 1);
        assert_eq!(count("#####\n#T#.#\n#.#.#\n#.#.#\n#.###"), -1);
    }
}
