//! Breadth-first search from both ends on 16×16 tiles of points, for grids of any size.
//!
//! The grid is cut into strips 16 columns wide and stored strip after strip, a `u16` to a row. So a
//! tile is one vector, and the same tile moved by a row is the vector that starts a row later. Each
//! second computes only the tiles that new poses can get to, so the work follows the front.
//!
//! ```text
//!            strip 0   strip 1
//! rows 0-15  tile 0    tile 2     north and south: the tile ± 1
//!     16-31  tile 1    tile 3     west and east:   the tile ± the tiles in a strip
//! ```
//!
//! The robot never fits on row 0, so no stride runs from one strip's end into the next. After the
//! opening every move can be undone, so the search from the goal is the same as the other.

use super::Mission;
use super::opening::{OPENING, Pose, STRIDE, each_pose};
use crate::frontier::Frontier;
use crate::simd::lanes;
use crate::{Grid, Point, Puzzle};

const SIDE: usize = 16;
pub(super) type Tile = [u16; SIDE];
const EMPTY: Tile = [0; SIDE];

/// Where each tile is stored. Two empty strips lie on each side: one that a front may spill into,
/// and one for that to look at.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Layout {
    strip: usize,
    pub tiles: usize,
}

impl Layout {
    pub fn of(grid: &Grid) -> Self {
        let strip = grid.height().div_ceil(SIDE);
        Self { strip, tiles: strip * (4 * grid.words_per_row() + 4) }
    }

    /// A point's tile, and its row and bit there.
    #[inline]
    pub fn locate(self, at: Point) -> (usize, usize, u16) {
        (
            (at.column / SIDE + 2) * self.strip + at.row / SIDE,
            at.row % SIDE,
            1 << (at.column % SIDE),
        )
    }
}

#[derive(Clone, Default)]
pub(super) struct Tiled {
    layout: Layout,
    fits: Vec<Tile>,
    /// From the start, and from the goal.
    searches: [Search; 2],
    /// The new poses of this second, kept apart until all are computed.
    news: Vec<(usize, [Tile; 2])>,
}

#[derive(Clone, Default)]
struct Search {
    /// The poses reached, for each axis.
    reached: [Vec<Tile>; 2],
    /// The tiles to compute in the next second.
    active: Frontier,
}

impl Tiled {
    /// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
    #[inline(always)]
    pub fn seconds(&mut self, mission: &Mission) -> Option<u64> {
        self.search(mission, true, |_, _, _| {})
    }

    /// The same, where `record` hears of the tile and the time of all poses that are reached. The
    /// times mean something only in a search that is not from both ends.
    #[inline(always)]
    pub fn search(
        &mut self,
        mission: &Mission,
        from_both_ends: bool,
        mut record: impl FnMut(usize, &[Tile; 2], u64),
    ) -> Option<u64> {
        self.load(mission);
        let Self { layout, fits, searches: [forward, backward], news } = self;
        each_pose(mission, |pose, _| {
            let (tile, poses) = forward.start(*layout, pose);
            record(tile, &poses, OPENING);
        });
        for axis in 0..2 {
            backward.start(*layout, Pose { at: mission.goal(), axis });
        }
        let mut seconds = OPENING;
        while !forward.active.is_empty() && !backward.active.is_empty() {
            let (own, other) = if from_both_ends && backward.active.len() < forward.active.len() {
                (&mut *backward, &*forward)
            } else {
                (&mut *forward, &*backward)
            };
            seconds += 1;
            let mut count = 0;
            while let Some((tile, _)) = own.active.pop() {
                let poses = own.new_poses(fits, tile, layout.strip);
                news[count] = (tile, poses);
                count += usize::from(any(|row| poses[0][row] | poses[1][row]));
            }
            let mut have_met = false;
            for (tile, poses) in &news[..count] {
                record(*tile, poses, seconds);
                own.add(*tile, poses, layout.strip);
                let (vertical, horizontal) = (&other.reached[0][*tile], &other.reached[1][*tile]);
                have_met |=
                    any(|row| poses[0][row] & vertical[row] | poses[1][row] & horizontal[row]);
            }
            if have_met {
                return Some(seconds);
            }
        }
        None
    }

