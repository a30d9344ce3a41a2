//! Why an answer for a maze is wrong.

use mazejudge_solver::maze::{Maze, Outcome, Solver, Verdict};

use super::Queues;
use crate::check::{Check, Submitted, plain_number};
use crate::language::{Message, Word};
use crate::message;

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub expected: Verdict,
    pub found: Word,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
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

    const WORDS: &'static [&'static str] = &["IMPOSIBLE", "INF", "IGUAL"];
    const GIVING_UP: &'static [&'static str] = &["IMPOSIBLE", "INF"];

    fn is_malformed(fault: &Fault) -> bool {
        !matches!(fault.kind, Kind::Untrue(_) | Kind::ZeroForEqual)
    }

    fn check(&self, queues: &mut Queues, answer: Submitted<'_, '_>) -> Result<(), Fault> {
        let solver = &mut queues.verdicts.solver;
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

    fn explain(fault: &Fault) -> Vec<Message> {
        let reason = match &fault.kind {
            Kind::TwoEsses => message!("maze-one-s"),
            Kind::ZeroForEqual => message!("maze-zero"),
            Kind::LowerCase => message!("maze-capitals"),
            Kind::NoAnswer => message!("maze-no-answer"),
            Kind::Untrue(outcome) => explain(outcome),
        };
        let expected = fault.expected.to_string();
        vec![message!("expected-and-found", expected, found = &fault.found), reason]
    }

    fn respell(word: &str) -> Option<String> {
        match word.trim_end_matches(['.', '!']).to_uppercase().as_str() {
            "0" | "EQUAL" => Some("IGUAL".into()),
            upper if upper.starts_with("IG") => Some("IGUAL".into()),
            "INF" | "INFINITO" => Some("INF".into()),
            upper if upper.starts_with("IMPOS") => Some("IMPOSIBLE".into()),
            _ => plain_number(word).map(|_| word.into()),
        }
    }

    /// Making room for batches would take far longer than one maze does.
    fn right_answer(&self) -> String {
        Solver::new().verdict(self).to_string()
    }

    fn accepts(&self, answer: &str) -> bool {
        answer == self.right_answer()
    }

    fn number(answer: &str) -> Option<i64> {
        if answer == "IGUAL" { Some(0) } else { plain_number(answer) }
    }
}

/// The verdict in words, with both counts.
pub fn explain(&Outcome { walked, shortest, found_trophy, .. }: &Outcome) -> Message {
    match shortest {
        None if walked == 0 => message!("maze-door-blocked"),
        None => message!("maze-no-path"),
        Some(shortest) if found_trophy => message!("maze-counts", walked, shortest),
        Some(shortest) => message!("maze-walker-fails", walked, shortest),
    }
}
