//! Breadth-first search from both ends on whole rows, for grids of up to 64×64: all that the
//! judges send.
//!
//! A row of points is one word, and there is a plane of rows for each axis, holding every pose
//! reached so far. A second is the same few shifts on every row, four rows to a vector. A stride is
//! shorter than such a *band*, so only the bands next to or between those that changed are computed.
//!
//! ```text
//! fits        0 1 1 1 1 1 0 1
//! horizontal  0 1 0 0 0 0 0 0    three times: add both neighbours, and keep what fits
//! then        0 1 1 1 1 0 0 0
//! ```

use super::Mission;
use super::opening::{OPENING, Pose, each_pose};
use super::stride::{STRIDE, vertical_stride};
use crate::Puzzle;
use crate::simd::{Simd, WORDS};

const SIDE: usize = 64;
const BAND: usize = WORDS;
const ROWS: usize = BAND + SIDE + BAND;

/// An empty band on both sides lets a stride look past the edge.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Plane([u64; ROWS]);

const EMPTY: Plane = Plane([0; ROWS]);

struct RowSearch {
    /// The poses reached, for each axis.
    reached: [Plane; 2],
    /// The set of bands that gained a pose in the last second.
    changed: u32,
}

pub(super) fn accepts(mission: &Mission) -> bool {
    mission.grid().width() <= SIDE && mission.grid().height() <= SIDE
}

/// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
#[inline(always)]
pub(super) fn seconds(simd: Simd, mission: &Mission) -> Option<u64> {
    let rows = mission.grid().words();
    let mut fits = EMPTY;
    for (points, (above, below)) in fits.0[BAND + 1..].iter_mut().zip(rows.iter().zip(&rows[1..])) {
        *points = above & below & (above & below) << 1;
    }
    let [mut own, mut other] = [const { RowSearch { reached: [EMPTY; 2], changed: 0 } }; 2];
    let mut own = &mut own;
    let mut other = &mut other;
    each_pose(mission, |pose, _| other.start(pose));
    for axis in 0..2 {
        own.start(Pose { at: mission.goal(), axis });
    }
    let bands = rows.len().div_ceil(BAND);
    let mut seconds = OPENING;
    while own.changed != 0 && other.changed != 0 {
        seconds += 1;
        if own.advance(simd, &fits, bands, other) {
            return Some(seconds);
        }
        std::mem::swap(&mut own, &mut other);
    }
    None
}

impl RowSearch {
    #[inline(always)]
    fn start(&mut self, pose: Pose) {
        self.reached[pose.axis].0[BAND + pose.at.row] |= 1 << pose.at.column;
        self.changed |= 1 << (pose.at.row / BAND);
    }

    /// Adds all that is reached a second later, and says whether the searches have met.
    #[inline(always)]
    fn advance(&mut self, simd: Simd, fits: &Plane, bands: usize, other: &Self) -> bool {
        let first = self.changed.trailing_zeros().saturating_sub(1) as usize % (SIDE / BAND);
        let end = (self.changed.ilog2() as usize + 2).min(bands).min(SIDE / BAND);
        let [Plane(vertical), Plane(horizontal)] = &mut self.reached;
        // A band's vertical poses are stored late, since the next band must see the old ones.
        let mut pending = simd.vector(&vertical[first * BAND..]);
        let mut row = first * BAND;
        let mut changed = 0;
        let mut met = simd.zeros();
        for band in first..end {
            row = BAND + band * BAND;
            let strides = vertical_stride(
                row,
                #[inline(always)]
                |row| [simd.vector(&vertical[row..]), simd.vector(&fits.0[row..])],
            );
            let before = [simd.vector(&vertical[row..]), simd.vector(&horizontal[row..])];
            let mut along = before[1];
            for _ in 0..STRIDE {
                along = along | (along << 1 | along >> 1) & simd.vector(&fits.0[row..]);
            }
            let new_vertical = before[0] | before[1] | strides;
            let new_horizontal = before[0] | along;
            vertical[row - BAND..row].copy_from_slice(&pending.words);
            horizontal[row..row + BAND].copy_from_slice(&new_horizontal.words);
            pending = new_vertical;
            changed |=
                u32::from(!(new_vertical ^ before[0] | new_horizontal ^ before[1]).is_zero())
                    << band;
            let [Plane(other_vertical), Plane(other_horizontal)] = &other.reached;
            met = met
                | new_vertical & simd.vector(&other_vertical[row..])
                | new_horizontal & simd.vector(&other_horizontal[row..]);
        }
        vertical[row..row + BAND].copy_from_slice(&pending.words);
        self.changed = changed;
        !met.is_zero()
    }
}
