//! A maze with the walker's trail and a shortest path.

use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::{Maze, Solver};

use super::check::explain;
use crate::draw::{Draw, Mark, Scene, Trail};

impl Draw for Maze {
    fn scene(&self) -> Scene {
        let outcome = Solver::new().solve(self);
        let trail = |name, steps| Trail::new(name, self.grid(), self.door(), steps);
        Scene {
            summary: vec![outcome.verdict().to_string(), explain(&outcome)],
            grid: self.grid().clone(),
            on_corners: false,
            broad: Some(trail("the walker's trail", self.walk_route())),
            thin: self.shortest_route().map(|steps| trail("a shortest path", steps)),
            spots: Vec::new(),
            frames: Vec::new(),
            marks: vec![
                Mark::new(self.door(), 'D', "door"),
                Mark::new(self.trophy(), 'T', "trophy"),
            ],
        }
    }
}
