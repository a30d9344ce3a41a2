//! The robot, a command at a time.

use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Direction, Point, Puzzle};

use super::check::said;
use crate::draw::play::{Actor, Play, Playback};
use crate::message;

impl Play for Mission {
    const RULE: &'static str = "rule-robot";

    fn playback(&self, _own_route: Option<&str>) -> Playback {
        let (name, route) = (message!("legend-robot-way"), commands(self));
        let actors = vec![Actor { name, mark: None, poses: poses(self, &route) }];
        Playback { actors, steps: route.into_iter().map(said).collect(), ..Playback::default() }
    }

    fn turned(&self) -> Option<Self> {
        Self::new(self.grid().clone(), self.start(), self.goal(), self.heading().right()).ok()
    }
}

/// Those of a best route, if there is one.
pub fn commands(mission: &Mission) -> Vec<Command> {
    Solver::new().route(mission).unwrap_or_default()
}

/// Where the robot is and what way it faces, at the start and after each command.
pub fn poses(mission: &Mission, route: &[Command]) -> Vec<(Point, Direction)> {
    let mut poses = vec![(mission.start(), mission.heading())];
    for &command in route {
        let (at, heading) = poses[poses.len() - 1];
        poses.push(match command {
            Command::Left => (at, heading.left()),
            Command::Right => (at, heading.right()),
            Command::Go(points) => ((0..points).fold(at, |at, _| at.step(heading)), heading),
        });
    }
    poses
}
