//! A robot's strides and turns, and the points where it does not fit.

use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Grid, Puzzle};

use super::check::Solution;
use crate::draw::{Draw, Mark, Scene, SpotKind, Spots, Trail};
use crate::prose::count;

impl Draw for Mission {
    fn scene(&self) -> Scene {
        let solution = Solution::of(self, &mut Solver::new());
        let route = solution.route();
        let (width, height) = (self.grid().width() + 1, self.grid().height() + 1);
        let (mut stops, mut turns) = (Grid::blocked(width, height), Grid::blocked(width, height));
        let (mut at, mut heading, mut steps) = (self.start(), self.heading(), Vec::new());
        for &command in route.unwrap_or_default() {
            if let Command::Go(points) = command {
                steps.extend((0..points).map(|_| heading));
                at = (0..points).fold(at, |at, _| at.step(heading));
                stops.set_open(at, true);
            } else {
                heading = if command == Command::Left { heading.left() } else { heading.right() };
                turns.set_open(at, true);
            }
        }
        let barred = Grid::from_fn(width, height, |at| !self.fits(at));
        let answer = route.map_or("-1".into(), |route| count(route.len(), "second"));
        Scene {
            summary: vec![answer, solution.explain(90)],
            grid: self.grid().clone(),
            on_corners: true,
            broad: None,
            thin: route.map(|_| Trail::new("its way", self.grid(), self.start(), steps)),
            spots: vec![
                Spots { name: "does not fit", kind: SpotKind::Barred, places: barred },
                Spots { name: "a stride ends", kind: SpotKind::Stop, places: stops },
                Spots { name: "it turns", kind: SpotKind::Turn, places: turns },
            ],
            marks: vec![
                Mark::new(self.start(), 'S', format!("start, facing {}", self.heading())),
                Mark::new(self.goal(), 'G', "goal"),
            ],
        }
    }
}
