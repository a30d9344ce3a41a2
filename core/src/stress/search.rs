//! Looks for an input that the program fails on: every named test first, then random cases.
//!
//! Cases go to the program in batches, since starting it costs more than most cases do. When a batch
//! fails, it is narrowed to the one case at fault, if one is.

use std::slice::Chunks;
use std::time::Duration;

use super::run::Stage;
use super::schedule::Schedule;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::shrink::{Failing, Stop};
use crate::cases::source::CaseSource;
use crate::mistakes::model::Model;
use crate::mistakes::suite::{Suite, Test, test, written};

/// A batch of up to this many cases is split into single ones at once.
const FEW_TO_SPLIT: usize = 16;
/// When a right program is too slow for a batch, the batches' time is divided by this.
const BATCH_SHRINK_FACTOR: u32 = 4;

/// How many cases of each kind passed, in the order that they were tried.
#[derive(Debug, Default)]
pub struct Tally(pub Vec<(String, usize)>);

impl Tally {
    /// Counts more cases of a kind.
    pub fn add(&mut self, kind: &str, cases: usize) {
        match self.0.iter_mut().find(|(known, _)| known == kind) {
            Some((_, passed)) => *passed += cases,
            None => self.0.push((kind.into(), cases)),
        }
    }

    /// The cases of all kinds.
    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, cases)| cases).sum()
    }
}

/// What the search came to.
pub struct SearchResult<P: Model> {
    pub failure: Option<Counterexample<P>>,
    pub tally: Tally,
    /// Whether a judge, which forgives nothing, would reject the program on the sample.
    pub fails_sample: bool,
}

/// Tries the statement's sample, and a few plain cases.
pub fn try_the_sample<P: Model + Suite>(session: &mut Session<P>) -> Attempt<P> {
    for test in [sample(), warm_up()] {
        for batch in session.batches(test.cases) {
            if let Some(failure) = session.attempt(Stage::Sample, batch)? {
                return Ok(Some(failure));
            }
        }
    }
    Ok(None)
}

fn sample<P: Suite>() -> Test<P> {
    written("sample", P::SAMPLE)
}

fn warm_up<P: Model>() -> Test<P> {
    written("warm-up", P::WARM_UP)
}

/// Runs the required tests, and then others until the time for searching is spent.
pub fn search<P: Model + Suite>(
    session: &mut Session<P>,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<SearchResult<P>, Stop> {
    let mut tally = Tally::default();
    let rejected_before = session.rejected_runs;
    let mut failure = first_failure(session, sample(), &mut tally)?;
    // A judge would not have split the sample, or given the program its files.
    let was_helped = session.conventions.files || session.conventions.one_case && tally.total() > 1;
    let fails_sample = session.rejected_runs > rejected_before || was_helped;

    let Schedule { required, optional } = Schedule::new(session, tests);
    for test in [warm_up()].into_iter().chain(required) {
        if failure.is_some() {
            break;
        }
        failure = first_failure(session, test, &mut tally)?;
    }

    let deadline = session.runner.now() + session.timer.budget.searching;
    let mut optional = optional.into_iter();
    let mut round = 0;
    // A program with a forgiven mistake has failed already, so it needs no further search.
    while failure.is_none() && session.forgiven.is_empty() && session.runner.now() < deadline {
        let test = optional.next().unwrap_or_else(|| random_batch(session, source, round));
        failure = first_failure(session, test, &mut tally)?;
        round += 1;
    }
    log::info!("{} cases passed", tally.total());
    Ok(SearchResult { failure, tally, fails_sample })
}

fn first_failure<P: Model>(
    session: &mut Session<P>,
    Test { name, cases }: Test<P>,
    tally: &mut Tally,
) -> Attempt<P> {
    // Batches may have been made smaller since this one was planned.
    for batch in session.batches(cases) {
        let count = batch.len();
        if let Some(found) = session.attempt(Stage::Search, batch)? {
            log::info!("`{name}` fails: {}", found.symptom.verdict().name());
            match narrow(session, found.clone()) {
                Ok(None) => {}
                // An interrupt does not lose a failure that is sure.
                Err(Stop) if !found.run.ending.is_time_out() => return Ok(Some(found)),
                narrowed => return narrowed,
            }
        }
        tally.add(&name, count);
    }
    Ok(None)
}

/// The rounds go through the sizes in turn, from tiny to the judge's largest.
fn random_batch<P: Model>(session: &Session<P>, source: &mut CaseSource, round: usize) -> Test<P> {
    let tiny = P::MIN_SIDE + 4;
    let full = P::JUDGE_SIDE;
    let sizes =
        [P::MIN_SIDE..=tiny, tiny..=2 * tiny, tiny..=full / 2, full / 2..=full, full..=full];
    let sides = sizes[round % sizes.len()].clone();
    let max = *sides.end();
    let name = if *sides.start() == max {
        format!("random {max}x{max}")
    } else {
        format!("random up to {max}x{max}")
    };
    test(name, session.batch(&mut source.draws(sides).peekable()))
}

/// The failure on a batch, narrowed to one case if one fails alone. A time-out counts only if it
/// happens twice, and not if the program merely needs smaller batches.
fn narrow<P: Model>(session: &mut Session<P>, found: Counterexample<P>) -> Attempt<P> {
    let is_batch = found.cases.len() > 1;
    if is_batch && let Some(index) = found.blamed() {
        let single = session.attempt(Stage::Search, vec![found.cases[index].clone()])?;
        return Ok(single.or(Some(found)));
    }

    // A crash or a time-out does not tell which case was at fault, so each part is tried.
    let mut work = Duration::ZERO;
    for part in parts(&found.cases).filter(|_| is_batch) {
        let run = session.run(Stage::Search, part, session.conventions)?;
        work += run.usage.cpu.saturating_sub(session.timer.start_up());
        if let Some(smaller) = session.judge(part.to_vec(), run)
            && let Some(smaller) = narrow(session, smaller)?
        {
            return Ok(Some(smaller));
        }
    }
    if !found.run.ending.is_time_out() {
        return Ok(Some(found));
    }

    // Times vary, so parts that add up to half the limit explain the time-out.
    let total = work + session.timer.start_up();
    if is_batch && 2 * total > session.rules.limits.cpu {
        log::info!("each part is right, so the batch was too large");
        session.batch_time /= BATCH_SHRINK_FACTOR;
        return Ok(None);
    }
    session.attempt(Stage::Search, found.cases)
}

/// About as many parts as each has cases, which finds one bad case with the fewest failing runs.
pub fn parts<P>(cases: &[P]) -> Chunks<'_, P> {
    let size = if cases.len() <= FEW_TO_SPLIT { 1 } else { cases.len().isqrt() };
    cases.chunks(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_batch_is_split_into_cases_and_a_large_one_into_its_square_root() {
        assert_eq!(parts(&[0; 16]).len(), 16);
        assert_eq!(parts(&[0; 100]).map(<[_]>::len).collect::<Vec<_>>(), [10; 10]);
    }

    #[test]
    fn a_tally_adds_up_each_kind_in_the_order_first_seen() {
        let mut tally = Tally::default();
        tally.add("sample", 4);
        tally.add("random", 10);
        tally.add("sample", 3);
        assert_eq!(tally.0, [("sample".into(), 7), ("random".into(), 10)]);
        assert_eq!(tally.total(), 17);
    }
}
