//! The box and its pusher, a move at a time.

use mazejudge_solver::Direction;
use mazejudge_solver::push::{Move, Route, Solver, Warehouse};

use super::replay::Position;
use crate::check::reply::tidy_output;
use crate::check::{Finding, check};
use crate::draw::play::{Actor, Play, Playback};

impl Play for Warehouse {
    const RULE: &'static str = "The walker, the box and the target each need a cell of their own.";

    fn playback(&self, own_route: Option<&str>) -> Playback {
        let best = || Solver::new().solve(self).map(Route::to_string).unwrap_or_default();
        let mut position = Position::start(self);
        let actor =
            |name, mark, at| Actor { name, mark: Some(mark), poses: vec![(at, Direction::North)] };
        let (mut load, mut walker) =
            (actor("the box", 'B', position.load), actor("the walker", 'S', position.walker));
        let mut steps = Vec::new();
        for letter in own_route.map_or_else(best, String::from).chars() {
            let (Some(step), Ok(next)) = (Move::from_letter(letter), position.play(self, letter))
            else {
                break;
            };
            let (verb, way) = match step {
                Move::Walk(way) => ("walk", way),
                Move::Push(way) => ("push", way),
            };
            position = next;
            load.poses.push((position.load, way));
            walker.poses.push((position.walker, way));
            steps.push(format!("{letter}: {verb} {way}"));
        }
        let remark = own_route.map(|route| {
            match check(std::slice::from_ref(self), &tidy_output::<Self>([route]), false) {
                None => "Your answer is right.".into(),
                Some(Finding::Wrong { fault, .. }) => format!("Your answer is wrong: {fault}."),
                Some(_) => "A route is one word, with no spaces.".into(),
            }
        });
        Playback { actors: vec![load, walker], steps, remark }
    }
}
