//! The search for grids of any size: breadth first, an 8×8 tile of points at a time.
//!
//! Only tiles that gained poses in the last second are touched, so the work follows the front and
//! not the area. A stride is shorter than a tile, and so spills into the next tile at most.

use std::mem::swap;

use super::Mission;
use super::opening::{OPENING, Pose, STRIDE, each_pose};
use crate::Direction::{self, East, North, South, West};
use crate::tiles::{Frontier, TileLayout, Tiles, shift, spill};
use crate::{Grid, Puzzle};

/// The poses of one tile on one axis share a *slot*: twice the tile, plus the axis.
#[derive(Clone, Default)]
pub(super) struct Sparse {
    points: Grid,
    fits: Tiles,
    unseen: Vec<u64>,
    frontiers: [Frontier; 2],
}

/// A pose's slot, and its bit there.
pub(super) fn locate(layout: TileLayout, pose: Pose) -> (usize, u64) {
    let (tile, bit) = layout.locate(pose.at);
    (2 * tile + pose.axis, bit)
}

impl Sparse {
    /// The fewest seconds, for a goal that the robot fits on and that lies beyond the opening.
    /// `record` hears of the slot, poses and time of all that is reached before the last second.
    #[inline(always)]
    pub fn seconds(
        &mut self,
        mission: &Mission,
        mut record: impl FnMut(usize, u64, u64),
    ) -> Option<u64> {
        self.load(mission);
        let (layout, fits, unseen) = (self.fits.layout, &self.fits.open[..], &mut self.unseen[..]);
        let [now, next] = &mut self.frontiers;
        each_pose(mission, |pose, _| {
            let (slot, bit) = locate(layout, pose);
            reach(unseen, now, slot, bit);
        });
        let (goal_tile, goal_bit) = layout.locate(mission.goal());
        let mut seconds = OPENING;
        while !now.is_empty() {
            while let Some((slot, poses)) = now.pop() {
                record(slot, poses, seconds);
                let (tile, axis) = (slot / 2, slot % 2);
                // Constant directions make each shift a single instruction.
                let strides = match axis {
                    0 => [
                        stride(layout, fits, tile, poses, North),
                        stride(layout, fits, tile, poses, South),
                    ],
                    _ => [
                        stride(layout, fits, tile, poses, East),
                        stride(layout, fits, tile, poses, West),
                    ],
                };
                reach(unseen, next, slot ^ 1, poses);
                reach(unseen, next, slot, strides[0].inside | strides[1].inside);
                for Strides { neighbour, beyond, .. } in strides {
                    reach(unseen, next, 2 * neighbour + axis, beyond);
                }
            }
            seconds += 1;
            if unseen[2 * goal_tile] & unseen[2 * goal_tile + 1] & goal_bit == 0 {
                return Some(seconds);
            }
            swap(now, next);
        }
        None
    }

    fn load(&mut self, mission: &Mission) {
        let grid = mission.grid();
        self.points.reset(grid.width(), grid.height());
        for row in 1..grid.height() {
            for (word, points) in self.points.row_mut(row).iter_mut().enumerate() {
                *points = mission.fitting_points(row, word);
            }
        }
        self.fits.load(&self.points);
        let slots = 2 * self.fits.layout.count;
        self.unseen.clear();
        self.unseen.resize(slots, u64::MAX);
        self.frontiers.iter_mut().for_each(|frontier| frontier.reset(slots));
    }
}

#[inline(always)]
fn reach(unseen: &mut [u64], frontier: &mut Frontier, slot: usize, poses: u64) {
    frontier.add(slot, poses & unseen[slot]);
    unseen[slot] &= !poses;
}

/// Where the strides in one direction end: inside their own tile, or beyond it in its neighbour.
struct Strides {
    inside: u64,
    neighbour: usize,
    beyond: u64,
}

#[inline(always)]
fn stride(layout: TileLayout, fits: &[u64], tile: usize, poses: u64, way: Direction) -> Strides {
    let neighbour = layout.neighbour(tile, way);
    let (mut inside, mut beyond) = (poses, 0);
    for _ in 0..STRIDE {
        beyond = (shift(beyond, way) | spill(inside, way)) & fits[neighbour];
        inside |= shift(inside, way) & fits[tile];
    }
    Strides { inside, neighbour, beyond }
}
