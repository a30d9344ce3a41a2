//! The inputs that edits are tried on.

use std::time::Duration;

use mazejudge_core::cases::spread;
use mazejudge_core::mistakes::suite::{Test, probe_in};
use mazejudge_core::problem::{Dialect, input, parse_cases};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Limits, Report, Rules};

use super::executor::Executor;
use crate::failure::Result;

/// So many of the probe's cases are run alone, and so many together, for state that is left over.
const SINGLES: usize = 80;
const TOGETHER: usize = 10;

pub struct Pool<P> {
    /// The report's examples are first.
    inputs: Vec<(Vec<P>, String)>,
    pub examples: usize,
    pub rules: Rules,
    dialect: Dialect,
}

impl<P: Judged> Pool<P> {
    pub fn new(rules: Rules, report: &Report<P>, tests: &[Test<P>]) -> Self {
        let (examples, dialect) = (report.bugs().len(), report.dialect);
        let rules = Rules { dialect: Some(dialect), ..rules };
        let mut pool = Self { inputs: Vec::new(), examples, rules, dialect };
        report.bugs().iter().for_each(|bug| pool.add(bug.example.cases.clone()));
        let spread: Vec<P> = spread(probe_in(tests), SINGLES).cloned().collect();
        for case in parse_cases(P::WARM_UP).into_iter().chain(spread.clone()) {
            pool.add(vec![case]);
        }
        pool.add(parse_cases(P::SAMPLE));
        if pool.dialect == Dialect::Uva {
            let rising: Vec<P> = spread.into_iter().step_by(SINGLES / TOGETHER).collect();
            pool.add(rising.iter().rev().cloned().collect());
            pool.add(rising);
        }
        pool
    }

    pub fn add(&mut self, cases: Vec<P>) {
        let text = input(&cases, self.dialect);
        self.inputs.push((cases, text));
    }

    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    pub fn naive_time(&self, index: usize) -> Duration {
        Duration::from_micros(self.inputs[index].0.iter().map(P::naive_microseconds).sum())
    }

    /// Whether an edit passes an input in so much CPU time, and the time that it took.
    pub fn run(
        &self,
        executor: &mut Executor,
        edit: usize,
        index: usize,
        cpu: Duration,
    ) -> Result<(bool, Duration)> {
        let ((cases, text), full) = (&self.inputs[index], self.rules.limits);
        let run = executor.run(edit, text, Limits::new(cpu.min(full.cpu), full.memory))?;
        Ok((self.rules.judge(cases, &run, self.dialect).is_ok(), run.usage.cpu))
    }
}
