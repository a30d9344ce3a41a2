//! Runs one method whatever the maze's shape, so that each can be tested and timed alone.

use super::outcome::Walk;
use super::tiny::Tiny;
use super::{Maze, Solver, probe};
use crate::simd::Simd;

/// The ways to measure the walk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WalkStrategy {
    Probe,
    Pincer,
    PincerOnLattice,
    Corridors,
    Tiny,
}

impl WalkStrategy {
    pub const ALL: [Self; 5] =
        [Self::Probe, Self::Pincer, Self::PincerOnLattice, Self::Corridors, Self::Tiny];
}

/// The ways to measure the shortest path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SearchStrategy {
    /// What [`Solver::solve`] picks when no special method applies.
    ByShape,
    Detour,
    Wave,
    WaveOnLattice,
    Corridors,
    Tiny,
}

impl SearchStrategy {
    pub const ALL: [Self; 6] =
        [Self::ByShape, Self::Detour, Self::Wave, Self::WaveOnLattice, Self::Corridors, Self::Tiny];
}

/// Each gives `None` if the method declines the maze. Off a lattice, `…OnLattice` uses all cells.
#[doc(hidden)]
impl Solver {
    pub fn with_simd(simd: Simd) -> Self {
        let mut solver = Self::new();
        solver.simd = simd;
        solver
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk_by(&mut self, maze: &Maze, strategy: WalkStrategy) -> Option<(u64, bool)> {
        if let Some(shut) = self.begin(maze) {
            return Some((shut.walked, shut.found_trophy));
        }
        let walk = match strategy {
            WalkStrategy::Probe => probe::walk(maze, u64::MAX).ok()?,
            WalkStrategy::Pincer | WalkStrategy::PincerOnLattice => {
                self.build_exits(maze, strategy == WalkStrategy::PincerOnLattice);
                self.pincer.walk(maze, &self.exits)
            }
            WalkStrategy::Corridors => {
                self.corridors.survey(maze, usize::MAX).ok()?;
                self.corridors.walk(maze)
            }
            WalkStrategy::Tiny => Tiny::of(maze)?.walk(self.simd),
        };
        let (Walk::Found(steps) | Walk::Returned(steps)) = walk;
        Some((steps, walk.found().is_some()))
    }

    /// The steps to the trophy, from the probe's scouts and from the pincer's.
    pub fn scouted_steps(&mut self, maze: &Maze) -> Option<[Option<u64>; 2]> {
        if self.begin(maze).is_some() {
            return Some([None; 2]);
        }
        self.build_exits(maze, true);
        let probed = probe::steps_to_trophy(maze, u64::MAX).ok()?;
        Some([probed, self.pincer.steps_to_trophy(maze, &self.exits)])
    }

    /// Whether the walk alone shows that there is no path.
    pub fn is_shut_in(&mut self, maze: &Maze) -> bool {
        self.begin(maze).is_some() || probe::shut_in(maze, u64::MAX).is_some()
    }

    pub fn shortest_by(&mut self, maze: &Maze, strategy: SearchStrategy) -> Option<Option<u64>> {
        if let Some(shut) = self.begin(maze) {
            return Some(shut.shortest);
        }
        match strategy {
            SearchStrategy::ByShape => Some(self.shortest(maze, self.floor(maze))),
            SearchStrategy::Detour => self.detour(maze, usize::MAX).ok(),
            SearchStrategy::Wave | SearchStrategy::WaveOnLattice => {
                self.build_exits(maze, strategy == SearchStrategy::WaveOnLattice);
                self.wave(maze).ok()
            }
            SearchStrategy::Corridors => {
                self.corridors.survey(maze, usize::MAX).ok()?;
                Some(self.corridors.shortest(maze))
            }
            SearchStrategy::Tiny => Some(Tiny::of(maze)?.shortest()),
        }
    }

    /// Whether a flood from one end reaches the other.
    pub fn floods_across(&mut self, maze: &Maze, from_door: bool) -> Option<bool> {
        if self.begin(maze).is_some() {
            return Some(false);
        }
        self.flood(maze, from_door, usize::MAX).ok()
    }
}
