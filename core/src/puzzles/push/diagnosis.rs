//! Box pushing's part in naming a mistake.
//!
//! Best routes tie, so a reply is never compared with the model's letter for letter. It is replayed
//! under the flawed rules, and its cost compared with the best under those.

use std::collections::HashSet;

use mazejudge_gen::Family;
use mazejudge_solver::push::{Move, Warehouse};
use mazejudge_solver::{Direction, Grid, Puzzle};

use super::check::IMPOSSIBLE;
use super::flawed::PushFlaw::*;
use super::flawed::{PushFlaw, PushModel};
use super::mistakes;
use super::replay::{Breach, Cost, Illegal, Obstacle, Position, replay};
use super::scene::route_scene;
use crate::cases::sketch::{Padding, Redraw, Sketch, is_inside};
use crate::cases::source::{CaseSource, solvable};
use crate::check::Check;
use crate::check::reply::Reply;
use crate::draw::Scene;
use crate::mistakes::Mistake;
use crate::mistakes::model::{ErrorKind, Feature, Known, Model};
use crate::problem::Problem;
use crate::puzzles::every_four_directions;

/// A route that saves fewer walks for each extra push may just be one with the fewest moves.
const MIN_PUSH_WEIGHT: usize = 4;

impl Model for Warehouse {
    type Flaw = PushFlaw;

    const WARM_UP: &'static str = "3 5 ##### #SBT# #####  6 3 ### #T# #B# #.# #S# ### \
        3 6 ###### #SB#T# ######  4 5 ##### #TB.# ###S# #####  5 5 ##### #S### #B### #T### #####";
    const FILLER: usize = 260;
    const FEATURES: &'static [Feature<Self>] = &[
        ("only-no-route", |case| best(case, &[]).is_none()),
        ("only-walking", |case| best(case, &[]).is_some_and(|cost| cost.walks > 0)),
        ("only-open-edge", |case| !is_walled(case)),
        ("only-not-square", |case| !case.is_square()),
    ];

    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self> {
        let solvable = solvable(Family::Scatter);
        (0..6_000).filter_map(move |round| {
            let case = match round % 5 {
                0 => source.assorted(6, 1).pop(),
                1 => source.any(3 + round % 4, 3 + round % 4),
                2 => source.sized(4..=7, 1, |options| solvable(options).density(0.25)).pop(),
                _ if round % 25 == 3 => {
                    source.sized(7..=8, 1, |options| options.family(Family::Crossing)).pop()
                }
                _ => source.sized(3..=7, 1, solvable).pop(),
            }?;
            Some(if round % 3 == 0 { walled(&case) } else { case })
        })
    }

    fn known() -> Vec<Known<PushFlaw>> {
        mistakes::known()
    }

    fn flawed_answer(&self, flaws: &[PushFlaw], seen: &mut Vec<bool>) -> Option<String> {
        PushModel::new(self, flaws).answer(seen)
    }

    fn admits(&self, flaws: &[PushFlaw], reply: &Reply) -> bool {
        let has = |flaw| flaws.contains(&flaw);
        let Some(letters) = reply.answer() else {
            return has(LeavesGrid) && reply.died() && !is_walled(self);
        };
        if letters == IMPOSSIBLE {
            return admits_cost(self, flaws, None);
        }
        match play(self, letters, has(WalksThroughBox)) {
            Ok(cost) => cost.is_some() && admits_cost(self, flaws, cost),
            Err(Breach::PushesFromAfar | Breach::PushesPastBox { .. }) => {
                has(PushesFromAfar) && pushes(cost(letters)) <= pushes(best(self, &[]))
            }
            Err(Breach::WalksInto(Obstacle::Edge) | Breach::PushesInto(Obstacle::Edge)) => {
                has(LeavesGrid)
            }
            Err(_) => false,
        }
    }

    /// A route that is merely printed wrongly also pushes from afar, but never saves a push. Many
    /// searches waste walks, but one that forgets sides also loses pushes.
    fn confirms(&self, flaw: PushFlaw, reply: &Reply) -> bool {
        let found = pushes(reply.answer().and_then(cost));
        match flaw {
            PushesFromAfar => found < pushes(best(self, &[])),
            ForgetsSide => found > pushes(best(self, &[])),
            _ => true,
        }
    }

    fn is_about_the_edge(flaw: PushFlaw) -> bool {
        matches!(flaw, LeavesGrid | AvoidsEdge)
    }

    fn mistaken_scene(&self, _flaws: &[PushFlaw], reply: &Reply) -> Option<Scene> {
        let is_move = |letter| Move::from_letter(letter).is_some();
        Some(route_scene(self, reply.answer().filter(|letters| letters.starts_with(is_move))?))
    }

    fn mistake_in(&self, letters: &str) -> Option<(Mistake, &'static str)> {
        let found = play(self, letters, false).ok()??;
        let best = best(self, &[])?;
        let extra_pushes = found.pushes.checked_sub(best.pushes).filter(|&extra| extra > 0)?;
        let is_traded = found.walks + MIN_PUSH_WEIGHT * extra_pushes <= best.walks;
        is_traded.then_some((mistakes::PUSH_WEIGHT, "grounds-trades-pushes"))
    }

    fn kind_of_error(&self, letters: &str) -> Option<ErrorKind> {
        Some(match replay(self, letters) {
            Err(_) => ErrorKind::IllegalMove,
            Ok(end) if end.load != self.target() => ErrorKind::MissesTarget,
            Ok(end) if end.cost.pushes > pushes(best(self, &[])) => ErrorKind::TooManyPushes,
            Ok(_) => ErrorKind::TooManyWalks,
        })
    }
}

