//! Runs a program on cases, judges each run, and keeps what it has seen.

use std::iter::Peekable;
use std::time::Duration;

use super::rules::Rules;
use super::run::{Ending, Request, Run, Runner, Stage, Symptom, Usage};
use crate::cases::shrink::{Failing, Stop};
use crate::check::layout::Misplaced;
use crate::check::reply::{AnswerFilter, Reply, tidy_output};
use crate::check::{Check, check};
use crate::diagnose::{Evidence, Observation};
use crate::mistakes::model::Model;
use crate::problem::{Dialect, input};

const MOST_CASES: usize = 250;
/// Batches grow with the time limit only up to this, so that a higher one helps slow programs.
const LIMIT_FOR_SIZING: Duration = Duration::from_secs(2);
/// Hangs are slow to watch, and so many say all that more would.
const MOST_HANGS: usize = 16;

/// Mistakes that are already named, and are forgiven so as to see what is behind them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Allowances {
    pub files: bool,
    pub one_case: bool,
    /// With one, spelling is forgiven too.
    pub sieve: Option<AnswerFilter>,
}

/// An input that the program fails on.
#[derive(Debug, Clone)]
pub struct Counterexample<P: Check> {
    pub cases: Vec<P>,
    pub symptom: Symptom<P::Fault>,
    pub run: Run,
}

impl<P: Check> Failing<P> for Counterexample<P> {
    fn cases(&self) -> &[P] {
        &self.cases
    }

    fn blamed(&self) -> Option<usize> {
        let Symptom::Wrong(finding) = &self.symptom else { return None };
        finding.case().map(|number| number as usize - 1)
    }
}

pub struct Session<'a, P> {
    runner: Runner<'a>,
    pub rules: Rules,
    pub dialect: Dialect,
    pub allowances: Allowances,
    pub stage: Stage,
    pub evidence: Evidence<P>,
    /// The most that a passing run has used.
    pub usage: Usage,
    pub last_cpu: Duration,
    /// The least CPU time of a run that ended: about what the program takes to start.
    pub start_up: Option<Duration>,
    /// The first fault of layout in a right output.
    pub misplaced: Option<Misplaced>,
    /// The case that took longest alone and was still right.
    pub slowest_right: Option<(P, Duration)>,
    batch_microseconds: u64,
}

impl<'a, P: Model> Session<'a, P> {
    pub fn new(runner: Runner<'a>, rules: Rules) -> Self {
        Self {
            runner,
            rules,
            dialect: rules.dialect.unwrap_or_default(),
            allowances: Allowances::default(),
            stage: Stage::Required,
            evidence: Evidence::default(),
            usage: Usage::default(),
            last_cpu: Duration::ZERO,
            start_up: None,
            misplaced: None,
            slowest_right: None,
            batch_microseconds: rules.time_limit.min(LIMIT_FOR_SIZING).as_micros() as u64 / 4,
        }
    }

    pub fn is_one_at_a_time(&self) -> bool {
        self.dialect == Dialect::Luogu || self.allowances.one_case
    }

