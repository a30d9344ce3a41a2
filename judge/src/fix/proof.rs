//! Puts an edited program through a whole stress test, on cases that the search has not seen.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::ProgressBar;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Budget, Rules, Tested};
use mazejudge_runner::os::threads::{both, on_each_job};
use mazejudge_runner::{Program, Result, Workspace};

use crate::stress::Trial;

pub enum Proof<P> {
    /// It passed this many cases.
    Holds(usize),
    /// It fails this input.
    Fails(Vec<P>),
    /// It does not build plainly, or it needs something that confinement refuses.
    Unusable,
}

pub struct Prover {
    trial: Trial,
    seed: u64,
    jobs: usize,
    /// How many sources of cases have been used, so that each proof gets fresh ones.
    sources: u64,
}

impl Prover {
    /// The jobs share out the named tests, and the trial's time for random cases.
    pub fn new(trial: &Trial, rules: Rules, seed: u64, jobs: usize) -> Self {
        let budget = Budget { searching: trial.budget.searching / jobs as u32, ..trial.budget };
        let trial =
            Trial { rules, budget, progress: ProgressBar::hidden(), language: trial.language };
        Self { trial, seed, jobs, sources: 0 }
    }

    /// Tests the workspace's program with another source.
    pub fn prove<P: Judged>(&mut self, workspace: &Workspace, source: &[u8]) -> Result<Proof<P>> {
        let mut cases = CaseSource::new(self.fresh_seed());
        let (program, tests) =
            both(|| Program::rebuilt(workspace, source.into()), || P::tests(&mut cases));
        let Some(program) = program? else { return Ok(Proof::Unusable) };

        let shares = dealt(tests, self.jobs);
        let seeds: Vec<u64> = shares.iter().map(|_| self.fresh_seed()).collect();
        let has_failed = AtomicBool::new(false);
        let results = on_each_job(self.jobs, |job| {
            let cases = &mut CaseSource::new(seeds[job]);
            let tested = self.trial.search(&program, &shares[job], cases, &has_failed);
            has_failed.fetch_or(matches!(tested, Ok(Tested::Failed(_))), Relaxed);
            tested
        });
        // Unconfined, as the user will run it, this program would do what it was refused here.
        if program.denial().is_some() {
            return Ok(Proof::Unusable);
        }
        combined(results)
    }

    fn fresh_seed(&mut self) -> u64 {
        self.sources += 1;
        self.seed.wrapping_add(self.sources << 32)
    }
}

/// The tests, dealt out to the jobs in turn.
fn dealt<P>(tests: Vec<Test<P>>, jobs: usize) -> Vec<Vec<Test<P>>> {
    let mut shares: Vec<Vec<Test<P>>> = (0..jobs).map(|_| Vec::new()).collect();
    for (index, test) in tests.into_iter().enumerate() {
        shares[index % jobs].push(test);
    }
    shares
}

/// One job's failure interrupts the others, so it counts before their errors do.
fn combined<P>(results: Vec<Result<Tested<P>>>) -> Result<Proof<P>> {
    let mut passed = Ok(0);
    for result in results {
        match result {
            Ok(Tested::Failed(input)) => return Ok(Proof::Fails(input)),
            Ok(Tested::Passed(cases)) => passed = passed.map(|sum| sum + cases),
            Err(failure) => passed = Err(failure),
        }
    }
    passed.map(Proof::Holds)
}

#[cfg(test)]
mod tests {
    use mazejudge_core::mistakes::suite::test;
    use mazejudge_runner::Failure;

    use super::*;

    #[test]
    fn each_test_goes_to_one_job() {
        let shares = dealt(Vec::from(["a", "b", "c"].map(|name| test(name, [0]))), 2);
        let names = |share: &Vec<Test<u8>>| String::from_iter(share.iter().map(|it| &*it.name));
        assert_eq!(Vec::from_iter(shares.iter().map(names)), ["ac", "b"]);
    }

    #[test]
    fn a_proof_holds_only_if_every_job_passes() {
        let after = |first, second| combined::<u8>(vec![first, second]);
        let passed = || Ok(Tested::Passed(3));
        let interrupted = || Err(Failure::Interrupted);
        assert!(matches!(after(passed(), passed()), Ok(Proof::Holds(6))));
        assert!(after(interrupted(), passed()).is_err());
        assert!(matches!(after(interrupted(), Ok(Tested::Failed(vec![7]))), Ok(Proof::Fails(_))));
    }
}
