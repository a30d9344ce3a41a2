//! Tests a program until it fails, names its mistakes, and makes a small example of each.
//!
//! Take a maze program that prints `IMPOSSIBLE`, and gives up after width × height steps.
//!
//! | Stage | What happens to it |
//! |---|---|
//! | sample | It fails the statement's sample. |
//! | conventions | Its format is UVa's and it uses no files. Its spelling is noted, and forgiven. |
//! | search | The named tests run until a comb maze gets `INF`. |
//! | confirm | That maze gets `INF` again, so the program is not flaky. |
//! | gather | It answers the probe's cases, a few of them wrongly. |
//! | diagnose | One model gives all those answers, and fresh cases do not refute it. |
//! | shrink | Each mistake's example is cut down: to 3×3 for the spelling, and 13×17 for the walk. |
//! | recheck | The examples fail again, with the full time limit. |
//! | sanitize | A build with sanitizers finds nothing. |
//!
//! The report names `spelling` and `walk-cut-short`. The caller's [`Runner`] runs the program and
//! tells the time; `budget` shares that time out.

mod budget;
mod conventions;
mod experiments;
#[cfg(test)]
mod fake;
mod gather;
mod marking;
mod minimize;
mod recheck;
mod report;
mod rules;
mod run;
mod schedule;
mod search;
mod secrecy;
mod session;

pub use budget::Budget;
pub use marking::{dialect, has_right_answers};
pub use report::{Bug, Outcome, Report};
pub use rules::{Rules, Symptom};
pub use run::{Request, Runner, Stage};
pub use session::Counterexample;
use session::Session;

use crate::cases::shrink::Stop;
use crate::cases::source::CaseSource;
use crate::diagnose::{Diagnosis, Experiments};
use crate::mistakes::model::Model;
use crate::mistakes::suite::{Suite, Test};

/// Runs the sample, then `tests`, then random cases from `source`. When a stage runs out of time,
/// the next goes on with what is known.
///
/// # Errors
/// If the runner stops before the program has failed.
pub fn stress<P: Model + Suite>(
    runner: &mut dyn Runner,
    rules: Rules,
    budget: Budget,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<Report<P>, Stop> {
    stress_without(runner, rules, budget, tests, source, &|_| false)
}

/// The same as [`stress`], with examples that have no secret case where that can be done.
///
/// # Errors
/// If the runner stops before the program has failed.
pub fn stress_without<P: Model + Suite>(
    runner: &mut dyn Runner,
    rules: Rules,
    budget: Budget,
    tests: &[Test<P>],
    source: &mut CaseSource,
    is_secret: &dyn Fn(&P) -> bool,
) -> Result<Report<P>, Stop> {
    let session = &mut Session::new(runner, rules, budget);
    let on_sample = search::try_the_sample(session)?;
    let settled = if on_sample.is_some() { conventions::find(session) } else { Ok(()) };
    let Ok(search) = settled.and_then(|()| search::search(session, tests, source)) else {
        // A time-out is not confirmed yet, and a right program may read the other dialect.
        let knows_dialect = !P::FORMAT.has_dialects || rules.dialect.is_some();
        let sure = on_sample.filter(|it| knows_dialect && !it.run.ending.is_time_out());
        let dialect = rules.dialect.unwrap_or_default();
        return sure.map(|failure| Report::unexplained(failure, dialect)).ok_or(Stop);
    };
    let Some(found) = &search.failure else {
        let mut examples = minimize::conventions(session);
        let draft = Diagnosis::new(&session.evidence, &Experiments::default());
        secrecy::replace_secret_cases(session, &draft, &mut examples, is_secret);
        return Ok(Report::new(session, search, &Experiments::default(), examples));
    };
    let is_flaky = experiments::confirm(session, found);
    let in_sequence = if is_flaky { None } else { gather::gather(session, tests, found) };
    let mut experiments = experiments::diagnose(session, tests, source, found, is_flaky);

    // Shrinking tries many near misses. So this draft only steers it, and the report's diagnosis is
    // made from all the evidence, at the end.
    let draft = Diagnosis::new(&session.evidence, &experiments);
    let mut examples = minimize::examples(session, source, &draft, found, in_sequence);
    recheck::recheck(session, &draft, found, &mut examples, &mut experiments);
    secrecy::replace_secret_cases(session, &draft, &mut examples, is_secret);
    experiments.runtime_error = recheck::sanitize(session, &draft, &examples, found);
    Ok(Report::new(session, search, &experiments, examples))
}

/// What a test came to, with nothing explained.
pub enum Tested<P> {
    /// This many cases passed, and none failed.
    Passed(usize),
    /// This input fails.
    Failed(Vec<P>),
}

/// The search of [`stress`], and none of its later stages.
///
/// # Errors
/// If the runner stops.
pub fn search<P: Model + Suite>(
    runner: &mut dyn Runner,
    rules: Rules,
    budget: Budget,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<Tested<P>, Stop> {
    let session = &mut Session::new(runner, rules, budget);
    let search = search::search(session, tests, source)?;
    let forgiven = session.forgiven.pop().map(|forgiven| forgiven.example);
    Ok(match search.failure.or(forgiven) {
        Some(failure) => Tested::Failed(failure.cases),
        None => Tested::Passed(search.tally.total()),
    })
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::fake::*;
    use super::*;
    use crate::problem::Dialect;

    #[test]
    fn an_interrupt_still_reports_a_failure_of_the_sample_if_that_is_sure() {
        let is_reported = |ending, dialect| {
            let mut fake = Fake::ending_on(ending, |_| true).interrupted_after(1);
            let rules = Rules { dialect, ..fake.session::<Mission>().rules };
            let source = &mut CaseSource::new(1);
            stress::<Mission>(&mut fake, rules, Budget::for_one_of_many(), &[], source).is_ok()
        };
        assert!(is_reported(crash(), Some(Dialect::Uva)));
        assert!(!is_reported(crash(), None), "it may read the other format");
        assert!(!is_reported(time_out(), Some(Dialect::Uva)));
    }
}
