//! Experiments on a program that has failed, each of which could prove a name wrong.

use std::time::Duration;

use super::gather::observe;
use super::minimize::{Example, Subject, disagree};
use super::rules::Symptom;
use super::run::{Ending, Stage};
use super::session::{Counterexample, Session};
use crate::cases::shrink::Stop;
use crate::cases::source::CaseSource;
use crate::diagnose::{
    Diagnosis, Experiments, Fitting, Growth, RuntimeError, Threshold, mirrored, mixes_up_sides,
    shifted, squared,
};
use crate::mistakes::measure::MeasureKind;
use crate::mistakes::model::{Model, flaws};
use crate::mistakes::suite::Test;
use crate::mistakes::{FIXED_FILE, FLAKY, LEFTOVER_STATE};
use crate::problem::input;

/// How many fresh cases of each kind try to refute a diagnosis, and how many must be seen.
const REFUTERS: usize = 40;
const MIN_REFUTERS: usize = 12;
/// How many of the smallest failing cases are tried again as squares, moved or mirrored.
const TWINS: usize = 10;
/// The cells in which a near miss differs from a failing case.
const NEAR_MISS_CHANGES: usize = 2;
/// This many of the probe's candidates have enough cases for any flaw.
const CANDIDATES: usize = 1_000;
/// Refuters up to this side are larger than the probe's cases, and still quick.
const LARGER_SIDE: usize = 20;
/// Any search that grows too fast has blown up on an open grid of this side.
const LARGEST_OPEN_GRID: usize = 60;
/// A right answer is slow if it takes this much more than starting twice, which noise does not.
const SLOW: Duration = Duration::from_millis(15);
/// A program that is seeded by the clock gives another output after this time.
const CLOCK_TICK: Duration = Duration::from_secs(1);

/// Runs the failure again, and says whether the program is flaky. A time-out has run twice already.
pub fn confirm<P: Model>(session: &mut Session<P>, found: &Counterexample<P>) -> bool {
    found.run.ending.exited()
        && session
            .attempt(Stage::Confirm, found.cases.clone())
            .is_ok_and(|again| disagree(found, again.as_ref()))
}

pub fn diagnose<P: Model>(
    session: &mut Session<P>,
    tests: &[Test<P>],
    source: &mut CaseSource,
    found: &Counterexample<P>,
    is_flaky: bool,
) -> Experiments {
    if is_flaky || !session.evidence.has_answers() || session.evidence.wrong().next().is_none() {
        return Experiments { is_flaky, ..Experiments::default() };
    }
    let growth = time_growth(session, found);
    let suspected = Fitting::new(&session.evidence).best().first().map_or(Vec::new(), flaws);
    log::info!("the flaws that fit so far: {suspected:?}");
    let seen = session.evidence.all().len();
    // A square tests the suspicion of swapped sides. A moved case tests that of a search's order.
    let twin = if mixes_up_sides(&session.evidence).is_some() { squared } else { shifted };
    observe(session, Stage::Diagnose, twins(session, twin));
    let is_mostly_right = 2 * session.evidence.wrong().count() < seen;
    if suspected.is_empty() && is_mostly_right && bisect_limits(session).is_ok() {
        observe(session, Stage::Diagnose, as_large_as_the_failures(session, tests));
    }
    observe(session, Stage::Diagnose, refuters(session, source, &suspected));
    let fresh = session.evidence.all().len() - seen;
    log::info!("{fresh} fresh cases tried to refute that");
    // Shrinking adds failures of one shape, which could suggest swapped sides or a direction.
    observe(session, Stage::Diagnose, twins(session, squared));
    observe(session, Stage::Diagnose, twins(session, mirrored));
    Experiments { was_challenged: fresh >= MIN_REFUTERS, growth, ..Experiments::default() }
}

fn twins<P: Model, T: IntoIterator<Item = P>>(session: &Session<P>, of: fn(&P) -> T) -> Vec<P> {
    let mut wrong: Vec<&P> = session.evidence.wrong().map(|seen| &seen.case).collect();
    wrong.sort_by_key(|case| case.cells());
    wrong.into_iter().flat_map(of).take(TWINS).collect()
}

/// If only large cases fail, the other large ones tell whether their size is the reason.
fn as_large_as_the_failures<P: Model>(session: &Session<P>, tests: &[Test<P>]) -> Vec<P> {
    let side = session.evidence.wrong().map(|seen| seen.case.longest_side()).min().unwrap_or(0);
    let large = tests.iter().filter_map(|test| test.cases.first());
    large.filter(|case| 2 * side > P::JUDGE_SIDE && case.longest_side() >= side).cloned().collect()
}

/// In turn: near misses of the wrong cases, cases that the flaws must fail, others, and larger ones.
fn refuters<P: Model>(session: &Session<P>, source: &mut CaseSource, flaws: &[P::Flaw]) -> Vec<P> {
    let wrong: Vec<&P> = session.evidence.wrong().map(|seen| &seen.case).collect();
    // With few wrong cases, each gets several near misses.
    let step = wrong.len().div_ceil(REFUTERS).max(1);
    let originals = wrong.iter().cycle().step_by(step).take(REFUTERS);
    let near_misses =
        originals.map(|&case| source.evolve(case.clone(), NEAR_MISS_CHANGES, |_| 0)).collect();
    let (exposing, plain) = P::pool(source)
        .take(CANDIDATES)
        .partition(|case| flaws.iter().any(|&flaw| case.exposes(flaw)));
    let larger = source.assorted(P::JUDGE_SIDE.min(LARGER_SIDE), REFUTERS / 4);

    let unseen = |cases: Vec<P>| cases.into_iter().filter(|it| session.evidence.of(it).is_none());
    let mut kinds = [near_misses, exposing, plain, larger].map(unseen);
    let mut refuters = Vec::new();
    for _ in 0..REFUTERS {
        refuters.extend(kinds.iter_mut().filter_map(Iterator::next));
    }
    refuters
}

