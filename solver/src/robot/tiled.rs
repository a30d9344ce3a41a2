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
use super::opening::{OPENING, Pose, each_pose};
use super::stride::{STRIDE, vertical_stride};
use crate::grid::{reserve_zeroed, west_neighbours};
use crate::simd::{Simd, Vector};
use crate::{Declined, Grid, Point, Puzzle};

const SIDE: usize = 16;
pub(super) type Tile = [u16; SIDE];
const EMPTY: Tile = [0; SIDE];
/// The points within a stride of the next strip.
const WEST_EDGE: Tile = [u16::MAX >> (SIDE - STRIDE); SIDE];
const EAST_EDGE: Tile = [u16::MAX << (SIDE - STRIDE); SIDE];
/// A second costs about as much here as this many poses do in the [`narrow`](super::narrow) search.
const POSES_IN_SECOND: u64 = 6;
/// The poses are counted after this many seconds, and again each time that the seconds have doubled.
/// A large grid waits longer, since a count goes over all of it.
const FIRST_COUNT: u64 = 128;
/// A tile, and its new poses for each axis.
type NewPoses = (usize, [Tile; 2]);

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
    searches: [TileSearch; 2],
    found: Vec<NewPoses>,
}

#[derive(Clone, Default)]
struct TileSearch {
    /// The poses reached, for each axis.
    reached: [Vec<Tile>; 2],
    /// The first `count` are the tiles to compute in the next second.
    queue: Vec<u32>,
    count: usize,
    is_queued: Vec<bool>,
}

impl Tiled {
    /// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
    /// Declines if the way is long and narrow.
    #[inline(always)]
    pub fn seconds(&mut self, simd: Simd, mission: &Mission) -> Result<Option<u64>, Declined> {
        self.search(simd, mission, true, |_, _, _| {})
    }

    /// The same, where `record` hears of the tile and the time of all poses that are reached. The
    /// times mean something only in a search that is not from both ends, which never declines.
    #[inline(always)]
    pub fn search(
        &mut self,
        simd: Simd,
        mission: &Mission,
        from_both_ends: bool,
        mut record: impl FnMut(usize, &[Tile; 2], u64),
    ) -> Result<Option<u64>, Declined> {
        self.load(mission);
        let Self { layout, fits, searches: [forward, backward], found } = self;
        let layout = *layout;
        let fits = &fits[..layout.tiles];
        each_pose(
            mission,
            #[inline(always)]
            |pose, _| {
                let (tile, poses) = forward.start(simd, layout, pose);
                record(tile, &poses, OPENING);
            },
        );
        for axis in 0..2 {
            backward.start(simd, layout, Pose { at: mission.goal(), axis });
        }
        let mut seconds = OPENING;
        let mut next_count = FIRST_COUNT.max(layout.tiles as u64 / 4);
        let mut counted = 0;
        while forward.count > 0 && backward.count > 0 {
            if seconds == next_count && from_both_ends {
                let poses = forward.poses() + backward.poses();
                let period = if counted == 0 { seconds } else { seconds / 2 };
                if poses - counted < POSES_IN_SECOND * period {
                    return Err(Declined);
                }
                counted = poses;
                next_count *= 2;
            }
            let (own, other) = if from_both_ends && backward.count < forward.count {
                (&mut *backward, &*forward)
            } else {
                (&mut *forward, &*backward)
            };
            seconds += 1;
            let (found, have_met) = own.find_new_poses(simd, layout, fits, other, found);
            for (tile, poses) in found.iter() {
                record(*tile, poses, seconds);
            }
            if have_met {
                return Ok(Some(seconds));
            }
            own.add(simd, layout, found);
        }
        Ok(None)
    }

    #[inline(always)]
    fn load(&mut self, mission: &Mission) {
        let grid = mission.grid();
        self.layout = Layout::of(grid);
        let Layout { strip, tiles } = self.layout;
        let [forward, backward] = &mut self.searches;
        forward.reset(tiles);
        backward.reset(tiles);
        reserve_zeroed(&mut self.found, tiles);
        self.fits.clear();
        self.fits.resize(tiles, EMPTY);
        let words = grid.words();
        let stride = grid.words_per_row();
        let height = grid.height();
        let mut strips = self.fits.as_flattened_mut().chunks_exact_mut(strip * SIDE).skip(2);
        for word in 0..stride {
            let mut quarters = [(); 4].map(|()| &mut strips.next().expect("a strip")[..height]);
            let mut above = 0;
            for (row, cells) in (0..height).zip(words.chunks_exact(stride)) {
                let below = cells[word] & west_neighbours(cells, word);
                for (index, quarter) in quarters.iter_mut().enumerate() {
                    quarter[row] = ((above & below) >> (SIDE * index)) as u16;
                }
                above = below;
            }
        }
    }
}

impl TileSearch {
    /// How many it has reached.
    #[inline(always)]
    fn poses(&self) -> u64 {
        let rows = self.reached.iter().flat_map(|plane| plane.as_flattened());
        rows.map(|row| u64::from(row.count_ones())).sum()
    }

