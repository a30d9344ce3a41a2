//! Runs a program on the tests that give its mark.

use std::collections::HashSet;
use std::sync::Arc;

use mazejudge_base::run::{Denial, Limits, Usage, Verdict};
use mazejudge_runner::{Program, Result};

use crate::groups::Group;
use crate::shares::{self, Attempt};
use crate::{Judgement, Test};

pub struct Suite {
    pub tests: Vec<Arc<dyn Test>>,
    /// The format that they are in, if the problem has several.
    pub dialect: Option<&'static str>,
    pub has_unusual_dialect: bool,
    /// For each test, the first that is the very same. Only that one is run.
    pub(crate) originals: Vec<usize>,
    /// Without groups, the verdict is that of the first test that fails.
    pub(crate) groups: Option<Group>,
    pub(crate) scoring: Scoring,
}

#[derive(Clone, Copy)]
pub(crate) enum Scoring {
    /// Each test that is no sample has an equal share.
    Shares,
    /// The groups give points, of which a right program gets `most`, if that is known.
    Points { most: Option<f64> },
}

/// What one test showed.
#[derive(Clone)]
pub struct TestOutcome {
    /// In the suite.
    pub index: usize,
    pub test: Arc<dyn Test>,
    pub judgement: Judgement,
    pub usage: Usage,
    pub has_ended: bool,
    pub denial: Option<Denial>,
    answers: Arc<HashSet<String>>,
}

pub struct Marking {
    pub verdict: Verdict,
    /// Of the tests that were run, in order.
    pub outcomes: Vec<TestOutcome>,
    /// From 0 to 100.
    pub percent: Option<f64>,
    /// The problem's own score, if it has one.
    pub points: Option<f64>,
    /// Whether a constant output would pass the same tests.
    pub is_constant: bool,
}

impl Marking {
    pub fn failures(&self) -> impl Iterator<Item = &TestOutcome> {
        self.outcomes.iter().filter(|outcome| !outcome.judgement.is_accepted())
    }
}

impl Suite {
    /// Tests that have equal shares.
    pub fn new(tests: Vec<Arc<dyn Test>>) -> Self {
        let originals = (0..tests.len()).collect();
        Self {
            tests,
            dialect: None,
            has_unusual_dialect: false,
            originals,
            groups: None,
            scoring: Scoring::Shares,
        }
    }

    /// The same tests, which are in this format.
    pub fn in_dialect(self, name: &'static str, is_usual: bool) -> Self {
        Self { dialect: Some(name), has_unusual_dialect: !is_usual, ..self }
    }

    /// Every test that can change the score is run, however long that takes.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Marking> {
        let mut runs =
            Runs { suite: self, program, limits, outcomes: vec![None; self.tests.len()] };
        if let Scoring::Shares = self.scoring {
            for index in 0..self.tests.len() {
                runs.judgement(index)?;
            }
        }
        let groups = self.groups.as_ref();
        let graded =
            groups.map(|root| root.grade(&mut |index| runs.judgement(index))).transpose()?;
        let outcomes: Vec<TestOutcome> = runs.outcomes.into_iter().flatten().collect();
        let mut verdicts = outcomes.iter().map(|outcome| outcome.judgement.verdict);
        let first_error = verdicts.find(|&verdict| verdict != Verdict::Accepted);
        let verdict =
            graded.map(|graded| graded.verdict).or(first_error).unwrap_or(Verdict::Accepted);
        Ok(match self.scoring {
            Scoring::Shares => {
                let attempts: Vec<Attempt> = outcomes.iter().map(TestOutcome::attempt).collect();
                let percent = Some(shares::score(&attempts) as f64);
                let is_constant = shares::is_constant(&attempts);
                Marking { verdict, outcomes, percent, points: None, is_constant }
            }
            Scoring::Points { most } => {
                let points = graded.map(|graded| graded.points);
                let percent = points
                    .zip(most)
                    .map(|(points, most)| (100.0 * points / most).clamp(0.0, 100.0));
                Marking { verdict, outcomes, percent, points, is_constant: false }
            }
        })
    }
}

impl TestOutcome {
    fn attempt(&self) -> Attempt<'_> {
        Attempt {
            is_sample: self.test.is_sample(),
            passed: self.judgement.is_accepted(),
            answers: &self.answers,
        }
    }
}

/// The runs of one program so far.
struct Runs<'a> {
    suite: &'a Suite,
    program: &'a Program,
    limits: Limits,
    outcomes: Vec<Option<TestOutcome>>,
}

impl Runs<'_> {
    /// Runs the test, unless it or its like has been run.
    fn judgement(&mut self, index: usize) -> Result<Judgement> {
        let Suite { tests, originals, .. } = self.suite;
        let mut earlier = self.outcomes.iter().flatten();
        let outcome = match earlier.find(|outcome| originals[outcome.index] == originals[index]) {
            Some(alike) => TestOutcome { index, test: Arc::clone(&tests[index]), ..alike.clone() },
            None => self.run(index)?,
        };
        Ok(self.outcomes[index].insert(outcome).judgement.clone())
    }

    fn run(&self, index: usize) -> Result<TestOutcome> {
        let test = Arc::clone(&self.suite.tests[index]);
        let run = self.program.run(&test.input()?, self.limits, false)?;
        let judgement = test.judge(&run)?;
        Ok(TestOutcome {
            index,
            answers: Arc::new(test.answers_given(&run, judgement.is_accepted())),
            test,
            judgement,
            usage: run.usage,
            has_ended: run.ending.exited(),
            denial: self.program.denial_in(&run),
        })
    }
}
