//! Why an answer for a box-pushing case is wrong.

use std::fmt;

use mazejudge_solver::Point;
use mazejudge_solver::push::{Move, Plan, Solver, Warehouse};

use super::replay::{Breach, Cost, Illegal, place, replay};
use crate::check::{Check, Submitted, Word};
use crate::prose::count;

pub const IMPOSSIBLE: &str = "Impossible.";

#[derive(Debug, Clone)]
pub enum Fault {
    Title { number: u64, found: Word },
    NoAnswer { number: u64 },
    Misspelt(Word),
    HasRoute(Best),
    Illegal(Illegal),
    MissesTarget { load: Point, target: Point },
    Costlier { cost: Cost, best: Best },
    NotCanonical(Best),
}

/// The canonical route.
#[derive(Debug, Clone)]
pub struct Best {
    pub cost: Cost,
    pub letters: Word,
}

impl Best {
    fn of(plan: &mut Plan) -> Self {
        let cost = Cost { pushes: plan.pushes as usize, walks: plan.walks as usize };
        Self { cost, letters: Word::new(plan.moves().map(Move::letter)) }
    }
}

impl Check for Warehouse {
    type Fault = Fault;

    fn is_malformed(fault: &Fault) -> bool {
        matches!(
            fault,
            Fault::Title { .. }
                | Fault::NoAnswer { .. }
                | Fault::Misspelt(_)
                | Fault::Illegal(Illegal { breach: Breach::NoMove, .. })
        )
    }

    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), Fault> {
        let (number, label) = (answer.number, answer.rest.next());
        if answer.first != "Maze" || label != Some(&format!("#{number}")) {
            let label = label.into_iter().flat_map(|label| " ".chars().chain(label.chars()));
            return Err(Fault::Title {
                number,
                found: Word::new(answer.first.chars().chain(label)),
            });
        }
        let word =
            answer.rest.next().filter(|&word| word != "Maze").ok_or(Fault::NoAnswer { number })?;
        let plan = solver.plan(self, u64::MAX).ok().flatten();
        if word == IMPOSSIBLE {
            return plan.map_or(Ok(()), |mut plan| Err(Fault::HasRoute(Best::of(&mut plan))));
        }
        if word.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("impos")) {
            return Err(Fault::Misspelt(word.into()));
        }
        let end = replay(self, word).map_err(Fault::Illegal)?;
        if end.load != self.target() {
            return Err(Fault::MissesTarget { load: end.load, target: self.target() });
        }
        let mut plan = plan.expect("a legal route was just replayed");
        let best = Best::of(&mut plan);
        if end.cost > best.cost {
            Err(Fault::Costlier { cost: end.cost, best })
        } else if answer.canonical && !word.chars().eq(plan.moves().map(Move::letter)) {
            Err(Fault::NotCanonical(best))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title { number, found } => {
                write!(f, "expected the line `Maze #{number}`, found {found}")
            }
            Self::NoAnswer { number } => write!(f, "no answer follows `Maze #{number}`"),
            Self::Misspelt(word) => write!(f, "{word} is spelt `{IMPOSSIBLE}`, with the full stop"),
            Self::HasRoute(best) => write!(f, "`{IMPOSSIBLE}`, but {} does it", best.letters),
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::MissesTarget { load, target } => write!(
                f,
                "the route leaves the box at {}, but the target is at {}",
                place(*load),
                place(*target)
            ),
            Self::Costlier { cost, best } if cost.pushes > best.cost.pushes => {
                let (made, needed) = (count(cost.pushes, "push"), best.cost.pushes);
                write!(
                    f,
                    "the route is legal, but it makes {made} where {needed} will do, as in {}",
                    best.letters
                )
            }
            Self::Costlier { cost, best } => {
                let (made, needed) = (count(cost.walks, "step"), best.cost.walks);
                write!(
                    f,
                    "the route has the fewest pushes, but it walks {made} where {needed} will do, as in {}",
                    best.letters
                )
            }
            Self::NotCanonical(best) => write!(
                f,
                "a best route, but not the canonical {}: ties go to the pushes that are first in the \
                 order N, S, W, E, then to the walks that are first in the order n, s, w, e",
                best.letters
            ),
        }
    }
}
