//! Why an answer for a maze is wrong.

use mazejudge_base::language::{Message, Word};
use mazejudge_base::message;
use mazejudge_solver::maze::{Maze, Outcome, Solver, Verdict};

use super::Queues;
use crate::check::{Check, Submitted, plain_number};
use crate::puzzles::recognise;

#[derive(Debug, Clone, PartialEq)]
pub struct MazeFault {
    pub expected: Verdict,
    pub found: Word,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    TwoEsses,
    ZeroForEqual,
    LowerCase,
    NoAnswer,
    /// An answer, but not this maze's, whose counts are these.
    Untrue(Outcome),
}

impl Check for Maze {
    type Fault = MazeFault;

    const WORDS: &'static [&'static str] = &["IMPOSIBLE", "INF", "IGUAL"];
    const GIVING_UP: &'static [&'static str] = &["IMPOSIBLE", "INF"];
    const COUNT_FOR_A_WORD: Option<&'static str> = Some("0");

    fn puzzle_of(output: &str) -> Option<&'static str> {
        recognise::puzzle_of(output)
    }

    fn is_malformed(fault: &MazeFault) -> bool {
        !matches!(fault.cause, Cause::Untrue(_) | Cause::ZeroForEqual)
    }

    fn check(&self, queues: &mut Queues, answer: Submitted<'_, '_>) -> Result<(), MazeFault> {
        let solver = &mut queues.alone;
        let word = answer.first;
        let expected = solver.verdict(self);
        if word.parse() == Ok(expected) {
            return Ok(());
        }
        let upper: String = word.chars().take(20).flat_map(char::to_uppercase).collect();
        let cause = match (expected, upper.as_str()) {
            (Verdict::Impossible, "IMPOSSIBLE") => Cause::TwoEsses,
            (Verdict::Equal, "0") => Cause::ZeroForEqual,
            (_, upper) if upper.parse() == Ok(expected) => Cause::LowerCase,
            (_, "IGUAL" | "INF" | "IMPOSIBLE" | "IMPOSSIBLE") => Cause::Untrue(solver.solve(self)),
            _ if plain_number(word).is_some() => Cause::Untrue(solver.solve(self)),
            _ => Cause::NoAnswer,
        };
        Err(MazeFault { expected, found: word.into(), cause })
    }

    fn explain(fault: &MazeFault) -> Vec<Message> {
        let reason = match &fault.cause {
            Cause::TwoEsses => message!("maze-one-s"),
            Cause::ZeroForEqual => message!("maze-zero"),
            Cause::LowerCase => message!("maze-capitals"),
            Cause::NoAnswer => message!("maze-no-answer"),
            Cause::Untrue(outcome) => explain(outcome),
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
