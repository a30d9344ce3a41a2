//! Experiments on a program that has failed, each of which could prove a name wrong.

use std::time::Duration;

use mazejudge_base::run::Ending;

use super::gather::observe;
use super::minimize::disagree;
use super::run::Stage;
use super::session::{Counterexample, Session};
use crate::cases::shrink::Stop;
use crate::cases::source::CaseSource;
use crate::diagnose::{
    Experiments, Fitting, Growth, Threshold, mirrored, mixes_up_sides, shifted, squared,
};
use crate::mistakes::measure::MeasureKind;
use crate::mistakes::model::{Model, flaws};
use crate::mistakes::suite::Test;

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

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Run, Usage};
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::examples::open_grids;
    use crate::mistakes::measure::Measured;
    use crate::mistakes::suite::test;
    use crate::stress::fake::*;

    /// A right program that takes this many milliseconds for a width, or ends so from 100.
    fn growth(ending: Ending, time: fn(u64) -> u64) -> Option<(Option<usize>, usize, bool)> {
        let mut fake = Fake::on_cases(move |cases: &[Mission]| {
            let milliseconds = time(width(&cases[0]) as u64);
            let usage = Usage { cpu: Duration::from_millis(milliseconds), memory: 0 };
            if milliseconds < 100 { Run { usage, ..right(cases) } } else { ended(ending.clone()) }
        });
        let session = &mut fake.session();
        let found = failure(session, rooms([50]));
        let Growth { slow, stopped, ran_out_of_memory } = time_growth(session, &found)?;
        Some((slow.map(|(side, _)| side), stopped, ran_out_of_memory))
    }

    /// The experiments on a program that has failed a room of this width, and the cases that it saw.
    fn diagnosed(mut fake: Fake, width: usize, is_flaky: bool) -> (Experiments, Vec<Mission>) {
        let session = &mut fake.session();
        session.timer.budget.explaining = Duration::from_secs(60);
        observe(session, Stage::Gather, open_grids(9, 9));
        let found = failure(session, rooms([width]));
        let experiments = diagnose(session, &[], &mut CaseSource::new(1), &found, is_flaky);
        (experiments, session.evidence.all().iter().map(|seen| seen.case.clone()).collect())
    }

    #[test]
    fn a_failure_that_passes_the_next_time_is_flaky_unless_it_was_a_hang() {
        let is_flaky = |is_wrong: bool, first| {
            let mut fake = Fake::wrong_on(move |_| is_wrong);
            let session = &mut fake.session();
            let found = session.judge(rooms([3]), first).unwrap();
            confirm(session, &found)
        };
        assert!(is_flaky(false, printing("77\n")));
        assert!(!is_flaky(true, printing("77\n")) && !is_flaky(false, ended(time_out())));
    }

    #[test]
    fn growth_has_the_last_slow_side_and_the_one_that_was_stopped() {
        assert_eq!(growth(time_out(), |side| side * side), Some((Some(9), 10, false)));
        assert_eq!(growth(Ending::OutOfMemory(64), |side| 3 * side), Some((Some(32), 35, true)));
        assert_eq!(growth(crash(), |side| side * side), None);
        assert_eq!(growth(time_out(), |_| 100), None);
    }

    #[test]
    fn a_right_answer_is_slow_only_well_above_twice_the_time_to_start() {
        assert_eq!(
            growth(time_out(), |side| [10, 35, 100][side.min(5) as usize - 3]),
            Some((None, 5, false))
        );
        assert_eq!(
            growth(time_out(), |side| [10, 36, 100][side.min(5) as usize - 3]),
            Some((Some(4), 5, false))
        );
    }

    #[test]
    fn a_limit_is_bisected_to_the_last_right_size() {
        let (experiments, seen) = diagnosed(Fake::wrong_on(|case| width(case) > 33), 45, false);
        assert!(experiments.was_challenged);
        assert!(widths(&seen).contains(&33) && widths(&seen).contains(&34));
    }

    #[test]
    fn a_flaky_program_gets_no_experiments() {
        let (experiments, seen) = diagnosed(Fake::wrong_on(|case| width(case) > 33), 45, true);
        assert!(experiments.is_flaky && !experiments.was_challenged);
        assert_eq!(seen.len(), 7 * 7 + 1);
    }

    #[test]
    fn a_name_is_not_challenged_if_few_fresh_cases_could_be_run() {
        let fake = Fake::wrong_on(|case| width(case) > 33).interrupted_after(8);
        assert!(!diagnosed(fake, 45, false).0.was_challenged);
    }

    #[test]
    fn other_large_cases_are_tried_only_if_no_small_one_fails() {
        let tests = [25, 26, 40].map(|side| test("one", [Mission::open_grid(side, side)]));
        for (failing, wanted) in [(26, &[26, 40][..]), (25, &[])] {
            let mut fake = Fake::wrong_on(|_| true);
            let session = &mut fake.session();
            failure(session, rooms([failing]));
            assert_eq!(widths(&as_large_as_the_failures(session, &tests)), wanted);
        }
    }

    #[test]
    fn refuters_are_new_and_a_share_of_them_expose_the_suspected_flaw() {
        let mut fake = Fake::wrong_on(|_| true);
        let session = &mut fake.session();
        failure(session, rooms([9]));
        let flaw = Mission::known()[0].forms[0].flaws[0];
        let cases = refuters(session, &mut CaseSource::new(1), &[flaw]);
        assert!(!cases.contains(&room(9)));
        assert!(cases.len() <= 3 * REFUTERS + REFUTERS / 4);
        assert!(cases.iter().filter(|case| case.exposes(flaw)).count() >= MIN_REFUTERS);
    }

    #[test]
    fn a_program_with_no_answer_or_no_wrong_one_gets_no_experiments() {
        for mut fake in [Fake::new(|_| printing("")), Fake::wrong_on(|_| false)] {
            let session = &mut fake.session();
            observe(session, Stage::Gather, rooms([4]));
            let found = session.judge(rooms([5, 6]), ended(crash())).unwrap();
            diagnose(session, &[], &mut CaseSource::new(1), &found, false);
            assert_eq!(fake.stages, [Stage::Gather]);
        }
    }
}
