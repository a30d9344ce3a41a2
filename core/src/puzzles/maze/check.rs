//! Why an answer for a maze is wrong.

use std::fmt;

use mazejudge_solver::maze::{Maze, Outcome, Queue, Verdict};

use crate::check::{Check, Submitted, Word};
use crate::prose::{count, plain_number};

#[derive(Debug, Clone)]
pub struct Fault {
    pub expected: Verdict,
    pub found: Word,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    TwoEsses,
    ZeroForEqual,
    LowerCase,
    NoAnswer,
    /// An answer, but not this maze's, whose counts are these.
    Untrue(Outcome),
}

impl Check for Maze {
    type Fault = Fault;

    fn is_malformed(fault: &Fault) -> bool {
        !matches!(fault.kind, Kind::Untrue(_) | Kind::ZeroForEqual)
    }

    fn check(
        &self,
        Queue { solver, .. }: &mut Queue,
        answer: Submitted<'_, '_>,
    ) -> Result<(), Fault> {
        let (word, expected) = (answer.first, solver.verdict(self));
        if word.parse() == Ok(expected) {
            return Ok(());
        }
        let upper: String = word.chars().take(20).flat_map(char::to_uppercase).collect();
        let kind = match (expected, upper.as_str()) {
            (Verdict::Impossible, "IMPOSSIBLE") => Kind::TwoEsses,
            (Verdict::Equal, "0") => Kind::ZeroForEqual,
            (_, upper) if upper.parse() == Ok(expected) => Kind::LowerCase,
            (_, "IGUAL" | "INF" | "IMPOSIBLE" | "IMPOSSIBLE") => Kind::Untrue(solver.solve(self)),
            _ if plain_number(word).is_some() => Kind::Untrue(solver.solve(self)),
            _ => Kind::NoAnswer,
        };
        Err(Fault { expected, found: word.into(), kind })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected `{}`, found {}: ", self.expected, self.found)?;
        match &self.kind {
            Kind::TwoEsses => write!(f, "the judge spells it with one S"),
            Kind::ZeroForEqual => write!(f, "no extra steps is written `IGUAL`"),
            Kind::LowerCase => write!(f, "the judge wants capitals"),
            Kind::NoAnswer => write!(f, "an answer is IGUAL, INF, IMPOSIBLE or a plain number"),
            Kind::Untrue(outcome) => f.write_str(&explain(outcome)),
        }
    }
}

/// The verdict in words, with both counts.
pub fn explain(outcome: &Outcome) -> String {
    let walked = count(outcome.walked, "step");
    match outcome.shortest {
        None if outcome.walked == 0 => {
            "the door leads nowhere, so no path reaches the trophy".into()
        }
        None => {
            format!("no path reaches the trophy; the walker is back on the door after {walked}")
        }
        Some(shortest) if outcome.found_trophy => {
            format!("the walker takes {walked}, the shortest path {shortest}")
        }
        Some(shortest) => format!(
            "the walker is back on the door after {walked}, though a path of {shortest} exists"
        ),
    }
}
