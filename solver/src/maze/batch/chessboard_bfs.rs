//! Breadth-first search of several small mazes at once, one to a *lane* of a vector.
//!
//! Coloured like a chessboard, with the door white, a level reaches cells of one colour only. So two
//! rows fold into one word for each colour, and a level costs half of what it would on whole rows.
//!
//! ```text
//! a B c D    white  a f c h    Next to G are the white cells of its column and of the two beside
//! E f G h    black  E B G D    it, which are c, f and h, and that of its column in the next pair.
//! ```

use std::ops::Range;

use crate::simd::{Simd, Vector, WORDS};
use crate::{Declined, Point};

/// The rounds, of two levels each, between looks at whether the searches are over.
const BURST: usize = 4;
const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
const WHITE: usize = 0;
const BLACK: usize = 1;

/// Two rows of all lanes, by colour.
type Pair = [[u64; WORDS]; 2];

/// Room for 64 rows and two spare pairs, as a power of two so that a mask can check an index.
const PAIRS: usize = 64;

/// `SIDE` is the most rows and columns, and so the bits of a lane. `LANES` fill a vector.
#[derive(Clone)]
#[repr(align(32))]
pub struct ChessboardBfs<const SIDE: usize, const LANES: usize> {
    open: [Pair; PAIRS],
    reached: [Pair; PAIRS],
    /// The columns whose white cell is in the upper row of a pair.
    white_above: [u64; WORDS],
    /// The pairs that the shortest maze has, and the tallest.
    pairs: [usize; 2],
    goals: [Goal; LANES],
    mazes: usize,
}

#[derive(Clone, Copy, Default)]
struct Goal {
    colour: usize,
    /// Its word among those of all pairs, and its bit there.
    word: usize,
    bit: u64,
}

impl<const SIDE: usize, const LANES: usize> ChessboardBfs<SIDE, LANES> {
    const LANE: u64 = u64::MAX >> (64 - SIDE);

    pub fn new() -> Self {
        Self {
            open: [Pair::default(); PAIRS],
            reached: [Pair::default(); PAIRS],
            white_above: [0; WORDS],
            pairs: [PAIRS, 0],
            goals: [Goal::default(); LANES],
            mazes: 0,
        }
    }

    /// A lane's word in a vector, and its first bit there.
    #[inline(always)]
    fn place(lane: usize) -> (usize, usize) {
        (lane * SIDE / 64 % WORDS, lane * SIDE % 64)
    }

    /// Takes a maze into the next lane. The cell north of its door must be open.
    #[inline(always)]
    pub fn add(&mut self, rows: &[u64; SIDE], door: Point, trophy: Point) {
        let (word, shift) = Self::place(self.mazes);
        let pairs = door.row / 2 % (SIDE / 2) + 1;
        let white_above = EVEN_COLUMNS << ((door.row + door.column) % 2);
        self.white_above[word] |= (white_above & Self::LANE) << shift;
        for (open, &[upper, lower]) in self.open.iter_mut().zip(&rows.as_chunks().0[..pairs]) {
            let swapped = (upper ^ lower) & white_above;
            open[WHITE][word] |= (lower ^ swapped) << shift;
            open[BLACK][word] |= (upper ^ swapped) << shift;
        }
        self.pairs = [self.pairs[0].min(pairs), self.pairs[1].max(pairs)];
        self.reached[pairs - 1][WHITE][word] |= 1 << (shift + door.column);
        let colour = door.manhattan(trophy) % 2;
        let word = (trophy.row / 2 * 2 + colour) * WORDS + word;
        self.goals[self.mazes] = Goal { colour, word, bit: 1 << (shift + trophy.column) };
        self.mazes += 1;
    }

    /// A row of a lane's maze.
    pub fn row(&self, lane: usize, row: usize) -> u64 {
        let (word, shift) = Self::place(lane);
        let [white, black] = self.open[row / 2];
        let is_white =
            if row.is_multiple_of(2) { self.white_above[word] } else { !self.white_above[word] };
        (white[word] & is_white | black[word] & !is_white) >> shift & Self::LANE
    }

