//! Why an answer for a maze is wrong.

use mazejudge_solver::maze::{Maze, Outcome, Solver, Verdict};

use crate::check::{Check, Submitted, plain_number};
use crate::prose::{count, quote};

impl Check for Maze {
    fn check(&self, solver: &mut Solver, answer: Submitted<'_, '_>) -> Result<(), String> {
        let (word, verdict) = (answer.first, solver.verdict(self));
        if word == verdict.to_string() {
            return Ok(());
        }
        let why = match (verdict, word.to_uppercase().as_str()) {
            (Verdict::Impossible, "IMPOSSIBLE") => "the judge spells it with one S".into(),
            (Verdict::Equal, "0") => "no extra steps is written `IGUAL`".into(),
            (_, upper) if upper == verdict.to_string() => "the judge wants capitals".into(),
            (_, "IGUAL" | "INF" | "IMPOSIBLE" | "IMPOSSIBLE") => explain(&solver.solve(self)),
            _ if plain_number(word).is_some() => explain(&solver.solve(self)),
            _ => "an answer is IGUAL, INF, IMPOSIBLE or a plain number".into(),
        };
        Err(format!("expected `{verdict}`, found {}: {why}", quote(word)))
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
