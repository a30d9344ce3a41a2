//! Runs a program on cases, judges each run, and keeps what it has seen.

use std::iter::Peekable;
use std::time::Duration;

use mazejudge_base::run::{Ending, Run, Usage};

use super::budget::{Budget, Timer};
use super::rules::{Rules, Symptom};
use super::run::{Request, Runner, Stage};
use crate::cases::shrink::{Failing, Stop, cells};
use crate::check::layout::Misplaced;
use crate::check::reply::{AnswerFilter, Reply};
use crate::check::{Check, check, tidy_output};
use crate::diagnose::{Claim, Evidence, Grounds, Observation, slips};
use crate::mistakes::EXIT_STATUS;
use crate::mistakes::model::Model;
use crate::problem::{Dialect, input};

/// More cases in a run would save little time, and take long to narrow down.
const MAX_CASES: usize = 250;
/// Batches grow with the time limit only up to this, so that a higher one helps slow programs.
const LIMIT_FOR_SIZING: Duration = Duration::from_secs(2);
/// The naive reference could do this many batches within the time limit.
const BATCHES_IN_LIMIT: u32 = 4;
/// Of an output with too many words, the first few stand for its reply.
const WORDS_KEPT: usize = 10;

/// How the program takes its input and gives its answers, be that right or not.
#[derive(Debug, Clone, Copy, Default)]
pub struct Conventions {
    pub dialect: Dialect,
    /// Whether it uses files of its own in place of standard input or output.
    pub files: bool,
    /// Whether each case needs a run of its own.
    pub one_case: bool,
    pub filter: AnswerFilter,
}

/// An input that the program fails on.
#[derive(Debug, Clone)]
pub struct Counterexample<P: Check> {
    /// The input.
    pub cases: Vec<P>,
    /// Why it is a failure.
    pub symptom: Symptom<P::Fault>,
    /// What the program did.
    pub run: Run,
}

/// A failure, or none, unless the runner has stopped.
pub type Attempt<P> = Result<Option<Counterexample<P>>, Stop>;

impl<P: Check> Failing<P> for Counterexample<P> {
    fn cases(&self) -> &[P] {
        &self.cases
    }

    fn blamed(&self) -> Option<usize> {
        let Symptom::Wrong(finding) = &self.symptom else { return None };
        finding.case().map(|number| number as usize - 1)
    }
}

/// A mistake of input or output that is overlooked, so that the algorithm can be tested too.
pub struct Forgiven<P: Check> {
    pub claim: Claim,
    /// The smallest run that has shown it.
    pub example: Counterexample<P>,
}

/// The state of one stress test, which every stage shares.
pub struct Session<'a, P: Model> {
    pub runner: &'a mut dyn Runner,
    pub rules: Rules,
    pub timer: Timer,
    pub conventions: Conventions,
    pub forgiven: Vec<Forgiven<P>>,
    pub evidence: Evidence<P>,
    /// The most that a passing run has used.
    pub usage: Usage,
    /// The first fault of layout in a right output.
    pub misplaced: Option<Misplaced>,
    /// How many runs a judge would have rejected, forgiven or not.
    pub rejected_runs: usize,
    /// The naive reference's time for one batch.
    pub batch_time: Duration,
    logged: Option<Stage>,
}

impl<'a, P: Model> Session<'a, P> {
    pub fn new(runner: &'a mut dyn Runner, rules: Rules, budget: Budget) -> Self {
        let dialect = rules.dialect.unwrap_or_default();
        Self {
            runner,
            rules,
            timer: Timer::new(budget),
            conventions: Conventions { dialect, ..Default::default() },
            forgiven: Vec::new(),
            evidence: Evidence::default(),
            usage: Usage::default(),
            misplaced: None,
            rejected_runs: 0,
            batch_time: rules.limits.cpu.min(LIMIT_FOR_SIZING) / BATCHES_IN_LIMIT,
            logged: None,
        }
    }

    pub fn is_one_at_a_time(&self) -> bool {
        self.conventions.dialect == Dialect::Luogu || self.conventions.one_case
    }

    /// As many cases as the naive reference does in `batch_time`; at least one.
    pub fn batch(&self, cases: &mut Peekable<impl Iterator<Item = P>>) -> Vec<P> {
        let max_cases = if self.is_one_at_a_time() { 1 } else { MAX_CASES };
        let max_time = self.batch_time.as_micros() as u64;
        let mut batch = Vec::new();
        let mut time = 0;
        while batch.len() < max_cases
            && let Some(next) = cases.peek()
        {
            time += next.naive_microseconds();
            if time > max_time && !batch.is_empty() {
                break;
            }
            batch.extend(cases.next());
        }
        batch
    }

    pub fn batches(&self, cases: impl IntoIterator<Item = P>) -> Vec<Vec<P>> {
        let mut cases = cases.into_iter().peekable();
        std::iter::from_fn(|| cases.peek().is_some().then(|| self.batch(&mut cases))).collect()
    }

