//! Collects a failing program's replies to many small cases.

use std::cmp::Reverse;

use super::run::Stage;
use super::search::parts;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::spread;
use crate::mistakes::model::{Model, flaws, matched_variants};
use crate::mistakes::probe::cover;
use crate::mistakes::suite::{Test, probe_in};
use crate::problem::parse_cases;

/// Hangs are slow to watch, and more of them would say nothing new.
const MAX_HANGS: usize = 16;
/// How many of the cases that were wrong after others are tried alone, to look for leftover state.
const TRIED_ALONE: usize = 4;
/// The probe is sorted by size. Going through it in steps of this length gives all sizes early.
const STRIDE: usize = 7;

/// Gets the replies to the probe. If some depend on the case before, this gives a run that shows
/// it, and from then on each case has a run of its own.
pub fn gather<P: Model>(
    session: &mut Session<P>,
    tests: &[Test<P>],
    found: &Counterexample<P>,
) -> Option<Counterexample<P>> {
    let probe = probe_in(tests);
    let mut in_sequence = (found.cases.len() > 1).then(|| found.clone());
    observe(session, Stage::Gather, parse_cases(P::WARM_UP));
    if !session.evidence.has_answers() {
        log::info!("it answers none of the plainest cases, so it has no algorithm to look at");
        return None;
    }
    if in_sequence.is_none() && !session.is_one_at_a_time() {
        observe(session, Stage::Gather, probe.to_vec());
        in_sequence = fails_only_in_sequence(session, probe).unwrap_or_default();
    }
    if in_sequence.is_some() {
        log::info!("a case fails only after others, so each gets a run of its own");
        session.evidence.retain(|seen| seen.was_first);
        session.conventions.one_case = true;
    }
    if session.is_one_at_a_time() {
        // There may not be time for all, so those that expose most flaws go first.
        let exposing = cover(probe, &flaws(&matched_variants::<P>()));
        let others = (0..STRIDE).flat_map(|first| (first..probe.len()).step_by(STRIDE));
        let cases = exposing.into_iter().chain(others).map(|index| probe[index].clone());
        observe(session, Stage::Gather, cases.collect());
    }
    let evidence = &session.evidence;
    log::info!("{} of {} replies are wrong", evidence.wrong().count(), evidence.all().len());
    in_sequence
}

fn fails_only_in_sequence<P: Model>(session: &mut Session<P>, probe: &[P]) -> Attempt<P> {
    let followers = session.evidence.wrong().filter(|seen| !seen.was_first);
    let followers: Vec<P> = followers.map(|seen| seen.case.clone()).collect();
    for case in spread(&followers, TRIED_ALONE) {
        if session.attempt(Stage::Gather, vec![case.clone()])?.is_none() {
            let batches = session.batches(probe.to_vec());
            let batch = batches.into_iter().find(|batch| batch.contains(case));
            return session.attempt(Stage::Gather, batch.unwrap_or_else(|| probe.to_vec()));
        }
    }
    Ok(None)
}

/// Gets a reply to each case that has none yet, as far as there is time. A run that does not tell
/// which case it failed on is split.
pub fn observe<P: Model>(session: &mut Session<P>, stage: Stage, mut cases: Vec<P>) {
    cases.retain(|case| session.evidence.of(case).is_none());
    // Swapped sides lose their place in the input, so the squares get runs of their own. The two
    // kinds take turns, so that both are seen if time runs out.
    let (square, oblong): (Vec<P>, Vec<P>) = cases.into_iter().partition(P::is_square);
    let mut turns: Vec<_> = session.batches(square).into_iter().enumerate().collect();
    turns.extend(session.batches(oblong).into_iter().enumerate());
    turns.sort_by_key(|&(turn, _)| Reverse(turn));
    // A stack, with the next batch on top.
    let mut pending: Vec<Vec<P>> = turns.into_iter().map(|(_, batch)| batch).collect();
    let mut hangs = 0;
    while hangs < MAX_HANGS
        && let Some(batch) = pending.pop()
        && let Ok(attempt) = session.attempt(stage, batch)
    {
        let Some(found) = attempt else { continue };
        if !found.run.ending.exited() && found.cases.len() == 1 {
            hangs += 1;
        }
        if session.observations(&found.cases, &found.run).is_empty() {
            pending.extend(parts(&found.cases).rev().map(<[P]>::to_vec));
        }
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::suite::{KNOWN_MISTAKES, test};
    use crate::stress::fake::*;

    #[test]
    fn a_run_that_crashes_is_split_until_each_case_has_a_reply() {
        let mut fake = Fake::ending_on(crash(), |case| width(case) == 6);
        let session = &mut fake.session();
        observe(session, Stage::Gather, rooms(4..9));
        let seen = session.evidence.all().iter().map(|seen| (width(&seen.case), seen.is_right));
        assert_eq!(Vec::from_iter(seen), [(4, true), (5, true), (6, false), (7, true), (8, true)]);

        observe(session, Stage::Gather, rooms(4..9));
        assert_eq!(fake.stages.len(), 6, "no case is run for a second reply");
    }

    #[test]
    fn only_hangs_end_the_gathering() {
        for (ending, replies) in [(time_out(), MAX_HANGS), (crash(), 30)] {
            let mut fake = Fake::ending_on(ending, |_| true);
            let session = &mut fake.session();
            observe(session, Stage::Gather, rooms(4..34));
            assert_eq!(session.evidence.all().len(), replies);
        }
    }

    #[test]
    fn cases_get_a_run_each_only_if_one_is_wrong_just_after_others() {
        let by_index = Fake::on_cases(|cases: &[Mission]| answering(cases, |index, _| index == 7));
        let by_width = Fake::wrong_on(|case| width(case) == 17);
        for (mut fake, keeps_state) in [(by_index, true), (by_width, false)] {
            let session = &mut fake.session();
            let found = session.judge(rooms([40]), printing("77\n")).unwrap();
            let in_sequence = gather(session, &[test(KNOWN_MISTAKES, rooms(10..20))], &found);
            assert_eq!(in_sequence.map(|it| it.cases), keeps_state.then(|| rooms(10..20)));
            assert_eq!(session.conventions.one_case, keeps_state);
            assert_eq!(session.evidence.of(&room(17)).unwrap().is_right, keeps_state);
            assert!(rooms(10..20).iter().all(|case| session.evidence.of(case).is_some()));
        }
    }

    #[test]
    fn a_program_with_no_answers_is_not_given_the_probe() {
        let mut fake = Fake::new(|_| printing(""));
        let session = &mut fake.session();
        let found = failure(session, rooms([40]));
        gather(session, &[test(KNOWN_MISTAKES, rooms([20]))], &found);
        assert!(session.evidence.of(&room(20)).is_none());
    }
}
