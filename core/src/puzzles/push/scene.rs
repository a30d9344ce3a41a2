//! A warehouse with a route: ours, or someone else's up to its first illegal move.

use mazejudge_solver::push::{Move, Solver, Warehouse};
use mazejudge_solver::{Direction, Grid, Puzzle};

use super::check::IMPOSSIBLE;
use super::replay::{Cost, Position, replay};
use crate::draw::{Draw, Frame, Mark, Scene, SpotKind, Spots, Trail};
use crate::problem::Problem;
use crate::prose::{count, excerpt};

/// Longer routes have several legs in a frame.
const MOST_FRAMES: usize = 12;
/// Larger grids have no frames.
const LARGEST_FRAME: usize = 40;

impl Draw for Warehouse {
    fn scene(&self) -> Scene {
        match Solver::new().solve(self) {
            Some(route) => route_scene(self, &route.to_string()),
            None => Scene {
                summary: vec![IMPOSSIBLE.into(), "the box cannot be pushed to the target".into()],
                ..route_scene(self, "")
            },
        }
    }
}

pub fn route_scene(case: &Warehouse, letters: &str) -> Scene {
    let (grid, played) = (case.grid(), replay(case, letters));
    let end = played.unwrap_or_else(|illegal| illegal.from);
    let legal = &letters[..end.cost.pushes + end.cost.walks];
    let moves = legal.chars().filter_map(Move::from_letter);
    let steps = moves.clone().map(|(Move::Walk(way) | Move::Push(way))| way);
    let pushes = moves.filter_map(|step| if let Move::Push(way) = step { Some(way) } else { None });
    let trail = |name, start, steps: &mut dyn Iterator<Item = Direction>| {
        (!legal.is_empty()).then(|| Trail::new(name, grid, start, steps))
    };
    let mut scene = Scene {
        summary: vec![counts(end.cost), excerpt(letters, 72)],
        grid: grid.clone(),
        on_corners: false,
        broad: trail("the box's way", case.box_start(), &mut { pushes }),
        thin: trail("the walker's way", case.walker(), &mut { steps }),
        spots: Vec::new(),
        marks: marks(case, Position::start(case)),
        frames: if case.longest_side() <= LARGEST_FRAME { frames(case, legal) } else { Vec::new() },
    };
    if let Err(illegal) = played {
        scene.summary[0] = format!("move {} is illegal", illegal.number());
        let places = Grid::from_fn(grid.width(), grid.height(), |at| at == end.walker);
        scene.spots.push(Spots {
            name: "the illegal move starts here",
            kind: SpotKind::Fault,
            places,
        });
        if !scene.frames.is_empty() {
            let title = format!("{} is illegal", excerpt(&illegal.letter.to_string(), 1));
            scene.frames.push(Frame {
                title,
                steps: Vec::new(),
                marks: marks(case, end),
                fault: Some(end.walker),
            });
        }
    }
    scene
}

fn counts(cost: Cost) -> String {
    format!("{}, {}", count(cost.pushes, "push"), count(cost.walks, "walk"))
}

fn marks(case: &Warehouse, position: Position) -> Vec<Mark> {
    vec![
        Mark::new(position.walker, 'S', "walker"),
        Mark::new(position.load, 'B', "box"),
        Mark::new(case.target(), 'T', "target"),
    ]
}

/// The start, and the position after each leg: a walk, and the pushes in a line that follow it.
fn frames(case: &Warehouse, legal: &str) -> Vec<Frame> {
    let legs: Vec<&[u8]> =
        legal.as_bytes().chunk_by(|last, next| last.is_ascii_lowercase() || last == next).collect();
    let mut position = Position::start(case);
    let mut frames = vec![Frame {
        title: "start".into(),
        steps: Vec::new(),
        marks: marks(case, position),
        fault: None,
    }];
    for legs in legs.chunks(legs.len().div_ceil(MOST_FRAMES - 1).max(1)) {
        let (letters, mut steps) =
            (String::from_utf8_lossy(&legs.concat()).into_owned(), Vec::new());
        for step in letters.chars().filter_map(Move::from_letter) {
            let (Move::Walk(way) | Move::Push(way)) = step;
            steps.push((position.walker, way));
            position = position.moved(step);
        }
        let title = format!("after {}", excerpt(&letters, (2 * case.grid().width()).max(21) - 9));
        frames.push(Frame { title, steps, marks: marks(case, position), fault: None });
    }
    frames
}
