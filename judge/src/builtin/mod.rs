//! A built-in puzzle as a [`Problem`]. Unlike a folder, it can also shrink, draw and name mistakes.

mod clues;
mod packed;
mod runner;
mod test;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::report::Report;
use mazejudge_base::run::Limits;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::cases::spread;
use mazejudge_core::diagnose::{Claim, Grounds};
use mazejudge_core::mistakes::GENERAL;
use mazejudge_core::mistakes::probe::standard_probe;
use mazejudge_core::mistakes::suite::Test as Cases;
use mazejudge_core::problem::{Dialect, parse_cases};
use mazejudge_core::puzzles::{Judged, samples};
use mazejudge_core::report::general;
use mazejudge_core::stress::{self, Budget, Rules, Tested};
use mazejudge_problem::{Hints, Marking, Problem, Proof, Suite, Test, Trial};
use mazejudge_runner::io::text::decode;
use mazejudge_runner::os::threads::on_each_job;
use mazejudge_runner::{Failure, Program, Result};

use self::packed::{Packed, public_seed};
use self::runner::ProgramRunner;
use self::test::CaseTest;

/// Enough for a few small cases in any language. Most programs hang on another puzzle's input.
const OTHER_PUZZLE_TIME: Duration = Duration::from_millis(300);
/// How many of the probe's cases are each a test for edits. More would slow down every promising edit.
const SINGLES: usize = 80;
/// How many of them also go in one input, to show state that is left over.
const IN_SEQUENCE: usize = 10;

pub struct Builtin<P> {
    rules: Rules,
    /// The user's own tests.
    own: Vec<Cases<P>>,
    hints: Hints,
    /// The least time for explaining a failure, if not the usual.
    explaining: Option<Duration>,
    /// Each dialect's are made when the first program needs them.
    packed: [OnceLock<Packed<P>>; Dialect::ALL.len()],
}

impl<P: Judged> Builtin<P> {
    pub fn new(
        rules: Rules,
        own: Vec<Cases<P>>,
        hints: Hints,
        explaining: Option<Duration>,
    ) -> Self {
        Self {
            rules,
            own,
            hints: Hints { words: P::WORDS, ..hints },
            explaining,
            packed: Default::default(),
        }
    }

    fn rules(&self, trial: &Trial) -> Rules {
        let dialect = trial.dialect.and_then(Dialect::named).or(self.rules.dialect);
        Rules { dialect, limits: trial.limits, ..self.rules }
    }

    /// For a program whose dialect has been found.
    fn settled_rules(&self, trial: &Trial) -> Rules {
        let rules = self.rules(trial);
        Rules { dialect: Some(rules.dialect.unwrap_or_default()), ..rules }
    }

    fn budget(&self, trial: &Trial) -> Budget {
        let usual = if trial.is_one_of_many {
            Budget::for_one_of_many()
        } else {
            Budget::for_one_program(trial.searching)
        };
        Budget { explaining: self.explaining.unwrap_or(usual.explaining), ..usual }
    }

    fn packed(&self, trial: &Trial) -> &Packed<P> {
        let rules = self.settled_rules(trial);
        self.packed[rules.dialect.unwrap_or_default() as usize]
            .get_or_init(|| Packed::new(trial.seed, rules, &self.own))
    }

    fn named_tests(&self, source: &mut CaseSource) -> Vec<Cases<P>> {
        let mut tests = P::tests(source);
        tests.extend_from_slice(&self.own);
        tests
    }

    fn report(
        &self,
        program: &Program,
        trial: &Trial,
        tests: &[Cases<P>],
        source: &mut CaseSource,
        is_secret: &dyn Fn(&P) -> bool,
    ) -> Result<Report> {
        let mut runner = ProgramRunner::new(program, trial);
        let tested = stress::stress_without(
            &mut runner,
            self.rules(trial),
            self.budget(trial),
            tests,
            source,
            is_secret,
        );
        let mut report = match (tested, runner.failure) {
            (Ok(report), None | Some(Failure::Interrupted)) => report,
            (_, failure) => return Err(failure.unwrap_or(Failure::Interrupted)),
        };
        clues::add(&mut report, program);
        if !trial.quotes_source {
            report.forget_lines();
        }
        if report.fails_sample
            && let Some(puzzle) = other_puzzle(program, P::NAME, trial.limits)
        {
            report.solves_instead(puzzle);
        }
        Ok(general(&report, is_secret))
    }
}

