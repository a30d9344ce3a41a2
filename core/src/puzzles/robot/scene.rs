//! A robot's strides and turns, and the points where it does not fit.

use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Grid, Puzzle};

use super::check::Solution;
use crate::draw::{Draw, Mark, Scene, SpotKind, Spots, Trail};
use crate::language::Message;
use crate::message;

impl Draw for Mission {
    fn scene(&self) -> Scene {
        solution_scene(self, &Solution::of(self, &mut Solver::new()))
    }
}

pub fn solution_scene(mission: &Mission, solution: &Solution) -> Scene {
    let route = solution.route();
    let (width, height) = (mission.grid().width() + 1, mission.grid().height() + 1);
    let (mut stops, mut turns) = (Grid::blocked(width, height), Grid::blocked(width, height));
    let (mut at, mut heading, mut steps) = (mission.start(), mission.heading(), Vec::new());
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
    let barred = Grid::from_fn(width, height, |at| !mission.fits(at));
    let answer = route
        .map_or(Message::verbatim("-1"), |route| message!("scene-seconds", seconds = route.len()));
    Scene {
        summary: vec![answer, solution.explain()],
        grid: mission.grid().clone(),
        on_corners: true,
        broad: None,
        thin: route.map(|_| {
            Trail::new(message!("legend-robot-way"), mission.grid(), mission.start(), steps)
        }),
        spots: vec![
            Spots { name: message!("legend-does-not-fit"), kind: SpotKind::Barred, places: barred },
            Spots { name: message!("legend-move-ends"), kind: SpotKind::Stop, places: stops },
            Spots { name: message!("legend-turns"), kind: SpotKind::Turn, places: turns },
        ],
        frames: Vec::new(),
        marks: vec![
            Mark::new(mission.start(), 'S', message!("legend-start", way = mission.heading())),
            Mark::new(mission.goal(), 'G', message!("legend-goal")),
        ],
    }
}