    #[inline(always)]
    fn load(&mut self, mission: &Mission) {
        let grid = mission.grid();
        self.layout = Layout::of(grid);
        let Layout { strip, tiles } = self.layout;
        let [forward, backward] = &mut self.searches;
        for plane in forward.reached.iter_mut().chain(&mut backward.reached).chain([&mut self.fits])
        {
            plane.clear();
            plane.resize(tiles, EMPTY);
        }
        forward.active.reset(tiles);
        backward.active.reset(tiles);
        if self.news.len() < tiles {
            self.news = vec![(0, [EMPTY; 2]); tiles];
        }
        let mut strips = self.fits.as_flattened_mut().chunks_exact_mut(strip * SIDE).skip(2);
        for word in 0..grid.words_per_row() {
            let mut quarters = [(); 4].map(|()| strips.next().unwrap_or_default());
            let mut above = 0;
            for row in 0..grid.height() {
                let below = mission.free_pairs(row, word);
                for (index, quarter) in quarters.iter_mut().enumerate() {
                    quarter[row] = ((above & below) >> (SIDE * index)) as u16;
                }
                above = below;
            }
        }
    }
}

impl Search {
    fn start(&mut self, layout: Layout, pose: Pose) -> (usize, [Tile; 2]) {
        let ((tile, row, bit), mut poses) = (layout.locate(pose.at), [EMPTY; 2]);
        poses[pose.axis][row] = bit;
        self.add(tile, &poses, layout.strip);
        (tile, poses)
    }

    /// Marks poses as reached, and wakes the tiles that are within a stride of them.
    #[inline(always)]
    fn add(&mut self, tile: usize, poses: &[Tile; 2], strip: usize) {
        const WEST_EDGE: u16 = (1 << STRIDE) - 1;
        for (plane, poses) in self.reached.iter_mut().zip(poses) {
            let before = plane[tile];
            plane[tile] = lanes(|row| before[row] | poses[row]);
        }
        let [vertical, horizontal] = poses;
        self.active.add(tile, 1);
        self.active.add(tile - 1, (vertical[0] | vertical[1] | vertical[2]).into());
        self.active
            .add(tile + 1, (vertical[SIDE - 3] | vertical[SIDE - 2] | vertical[SIDE - 1]).into());
        self.active.add(tile - strip, any(|row| horizontal[row] & WEST_EDGE).into());
        self.active.add(tile + strip, any(|row| horizontal[row] & WEST_EDGE.reverse_bits()).into());
    }

    /// The poses of a tile that one more command reaches.
    #[inline(always)]
    fn new_poses(&self, fits: &[Tile], tile: usize, strip: usize) -> [Tile; 2] {
        let (vertical, horizontal) =
            (column(&self.reached[0], tile), row(&self.reached[1], tile, strip));
        let (column, row) = (column(fits, tile), row(fits, tile, strip));
        let mut poses = [EMPTY; 2];
        for line in 0..SIDE {
            let at = SIDE + line;
            let upright = stride(|steps| vertical[at - steps], |steps| column[at - steps])
                | stride(|steps| vertical[at + steps], |steps| column[at + steps]);
            let west = |[west, own, _]: &[Tile; 3], steps| {
                own[line] << steps | west[line] >> (SIDE - steps)
            };
            let east = |[_, own, east]: &[Tile; 3], steps| {
                own[line] >> steps | east[line] << (SIDE - steps)
            };
            let level = stride(|steps| west(&horizontal, steps), |steps| west(&row, steps))
                | stride(|steps| east(&horizontal, steps), |steps| east(&row, steps));
            poses[0][line] = (upright & column[at] | horizontal[1][line]) & !vertical[at];
            poses[1][line] = (level & column[at] | vertical[at]) & !horizontal[1][line];
        }
        poses
    }
}

/// The points that a stride can end on, given what is reached and what fits so many steps back.
#[inline(always)]
fn stride(reached: impl Fn(usize) -> u16, fits: impl Fn(usize) -> u16) -> u16 {
    reached(1) | fits(1) & (reached(2) | fits(2) & reached(3))
}

/// The rows of a tile, between those of its neighbours to the north and the south.
#[inline(always)]
fn column(plane: &[Tile], tile: usize) -> &[u16] {
    plane[tile - 1..][..3].as_flattened()
}

/// A tile between its neighbours to the west and the east.
#[inline(always)]
fn row(plane: &[Tile], tile: usize, strip: usize) -> [Tile; 3] {
    [plane[tile - strip], plane[tile], plane[tile + strip]]
}

#[inline(always)]
fn any(row: impl Fn(usize) -> u16) -> bool {
    lanes(row) != EMPTY
}
