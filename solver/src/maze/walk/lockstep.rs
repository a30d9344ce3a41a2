//! Many right-hand walks at once, over a table of exits.
//!
//! A step waits some twelve cycles for two loads, in which time the CPU can make the steps of seven
//! other walkers. A walker is one word, so that all stay in registers, and a step adds one entry of
//! a table to it. A node whose byte is 0 adds nothing: a walker that gets there waits to be replaced.
//!
//! ```text
//! bits   63..62    61..54                                53..28    27..24              23..0
//!        heading   0, where the node's byte is added     strides   the heading's bit   node
//!        \____ the index of the move ______________/
//! ```

use crate::Direction;
use crate::grid::set_bits;
use crate::maze::stubs;
use crate::maze::walker::Hand;

/// The nodes that a walker has bits for.
pub const MAX_NODES: usize = 1 << 24;
const LANES: usize = 8;
/// The steps between looks for walkers that have stopped.
const ROUND: usize = 16;
/// Any ten bits, plus any byte.
const MOVES: usize = 1024 + 256;

#[derive(Debug, Default, Clone, Copy)]
pub struct PackedWalker(u64);

impl PackedWalker {
    #[inline]
    pub fn new(node: usize, heading: Direction, strides: u64) -> Self {
        Self((heading as u64) << 62 | strides << 28 | u64::from(heading.bit()) << 24 | node as u64)
    }

    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize % MAX_NODES
    }

    #[inline(always)]
    pub fn heading(self) -> Direction {
        Direction::ALL[(self.0 >> 62) as usize]
    }

    #[inline]
    pub fn strides(self) -> u64 {
        self.0 >> 28 & ((1 << 26) - 1)
    }
}

#[derive(Clone, Default)]
pub struct Lockstep {
    /// What to add to a walker, for each heading and folded byte.
    moves: Vec<u64>,
    row_length: usize,
}

impl Lockstep {
    /// Prepares for tables whose rows have this length.
    pub fn fit_to(&mut self, row_length: usize) {
        if std::mem::replace(&mut self.row_length, row_length) == row_length {
            return;
        }
        self.moves.resize(MOVES, 0);
        let passes = &stubs::PASSES[Hand::Right as usize];
        for (arriving, passes) in Direction::ALL.into_iter().zip(passes) {
            for (byte, &(heading, strides)) in passes.iter().enumerate().skip(1) {
                let PackedWalker(after) = PackedWalker::new(0, heading, strides.into());
                let turned = after.wrapping_sub(PackedWalker::new(0, arriving, 0).0);
                self.moves[256 * arriving as usize + byte] =
                    turned.wrapping_add_signed(heading.offset(row_length) as i64);
            }
        }
    }

    /// Moves each walker until it is on a node whose byte is 0, as node 0's must be. The table's
    /// length is a power of two, so that a mask can stand for the check of an index.
    pub fn run(&self, table: &[u8], walkers: &mut [PackedWalker]) {
        self.run_all::<false>(table, walkers, &mut []);
    }

    /// The same, and adds to the low four bits of each node's byte of `arrivals` the headings that
    /// it is come to in.
    pub fn run_noting(&self, table: &[u8], walkers: &mut [PackedWalker], arrivals: &mut [u8]) {
        self.run_all::<true>(table, walkers, arrivals);
        for walker in walkers.iter() {
            arrivals[walker.node()] |= walker.heading().bit();
        }
    }

    fn run_all<const NOTING: bool>(
        &self,
        table: &[u8],
        walkers: &mut [PackedWalker],
        arrivals: &mut [u8],
    ) {
        assert!(table.len().is_power_of_two());
        let moves = self.moves.first_chunk().expect("fitted to a table");
        let mut lanes = [PackedWalker::default(); LANES];
        let mut owners = [usize::MAX; LANES];
        let mut started = 0;
        let mut stopped = (1 << LANES) - 1;
        loop {
            let is_last = started >= walkers.len() && stopped == (1 << LANES) - 1;
            for lane in set_bits(stopped) {
                if let Some(walker) = walkers.get_mut(owners[lane]) {
                    *walker = lanes[lane];
                }
                lanes[lane] = walkers.get(started).copied().unwrap_or_default();
                owners[lane] = started;
                started += 1;
            }
            if is_last {
                return;
            }
            stopped = round::<NOTING>(moves, table, &mut lanes, arrivals);
        }
    }
}

/// Gives the set of lanes that have stopped. It is a function of its own to have all the registers.
#[inline(never)]
fn round<const NOTING: bool>(
    moves: &[u64; MOVES],
    table: &[u8],
    lanes: &mut [PackedWalker; LANES],
    arrivals: &mut [u8],
) -> u64 {
    let mask = (table.len() - 1) % MAX_NODES;
    let mut running = *lanes;
    let table = &table[..=mask];
    let arrivals = if NOTING { &mut arrivals[..=mask] } else { arrivals };
    for _ in 0..ROUND {
        for PackedWalker(word) in &mut running {
            let node = *word as usize & mask;
            if NOTING {
                arrivals[node] |= (*word >> 24) as u8;
            }
            *word = word.wrapping_add(moves[(*word >> 54) as usize + usize::from(table[node])]);
        }
    }
    *lanes = running;
    let has_stopped = |walker: &PackedWalker| u64::from(table[walker.0 as usize & mask] == 0);
    running.iter().rev().fold(0, |set, walker| set << 1 | has_stopped(walker))
}
