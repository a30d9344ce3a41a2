//! Stage 2: the cap that the walker comes to after each cap.
//!
//! Strands are numbered as they start, and the numbers go down the grid in a list. In each row,
//! caps put new numbers into the list and cups take pairs out, eight strands to a shuffle.
//!
//! ```text
//! from above   a b         The walker goes down even ranks and up odd ones.
//! caps         a b c d     A cup takes b and c, so it goes down c and up b:
//! cups         a     d     the cap of b comes after the cap of c.
//! ```

use super::bits;
use super::turns::{Row, Turns};
use super::visits::Visits;
use crate::Grid;
use crate::grid::reserve_zeroed;
use crate::simd::{FRESH, Numbers, Simd};

const LANES: usize = 8;
/// The strands that go through a row together, with one check of the lists' lengths.
const GROUP: usize = 32;
/// A narrow maze's rows would be mostly unused lanes of a whole group.
const SMALL_GROUP: usize = 16;
/// The ended strands that may wait to be linked. They should stay in the fastest cache.
const MAX_WAITING: usize = 1024;
/// Set in the number of a strand that the walker climbs. The other bits count the strands before.
const CLIMBED: u32 = 1 << 30;

#[derive(Clone, Default)]
pub struct Links {
    /// For each cap, the next.
    next: Vec<u32>,
    /// The strands that come into the row in hand, and those that leave it.
    passing: [Vec<u32>; 2],
    /// The strands that cups have ended, in pairs. It fills from its end.
    ended: Vec<u32>,
}

/// The lists on their way down the grid.
struct Lists<'a> {
    above: &'a mut [u32],
    below: &'a mut [u32],
    ended: &'a mut [u32],
    /// The length of the unused start of `ended`.
    free: usize,
    /// The strands that have started.
    started: u32,
}

impl Links {
    pub fn reserve(&mut self, grid: &Grid, caps: usize) {
        reserve_zeroed(&mut self.next, caps);
        for list in &mut self.passing {
            reserve_zeroed(list, grid.width() + 2 * GROUP);
        }
        reserve_zeroed(&mut self.ended, MAX_WAITING + grid.width() + 2 * GROUP);
    }

    pub fn next_caps(&mut self, count: usize) -> &mut [u32] {
        &mut self.next[..count]
    }

    /// Links all caps, and tells each visit its cap. Gives the cap that the walker comes to first.
    #[inline(always)]
    pub fn join(&mut self, simd: Simd, grid: &Grid, turns: &Turns, visits: &mut Visits) -> u32 {
        let [above, below] = self.passing.each_mut().map(Vec::as_mut_slice);
        let room = self.ended.len();
        let mut lists = Lists { above, below, ended: &mut self.ended, free: room, started: 0 };
        let trophy_row = visits.iter().next().map_or(0, |visit| visit.trophy.row);
        for index in 1..grid.height() {
            let row = turns.row(index);
            if index.abs_diff(trophy_row) <= 1 {
                for visit in visits.iter_mut().filter(|visit| visit.row == index) {
                    visit.cap = cap_of(strand_at(row, visit.rank, lists.above, lists.started));
                }
            }
            if room - lists.free > MAX_WAITING {
                link(&mut lists.ended[lists.free..], &mut self.next);
                lists.free = room;
            }
            match row.strands {
                0 => {}
                1..=SMALL_GROUP => lists.pass_row::<SMALL_GROUP>(simd, row),
                _ => lists.pass_row::<GROUP>(simd, row),
            }
        }
        link(&mut lists.ended[lists.free..], &mut self.next);
        // The last cup is under the door, and the walker starts up from it.
        lists.ended[lists.free + 1]
    }
}

