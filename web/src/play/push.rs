//! The box and its pusher, a move at a time.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_core::check::{Check, Finding, Title, check, tidy_output};
use mazejudge_core::puzzles::named;
use mazejudge_core::puzzles::push::replay::{Position, replay};
use mazejudge_solver::push::{Move, Route, Solver, Warehouse};
use mazejudge_solver::{Direction, Point};

use super::{Actor, OwnRoute, Play, Playback};

impl Play for Warehouse {
    const RULE: &'static str = "rule-push";

    fn playback(&self, own_route: Option<&OwnRoute>) -> Playback {
        let Some(own) = own_route else {
            let best = Solver::new().solve(self).map(Route::to_string);
            return play_legal_moves(self, &best.unwrap_or_default());
        };
        let Some(route) = route_in(own) else {
            let remark = vec![message!("page-no-route-for-case", number = own.number)];
            return Playback { remark, ..play_legal_moves(self, "") };
        };
        Playback {
            remark: remark(self, &route),
            fault: place_of_illegal_move(self, &route),
            ..play_legal_moves(self, &route)
        }
    }
}

/// The route without its line breaks. Of an output with several titles, it is the one under the
/// case's own.
fn route_in(OwnRoute { text, number }: &OwnRoute) -> Option<String> {
    let mut routes = vec![(None, String::new())];
    let mut rest = text.trim_start();
    while let Some(word) = rest.split_whitespace().next() {
        let title = Warehouse::TITLE.and_then(|title| title.at_start_of(rest));
        match title {
            Some(title) => routes.push((Title::number_in(title), String::new())),
            None => routes.last_mut()?.1 += word,
        }
        rest = rest[title.unwrap_or(word).len()..].trim_start();
    }
    // A case that was run alone has the number 1, whichever it is here.
    if routes.len() > 2 {
        routes.retain(|(titled, _)| *titled == Some(*number));
    }
    routes.pop().map(|(_, route)| route)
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
            Move::Walk(_) => message!("step-walk", letter, way = named(way)),
            Move::Push(_) => message!("step-push", letter, way = named(way)),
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
        Some(_) => vec![message!("own-route-wrong")],
    }
}

fn place_of_illegal_move(case: &Warehouse, route: &str) -> Option<Point> {
    let gives_up = Warehouse::respell(route).is_some_and(|meant| meant == Warehouse::GIVING_UP[0]);
    if gives_up {
        return None;
    }
    replay(case, route).err().map(|illegal| illegal.from.walker)
}
