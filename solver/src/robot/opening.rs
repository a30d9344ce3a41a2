//! The first two seconds, after which the robot's heading matters only as an axis.
//!
//! A best route never goes back along the line it came by, since it could have stopped sooner. So
//! the searches let the robot stride either way along its axis, which halves their states and finds
//! nothing shorter. The exception is the start, where going backward costs two turns. Once those
//! two seconds are listed here, it is no exception any more.

use super::Mission;
use crate::{Direction, Point};

/// The seconds that the opening covers.
pub(super) const OPENING: u64 = 2;
/// The most points in a stride.
pub(super) const STRIDE: usize = 3;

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

/// Calls `visit` with each pose of the opening, and the fewest seconds to its point.
#[inline]
pub(super) fn each_pose(mission: &Mission, mut visit: impl FnMut(Pose, u64)) {
    let (start, ahead) = (mission.start(), mission.heading());
    let ray = |way, length| {
        let points =
            (0..=length).map(move |steps| (start.ahead(way, steps), steps.div_ceil(STRIDE) as u64));
        points.take_while(|&(at, _)| mission.fits(at))
    };
    for (at, strides) in ray(ahead, 2 * STRIDE) {
        visit(Pose::new(at, ahead), strides);
        if strides < OPENING {
            visit(Pose::new(at, ahead.right()), strides);
        }
    }
    for side in [ahead.left(), ahead.right()] {
        ray(side, STRIDE).skip(1).for_each(|(at, _)| visit(Pose::new(at, side), OPENING));
    }
}
