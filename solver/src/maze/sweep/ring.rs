//! Stage 3: the caps that the walker passes before it gets to the trophy.
//!
//! The links form a ring for each outline. To follow one from cap to cap would be all waiting for
//! loads. So chosen caps split the rings into *pieces*, several pieces are followed at once, and
//! each cap gets its piece's label. Then only the pieces have to be put in order.
//!
//! ```text
//! door → 0 0 0 → 3 3 3 3 → 1 1 → 2 2 2 → door    If piece 1 starts at the trophy's
//!                                                cap, pieces 0 and 3 are marked.
//! ```

use super::visits::{Visit, Visits};
use crate::grid::{reserve_empty, reserve_zeroed};
use crate::simd::{BLOCK, Simd};

/// A set of pieces is one word.
const MAX_PIECES: usize = 63;
/// The label of a cap that no piece has come to.
const NO_PIECE: u8 = MAX_PIECES as u8;
/// Past the real caps, each piece has one that leads to itself, where followers wait.
pub const SPARE_CAPS: usize = MAX_PIECES + 1;
/// Shorter pieces cost more to start than they save.
const CAPS_PER_PIECE: usize = 48;
/// The pieces that are followed at once. More would not fit in the registers.
const LANES: usize = 6;
/// The steps between looks for followers that have arrived.
const ROUND: usize = 16;
/// The rings whose first caps are kept. A floor with more is rough, and easy for a search.
pub const MAX_RINGS: usize = 1_024;

#[derive(Clone, Default)]
pub struct Ring {
    /// Each cap's piece.
    labels: Vec<u8>,
    /// A bit for each strand, in the order that they start: whether its top has been walked.
    marked: Vec<u64>,
    /// The first cap of each ring on which no piece starts.
    first_caps: Vec<u32>,
    /// The pieces of each other ring, but the door's.
    piece_sets: Vec<u64>,
}

/// What the rings tell.
pub struct Findings {
    /// The first visit to the trophy.
    pub stop: Option<Visit>,
    /// The number of all rings: one round each piece of floor, and one round each island.
    pub rings: usize,
}

/// The pieces, of which number 0 starts at the door's cap.
struct Pieces {
    count: usize,
    first_cap: [u32; MAX_PIECES],
    second_cap: [u32; MAX_PIECES],
    /// The piece that comes after each.
    next: [u8; SPARE_CAPS],
}

impl Ring {
    pub fn reserve(&mut self, caps: usize) {
        reserve_zeroed(&mut self.labels, caps + SPARE_CAPS);
        reserve_zeroed(&mut self.marked, caps / BLOCK + 3);
        reserve_empty(&mut self.first_caps, MAX_RINGS + MAX_PIECES);
        reserve_empty(&mut self.piece_sets, MAX_PIECES);
    }

    /// The first cap of each ring but the door's, in rising order. It is the ring's top. There must
    /// be at most [`MAX_RINGS`].
    #[inline(always)]
    pub fn first_caps(&mut self, simd: Simd) -> &[u32] {
        let mut unseen = self.piece_sets.iter().fold(0, |all, set| all | set);
        let mut blocks = self.labels.as_chunks().0.iter().enumerate();
        while unseen != 0
            && let Some((index, block)) = blocks.next()
        {
            while let found @ 1.. = simd.members(block, unseen) {
                let lane = found.trailing_zeros() as usize;
                self.first_caps.push((index * BLOCK + lane) as u32);
                let own = self.piece_sets.iter().find(|&set| set >> block[lane] & 1 == 1);
                unseen &= !own.expect("each unseen piece is in a set");
            }
        }
        self.first_caps.sort_unstable();
        &self.first_caps
    }

    pub fn marked_strands(&self) -> &[u64] {
        &self.marked
    }

    /// Marks the caps before the trophy, or all of the door's ring if the trophy is not on it.
    /// `next` ends in the spare caps, and is used up.
    #[inline(always)]
    pub fn follow(&mut self, simd: Simd, next: &mut [u32], door: u32, visits: &Visits) -> Findings {
        let caps = next.len() - SPARE_CAPS;
        let labels = &mut self.labels[..next.len()];
        let mut pieces = Pieces::split(next, door, visits);
        labels.fill(NO_PIECE);
        pieces.label(next, labels);
        labels[caps..].fill(0);

        let mut on_ring = 0_u64;
        let mut walked = 0_u64;
        let mut stop = None;
        let mut piece = 0;
        while on_ring >> piece & 1 == 0 {
            on_ring |= 1 << piece;
            stop = stop.or_else(|| visits.first_at(pieces.first_cap[piece]));
            walked |= u64::from(stop.is_none()) << piece;
            piece = pieces.next[piece].into();
        }

        let blocks = &labels.as_chunks().0[..caps.div_ceil(BLOCK)];
        for (block, marked) in blocks.iter().zip(&mut self.marked) {
            *marked = twice_each(simd.members(block, walked));
        }
        // A walk that stops on the way down has passed the top of that cap.
        if let Some(stop) = stop.filter(|stop| !stop.is_climbing()) {
            let strand = 2 * stop.cap as usize;
            self.marked[strand / 64] |= 0b11 << (strand % 64);
        }
        self.piece_sets.clear();
        self.piece_sets.extend(pieces.rings(on_ring));
        let of_no_piece = rings_of_no_piece(simd, next, labels, &mut self.first_caps);
        Findings { stop, rings: 1 + self.piece_sets.len() + of_no_piece }
    }
}

