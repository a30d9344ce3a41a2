//! Runs the stress test on a real program, and asks the sanitizers about its failure.

use std::cell::RefCell;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use mazejudge_core::cases::shrink::Stop;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::diagnose::Grounds;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::mistakes::{FIXED_FILE, FLAKY};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::prose::excerpt;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{
    Conclusion, Explanation, Report, Request, Rules, Stage, Symptom, stress,
};

use super::budget::{Budget, Clock};
use super::outcome::{Failed, Outcome};
use crate::failure::{Failure, Result};
use crate::program::memory_errors::{Sighting, sighting};
use crate::program::{Limits, Program};

pub struct Trial {
    pub rules: Rules,
    pub limits: Limits,
    pub budget: Budget,
    pub progress: ProgressBar,
}

impl Trial {
    /// After an interrupt, a failure that was found is still given. The program may be left with
    /// sanitizers built in.
    pub fn stress<P: Judged>(
        &self,
        program: &mut Program,
        tests: &[Test<P>],
        source: &mut CaseSource,
    ) -> Result<Outcome<P>> {
        let (clock, failure) =
            (RefCell::new(Clock::new(self.budget, self.limits)), RefCell::new(None));
        let runner = |request: Request| {
            let limits = clock
                .borrow_mut()
                .allow(&request)
                .filter(|_| failure.borrow().is_none())
                .ok_or(Stop)?;
            self.announce(request.stage);
            let started = Instant::now();
            let run = program.run(request.input, limits, request.with_files).map_err(|error| {
                failure.replace(Some(error));
                Stop
            })?;
            clock.borrow_mut().note(&run, started.elapsed());
            Ok(run)
        };
        let report = stress(&runner, self.rules, tests, source);
        let Report { dialect, conclusion } = match (report, failure.into_inner()) {
            (Ok(report), None)
            | (
                Ok(report @ Report { conclusion: Conclusion::Failed(_), .. }),
                Some(Failure::Interrupted),
            ) => report,
            (_, failure) => return Err(failure.unwrap_or(Failure::Interrupted)),
        };
        let took_luogu = dialect == Dialect::Luogu && self.rules.dialect.is_none();
        let mut explanation = match conclusion {
            Conclusion::Passed { tally, usage, misplaced } => {
                return Ok(Outcome::Passed { tally, usage, misplaced, took_luogu });
            }
            Conclusion::Failed(explanation) => *explanation,
        };
        let mut undefined = None;
        if let Some(seen) = self.sight(program, &explanation, dialect) {
            let message = with_source_line(&seen, program);
            match seen.is_about_memory {
                true => explanation
                    .diagnosis
                    .add_memory_error(Grounds::Reported { by: seen.by, message }),
                false => undefined = Some(format!("{} reports: {message}", seen.by)),
            }
        }
        let input = input(&explanation.example.cases, dialect);
        Ok(Outcome::Failed(Box::new(Failed { explanation, input, undefined, took_luogu })))
    }

    fn announce(&self, stage: Stage) {
        self.progress.set_message(match stage {
            Stage::Required => "running the named tests",
            Stage::Searching => "running more cases",
            Stage::Diagnosing => "found a failure; looking for its cause",
            Stage::Shrinking => "found a failure; shrinking it",
            Stage::Confirming | Stage::ConfirmingLater => "found a failure; running it again",
        });
        if stage == Stage::ConfirmingLater {
            thread::sleep(Duration::from_secs(1));
        }
    }

    /// What the runtime said of the example, or else what sanitizers say of it or of the first
    /// failure. If they cannot be had, the report does without them.
    fn sight<P: Judged>(
        &self,
        program: &mut Program,
        explanation: &Explanation<P>,
        dialect: Dialect,
    ) -> Option<Sighting> {
        let Explanation { example, first_found, diagnosis, .. } = explanation;
        // Without its input a program does anything, and none of that is a second mistake.
        if diagnosis.claims.iter().any(|claim| claim.mistake == FIXED_FILE)
            || matches!(example.symptom, Symptom::Misplaced(_))
        {
            return None;
        }
        let name = program.source().map(|(name, _)| name.to_string());
        let said = sighting(&example.run.stderr, name.as_deref());
        let is_explained = matches!(example.symptom, Symptom::Wrong(_))
            && diagnosis
                .claims
                .first()
                .is_some_and(|claim| claim.certain && claim.mistake != FLAKY);
        if is_explained && !self.budget.always_sanitizes || !program.sanitize().unwrap_or(false) {
            return said;
        }
        let limits =
            Limits::new(self.limits.cpu.min(Duration::from_secs(1)), 2 * self.limits.memory + 512);
        let inputs = [&example.cases, first_found]
            .into_iter()
            .take(1 + usize::from(example.run.ending.exited()));
        let runs =
            inputs.filter_map(|cases| program.run(&input(cases, dialect), limits, false).ok());
        runs.filter_map(|run| sighting(&run.stderr, name.as_deref())).next().or(said)
    }
}

fn with_source_line(seen: &Sighting, program: &Program) -> String {
    let line = seen.line.zip(program.source()).and_then(|(line, (_, text))| {
        Some(format!(
            "\n  line {line} | {}",
            excerpt(text.lines().nth(line.checked_sub(1)?)?.trim(), 200)
        ))
    });
    excerpt(&seen.message, 200) + &line.unwrap_or_default()
}
