//! What is left of a carved maze when its short dead ends are peeled off.
//!
//! No shortest path enters a dead end, and the walker goes all round each one that it enters. So the
//! [tour](super::tour) need only walk the skeleton. Afterwards a flood from the walker's turnings
//! counts the peeled rooms that it would have entered.
//!
//! ```text
//!     o - o           Two passes peel the rooms marked o. On its way from E to T
//!         |           the walker has the lower one at its right hand, and enters
//! E - x - x - T       that one only: 3 strides, and 2 more.
//!     |
//!     o
//! ```
//!
//! Each plane has a bit for each node of the table of exits, so a pass takes 32 rooms to a word.

use super::Maze;
use super::exits::Nodes;
use super::lattice::Lattice;
use crate::grid::reserve_zeroed;
use crate::simd::{BLOCK, Simd, lanes};
use crate::{Direction, Puzzle};

const EVEN: u64 = 0x5555_5555_5555_5555;

type Plane = Vec<u32>;

#[derive(Clone, Default)]
pub struct Skeleton {
    /// The words of a row, and of all rows.
    stride: usize,
    length: usize,
    passes: usize,
    whole: Passages,
    kept: Passages,
    /// The rooms that are never peeled.
    ends: Plane,
    /// For each direction, the rooms that the walker leaves that way for a peeled one.
    turnings: [Plane; 4],
    /// The leaves of a pass, or the flood before a pass and after it.
    rooms: [Plane; 2],
}

/// The rooms that have a passage to the east, and to the south.
#[derive(Clone, Default)]
struct Passages {
    east: Plane,
    south: Plane,
}

/// The words of a plane but its spare rows, and their neighbours.
#[derive(Clone, Copy)]
struct Around<'a> {
    above: &'a [u32],
    before: &'a [u32],
    own: &'a [u32],
    after: &'a [u32],
    below: &'a [u32],
}

impl<'a> Around<'a> {
    #[inline(always)]
    fn new(plane: &'a [u32], stride: usize, words: usize) -> Self {
        let from = |start: usize| &plane[start..][..words];
        Self {
            above: from(0),
            before: from(stride - 1),
            own: from(stride),
            after: from(stride + 1),
            below: from(2 * stride),
        }
    }

    /// For each room, the bit of the room to its west.
    #[inline(always)]
    fn west(self, word: usize) -> u32 {
        self.own[word] << 1 | self.before[word] >> 31
    }

    #[inline(always)]
    fn east(self, word: usize) -> u32 {
        self.own[word] >> 1 | self.after[word] << 31
    }
}

impl Passages {
    #[inline(always)]
    fn around(&self, stride: usize, words: usize) -> [Around<'_>; 2] {
        [Around::new(&self.east, stride, words), Around::new(&self.south, stride, words)]
    }
}

/// The rooms with an exit in each direction.
#[inline(always)]
fn exits([east, south]: [Around; 2], word: usize) -> [u32; 4] {
    [south.above[word], east.own[word], south.own[word], east.west(word)]
}

impl Skeleton {
    pub fn reserve(&mut self, nodes: usize) {
        let Self { whole, kept, ends, turnings, rooms, .. } = self;
        let passages = [&mut whole.east, &mut whole.south, &mut kept.east, &mut kept.south];
        for plane in passages.into_iter().chain([ends]).chain(turnings).chain(rooms) {
            reserve_zeroed(plane, nodes / BLOCK);
        }
    }

    /// Takes the leaves off, `passes` times.
    #[inline(always)]
    pub fn peel(&mut self, simd: Simd, maze: &Maze, lattice: Lattice, passes: usize) {
        let nodes = Nodes::of(maze.grid(), Some(lattice));
        self.stride = nodes.stride / BLOCK;
        self.length = nodes.count / BLOCK;
        self.passes = passes;
        self.load(simd, maze, lattice);
        self.ends[..self.length].fill(0);
        for node in nodes.ends(maze) {
            self.ends[node / BLOCK] |= 1 << (node % BLOCK);
        }
        self.rooms[0][..self.length].fill(0);
        for _ in 0..passes {
            self.find_leaves();
            self.remove_leaves();
        }
    }

    #[inline(always)]
    fn load(&mut self, simd: Simd, maze: &Maze, lattice: Lattice) {
        let grid = maze.grid();
        let Passages { east, south } = &mut self.whole;
        east[..self.length].fill(0);
        south[..self.length].fill(0);
        let extracts = simd.moves_bits_fast();
        for row in 1..grid.height() - 1 {
            let is_row_of_rooms = row % 2 == lattice.row;
            let plane = if is_row_of_rooms { &mut *east } else { &mut *south };
            let words = &mut plane[((row - lattice.row) / 2 + 1) * self.stride..][..self.stride];
            let shift = lattice.column + usize::from(is_row_of_rooms);
            // The row's own last cell is a wall, so the next row's first word does no harm.
            let cells = &grid.words()[row * self.stride..][..=self.stride];
            for (word, pair) in words.iter_mut().zip(cells.windows(2)) {
                let both = u128::from(pair[1]) << 64 | u128::from(pair[0]);
                let cells = (both >> (shift % 4)) as u64;
                *word = if extracts { simd.extract(cells, EVEN) as u32 } else { even_bits(cells) };
            }
        }
        self.kept.east[..self.length].copy_from_slice(&east[..self.length]);
        self.kept.south[..self.length].copy_from_slice(&south[..self.length]);
    }

    fn words(&self) -> usize {
        self.length - 2 * self.stride
    }

    #[inline(always)]
    fn find_leaves(&mut self) {
        let words = self.words();
        let kept = self.kept.around(self.stride, words);
        let ends = &self.ends[self.stride..][..words];
        let leaves = &mut self.rooms[0][self.stride..][..words];
        for word in 0..words {
            let [north, east, south, west] = exits(kept, word);
            let has_two_exits = north & south | east & west | (north | south) & (east | west);
            leaves[word] = !(has_two_exits | ends[word]);
        }
    }