    pub fn log(&mut self, stage: Stage) {
        if self.logged.replace(stage) != Some(stage) {
            log::info!("{stage:?}, at {:.1?}", self.runner.now());
        }
    }

    /// Runs the program, and judges nothing.
    pub fn run(&mut self, stage: Stage, cases: &[P], how: Conventions) -> Result<Run, Stop> {
        self.log(stage);
        let began = self.runner.now();
        if !self.timer.has_time(stage, began) {
            log::debug!("{stage:?} has had its time");
            return Err(Stop);
        }
        let naive = Duration::from_micros(cases.iter().map(P::naive_microseconds).sum());
        let run = self.runner.run(Request {
            input: &input(cases, how.dialect),
            stage,
            limits: self.timer.limits(stage, self.rules.limits, naive),
            with_files: how.files,
        })?;
        self.timer.note(&run, self.runner.now() - began);
        Ok(run)
    }

    /// Runs the program, and gives the failure if there is one that is not forgiven.
    pub fn attempt(&mut self, stage: Stage, cases: Vec<P>) -> Attempt<P> {
        let run = self.run(stage, &cases, self.conventions)?;
        Ok(self.judge(cases, run))
    }

    /// Adds a run's replies to the evidence, and returns its failure if that is not forgiven.
    pub fn judge(&mut self, cases: Vec<P>, run: Run) -> Option<Counterexample<P>> {
        let replies = self.observations(&cases, &run);
        let failure = match self.rules.judge(&cases, &run, self.conventions.dialect) {
            Ok(misplaced) => {
                self.misplaced = self.misplaced.or(misplaced);
                None
            }
            Err(symptom) => {
                self.rejected_runs += 1;
                let strict = Counterexample { cases, symptom, run: run.clone() };
                self.forgive(&replies, &strict).map(|symptom| Counterexample { symptom, ..strict })
            }
        };
        // Where cases disturb each other, only a run's first reply is about the algorithm.
        let trusted = if self.conventions.one_case { 1 } else { usize::MAX };
        for seen in replies.into_iter().take(trusted) {
            self.evidence.add(seen);
        }
        if failure.is_none() {
            self.usage = self.usage.max(run.usage);
        }
        failure
    }

    /// What is still wrong once the slips are forgiven. A wrong answer is quoted as it was written.
    fn forgive(
        &mut self,
        replies: &[Observation<P>],
        strict: &Counterexample<P>,
    ) -> Option<Symptom<P::Fault>> {
        let slips = Self::slips(replies, &strict.run);
        let has_excuse = !slips.is_empty() || self.conventions.filter != AnswerFilter::Everything;
        let has_all_answers = replies.len() == strict.cases.len() && !replies[0].reply.died();
        if !has_excuse || !has_all_answers {
            return Some(strict.symptom.clone());
        }
        let words = replies.iter().map(|seen| match &seen.written.meant {
            Some(meant) if seen.is_right => meant.as_str(),
            Some(_) => &seen.written.text,
            None => seen.reply.answer().unwrap_or_default(),
        });
        let finding = check(&strict.cases, &tidy_output::<P>(words), self.rules.canonical);
        if finding.is_none() {
            for claim in slips {
                self.note(claim, strict.clone());
            }
        }
        finding.map(Symptom::Wrong)
    }

    /// Keeps a forgiven mistake, with the smallest run that has shown it.
    pub fn note(&mut self, claim: Claim, example: Counterexample<P>) {
        match self.forgiven.iter_mut().find(|known| known.claim.mistake == claim.mistake) {
            Some(known) if cells(&example.cases) <= cells(&known.example.cases) => {
                *known = Forgiven { claim, example };
            }
            Some(_) => {}
            None => {
                log::info!("forgiven from here on: {} ({:?})", claim.mistake.id(), claim.grounds);
                self.forgiven.push(Forgiven { claim, example });
            }
        }
    }

    /// The mistakes in a run that leave its answers as they are.
    fn slips(replies: &[Observation<P>], run: &Run) -> Vec<Claim> {
        let mut claims = slips(replies);
        if let Ending::Status(status) = run.ending
            && replies.first().is_some_and(|seen| !seen.reply.died())
        {
            claims.push(Claim::certain(EXIT_STATUS, Grounds::Status(status)));
        }
        claims
    }

