//! Makes a small example of each mistake.
//!
//! `cases::shrink` proposes smaller inputs. This module decides which of them still show the same
//! mistake, as a smaller input may well fail for another reason.

use mazejudge_base::run::Verdict;

use super::gather::observe;
use super::rules::Symptom;
use super::run::Stage;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::shrink::{Stop, cells, descend, smaller_cases};
use crate::cases::source::CaseSource;
use crate::check::Finding;
use crate::diagnose::{Diagnosis, Showing, mixes_up_sides};
use crate::mistakes::model::Model;
use crate::mistakes::{CASE_NUMBER, EXIT_STATUS, FLAKY, LEFTOVER_STATE, Mistake, SPELLING};

/// Shrinking gets stuck where every single edit cures the failure. It then starts again from fresh
/// cases, this many times in all.
const ROUNDS: usize = 3;
/// A fresh case with more cells would be no better than the example that we have.
const MAX_FRESH_CELLS: usize = 400;
/// How many fresh cases are tried in a round, if each needs a run or may hang.
const MAX_SLOW_FRESH_CASES: usize = 30;
/// A slip mostly shows on a small case at once, and must leave time for the algorithm's example.
const MAX_SLIP_TRIALS: usize = 40;
/// How often each input is run, to see whether its result changes.
const FLAKY_RUNS: usize = 3;

pub struct Example<P: Model> {
    pub subject: Subject,
    pub failure: Counterexample<P>,
}

/// What an example shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A mistake of input or output, which was forgiven.
    Convention(Mistake),
    Mistake(Mistake),
    /// A wrong reply, whatever its cause.
    Any,
}

/// Whether two runs of one input ended by themselves, and yet differ. `again` is `None` if it passed.
pub fn disagree<P: Model>(first: &Counterexample<P>, again: Option<&Counterexample<P>>) -> bool {
    first.run.ending.exited()
        && again.is_none_or(|again| again.run.ending.exited() && again.symptom != first.symptom)
}

/// An example of each mistake in the draft. `in_sequence` is a failure that needs earlier cases.
pub fn examples<P: Model>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    draft: &Diagnosis<P>,
    found: &Counterexample<P>,
    in_sequence: Option<Counterexample<P>>,
) -> Vec<Example<P>> {
    let mut examples = conventions(session);
    if draft.claims().iter().any(|claim| claim.mistake == FLAKY) {
        let failure = flaky(session, found.clone());
        examples.push(Example { subject: Subject::Mistake(FLAKY), failure });
        return examples;
    }

    let leftover = in_sequence.and_then(|run| leftover_state(session, run).unwrap_or_default());
    let fails_alone = session.evidence.wrong().next().is_some();
    for mistake in draft.modelled() {
        let failure = smallest(session, source, draft, Some(mistake), found);
        examples.push(Example { subject: Subject::Mistake(mistake), failure });
    }
    if draft.modelled().next().is_none() && (fails_alone || leftover.is_none()) {
        let failure = smallest(session, source, draft, None, found);
        examples.push(Example { subject: Subject::Any, failure });
    }
    if let Some(failure) = leftover {
        examples.push(Example { subject: Subject::Mistake(LEFTOVER_STATE), failure });
    }
    examples
}

/// An example of each forgiven mistake.
pub fn conventions<P: Model>(session: &mut Session<P>) -> Vec<Example<P>> {
    let mut examples = Vec::new();
    for index in 0..session.forgiven.len() {
        let mistake = session.forgiven[index].claim.mistake;
        let start = session.forgiven[index].example.clone();
        // The other kinds were seen on the plainest cases, which need no shrinking.
        let is_slip = [SPELLING, CASE_NUMBER, EXIT_STATUS].contains(&mistake);
        let mut trials_left = if is_slip { MAX_SLIP_TRIALS } else { 0 };
        let failure = descend(start, &mut |cases: Vec<P>| {
            trials_left = trials_left.checked_sub(1).ok_or(Stop)?;
            session.attempt(Stage::Shrink, cases.clone())?;
            // The session keeps the smallest run that shows a slip, so the answer is there.
            let kept = &session.forgiven[index].example;
            Ok((kept.cases == cases).then(|| kept.clone()))
        });
        examples.push(Example { subject: Subject::Convention(mistake), failure });
    }
    examples
}

/// A failure that is as small as time allowed, and shows the mistake if one is given.
fn smallest<P: Model>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    draft: &Diagnosis<P>,
    mistake: Option<Mistake>,
    found: &Counterexample<P>,
) -> Counterexample<P> {
    // The first run is a confirmation, so it is made even if no time is left for shrinking.
    let (start, goal) = Goal::starting_point(session, draft, mistake, found);
    let confirmed = goal.attempt(session, Stage::Confirm, start).unwrap_or_default();
    let mut best = goal.shrink(session, confirmed.unwrap_or_else(|| found.clone()));

    for round in 1..=ROUNDS {
        if !session.evidence.has_answers() {
            break;
        }
        observe_smaller_cases(session, source, &best);
        // The last round's cases only add to the evidence.
        if round == ROUNDS {
            break;
        }
        let (start, goal) = Goal::starting_point(session, draft, mistake, found);
        if cells(&start) < cells(&best.cases)
            && let Ok(Some(failure)) = goal.attempt(session, Stage::Shrink, start)
        {
            best = goal.shrink(session, failure);
        }
    }
    best
}

