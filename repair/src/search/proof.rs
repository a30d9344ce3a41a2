//! Tests an edited program in earnest, on inputs that the search has not seen.

use mazejudge_base::message;
use mazejudge_problem::{Proof, Trial};
use mazejudge_runner::os::threads::both;
use mazejudge_runner::{Program, Result};

use super::Search;
use super::baseline::Baseline;
use crate::builds::Family;
use crate::edits::{Edit, Kind, apply, tidied};

/// The problem's own tests catch nearly all wrong repairs, so fresh inputs get only this part of the
/// time that a stress test gives them.
const FRESH_TIME_DIVISOR: u32 = 4;
/// How many inputs are run under sanitizers. Each start takes them some milliseconds.
const SANITIZED_INPUTS: usize = 16;

/// Edits that have passed.
pub struct Proved {
    pub edits: Vec<Edit>,
    pub cases: usize,
}

impl Search<'_> {
    /// Proves the parts of these edits that are needed. A part may be needed only by an input that a
    /// proof finds, so the choice is then made again.
    pub(super) fn prove_the_least(&mut self, edits: Vec<Edit>) -> Result<Option<Proved>> {
        let mut disproved = None;
        loop {
            let needed = self.without_needless(edits.clone())?;
            if disproved.as_ref() == Some(&needed) {
                return self.prove(&edits);
            }
            let proved = self.prove(&needed)?;
            if proved.is_some() || needed == edits || !self.has_time() {
                return Ok(proved);
            }
            disproved = Some(needed);
        }
    }

    /// Drops each edit, and each part of a rewrite, that the pool passes without.
    fn without_needless(&self, mut edits: Vec<Edit>) -> Result<Vec<Edit>> {
        let builder = self.job.builder;
        let mut parts: Vec<Edit> = edits.iter().flat_map(Edit::parts).collect();
        // The last small edit is needed, as the program failed without it. So is what the output showed.
        if edits.last().is_some_and(|last| last.parts().len() == 1) {
            parts.pop();
        }
        parts.retain(|part| part.kind != Kind::Output);
        for part in parts.iter().rev() {
            let others: Vec<Edit> = edits.iter().filter_map(|edit| edit.without(part)).collect();
            if !others.is_empty()
                && let Some(batch) = builder.batch(&others, &Family::Plain, self.optimised)?
                && !Baseline::of(builder, &batch, &self.pool)?.fails()
            {
                edits = others;
            }
        }
        Ok(edits)
    }

    /// The repair, if these edits hold. An input that they fail joins the pool.
    fn prove(&mut self, edits: &[Edit]) -> Result<Option<Proved>> {
        let builder = self.job.builder;
        (self.job.trial.progress)(&message!("progress-proving"));
        let edits = tidied(builder.original(), builder.lang, edits);
        let Some(program) =
            Program::rebuilt(&builder.workspace, apply(builder.original(), &edits))?
        else {
            return Ok(None);
        };
        self.proofs += 1;
        let trial = Trial {
            seed: self.job.trial.seed.wrapping_add(self.proofs << 32),
            searching: self.job.trial.searching / FRESH_TIME_DIVISOR,
            progress: &|_| {},
            ..self.job.trial
        };
        let inputs = self.inputs_to_sanitize();
        let (proof, objection) = both(
            || self.job.problem.prove(&program, &trial),
            || program.sanitize(&inputs, trial.limits),
        );
        match proof? {
            // Unconfined, as the user will run it, this program would do what it was refused here.
            _ if program.denial().is_some() => {
                log::info!("the edited program is refused something")
            }
            Proof::Fails(test) => self.pool.add(test)?,
            Proof::Holds(cases) => match objection {
                None => return Ok(Some(Proved { edits, cases })),
                Some(error) => {
                    log::info!("a sanitizer objects to the edited program: {}", error.text)
                }
            },
        }
        Ok(None)
    }

    /// The examples, and the latest inputs, which are the largest or have refuted an edit.
    fn inputs_to_sanitize(&self) -> Vec<&[u8]> {
        let (examples, others) = self.pool.entries.split_at(self.pool.examples);
        examples
            .iter()
            .chain(others.iter().rev())
            .take(SANITIZED_INPUTS)
            .map(|entry| &entry.input[..])
            .collect()
    }
}