    /// What a run says of each case; nothing if its answers cannot be paired with them.
    pub fn observations(&self, cases: &[P], run: &Run) -> Vec<Observation<P>> {
        let output = if run.ending.has_status() { &run.stdout } else { "" };
        let answers = self.conventions.filter.answers::<P>(output, cases.len());
        let is_trusted =
            run.ending == Ending::Finished || answers.iter().all(|written| written.meant.is_some());
        if answers.len() == cases.len() && is_trusted {
            let seen = |(index, written)| Observation::answered(&cases[index], written, index == 0);
            return answers.into_iter().enumerate().map(seen).collect();
        }
        let [case] = cases else { return Vec::new() };
        let words: Vec<_> =
            answers.into_iter().take(WORDS_KEPT).map(|written| written.text).collect();
        let reply = match run.ending {
            Ending::Finished if words.is_empty() => Reply::Nothing,
            Ending::Finished => Reply::Answer(words.join(" ")),
            Ending::Status(_) | Ending::Crashed(_) | Ending::Denied(_) => Reply::Crash,
            Ending::OutOfMemory(_) => Reply::OutOfMemory,
            Ending::TimedOut(_) | Ending::Stalled(_) | Ending::Flooded(_) => Reply::Hang,
        };
        vec![Observation::unanswered(case, reply)]
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::stress::fake::*;

    #[test]
    fn a_batch_ends_at_its_time_or_its_count_and_has_at_least_one_case() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session::<Mission>();
        let sizes = |session: &Session<Mission>, count| -> Vec<usize> {
            session.batches(vec![room(5); count]).iter().map(Vec::len).collect()
        };
        assert_eq!(session.batch_time, TIME_LIMIT / 4);
        assert_eq!(sizes(&session, 251), [250, 1]);
        // The naive reference takes 25 microseconds for that room.
        session.batch_time = Duration::from_micros(50);
        assert_eq!(sizes(&session, 5), [2, 2, 1]);
        session.batch_time = Duration::ZERO;
        assert_eq!(sizes(&session, 2), [1, 1]);
    }

    #[test]
    fn a_run_of_one_case_always_gives_a_reply_and_one_of_several_only_if_answers_pair_up() {
        let mut fake = Fake::wrong_on(|_| false);
        let session = fake.session();
        let replies = |cases: usize, run: Run| -> Vec<Reply> {
            let seen = session.observations(&vec![room(3); cases], &run);
            seen.into_iter().map(|seen| seen.reply).collect()
        };
        let answer = |text: &str| Reply::Answer(text.into());
        assert_eq!(replies(2, printing("3\nwhat\n")), [answer("3"), answer("what")]);
        assert_eq!(replies(2, printing("3\n")), []);
        assert_eq!(replies(1, printing("3 4\n")), [answer("3 4")]);
        assert_eq!(replies(1, printing("")), [Reply::Nothing]);
        assert_eq!(replies(1, Run { ending: Ending::Status(1), ..printing("3") }), [answer("3")]);
        assert_eq!(
            replies(1, Run { ending: Ending::Status(1), ..printing("Oops") }),
            [Reply::Crash]
        );
        assert_eq!(replies(1, ended(time_out())), [Reply::Hang]);
        assert_eq!(replies(1, ended(Ending::OutOfMemory(64))), [Reply::OutOfMemory]);
    }

    #[test]
    fn a_forgiven_run_counts_as_rejected_and_its_smallest_example_is_kept() {
        let mut fake =
            Fake::on_cases(|cases: &[Mission]| Run { ending: Ending::Status(3), ..right(cases) });
        let mut session = fake.session();
        for width in [6, 4, 5] {
            assert!(matches!(session.attempt(Stage::Search, rooms([width])), Ok(None)));
        }
        assert_eq!(session.rejected_runs, 3);
        let [Forgiven { claim, example }] = &session.forgiven[..] else { panic!() };
        assert_eq!(claim.mistake, EXIT_STATUS);
        assert_eq!(widths(&example.cases), [4]);
    }

    #[test]
    fn a_status_is_not_forgiven_beside_a_wrong_answer_or_with_no_answer() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        let mut verdict = |stdout| {
            let run = Run { ending: Ending::Status(3), ..printing(stdout) };
            session.judge(rooms([3]), run).map(|failure| failure.symptom.verdict().name())
        };
        assert_eq!(verdict("77\n"), Some("wrong-answer"));
        assert_eq!(verdict(""), Some("crash"));
        assert!(session.forgiven.is_empty());
    }

    #[test]
    fn only_a_passing_run_counts_towards_the_usage() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        for (stdout, megabytes) in [("3\n", 2), ("77\n", 9), ("3\n", 1)] {
            let usage = Usage { memory: megabytes << 20, ..Usage::default() };
            session.judge(rooms([3]), Run { usage, ..printing(stdout) });
        }
        assert_eq!(session.usage.megabytes(), 2);
    }

    #[test]
    fn no_run_is_made_once_its_stage_has_had_its_time() {
        let mut fake = Fake::wrong_on(|_| false);
        let mut session = fake.session();
        assert!(session.attempt(Stage::Gather, rooms([3])).is_ok());
        session.runner.wait(Duration::from_secs(60));
        assert!(session.attempt(Stage::Gather, rooms([3])).is_err());
        assert_eq!(fake.stages, [Stage::Gather]);
    }
}
