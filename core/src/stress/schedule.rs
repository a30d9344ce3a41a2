//! Puts the named tests in the order that finds a failure soonest.
//!
//! A slow program cannot run every case of every test. So each test has a first turn, which every
//! program gets, with the cases that expose a known flaw. The rest wait for spare time.

use super::session::Session;
use crate::mistakes::model::{Fit, Model, Variant, flaws, variants};
use crate::mistakes::probe::cover;
use crate::mistakes::suite::{KNOWN_MISTAKES, Test, test};

/// After its first turn a test has this many more at most, so that random cases get theirs.
const LATER_TURNS: usize = 40;
/// A test with fewer cases has large ones, each for a purpose. The others' are all alike.
const FEW_CASES: usize = 20;

/// The batches to run, each under its test's name.
pub struct Schedule<P> {
    /// Those that every program gets, however slow it is.
    pub required: Vec<Test<P>>,
    /// Those for the time that is left. The tests take turns.
    pub optional: Vec<Test<P>>,
}

impl<P: Model> Schedule<P> {
    pub fn new(session: &Session<P>, tests: &[Test<P>]) -> Self {
        let mut tests: Vec<_> = tests.iter().collect();
        // The probe is small and catches most, so it goes first.
        tests.sort_by_key(|test| test.name != KNOWN_MISTAKES);

        let mut planner = Planner { session, unexposed: variants::<P>(), later: Vec::new() };
        let mut required = Vec::new();
        let mut degenerate = Vec::new();
        for Test { name, cases } in tests {
            let (odd, ordinary) = cases.iter().cloned().partition(P::is_degenerate);
            required.extend(planner.first_turn(name, ordinary));
            degenerate.extend(planner.first_turn(name, odd));
        }
        // A degenerate case makes a poor example, so it waits for every ordinary one.
        required.append(&mut degenerate);

        planner.later.sort_by_key(|&(turn, _)| turn);
        let optional = planner.later.into_iter().map(|(_, batch)| batch).collect();
        Self { required, optional }
    }
}

struct Planner<'a, 'b, P: Model> {
    session: &'a Session<'b, P>,
    /// The flaws that no case in a first turn exposes yet.
    unexposed: Vec<Variant<P::Flaw>>,
    /// The optional batches, each with its place among those of its test.
    later: Vec<(usize, Test<P>)>,
}

impl<P: Model> Planner<'_, '_, P> {
    /// Returns a test's required batches, and keeps its others for later.
    fn first_turn(&mut self, name: &str, mut cases: Vec<P>) -> Vec<Test<P>> {
        let is_probe = name == KNOWN_MISTAKES;
        let picked = self.take_exposing_cases(&mut cases, is_probe);
        let required = if is_probe && !self.session.is_one_at_a_time() {
            usize::MAX
        } else {
            self.session.batches(picked.clone()).len().max(1)
        };
        let optional = if is_probe { usize::MAX } else { LATER_TURNS };

        let batches = self.session.batches(picked.into_iter().chain(cases));
        let mut batches = batches.into_iter().map(|batch| test(name, batch));
        let first_turn = batches.by_ref().take(required).collect();
        self.later.extend(batches.take(optional).enumerate());
        first_turn
    }

    /// Takes out the cases that expose a flaw, to run them first.
    fn take_exposing_cases(&mut self, cases: &mut Vec<P>, is_probe: bool) -> Vec<P> {
        // A test that fits in one run keeps its order, as that matters to leftover state.
        let needs_picking = self.session.is_one_at_a_time()
            || cases.len() < FEW_CASES && self.session.batches(cases.clone()).len() > 1;
        if !needs_picking {
            return Vec::new();
        }

        // The probe is for the flaws that outputs are matched with. The other tests are for the rest.
        let is_wanted = |variant: &&Variant<P::Flaw>| is_probe == (variant.fit != Fit::Unmatched);
        let wanted = flaws(self.unexposed.iter().filter(is_wanted));
        // A real program never quite matches our model of its mistake, so each gets two cases.
        let cases_per_flaw = if is_probe { 2 } else { 1 };
        let mut picked = Vec::new();
        for _ in 0..cases_per_flaw {
            picked.extend(cover(cases, &wanted).into_iter().map(|index| cases[index].clone()));
            cases.retain(|case| !picked.contains(case));
        }
        if !is_probe {
            self.unexposed.retain(|variant| !picked.iter().any(|case| case.exposes(variant.flaw)));
        }
        picked
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::model::matched_variants;
    use crate::mistakes::probe::standard_probe;
    use crate::problem::parse_cases;
    use crate::stress::fake::{Fake, rooms};

    fn names(batches: &[Test<Mission>]) -> Vec<&str> {
        batches.iter().map(|batch| batch.name.as_str()).collect()
    }

    #[test]
    fn the_probe_is_first_and_whole_and_the_other_tests_take_turns() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        session.batch_time = Duration::ZERO;
        let tests = [
            test("stays", parse_cases("2 2 00 00 1 1 1 1 east")),
            test("a", rooms([4; FEW_CASES])),
            test("b", rooms([5; 50])),
            test(KNOWN_MISTAKES, rooms([6; FEW_CASES])),
        ];
        let Schedule { required, optional } = Schedule::new(&session, &tests);
        assert_eq!(names(&required[..FEW_CASES]), [KNOWN_MISTAKES; FEW_CASES]);
        assert_eq!(names(&required[FEW_CASES..]), ["a", "b", "stays"]);
        assert_eq!(names(&optional[..4]), ["a", "b", "a", "b"]);
        assert_eq!(optional.len(), FEW_CASES - 1 + LATER_TURNS);
    }

    #[test]
    fn with_a_run_for_each_case_the_required_ones_are_few_and_expose_each_flaw() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        session.conventions.one_case = true;
        let probe: Vec<Mission> = standard_probe();
        let Schedule { required, optional } =
            Schedule::new(&session, &[test(KNOWN_MISTAKES, probe.clone())]);
        assert_eq!(required.len() + optional.len(), probe.len());
        assert!(required.len() < probe.len() / 4);
        for flaw in flaws(&matched_variants::<Mission>()) {
            assert!(required.iter().any(|batch| batch.cases[0].exposes(flaw)), "{flaw:?}");
        }
    }
}
