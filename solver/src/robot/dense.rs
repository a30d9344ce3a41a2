//! Breadth-first search on whole rows, for grids of up to 64×64: all that the judges send.
//!
//! A row of points is one word, and there is a plane of rows for each axis, holding every pose
//! reached so far. A second is the same few shifts on every row, four rows to a vector. A stride is
//! shorter than such a *band*, so only the bands that changed and their neighbours are computed.
//!
//! ```text
//! fits        0 1 1 1 1 1 0 1
//! horizontal  0 1 0 0 0 0 0 0    three times: add both neighbours, and keep what fits
//! then        0 1 1 1 1 0 0 0
//! ```

use super::Mission;
use super::opening::{OPENING, STRIDE, each_pose};
use crate::Puzzle;
use crate::grid::set_bits;
use crate::simd::{Simd, WORDS};

const SIDE: usize = 64;
const BAND: usize = WORDS;
/// An empty band on both sides lets a stride look past the edge.
type Plane = [u64; BAND + SIDE + BAND];

pub(super) fn accepts(mission: &Mission) -> bool {
    mission.grid().width() <= SIDE && mission.grid().height() <= SIDE
}

/// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
#[inline(always)]
pub(super) fn seconds(simd: Simd, mission: &Mission) -> Option<u64> {
    const EMPTY: Plane = [0; BAND + SIDE + BAND];
    let (rows, mut fits) = (mission.grid().words(), EMPTY);
    for (points, (above, below)) in fits[BAND + 1..].iter_mut().zip(rows.iter().zip(&rows[1..])) {
        *points = above & below & (above & below) << 1;
    }
    let (mut now, mut next, mut changed) = (&mut [EMPTY; 2], &mut [EMPTY; 2], 0_u64);
    each_pose(mission, |pose, _| {
        now[pose.axis][BAND + pose.at.row] |= 1 << pose.at.column;
        changed |= 1 << (pose.at.row / BAND);
    });
    let (goal_row, goal_bit) = (BAND + mission.goal().row, 1 << mission.goal().column);
    let (all_bands, mut seconds) = ((1 << rows.len().div_ceil(BAND)) - 1, OPENING);
    while changed != 0 {
        let bands = (changed | changed << 1 | changed >> 1) & all_bands;
        changed = 0;
        for band in set_bits(bands) {
            changed |= u64::from(advance(simd, &fits, now, next, band % (SIDE / BAND))) << band;
        }
        seconds += 1;
        if (next[0][goal_row] | next[1][goal_row]) & goal_bit != 0 {
            return Some(seconds);
        }
        std::mem::swap(&mut now, &mut next);
    }
    None
}

/// Writes all of a band that is reached a second later, and says whether any of it is new.
#[inline(always)]
fn advance(simd: Simd, fits: &Plane, now: &[Plane; 2], next: &mut [Plane; 2], band: usize) -> bool {
    let row = BAND + band * BAND;
    let (reached, fit) =
        (|row: usize| simd.vector(&now[0][row..]), |row: usize| simd.vector(&fits[row..]));
    let from_north =
        reached(row - 1) | fit(row - 1) & (reached(row - 2) | fit(row - 2) & reached(row - 3));
    let from_south =
        reached(row + 1) | fit(row + 1) & (reached(row + 2) | fit(row + 2) & reached(row + 3));
    let (vertical, horizontal) = (reached(row), simd.vector(&now[1][row..]));
    let mut along = horizontal;
    for _ in 0..STRIDE {
        along = along | (along << 1 | along >> 1) & fit(row);
    }
    let (upright, level) =
        (vertical | horizontal | (from_north | from_south) & fit(row), vertical | along);
    next[0][row..row + BAND].copy_from_slice(&upright.words);
    next[1][row..row + BAND].copy_from_slice(&level.words);
    !(upright ^ vertical | level ^ horizontal).is_zero()
}
