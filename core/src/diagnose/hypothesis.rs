//! Finds the one flaw, or two, that account for everything a program replied.

use std::cell::RefCell;

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use super::twins::shifted;
use crate::cases::spread;
use crate::mistakes::model::{Fit, Model, Variant, flaws, matched_variants};

/// Fewer wrong answers than this could fit a model by chance.
const LEAST_WRONG: usize = 4;
/// A flaw that leaves some answers unexplained must explain so many.
const LEAST_EXPLAINED: usize = 8;
/// It must explain this percentage of the wrong answers, and be refuted by few: one in so many.
const MOST_PERCENT: usize = 80;
const RARE_MISS: usize = 4;
/// With a second bug behind it, it explains fewer, but still shows nearly wherever it should.
const RAREST_MISS: usize = 10;
/// A rival is dropped if its errors would lie where they do with less than this chance.
const CHANCE: f64 = 0.001;
/// Scores are taken on the smallest cases, as many as the reference solves in this time.
const SCORING_MICROSECONDS: u64 = 4_000_000;
const MOST_SCORED: usize = 600;

/// Flaws of different mistakes, in the order that the puzzle lists them.
type Hypothesis<Flaw> = Vec<Variant<Flaw>>;

pub struct Fitting<'a, P: Model> {
    evidence: &'a Evidence<P>,
    /// Small ones first, as they refute soonest.
    seen: Vec<&'a Observation<P>>,
    /// Those that have refuted a hypothesis, and so are likely to refute the next.
    refuters: RefCell<Vec<&'a Observation<P>>>,
    variants: Vec<Variant<P::Flaw>>,
}

fn ids<Flaw>(hypothesis: &[Variant<Flaw>]) -> Vec<&'static str> {
    hypothesis.iter().map(|variant| variant.mistake.id()).collect()
}

fn loose_flaws<Flaw>(hypothesis: &[Variant<Flaw>]) -> usize {
    hypothesis.iter().filter(|variant| variant.fit != Fit::Exact).count()
}

fn is_bounded<Flaw>(hypothesis: &[Variant<Flaw>]) -> bool {
    hypothesis.iter().any(|variant| matches!(variant.fit, Fit::Loose(_)))
}

impl<'a, P: Model> Fitting<'a, P> {
    pub fn new(evidence: &'a Evidence<P>) -> Self {
        let mut seen: Vec<_> = evidence.all().iter().collect();
        seen.sort_by_key(|seen| (seen.case.cells(), seen.is_right));
        Self { evidence, seen, refuters: RefCell::default(), variants: matched_variants::<P>() }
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
        self.refuters.borrow_mut().sort_by_cached_key(|seen| seen.case.cells());
        refuter.is_none()
            && hypothesis.iter().all(|variant| self.shows_enough(variant, &flaws))
            && (hypothesis.len() == 1 || !is_bounded(hypothesis) || self.shows_each_alone(&flaws))
    }

    /// A loose flaw admits right answers nearly everywhere, so it must also be seen to fail.
    fn shows_enough(&self, variant: &Variant<P::Flaw>, flaws: &[P::Flaw]) -> bool {
        let (Fit::Loose(percent) | Fit::Local(percent)) = variant.fit else { return true };
        let exposing = self.smallest().into_iter().filter(|seen| seen.case.exposes(variant.flaw));
        let (right, failed): (Vec<_>, Vec<_>) = exposing.partition(|seen| seen.is_right);
        // Every listed flaw shows on small grids. A bug that needs a large one is another bug.
        let confirms = |seen: &Observation<P>| {
            2 * seen.case.longest_side() <= P::JUDGE_SIDE
                && seen.case.confirms(variant.flaw, &seen.reply)
        };
        100 * failed.len() >= percent * (right.len() + failed.len())
            && self.needing(variant.flaw, flaws).any(confirms)
            && !self.depends_on_place(variant)
    }

    /// Whether a failing case comes right when it is only moved, which no order of search explains.
    fn depends_on_place(&self, variant: &Variant<P::Flaw>) -> bool {
        let twins = self.evidence.wrong().filter_map(|seen| shifted(&seen.case));
        matches!(variant.fit, Fit::Loose(_))
            && !P::is_about_the_edge(variant.flaw)
            && twins.filter_map(|twin| self.evidence.of(&twin)).any(|seen| seen.is_right)
    }

