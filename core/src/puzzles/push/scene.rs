//! A warehouse with the box's way and the walker's.

use mazejudge_solver::Puzzle;
use mazejudge_solver::push::{Move, Solver, Warehouse};

use super::check::IMPOSSIBLE;
use crate::draw::{Draw, Mark, Scene, Trail};
use crate::prose::{count, excerpt};

impl Draw for Warehouse {
    fn scene(&self) -> Scene {
        let mut scene = Scene {
            summary: vec![IMPOSSIBLE.into(), "the box cannot be pushed to the target".into()],
            grid: self.grid().clone(),
            on_corners: false,
            broad: None,
            thin: None,
            spots: Vec::new(),
            marks: vec![
                Mark::new(self.walker(), 'S', "walker"),
                Mark::new(self.box_start(), 'B', "box"),
                Mark::new(self.target(), 'T', "target"),
            ],
        };
        if let Some(route) = Solver::new().solve(self) {
            let counts =
                format!("{}, {}", count(route.pushes(), "push"), count(route.walks(), "walk"));
            scene.summary = vec![counts, excerpt(&route.to_string(), 72)];
            let steps = route.moves().iter().map(|&(Move::Walk(way) | Move::Push(way))| way);
            let pushes = route.moves().iter().filter_map(|&step| match step {
                Move::Push(way) => Some(way),
                Move::Walk(_) => None,
            });
            scene.broad = Some(Trail::new("the box's way", self.grid(), self.box_start(), pushes));
            scene.thin = Some(Trail::new("the walker's way", self.grid(), self.walker(), steps));
        }
        scene
    }
}