    #[inline(always)]
    fn reset(&mut self, tiles: usize) {
        for plane in &mut self.reached {
            plane.clear();
            plane.resize(tiles, EMPTY);
        }
        self.is_queued.clear();
        self.is_queued.resize(tiles, false);
        reserve_zeroed(&mut self.queue, tiles);
        self.count = 0;
    }

    #[inline(always)]
    fn start(&mut self, simd: Simd, layout: Layout, pose: Pose) -> NewPoses {
        let (tile, row, bit) = layout.locate(pose.at);
        let mut poses = [EMPTY; 2];
        poses[pose.axis][row] = bit;
        self.add(simd, layout, &[(tile, poses)]);
        (tile, poses)
    }

    /// The poses that one more command reaches, kept apart until all are computed; and whether the
    /// other search has reached any of them.
    #[inline(always)]
    fn find_new_poses<'a>(
        &mut self,
        simd: Simd,
        layout: Layout,
        fits: &[Tile],
        other: &Self,
        found: &'a mut [NewPoses],
    ) -> (&'a [NewPoses], bool) {
        let Layout { strip, tiles } = layout;
        let vertical = &self.reached[0][..tiles];
        let horizontal = &self.reached[1][..tiles];
        let is_queued = &mut self.is_queued[..tiles];
        let mut count = 0;
        let others = [&other.reached[0][..tiles], &other.reached[1][..tiles]];
        let mut shared = simd.zeros();
        for &tile in &self.queue[..std::mem::take(&mut self.count)] {
            let tile = tile as usize;
            is_queued[tile] = false;
            let new_vertical = along_column(simd, vertical, fits, tile);
            let new_horizontal =
                along_row(row(simd, horizontal, tile, strip), row(simd, fits, tile, strip));
            let vertical = simd.quarters(&vertical[tile]);
            let horizontal = simd.quarters(&horizontal[tile]);
            let new_vertical = (new_vertical | horizontal).without(vertical);
            let new_horizontal = (new_horizontal | vertical).without(horizontal);
            shared = shared
                | new_vertical & simd.quarters(&others[0][tile])
                | new_horizontal & simd.quarters(&others[1][tile]);
            found[count] = (tile, [new_vertical.to_quarters(), new_horizontal.to_quarters()]);
            count += usize::from(!(new_vertical | new_horizontal).is_zero());
        }
        (&found[..count], !shared.is_zero())
    }

    /// Marks poses as reached, and queues the tiles that are within a stride of them.
    #[inline(always)]
    fn add(&mut self, simd: Simd, layout: Layout, found: &[NewPoses]) {
        let Layout { strip, tiles } = layout;
        let mut reached = self.reached.each_mut().map(|plane| &mut plane[..tiles]);
        let queue = &mut self.queue[..tiles];
        let is_queued = &mut self.is_queued[..tiles];
        let mut count = self.count;
        // Without a branch: which tiles are queued is as good as random.
        let mut enqueue = |tile: usize, is_near: bool| {
            let was_queued = is_queued[tile];
            is_queued[tile] = was_queued | is_near;
            queue[count] = tile as u32;
            count += usize::from(is_near & !was_queued);
        };
        for &(tile, ref poses @ [ref vertical, ref horizontal]) in found {
            for (plane, poses) in reached.iter_mut().zip(poses) {
                plane[tile] = (simd.quarters(&plane[tile]) | simd.quarters(poses)).to_quarters();
            }
            let horizontal = simd.quarters(horizontal);
            enqueue(tile, true);
            enqueue(tile - 1, vertical[0] | vertical[1] | vertical[2] != 0);
            enqueue(tile + 1, vertical[SIDE - 3] | vertical[SIDE - 2] | vertical[SIDE - 1] != 0);
            enqueue(tile - strip, !(horizontal & simd.quarters(&WEST_EDGE)).is_zero());
            enqueue(tile + strip, !(horizontal & simd.quarters(&EAST_EDGE)).is_zero());
        }
        self.count = count;
    }
}

/// The points of a tile that a stride north or south can end on.
#[inline(always)]
fn along_column(simd: Simd, reached: &[Tile], fits: &[Tile], tile: usize) -> Vector {
    let [reached, fits] = [reached, fits].map(|plane| plane[tile - 1..][..3].as_flattened());
    vertical_stride(
        SIDE,
        #[inline(always)]
        |row| [simd.quarters(&reached[row..]), simd.quarters(&fits[row..])],
    )
}

/// The same for a stride west or east, with the points that are reached already.
#[inline(always)]
fn along_row(reached: [Vector; 3], fits: [Vector; 3]) -> Vector {
    const ACROSS: i32 = SIDE as i32 - 1;
    let [mut west, mut own, mut east] = reached;
    for _ in 0..STRIDE {
        let entering = west.quarters_right(ACROSS) | east.quarters_left(ACROSS);
        own = own | (own.quarters_left(1) | own.quarters_right(1) | entering) & fits[1];
        west = west.quarters_left(1) & fits[0];
        east = east.quarters_right(1) & fits[2];
    }
    own
}

/// A tile between its neighbours to the west and the east.
#[inline(always)]
fn row(simd: Simd, plane: &[Tile], tile: usize, strip: usize) -> [Vector; 3] {
    [
        simd.quarters(&plane[tile - strip]),
        simd.quarters(&plane[tile]),
        simd.quarters(&plane[tile + strip]),
    ]
}
