//! A warehouse with a route: ours, or someone else's up to its first illegal move.

use mazejudge_base::language::{Message, excerpt};
use mazejudge_base::message;
use mazejudge_solver::Puzzle;
use mazejudge_solver::push::{Move, Solver, Warehouse};

use super::check::IMPOSSIBLE;
use super::replay::{Cost, Position, replay};
use crate::draw::{Draw, Frame, Mark, Scene, SpotKind, Trail};
use crate::problem::Problem;

/// Longer routes have several legs in a frame.
const MAX_FRAMES: usize = 12;
/// Larger grids have no frames.
const LARGEST_FRAME: usize = 40;
const SHOWN_LETTERS: usize = 72;

impl Draw for Warehouse {
    fn scene(&self) -> Scene {
        let mut solver = Solver::new();
        let Ok(Some(mut plan)) = solver.plan(self, u64::MAX) else {
            let summary = vec![Message::verbatim(IMPOSSIBLE), message!("scene-no-push")];
            return Scene { summary, ..route_scene(self, "") };
        };
        if self.longest_side() <= LARGEST_FRAME {
            return route_scene(self, &plan.moves().map(Move::letter).collect::<String>());
        }
        // A route on a large grid may be too long to hold.
        let start: String = plan.moves().take(SHOWN_LETTERS + 1).map(Move::letter).collect();
        let cost = Cost { pushes: plan.pushes as usize, walks: plan.walks as usize };
        let summary = vec![counts(cost), Message::verbatim(excerpt(&start, SHOWN_LETTERS))];
        Scene { summary, ..trails(self, plan.moves()) }
    }
}

/// The ways of the box and of the walker, for legal moves.
fn trails(case: &Warehouse, moves: impl Iterator<Item = Move>) -> Scene {
    let grid = case.grid();
    let mut pushes = Vec::new();
    let steps = moves.map(|step| {
        let (Move::Walk(way) | Move::Push(way)) = step;
        pushes.extend(matches!(step, Move::Push(_)).then_some(way));
        way
    });
    let thin = Some(Trail::new(message!("legend-walker-way"), grid, case.walker(), steps));
    let broad = Some(Trail::new(message!("legend-box-way"), grid, case.box_start(), pushes));
    Scene { broad, thin, ..Scene::new(grid, marks(case, Position::start(case))) }
}

pub fn route_scene(case: &Warehouse, letters: &str) -> Scene {
    let played = replay(case, letters);
    let end = played.unwrap_or_else(|illegal| illegal.from);
    let legal = &letters[..end.cost.pushes + end.cost.walks];
    let mut scene = match legal {
        "" => Scene::new(case.grid(), marks(case, end)),
        _ => trails(case, legal.chars().filter_map(Move::from_letter)),
    };
    scene.summary = vec![counts(end.cost), Message::verbatim(excerpt(letters, SHOWN_LETTERS))];
    if case.longest_side() <= LARGEST_FRAME {
        scene.frames = frames(case, legal);
    }
    if let Err(illegal) = played {
        scene.summary[0] = message!("scene-illegal-move", number = illegal.number());
        scene.add_spots(message!("legend-illegal-move"), SpotKind::Fault, [end.walker]);
        if !scene.frames.is_empty() {
            let title = message!("frame-illegal", letter = excerpt(&illegal.letter.to_string(), 1));
            scene.frames.push(Frame { fault: Some(end.walker), ..frame(title, case, end) });
        }
    }
    scene
}

fn frame(title: Message, case: &Warehouse, position: Position) -> Frame {
    Frame { title, steps: Vec::new(), marks: marks(case, position), fault: None }
}

fn counts(Cost { pushes, walks }: Cost) -> Message {
    message!("scene-push-counts", pushes, walks)
}

fn marks(case: &Warehouse, position: Position) -> Vec<Mark> {
    vec![
        Mark::new(position.walker, 'S', message!("legend-walker")),
        Mark::new(position.load, 'B', message!("legend-box")),
        Mark::new(case.target(), 'T', message!("legend-target")),
    ]
}

/// The start, and the position after each leg: a walk, and the pushes in a line that follow it.
fn frames(case: &Warehouse, legal: &str) -> Vec<Frame> {
    let legs: Vec<&[u8]> =
        legal.as_bytes().chunk_by(|last, next| last.is_ascii_lowercase() || last == next).collect();
    let mut position = Position::start(case);
    let mut frames = vec![frame(message!("frame-start"), case, position)];
    for legs in legs.chunks(legs.len().div_ceil(MAX_FRAMES - 1).max(1)) {
        let letters = String::from_utf8_lossy(&legs.concat()).into_owned();
        let mut steps = Vec::new();
        for step in letters.chars().filter_map(Move::from_letter) {
            let (Move::Walk(way) | Move::Push(way)) = step;
            steps.push((position.walker, way));
            position = position.moved(step);
        }
        let letters = excerpt(&letters, (2 * case.grid().width()).max(21) - 9);
        frames.push(Frame { steps, ..frame(message!("frame-after", letters), case, position) });
    }
    frames
}