impl Lists<'_> {
    /// Lanes past the row's end carry numbers that nothing reads.
    #[inline(always)]
    fn pass_row<const SIZE: usize>(&mut self, simd: Simd, row: Row) {
        let mut read = 0;
        let mut written = 0;
        for group in 0..row.strands.div_ceil(SIZE) {
            let [caps, cups] = row.words[group / 2];
            let caps = (caps >> (group % 2 * GROUP)) as u32;
            let cups = (cups >> (group % 2 * GROUP)) as u32;
            let above = self.above[read..].first_chunk().expect("room for a group");
            let below = self.below[written..].first_chunk_mut().expect("room for a group");
            if caps | cups == 0 {
                *below = *above;
            } else {
                let ended = self.ended[..self.free].last_chunk_mut().expect("room for a group");
                pass_group::<SIZE>(simd, [caps, cups], self.started, above, below, ended);
            }
            self.started += caps.count_ones();
            self.free -= cups.count_ones() as usize;
            read += caps.count_zeros() as usize;
            written += cups.count_zeros() as usize;
        }
        std::mem::swap(&mut self.above, &mut self.below);
    }
}

#[inline(always)]
fn pass_group<const SIZE: usize>(
    simd: Simd,
    [caps, cups]: [u32; 2],
    started: u32,
    above: &[u32; SIZE],
    below: &mut [u32; SIZE],
    ended: &mut [u32; SIZE],
) {
    for first in (0..SIZE / LANES).map(|index| index * LANES) {
        let before = (1 << first) - 1;
        let caps_before = (caps & before).count_ones() as usize;
        let cups_before = (cups & before).count_ones() as usize;
        let old = *above[first - caps_before..].first_chunk().expect("a vector's room");
        let insert = &INSERT.0[usize::from((caps >> first) as u8)];
        let strands = simd.spread(old, insert, started + caps_before as u32);
        let sorted = simd.permute(strands, &SORT_OUT.0[usize::from((cups >> first) as u8)]);
        // Each list keeps its own end of the vector. The next store overwrites the rest.
        below[first - cups_before..][..LANES].copy_from_slice(&sorted);
        ended[SIZE - LANES - cups_before..][..LANES].copy_from_slice(&sorted);
    }
}

/// A cup leads from the strand that the walker goes down to the one that it climbs. Each pair of
/// strands is left as those two caps.
#[inline(always)]
fn link(ended: &mut [u32], next: &mut [u32]) {
    let pairs = ended.as_chunks_mut().0;
    // This loop is apart from the next so that it is vectorised.
    for pair in pairs.iter_mut() {
        let [first, second] = *pair;
        *pair = [first.min(second) / 2, cap_of(first.max(second))];
    }
    for &mut [from, to] in pairs {
        next[from as usize] = to;
    }
}

#[inline(always)]
fn cap_of(strand: u32) -> u32 {
    (strand & !CLIMBED) / 2
}

/// The number of a row's strand, given the list that comes into the row.
fn strand_at(row: Row, rank: usize, above: &[u32], started: u32) -> u32 {
    let new_before = bits::rank(row.words.iter().map(|&[caps, _]| caps), rank);
    let is_new = row.words.get(rank / 64).is_some_and(|[caps, _]| caps >> (rank % 64) & 1 == 1);
    if is_new { started + new_before as u32 } else { above[rank - new_before] }
}

/// A shuffle for each set of lanes.
#[repr(align(32))]
struct Shuffles([Numbers; 256]);

/// Gives the lanes of the set new numbers, and the others the old ones in order.
static INSERT: Shuffles = {
    let mut table = [[0; LANES]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let set = entry / LANES;
        let lane = entry % LANES;
        let new_before = (set & ((1 << lane) - 1)).count_ones();
        table[set][lane] = match set >> lane & 1 {
            1 => FRESH | (lane as u32 % 2 * CLIMBED) | new_before,
            _ => lane as u32 - new_before,
        };
        entry += 1;
    }
    Shuffles(table)
};

/// Moves the lanes of the set to the end, backward, and the others to the start.
static SORT_OUT: Shuffles = {
    let mut table = [[0; LANES]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let set = entry / LANES;
        let lane = entry % LANES;
        let ended_before = (set & ((1 << lane) - 1)).count_ones() as usize;
        let place = match set >> lane & 1 {
            1 => LANES - 1 - ended_before,
            _ => lane - ended_before,
        };
        table[set][place] = lane as u32;
        entry += 1;
    }
    Shuffles(table)
};
