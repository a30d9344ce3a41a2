//! Puts an edited program through a whole stress test, on cases that the search has not seen.

use indicatif::ProgressBar;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Budget, Rules, Tested};

use crate::failure::Result;
use crate::os::threads::on_each_job;
use crate::program::{Program, Workspace};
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
    sources: usize,
}

impl Prover {
    /// Each job runs all the named tests, and its share of the trial's time for random cases.
    pub fn new(trial: &Trial, rules: Rules, seed: u64, jobs: usize) -> Self {
        let budget = Budget { searching: trial.budget.searching / jobs as u32, ..trial.budget };
        let trial =
            Trial { rules, budget, progress: ProgressBar::hidden(), language: trial.language };
        Self { trial, seed, jobs, sources: 0 }
    }

    /// Tests the workspace's program with another source.
    pub fn prove<P: Judged>(&mut self, workspace: &Workspace, source: &[u8]) -> Result<Proof<P>> {
        let Some(program) = Program::rebuilt(workspace, source.into())? else {
            return Ok(Proof::Unusable);
        };
        self.sources += self.jobs;
        let results = on_each_job(self.jobs, |job| {
            let source_number = (self.sources - job) as u64;
            let mut cases = CaseSource::new(self.seed.wrapping_add(source_number << 32));
            self.trial.search(&program, &P::tests(&mut cases), &mut cases)
        });
        // Unconfined, as the user will run it, this program would do what it was refused here.
        if program.denial().is_some() {
            return Ok(Proof::Unusable);
        }
        let mut passed = 0;
        for result in results {
            match result? {
                Tested::Passed(cases) => passed += cases,
                Tested::Failed(input) => return Ok(Proof::Fails(input)),
            }
        }
        Ok(Proof::Holds(passed))
    }
}
