//! A maze with the walker's trail and a shortest path.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Point, Puzzle};

use super::check::explain;
use super::flawed::{MazeFlaw, MazeModel};
use crate::draw::{Draw, Mark, Scene, SpotKind, Trail, after_each_step};

impl Draw for Maze {
    fn scene(&self) -> Scene {
        let outcome = Solver::new().solve(self);
        let trail = |name, steps| Trail::new(name, self.grid(), self.door(), steps);
        let door = Mark::new(self.door(), 'D', message!("legend-door"));
        let trophy = Mark::new(self.trophy(), 'T', message!("legend-trophy"));
        Scene {
            summary: vec![Message::verbatim(outcome.verdict().to_string()), explain(&outcome)],
            broad: Some(trail(message!("legend-trail"), self.walk_route())),
            thin: self.shortest_route().map(|steps| trail(message!("legend-shortest-path"), steps)),
            ..Scene::new(self.grid(), vec![door, trophy])
        }
    }
}

/// The way of a flawed model, if it gives the program's own answer.
pub fn mistaken(model: &MazeModel, answer: &str) -> Option<Scene> {
    model.answer(&mut Vec::new()).filter(|modelled| modelled == answer)?;
    let maze = model.maze;
    let walk = model.walk();
    let cells: Vec<Point> = after_each_step(maze.door(), &walk.route).collect();
    let mut scene = Scene::new(maze.grid(), maze.scene().marks);
    let mut story = match walk.steps {
        Some(steps) => message!("scene-walker-counts", steps),
        None => message!("scene-walker-gives-up", steps = cells.len()),
    };
    match *model.flaws.first()? {
        MazeFlaw::InfForImpossible | MazeFlaw::ImpossibleForInf | MazeFlaw::SpinsOnBlockedDoor => {
            return None;
        }
        MazeFlaw::Diagonal { .. } => {
            let path = model.path(&mut Vec::new())?;
            story = message!("scene-path-has", steps = path.len().checked_sub(1)?);
            scene.add_spots(message!("legend-its-path"), SpotKind::Stop, path);
        }
        MazeFlaw::CountsTurns { right, left, back } => {
            let is_counted = |steps: &[Direction]| {
                [0, right, back, left][(4 + steps[1] as usize - steps[0] as usize) % 4] > 0
            };
            let turns = cells.into_iter().zip(walk.route.windows(2));
            let counted = turns.filter(|(_, steps)| is_counted(steps)).map(|(at, _)| at);
            scene.add_spots(message!("legend-counted-turn"), SpotKind::Turn, counted);
        }
        _ if walk.steps.is_none() && cells.last()? != &maze.door() => {
            scene.add_spots(message!("legend-gives-up"), SpotKind::Fault, cells.last().copied());
        }
        _ => {}
    }
    let broad = Some(Trail::new(message!("legend-trail"), maze.grid(), maze.door(), walk.route));
    Some(Scene { summary: vec![Message::verbatim(answer), story], broad, ..scene })
}
