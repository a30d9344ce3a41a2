//! The methods' buffers, and a way into each method at the CPU's SIMD level.
//!
//! Each is exact on every maze that it does not decline. Which to use is for `solver` to say.

use super::budgets::{Budgets, Scale};
use super::corridors::Corridors;
use super::outcome::Walk;
use super::outline::{Outline, Tour};
use super::path::bidirectional_bfs::BidirectionalBfs;
use super::path::wall_following;
use super::shape::{self, Census, Floor, Lattice};
use super::table::exits::{Exits, Nodes};
use super::trace::{Method, Trace};
use super::walk::bidirectional::BidirectionalWalk;
use super::walk::on_bits;
use super::{Maze, Outcome};
use crate::hadlock::{Hadlock, Walker};
use crate::simd::Simd;
use crate::{Declined, Puzzle};

/// Runs an expression with the CPU's instructions enabled in all that is inlined into it.
macro_rules! vectorised {
    ($simd:expr, |$level:pat_param| $work:expr) => {
        $simd.run(
            #[inline(always)]
            |$level| $work,
        )
    };
}

#[derive(Clone, Default)]
pub(super) struct Methods {
    pub simd: Simd,
    pub scale: Scale,
    /// For the maze in hand.
    pub budgets: Budgets,
    pub trace: Trace,
    corridors: Corridors,
    outline: Outline,
    walk: BidirectionalWalk,
    search: BidirectionalBfs,
    exits: Exits,
    /// Whether `exits` describes the maze in hand.
    has_exits: bool,
    hadlock: Hadlock,
    reserved: Reserved,
}

/// A width and height for which all buffers have room.
#[derive(Default)]
struct Reserved(usize, usize);

/// A cloned buffer loses its spare capacity, so a clone has to make room again.
impl Clone for Reserved {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Methods {
    /// Makes room for every method, so that a later maze of another shape allocates nothing.
    pub fn reserve(&mut self, maze: &Maze) {
        let (grid, budgets) = (maze.grid(), self.scale.budgets(maze));
        self.reserved = Reserved(grid.width(), grid.height());
        self.corridors.reserve(maze, budgets.corridor_stops);
        self.outline.reserve(maze);
        self.search.reserve(budgets.widest_front);
        self.exits.reserve(maze);
        self.hadlock.reserve(grid);
    }

    /// Gives the outcome if the door leads nowhere, which no method is prepared for.
    pub fn begin(&mut self, maze: &Maze) -> Option<Outcome> {
        if maze.grid().width() > self.reserved.0 || maze.grid().height() > self.reserved.1 {
            self.reserve(maze);
        }
        (self.budgets, self.has_exits) = (self.scale.budgets(maze), false);
        (!maze.is_open(maze.entry())).then(|| Outcome::new(Walk::Returned(0), None))
    }

    pub fn floor(&self, maze: &Maze) -> Floor {
        vectorised!(self.simd, |_| shape::floor(maze))
    }

    pub fn census(&self, maze: &Maze) -> Census {
        vectorised!(self.simd, |_| Census::of(maze))
    }

    pub fn shut_in(&mut self, maze: &Maze) -> Result<Outcome, Declined> {
        let walk = on_bits::shut_in(maze, self.budgets.glance_steps);
        self.trace.note(Method::ShutIn, walk.map(|walk| Outcome::new(walk, None)))
    }

    pub fn corridors(&mut self, maze: &Maze) -> Result<Outcome, Declined> {
        let outcome = vectorised!(self.simd, |_| {
            self.corridors.survey(maze, self.budgets.corridor_stops)?;
            Ok(Outcome::new(self.corridors.walk(maze), self.corridors.shortest(maze)))
        });
        self.trace.note(Method::Corridors, outcome)
    }

    pub fn walk_on_bits(&mut self, maze: &Maze) -> Result<Walk, Declined> {
        self.trace.note(Method::WalkOnBits, on_bits::walk(maze, self.budgets.on_bits_steps))
    }

    pub fn steps_on_bits(&mut self, maze: &Maze) -> Result<Option<u64>, Declined> {
        let steps =
            vectorised!(self.simd, |_| on_bits::steps_to_trophy(maze, self.budgets.on_bits_steps));
        self.trace.note(Method::WalkOnBits, steps)
    }

    pub fn has_path(&mut self, maze: &Maze) -> Result<bool, Declined> {
        let budget = self.budgets.wall_following_steps;
        let has_path = vectorised!(self.simd, |_| wall_following::connects(maze, budget));
        self.trace.note(Method::WallFollowing, has_path)
    }

    pub fn outline(&mut self, maze: &Maze, census: Census) -> Result<Tour, Declined> {
        if census.islands() != 0 {
            return Err(Declined);
        }
        self.has_exits = false;
        let tour = vectorised!(self.simd, |simd| {
            let nodes = Nodes::of(maze.grid(), Lattice::of(maze));
            self.outline.tour(simd, maze, census, nodes, &mut self.exits)
        });
        self.trace.note(Method::Outline, tour)
    }

    fn need_exits(&mut self, maze: &Maze) {
        if !std::mem::replace(&mut self.has_exits, true) {
            vectorised!(self.simd, |simd| {
                let nodes = Nodes::of(maze.grid(), Lattice::of(maze));
                self.exits.build(simd, maze, nodes, std::iter::empty());
            });
        }
    }

    pub fn walk_on_table(&mut self, maze: &Maze) -> Walk {
        self.need_exits(maze);
        self.trace.note_answer(Method::BidirectionalWalk);
        self.walk.walk(maze, &self.exits)
    }

    pub fn steps_on_table(&mut self, maze: &Maze) -> Option<u64> {
        self.need_exits(maze);
        self.trace.note_answer(Method::BidirectionalWalk);
        self.walk.steps_to_trophy(maze, &self.exits)
    }

    pub fn bidirectional_bfs(&mut self, maze: &Maze) -> Result<Option<u64>, Declined> {
        self.need_exits(maze);
        self.has_exits = false;
        let widest_front = self.budgets.widest_front;
        let steps =
            vectorised!(self.simd, |_| self.search.shortest(maze, &mut self.exits, widest_front));
        self.trace.note(Method::BidirectionalBfs, steps)
    }

    pub fn hadlock(&mut self, maze: &Maze, mut budget: usize) -> Result<Option<u64>, Declined> {
        self.hadlock.tiles.load(maze.grid());
        let ends = [maze.door(), maze.trophy()];
        let steps = vectorised!(self.simd, |_| {
            self.hadlock.shortest(&mut Walker, ends, u64::MAX, &mut budget)
        });
        self.trace.note(Method::Hadlock, steps)
    }
}
