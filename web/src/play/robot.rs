//! The robot, a command at a time.

use mazejudge_base::message;
use mazejudge_core::puzzles::robot::route::{command_name, commands, poses};
use mazejudge_solver::Puzzle;
use mazejudge_solver::robot::Mission;

use super::{Actor, OwnRoute, Play, Playback};

impl Play for Mission {
    const RULE: &'static str = "rule-robot";

    fn playback(&self, _own_route: Option<&OwnRoute>) -> Playback {
        let route = commands(self);
        let robot =
            Actor { name: message!("legend-robot-way"), mark: None, poses: poses(self, &route) };
        let steps: Vec<_> = route.into_iter().map(command_name).collect();
        let details =
            (!steps.is_empty()).then(|| message!("robot-commands", commands = steps.clone()));
        Playback { actors: vec![robot], steps, details, ..Playback::default() }
    }

    fn turned(&self) -> Option<Self> {
        Self::new(self.grid().clone(), self.start(), self.goal(), self.heading().right()).ok()
    }
}