impl Pieces {
    /// Starts pieces at the door, at the visits and at even spaces. Each first cap then leads to
    /// its piece's spare cap, which ends the piece before.
    #[inline(always)]
    fn split(next: &mut [u32], door: u32, visits: &Visits) -> Self {
        let caps = next.len() - SPARE_CAPS;
        for (cap, next) in next.iter_mut().enumerate().skip(caps) {
            *next = cap as u32;
        }
        let mut pieces = Self {
            count: 0,
            first_cap: [0; MAX_PIECES],
            second_cap: [0; MAX_PIECES],
            next: [0; SPARE_CAPS],
        };
        let needed = [door].into_iter().chain(visits.iter().map(|visit| visit.cap));
        // An odd space keeps out of step with the rows of a regular maze.
        let space = CAPS_PER_PIECE.max(caps / (MAX_PIECES - 5)) | 1;
        let spaced = (space..caps).step_by(space).map(|cap| cap as u32);
        for cap in needed.chain(spaced).take(MAX_PIECES) {
            let next = &mut next[cap as usize];
            let is_taken = *next as usize >= caps;
            if !is_taken {
                pieces.first_cap[pieces.count] = cap;
                pieces.second_cap[pieces.count] = *next;
                *next = (caps + pieces.count) as u32;
                pieces.count += 1;
            }
        }
        pieces
    }

    /// The rings that the other pieces form, each as a set.
    fn rings(&self, mut seen: u64) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let before = seen;
            let mut piece =
                Some(seen.trailing_ones() as usize).filter(|&piece| piece < self.count)?;
            while seen >> piece & 1 == 0 {
                seen |= 1 << piece;
                piece = self.next[piece].into();
            }
            Some(seen ^ before)
        })
    }

    /// Follows every piece to its end.
    #[inline(always)]
    fn label(&mut self, next: &[u32], labels: &mut [u8]) {
        let caps = next.len() - SPARE_CAPS;
        let idle = (next.len() - 1) as u32;
        let mut places = [idle; LANES];
        let mut followed = [NO_PIECE; LANES];
        let mut started = 0;
        loop {
            for (place, piece) in places.iter_mut().zip(&mut followed) {
                let Some(arrived_at) = (*place as usize).checked_sub(caps) else { continue };
                self.next[usize::from(*piece)] = arrived_at as u8;
                if started < self.count {
                    *place = self.second_cap[started];
                    *piece = started as u8;
                    started += 1;
                } else {
                    *place = idle;
                    *piece = NO_PIECE;
                }
            }
            if followed == [NO_PIECE; LANES] {
                break;
            }
            places = round(next, labels, places, &followed);
        }
        // A follower labels the first cap of the next piece too.
        for (piece, &cap) in self.first_cap[..self.count].iter().enumerate() {
            labels[cap as usize] = piece as u8;
        }
    }
}

/// Counts the rings on which no piece starts, and lists their first caps. This labels their caps.
#[inline(always)]
fn rings_of_no_piece(
    simd: Simd,
    next: &[u32],
    labels: &mut [u8],
    first_caps: &mut Vec<u32>,
) -> usize {
    first_caps.clear();
    let mut rings = 0;
    for block in 0..labels.len() / BLOCK {
        while let unseen @ 1.. = simd.find(&labels.as_chunks().0[block], NO_PIECE) {
            let mut cap = block * BLOCK + unseen.trailing_zeros() as usize;
            if rings < MAX_RINGS {
                first_caps.push(cap as u32);
            }
            while labels[cap] == NO_PIECE {
                labels[cap] = 0;
                cap = next[cap] as usize;
            }
            rings += 1;
        }
    }
    rings
}

/// It is a function of its own to have all the registers.
#[inline(never)]
fn round(
    next: &[u32],
    labels: &mut [u8],
    mut places: [u32; LANES],
    followed: &[u8; LANES],
) -> [u32; LANES] {
    let labels = &mut labels[..next.len()];
    for _ in 0..ROUND {
        for (place, &piece) in places.iter_mut().zip(followed) {
            labels[*place as usize] = piece;
            *place = next[*place as usize];
        }
    }
    places
}

/// Each bit twice, side by side: a cap starts two strands.
#[inline(always)]
fn twice_each(bits: u32) -> u64 {
    let mut word = u64::from(bits);
    word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word << 2) & 0x3333_3333_3333_3333;
    word = (word | word << 1) & 0x5555_5555_5555_5555;
    word * 0b11
}
