//! The inputs that edits are tried on.

use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::run::{Ending, Limits};
use mazejudge_problem::Test;
use mazejudge_runner::Result;

use super::distance::{FARTHEST, distance};
use crate::builds::executor::Executor;

/// How a program did on one input.
#[derive(Clone)]
pub struct Tried {
    pub passed: bool,
    /// From the answer. It is 0 if it passed.
    pub distance: f64,
    pub cpu: Duration,
    /// `None` unless it ended in order.
    pub output: Option<String>,
}

pub struct Entry {
    pub test: Arc<dyn Test>,
    pub input: Vec<u8>,
    pub answer: String,
}

/// Inputs are known by their index here. The report's examples are first.
pub struct Pool {
    pub entries: Vec<Entry>,
    /// How many of those there are.
    pub examples: usize,
    pub limits: Limits,
}

impl Pool {
    pub fn new(tests: Vec<Arc<dyn Test>>, examples: usize, limits: Limits) -> Result<Self> {
        let mut pool = Self { entries: Vec::new(), examples, limits };
        for test in tests {
            pool.add(test)?;
        }
        Ok(pool)
    }

    pub fn add(&mut self, test: Arc<dyn Test>) -> Result<()> {
        let input = test.input()?.into_owned();
        self.entries.push(Entry { answer: test.answer()?, input, test });
        Ok(())
    }

    /// The problem's limits, with no more than this time.
    pub fn limits_within(&self, cpu: Duration) -> Limits {
        self.limits.with_cpu(cpu.min(self.limits.cpu))
    }

    /// Runs the edit with this number on an input.
    pub fn run(
        &self,
        executor: &mut Executor,
        edit: usize,
        input: usize,
        cpu: Duration,
    ) -> Result<Tried> {
        let Entry { test, input, answer } = &self.entries[input];
        let run = executor.run(edit, input, self.limits_within(cpu))?;
        // An edit's output may be so odd that the problem's validator fails on it.
        let passed = test.judge(&run).is_ok_and(|judgement| judgement.is_accepted());
        let output = (run.ending == Ending::Finished).then_some(run.stdout);
        let distance = if passed {
            0.0
        } else {
            output.as_ref().map_or(FARTHEST, |output| distance(answer, output))
        };
        Ok(Tried { passed, distance, cpu: run.usage.cpu, output })
    }
}
