//! One run of the program on a batch of cases, judged.

use std::iter::Peekable;
use std::process::ExitStatus;
use std::time::Duration;

use indicatif::ProgressBar;
use mazejudge_core::check::{Check, Finding, check};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::shrink::Failing;
use mazejudge_core::suite::Suite;

use super::process::{Ending, Program};
use crate::failure::Result;
use crate::files::decode;

/// Batches grow with the time limit only up to this, so that a higher one helps slow programs.
const LIMIT_FOR_SIZING: Duration = Duration::from_secs(2);
const MOST_CASES: usize = 250;

pub struct Trial {
    pub program: Program,
    pub dialect: Dialect,
    pub canonical: bool,
    pub progress: ProgressBar,
}

/// An input that the program fails on.
pub struct Counterexample<P: Check> {
    pub cases: Vec<P>,
    pub symptom: Symptom<P::Fault>,
    pub stdout: String,
    pub stderr: String,
}

pub enum Symptom<Fault> {
    Wrong(Finding<Fault>),
    Crashed(ExitStatus),
    TimedOut,
    Flooded,
}

impl Trial {
    /// As many cases as the naive reference does in a quarter of the time limit; at least one.
    pub fn batch<P: Suite>(&self, cases: &mut Peekable<impl Iterator<Item = P>>) -> Vec<P> {
        let most = if self.dialect == Dialect::Luogu { 1 } else { MOST_CASES };
        let budget = self.program.time_limit.min(LIMIT_FOR_SIZING).as_micros() as u64 / 4;
        let (mut batch, mut spent) = (Vec::new(), 0);
        while batch.len() < most
            && let Some(case) = cases
                .next_if(|case| batch.is_empty() || spent + case.naive_microseconds() <= budget)
        {
            spent += case.naive_microseconds();
            batch.push(case);
        }
        batch
    }

    pub fn run<P: Check>(&self, cases: Vec<P>) -> Result<Option<Counterexample<P>>> {
        let run = self.program.run(&input(&cases, self.dialect))?;
        let stdout = decode(&run.stdout);
        let symptom = match run.ending {
            Ending::TimedOut => Symptom::TimedOut,
            Ending::Flooded => Symptom::Flooded,
            Ending::Exited(status) if !status.success() => Symptom::Crashed(status),
            Ending::Exited(_) => {
                let Some(finding) = check(&cases, &stdout, self.canonical) else { return Ok(None) };
                Symptom::Wrong(finding)
            }
        };
        Ok(Some(Counterexample { cases, symptom, stdout, stderr: decode(&run.stderr) }))
    }
}

impl<P: Check> Failing<P> for Counterexample<P> {
    fn cases(&self) -> &[P] {
        &self.cases
    }

    fn blamed(&self) -> Option<usize> {
        match &self.symptom {
            Symptom::Wrong(finding) => finding.case().map(|number| number as usize - 1),
            _ => None,
        }
    }
}