fn cost(letters: &str) -> Option<Cost> {
    let pushes = letters.matches(char::is_uppercase).count();
    (letters != IMPOSSIBLE).then(|| Cost { pushes, walks: letters.len() - pushes })
}

/// No route costs more than any.
fn pushes(cost: Option<Cost>) -> usize {
    cost.map_or(usize::MAX, |cost| cost.pushes)
}

fn best(case: &Warehouse, flaws: &[PushFlaw]) -> Option<Cost> {
    match flaws {
        [] => cost(&case.right_answer()),
        _ => cost(&case.flawed_answer(flaws, &mut Vec::new())?),
    }
}

/// The cost of a route that a search could have found: it is never in a state twice, and ends with
/// the push onto the target.
fn play(case: &Warehouse, letters: &str, through_box: bool) -> Result<Option<Cost>, Breach> {
    let mut position = Position::start(case);
    let mut states = HashSet::from([(position.walker, position.load)]);
    let mut is_direct = letters.ends_with(char::is_uppercase);
    for letter in letters.chars() {
        position = match (position.play(case, letter), Move::from_letter(letter)) {
            (Err(Illegal { breach: Breach::WalksIntoBox, .. }), Some(step)) if through_box => {
                position.moved(step)
            }
            (played, _) => played.map_err(|illegal| illegal.breach)?,
        };
        is_direct &= states.insert((position.walker, position.load));
    }
    Ok((is_direct && position.load == case.target()).then_some(position.cost))
}

/// Whether a program with these flaws could find a legal route of this cost, or none.
fn admits_cost(case: &Warehouse, flaws: &[PushFlaw], found: Option<Cost>) -> bool {
    let has = |flaw| flaws.contains(&flaw);
    let with = |more: &[PushFlaw]| -> Vec<PushFlaw> {
        let rules = flaws.iter().filter(|flaw| matches!(flaw, WalksThroughBox | FewestMoves));
        rules.chain(more).copied().collect()
    };
    let spares_walks =
        ![IgnoresWalks, KeepsFirstWay, TakesFirstArrival, ForgetsSide].into_iter().any(has);
    let rank = |cost: Option<Cost>| match cost {
        None => (usize::MAX, 0),
        Some(cost) if has(FewestMoves) => (cost.pushes + cost.walks, 0),
        Some(cost) => (cost.pushes, if spares_walks { cost.walks } else { 0 }),
    };
    let found = rank(found);
    let best_rank = rank(best(case, &with(&[])));
    if has(AvoidsEdge) && found > best_rank && found <= rank(best(case, &with(&[AvoidsEdge]))) {
        return true;
    }
    if has(ForgetsSide) {
        // Right if some order of search is right, and wrong if some order is wrong.
        let flaws = with(&[ForgetsSide]);
        let mut model = PushModel::new(case, &flaws);
        let mut does_the_same = |order, marks_start| {
            model.order = order;
            model.marks_start = marks_start;
            let cost = model.answer(&mut Vec::new()).and_then(|letters| cost(&letters));
            (rank(cost) == best_rank) == (found == best_rank)
        };
        return found >= best_rank
            && orders().any(|order| does_the_same(order, true) || does_the_same(order, false));
    }
    found == best_rank
}

fn orders() -> impl Iterator<Item = [Direction; 4]> {
    every_four_directions().filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
}

fn is_walled(case: &Warehouse) -> bool {
    let grid = case.grid();
    grid.points().all(|at| !grid.is_open(at) || is_inside(at, grid.width(), grid.height()))
}

/// The same case inside a ring of rock, where mistakes about the edge cannot show.
fn walled(case: &Warehouse) -> Warehouse {
    let sketch = case.sketch().padded(Padding { north: 1, west: 1, east: 1 });
    let width = sketch.grid.width();
    let height = sketch.grid.height() + 1;
    let grid = Grid::from_fn(width, height, |at| sketch.grid.is_open(at));
    case.redrawn(Sketch { grid, ..sketch }).expect("a valid case")
}
