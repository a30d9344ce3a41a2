//! A robot's route: its commands, their names, and where they take it.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Direction, Point};

/// A command in words.
pub fn command_name(command: Command) -> Message {
    match command {
        Command::Left => message!("command-left"),
        Command::Right => message!("command-right"),
        Command::Go(points) => message!("command-go", points),
    }
}

/// The commands of a best route, if there is one.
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
