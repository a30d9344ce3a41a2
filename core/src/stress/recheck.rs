//! Runs the finished examples once more: with the full limits, and then with sanitizers.

use std::time::Duration;

use mazejudge_base::run::{Ending, RuntimeError};

use super::minimize::{Example, Subject, disagree};
use super::rules::Symptom;
use super::run::Stage;
use super::session::{Counterexample, Session};
use crate::cases::shrink::Stop;
use crate::diagnose::{Diagnosis, Experiments};
use crate::mistakes::model::Model;
use crate::mistakes::{FIXED_FILE, FLAKY, LEFTOVER_STATE};
use crate::problem::input;

/// A program that is seeded by the clock gives another output after this time.
const CLOCK_TICK: Duration = Duration::from_secs(1);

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

#[cfg(test)]
mod tests {
    use mazejudge_base::run::Run;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::examples::{evidence, flawed_answer, robot_probe};
    use crate::diagnose::{Claim, Grounds};
    use crate::stress::fake::*;

    fn unnamed() -> Diagnosis<Mission> {
        Diagnosis::new(&Default::default(), &Experiments::default())
    }

    fn jumps(is_certain: bool) -> Diagnosis<Mission> {
        let evidence = evidence(robot_probe(), |case| flawed_answer(case, "jumps"));
        Diagnosis::new(&evidence, &Experiments { was_challenged: is_certain, ..Default::default() })
    }

    /// The failure was found on a room of width 9, and its example has the width 4.
    fn failures(
        session: &mut Session<Mission>,
        run: &Run,
    ) -> (Counterexample<Mission>, [Example<Mission>; 1]) {
        let [found, failure] = [9, 4].map(|it| session.judge(rooms([it]), run.clone()).unwrap());
        (found, [Example { subject: Subject::Any, failure }])
    }

    /// The width of the example after the recheck, and whether the program is then called flaky.
    fn rechecked(fake: &mut Fake, draft: &Diagnosis<Mission>, run: Run) -> (usize, bool) {
        let session = &mut fake.session();
        let (found, mut examples) = failures(session, &run);
        let mut experiments = Experiments::default();
        recheck(session, draft, &found, &mut examples, &mut experiments);
        assert_eq!(examples[0].subject == Subject::Mistake(FLAKY), experiments.is_flaky);
        (width(&examples[0].failure.cases[0]), experiments.is_flaky)
    }

    #[test]
    fn an_example_that_now_passes_is_flaky_unless_it_was_stopped_too_soon() {
        let after = |is_wrong: bool, run| {
            rechecked(&mut Fake::wrong_on(move |_| is_wrong), &unnamed(), run)
        };
        assert_eq!(after(true, printing("77\n")), (4, false));
        assert_eq!(after(false, printing("77\n")), (4, true));
        assert_eq!(after(false, ended(time_out())), (9, false));
    }

    #[test]
    fn after_an_interrupt_only_an_example_that_ended_by_itself_is_kept() {
        for (run, wanted) in [(printing("77\n"), 4), (ended(time_out()), 9)] {
            let mut fake = Fake::wrong_on(|_| true).interrupted_after(0);
            assert_eq!(rechecked(&mut fake, &unnamed(), run), (wanted, false));
        }
    }

    #[test]
    fn the_clock_moves_on_unless_a_certain_model_or_a_hang_rules_it_out() {
        let waits = |draft, run| {
            let mut fake = Fake::wrong_on(|_| true);
            rechecked(&mut fake, &draft, run);
            fake.now >= CLOCK_TICK
        };
        assert!(waits(unnamed(), printing("77\n")) && waits(jumps(false), printing("77\n")));
        assert!(!waits(jumps(true), printing("77\n")) && !waits(unnamed(), ended(time_out())));
    }

    #[test]
    fn sanitizers_get_the_example_and_a_first_failure_that_ends() {
        let inputs = |draft, run, always_sanitizes| {
            let mut fake = Fake::wrong_on(|_| true);
            let session = &mut fake.session();
            session.timer.budget.always_sanitizes = always_sanitizes;
            let (found, examples) = failures(session, &run);
            sanitize(session, &draft, &examples, &found);
            fake.sanitized.len()
        };
        assert_eq!(inputs(unnamed(), ended(time_out()), false), 1);
        assert_eq!(inputs(unnamed(), ended(Ending::Flooded(1)), true), 0);
        assert_eq!(inputs(jumps(false), printing("77\n"), false), 2);
        assert_eq!(inputs(jumps(true), ended(crash()), false), 2);
        assert_eq!(inputs(jumps(true), printing("77\n"), true), 2);
        assert_eq!(inputs(jumps(true), printing("77\n"), false), 0);
    }

    #[test]
    fn the_runtimes_own_error_is_given_unless_the_program_lacked_its_input() {
        let mut fake = Fake::wrong_on(|_| true);
        let session = &mut fake.session();
        let (found, examples) = failures(session, &Run { stderr: "Oops".into(), ..ended(crash()) });
        assert_eq!(sanitize(session, &unnamed(), &examples, &found), Some(runtime_error("Oops")));
        session.note(Claim::suspect(FIXED_FILE, Grounds::InputUnread), found.clone());
        assert_eq!(sanitize(session, &unnamed(), &examples, &found), None);
    }
}