    /// As many cases as the naive reference does in a quarter of the time limit; at least one.
    pub fn batch(&self, cases: &mut Peekable<impl Iterator<Item = P>>) -> Vec<P> {
        let most = if self.is_one_at_a_time() { 1 } else { MOST_CASES };
        let (mut batch, mut spent) = (Vec::new(), 0);
        while batch.len() < most
            && let Some(case) = cases.next_if(|case| {
                batch.is_empty() || spent + case.naive_microseconds() <= self.batch_microseconds
            })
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

    /// For a program that is right but slower than the reference.
    pub fn use_smaller_batches(&mut self) {
        self.batch_microseconds /= 4;
    }

    /// Runs the program, and judges nothing.
    pub fn run(&mut self, cases: &[P], dialect: Dialect) -> Result<Run, Stop> {
        let naive = Duration::from_micros(cases.iter().map(P::naive_microseconds).sum());
        let patience =
            matches!(self.stage, Stage::Diagnosing | Stage::Shrinking).then_some(10 * naive);
        let run = (self.runner)(Request {
            input: &input(cases, dialect),
            stage: self.stage,
            patience,
            with_files: self.allowances.files,
        })?;
        self.last_cpu = run.usage.cpu;
        if run.ending == Ending::Finished {
            self.start_up =
                Some(self.start_up.map_or(run.usage.cpu, |least| least.min(run.usage.cpu)));
        }
        Ok(run)
    }

    /// Runs the program, and gives the failure if there is one.
    pub fn attempt(&mut self, cases: Vec<P>) -> Result<Option<Counterexample<P>>, Stop> {
        let run = self.run(&cases, self.dialect)?;
        self.observations(&cases, &run).into_iter().for_each(|seen| self.evidence.add(seen));
        if let Some(symptom) = self.symptom(&cases, &run) {
            return Ok(Some(Counterexample { cases, symptom, run }));
        }
        self.usage = self.usage.max(run.usage);
        if let [case] = &cases[..]
            && self.slowest_right.as_ref().is_none_or(|&(_, cpu)| cpu < run.usage.cpu)
        {
            self.slowest_right = Some((case.clone(), run.usage.cpu));
        }
        Ok(None)
    }

    /// The same in another stage, for this once.
    pub fn attempt_in(
        &mut self,
        stage: Stage,
        cases: Vec<P>,
    ) -> Result<Option<Counterexample<P>>, Stop> {
        let before = std::mem::replace(&mut self.stage, stage);
        let found = self.attempt(cases);
        self.stage = before;
        found
    }

    /// Runs a failure again, with nothing forgiven.
    pub fn attempt_strictly(&mut self, cases: Vec<P>) -> Result<Option<Counterexample<P>>, Stop> {
        let allowances = std::mem::take(&mut self.allowances);
        let found = self.attempt_in(Stage::Confirming, cases);
        self.allowances = allowances;
        found
    }

    fn symptom(&mut self, cases: &[P], run: &Run) -> Option<Symptom<P::Fault>> {
        if let Some(sieve) = self.allowances.sieve
            && run.ending == Ending::Finished
        {
            let answers = sieve.answers::<P>(&run.stdout, cases.len());
            let output = tidy_output::<P>(answers.iter().map(|said| &said.answer));
            return check(cases, &output, self.rules.canonical).map(Symptom::Wrong);
        }
        self.rules
            .judge(cases, run, self.dialect)
            .map(|place| self.misplaced = self.misplaced.or(place))
            .err()
    }

    /// What a run says of each case; nothing if its answers cannot be paired with them.
    pub fn observations(&self, cases: &[P], run: &Run) -> Vec<Observation<P>> {
        let answers =
            self.allowances.sieve.unwrap_or_default().answers::<P>(&run.stdout, cases.len());
        match (&run.ending, cases) {
            (Ending::Finished, _) if answers.len() == cases.len() => {
                let pairs = cases.iter().zip(answers).enumerate();
                pairs
                    .map(|(index, (case, said))| Observation::said(case, said, index == 0))
                    .collect()
            }
            (Ending::Finished, [case]) if answers.is_empty() => {
                vec![Observation::unanswered(case, Reply::Nothing)]
            }
            (Ending::Finished, [case]) => {
                let words: Vec<_> = answers.into_iter().take(10).map(|said| said.answer).collect();
                vec![Observation::unanswered(case, Reply::Answer(words.join(" ")))]
            }
            (Ending::Crashed(_), [case]) => vec![Observation::unanswered(case, Reply::Crash)],
            (_, [case]) => vec![Observation::unanswered(case, Reply::Hang)],
            _ => Vec::new(),
        }
    }

    /// Gets a reply to each case that has none yet, splitting the runs that do not tell.
    pub fn observe(&mut self, cases: impl IntoIterator<Item = P>) -> Result<(), Stop> {
        let (square, oblong): (Vec<P>, Vec<P>) = cases
            .into_iter()
            .filter(|case| self.evidence.of(case).is_none())
            .partition(P::is_square);
        // Swapped sides lose their place in the input, so the squares get runs of their own. The
        // two kinds take turns, so that both are seen if time runs out.
        let mut pending: Vec<_> = [square, oblong]
            .into_iter()
            .flat_map(|cases| self.batches(cases).into_iter().enumerate())
            .collect();
        pending.sort_by_key(|&(turn, _)| std::cmp::Reverse(turn));
        let mut hangs = 0;
        while hangs < MOST_HANGS
            && let Some((_, batch)) = pending.pop()
        {
            let Some(found) = self.attempt(batch)? else { continue };
            hangs += usize::from(!found.run.ending.exited() && found.cases.len() == 1);
            if found.cases.len() > 1 && self.observations(&found.cases, &found.run).is_empty() {
                pending.extend(parts(&found.cases).rev().map(|part| (0, part.to_vec())));
            }
        }
        Ok(())
    }
}

/// About as many parts as each has cases, which finds one bad case with the fewest failing runs.
pub fn parts<P>(cases: &[P]) -> std::slice::Chunks<'_, P> {
    cases.chunks(if cases.len() <= 16 { 1 } else { cases.len().isqrt() })
}
