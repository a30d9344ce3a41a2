//! Runs one method whatever the maze's shape, so that each can be tested and timed alone.

use super::{Maze, Outcome, Solver, probe};
use crate::Point;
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
        solver.methods.simd = simd;
        solver
    }

    /// The steps walked, and whether they end on the trophy.
    pub fn walk_by(&mut self, maze: &Maze, strategy: WalkStrategy) -> Option<(u64, bool)> {
        let methods = &mut self.methods;
        let outcome = methods.begin(maze).or_else(|| match strategy {
            WalkStrategy::Probe => Some(Outcome::new(probe::walk(maze, u64::MAX).ok()?, None)),
            WalkStrategy::Pincer | WalkStrategy::PincerOnLattice => {
                methods.build_exits(maze, strategy == WalkStrategy::PincerOnLattice);
                Some(Outcome::new(methods.pincer_walk(maze), None))
            }
            WalkStrategy::Corridors => methods.corridors(maze, usize::MAX),
            WalkStrategy::Tiny => methods.tiny(maze),
        })?;
        Some((outcome.walked, outcome.found_trophy))
    }

    /// The steps to the trophy, from the probe's scouts and from the pincer's.
    pub fn scouted_steps(&mut self, maze: &Maze) -> Option<[Option<u64>; 2]> {
        if self.methods.begin(maze).is_some() {
            return Some([None; 2]);
        }
        let probed = probe::steps_to_trophy(maze, u64::MAX).ok()?;
        Some([probed, self.methods.pincer_steps_to_trophy(maze)])
    }

    /// Whether the walk alone shows that there is no path.
    pub fn is_shut_in(&mut self, maze: &Maze) -> bool {
        self.methods.begin(maze).is_some() || probe::shut_in(maze, u64::MAX).is_some()
    }

    pub fn shortest_by(&mut self, maze: &Maze, strategy: SearchStrategy) -> Option<Option<u64>> {
        if let Some(shut) = self.methods.begin(maze) {
            return Some(shut.shortest);
        }
        match strategy {
            SearchStrategy::ByShape => Some(self.shortest(maze, self.methods.floor(maze))),
            SearchStrategy::Detour => self.methods.detour(maze, usize::MAX).ok(),
            SearchStrategy::Wave | SearchStrategy::WaveOnLattice => {
                self.methods.build_exits(maze, strategy == SearchStrategy::WaveOnLattice);
                self.methods.wave(maze).ok()
            }
            SearchStrategy::Corridors => Some(self.methods.corridors(maze, usize::MAX)?.shortest),
            SearchStrategy::Tiny => Some(self.methods.tiny(maze)?.shortest),
        }
    }

    /// Whether a flood from the first end reaches the second.
    pub fn floods_across(&mut self, maze: &Maze, ends: [Point; 2]) -> Option<bool> {
        if self.methods.begin(maze).is_some() {
            return Some(false);
        }
        self.methods.flood(maze, ends, usize::MAX).ok()
    }
}
