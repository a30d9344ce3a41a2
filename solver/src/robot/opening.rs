//! The first two seconds, after which the robot's heading matters only as an axis.
//!
//! A best route never goes back along the line it came by, since it could have stopped sooner. So
//! the searches let the robot stride either way along its axis, which halves their states and finds
//! nothing shorter. The exception is the start, where going backward costs two turns. Once those
//! two seconds are listed here, it is no exception any more.

use super::Mission;
use super::stride::STRIDE;
use crate::{Direction, Point};

/// The seconds that the opening covers.
pub(super) const OPENING: u64 = 2;

/// Where the robot is, and which axis it faces along: 0 is north–south, 1 is east–west.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pose {
    pub at: Point,
    pub axis: usize,
}

impl Pose {
    pub fn new(at: Point, facing: Direction) -> Self {
        Self { at, axis: facing as usize % 2 }
    }

    /// The two directions of its axis.
    pub fn ways(self) -> [Direction; 2] {
        [Direction::ALL[self.axis], Direction::ALL[self.axis + 2]]
    }
}

/// Calls `visit` with each pose of the opening, and the fewest seconds to its point. The robot
/// must fit on the start.
#[inline(always)]
pub(super) fn each_pose(mission: &Mission, mut visit: impl FnMut(Pose, u64)) {
    let start = mission.start();
    let ahead = mission.heading();
    visit(Pose::new(start, ahead), 0);
    visit(Pose::new(start, ahead.right()), 0);
    for (way, length) in [(ahead, 2 * STRIDE), (ahead.left(), STRIDE), (ahead.right(), STRIDE)] {
        let mut at = start;
        for steps in 1..=length {
            at = at.step(way);
            if !mission.fits(at) {
                break;
            }
            let seconds = steps.div_ceil(STRIDE) as u64 + u64::from(way != ahead);
            visit(Pose::new(at, way), seconds);
            if seconds < OPENING {
                visit(Pose::new(at, way.right()), seconds);
            }
        }
    }
}
