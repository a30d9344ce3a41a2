//! A route as a sequence of moments, for stepping through it, and what an editor needs of a puzzle.

use mazejudge_solver::{Direction, Point};

pub trait Play: Sized {
    /// What every case keeps to, for someone whose change would break it.
    const RULE: &'static str;

    /// Plays the right answer, or someone's own if this puzzle's answers are routes.
    fn playback(&self, own_route: Option<&str>) -> Playback;

    /// The case with its start facing the next way round, if it has a heading to choose.
    fn turned(&self) -> Option<Self> {
        None
    }
}

pub struct Playback {
    /// The last is drawn on top.
    pub actors: Vec<Actor>,
    /// What each step is, where the actors do not say it all.
    pub steps: Vec<String>,
    /// What there is to say of someone's own route.
    pub remark: Option<String>,
}

/// Something that moves, and leaves a trail.
pub struct Actor {
    pub name: &'static str,
    /// The letter of the mark that moves with it, if one does.
    pub mark: Option<char>,
    /// At the start and after each step. An actor with fewer stays on its last.
    pub poses: Vec<(Point, Direction)>,
}

impl Actor {
    /// One that sets out facing north, and faces the way of each step.
    pub fn stepping(name: &'static str, start: Point, steps: Vec<Direction>) -> Self {
        let mut poses = vec![(start, Direction::North)];
        poses.extend(steps.into_iter().scan(start, |at, way| {
            *at = at.step(way);
            Some((*at, way))
        }));
        Self { name, mark: None, poses }
    }
}