/// Finds where the program starts to fail, for each size that may be its limit.
fn bisect_limits<P: Model>(session: &mut Session<P>) -> Result<(), Stop> {
    let measures = P::measures();
    let mut failing = Vec::new();
    for measure in &measures {
        if let Some(series) = &measure.series
            && fails(session, (series.case)(*series.sizes.end()))?
        {
            failing.push((measure, series));
        }
    }
    for (measure, series) in failing {
        // Each largest case has been run by now, so the evidence rules out most measures.
        let may_be_the_limit = measure.kind == MeasureKind::Rough
            || Threshold::find(&session.evidence, measure).is_some();
        if !may_be_the_limit {
            continue;
        }
        let mut right = *series.sizes.start();
        let mut wrong = *series.sizes.end();
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            if fails(session, (series.case)(middle))? {
                wrong = middle;
            } else {
                right = middle;
            }
        }
        log::info!("{}: right at {right}, and wrong at {wrong}", measure.id);
    }
    Ok(())
}

fn fails<P: Model>(session: &mut Session<P>, case: P) -> Result<bool, Stop> {
    Ok(session.attempt(Stage::Diagnose, vec![case])?.is_some())
}

/// For a case that ran out of time or memory: runs ever larger open grids. Slowness is certain if
/// a right answer takes long before one is stopped. An endless loop never does that.
fn time_growth<P: Model>(session: &mut Session<P>, found: &Counterexample<P>) -> Option<Growth> {
    if !matches!(found.run.ending, Ending::TimedOut(_) | Ending::OutOfMemory(_)) {
        return None;
    }
    let mut slow = None;
    // Each side is a little larger than the last, so that one of them is slow and still ends.
    let sides = std::iter::successors(Some(3), |side| Some(side + 1 + side / 16));
    for side in sides.take_while(|&side| side <= P::JUDGE_SIDE.min(LARGEST_OPEN_GRID)) {
        let case = P::open_grid(side, side);
        let run =
            session.run(Stage::Diagnose, std::slice::from_ref(&case), session.conventions).ok()?;
        let cpu = run.usage.cpu;
        match session.judge(vec![case.clone()], run) {
            Some(stopped) if side > 3 && !stopped.run.ending.exited() => {
                let ran_out_of_memory = matches!(stopped.run.ending, Ending::OutOfMemory(_));
                return Some(Growth { slow, stopped: side, ran_out_of_memory });
            }
            Some(_) => return None,
            None if cpu > 2 * session.timer.start_up() + SLOW => slow = Some((side, cpu)),
            None => {}
        }
    }
    None
}

/// Runs each example of the algorithm again, with the full limits. One that was only stopped too
/// soon gives way to the failure as it was found.
pub fn recheck<P: Model>(
    session: &mut Session<P>,
    draft: &Diagnosis<P>,
    found: &Counterexample<P>,
    examples: &mut [Example<P>],
    experiments: &mut Experiments,
) {
    experiments.keeps_state =
        examples.iter().any(|example| example.subject == Subject::Mistake(LEFTOVER_STATE));
    let is_modelled =
        draft.modelled().next().is_some() && draft.claims().iter().any(|claim| claim.certain);
    // A model that gives every reply rules out a program that is seeded by the clock.
    if !is_modelled && !experiments.is_flaky && found.run.ending.exited() {
        session.runner.wait(CLOCK_TICK);
    }
    for Example { subject, failure } in examples {
        if matches!(subject, Subject::Convention(_) | Subject::Mistake(FLAKY)) {
            continue;
        }
        match session.attempt(Stage::Recheck, failure.cases.clone()) {
            Ok(again) if disagree(failure, again.as_ref()) => {
                log::info!("the example does not fail in the same way twice");
                *subject = Subject::Mistake(FLAKY);
                experiments.is_flaky = true;
            }
            Ok(again) => *failure = again.unwrap_or_else(|| found.clone()),
            Err(Stop) if !failure.run.ending.exited() => *failure = found.clone(),
            Err(Stop) => {}
        }
    }
}

/// What sanitizers say of the examples or of the first failure, or else what the runtime said.
pub fn sanitize<P: Model>(
    session: &mut Session<P>,
    draft: &Diagnosis<P>,
    examples: &[Example<P>],
    found: &Counterexample<P>,
) -> Option<RuntimeError> {
    // Without its input a program does anything, and none of that is a second mistake.
    let lacks_input = session.forgiven.iter().any(|it| it.claim.mistake == FIXED_FILE);
    if lacks_input
        || matches!(found.symptom, Symptom::Misplaced(_) | Symptom::Unfinished(Ending::Flooded(_)))
    {
        return None;
    }
    session.log(Stage::Sanitize);
    let examples =
        examples.iter().filter(|example| !matches!(example.subject, Subject::Convention(_)));
    let first = found.run.ending.exited().then_some(found);
    let failures: Vec<_> = examples.map(|example| &example.failure).chain(first).collect();
    let said = failures.iter().find_map(|failure| session.runner.runtime_error(&failure.run));
    let is_explained = matches!(found.symptom, Symptom::Wrong(_))
        && draft.claims().first().is_some_and(|claim| claim.certain && claim.mistake != FLAKY);
    if is_explained && !session.timer.budget.always_sanitizes {
        return said;
    }
    let inputs = failures.iter().map(|failure| input(&failure.cases, session.conventions.dialect));
    session.runner.sanitize(&inputs.collect::<Vec<_>>()).or(said)
}
