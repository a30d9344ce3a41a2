//! A route as a sequence of moments, for stepping through it, and what an editor needs of a puzzle.

mod maze;
mod push;
mod robot;

use mazejudge_base::language::Message;
use mazejudge_core::draw::{Scene, after_each_step};
use mazejudge_core::puzzles::Judged;
use mazejudge_solver::{Direction, Point};
use serde::Deserialize;

/// What someone has typed or pasted as their answer to a case.
#[derive(Deserialize)]
pub struct OwnRoute {
    /// A route, or a whole output.
    pub text: String,
    /// The case's number in its input, from 1.
    pub number: usize,
}

/// A puzzle that the page can play and edit.
pub trait Play: Judged {
    /// The id of the message that says what every case keeps to, for someone whose change would break it.
    const RULE: &'static str;

    /// Plays the right answer, or someone's own if this puzzle's answers are routes.
    fn playback(&self, own_route: Option<&OwnRoute>) -> Playback;

    /// The case with its start facing the next way round, if it has a heading to choose.
    fn turned(&self) -> Option<Self> {
        None
    }
}

#[derive(Default)]
pub struct Playback {
    /// The last is drawn on top.
    pub actors: Vec<Actor>,
    /// What each step is, where the actors do not say it all.
    pub steps: Vec<Message>,
    /// In place of the picture's last line, which is kept short.
    pub details: Option<Message>,
    /// What there is to say of someone's own route.
    pub remark: Vec<Message>,
    /// Where that route makes an illegal move.
    pub fault: Option<Point>,
}

impl Playback {
    /// Gives the right answer's scene the details that a picture has no room for.
    pub fn complete(&self, scene: &mut Scene) {
        if let (Some(last), Some(details)) = (scene.summary.last_mut(), &self.details) {
            *last = details.clone();
        }
    }
}

/// Something that moves, and leaves a trail.
pub struct Actor {
    pub name: Message,
    /// The letter of the mark that moves with it, if one does.
    pub mark: Option<char>,
    /// At the start and after each step. An actor with fewer stays on its last.
    pub poses: Vec<(Point, Direction)>,
}

impl Actor {
    /// One that sets out facing north, and faces the way of each step.
    pub fn stepping(name: Message, start: Point, steps: Vec<Direction>) -> Self {
        let mut poses = vec![(start, Direction::North)];
        poses.extend(after_each_step(start, &steps).zip(steps.iter().copied()));
        Self { name, mark: None, poses }
    }
}
