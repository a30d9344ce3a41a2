//! A program that is a function, for the unit tests of each stage.

use std::time::Duration;

use mazejudge_base::run::{Ending, Limits, Run, RuntimeError};
use mazejudge_solver::Puzzle;
use mazejudge_solver::robot::Mission;

use super::session::{Counterexample, Session};
use super::{Budget, Request, Rules, Runner, Stage};
use crate::cases::shrink::Stop;
use crate::check::{Check, tidy_output};
use crate::mistakes::measure::Measured;
use crate::mistakes::model::Model;
use crate::problem::parse_cases;

/// Each run takes this long by the clock, besides its CPU time.
pub const START: Duration = Duration::from_millis(1);
pub const TIME_LIMIT: Duration = Duration::from_secs(2);

pub struct Fake {
    program: Box<dyn FnMut(Request) -> Run>,
    pub now: Duration,
    /// The stage of each run so far.
    pub stages: Vec<Stage>,
    /// The inputs that sanitizers were asked about.
    pub sanitized: Vec<String>,
    max_runs: usize,
}

impl Fake {
    pub fn new(program: impl FnMut(Request) -> Run + 'static) -> Self {
        Self {
            program: Box::new(program),
            now: Duration::ZERO,
            stages: Vec::new(),
            sanitized: Vec::new(),
            max_runs: usize::MAX,
        }
    }

    /// A program that is given all the cases of its input at once.
    pub fn on_cases<P: Model>(mut program: impl FnMut(&[P]) -> Run + 'static) -> Self {
        Self::new(move |request| program(&parse_cases(request.input)))
    }

    /// A robot program that is right, but for the cases that it answers with 77.
    pub fn wrong_on(is_wrong: impl Fn(&Mission) -> bool + 'static) -> Self {
        Self::on_cases(move |cases: &[Mission]| answering(cases, |_, case| is_wrong(case)))
    }

    /// A robot program that is right, unless its input has a case that makes it end so.
    pub fn ending_on(ending: Ending, is_fatal: impl Fn(&Mission) -> bool + 'static) -> Self {
        Self::on_cases(move |cases: &[Mission]| {
            if cases.iter().any(&is_fatal) { ended(ending.clone()) } else { right(cases) }
        })
    }

    pub fn interrupted_after(self, runs: usize) -> Self {
        Self { max_runs: runs, ..self }
    }

    pub fn session<P: Model>(&mut self) -> Session<'_, P> {
        let limits = Limits::new(TIME_LIMIT, 64);
        let rules = Rules { dialect: None, canonical: false, exact: false, limits };
        Session::new(self, rules, Budget::for_one_of_many())
    }
}

impl Runner for Fake {
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop> {
        if self.stages.len() == self.max_runs {
            return Err(Stop);
        }
        self.stages.push(request.stage);
        let run = (self.program)(request);
        self.now += START + run.usage.cpu;
        Ok(run)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
    }

    fn runtime_error(&self, run: &Run) -> Option<RuntimeError> {
        (!run.stderr.is_empty()).then(|| runtime_error(&run.stderr))
    }

    fn sanitize(&mut self, inputs: &[String]) -> Option<RuntimeError> {
        self.sanitized.extend_from_slice(inputs);
        None
    }
}

pub fn runtime_error(text: &str) -> RuntimeError {
    RuntimeError {
        by_sanitizer: false,
        is_too_deep: false,
        is_about_memory: false,
        text: text.into(),
        line: None,
    }
}

pub fn printing(stdout: impl Into<String>) -> Run {
    Run { stdout: stdout.into(), read_input: true, ..Run::default() }
}

pub fn ended(ending: Ending) -> Run {
    Run { ending, ..printing("") }
}

pub fn crash() -> Ending {
    Ending::Crashed("SIGSEGV".into())
}

pub fn time_out() -> Ending {
    Ending::TimedOut(TIME_LIMIT)
}

pub fn right<P: Check>(cases: &[P]) -> Run {
    answering(cases, |_, _| false)
}

/// `is_wrong` gets each case with its index, and says which are answered with 77.
pub fn answering<P: Check>(cases: &[P], is_wrong: impl Fn(usize, &P) -> bool) -> Run {
    let answer = |(index, case): (usize, &P)| {
        if is_wrong(index, case) { "77".into() } else { case.right_answer() }
    };
    printing(tidy_output::<P>(cases.iter().enumerate().map(answer)))
}

/// An empty room of this width, and a height of 3.
pub fn room(width: usize) -> Mission {
    Mission::open_grid(width, 3)
}

pub fn rooms(widths: impl IntoIterator<Item = usize>) -> Vec<Mission> {
    widths.into_iter().map(room).collect()
}

pub fn width(case: &Mission) -> usize {
    case.grid().width()
}

pub fn widths(cases: &[Mission]) -> Vec<usize> {
    cases.iter().map(width).collect()
}

/// The failure that the program must show on these cases.
#[track_caller]
pub fn failure<P: Model>(session: &mut Session<P>, cases: Vec<P>) -> Counterexample<P> {
    session.attempt(Stage::Search, cases).ok().flatten().expect("a failure")
}
