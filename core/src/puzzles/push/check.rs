//! Why an answer for a box-pushing case is wrong.

use mazejudge_solver::Point;
use mazejudge_solver::push::{Move, Plan, Solver, Warehouse};

use super::replay::{Breach, Cost, Illegal, place, replay};
use crate::check::{Check, Submitted};
use crate::language::{Message, Word};
use crate::message;

pub const IMPOSSIBLE: &str = "Impossible.";

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    Title { number: u64, found: Word },
    NoAnswer { number: u64 },
    Misspelt(Word),
    HasRoute { found: Word, best: Best },
    Illegal(Illegal),
    MissesTarget { load: Point, target: Point },
    Costlier { cost: Cost, best: Best },
    NotCanonical(Best),
}

/// The canonical route.
#[derive(Debug, Clone, PartialEq)]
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

    const WORDS: &'static [&'static str] = &[IMPOSSIBLE, "Maze #"];
    const GIVING_UP: &'static [&'static str] = &[IMPOSSIBLE];
    const TITLED: bool = true;

    fn is_malformed(fault: &Fault) -> bool {
        match fault {
            Fault::Title { .. } | Fault::NoAnswer { .. } | Fault::Misspelt(_) => true,
            Fault::HasRoute { found, .. } => *found != IMPOSSIBLE.into(),
            Fault::Illegal(illegal) => illegal.breach == Breach::NoMove,
            _ => false,
        }
    }

    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), Fault> {
        let (number, label) = (answer.number, answer.rest.next());
        if answer.first != "Maze" || label != Some(&format!("#{number}")) {
            let label = label.into_iter().flat_map(|label| " ".chars().chain(label.chars()));
            let found = Word::new(answer.first.chars().chain(label));
            return Err(Fault::Title { number, found });
        }
        let word =
            answer.rest.next().filter(|&word| word != "Maze").ok_or(Fault::NoAnswer { number })?;
        let plan = solver.plan(self, u64::MAX).ok().flatten();
        if means_impossible(word) {
            return match plan {
                Some(mut plan) => {
                    Err(Fault::HasRoute { found: word.into(), best: Best::of(&mut plan) })
                }
                None if word == IMPOSSIBLE => Ok(()),
                None => Err(Fault::Misspelt(word.into())),
            };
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

    fn explain(fault: &Fault) -> Vec<Message> {
        let example = |best: &Best| message!("push-best-route", route = &best.letters);
        match *fault {
            Fault::Title { number, ref found } => vec![message!("push-title", number, found)],
            Fault::NoAnswer { number } => vec![message!("push-no-answer", number)],
            Fault::Misspelt(ref found) => vec![message!("push-misspelt", found)],
            Fault::HasRoute { ref found, ref best } => {
                vec![message!("push-has-route", found), example(best)]
            }
            Fault::Illegal(ref illegal) => illegal.messages(),
            Fault::MissesTarget { load, target } => {
                vec![message!("push-misses-target", load = place(load), target = place(target))]
            }
            Fault::Costlier { cost, ref best } if cost.pushes > best.cost.pushes => {
                let (made, needed) = (cost.pushes, best.cost.pushes);
                vec![message!("push-more-pushes", made, needed), example(best)]
            }
            Fault::Costlier { cost, ref best } => {
                let (made, needed) = (cost.walks, best.cost.walks);
                vec![message!("push-more-walks", made, needed), example(best)]
            }
            Fault::NotCanonical(ref best) => {
                vec![message!("push-not-canonical", route = &best.letters)]
            }
        }
    }

    fn respell(word: &str) -> Option<String> {
        if means_impossible(word) {
            return Some(IMPOSSIBLE.into());
        }
        word.chars().all(|letter| Move::from_letter(letter).is_some()).then(|| word.into())
    }
}

fn means_impossible(word: &str) -> bool {
    word.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("impos"))
}