    pub fn clear(&mut self) {
        self.open[..self.pairs[1]].fill(Pair::default());
        self.reached[..self.pairs[1]].fill(Pair::default());
        self.white_above = [0; WORDS];
        self.pairs = [PAIRS, 0];
        self.mazes = 0;
    }

    /// Each lane's shortest path, unless its search needs more levels than about those given.
    #[inline(always)]
    pub fn search(&mut self, simd: Simd, levels: usize) -> [Result<Option<u64>, Declined>; LANES] {
        // The rounds after which each trophy was still to be reached.
        let mut misses = [0; LANES];
        let mut rounds = 0;
        let mut busy = (1 << self.mazes) - 1;
        while busy != 0 && 2 * rounds < levels {
            // The searches start in their last rows, and a round gets one pair further.
            let pairs =
                self.pairs[0].saturating_sub(rounds + BURST + 1)..self.pairs[1].min(SIDE / 2);
            for _ in 1..BURST {
                self.round(simd, &pairs);
                self.count(&mut misses);
            }
            let grown = self.round(simd, &pairs);
            self.count(&mut misses);
            rounds += BURST;
            busy = misses.iter().enumerate().fold(0_u32, |busy, (lane, &misses)| {
                let (word, shift) = Self::place(lane);
                busy | u32::from((misses == rounds) & (grown[word] & Self::LANE << shift != 0))
                    << lane
            });
        }
        let mut shortest = [Err(Declined); LANES];
        for (lane, goal) in
            self.goals[..self.mazes].iter().enumerate().filter(|&(lane, _)| busy >> lane & 1 == 0)
        {
            let steps = 2 * (misses[lane] + 1) - goal.colour;
            shortest[lane] = Ok((misses[lane] < rounds).then_some(steps as u64));
        }
        shortest
    }

    #[inline(always)]
    fn count(&self, misses: &mut [usize; LANES]) {
        let words = self.reached.as_flattened().as_flattened();
        for (misses, goal) in misses.iter_mut().zip(&self.goals) {
            *misses += usize::from(words[goal.word % words.len()] & goal.bit == 0);
        }
    }

    /// A black level and then a white one, which follows a pair behind. Gives the columns that
    /// gained a white cell. Outer walls keep a shift from carrying cells into the next lane.
    #[inline(always)]
    fn round(&mut self, simd: Simd, pairs: &Range<usize>) -> [u64; WORDS] {
        let open = &self.open;
        let reached = &mut self.reached;
        let first = pairs.start % (SIDE / 2);
        let white_above = simd.vector(&self.white_above);
        let mut grown = simd.zeros();
        let mut white = simd.vector(&reached[first][WHITE]);
        let mut next_white = simd.vector(&reached[first + 1][WHITE]);
        let mut last_black = simd.zeros();
        let mut black = neighbours(white, [next_white, simd.zeros()], white_above)
            & simd.vector(&open[first][BLACK]);
        for pair in first..pairs.end {
            let later_white = simd.vector(&reached[pair + 2][WHITE]);
            let next_black = neighbours(next_white, [later_white, white], white_above)
                & simd.vector(&open[pair + 1][BLACK]);
            let new_white = neighbours(black, [last_black, next_black], white_above)
                & simd.vector(&open[pair][WHITE]);
            reached[pair] = [new_white.words, black.words];
            grown = grown | new_white ^ white;
            white = next_white;
            next_white = later_white;
            last_black = black;
            black = next_black;
        }
        grown.words
    }
}

/// The cells of the other colour that are next to a pair's, or to those of the pair that lies across
/// their row's edge: one pair for the chosen columns, and another for the rest.
#[inline(always)]
fn neighbours(own: Vector, [chosen, rest]: [Vector; 2], columns: Vector) -> Vector {
    own | own << 1 | own >> 1 | rest ^ (chosen ^ rest) & columns
}
