//! Runs a program on cases, judges each run, and keeps what it has seen.

use std::iter::Peekable;
use std::time::Duration;

use super::budget::{Budget, Schedule};
use super::rules::{Rules, Symptom};
use super::run::{Ending, Request, Run, Runner, Stage, Usage};
use crate::cases::shrink::{Failing, Stop, cells};
use crate::check::layout::Misplaced;
use crate::check::reply::{AnswerFilter, Reply};
use crate::check::{Check, check, tidy_output};
use crate::diagnose::{Claim, Evidence, Grounds, Observation, slips};
use crate::mistakes::EXIT_STATUS;
use crate::mistakes::model::Model;
use crate::problem::{Dialect, input};

/// More cases in a run would save little time, and take long to narrow down.
const MOST_CASES: usize = 250;
/// Batches grow with the time limit only up to this, so that a higher one helps slow programs.
const LIMIT_FOR_SIZING: Duration = Duration::from_secs(2);
/// A batch takes the naive reference this part of the time limit.
const BATCHES_IN_LIMIT: u32 = 4;
/// Of an output with too many words, so many stand for its reply.
const WORDS_KEPT: usize = 10;

/// How the program takes its input and gives its answers, be that right or not.
#[derive(Debug, Clone, Copy, Default)]
pub struct Conventions {
    pub dialect: Dialect,
    pub files: bool,
    pub one_case: bool,
    pub filter: AnswerFilter,
}

/// An input that the program fails on.
#[derive(Debug, Clone)]
pub struct Counterexample<P: Check> {
    pub cases: Vec<P>,
    pub symptom: Symptom<P::Fault>,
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

pub struct Session<'a, P: Model> {
    pub runner: &'a mut dyn Runner,
    pub rules: Rules,
    pub schedule: Schedule,
    pub conventions: Conventions,
    /// The mistakes of input and output that are forgiven, each with a run that shows it.
    pub forgiven: Vec<(Claim, Counterexample<P>)>,
    pub evidence: Evidence<P>,
    /// The most that a passing run has used.
    pub usage: Usage,
    /// The first fault of layout in a right output.
    pub misplaced: Option<Misplaced>,
    /// How many runs a judge would have rejected, forgiven or not.
    pub rejected_runs: usize,
    pub batch_time: Duration,
    logged: Option<Stage>,
}

impl<'a, P: Model> Session<'a, P> {
    pub fn new(runner: &'a mut dyn Runner, rules: Rules, budget: Budget) -> Self {
        let dialect = rules.dialect.unwrap_or_default();
        Self {
            runner,
            rules,
            schedule: Schedule::new(budget),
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
        let most = if self.is_one_at_a_time() { 1 } else { MOST_CASES };
        let (mut batch, mut spent, room) = (Vec::new(), 0, self.batch_time.as_micros() as u64);
        while batch.len() < most
            && let Some(case) =
                cases.next_if(|case| batch.is_empty() || spent + case.naive_microseconds() <= room)
        {
            spent += case.naive_microseconds();
            batch.push(case);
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
        if !self.schedule.has_time(stage, began) {
            log::debug!("{stage:?} has had its time");
            return Err(Stop);
        }
        let naive = Duration::from_micros(cases.iter().map(P::naive_microseconds).sum());
        let run = self.runner.run(Request {
            input: &input(cases, how.dialect),
            stage,
            limits: self.schedule.limits(stage, self.rules.limits, naive),
            with_files: how.files,
        })?;
        self.schedule.note(&run, self.runner.now() - began);
        Ok(run)
    }

    /// Runs the program, and gives the failure if there is one that is not forgiven.
    pub fn attempt(&mut self, stage: Stage, cases: Vec<P>) -> Attempt<P> {
        let run = self.run(stage, &cases, self.conventions)?;
        Ok(self.judge(cases, run))
    }

    pub fn judge(&mut self, cases: Vec<P>, run: Run) -> Option<Counterexample<P>> {
        let replies = self.observations(&cases, &run);
        let slips = Self::slips(&replies, &run);
        let is_forgiving = !slips.is_empty() || self.conventions.filter != AnswerFilter::Everything;
        let verdict = self.rules.judge(&cases, &run, self.conventions.dialect);
        self.rejected_runs += usize::from(verdict.is_err());
        let symptom = match verdict {
            Ok(place) => {
                self.misplaced = self.misplaced.or(place);
                None
            }
            Err(strict)
                if is_forgiving && replies.len() == cases.len() && !replies[0].reply.died() =>
            {
                let found =
                    Counterexample { cases: cases.clone(), symptom: strict, run: run.clone() };
                self.forgive(slips, &replies, &found)
            }
            Err(strict) => Some(strict),
        };
        // Where cases disturb each other, only a run's first reply is about the algorithm.
        let trusted = if self.conventions.one_case { 1 } else { usize::MAX };
        replies.into_iter().take(trusted).for_each(|seen| self.evidence.add(seen));
        if symptom.is_none() {
            self.usage = self.usage.max(run.usage);
        }
        Some(Counterexample { symptom: symptom?, cases, run })
    }

    /// What is still wrong once the slips are forgiven. A wrong answer is quoted as it was written.
    fn forgive(
        &mut self,
        slips: Vec<Claim>,
        replies: &[Observation<P>],
        strict: &Counterexample<P>,
    ) -> Option<Symptom<P::Fault>> {
        let words = replies.iter().map(|seen| match &seen.said.meant {
            Some(meant) if seen.is_right => meant.as_str(),
            Some(_) => &seen.said.wrote,
            None => seen.reply.answer().unwrap_or_default(),
        });
        let finding = check(&strict.cases, &tidy_output::<P>(words), self.rules.canonical);
        for claim in slips.into_iter().filter(|_| finding.is_none()) {
            self.note(claim, strict.clone());
        }
        finding.map(Symptom::Wrong)
    }

    /// Keeps a forgiven mistake, with the smallest run that has shown it.
    pub fn note(&mut self, claim: Claim, example: Counterexample<P>) {
        match self.forgiven.iter_mut().find(|(known, _)| known.mistake == claim.mistake) {
            Some(known) if cells(&example.cases) <= cells(&known.1.cases) => {
                *known = (claim, example)
            }
            Some(_) => {}
            None => {
                log::info!("forgiven from here on: {} ({:?})", claim.mistake.id(), claim.grounds);
                self.forgiven.push((claim, example));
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
            run.ending == Ending::Finished || answers.iter().all(|said| said.meant.is_some());
        if answers.len() == cases.len() && is_trusted {
            let seen = |(index, said)| Observation::said(&cases[index], said, index == 0);
            return answers.into_iter().enumerate().map(seen).collect();
        }
        let [case] = cases else { return Vec::new() };
        let words: Vec<_> = answers.into_iter().take(WORDS_KEPT).map(|said| said.wrote).collect();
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
