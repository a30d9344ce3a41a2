//! Why an answer for a box-pushing case is wrong.

use mazejudge_base::language::{Message, Word};
use mazejudge_base::message;
use mazejudge_solver::Point;
use mazejudge_solver::push::{Move, Plan, Solver, Warehouse};

use super::replay::{Breach, Cost, Illegal, place, replay};
use crate::check::{Check, Submitted, Title};
use crate::puzzles::recognise;

pub const IMPOSSIBLE: &str = "Impossible.";

#[derive(Debug, Clone, PartialEq)]
pub enum PushFault {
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
    type Fault = PushFault;

    const WORDS: &'static [&'static str] = &[IMPOSSIBLE, "Maze #"];
    const GIVING_UP: &'static [&'static str] = &[IMPOSSIBLE];
    const TITLE: Option<Title> = Some(Title { prefix: "Maze #", spellings: &["maze", "case"] });

    fn puzzle_of(output: &str) -> Option<&'static str> {
        recognise::puzzle_of(output)
    }

    fn is_malformed(fault: &PushFault) -> bool {
        match fault {
            PushFault::Title { .. } | PushFault::NoAnswer { .. } | PushFault::Misspelt(_) => true,
            PushFault::HasRoute { found, .. } => *found != IMPOSSIBLE.into(),
            PushFault::Illegal(illegal) => illegal.breach == Breach::NoMove,
            _ => false,
        }
    }

    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), PushFault> {
        let number = answer.number;
        let label = answer.rest.next();
        if answer.first != "Maze" || label != Some(&format!("#{number}")) {
            let label = label.into_iter().flat_map(|label| " ".chars().chain(label.chars()));
            let found = Word::new(answer.first.chars().chain(label));
            return Err(PushFault::Title { number, found });
        }
        let word = answer
            .rest
            .next()
            .filter(|&word| word != "Maze")
            .ok_or(PushFault::NoAnswer { number })?;
        let plan = solver.plan(self, u64::MAX).ok().flatten();
        if means_impossible(word) {
            return match plan {
                Some(mut plan) => {
                    Err(PushFault::HasRoute { found: word.into(), best: Best::of(&mut plan) })
                }
                None if word == IMPOSSIBLE => Ok(()),
                None => Err(PushFault::Misspelt(word.into())),
            };
        }
        let end = replay(self, word).map_err(PushFault::Illegal)?;
        if end.load != self.target() {
            return Err(PushFault::MissesTarget { load: end.load, target: self.target() });
        }
        let mut plan = plan.expect("a legal route was just replayed");
        let best = Best::of(&mut plan);
        if end.cost > best.cost {
            Err(PushFault::Costlier { cost: end.cost, best })
        } else if answer.canonical && !word.chars().eq(plan.moves().map(Move::letter)) {
            Err(PushFault::NotCanonical(best))
        } else {
            Ok(())
        }
    }

    fn explain(fault: &PushFault) -> Vec<Message> {
        let example = |best: &Best| message!("push-best-route", route = &best.letters);
        match *fault {
            PushFault::Title { number, ref found } => vec![message!("push-title", number, found)],
            PushFault::NoAnswer { number } => vec![message!("push-no-answer", number)],
            PushFault::Misspelt(ref found) => vec![message!("push-misspelt", found)],
            PushFault::HasRoute { ref found, ref best } => {
                vec![message!("push-has-route", found), example(best)]
            }
            PushFault::Illegal(ref illegal) => illegal.messages(),
            PushFault::MissesTarget { load, target } => {
                vec![message!("push-misses-target", load = place(load), target = place(target))]
            }
            PushFault::Costlier { cost, ref best } if cost.pushes > best.cost.pushes => {
                let made = cost.pushes;
                let needed = best.cost.pushes;
                vec![message!("push-more-pushes", made, needed), example(best)]
            }
            PushFault::Costlier { cost, ref best } => {
                let made = cost.walks;
                let needed = best.cost.walks;
                vec![message!("push-more-walks", made, needed), example(best)]
            }
            PushFault::NotCanonical(ref best) => {
                vec![message!("push-not-canonical", route = &best.letters)]
            }
        }
    }

    /// Any start of a route could be that of a best one.
    fn is_start_of_an_answer(&self, word: &str) -> bool {
        !self.accepts(word)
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
