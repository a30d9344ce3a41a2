//! Finds the one flaw, or two, that account for everything a program replied.

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use crate::mistakes::model::{Fit, Model, Variant, matched_variants};
use std::cell::RefCell;

/// Fewer wrong answers than this could fit a model by chance.
const LEAST_WRONG: usize = 4;
/// Scores are taken on the smallest cases, as many as the reference solves in this time.
const SCORING_MICROSECONDS: u64 = 4_000_000;
const MOST_SCORED: usize = 600;

/// Flaws of different mistakes, in the order that the puzzle lists them.
type Hypothesis<Flaw> = Vec<Variant<Flaw>>;

pub struct Fitting<'a, P: Model> {
    /// Wrong ones first, and small ones first among those: they refute most, soonest.
    seen: Vec<&'a Observation<P>>,
    /// Those that have refuted a hypothesis, and so are likely to refute the next.
    refuters: RefCell<Vec<&'a Observation<P>>>,
    wrong: usize,
    variants: Vec<Variant<P::Flaw>>,
}

pub fn flaws<Flaw: Copy>(hypothesis: &[Variant<Flaw>]) -> Vec<Flaw> {
    hypothesis.iter().map(|variant| variant.flaw).collect()
}

fn ids<Flaw>(hypothesis: &[Variant<Flaw>]) -> Vec<&'static str> {
    hypothesis.iter().map(|variant| variant.mistake.id).collect()
}

fn loose_flaws<Flaw>(hypothesis: &[Variant<Flaw>]) -> usize {
    hypothesis.iter().filter(|variant| variant.fit != Fit::Exact).count()
}

impl<'a, P: Model> Fitting<'a, P> {
    pub fn new(evidence: &'a Evidence<P>) -> Self {
        let mut seen: Vec<_> = evidence.all().iter().collect();
        seen.sort_by_key(|seen| (seen.is_right, seen.case.cells()));
        Self {
            seen,
            refuters: RefCell::default(),
            wrong: evidence.wrong().count(),
            variants: matched_variants::<P>(),
        }
    }

    /// The simplest hypotheses that account for everything, one for each set of mistakes. A loose
    /// flaw admits more than an exact one, so it is the less simple.
    pub fn best(&self) -> Vec<Hypothesis<P::Flaw>> {
        let singles = self.variants.iter().map(|&variant| vec![variant]);
        let pairs = self.variants.iter().enumerate().flat_map(|(index, &first)| {
            let later =
                self.variants[index..].iter().filter(move |second| second.mistake != first.mistake);
            later.map(move |&second| vec![first, second])
        });
        let mut candidates: Vec<_> = singles.chain(pairs).collect();
        let complexity =
            |hypothesis: &Hypothesis<P::Flaw>| (hypothesis.len(), loose_flaws(hypothesis));
        candidates.sort_by_key(complexity);
        let mut fitting: Vec<Hypothesis<P::Flaw>> = Vec::new();
        for candidate in candidates {
            if fitting.first().is_some_and(|best| complexity(best) < complexity(&candidate)) {
                break;
            }
            if fitting.iter().all(|known| ids(known) != ids(&candidate)) && self.fits(&candidate) {
                fitting.push(candidate);
            }
        }
        self.without_vaguer(fitting)
    }

    fn fits(&self, hypothesis: &[Variant<P::Flaw>]) -> bool {
        let flaws = flaws(hypothesis);
        let refutes = |seen: &&Observation<P>| !seen.case.admits(&flaws, &seen.reply);
        if self.refuters.borrow().iter().any(refutes) {
            return false;
        }
        let refuter = self.seen.iter().copied().find(refutes);
        self.refuters.borrow_mut().extend(refuter);
        refuter.is_none() && hypothesis.iter().all(|variant| self.shows_enough(variant, &flaws))
    }

    /// A loose flaw admits right answers nearly everywhere, so it must also be seen to fail.
    fn shows_enough(&self, variant: &Variant<P::Flaw>, flaws: &[P::Flaw]) -> bool {
        let Fit::Loose(percent) = variant.fit else { return true };
        let exposing = self.smallest().into_iter().filter(|seen| seen.case.exposes(variant.flaw));
        let (cases, failed) = exposing.fold((0, 0), |(cases, failed), seen| {
            (cases + 1, failed + usize::from(!seen.is_right))
        });
        100 * failed >= percent * cases
            && self
                .needing(variant.flaw, flaws)
                .any(|seen| seen.case.confirms(variant.flaw, &seen.reply))
    }

