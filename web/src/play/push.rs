//! The box and its pusher, a move at a time.

use mazejudge_core::check::reply::AnswerFilter;
use mazejudge_core::check::{Check, Finding, check, tidy_output};
use mazejudge_core::language::Message;
use mazejudge_core::message;
use mazejudge_core::puzzles::push::replay::{Position, replay};
use mazejudge_solver::push::{Move, Route, Solver, Warehouse};
use mazejudge_solver::{Direction, Point};

use super::{Actor, Play, Playback};

impl Play for Warehouse {
    const RULE: &'static str = "rule-push";

    fn playback(&self, own_route: Option<&str>) -> Playback {
        let Some(text) = own_route else {
            let best = Solver::new().solve(self).map(Route::to_string);
            return play_legal_moves(self, &best.unwrap_or_default());
        };
        // The title may have been copied with the route.
        let answers = AnswerFilter::Everything.answers::<Self>(text, 1);
        let route = Vec::from_iter(answers.into_iter().map(|answer| answer.text)).join(" ");
        Playback {
            remark: remark(self, &route),
            fault: place_of_illegal_move(self, &route),
            ..play_legal_moves(self, &route)
        }
    }
}

/// Stops at the first letter that is no legal move.
fn play_legal_moves(case: &Warehouse, route: &str) -> Playback {
    let mut position = Position::start(case);
    let actor =
        |name, mark, at| Actor { name, mark: Some(mark), poses: vec![(at, Direction::North)] };
    let mut load = actor(message!("legend-box-way"), 'B', position.load);
    let mut walker = actor(message!("legend-walker-way"), 'S', position.walker);
    let mut steps = Vec::new();
    for letter in route.chars() {
        let Some(step) = Move::from_letter(letter) else { break };
        let Ok(next) = position.play(case, letter) else { break };
        position = next;
        let (Move::Walk(way) | Move::Push(way)) = step;
        load.poses.push((position.load, way));
        walker.poses.push((position.walker, way));
        steps.push(match step {
            Move::Walk(_) => message!("step-walk", letter, way),
            Move::Push(_) => message!("step-push", letter, way),
        });
    }
    Playback { actors: vec![load, walker], steps, ..Playback::default() }
}

fn remark(case: &Warehouse, route: &str) -> Vec<Message> {
    match check(std::slice::from_ref(case), &tidy_output::<Warehouse>([route]), false) {
        None => vec![message!("own-route-right")],
        Some(Finding::Wrong { fault, .. }) => {
            [vec![message!("own-route-wrong")], Warehouse::explain(&fault)].concat()
        }
        Some(_) => vec![message!("own-route-one-word")],
    }
}

fn place_of_illegal_move(case: &Warehouse, route: &str) -> Option<Point> {
    let gives_up = Warehouse::respell(route).is_some_and(|meant| meant == Warehouse::GIVING_UP[0]);
    if gives_up {
        return None;
    }
    replay(case, route).err().map(|illegal| illegal.from.walker)
}
