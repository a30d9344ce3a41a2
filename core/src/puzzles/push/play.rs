//! The box and its pusher, a move at a time.

use mazejudge_solver::Direction;
use mazejudge_solver::push::{Move, Route, Solver, Warehouse};

use super::replay::{Position, replay};
use crate::check::reply::AnswerFilter;
use crate::check::{Check, Finding, check, tidy_output};
use crate::draw::play::{Actor, Play, Playback};
use crate::language::Message;
use crate::message;

impl Play for Warehouse {
    const RULE: &'static str = "rule-push";

    fn playback(&self, own_route: Option<&str>) -> Playback {
        // The title may have been copied with the route.
        let said = own_route.map(|text| AnswerFilter::Everything.answers::<Self>(text, 1));
        let own_route =
            said.map(|said| Vec::from_iter(said.into_iter().map(|said| said.wrote)).join(" "));
        let own_route = own_route.as_deref();
        let best = || Solver::new().solve(self).map(Route::to_string).unwrap_or_default();
        let mut position = Position::start(self);
        let actor =
            |name, mark, at| Actor { name, mark: Some(mark), poses: vec![(at, Direction::North)] };
        let mut load = actor(message!("legend-box-way"), 'B', position.load);
        let mut walker = actor(message!("legend-walker-way"), 'S', position.walker);
        let mut steps = Vec::new();
        for letter in own_route.map_or_else(best, String::from).chars() {
            let (Some(step), Ok(next)) = (Move::from_letter(letter), position.play(self, letter))
            else {
                break;
            };
            let (verb, way) = match step {
                Move::Walk(way) => ("step-walk", way),
                Move::Push(way) => ("step-push", way),
            };
            position = next;
            load.poses.push((position.load, way));
            walker.poses.push((position.walker, way));
            steps.push(Message::new(verb).with("letter", letter).with("way", way));
        }
        let remark = own_route.map_or(Vec::new(), |route| {
            match check(std::slice::from_ref(self), &tidy_output::<Self>([route]), false) {
                None => vec![message!("own-route-right")],
                Some(Finding::Wrong { fault, .. }) => {
                    [vec![message!("own-route-wrong")], Self::explain(&fault)].concat()
                }
                Some(_) => vec![message!("own-route-one-word")],
            }
        });
        let route = own_route
            .filter(|&route| Self::respell(route).is_none_or(|meant| meant != Self::GIVING_UP[0]));
        let fault =
            route.and_then(|route| replay(self, route).err()).map(|illegal| illegal.from.walker);
        Playback { actors: vec![load, walker], steps, remark, fault }
    }
}
