//! Runs one program on every packed test.

use std::collections::HashSet;

use mazejudge_base::run::{Denial, Usage};
use mazejudge_core::check::layout::Misplaced;
use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::mistakes::suite::{KNOWN_MISTAKES, Test, packed_tests, test};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Rules, Symptom};
use mazejudge_runner::{Program, Result};

use super::score::Attempt;

/// A test with its input, and its different answers.
pub struct Packed<P> {
    pub test: Test<P>,
    input: String,
    answers: HashSet<String>,
}

/// The tests of one seed in one dialect. The sample is first.
pub struct Suite<P> {
    pub tests: Vec<Packed<P>>,
    dialect: Dialect,
    /// Each case of the tests, as text.
    cases: HashSet<String>,
    /// Tests of the same kinds from another seed, from which examples for students are made.
    public: Vec<Test<P>>,
    probe: Vec<P>,
}

/// What one test showed.
pub struct Outcome<'a, P: Judged> {
    pub packed: &'a Packed<P>,
    pub is_sample: bool,
    pub judged: Result<Option<Misplaced>, Symptom<P::Fault>>,
    pub usage: Usage,
    pub has_ended: bool,
    pub denial: Option<Denial>,
}

impl<P: Judged> Outcome<'_, P> {
    pub fn attempt(&self) -> Attempt<'_> {
        Attempt {
            is_sample: self.is_sample,
            passed: self.judged.is_ok(),
            answers: &self.packed.answers,
        }
    }
}

impl<P: Judged> Suite<P> {
    pub fn new(seed: u64, dialect: Dialect) -> Self {
        let tests = packed_tests::<P>(seed, dialect);
        let cases = tests.iter().flat_map(|test| &test.cases).map(P::to_string).collect();
        let tests = tests.into_iter().map(|test| Packed {
            input: input(&test.cases, dialect),
            answers: test.cases.chunks(1).map(expected_output).collect(),
            test,
        });
        let public = packed_tests(public_seed(seed), Dialect::Uva);
        Self { tests: tests.collect(), dialect, cases, public, probe: standard_probe() }
    }

    /// Every test is run, however long that takes, so that the score is exact.
    pub fn run(&self, program: &Program, rules: Rules) -> Result<Vec<Outcome<'_, P>>> {
        let outcomes = self.tests.iter().enumerate().map(|(index, packed)| {
            let run = program.run(&packed.input, rules.limits, false)?;
            Ok(Outcome {
                packed,
                is_sample: index == 0,
                judged: rules.judge(&packed.test.cases, &run, self.dialect),
                usage: run.usage,
                has_ended: run.ending.exited(),
                denial: program.denial_in(&run),
            })
        });
        outcomes.collect()
    }

    pub fn has(&self, case: &P) -> bool {
        self.cases.contains(&case.to_string())
    }

    /// The inputs from which a failure of this test is explained. The test itself is the last resort.
    pub fn leads(&self, failing: &Test<P>) -> Vec<Test<P>> {
        let twin = self.public.iter().find(|test| kind(test) == kind(failing));
        let lists = [Some(&self.probe), twin.map(|twin| &twin.cases), Some(&failing.cases)];
        // As the probe's cases, they all get their turn.
        lists.into_iter().flatten().map(|cases| test(KNOWN_MISTAKES, cases.clone())).collect()
    }
}

/// The seed of the cases that students may see.
pub fn public_seed(seed: u64) -> u64 {
    !seed
}

/// A test's name without its number.
fn kind<P>(test: &Test<P>) -> &str {
    test.name.trim_start_matches(|character: char| character.is_ascii_digit())
}
