//! Looks for an input that the program fails on: every named test first, then random cases.

use std::time::Duration;

use super::run::Stage;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::shrink::{Failing, Stop};
use crate::cases::source::CaseSource;
use crate::mistakes::model::{Fit, Model, Variant, flaws, variants};
use crate::mistakes::probe::cover;
use crate::mistakes::suite::{KNOWN_MISTAKES, Suite, Test, test, written};

/// After its first turn a test has this many more at most, so that random cases get theirs.
const LATER_TURNS: usize = 40;
/// A test with fewer cases has large ones, each for a purpose. The others' are all alike.
const FEW_CASES: usize = 20;
/// A batch of up to so many cases is split into single ones at once.
const FEW_TO_SPLIT: usize = 16;
/// A right program that is too slow for a batch gets batches so many times smaller.
const SMALLER_BATCHES: u32 = 4;

/// How many cases of each kind passed, in the order that they were tried.
#[derive(Debug, Default)]
pub struct Tally(pub Vec<(String, usize)>);

impl Tally {
    pub fn add(&mut self, kind: &str, cases: usize) {
        match self.0.iter_mut().find(|(known, _)| known == kind) {
            Some((_, passed)) => *passed += cases,
            None => self.0.push((kind.into(), cases)),
        }
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, cases)| cases).sum()
    }
}

pub struct Search<P: Model> {
    pub failure: Option<Counterexample<P>>,
    pub tally: Tally,
    pub fails_sample: bool,
}

/// The statement's sample, and a few plain cases.
fn opening<P: Model + Suite>() -> [Test<P>; 2] {
    [written("sample", P::SAMPLE), written("warm-up", P::WARM_UP)]
}

