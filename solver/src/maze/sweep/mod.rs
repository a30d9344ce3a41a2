//! Both counts from a few passes down the bit rows, with no step from cell to cell.
//!
//! The walker follows the floor's outline. The outline's vertical edges join into *strands*, which
//! run from a *cap* (∩) down to a *cup* (∪). Between the two, a strand may wander east and west at
//! no cost to us. So the work follows the rows and the caps, not the length of the walk.
//!
//! ```text
//! # # # # # # #      ┌───┐ ┌───┐     Two caps, 0 and 1, start four strands.
//! # . T # . . #      │ 0 │ │ 1 │     One cup lies under the middle wall, and one
//! # . . . . . #      │   └─┘   │     under the door. The walker climbs to cap 1,
//! # # # . # # #      └───┐ ┌───┘     comes down, and meets T on its way up to cap 0.
//!                        └─┘
//! ```
//!
//! A *cut* is a longest run of moves that lie side by side. Where no island of wall stands, each
//! cut parts the floor in two. A shortest path crosses each cut that lies between the door and the
//! trophy once, and no other. Each step of the walker crosses a cut at one of its two ends. So the
//! walker wastes two steps on each cut that it crosses at both ends. Above, it takes 7 steps, and
//! crosses two cuts twice: those on the way to the east wall. The shortest path has 3 steps.
//!
//! | Stage | Finds |
//! |---|---|
//! | [`turns`] | which strands of each row start at a cap, and which end at a cup |
//! | [`links`] | the cap that the walker comes to after each cap |
//! | [`ring`] | the caps that come before the trophy |
//! | [`marks`] | the strands of each row that come before the trophy |
//! | [`cuts`] | the steps along those strands, and the cuts that they cross twice |
//! | [`islands`] | the shortest path, if there are islands; or whether there is any path |

mod bits;
mod cuts;
mod islands;
mod links;
mod marks;
mod ring;
mod strip;
mod turns;
mod visits;

use super::Maze;
use super::known::{Known, KnownPath, KnownWalk, Need};
use super::outcome::Walk;
use crate::simd::Simd;
use crate::{Declined, Grid, Puzzle};
use cuts::Cuts;
use islands::Islands;
use links::Links;
use marks::Marks;
use ring::Ring;
use strip::{MAX_LINES, Plane, Strip};
use turns::Turns;
use visits::{Visit, Visits};

/// The words in a row of the widest maze.
const MAX_WORDS: usize = Maze::MAX_SIDE.div_ceil(64);

/// The buffers of the stages.
#[derive(Clone, Default)]
pub(super) struct Sweep {
    turns: Turns,
    links: Links,
    ring: Ring,
    strip: Strip,
    /// The marked strands of the strip's rows, by column.
    marked: Plane,
    cuts: Cuts,
    islands: Islands,
}

impl Sweep {
    pub fn reserve(&mut self, grid: &Grid) {
        self.turns.reserve(grid);
        self.links.reserve(grid, max_caps(grid) + ring::SPARE_CAPS);
        self.ring.reserve(max_caps(grid));
        self.strip.reserve(grid);
        strip::reserve_plane(&mut self.marked, grid);
        self.cuts.reserve(grid);
        self.islands.reserve(grid);
    }

