//! The search for grids of up to 64×64, which covers all that the judges send.
//!
//! A row of points is one word, and there is a plane of rows for each axis, holding every pose
//! reached so far. A second of the search is the same few shifts on every row, with no branch, so
//! the compiler does several rows to a vector.

use super::Mission;
use super::opening::{OPENING, STRIDE, each_pose};
use crate::Puzzle;

const SIDE: usize = 64;
/// Empty rows on both sides let a stride look past the edge.
const PLANE_ROWS: usize = SIDE + 2 * STRIDE;
type Plane = [u64; PLANE_ROWS];

pub(super) fn accepts(mission: &Mission) -> bool {
    mission.grid().width() <= SIDE && mission.grid().height() <= SIDE
}

/// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
#[inline(always)]
pub(super) fn seconds(mission: &Mission) -> Option<u64> {
    let height = mission.grid().height();
    let mut fits: Plane = [0; PLANE_ROWS];
    for row in 1..height {
        fits[STRIDE + row] = mission.fitting_points(row, 0);
    }
    let (mut now, mut next) = (&mut [[0; PLANE_ROWS]; 2], &mut [[0; PLANE_ROWS]; 2]);
    each_pose(mission, |pose, _| now[pose.axis][STRIDE + pose.at.row] |= 1 << pose.at.column);
    let (goal_row, goal_bit) = (STRIDE + mission.goal().row, 1 << mission.goal().column);
    let mut seconds = OPENING;
    while advance(&fits, now, next, height.next_multiple_of(4).min(SIDE)) {
        seconds += 1;
        if (next[0][goal_row] | next[1][goal_row]) & goal_bit != 0 {
            return Some(seconds);
        }
        std::mem::swap(&mut now, &mut next);
    }
    None
}

/// Writes all that is reached a second later, and says whether any of it is new.
#[inline(always)]
fn advance(
    fits: &Plane,
    [vertical, horizontal]: &[Plane; 2],
    next: &mut [Plane; 2],
    rows: usize,
) -> bool {
    let mut news = 0;
    for row in STRIDE..STRIDE + rows {
        let from_north = vertical[row - 1]
            | fits[row - 1] & (vertical[row - 2] | fits[row - 2] & vertical[row - 3]);
        let from_south = vertical[row + 1]
            | fits[row + 1] & (vertical[row + 2] | fits[row + 2] & vertical[row + 3]);
        let mut along = horizontal[row];
        for _ in 0..STRIDE {
            along |= (along << 1 | along >> 1) & fits[row];
        }
        let turned = vertical[row] | horizontal[row];
        next[0][row] = turned | (from_north | from_south) & fits[row];
        next[1][row] = turned | along;
        news |= next[0][row] ^ vertical[row] | next[1][row] ^ horizontal[row];
    }
    news != 0
}
