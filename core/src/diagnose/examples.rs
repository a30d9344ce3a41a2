//! Evidence for the unit tests of diagnosing and of the stress test.

use std::sync::LazyLock;

use mazejudge_solver::robot::Mission;

use super::evidence::{Evidence, Observation};
use crate::check::reply::{AnswerFilter, Reply};
use crate::mistakes::model::{Model, variants};
use crate::mistakes::probe::standard_probe;

/// An answer that stands for a crash.
pub const CRASH: &str = "crash";

pub fn robot_probe() -> &'static [Mission] {
    static PROBE: LazyLock<Vec<Mission>> = LazyLock::new(standard_probe);
    &PROBE
}

/// What a program with the first flaw of this mistake answers.
pub fn flawed_answer<P: Model>(case: &P, mistake: &str) -> String {
    let variant = variants::<P>().into_iter().find(|it| it.mistake.id() == mistake).unwrap();
    case.flawed_answer(&[variant.flaw], &mut Vec::new()).unwrap_or(CRASH.into())
}

pub fn observation<P: Model>(case: &P, answer: &str) -> Observation<P> {
    if answer == CRASH {
        return Observation::unanswered(case, Reply::Crash);
    }
    Observation::answered(case, AnswerFilter::Everything.answers::<P>(answer, 1).remove(0), true)
}

/// The evidence from a program that answers so.
pub fn evidence<P: Model>(cases: &[P], answer: impl Fn(&P) -> String) -> Evidence<P> {
    cases.iter().map(|case| observation(case, &answer(case))).collect()
}

/// An empty room of each size from 3×3 up to this.
pub fn open_grids<P: Model>(max_width: usize, max_height: usize) -> Vec<P> {
    let of_width = |width| (3..=max_height).map(move |height| P::open_grid(width, height));
    (3..=max_width).flat_map(of_width).collect()
}
