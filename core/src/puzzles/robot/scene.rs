//! A robot's strides and turns, and the points where it does not fit.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_solver::Puzzle;
use mazejudge_solver::robot::{Command, Mission, Solver};

use super::check::Solution;
use super::route::poses;
use crate::draw::{Draw, Mark, Scene, SpotKind, Trail};
use crate::puzzles::named;

impl Draw for Mission {
    fn scene(&self) -> Scene {
        solution_scene(self, &Solution::of(self, &mut Solver::new()))
    }
}

pub fn solution_scene(mission: &Mission, solution: &Solution) -> Scene {
    let route = solution.route();
    let poses = poses(mission, solution.route().unwrap_or_default());
    let mut stops = Vec::new();
    let mut turns = Vec::new();
    let mut steps = Vec::new();
    for (&command, &(at, heading)) in route.unwrap_or_default().iter().zip(&poses[1..]) {
        if let Command::Go(points) = command {
            steps.extend((0..points).map(|_| heading));
            stops.push(at);
        } else {
            turns.push(at);
        }
    }
    let seconds = route.map(|route| message!("scene-seconds", seconds = route.len()));
    let start =
        Mark::new(mission.start(), 'S', message!("legend-start", way = named(mission.heading())));
    let goal = Mark::new(mission.goal(), 'G', message!("legend-goal"));
    let trail = Trail::new(message!("legend-robot-way"), mission.grid(), mission.start(), steps);
    let mut scene = Scene {
        summary: vec![seconds.unwrap_or(Message::verbatim("-1")), solution.explain()],
        on_corners: true,
        thin: route.map(|_| trail),
        ..Scene::new(mission.grid(), vec![start, goal])
    };
    let places = scene.places();
    let barred = places.points().filter(|&at| !mission.fits(at));
    scene.add_spots(message!("legend-does-not-fit"), SpotKind::Barred, barred);
    scene.add_spots(message!("legend-move-ends"), SpotKind::Stop, stops);
    scene.add_spots(message!("legend-turns"), SpotKind::Turn, turns);
    scene
}