    /// The wrong replies that the other flaws alone do not admit.
    fn needing(
        &self,
        flaw: P::Flaw,
        flaws: &[P::Flaw],
    ) -> impl Iterator<Item = &'a Observation<P>> {
        let others: Vec<_> = flaws.iter().copied().filter(|&other| other != flaw).collect();
        self.seen[..self.wrong]
            .iter()
            .copied()
            .filter(move |seen| others.is_empty() || !seen.case.admits(&others, &seen.reply))
    }

    /// Drops a hypothesis that allows errors in many more cases than a rival, if chance would hardly
    /// have put all the errors among the rival's.
    fn without_vaguer(&self, fitting: Vec<Hypothesis<P::Flaw>>) -> Vec<Hypothesis<P::Flaw>> {
        if fitting.len() < 2 {
            return fitting;
        }
        let smallest = self.smallest();
        let breadth = |hypothesis: &Hypothesis<P::Flaw>| {
            let may_fail = |seen: &&&Observation<P>| {
                !seen.is_right
                    || hypothesis.iter().any(|variant| seen.case.may_expose(variant.flaw))
            };
            smallest.iter().filter(may_fail).count() as f64
        };
        let mut ranked: Vec<_> =
            fitting.into_iter().map(|hypothesis| (breadth(&hypothesis), hypothesis)).collect();
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (narrowest, wrong) =
            (ranked[0].0, smallest.iter().filter(|seen| !seen.is_right).count());
        ranked.retain(|(breadth, _)| (narrowest / breadth).powi(wrong as i32) > 0.001);
        ranked.into_iter().map(|(_, hypothesis)| hypothesis).collect()
    }

    fn smallest(&self) -> Vec<&'a Observation<P>> {
        let mut seen = self.seen.clone();
        seen.sort_by_key(|seen| seen.case.cells());
        // An even spread, so that the many tiny cases do not crowd the others out.
        let spread = seen.into_iter().step_by(self.seen.len().div_ceil(MOST_SCORED).max(1));
        let mut spent = 0;
        spread
            .take_while(|seen| {
                spent += seen.case.naive_microseconds();
                spent <= SCORING_MICROSECONDS
            })
            .collect()
    }

    /// A claim for each flaw. It is certain, if that is allowed, when enough answers need it.
    pub fn claims(&self, hypothesis: &[Variant<P::Flaw>], may_be_certain: bool) -> Vec<Claim> {
        let all = flaws(hypothesis);
        let claim = |(index, variant): (usize, &Variant<P::Flaw>)| {
            let (needed_for, detail) =
                (self.needing(variant.flaw, &all).count(), P::detail(variant.flaw));
            let does =
                hypothesis.iter().map(|variant| variant.does).collect::<Vec<_>>().join(" and ");
            let grounds = match index {
                0 => Grounds::Model {
                    does,
                    detail,
                    is_exact: loose_flaws(hypothesis) == 0,
                    cases: self.seen.len(),
                    wrong: self.wrong,
                },
                _ => Grounds::SameModel { detail, needed_for },
            };
            Claim {
                mistake: variant.mistake,
                certain: may_be_certain && needed_for >= LEAST_WRONG,
                grounds,
            }
        };
        hypothesis.iter().enumerate().map(claim).collect()
    }

    /// Flaws that account for much but not all, the likeliest first.
    pub fn suspects(&self) -> Vec<(Claim, P::Flaw)> {
        let (smallest, mut scored) = (self.smallest(), Vec::new());
        let wrong = smallest.iter().filter(|seen| !seen.is_right).count();
        for variant in &self.variants {
            let admitted = |seen: &&&Observation<P>| seen.case.admits(&[variant.flaw], &seen.reply);
            let explained = smallest.iter().filter(|seen| !seen.is_right).filter(admitted).count();
            if explained < 2 * LEAST_WRONG || 2 * wrong > smallest.len() + explained {
                continue;
            }
            let missed = smallest
                .iter()
                .filter(|seen| !admitted(seen) && seen.case.exposes(variant.flaw))
                .count();
            let is_most = 10 * explained >= 8 * wrong && 4 * missed <= explained;
            // With a second bug behind it, a flaw still shows wherever it should.
            let is_faithful = variant.fit == Fit::Exact && 10 * missed <= explained;
            if (is_most || is_faithful) && self.shows_enough(variant, &[variant.flaw]) {
                scored.push((
                    explained.saturating_sub(missed),
                    variant,
                    Grounds::PartlyModelled { explained, wrong },
                ));
            }
        }
        scored.sort_by_key(|&(score, ..)| std::cmp::Reverse(score));
        scored
            .into_iter()
            .map(|(_, variant, grounds)| (Claim::suspect(variant.mistake, grounds), variant.flaw))
            .collect()
    }
}
