//! Experiments on a program that has failed, to find out why.

use std::time::Duration;

use super::run::{Ending, Stage, Symptom};
use super::session::{Counterexample, Session};
use crate::cases::shrink::{Stop, descend};
use crate::cases::source::CaseSource;
use crate::check::Finding;
use crate::check::reply::Reply;
use crate::diagnose::{Claim, Diagnosis, Grounds, swapped_sides, threshold};
use crate::mistakes::TOO_SLOW;
use crate::mistakes::model::{Ladder, Model, matched_variants};
use crate::mistakes::probe::{Probe, cover};

/// How many fresh cases of each kind try to refute a diagnosis, and how many must be seen.
const REFUTERS: usize = 40;
const LEAST_REFUTERS: usize = 12;

/// Whether two runs of one input ended by themselves, and yet differ.
pub fn disagree<P: Model>(one: &Counterexample<P>, again: Option<&Counterexample<P>>) -> bool {
    one.run.ending.exited()
        && again.is_none_or(|again| {
            again.run.ending.exited() && again.symptom.to_string() != one.symptom.to_string()
        })
}

/// The program's replies to the probe. If some depend on the case before, the rest are taken one
/// case at a time, and this gives the run that shows it.
pub fn gather<P: Probe>(
    session: &mut Session<P>,
    probe: &[P],
) -> Result<Option<Counterexample<P>>, Stop> {
    let mut cases = probe.to_vec();
    if session.is_one_at_a_time() {
        // There may not be time for all, so the most telling go first and the rest in no order.
        let flaws: Vec<_> = matched_variants::<P>().iter().map(|variant| variant.flaw).collect();
        let spread = (0..7).flat_map(|first| (first..probe.len()).step_by(7));
        cases = cover(probe, &flaws)
            .into_iter()
            .chain(spread)
            .map(|index| probe[index].clone())
            .collect();
        return session.observe(cases).map(|()| None);
    }
    session.observe(cases.clone())?;
    let followers: Vec<P> = session
        .evidence
        .wrong()
        .filter(|seen| !seen.was_first)
        .map(|seen| seen.case.clone())
        .collect();
    for case in followers.iter().step_by(followers.len().div_ceil(4).max(1)) {
        if session.attempt(vec![case.clone()])?.is_none() {
            let together = session.attempt(session.batches(cases).swap_remove(0))?;
            take_one_at_a_time(session);
            gather(session, probe)?;
            return Ok(together);
        }
    }
    Ok(None)
}

pub fn take_one_at_a_time<P: Model>(session: &mut Session<P>) {
    session.evidence.retain(|seen| seen.was_first);
    session.allowances.one_case = true;
}

/// Shrinks a failure to the fewest cases, and gives it if each of them is right alone while
/// together they fail again.
pub fn leftover<P: Probe>(
    session: &mut Session<P>,
    found: Counterexample<P>,
) -> Result<Option<Counterexample<P>>, Stop> {
    // Swapped sides lose their place in the input, and so spoil the next case too.
    if swapped_sides(&session.evidence).is_some() {
        return Ok(None);
    }
    // A program that stops early, or goes on too long, has kept nothing.
    let is_about_state = |found: &Counterexample<P>| {
        !matches!(
            found.symptom,
            Symptom::Wrong(Finding::Missing { .. } | Finding::Surplus { .. })
                | Symptom::Misplaced(_)
        )
    };
    let mut trial = |cases: Vec<P>| {
        let is_right_alone = |case: &P| {
            session.evidence.of(case).is_none_or(|seen| seen.is_right || !seen.was_first)
        };
        if cases.len() < 2 || cases.len() == 2 && !cases.iter().all(is_right_alone) {
            return Ok(None);
        }
        let Some(found) = session.attempt(cases)?.filter(is_about_state) else { return Ok(None) };
        Ok((found.cases.len() > 2 || all_right_alone(session, &found.cases)?).then_some(found))
    };
    let found = descend(found, &mut trial);
    Ok((found.cases.len() > 1 && is_about_state(&found) && all_right_alone(session, &found.cases)?)
        .then_some(found))
}