pub fn passes_the_sample<P: Model + Suite>(session: &mut Session<P>) -> Result<bool, Stop> {
    for Test { cases, .. } in opening() {
        for batch in session.batches(cases) {
            if session.attempt(Stage::Sample, batch)?.is_some() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// A program with a forgiven mistake has failed already, and gets only the tests that all get.
pub fn search<P: Model + Suite>(
    session: &mut Session<P>,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<Search<P>, Stop> {
    let [sample, warm_up] = opening();
    let mut tally = Tally::default();
    let rejected = session.rejected_runs;
    let mut failure = first_failure(session, sample, &mut tally)?;
    let is_split = session.conventions.one_case && tally.total() > 1;
    let fails_sample = session.rejected_runs > rejected || session.conventions.files || is_split;
    let [required, spare] = schedule(session, tests);
    for test in [warm_up].into_iter().chain(required) {
        if failure.is_none() {
            failure = first_failure(session, test, &mut tally)?;
        }
    }
    let (mut spare, mut round) = (spare.into_iter(), 0);
    let end = session.runner.now() + session.schedule.budget.searching;
    while failure.is_none() && session.forgiven.is_empty() && session.runner.now() < end {
        let test = spare.next().unwrap_or_else(|| random_batch(session, source, round));
        failure = first_failure(session, test, &mut tally)?;
        round += 1;
    }
    log::info!("{} cases passed", tally.total());
    Ok(Search { failure, tally, fails_sample })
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
            log::info!("`{name}` fails: {}", found.symptom.verdict());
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

/// The batches of the named tests: those that every program gets, and those for spare time.
/// Degenerate cases wait until every ordinary one of the first kind has had its turn.
fn schedule<P: Model>(session: &Session<P>, tests: &[Test<P>]) -> [Vec<Test<P>>; 2] {
    let (mut required, mut degenerate, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    let mut tests: Vec<_> = tests.iter().collect();
    tests.sort_by_key(|test| test.name != KNOWN_MISTAKES);
    let mut unseen = variants::<P>();
    for Test { name, cases } in tests {
        let is_probe = name == KNOWN_MISTAKES;
        let (odd, ordinary): (Vec<P>, Vec<P>) = cases.iter().cloned().partition(P::is_degenerate);
        for (mut cases, first_turns) in [(ordinary, &mut required), (odd, &mut degenerate)] {
            let telling = take_telling(session, &mut cases, is_probe, &mut unseen);
            let turns = if is_probe && !session.is_one_at_a_time() {
                usize::MAX
            } else {
                session.batches(telling.clone()).len().max(1)
            };
            let batches = session.batches(telling.into_iter().chain(cases));
            let mut batches = batches.into_iter().map(|batch| test(name, batch));
            first_turns.extend(batches.by_ref().take(turns));
            spare.extend(batches.take(if is_probe { usize::MAX } else { LATER_TURNS }).enumerate());
        }
    }
    required.append(&mut degenerate);
    spare.sort_by_key(|&(turn, _)| turn);
    [required, spare.into_iter().map(|(_, batch)| batch).collect()]
}

/// Takes out the cases that expose the `unseen` flaws, if the test needs several runs. One that
/// fits in a run keeps its order, as that matters to leftover state.
fn take_telling<P: Model>(
    session: &Session<P>,
    cases: &mut Vec<P>,
    is_probe: bool,
    unseen: &mut Vec<Variant<P::Flaw>>,
) -> Vec<P> {
    let needs_picking = session.is_one_at_a_time()
        || cases.len() < FEW_CASES && session.batches(cases.clone()).len() > 1;
    let due = unseen.iter().filter(|variant| is_probe == (variant.fit != Fit::Unmatched));
    let (flaws, mut telling) = (flaws(due), Vec::<P>::new());
    // A real program is never quite our model, so the probe's cases are picked twice over.
    for _ in 0..usize::from(needs_picking) * (1 + usize::from(is_probe)) {
        telling.extend(cover(cases, &flaws).into_iter().map(|index| cases[index].clone()));
        cases.retain(|case| !telling.contains(case));
    }
    unseen.retain(|variant| is_probe || !telling.iter().any(|case| case.exposes(variant.flaw)));
    telling
}

fn random_batch<P: Model>(session: &Session<P>, source: &mut CaseSource, round: usize) -> Test<P> {
    let (tiny, full) = (P::MIN_SIDE + 4, P::JUDGE_SIDE);
    let sizes =
        [(P::MIN_SIDE, tiny), (tiny, 2 * tiny), (tiny, full / 2), (full / 2, full), (full, full)];
    let (least, most) = sizes[round % sizes.len()];
    let name = format!("random {}{most}x{most}", if least == most { "" } else { "up to " });
    test(name, session.batch(&mut source.draws([least, most]).peekable()))
}

/// The failure on a batch, narrowed to one case if one fails alone. A time-out counts only if it
/// happens twice, and not if the program merely needs smaller batches.
fn narrow<P: Model>(session: &mut Session<P>, found: Counterexample<P>) -> Attempt<P> {
    if found.cases.len() > 1
        && let Some(index) = found.blamed()
    {
        let alone = session.attempt(Stage::Search, vec![found.cases[index].clone()])?;
        return Ok(alone.or(Some(found)));
    }
    let mut work = Duration::ZERO;
    for part in parts(&found.cases).filter(|part| part.len() < found.cases.len()) {
        let run = session.run(Stage::Search, part, session.conventions)?;
        work += run.usage.cpu.saturating_sub(session.schedule.start_up());
        if let Some(smaller) = session.judge(part.to_vec(), run)
            && let Some(smaller) = narrow(session, smaller)?
        {
            return Ok(Some(smaller));
        }
    }
    if !found.run.ending.is_time_out() {
        return Ok(Some(found));
    }
    if 2 * (work + session.schedule.start_up()) > session.rules.limits.cpu && found.cases.len() > 1
    {
        log::info!("each part is right, so the batch was too large");
        session.batch_time /= SMALLER_BATCHES;
        return Ok(None);
    }
    session.attempt(Stage::Search, found.cases)
}

/// About as many parts as each has cases, which finds one bad case with the fewest failing runs.
pub fn parts<P>(cases: &[P]) -> std::slice::Chunks<'_, P> {
    cases.chunks(if cases.len() <= FEW_TO_SPLIT { 1 } else { cases.len().isqrt() })
}
