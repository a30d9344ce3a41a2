//! Breadth-first search a pose at a time, for long and narrow ways.
//!
//! Where a second reaches only two or three poses, a whole tile for each is mostly wasted. Here each
//! point has a byte, and branches let the CPU run ahead along a regular corridor.

use super::Mission;
use super::opening::{OPENING, Pose, each_pose};
use super::stride::STRIDE;
use crate::Puzzle;
use crate::grid::{reserve_zeroed, west_neighbours};
use crate::simd::{BLOCK, Simd};

/// A point's byte has a bit for each axis that has not been reached there, and then this one.
const FITS: u8 = 4;

#[derive(Clone, Default)]
pub(super) struct Narrow {
    points: Vec<u8>,
    /// The points that one second has reached, and those of the next, each for both axes.
    fronts: [[Vec<u32>; 2]; 2],
}

impl Narrow {
    /// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
    #[inline(always)]
    pub fn seconds(&mut self, simd: Simd, mission: &Mission) -> Option<u64> {
        let pitch = 64 * mission.grid().words_per_row();
        self.load(simd, mission);
        let points = self.points.as_mut_slice();
        let [mut front, mut next] = self.fronts.each_mut();
        front.iter_mut().for_each(Vec::clear);
        each_pose(mission, |Pose { at, axis }, _| {
            reach(points, at.row * pitch + at.column, axis, &mut front[axis]);
        });
        let goal = mission.goal().row * pitch + mission.goal().column;
        let untouched = points[goal];
        let mut seconds = OPENING;
        while points[goal] == untouched {
            if front.iter().all(Vec::is_empty) {
                return None;
            }
            next.iter_mut().for_each(Vec::clear);
            advance::<0>(points, pitch, &front[0], next);
            advance::<1>(points, 1, &front[1], next);
            std::mem::swap(&mut front, &mut next);
            seconds += 1;
        }
        Some(seconds)
    }

    /// The robot never fits on row 0, on column 0 or on the row below the last, so no stride leaves.
    #[inline(always)]
    fn load(&mut self, simd: Simd, mission: &Mission) {
        let grid = mission.grid();
        let pitch = 64 * grid.words_per_row();
        let length = pitch * (grid.height() + 1);
        reserve_zeroed(&mut self.points, length);
        self.points[..pitch].fill(0);
        self.points[length - pitch..length].fill(0);
        for (row, points) in (1..grid.height()).zip(self.points[pitch..].chunks_exact_mut(pitch)) {
            let [above, below] = [grid.row(row - 1), grid.row(row)];
            for (word, blocks) in points.as_chunks_mut::<BLOCK>().0.chunks_exact_mut(2).enumerate()
            {
                let fits = above[word]
                    & below[word]
                    & west_neighbours(above, word)
                    & west_neighbours(below, word);
                for (block, fits) in blocks.iter_mut().zip([fits, fits >> BLOCK]) {
                    *block = simd.interleave::<1>([fits, fits, fits, 0]);
                }
            }
        }
    }
}

/// Makes each command from the poses of one axis, along which points are `step` apart.
#[inline(always)]
fn advance<const AXIS: usize>(
    points: &mut [u8],
    step: usize,
    front: &[u32],
    next: &mut [Vec<u32>; 2],
) {
    for &from in front {
        reach(points, from as usize, 1 - AXIS, &mut next[1 - AXIS]);
        for step in [step, step.wrapping_neg()] {
            let mut point = from as usize;
            for _ in 0..STRIDE {
                point = point.wrapping_add(step);
                if points[point] & FITS == 0 {
                    break;
                }
                reach(points, point, AXIS, &mut next[AXIS]);
            }
        }
    }
}

#[inline(always)]
fn reach(points: &mut [u8], point: usize, axis: usize, front: &mut Vec<u32>) {
    if points[point] & 1 << axis != 0 {
        points[point] ^= 1 << axis;
        front.push(point as u32);
    }
}
