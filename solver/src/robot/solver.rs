//! Settles the easy cases, and picks a search by the grid's size for the rest.

use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

use super::narrow::Narrow;
use super::opening::{OPENING, each_pose};
use super::route::{Times, commands};
use super::stride::STRIDE;
use super::tiled::Tiled;
use super::{Command, Mission, dense};
use crate::Declined;
use crate::simd::Simd;

/// Solves robot cases.
#[derive(Clone, Default)]
pub struct Solver {
    simd: Simd,
    tiled: Tiled,
    narrow: Narrow,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn with_simd(simd: Simd) -> Self {
        Self { simd, ..Self::default() }
    }

    /// The fewest seconds, or `None` if the robot cannot get to its goal. A start that is the goal
    /// takes 0 seconds even if the robot does not fit there.
    ///
    /// It allocates nothing for cases it has solved before.
    pub fn solve(&mut self, mission: &Mission) -> Option<u64> {
        if let Break(seconds) = without_search(mission) {
            return seconds;
        }
        if dense::accepts(mission) {
            return vectorised!(self.simd, |simd| dense::seconds(simd, mission));
        }
        vectorised!(self.simd, |simd| self.tiled.seconds(simd, mission)).unwrap_or_else(
            |Declined| vectorised!(self.simd, |simd| self.narrow.seconds(simd, mission)),
        )
    }

    /// The same by the search for narrow ways alone.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn solve_pose_by_pose(&mut self, mission: &Mission) -> Option<u64> {
        match without_search(mission) {
            Break(seconds) => seconds,
            Continue(()) => vectorised!(self.simd, |simd| self.narrow.seconds(simd, mission)),
        }
    }

    /// The commands of one best route, one for each second. This allocates, and is slower than
    /// [`solve`](Self::solve).
    pub fn route(&mut self, mission: &Mission) -> Option<Vec<Command>> {
        let stops = match without_search(mission) {
            Break(seconds) => seconds.map(|_| vec![mission.goal()])?,
            Continue(()) => {
                let mut times = Times::new(mission);
                let record = |tile, poses: &_, time| times.record(tile, poses, time);
                let seconds =
                    vectorised!(self.simd, |simd| self.tiled.search(simd, mission, false, record))
                        .ok()??;
                times.stops(mission, seconds)
            }
        };
        Some(commands(mission, stops.into_iter().rev()))
    }
}

/// The answer, if the robot does not fit or the goal is within the opening.
fn without_search(mission: &Mission) -> ControlFlow<Option<u64>> {
    let start = mission.start();
    let goal = mission.goal();
    if start == goal {
        return Break(Some(0));
    }
    if !mission.fits(start) || !mission.fits(goal) {
        return Break(None);
    }
    let mut found = None;
    if start.manhattan(goal) <= OPENING as usize * STRIDE {
        each_pose(mission, |pose, seconds| found = found.or((pose.at == goal).then_some(seconds)));
    }
    found.map_or(Continue(()), |seconds| Break(Some(seconds)))
}
