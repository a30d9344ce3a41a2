//! A maze with the walker's trail and a shortest path.

use mazejudge_solver::maze::{Maze, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::check::explain;
use super::flawed::{Flaw, Flawed};
use crate::draw::{Draw, Mark, Scene, SpotKind, Spots, Trail};
use crate::language::Message;
use crate::message;

impl Draw for Maze {
    fn scene(&self) -> Scene {
        let outcome = Solver::new().solve(self);
        let trail = |name, steps| Trail::new(name, self.grid(), self.door(), steps);
        Scene {
            summary: vec![Message::verbatim(outcome.verdict().to_string()), explain(&outcome)],
            grid: self.grid().clone(),
            on_corners: false,
            broad: Some(trail(message!("legend-trail"), self.walk_route())),
            thin: self.shortest_route().map(|steps| trail(message!("legend-shortest-path"), steps)),
            spots: Vec::new(),
            frames: Vec::new(),
            marks: vec![
                Mark::new(self.door(), 'D', message!("legend-door")),
                Mark::new(self.trophy(), 'T', message!("legend-trophy")),
            ],
        }
    }
}

/// The way of a flawed model, if it gives the program's own answer.
pub fn mistaken(model: &Flawed, answer: &str) -> Option<Scene> {
    model.answer(&mut Vec::new()).filter(|modelled| modelled == answer)?;
    let (maze, walk) = (model.maze, model.walk());
    let spots = |name, kind, points: &[Point]| {
        let places =
            Grid::from_fn(maze.grid().width(), maze.grid().height(), |at| points.contains(&at));
        vec![Spots { name, kind, places }]
    };
    let cells = std::iter::successors(Some((0, maze.door())), |&(steps, at)| {
        Some((steps + 1, at.step(*walk.route.get(steps)?)))
    });
    let cells: Vec<Point> = cells.skip(1).map(|(_, at)| at).collect();
    let story = match walk.steps {
        Some(steps) => message!("scene-walker-counts", steps),
        None => message!("scene-walker-gives-up", steps = cells.len()),
    };
    let (story, spots) = match *model.flaws.first()? {
        Flaw::InfForImpossible | Flaw::ImpossibleForInf | Flaw::SpinsOnBlockedDoor => return None,
        Flaw::Diagonal { .. } => {
            let path = model.path(&mut Vec::new())?;
            let story = message!("scene-path-has", steps = path.len().checked_sub(1)?);
            (story, spots(message!("legend-its-path"), SpotKind::Stop, &path))
        }
        Flaw::CountsTurns { right, left, back } => {
            let is_counted = |steps: &[Direction]| {
                [0, right, back, left][(4 + steps[1] as usize - steps[0] as usize) % 4] > 0
            };
            let turns =
                cells.iter().zip(walk.route.windows(2)).filter(|(_, steps)| is_counted(steps));
            let turns: Vec<Point> = turns.map(|(&at, _)| at).collect();
            (story, spots(message!("legend-counted-turn"), SpotKind::Turn, &turns))
        }
        _ if walk.steps.is_none() && cells.last()? != &maze.door() => {
            (story, spots(message!("legend-gives-up"), SpotKind::Fault, &cells[cells.len() - 1..]))
        }
        _ => (story, Vec::new()),
    };
    let broad = Some(Trail::new(message!("legend-trail"), maze.grid(), maze.door(), walk.route));
    Some(Scene {
        summary: vec![Message::verbatim(answer), story],
        broad,
        thin: None,
        spots,
        ..maze.scene()
    })
}