    /// Two flaws together admit much that neither does, so each must be seen at work by itself.
    fn shows_each_alone(&self, flaws: &[P::Flaw]) -> bool {
        flaws.iter().all(|&flaw| {
            let needing = self.needing(flaw, flaws);
            needing.filter(|seen| seen.case.admits(&[flaw], &seen.reply)).count() >= LEAST_WRONG
        })
    }

    /// The wrong replies that the other flaws alone do not admit.
    fn needing(&self, flaw: P::Flaw, flaws: &[P::Flaw]) -> impl Iterator<Item = &Observation<P>> {
        let others: Vec<_> = flaws.iter().copied().filter(|&other| other != flaw).collect();
        let wrong = self.seen.iter().copied().filter(|seen| !seen.is_right);
        wrong.filter(move |seen| others.is_empty() || !seen.case.admits(&others, &seen.reply))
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
        ranked.retain(|(breadth, _)| (narrowest / breadth).powi(wrong as i32) > CHANCE);
        ranked.into_iter().map(|(_, hypothesis)| hypothesis).collect()
    }

    /// An even spread, so that the many tiny cases do not crowd the others out.
    fn smallest(&self) -> Vec<&'a Observation<P>> {
        let mut spent = 0;
        let is_in_time = |seen: &&Observation<P>| {
            spent += seen.case.naive_microseconds();
            spent <= SCORING_MICROSECONDS
        };
        spread(&self.seen, MOST_SCORED).copied().take_while(is_in_time).collect()
    }

    /// A claim for each flaw. It is certain, if that is allowed, when enough answers need it. The
    /// bounds of two flaws together are too wide for that.
    pub fn claims(
        &self,
        hypothesis: &[Variant<P::Flaw>],
        may_be_certain: impl Fn(&Variant<P::Flaw>) -> bool,
    ) -> Vec<Claim> {
        let (is_pair, is_exact) = (hypothesis.len() > 1, loose_flaws(hypothesis) == 0);
        let claim = |variant: &Variant<P::Flaw>| {
            let wrong = self.needing(variant.flaw, &flaws(hypothesis)).count();
            let certain = may_be_certain(variant)
                && wrong >= LEAST_WRONG
                && !(is_pair && is_bounded(hypothesis));
            let detail = if certain { P::detail(variant.flaw) } else { Vec::new() };
            let grounds =
                Grounds::Model { is_exact, is_pair, cases: self.seen.len(), wrong, detail };
            Claim { mistake: variant.mistake, certain, grounds }
        };
        hypothesis.iter().map(claim).collect()
    }

    /// Flaws that account for much but not all, the likeliest first.
    pub fn suspects(&self) -> Vec<(Claim, Variant<P::Flaw>)> {
        let (smallest, mut scored) = (self.smallest(), Vec::new());
        let wrong = smallest.iter().filter(|seen| !seen.is_right).count();
        for &variant in &self.variants {
            let admitted = |seen: &&&Observation<P>| seen.case.admits(&[variant.flaw], &seen.reply);
            let explained = smallest.iter().filter(|seen| !seen.is_right).filter(admitted).count();
            // A program that is wrong nearly everywhere agrees with any flaw somewhere.
            if explained < LEAST_EXPLAINED || 2 * wrong > smallest.len() + explained {
                continue;
            }
            let refused = smallest.iter().filter(|seen| !admitted(seen));
            let missed = refused.filter(|seen| seen.case.exposes(variant.flaw)).count();
            let is_most =
                100 * explained >= MOST_PERCENT * wrong && RARE_MISS * missed <= explained;
            let is_faithful = variant.fit == Fit::Exact && RAREST_MISS * missed <= explained;
            if (is_most || is_faithful) && self.shows_enough(&variant, &[variant.flaw]) {
                let claim =
                    Claim::suspect(variant.mistake, Grounds::PartlyModelled { explained, wrong });
                scored.push((explained - missed, claim, variant));
            }
        }
        scored.sort_by_key(|&(score, ..)| std::cmp::Reverse(score));
        scored.into_iter().map(|(_, claim, variant)| (claim, variant)).collect()
    }
}