    #[inline(always)]
    fn remove_leaves(&mut self) {
        let words = self.words();
        let leaves = Around::new(&self.rooms[0], self.stride, words);
        let east = &mut self.kept.east[self.stride..][..words];
        let south = &mut self.kept.south[self.stride..][..words];
        for word in 0..words {
            east[word] &= !(leaves.own[word] | leaves.east(word));
            south[word] &= !(leaves.own[word] | leaves.below[word]);
        }
    }

    pub fn passages(&self) -> u64 {
        let pairs = self.kept.east[..self.length].iter().zip(&self.kept.south);
        pairs.map(|(east, south)| u64::from(east.count_ones() + south.count_ones())).sum()
    }

    /// Writes a byte of exits for each node.
    #[inline(always)]
    pub fn write_exits(&self, simd: Simd, table: &mut [u8]) {
        let words = self.words();
        let kept = self.kept.around(self.stride, words);
        let blocks = &mut table.as_chunks_mut().0[self.stride..][..words];
        for (word, block) in blocks.iter_mut().enumerate() {
            let exits = exits(kept, word);
            *block = simd.interleave::<1>(lanes(|way| exits[way].into()));
        }
    }

    /// The peeled rooms that the walker enters, given the headings that it comes to each node in.
    #[inline(always)]
    pub fn rooms_entered(&mut self, simd: Simd, arrivals: &[u8]) -> u64 {
        self.find_turnings(simd, arrivals);
        self.start_flood();
        for _ in 1..self.passes {
            self.spread_flood();
        }
        self.rooms[0][..self.length].iter().map(|rooms| u64::from(rooms.count_ones())).sum()
    }

    /// The walker tries right, ahead and left, and takes each peeled way before the first kept one.
    #[inline(always)]
    fn find_turnings(&mut self, simd: Simd, arrivals: &[u8]) {
        let stride = self.stride;
        let words = self.words();
        for plane in &mut self.turnings {
            plane[..stride].fill(0);
            plane[stride + words..self.length].fill(0);
        }
        let [north, east, south, west] = &mut self.turnings;
        let rows = stride..stride + words;
        let planes = [
            &mut north[rows.clone()],
            &mut east[rows.clone()],
            &mut south[rows.clone()],
            &mut west[rows],
        ];
        let blocks = &arrivals.as_chunks().0[stride..][..words];
        for heading in Direction::ALL {
            for (arrived, block) in planes[heading as usize].iter_mut().zip(blocks) {
                *arrived = simd.having(block, heading.bit());
            }
        }
        let whole = self.whole.around(stride, words);
        let kept = self.kept.around(stride, words);
        #[expect(clippy::needless_range_loop, reason = "it goes along eight planes at once")]
        for word in 0..words {
            let kept = exits(kept, word);
            let mut taken = [0; 4];
            for heading in Direction::ALL {
                let mut trying = planes[heading as usize][word];
                for way in [heading.right(), heading, heading.left()] {
                    trying &= !kept[way as usize];
                    taken[way as usize] |= trying;
                }
            }
            for (way, exits) in exits(whole, word).into_iter().enumerate() {
                planes[way][word] = taken[way] & exits;
            }
        }
    }

    /// Marks the rooms beyond the turnings, and leaves in `whole` only passages between peeled rooms.
    #[inline(always)]
    fn start_flood(&mut self) {
        let stride = self.stride;
        let words = self.words();
        let [flood, alive] = &mut self.rooms;
        let [north, east, south, west] = &self.turnings;
        let [north, east, south, west] = [
            Around::new(north, stride, words),
            Around::new(east, stride, words),
            Around::new(south, stride, words),
            Around::new(west, stride, words),
        ];
        let flood = &mut flood[stride..][..words];
        for (word, flood) in flood.iter_mut().enumerate() {
            *flood = north.below[word] | east.west(word) | south.above[word] | west.east(word);
        }
        alive[..self.length].fill(0);
        let kept = self.kept.around(stride, words);
        for (word, alive) in alive[stride..][..words].iter_mut().enumerate() {
            let [north, east, south, west] = exits(kept, word);
            *alive = north | east | south | west;
        }
        let alive = Around::new(alive, stride, words);
        let east = &mut self.whole.east[stride..][..words];
        let south = &mut self.whole.south[stride..][..words];
        for word in 0..words {
            east[word] &= !(alive.own[word] | alive.east(word));
            south[word] &= !(alive.own[word] | alive.below[word]);
        }
    }

    #[inline(always)]
    fn spread_flood(&mut self) {
        let words = self.words();
        let [flood, next] = &mut self.rooms;
        let flood = Around::new(flood, self.stride, words);
        let peeled = self.whole.around(self.stride, words);
        for (word, next) in next[self.stride..][..words].iter_mut().enumerate() {
            let [north, east, south, west] = exits(peeled, word);
            let upright = north & flood.above[word] | south & flood.below[word];
            *next = flood.own[word] | upright | east & flood.east(word) | west & flood.west(word);
        }
        self.rooms.swap(0, 1);
    }
}

/// Bits 0, 2, 4 and so on, side by side.
#[inline(always)]
fn even_bits(word: u64) -> u32 {
    let pairs = word & EVEN;
    let fours = (pairs | pairs >> 1) & 0x3333_3333_3333_3333;
    let bytes = (fours | fours >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let quarters = (bytes | bytes >> 4) & 0x00ff_00ff_00ff_00ff;
    let halves = (quarters | quarters >> 8) & 0x0000_ffff_0000_ffff;
    (halves | halves >> 16) as u32
}
