//! Replays a box route, and says why it is wrong.

use std::cmp::Ordering;

use mazejudge_solver::push::{Move, Route, Solver, Warehouse};
use mazejudge_solver::{Direction, Point, Puzzle};

use super::IMPOSSIBLE;
use crate::check::{Check, Submitted};
use crate::prose::{count, quote};

impl Check for Warehouse {
    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), String> {
        let (title, number) = (format!("Maze #{}", answer.number), answer.rest.next());
        let found =
            [Some(answer.first), number].into_iter().flatten().collect::<Vec<_>>().join(" ");
        if found != title {
            return Err(format!("expected the line `{title}`, found {}", quote(&found)));
        }
        let word = answer
            .rest
            .next()
            .filter(|&word| word != "Maze")
            .ok_or(format!("no answer follows `{title}`"))?;
        let best = solver.solve(self);
        if word == IMPOSSIBLE {
            return best.map_or(Ok(()), |best| {
                Err(format!("`{IMPOSSIBLE}`, but {} does it", quote(&best.to_string())))
            });
        }
        if word.to_lowercase().starts_with("impos") {
            return Err(format!("{} is spelt `{IMPOSSIBLE}`, with the full stop", quote(word)));
        }
        let (pushes, walks) = replay(self, word)?;
        compare(
            word,
            pushes,
            walks,
            best.expect("a legal route was just replayed"),
            answer.canonical,
        )
    }
}

fn compare(
    word: &str,
    pushes: usize,
    walks: usize,
    best: &Route,
    canonical: bool,
) -> Result<(), String> {
    let example = quote(&best.to_string());
    match (pushes.cmp(&best.pushes()), walks.cmp(&best.walks())) {
        (Ordering::Greater, _) => {
            let surplus = count(pushes - best.pushes(), "push");
            Err(format!("legal, but {surplus} too many; {example} has {}", best.pushes()))
        }
        (_, Ordering::Greater) => {
            let surplus = count(walks - best.walks(), "walk");
            Err(format!(
                "legal, with the fewest pushes, but {surplus} too many; {example} has {}",
                best.walks()
            ))
        }
        _ if canonical && word != best.to_string() => Err(format!(
            "a best route, but not the canonical {example}: ties go to the pushes that are \
             first in the order N, S, W, E, then to the walks that are first in the order n, s, w, e"
        )),
        _ => Ok(()),
    }
}

/// The pushes and walks of a route that is legal and ends with the box on its target.
fn replay(case: &Warehouse, letters: &str) -> Result<(usize, usize), String> {
    let (mut walker, mut load, mut pushes) = (case.walker(), case.box_start(), 0);
    for (number, letter) in (1..).zip(letters.chars()) {
        let Some(step) = Move::from_letter(letter) else {
            return Err(format!(
                "move {number} is {}, not one of `nswe` or `NSWE`",
                quote(&letter.to_string())
            ));
        };
        let (Move::Walk(way) | Move::Push(way)) = step;
        if let Some(fault) = fault(case, step, walker, load) {
            let places = format!("the walker is at {}, the box at {}", place(walker), place(load));
            return Err(format!("move {number} {fault} (`{letter}`; {places})"));
        }
        walker = walker.step(way);
        if walker == load {
            (load, pushes) = (load.step(way), pushes + 1);
        }
    }
    if load != case.target() {
        return Err(format!(
            "the route leaves the box at {}, but the target is at {}",
            place(load),
            place(case.target())
        ));
    }
    Ok((pushes, letters.len() - pushes))
}

fn fault(case: &Warehouse, step: Move, walker: Point, load: Point) -> Option<String> {
    let grid = case.grid();
    let obstacle = |at: Point| match at.row < grid.height() && at.column < grid.width() {
        true => (!grid.is_open(at)).then_some("into a rock"),
        false => Some("off the grid"),
    };
    match step {
        Move::Walk(way) if walker.step(way) == load => {
            Some("walks into the box; a push is a capital letter".into())
        }
        Move::Walk(way) => obstacle(walker.step(way)).map(|obstacle| format!("walks {obstacle}")),
        Move::Push(way) if walker.step(way) == load => {
            obstacle(load.step(way)).map(|obstacle| format!("pushes the box {obstacle}"))
        }
        Move::Push(way) => {
            Some(match Direction::ALL.into_iter().find(|&side| walker.step(side) == load) {
                Some(side) => format!("pushes {way}, but the box is {side} of the walker"),
                None => "pushes a box that is not next to the walker".into(),
            })
        }
    }
}

fn place(at: Point) -> String {
    format!("row {} column {}", at.row + 1, at.column + 1)
}