/// The puzzle that a program answers rightly, besides the one that it was handed in for.
fn other_puzzle(program: &Program, own: &str, full: Limits) -> Option<&'static str> {
    let limits = Limits { cpu: full.cpu.min(OTHER_PUZZLE_TIME), idle: OTHER_PUZZLE_TIME, ..full };
    let mut others = samples().into_iter().filter(|sample| sample.puzzle != own);
    let solved = others.find(|sample| {
        program
            .run(sample.input.as_bytes(), limits, false)
            .is_ok_and(|run| (sample.accepts)(&run.stdout))
    });
    solved.map(|sample| sample.puzzle)
}

impl<P: Judged> Problem for Builtin<P> {
    fn limits(&self) -> Limits {
        self.rules.limits
    }

    fn stress(&self, program: &Program, trial: &Trial) -> Result<Report> {
        let source = &mut CaseSource::new(trial.seed);
        self.report(program, trial, &self.named_tests(source), source, &|_| false)
    }

    fn suite(&self, program: &Program, trial: &Trial) -> Result<Arc<Suite>> {
        let mut runner = ProgramRunner::new(program, trial);
        let found = stress::dialect::<P>(&mut runner, self.rules(trial));
        let dialect = Some(runner.finish(found)?.name());
        Ok(Arc::clone(&self.packed(&Trial { dialect, ..*trial }).suite))
    }

    fn has_right_answers(
        &self,
        program: &Program,
        trial: &Trial,
        marking: &Marking,
    ) -> Result<bool> {
        let packed = self.packed(trial);
        let failed: Vec<&Cases<P>> =
            marking.failures().map(|outcome| packed.test(outcome.index)).collect();
        let mut runner = ProgramRunner::new(program, trial);
        let found = stress::has_right_answers(&mut runner, self.settled_rules(trial), &failed);
        runner.finish(found)
    }

    fn explain(&self, program: &Program, trial: &Trial, marking: &Marking) -> Result<Report> {
        let packed = self.packed(trial);
        let failing = packed.test(marking.failures().next().map_or(0, |outcome| outcome.index));
        let source = &mut CaseSource::new(public_seed(trial.seed));
        self.report(program, trial, &packed.leads(failing), source, &|case| packed.has(case))
    }

    fn small_tests(&self, report: &Report, trial: &Trial) -> Result<Vec<Arc<dyn Test>>> {
        let rules = self.settled_rules(trial);
        let mut inputs: Vec<Vec<P>> =
            report.bugs().iter().map(|bug| parse_cases(&decode(&bug.input))).collect();
        let singles: Vec<P> = spread(&standard_probe::<P>(), SINGLES).cloned().collect();
        inputs.extend(
            parse_cases(P::WARM_UP).into_iter().chain(singles.clone()).map(|case| vec![case]),
        );
        inputs.push(parse_cases(P::SAMPLE));
        if rules.dialect == Some(Dialect::Uva) {
            let rising: Vec<P> = singles.into_iter().step_by(SINGLES / IN_SEQUENCE).collect();
            inputs.push(rising.iter().rev().cloned().collect());
            inputs.push(rising);
        }
        Ok(inputs.into_iter().map(|cases| CaseTest::unnamed(cases, rules)).collect())
    }

    /// The jobs share out the named tests, and the time for random cases.
    fn prove(&self, program: &Program, trial: &Trial) -> Result<Proof> {
        let Trial { jobs, seed, .. } = *trial;
        let rules = self.settled_rules(trial);
        let budget = Budget::for_one_program(trial.searching / jobs as u32);
        let tests = self.named_tests(&mut CaseSource::new(seed));
        let has_failed = AtomicBool::new(false);
        let results = on_each_job(jobs, |job| {
            let share: Vec<Cases<P>> = tests.iter().skip(job).step_by(jobs).cloned().collect();
            let source = &mut CaseSource::new(seed.wrapping_add(1 + job as u64));
            let mut runner = ProgramRunner::new(program, trial);
            runner.is_cancelled = Some(&has_failed);
            let tested = stress::search(&mut runner, rules, budget, &share, source);
            has_failed.fetch_or(matches!(tested, Ok(Tested::Failed(_))), Relaxed);
            runner.finish(tested)
        });
        // One job's failure interrupts the others, so it counts before their errors do.
        let mut passed = Ok(0);
        for result in results {
            match result {
                Ok(Tested::Failed(cases)) => {
                    return Ok(Proof::Fails(CaseTest::unnamed(cases, rules)));
                }
                Ok(Tested::Passed(cases)) => passed = passed.map(|sum| sum + cases),
                Err(failure) => passed = Err(failure),
            }
        }
        passed.map(Proof::Holds)
    }

    fn hints(&self) -> Hints {
        self.hints
    }

    fn known_mistakes(&self) -> Vec<Message> {
        let mistakes = P::known().into_iter().map(|known| known.mistake).chain(GENERAL);
        mistakes
            .map(|mistake| Claim::certain(mistake, Grounds::Source).messages(P::NAME).remove(0))
            .collect()
    }
}
