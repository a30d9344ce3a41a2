//! Groups of tests, and how their verdicts and points add up, as in a Kattis package.

use std::collections::HashSet;

use mazejudge_base::run::Verdict;
use mazejudge_runner::Result;

use crate::{Judgement, Points};

/// The errors in the order of Kattis's default grader, the worst first.
const ERRORS: [Verdict; 6] = [
    Verdict::Crash,
    Verdict::MemoryLimit,
    Verdict::TimeLimit,
    Verdict::OutputLimit,
    Verdict::WrongAnswer,
    Verdict::PresentationError,
];

#[derive(Default)]
pub struct Group {
    /// Its path under `data`.
    pub name: String,
    pub members: Vec<Member>,
    /// The groups that must be passed whole before this one is run.
    pub requires: Vec<String>,
    pub stops_at_an_error: bool,
    /// Whether only its last member counts, so that the samples do not.
    pub ignores_samples: bool,
    pub accepts_if_any_is: bool,
    pub verdict_rule: VerdictRule,
    pub points_rule: PointsRule,
    /// For each of its own tests.
    pub points_if_accepted: f64,
    pub points_if_rejected: f64,
}

pub enum Member {
    /// By its index in the suite.
    Test(usize),
    Group(Group),
}

#[derive(Clone, Copy, Default)]
pub enum VerdictRule {
    #[default]
    WorstError,
    FirstError,
    AlwaysAccept,
}

#[derive(Clone, Copy, Default)]
pub enum PointsRule {
    #[default]
    Sum,
    Average,
    Min,
    Max,
    AllOrNothing(f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Graded {
    pub verdict: Verdict,
    pub points: f64,
}

/// Judges the test with an index.
type Judge<'a> = dyn FnMut(usize) -> Result<Judgement> + 'a;

impl Graded {
    fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Group {
    /// Asks only for the tests that count.
    pub fn grade(&self, judge: &mut Judge) -> Result<Graded> {
        self.grade_after(&mut HashSet::new(), judge)
    }

    /// `passed` has the names of the groups so far that are accepted.
    fn grade_after<'a>(
        &'a self,
        passed: &mut HashSet<&'a str>,
        judge: &mut Judge,
    ) -> Result<Graded> {
        if !self.requires.iter().all(|name| passed.contains(name.as_str())) {
            return Ok(Graded { verdict: Verdict::WrongAnswer, points: 0.0 });
        }
        let mut results = Vec::new();
        for member in &self.members {
            let result = match member {
                Member::Test(index) => self.of_test(&judge(*index)?),
                Member::Group(group) => group.grade_after(passed, judge)?,
            };
            results.push(result);
            if self.stops_at_an_error && !result.is_accepted() {
                break;
            }
        }
        if self.ignores_samples {
            results.drain(..results.len().saturating_sub(1));
        }
        let graded = Graded { verdict: self.verdict(&results), points: self.points(&results) };
        if graded.is_accepted() {
            passed.insert(&self.name);
        }
        Ok(graded)
    }

    fn of_test(&self, judgement: &Judgement) -> Graded {
        let points = match judgement.points {
            _ if !judgement.is_accepted() => self.points_if_rejected,
            Some(Points::Exactly(points)) => points,
            Some(Points::Share(share)) => share * self.points_if_accepted,
            None => self.points_if_accepted,
        };
        Graded { verdict: judgement.verdict, points }
    }

    fn verdict(&self, results: &[Graded]) -> Verdict {
        let errors: Vec<Verdict> = results
            .iter()
            .filter(|result| !result.is_accepted())
            .map(|result| result.verdict)
            .collect();
        let error = match self.verdict_rule {
            _ if self.accepts_if_any_is && errors.len() < results.len() => None,
            VerdictRule::WorstError => ERRORS.into_iter().find(|error| errors.contains(error)),
            VerdictRule::FirstError => errors.first().copied(),
            VerdictRule::AlwaysAccept => None,
        };
        error.unwrap_or(Verdict::Accepted)
    }

    fn points(&self, results: &[Graded]) -> f64 {
        let points = results.iter().map(|result| result.points);
        let total = match self.points_rule {
            PointsRule::Sum => points.reduce(|sum, more| sum + more),
            PointsRule::Average => {
                points.map(|own| own / results.len() as f64).reduce(|sum, more| sum + more)
            }
            PointsRule::Min => points.reduce(f64::min),
            PointsRule::Max => points.reduce(f64::max),
            PointsRule::AllOrNothing(all) => results.iter().all(Graded::is_accepted).then_some(all),
        };
        // Kattis's grader prints six decimals. So three thirds are a whole.
        (total.unwrap_or(0.0) * 1e6).round() / 1e6
    }
}
