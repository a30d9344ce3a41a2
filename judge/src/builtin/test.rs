//! Some cases of a puzzle as one test.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::run::{Run, Verdict};
use mazejudge_core::mistakes::suite;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::problem::input;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Rules;
use mazejudge_problem::{Judgement, Test};
use mazejudge_runner::Result;

pub struct CaseTest<P> {
    pub test: suite::Test<P>,
    pub is_sample: bool,
    input: String,
    rules: Rules,
}

impl<P: Judged> CaseTest<P> {
    pub fn new(test: suite::Test<P>, rules: Rules) -> Self {
        Self {
            input: input(&test.cases, rules.dialect.unwrap_or_default()),
            test,
            is_sample: false,
            rules,
        }
    }

    pub fn unnamed(cases: Vec<P>, rules: Rules) -> Arc<dyn Test> {
        Arc::new(Self::new(suite::test("", cases), rules))
    }
}

impl<P: Judged> Test for CaseTest<P> {
    fn name(&self) -> &str {
        &self.test.name
    }

    fn is_sample(&self) -> bool {
        self.is_sample
    }

    fn input(&self) -> Result<Cow<'_, [u8]>> {
        Ok(self.input.as_bytes().into())
    }

    fn answer(&self) -> Result<String> {
        Ok(expected_output(&self.test.cases))
    }

    fn judge(&self, run: &Run) -> Result<Judgement> {
        Ok(match self.rules.judge(&self.test.cases, run, self.rules.dialect.unwrap_or_default()) {
            Ok(misplaced) => Judgement::new(
                Verdict::Accepted,
                Vec::from_iter(misplaced.map(|place| place.warning())),
            ),
            Err(symptom) => Judgement::new(symptom.verdict(), symptom.messages::<P>()),
        })
    }

    fn time_needed(&self) -> Duration {
        Duration::from_micros(self.test.cases.iter().map(P::naive_microseconds).sum())
    }

    fn answers_given(&self, _: &Run, passed: bool) -> HashSet<String> {
        self.test.cases.chunks(1).filter(|_| passed).map(expected_output).collect()
    }
}