fn all_right_alone<P: Model>(session: &mut Session<P>, cases: &[P]) -> Result<bool, Stop> {
    for case in cases.iter().rev() {
        let known =
            session.evidence.of(case).filter(|seen| seen.was_first).map(|seen| seen.is_right);
        if known == Some(false)
            || known.is_none()
                && session.attempt_in(Stage::Confirming, vec![case.clone()])?.is_some()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs fresh cases, near misses of the wrong ones, and cases that the suspected flaws must fail.
/// Says whether enough of them were seen.
pub fn try_to_refute<P: Probe>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    flaws: &[P::Flaw],
) -> bool {
    let wrong: Vec<P> = session.evidence.wrong().map(|seen| seen.case.clone()).collect();
    let near = wrong.iter().cycle().step_by(wrong.len().div_ceil(REFUTERS).max(1)).take(REFUTERS);
    let near: Vec<P> = near.map(|case| source.evolve(case.clone(), 2, |_| 0)).collect();
    let (telling, plain): (Vec<P>, Vec<P>) =
        P::pool(source).take(1_000).partition(|case| flaws.iter().any(|&flaw| case.exposes(flaw)));
    let larger = source.assorted(P::JUDGE_SIDE.min(30) * 2 / 3, REFUTERS / 4);
    let mut kinds = [near, telling, plain, larger].map(|cases| {
        cases
            .into_iter()
            .filter(|case| session.evidence.of(case).is_none())
            .collect::<Vec<_>>()
            .into_iter()
    });
    let fresh: Vec<P> =
        (0..kinds.len() * REFUTERS).filter_map(|turn| kinds[turn % 4].next()).collect();
    let before = session.evidence.all().len();
    let (Ok(()) | Err(Stop)) = session.observe(fresh);
    session.evidence.all().len() >= before + LEAST_REFUTERS
}

/// Finds where the program starts to fail, for each size that may be its limit.
pub fn bisect_limits<P: Model>(session: &mut Session<P>) -> Result<(), Stop> {
    let ladders =
        || P::MEASURES.iter().filter_map(|measure| Some((measure, measure.ladder.as_ref()?)));
    let mut failing = Vec::new();
    for (measure, ladder) in ladders() {
        if fails(session, ladder, ladder.rungs[1])? {
            failing.push((measure, ladder));
        }
    }
    for (measure, ladder) in failing {
        let [mut right, mut wrong] = ladder.rungs;
        let may_be_it = measure.is_rough || threshold(&session.evidence, measure).is_some();
        while may_be_it && wrong - right > 1 {
            let middle = right.midpoint(wrong);
            *if fails(session, ladder, middle)? { &mut wrong } else { &mut right } = middle;
        }
    }
    Ok(())
}

fn fails<P: Model>(
    session: &mut Session<P>,
    ladder: &Ladder<P>,
    rung: usize,
) -> Result<bool, Stop> {
    let case = (ladder.case)(rung);
    session.observe([case.clone()])?;
    Ok(session.evidence.of(&case).is_some_and(|seen| !seen.is_right))
}

/// For a case that ran out of time or memory: runs ever larger halls, to see the time grow.
pub fn climb_halls<P: Probe>(session: &mut Session<P>) -> Result<(), Stop> {
    let sides = std::iter::successors(Some(3), |side| Some(side + 1 + side / 16));
    for side in sides.take_while(|&side| side <= P::JUDGE_SIDE.min(60)) {
        if session.attempt(vec![P::open_grid(side)])?.is_some() {
            break;
        }
    }
    Ok(())
}

/// Slowness is certain if a right answer was seen to take long. An endless loop never does that.
pub fn too_slow<P: Model>(session: &Session<P>, endless: &Counterexample<P>) -> Option<Claim> {
    let size = |case: &P| [case.grid().width(), case.grid().height()];
    let [case] = &endless.cases[..] else { return None };
    let long = 2 * session.start_up? + Duration::from_millis(15);
    let slow = session
        .slowest_right
        .as_ref()
        .filter(|(_, cpu)| *cpu > long)
        .map(|(case, cpu)| (size(case), *cpu));
    let hangs = session.evidence.wrong().filter(|seen| seen.reply == Reply::Hang);
    let least_hang = hangs.map(|seen| seen.case.cells()).min().unwrap_or(case.cells());
    let smaller =
        session.evidence.all().iter().filter(|seen| seen.case.cells() < least_hang).count();
    let is_spinning = matches!(endless.run.ending, Ending::TimedOut(_) | Ending::OutOfMemory(_));
    (is_spinning && (slow.is_some() || 2 * smaller > session.evidence.all().len())).then(|| Claim {
        mistake: TOO_SLOW,
        certain: slow.is_some(),
        grounds: Grounds::Grows { slow, endless: size(case) },
    })
}

/// Gathers evidence until a diagnosis has been put to the test, or time is up. Says which.
pub fn put_to_the_test<P: Probe>(session: &mut Session<P>, source: &mut CaseSource) -> bool {
    let first = Diagnosis::of(&session.evidence, false);
    let is_mostly_right = 2 * session.evidence.wrong().count() < session.evidence.all().len();
    let has_climbed = first.flaws.is_empty() && is_mostly_right && bisect_limits(session).is_ok();
    let is_about_size =
        has_climbed && session.evidence.wrong().all(|seen| seen.case.cells() > 1_000);
    is_about_size || try_to_refute(session, source, &first.flaws)
}