    /// Adds what it finds to what is known. Declines a maze with more caps than there is room for.
    /// `surplus` counts the islands of wall, less the pockets of floor. The budget is in steps round
    /// islands; past it, the path is left unknown.
    pub fn run(
        &mut self,
        simd: Simd,
        maze: &Maze,
        surplus: i64,
        budget: usize,
        known: &mut Known,
    ) -> Result<(), Declined> {
        let grid = maze.grid();
        let caps = vectorised!(simd, |simd| self.turns.find(simd, grid, &mut self.strip));
        if caps > max_caps(grid) {
            return Err(Declined);
        }
        let mut visits = Visits::of(maze);
        let door = vectorised!(simd, |simd| self.links.join(simd, grid, &self.turns, &mut visits));
        let next = self.links.next_caps(caps + ring::SPARE_CAPS);
        let route = vectorised!(simd, |simd| self.ring.follow(simd, next, door, &visits));
        // Each ring but the door's goes round an island or a pocket.
        let islands = (route.rings as i64 - 1 + surplus) as usize / 2;
        let has_pockets = route.rings > 1 + islands;
        let is_found = route.stop.is_some();
        if is_found || !has_pockets {
            known.path = KnownPath::Exists;
        }
        let has_question = if is_found { islands > 0 } else { has_pockets };
        // Going round an island takes at least 8 steps.
        let asks_islands = has_question
            && route.rings <= ring::MAX_RINGS
            && Islands::has_room(grid, islands)
            && 8 * islands <= budget;
        if !is_found && known.need == Need::Verdict && !asks_islands {
            known.walk = KnownWalk::Misses;
            return Ok(());
        }

        match grid.words_per_row() {
            1 => vectorised!(simd, |simd| self.count::<1>(simd, maze, route.stop, asks_islands)),
            _ => vectorised!(simd, |simd| self.count::<MAX_WORDS>(
                simd,
                maze,
                route.stop,
                asks_islands
            )),
        }
        let steps = self.cuts.steps();
        known.walk =
            KnownWalk::Counted(if is_found { Walk::Found(steps) } else { Walk::Returned(steps) });
        if is_found && islands == 0 {
            known.path = KnownPath::Shortest(self.cuts.crossed_once());
        } else if asks_islands {
            let found =
                vectorised!(simd, |simd| self.among_islands(simd, maze, islands, is_found, budget));
            known.path = found.unwrap_or(known.path);
        }
        Ok(())
    }

    #[inline(always)]
    fn among_islands(
        &mut self,
        simd: Simd,
        maze: &Maze,
        islands: usize,
        is_found: bool,
        budget: usize,
    ) -> Result<KnownPath, Declined> {
        let tops = &mut self.islands.tops;
        tops.clear();
        if islands > 0 {
            self.turns
                .over_walls(simd, maze.grid(), self.ring.first_caps(simd), |top| tops.push(top));
        }
        if is_found {
            let steps = self.islands.shortest(simd, maze, self.cuts.crossed_once(), budget)?;
            return Ok(KnownPath::Shortest(steps));
        }
        Ok(if self.islands.has_path(maze, budget)? { KnownPath::Exists } else { KnownPath::None })
    }

    /// Stages 4 and 5 go down the grid together, so that they keep only a strip of marks.
    /// Rows have at most `WORDS` words. If that is 1, the loops along a row fold away.
    #[inline(always)]
    fn count<const WORDS: usize>(
        &mut self,
        simd: Simd,
        maze: &Maze,
        stop: Option<Visit>,
        keeps_ends: bool,
    ) {
        let Self { turns, ring, strip, marked, cuts, islands, .. } = self;
        let grid = maze.grid();
        let stride = grid.words_per_row().clamp(1, WORDS);
        let mut marks = Marks::<WORDS>::new(ring.marked_strands());
        marked[..stride].fill(0);
        cuts.begin(grid);
        let mut first = 0;
        while first < maze.door().row {
            // The stop's row ends a strip, since it has other marks for the line below it.
            let stop_ahead = stop.filter(|stop| stop.row > first);
            let last = stop_ahead.map_or(maze.door().row, |stop| stop.row).min(first + MAX_LINES);
            let stop_here = stop_ahead.filter(|stop| stop.row == last);
            strip.load(grid, first..last);
            let rows =
                strip.strands().chunks_exact(stride).zip(marked.chunks_exact_mut(stride)).skip(1);
            for (row, (strands, marked)) in (first + 1..last + 1).zip(rows) {
                let turns = turns.row(row);
                let by_rank = marks.enter_row(simd, turns);
                marks::by_column(simd, by_rank, strands, marked);
                if let Some(stop) = stop_here.filter(|_| row == last) {
                    bits::flip(by_rank, stop.rank);
                }
                marks.leave_row(simd, turns);
            }
            cuts.find_ends(simd, strip, marked, stop.as_ref());
            if keeps_ends {
                cuts.keep_ends(strip, &mut islands.corners);
            }
            cuts.count(simd, strip);
            marked.copy_within(strip.words()..strip.words() + stride, 0);
            if let Some(stop) = stop_here {
                bits::flip(marked, stop.column);
            }
            first = last;
        }
    }
}

/// Carved mazes have a cap for every twelve cells, and random floors one for every five. Only
/// floors like a chessboard have more than this, and room for them would double our memory.
fn max_caps(grid: &Grid) -> usize {
    grid.width() * grid.height() / 4 + 1
}
