//! What a program is asked to do: the trait [`Problem`], and the problems that are [`files`].
//!
//! A problem deals in bytes, so it is a trait object, and `stress`, `grade` and `fix` are each
//! compiled once. A type parameter for each puzzle's cases was the other choice. It cannot name a
//! folder that is known only at run time.
//!
//! It knows no puzzle, and has **no stable API**.

#![expect(
    missing_docs,
    reason = "only the command uses it, and a name that says enough has no comment"
)]

pub mod files;
mod groups;
mod shares;
mod suite;

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::report::{Outcome, Report};
use mazejudge_base::run::{Limits, Run, Verdict};
use mazejudge_runner::{CompileError, Program, Result};
pub use suite::{Marking, Suite, TestOutcome};

mazejudge_base::messages!();

/// A task for programs, with the means to tell a right one from a wrong one.
pub trait Problem: Sync {
    fn limits(&self) -> Limits;

    /// Tests a program until it fails, and says what it can of the failure. After an interrupt, a
    /// failure that was found is still given.
    fn stress(&self, program: &Program, trial: &Trial) -> Result<Report>;

    /// The tests that this program is marked on.
    fn suite(&self, program: &Program, trial: &Trial) -> Result<Arc<Suite>>;

    /// Whether the program fails the suite's tests only for the form of its input or output.
    fn has_right_answers(
        &self,
        program: &Program,
        trial: &Trial,
        marking: &Marking,
    ) -> Result<bool>;

    /// The report for a student whose program fails the suite. Its example is no secret, where
    /// such a one is found.
    fn explain(&self, program: &Program, trial: &Trial, marking: &Marking) -> Result<Report>;

    /// Inputs that are quick to run, for trying edits on. The report's examples are first.
    fn small_tests(&self, report: &Report, trial: &Trial) -> Result<Vec<Arc<dyn Test>>>;

    /// Tests a program in earnest, on fresh inputs where it can, and explains nothing.
    fn prove(&self, program: &Program, trial: &Trial) -> Result<Proof>;

    fn hints(&self) -> Hints;

    /// The first sentence of each certain claim that a report can have.
    fn known_mistakes(&self) -> Vec<Message> {
        Vec::new()
    }
}

/// One input, and the judge of what is printed for it.
pub trait Test: Send + Sync {
    fn name(&self) -> &str;

    fn is_sample(&self) -> bool;

    fn input(&self) -> Result<Cow<'_, [u8]>>;

    /// One right output.
    fn answer(&self) -> Result<String>;

    /// Fails only for the problem's own trouble, which is nobody's mark.
    fn judge(&self, run: &Run) -> Result<Judgement>;

    /// A generous estimate of the time that a plain right program needs.
    fn time_needed(&self) -> Duration;

    /// The different answers that the run has shown it can give.
    fn answers_given(&self, run: &Run, passed: bool) -> HashSet<String>;
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Why it is not accepted, or else a warning. They may quote the answer.
    pub sentences: Vec<Message>,
    /// What the problem's own validator gives for an accepted output.
    pub points: Option<Points>,
}

#[derive(Clone, Copy)]
pub enum Points {
    Exactly(f64),
    /// Of those that the test is worth.
    Share(f64),
}

impl Judgement {
    pub fn new(verdict: Verdict, sentences: Vec<Message>) -> Self {
        Self { verdict, sentences, points: None }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// How one program is tested.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub limits: Limits,
    /// The format that the program reads, if the problem has several and that is known.
    pub dialect: Option<&'static str>,
    /// Fixes the inputs that are made afresh.
    pub seed: u64,
    /// For fresh inputs, once every test has had its turn.
    pub searching: Duration,
    /// Whether other programs wait for their turn, so that explaining a failure must be brief.
    pub is_one_of_many: bool,
    /// Whether the source is the user's own, so that a report may quote its lines.
    pub quotes_source: bool,
    pub jobs: usize,
    /// Hears what is being done.
    pub progress: &'a (dyn Fn(&Message) + Sync),
}

pub enum Proof {
    /// It passed this many inputs.
    Holds(usize),
    Fails(Arc<dyn Test>),
}

/// What a problem knows of its right programs, to guide a repair.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hints {
    /// The fixed words of its answers.
    pub words: &'static [&'static str],
    /// How many ways a state of a search can face.
    pub headings: Option<usize>,
    /// Whether the capital letters of a route are its dearer moves.
    pub capitals_cost_more: bool,
    /// Whether a place is a corner between four cells, which must all be free.
    pub stands_on_corners: bool,
    /// How many different inputs there are to test on, unless fresh ones can be made.
    pub inputs: Option<usize>,
}

/// For a program that never ran.
pub fn compile_error(CompileError { errors, hint }: CompileError) -> Report {
    Report::new(Outcome::CompileError(errors), Vec::from_iter(hint))
}
