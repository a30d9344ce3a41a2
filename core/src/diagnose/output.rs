//! Names mistakes from one input and its output, with no program to run.

use std::collections::HashSet;

use super::claim::{Claim, Grounds};
use super::diagnosis::Diagnosis;
use super::evidence::{Evidence, Observation};
use crate::check::reply::{AnswerFilter, Reply, Said};
use crate::mistakes::model::Model;
use crate::mistakes::{EXTRA_OUTPUT, ONE_CASE_ONLY};

/// With fewer cases, nearly any mistake could be made to fit.
const LEAST_CASES: usize = 12;
/// With so many cases, and so many different right answers among them, a wrong guess would be refuted.
const AMPLE_CASES: usize = 100;
const AMPLE_ANSWERS: usize = 8;

/// Keeps the cases of an input, unless they are more than is worth modelling.
pub struct Sampler<P> {
    cases: Option<Vec<P>>,
    microseconds: u64,
}

impl<P> Default for Sampler<P> {
    fn default() -> Self {
        Self { cases: Some(Vec::new()), microseconds: 0 }
    }
}

impl<P: Model> Sampler<P> {
    const MOST_MICROSECONDS: u64 = 30_000_000;
    const MOST_CASES: usize = 10_000;

    pub fn offer(&mut self, case: &P) {
        let Some(cases) = &mut self.cases else { return };
        self.microseconds += case.naive_microseconds();
        if case.is_for_the_judge()
            && self.microseconds <= Self::MOST_MICROSECONDS
            && cases.len() < Self::MOST_CASES
        {
            cases.push(case.clone());
        } else {
            self.cases = None;
        }
    }

    pub fn cases(&self) -> Option<&[P]> {
        self.cases.as_deref()
    }
}

pub fn from_output<P: Model>(cases: &[P], output: &str) -> (Diagnosis<P>, Evidence<P>) {
    let words = AnswerFilter::Everything.answers::<P>(output, cases.len());
    let mut solver = P::Solver::default();
    let right: Vec<String> = cases.iter().map(|case| case.right_answer(&mut solver)).collect();
    let has_route: Vec<bool> = right.iter().map(|answer| answer != P::GIVING_UP[0]).collect();
    let (mut around, mut is_whole) = (None, words.len() == cases.len());
    let mut evidence = observed(cases.iter(), words.clone());
    if words.len() > cases.len() {
        let sieved = AnswerFilter::SELECTIVE
            .map(|sieve| sieve.answers::<P>(output, cases.len()))
            .into_iter();
        let whole = sieved
            .filter(|answers| answers.len() == cases.len())
            .map(|answers| observed(cases.iter(), answers));
        if let Some(found) = whole.rev().max_by_key(|found| found.right().count())
            && 2 * found.right().count() > found.all().len()
        {
            let answers = found.right().count();
            around = Some(Claim {
                mistake: EXTRA_OUTPUT,
                certain: answers >= 3,
                grounds: Grounds::AmongOtherText { answers },
            });
            (evidence, is_whole) = (found, true);
        }
    } else if words.len() == 1 && cases.len() > 2 && evidence.wrong().next().is_none() {
        around =
            Some(Claim::suspect(ONE_CASE_ONLY, Grounds::OnlyFirstAnswered { cases: cases.len() }));
    } else if !is_whole && words.len() == has_route.iter().filter(|&&has| has).count() {
        // As many answers as routes: it may print nothing where there is none.
        let with = |wanted: bool| {
            cases
                .iter()
                .zip(&has_route)
                .filter(move |&(_, &has)| has == wanted)
                .map(|(case, _)| case)
        };
        let mut shifted = observed(with(true), words.clone());
        with(false).for_each(|case| shifted.add(Observation::unanswered(case, Reply::Nothing)));
        if shifted.right().count() > evidence.right().count() {
            (evidence, is_whole) = (shifted, true);
        }
    }
    if !is_whole && let Some(next) = cases.get(words.len()) {
        evidence.add(Observation::unanswered(next, Reply::Nothing));
    }
    let answers: HashSet<_> = right.iter().collect();
    let is_ample = is_whole
        && evidence.all().len() >= AMPLE_CASES
        && (answers.len() >= AMPLE_ANSWERS || evidence.all().len() >= 2 * AMPLE_CASES);
    let mut diagnosis = Diagnosis::of(&evidence, is_ample);
    if evidence.all().len() < LEAST_CASES {
        diagnosis.claims.retain(|claim| claim.certain);
        diagnosis.pattern = None;
    }
    diagnosis.pattern.take_if(|_| !is_whole);
    diagnosis.put_first(around);
    (diagnosis, evidence)
}

fn observed<'a, P: Model>(cases: impl Iterator<Item = &'a P>, answers: Vec<Said>) -> Evidence<P> {
    let mut evidence = Evidence::default();
    cases.zip(answers).for_each(|(case, said)| evidence.add(Observation::said(case, said, false)));
    evidence
}