/// Runs the program on fresh cases that are smaller than the best example so far.
fn observe_smaller_cases<P: Model>(
    session: &mut Session<P>,
    source: &mut CaseSource,
    best: &Counterexample<P>,
) {
    let is_slow = session.is_one_at_a_time() || !best.run.ending.exited();
    let limit = if is_slow { MAX_SLOW_FRESH_CASES } else { usize::MAX };
    let fresh = smaller_cases(source, cells(&best.cases).min(MAX_FRESH_CELLS));
    observe(session, Stage::Shrink, fresh.take(limit).collect());
}

/// What a smaller input must keep, to be an example of the same mistake.
struct Goal<'a, P: Model> {
    draft: &'a Diagnosis<P>,
    mistake: Option<Mistake>,
    /// It must show the mistake at least as well as the input that shrinking starts from.
    showing: Showing,
    /// With no name for the mistake, only a failure of the same kind is surely the same one.
    verdict: Option<Verdict>,
    /// An ordinary example is never traded for a degenerate one.
    allows_degenerate: bool,
}

impl<'a, P: Model> Goal<'a, P> {
    /// The best input to shrink of all that have been seen, and the goal that goes with it.
    fn starting_point(
        session: &Session<P>,
        draft: &'a Diagnosis<P>,
        mistake: Option<Mistake>,
        found: &Counterexample<P>,
    ) -> (Vec<P>, Self) {
        let (start, showing) = match draft.example(mistake, &session.evidence) {
            Some(seen) => (vec![seen.case.clone()], draft.showing(mistake, seen)),
            None => (found.cases.clone(), Showing::NotAtAll),
        };
        let verdict = draft.claims().is_empty().then(|| found.symptom.verdict());
        let allows_degenerate = start.iter().any(P::is_degenerate);
        (start, Self { draft, mistake, showing, verdict, allows_degenerate })
    }

    fn shrink(&self, session: &mut Session<P>, start: Counterexample<P>) -> Counterexample<P> {
        descend(start, &mut |cases| self.attempt(session, Stage::Shrink, cases))
    }

    /// Runs the cases, and returns the failure if it meets the goal.
    fn attempt(&self, session: &mut Session<P>, stage: Stage, cases: Vec<P>) -> Attempt<P> {
        if !self.allows_degenerate && cases.iter().any(P::is_degenerate) {
            return Ok(None);
        }
        let failure = session.attempt(stage, cases)?;
        Ok(failure.filter(|failure| self.is_met_by(session, failure)))
    }

    fn is_met_by(&self, session: &Session<P>, failure: &Counterexample<P>) -> bool {
        if self.verdict.is_some_and(|verdict| verdict != failure.symptom.verdict()) {
            return false;
        }
        let replies = session.observations(&failure.cases, &failure.run);
        self.showing == Showing::NotAtAll
            || replies.iter().any(|seen| self.draft.showing(self.mistake, seen) >= self.showing)
    }
}

/// A small input whose result changes from run to run.
fn flaky<P: Model>(session: &mut Session<P>, found: Counterexample<P>) -> Counterexample<P> {
    descend(found, &mut |cases: Vec<P>| {
        let mut runs = Vec::new();
        for _ in 0..FLAKY_RUNS {
            runs.push(session.attempt(Stage::Shrink, cases.clone())?);
        }
        let Some(failure) = runs.iter().flatten().next() else { return Ok(None) };
        let changes = runs.iter().any(|run| disagree(failure, run.as_ref()));
        Ok(changes.then(|| failure.clone()))
    })
}

/// Shrinks a failure to the fewest cases. Returns it if each is right alone, while in sequence they
/// fail again.
fn leftover_state<P: Model>(session: &mut Session<P>, start: Counterexample<P>) -> Attempt<P> {
    // Swapped sides lose their place in the input, and so spoil the next case too.
    if mixes_up_sides(&session.evidence).is_some() {
        return Ok(None);
    }
    let allows_degenerate = start.cases.iter().any(P::is_degenerate);
    let found = descend(start, &mut |cases: Vec<P>| {
        if !allows_degenerate && cases.iter().any(P::is_degenerate) {
            return Ok(None);
        }
        attempt_in_sequence(session, cases)
    });
    let is_shown = found.cases.len() > 1
        && could_be_leftover(&found)
        && all_right_alone(session, &found.cases)?;
    Ok(is_shown.then_some(found))
}

/// Only a pair is also run case by case, since a longer sequence will be shrunk further.
fn attempt_in_sequence<P: Model>(session: &mut Session<P>, cases: Vec<P>) -> Attempt<P> {
    let is_pair = cases.len() == 2;
    let fails_alone =
        |case: &P| session.evidence.of(case).is_some_and(|seen| !seen.is_right && seen.was_first);
    if cases.len() < 2 || is_pair && cases.iter().any(fails_alone) {
        return Ok(None);
    }
    let Some(found) = session.attempt(Stage::Shrink, cases)?.filter(could_be_leftover) else {
        return Ok(None);
    };
    Ok((!is_pair || all_right_alone(session, &found.cases)?).then_some(found))
}

