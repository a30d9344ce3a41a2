//! Names mistakes from one input and its output, with no program to run.

use std::collections::HashSet;

use super::claim::{Claim, Grounds};
use super::diagnosis::{Diagnosis, Experiments};
use super::evidence::{Evidence, Observation};
use super::general::slips;
use crate::check::Finding;
use crate::check::mixup::Mixup;
use crate::check::reply::{AnswerFilter, Reply, Said};
use crate::language::Message;
use crate::mistakes::EXTRA_OUTPUT;
use crate::mistakes::model::Model;

/// With fewer cases, nearly any mistake in the algorithm could be made to fit.
const LEAST_CASES: usize = 12;
/// With so many cases, and so many different right answers among them, a wrong guess would be refuted.
const AMPLE_CASES: usize = 100;
const AMPLE_ANSWERS: usize = 8;
/// Fewer right answers may be among other text by chance.
const LEAST_AMONG_TEXT: usize = 3;
/// Modelling more cases than this would keep the user waiting.
const MOST_MICROSECONDS: u64 = 30_000_000;
const MOST_CASES: usize = 10_000;

/// Keeps the cases of an input, unless they are more than is worth modelling.
pub struct Sampler<P> {
    cases: Vec<P>,
    offered: usize,
    microseconds: u64,
}

impl<P> Default for Sampler<P> {
    fn default() -> Self {
        Self { cases: Vec::new(), offered: 0, microseconds: 0 }
    }
}

impl<P: Model> Sampler<P> {
    pub fn offer(&mut self, case: &P) {
        self.offered += 1;
        if self.offered == self.cases.len() + 1 {
            self.microseconds += case.naive_microseconds();
            let has_room = self.microseconds <= MOST_MICROSECONDS && self.offered <= MOST_CASES;
            self.cases.extend((has_room && case.is_for_the_judge()).then(|| case.clone()));
        }
    }

    fn all_cases(&self) -> Option<&[P]> {
        (self.cases.len() == self.offered).then_some(&self.cases)
    }
}

/// All that there is to say of an output that is not right.
pub struct OutputReport<P: Model> {
    pub verdict: Vec<Message>,
    /// If there is one, no mistake is named.
    pub mixup: Option<Mixup>,
    pub diagnosis: Diagnosis<P>,
    pub evidence: Evidence<P>,
}

impl<P: Model> OutputReport<P> {
    pub fn new(sampler: &Sampler<P>, output: &str, finding: &Finding<P::Fault>) -> Self {
        let cases = sampler.all_cases();
        let paired = cases.and_then(|cases| paired(cases, output));
        let mixup = Mixup::of(output, sampler.offered, &sampler.cases);
        // A program that prints nothing where there is no route has all its answers.
        let has_gaps = paired.as_ref().is_some_and(|(replies, _)| {
            replies.iter().any(|seen| seen.was_first && seen.reply == Reply::Nothing)
        });
        let mixup = mixup.filter(|mixup| !(has_gaps && matches!(mixup, Mixup::CutOff { .. })));
        let (replies, extra) = paired.filter(|_| mixup.is_none()).unwrap_or_default();
        let conventions = extra.into_iter().chain(slips(&replies)).collect();
        let evidence: Evidence<P> = replies.into_iter().collect();
        let experiments =
            Experiments { conventions, was_challenged: is_ample(&evidence), ..Default::default() };
        let (is_enough, none) = (evidence.all().len() >= LEAST_CASES, Evidence::default());
        let diagnosis = Diagnosis::new(if is_enough { &evidence } else { &none }, &experiments);
        let verdict = match (&mixup, finding) {
            (None, _) => finding.messages::<P>(),
            (Some(cut @ Mixup::CutOff { answers, .. }), &Finding::Wrong { case, .. })
                if case <= *answers as u64 =>
            {
                [finding.messages::<P>(), vec![cut.message()]].concat()
            }
            (Some(mixup), _) => vec![mixup.message()],
        };
        Self { verdict, mixup, diagnosis, evidence }
    }
}

fn is_ample<P: Model>(evidence: &Evidence<P>) -> bool {
    let answers: HashSet<_> = evidence.all().iter().map(|seen| seen.case.right_answer()).collect();
    evidence.all().len() >= AMPLE_CASES * if answers.len() >= AMPLE_ANSWERS { 1 } else { 2 }
}

/// A reply for each case, if the output's words can be paired with them, and a claim if some words
/// had to be left out for that.
fn paired<P: Model>(cases: &[P], output: &str) -> Option<(Vec<Observation<P>>, Option<Claim>)> {
    let right = |replies: &Vec<Observation<P>>| replies.iter().filter(|seen| seen.is_right).count();
    let words = AnswerFilter::Everything.answers::<P>(output, cases.len());
    if words.len() == cases.len() {
        return Some((observed(cases, words), None));
    }
    if words.len() < cases.len() {
        let (with_route, without): (Vec<P>, Vec<P>) = cases.iter().cloned().partition(P::has_route);
        let mut replies = observed(&with_route, words.clone());
        replies.extend(without.iter().map(|case| Observation::unanswered(case, Reply::Nothing)));
        let fits =
            words.len() == with_route.len() && right(&replies) > right(&observed(cases, words));
        return fits.then_some((replies, None));
    }
    let filtered = AnswerFilter::ALL.map(|filter| filter.answers::<P>(output, cases.len()));
    let whole = filtered.into_iter().filter(|answers| answers.len() == cases.len());
    let replies = whole.map(|answers| observed(cases, answers)).rev().max_by_key(right)?;
    let certain = right(&replies) >= LEAST_AMONG_TEXT;
    let claim = Claim { mistake: EXTRA_OUTPUT, certain, grounds: Grounds::AmongOtherText };
    (2 * right(&replies) > cases.len()).then_some((replies, Some(claim)))
}

fn observed<P: Model>(cases: &[P], answers: Vec<Said>) -> Vec<Observation<P>> {
    cases.iter().zip(answers).map(|(case, said)| Observation::said(case, said, false)).collect()
}
