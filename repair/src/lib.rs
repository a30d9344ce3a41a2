//! Finds the faulty line by experiment: tries small edits until the program passes.
//!
//! Take a C++ maze program that has `k < 3` for `k < 4`.
//!
//! 1. [`edits`] lists about 2,000 edits, and `builds` puts them all in one executable.
//! 2. The problem gives about 70 small inputs. The program fails 20, and each notes the lines it runs.
//! 3. `search` tries each edit that a failing input reaches. Most break an input that passed, or cure
//!    none, within three runs. `k <= 3` passes all 70.
//! 4. That source is built plainly, and tested in earnest. If it failed, the input would join the
//!    others, and the edits that cure most would each be kept for a further one.
//!
//! It knows no puzzle, and has **no stable API**.

#![expect(
    missing_docs,
    reason = "only the command uses it, and a name that says enough has no comment"
)]

mod builds;
pub mod edits;
mod hotspot;
mod lang;
mod outcome;
mod patch;
mod search;
mod side_effects;

use std::sync::Arc;
use std::time::Duration;

use builds::{Batch, Builder, Family};
pub use edits::prints::lines_that_print;
pub use edits::{Facts, Quote, SeenTable};
pub use hotspot::with_hotspot;
pub use lang::Lang;
use mazejudge_base::report::Report;
use mazejudge_problem::{Hints, Problem, Trial};
use mazejudge_runner::{Confinement, Program, Result, self_test};
pub use outcome::{Found, Repair, SecondBug};
pub use patch::Patch;

mazejudge_base::messages!();

/// How many seconds to look for edits, unless the user says.
pub const SEARCH_TIME: f64 = 60.0;
/// A larger source has too many edits for any to be found in time.
pub const LARGEST_SOURCE: usize = 200_000;

/// How the edits of a program are to be run.
#[derive(Clone, Copy)]
pub struct EditOptions {
    pub hints: Hints,
    /// Whether to fork a running program where the system can, which is far quicker than starting one.
    pub forks: bool,
    /// Whether the user has agreed that the edits run with all the user's rights.
    pub unconfined: bool,
    /// Whether to build the first edits at once, before the program is known to fail.
    pub builds_ahead: bool,
}

/// Edits one program.
pub struct Editor(State);

enum State {
    /// With the first edits, if they were built ahead.
    Ready(Box<(Builder, Option<Batch>)>),
    /// Why no edit can be tried.
    Refused(Repair),
}

impl Editor {
    /// Edits are confined, even if the program itself is not.
    pub fn new(program: &Program, options: EditOptions) -> Result<Self> {
        let editable =
            program.workspace().and_then(|own| Some((own, Lang::of(own.source.toolchain)?)));
        let Some((own, lang)) = editable else {
            return Ok(Self(State::Refused(Repair::OtherLanguage)));
        };
        let mut workspace = Arc::clone(own);
        if matches!(own.confinement, Confinement::Off) && !options.unconfined {
            match self_test::run(&Confinement::On { submission: Vec::new() }) {
                Ok(()) => workspace = Arc::new(own.confined_copy()?),
                Err(reason) => {
                    log::info!("edits cannot be confined: {reason}");
                    if let Some(line) = side_effects::first_risky_line(&own.source.text, lang) {
                        return Ok(Self(State::Refused(Repair::Risky { line })));
                    }
                }
            }
        }
        let builder = Builder::new(
            workspace,
            lang,
            options.hints,
            options.forks && cfg!(target_os = "linux"),
        );
        let first = options
            .builds_ahead
            .then(|| builder.batch(&[], &Family::Quick, false).unwrap_or_default());
        Ok(Self(State::Ready(Box::new((builder, first.flatten())))))
    }

    /// Looks for a repair of the failure in this report. After an interrupt, it gives what is known.
    pub fn search(
        self,
        problem: &dyn Problem,
        report: &Report,
        trial: &Trial,
        time: Duration,
    ) -> Result<Found> {
        let (builder, first) = match self.0 {
            State::Ready(ready) => *ready,
            State::Refused(repair) => return Ok(Found { repair, second_bug: None }),
        };
        let trial = Trial { dialect: report.dialect.or(trial.dialect), ..*trial };
        search::run(search::Job { builder: &builder, problem, report, trial }, first, time)
    }
}