/// A program that prints too few answers, or too many, has kept nothing from an earlier case.
fn could_be_leftover<P: Model>(found: &Counterexample<P>) -> bool {
    matches!(found.symptom, Symptom::Wrong(Finding::Wrong { .. }) | Symptom::Unfinished(_))
}

fn all_right_alone<P: Model>(session: &mut Session<P>, cases: &[P]) -> Result<bool, Stop> {
    // The last is the likeliest to fail.
    for case in cases.iter().rev() {
        let is_right = match session.evidence.of(case).filter(|seen| seen.was_first) {
            Some(seen) => seen.is_right,
            None => session.attempt(Stage::Confirm, vec![case.clone()])?.is_none(),
        };
        if !is_right {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Ending, Run};
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::Experiments;
    use crate::problem::Problem;
    use crate::stress::fake::*;

    /// The examples that are made of a failure on these cases.
    fn examples_of(mut fake: Fake, cases: Vec<Mission>, is_flaky: bool) -> Vec<Example<Mission>> {
        let session = &mut fake.session();
        let found = failure(session, cases);
        let in_sequence = (found.cases.len() > 1).then(|| found.clone());
        session.evidence.retain(|seen| seen.was_first);
        let experiments = Experiments { is_flaky, ..Experiments::default() };
        let draft = Diagnosis::new(&Default::default(), &experiments);
        examples(session, &mut CaseSource::new(1), &draft, &found, in_sequence)
    }

    #[test]
    fn runs_disagree_only_if_both_ended_by_themselves() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        let runs = [printing("77\n"), printing("78\n"), ended(time_out())];
        let [wrong, other, hung] = runs.map(|run| session.judge(rooms([3]), run).unwrap());
        assert!(disagree(&wrong, None) && disagree(&wrong, Some(&other)));
        assert!(!disagree(&wrong, Some(&wrong)) && !disagree(&wrong, Some(&hung)));
        assert!(!disagree(&hung, None));
    }

    #[test]
    fn an_example_with_no_name_keeps_its_verdict_and_stays_ordinary() {
        let fake = Fake::on_cases(|cases: &[Mission]| {
            if cases.iter().any(|case| width(case) < 6) {
                return ended(crash());
            }
            answering(cases, |_, _| true)
        });
        let [example] = &examples_of(fake, rooms([20]), false)[..] else { panic!() };
        assert_eq!(example.subject, Subject::Any);
        assert_eq!(widths(&example.failure.cases), [6]);
        assert!(!example.failure.cases[0].is_degenerate());
    }

    #[test]
    fn leftover_state_is_shown_by_a_pair_of_ordinary_cases() {
        let fake = Fake::on_cases(|cases: &[Mission]| answering(cases, |index, _| index > 0));
        let [example] = &examples_of(fake, rooms(4..10), false)[..] else { panic!() };
        assert_eq!(example.subject, Subject::Mistake(LEFTOVER_STATE));
        let cases = &example.failure.cases;
        assert!(cases.len() == 2 && !cases.iter().any(Mission::is_degenerate));
    }

    #[test]
    fn a_case_that_is_wrong_alone_or_a_missing_answer_is_no_leftover_state() {
        let answers_one = Fake::on_cases(|cases: &[Mission]| right(&cases[..1]));
        for mut fake in [Fake::wrong_on(|case| width(case) == 6), answers_one] {
            let session = &mut fake.session();
            let found = failure(session, rooms(4..10));
            assert!(matches!(leftover_state(session, found), Ok(None)));
        }
    }

    #[test]
    fn a_flaky_example_shrinks_only_while_its_result_changes() {
        let mut runs = 0;
        let fake = Fake::on_cases(move |cases: &[Mission]| {
            runs += 1;
            let is_wrong = runs % 2 == 1;
            answering(cases, |_, case| is_wrong || width(case) < 8)
        });
        let [example] = &examples_of(fake, rooms([20]), true)[..] else { panic!() };
        assert_eq!(example.subject, Subject::Mistake(FLAKY));
        assert_eq!(widths(&example.failure.cases), [8]);
    }

    #[test]
    fn a_slip_gets_a_smaller_example_in_a_few_runs() {
        let mut fake =
            Fake::on_cases(|cases: &[Mission]| Run { ending: Ending::Status(1), ..right(cases) });
        let session = &mut fake.session();
        assert!(matches!(session.attempt(Stage::Search, rooms(20..30)), Ok(None)));
        let [example] = &conventions(session)[..] else { panic!() };
        assert_eq!(example.subject, Subject::Convention(EXIT_STATUS));
        assert!(cells(&example.failure.cases) <= 9);
        assert!(fake.stages.len() <= 1 + MAX_SLIP_TRIALS);
    }
}
