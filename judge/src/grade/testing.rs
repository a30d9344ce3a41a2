//! Runs one program on the packed tests, and fills in its row.
//!
//! Each run that has to be stopped costs the whole time limit. A program that ends on some test gets
//! them all, so that its mark is exact. One that never ends is given up on early.

use std::time::Duration;

use mazejudge_core::language::Language;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Ending, Limits, Rules, Run, Usage};

use super::row::{Grade, Row, TestResult};
use crate::failure::Result;
use crate::program::Program;

/// After this many stops with no run that ended, the smallest tests decide whether to go on.
const MAX_STOPS_AT_FIRST: usize = 2;
/// How many of the smallest are tried, and for how long each. Java starts in half of that.
const QUICK_TRIES: usize = 4;
const QUICK_TIME: Duration = Duration::from_millis(300);

/// A test with its input.
pub struct Packed<P> {
    pub test: Test<P>,
    pub input: String,
}

pub struct Testing<'a, P> {
    pub tests: &'a [Packed<P>],
    pub program: &'a Program,
    pub rules: Rules,
    pub language: Language,
}

impl<'a, P: Judged> Testing<'a, P> {
    /// Gives the first test that fails.
    pub fn run(&self, row: &mut Row) -> Result<Option<&'a Test<P>>> {
        let mut failing = None;
        let mut usage = Usage::default();
        let mut has_ended = false;
        row.verdict = Grade::ACCEPTED;
        for (index, Packed { test, input }) in self.tests.iter().enumerate() {
            if index == MAX_STOPS_AT_FIRST && !has_ended && !self.ends_on_a_small_test()? {
                break;
            }
            let run = self.program.run(input, self.rules.limits, false)?;
            usage = usage.max(run.usage);
            has_ended |= run.ending.exited();
            if self.record(test, &run, row) != Grade::ACCEPTED {
                failing.get_or_insert(test);
            }
        }

        let left_out = self.tests[row.tests_run..].iter();
        let not_run = |packed: &Packed<P>| TestResult {
            test: packed.test.name.clone(),
            verdict: Grade::NotRun,
        };
        row.results.extend(left_out.map(not_run));
        row.score = Some(100 * row.tests_passed / row.tests_run);
        row.cpu_seconds = Some(usage.cpu.as_millis() as f64 / 1000.0);
        row.memory_mb = Some(usage.megabytes());
        Ok(failing)
    }

    fn record(&self, test: &Test<P>, run: &Run, row: &mut Row) -> Grade {
        let language = self.language;
        let dialect = self.rules.dialect.unwrap_or_default();
        let verdict = match self.rules.judge(&test.cases, run, dialect) {
            Ok(misplaced) => {
                row.tests_passed += 1;
                let warning = misplaced.map(|place| language.say(&place.warning()));
                row.message = row.message.take().or(warning);
                Grade::ACCEPTED
            }
            Err(symptom) => {
                if row.is_accepted() {
                    row.verdict = Grade::Judged(symptom.verdict());
                    row.message = Some(language.say_all(&symptom.messages::<P>()));
                    row.first_failing_test = Some(test.name.clone());
                }
                Grade::Judged(symptom.verdict())
            }
        };
        if let Ending::Denied(denial) = &run.ending {
            row.denied.get_or_insert_with(|| language.say(&denial.message()));
        }
        row.tests_run += 1;
        row.results.push(TestResult { test: test.name.clone(), verdict });
        verdict
    }

    fn ends_on_a_small_test(&self) -> Result<bool> {
        let full = self.rules.limits;
        let quick = Limits { cpu: full.cpu.min(QUICK_TIME), idle: QUICK_TIME, ..full };
        let mut inputs: Vec<_> =
            self.tests[MAX_STOPS_AT_FIRST..].iter().map(|it| &it.input).collect();
        inputs.sort_by_key(|input| input.len());
        for input in inputs.into_iter().take(QUICK_TRIES) {
            if self.program.run(input, quick, false)?.ending.exited() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
