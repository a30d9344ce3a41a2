//! The inputs that edits are tried on.

use std::time::Duration;

use mazejudge_base::run::Limits;
use mazejudge_core::cases::spread;
use mazejudge_core::mistakes::suite::{Test, probe_in};
use mazejudge_core::problem::{Dialect, input, parse_cases};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Report, Rules};
use mazejudge_runner::Result;

use super::executor::Executor;

/// How many of the probe's cases are each an input. More would slow down every promising edit.
const SINGLES: usize = 80;
/// How many of them also go in one input, to show state that is left over.
const IN_SEQUENCE: usize = 10;

/// How an edit did on one input.
#[derive(Clone, Copy)]
pub struct Tried {
    pub passed: bool,
    pub cpu: Duration,
}

pub struct Pool<P> {
    /// The report's examples are first.
    inputs: Vec<(Vec<P>, String)>,
    /// How many of those there are.
    pub examples: usize,
    pub rules: Rules,
    dialect: Dialect,
}

impl<P: Judged> Pool<P> {
    pub fn new(rules: Rules, report: &Report<P>, tests: &[Test<P>]) -> Self {
        let examples = report.bugs().len();
        let dialect = report.dialect;
        let rules = Rules { dialect: Some(dialect), ..rules };
        let mut pool = Self { inputs: Vec::new(), examples, rules, dialect };
        for bug in report.bugs() {
            pool.add(bug.example.cases.clone());
        }
        let spread: Vec<P> = spread(probe_in(tests), SINGLES).cloned().collect();
        for case in parse_cases(P::WARM_UP).into_iter().chain(spread.clone()) {
            pool.add(vec![case]);
        }
        pool.add(parse_cases(P::SAMPLE));
        if pool.dialect == Dialect::Uva {
            let rising: Vec<P> = spread.into_iter().step_by(SINGLES / IN_SEQUENCE).collect();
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

    /// Runs an edit on an input, with this limit on its CPU time.
    pub fn run(
        &self,
        executor: &mut Executor,
        edit: usize,
        index: usize,
        cpu: Duration,
    ) -> Result<Tried> {
        let (cases, text) = &self.inputs[index];
        let full = self.rules.limits;
        let run = executor.run(edit, text, Limits::new(cpu.min(full.cpu), full.memory))?;
        let passed = self.rules.judge(cases, &run, self.dialect).is_ok();
        Ok(Tried { passed, cpu: run.usage.cpu })
    }
}
