//! Looks for an input that the program fails on: every named test first, then random cases.

use std::time::Duration;

use super::run::Stage;
use super::session::{Counterexample, Session, parts};
use crate::cases::shrink::{Failing, Stop};
use crate::cases::source::CaseSource;
use crate::mistakes::model::{Fit, Model, variants};
use crate::mistakes::probe::cover;
use crate::mistakes::suite::{KNOWN_MISTAKES, Test, test};

/// After its first turn a test has this many more at most, so that random cases get theirs.
const LATER_TURNS: usize = 40;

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

/// The batches of the named tests: those that every program gets, and those for spare time.
/// Degenerate cases wait until every ordinary one of the first kind has had its turn.
pub fn schedule<P: Model>(session: &Session<P>, tests: &[Test<P>]) -> [Vec<Test<P>>; 2] {
    let (mut required, mut degenerate, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    let mut tests: Vec<_> = tests.iter().collect();
    tests.sort_by_key(|test| test.name != KNOWN_MISTAKES);
    let mut unseen = variants::<P>();
    for Test { name, cases } in tests {
        let (odd, ordinary): (Vec<P>, Vec<P>) = cases.iter().cloned().partition(P::is_degenerate);
        for (mut cases, is_odd) in [(ordinary, false), (odd, true)] {
            let is_probe = name == KNOWN_MISTAKES;
            let flaws: Vec<_> = unseen
                .iter()
                .filter(|variant| is_probe == (variant.fit != Fit::Unmatched))
                .map(|variant| variant.flaw)
                .collect();
            // A real program is never quite our model, so the probe's cases are picked twice over.
            // A test that fits in one run keeps its order, as that matters to leftover state.
            let (mut telling, needs_picking) = (
                Vec::new(),
                session.is_one_at_a_time()
                    || cases.len() < 20 && session.batches(cases.clone()).len() > 1,
            );
            for _ in 0..1 + usize::from(is_probe) {
                if needs_picking {
                    let mut picked = cover(&cases, &flaws);
                    telling.extend(picked.iter().map(|&index| cases[index].clone()));
                    picked.sort_unstable();
                    picked.into_iter().rev().for_each(|index| drop(cases.remove(index)));
                }
            }
            unseen.retain(|variant| {
                is_probe || !telling.iter().any(|case| case.exposes(variant.flaw))
            });
            let first_turns = if is_probe && !session.is_one_at_a_time() {
                usize::MAX
            } else {
                session.batches(telling.clone()).len().max(1)
            };
            let mut batches = session
                .batches(telling.into_iter().chain(cases))
                .into_iter()
                .map(|batch| test(name, batch));
            if is_odd { &mut degenerate } else { &mut required }
                .extend(batches.by_ref().take(first_turns));
            spare.extend(batches.take(if is_probe { usize::MAX } else { LATER_TURNS }).enumerate());
        }
    }
    required.append(&mut degenerate);
    spare.sort_by_key(|&(turn, _)| turn);
    [required, spare.into_iter().map(|(_, batch)| batch).collect()]
}

pub fn random_batch<P: Model>(
    session: &Session<P>,
    source: &mut CaseSource,
    round: usize,
) -> Test<P> {
    let (tiny, full) = (P::MIN_SIDE + 4, P::JUDGE_SIDE);
    let sizes =
        [(P::MIN_SIDE, tiny), (tiny, 2 * tiny), (tiny, full / 2), (full / 2, full), (full, full)];
    let (least, most) = sizes[round % sizes.len()];
    let draws = std::iter::repeat_with(|| {
        let (width, height) = (source.between(least, most), source.between(least, most));
        source.any(width, height)
    });
    let name = if least == most {
        format!("random {most}x{most}")
    } else {
        format!("random up to {most}x{most}")
    };
    test(name, session.batch(&mut draws.flatten().peekable()))
}

/// The failure on a batch, narrowed to one case if one fails alone. A time-out counts only if it
/// happens twice, and not if the program merely needs smaller batches.
pub fn failure<P: Model>(
    session: &mut Session<P>,
    cases: Vec<P>,
) -> Result<Option<Counterexample<P>>, Stop> {
    session.attempt(cases)?.map_or(Ok(None), |found| narrow(session, found))
}

pub fn narrow<P: Model>(
    session: &mut Session<P>,
    found: Counterexample<P>,
) -> Result<Option<Counterexample<P>>, Stop> {
    let stage = std::mem::replace(&mut session.stage, Stage::Confirming);
    let narrowed = narrowed(session, found.clone());
    session.stage = stage;
    narrowed
        .or_else(|Stop| if found.run.ending.is_time_out() { Err(Stop) } else { Ok(Some(found)) })
}

fn narrowed<P: Model>(
    session: &mut Session<P>,
    found: Counterexample<P>,
) -> Result<Option<Counterexample<P>>, Stop> {
    if found.cases.len() > 1
        && let Some(index) = found.blamed()
    {
        return Ok(session.attempt(vec![found.cases[index].clone()])?.or(Some(found)));
    }
    let mut work = Duration::ZERO;
    for part in parts(&found.cases).filter(|part| part.len() < found.cases.len()) {
        if let Some(smaller) = session.attempt(part.to_vec())?
            && let Some(smaller) = narrowed(session, smaller)?
        {
            return Ok(Some(smaller));
        }
        work += session.last_cpu.saturating_sub(session.start_up.unwrap_or_default());
    }
    if !found.run.ending.is_time_out() {
        return Ok(Some(found));
    }
    if 2 * (work + session.start_up.unwrap_or_default()) > session.rules.time_limit
        && found.cases.len() > 1
    {
        session.use_smaller_batches();
        return Ok(None);
    }
    session.attempt(found.cases)
}
