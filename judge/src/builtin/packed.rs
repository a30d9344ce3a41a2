//! The tests that a class is marked on, and where the examples for its students come from.

use std::collections::HashSet;
use std::sync::Arc;

use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::mistakes::suite::{KNOWN_MISTAKES, Test, packed_tests, test};
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Rules;
use mazejudge_problem::Suite;

use super::test::CaseTest;
use crate::pack;

/// The tests of one seed in one dialect.
pub struct Packed<P> {
    pub suite: Arc<Suite>,
    /// The same tests. The sample is first.
    tests: Vec<Arc<CaseTest<P>>>,
    /// Each case of the tests, as text.
    cases: HashSet<String>,
    /// Tests of the same kinds from another seed, from which examples for students are made.
    public: Vec<Test<P>>,
    probe: Vec<P>,
}

impl<P: Judged> Packed<P> {
    pub fn new(seed: u64, rules: Rules, own: &[Test<P>]) -> Self {
        let dialect = rules.dialect.unwrap_or_default();
        let tests = pack::tests::<P>(seed, dialect, own);
        let cases = tests.iter().flat_map(|test| &test.cases).map(P::to_string).collect();
        let mut tests: Vec<CaseTest<P>> =
            tests.into_iter().map(|test| CaseTest::new(test, rules)).collect();
        tests[0].is_sample = true;
        let tests: Vec<_> = tests.into_iter().map(Arc::new).collect();
        let mut suite = Suite::new(tests.iter().map(|test| Arc::clone(test) as _).collect());
        if P::FORMAT.has_dialects {
            suite = suite.in_dialect(dialect.name(), dialect == Dialect::default());
        }
        let public = packed_tests(public_seed(seed), Dialect::Uva);
        Self { suite: Arc::new(suite), tests, cases, public, probe: standard_probe() }
    }

    pub fn test(&self, index: usize) -> &Test<P> {
        &self.tests[index].test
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
