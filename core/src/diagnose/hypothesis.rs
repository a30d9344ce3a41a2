//! Finds the one flaw, or two, that account for everything a program replied.
//!
//! A *hypothesis* is a flaw, or a pair of flaws. It fits if the model with those flaws could have
//! given every reply. An exact flaw allows one reply to a case. A loose flaw depends on the order of
//! the program's search, so it allows several, and needs further checks before it is believed.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use super::twins::shifted;
use crate::cases::spread;
use crate::mistakes::model::{Fit, Model, Variant, flaws, matched_variants};

/// Fewer wrong answers than this could fit a model by chance.
const MIN_WRONG: usize = 4;
/// A flaw that leaves some wrong answers unexplained needs more evidence than one that does not.
const MIN_EXPLAINED: usize = 8;
/// A flaw is a suspect if it explains this share of the wrong answers, and if for each case that
/// refutes it, it explains this many.
const MIN_EXPLAINED_PERCENT: usize = 80;
const EXPLAINED_PER_MISS: usize = 4;
/// With a second bug behind it, a flaw explains a smaller share. It must then hardly ever miss.
const EXPLAINED_PER_MISS_WITH_SECOND_BUG: usize = 10;
/// A rival is dropped if its errors would lie where they do with less than this chance.
const CHANCE: f64 = 0.001;
/// Scores need a run of the model for each flaw and case, so they are taken on a sample. It has at
/// most this many cases, which the reference solves in this time.
const MAX_SAMPLE: usize = 600;
const SAMPLE_MICROSECONDS: u64 = 4_000_000;

/// Flaws of different mistakes, in the order that the puzzle lists them.
type Hypothesis<Flaw> = Vec<Variant<Flaw>>;

/// A flaw that accounts for much of the evidence, but not all.
pub struct Suspect<Flaw> {
    pub claim: Claim,
    pub variant: Variant<Flaw>,
    /// The wrong answers that it explains, less the cases that refute it.
    score: usize,
}

/// Compares hypotheses with one body of evidence.
pub struct Fitting<'a, P: Model> {
    evidence: &'a Evidence<P>,
    /// All of it, small cases first: they are the quickest to refute with.
    observations: Vec<&'a Observation<P>>,
    /// Those that have refuted a hypothesis, and so are likely to refute the next.
    refuters: RefCell<Vec<&'a Observation<P>>>,
    variants: Vec<Variant<P::Flaw>>,
}

fn mistake_ids<Flaw>(hypothesis: &[Variant<Flaw>]) -> Vec<&'static str> {
    hypothesis.iter().map(|variant| variant.mistake.id()).collect()
}

fn inexact_flaws<Flaw>(hypothesis: &[Variant<Flaw>]) -> usize {
    hypothesis.iter().filter(|variant| variant.fit != Fit::Exact).count()
}

/// One flaw is simpler than two. An inexact flaw admits more replies, so it is the less simple.
fn complexity<Flaw>(hypothesis: &[Variant<Flaw>]) -> impl Ord + use<Flaw> {
    (hypothesis.len(), inexact_flaws(hypothesis))
}

/// Such a pair admits many replies, so its fit says little.
fn is_loose_pair<Flaw>(hypothesis: &[Variant<Flaw>]) -> bool {
    hypothesis.len() > 1 && hypothesis.iter().any(|variant| matches!(variant.fit, Fit::Loose(_)))
}

impl<'a, P: Model> Fitting<'a, P> {
    pub fn new(evidence: &'a Evidence<P>) -> Self {
        let mut observations: Vec<_> = evidence.all().iter().collect();
        observations.sort_by_key(|seen| (seen.case.cells(), seen.is_right));
        let variants = matched_variants::<P>();
        Self { evidence, observations, refuters: RefCell::default(), variants }
    }

    /// The simplest hypotheses that account for everything, one for each set of mistakes.
    pub fn best(&self) -> Vec<Hypothesis<P::Flaw>> {
        let mut fitting: Vec<Hypothesis<P::Flaw>> = Vec::new();
        for candidate in self.candidates() {
            if fitting.first().is_some_and(|best| complexity(best) < complexity(&candidate)) {
                break;
            }
            let is_new = fitting.iter().all(|known| mistake_ids(known) != mistake_ids(&candidate));
            if is_new && self.fits(&candidate) {
                fitting.push(candidate);
            }
        }
        self.without_vaguer(fitting)
    }

    /// Each flaw, and each pair from two different mistakes, the simplest first.
    fn candidates(&self) -> Vec<Hypothesis<P::Flaw>> {
        let mut candidates: Vec<_> = self.variants.iter().map(|&variant| vec![variant]).collect();
        for (index, &first) in self.variants.iter().enumerate() {
            for &second in &self.variants[index..] {
                if second.mistake != first.mistake {
                    candidates.push(vec![first, second]);
                }
            }
        }
        candidates.sort_by_key(|hypothesis| complexity(hypothesis));
        candidates
    }

    fn fits(&self, hypothesis: &[Variant<P::Flaw>]) -> bool {
        let flaws = flaws(hypothesis);
        if self.is_refuted(&flaws) {
            return false;
        }
        if !hypothesis.iter().all(|variant| self.shows_enough(variant, &flaws)) {
            return false;
        }
        !is_loose_pair(hypothesis) || self.shows_each_alone(&flaws)
    }

    /// Whether the program gave a reply that a model with these flaws could not.
    fn is_refuted(&self, flaws: &[P::Flaw]) -> bool {
        let refutes = |seen: &&Observation<P>| !seen.case.admits(flaws, &seen.reply);
        let mut refuters = self.refuters.borrow_mut();
        if refuters.iter().any(refutes) {
            return true;
        }
        let Some(refuter) = self.observations.iter().copied().find(refutes) else { return false };
        refuters.push(refuter);
        refuters.sort_by_cached_key(|seen| seen.case.cells());
        true
    }

    /// An inexact flaw admits right answers nearly everywhere, so it must also be seen to fail.
    fn shows_enough(&self, variant: &Variant<P::Flaw>, flaws: &[P::Flaw]) -> bool {
        let (Fit::Loose(min_percent) | Fit::Local(min_percent)) = variant.fit else { return true };
        let mut exposing = self.sample();
        exposing.retain(|seen| seen.case.exposes(variant.flaw));
        let failed = exposing.iter().filter(|seen| !seen.is_right).count();
        if 100 * failed < min_percent * exposing.len() {
            return false;
        }
        // Every listed flaw shows on small grids. A bug that needs a large one is another bug.
        let confirms = |seen: &Observation<P>| {
            2 * seen.case.longest_side() <= P::JUDGE_SIDE
                && seen.case.confirms(variant.flaw, &seen.reply)
        };
        self.needing(variant.flaw, flaws).any(confirms) && !self.depends_on_place(variant)
    }

    /// Whether a failing case comes right when it is only moved, which no order of search explains.
    fn depends_on_place(&self, variant: &Variant<P::Flaw>) -> bool {
        if !matches!(variant.fit, Fit::Loose(_)) || P::is_about_the_edge(variant.flaw) {
            return false;
        }
        let moved = self.evidence.wrong().filter_map(|seen| shifted(&seen.case));
        moved.filter_map(|case| self.evidence.of(&case)).any(|seen| seen.is_right)
    }

    /// Two flaws together admit much that neither does, so each must be seen at work by itself.
    fn shows_each_alone(&self, flaws: &[P::Flaw]) -> bool {
        flaws.iter().all(|&flaw| {
            let needing = self.needing(flaw, flaws);
            needing.filter(|seen| seen.case.admits(&[flaw], &seen.reply)).count() >= MIN_WRONG
        })
    }

    /// The wrong replies that need this flaw: the other flaws alone do not admit them.
    fn needing(&self, flaw: P::Flaw, flaws: &[P::Flaw]) -> impl Iterator<Item = &Observation<P>> {
        let others: Vec<_> = flaws.iter().copied().filter(|&other| other != flaw).collect();
        let wrong = self.observations.iter().copied().filter(|seen| !seen.is_right);
        wrong.filter(move |seen| others.is_empty() || !seen.case.admits(&others, &seen.reply))
    }

    /// Drops a hypothesis that allows errors in many more cases than a rival, if chance would hardly
    /// have put all the errors among the rival's.
    fn without_vaguer(&self, fitting: Vec<Hypothesis<P::Flaw>>) -> Vec<Hypothesis<P::Flaw>> {
        if fitting.len() < 2 {
            return fitting;
        }
        let sample = self.sample();
        let cases_that_may_fail = |hypothesis: &Hypothesis<P::Flaw>| {
            let may_expose = |case: &P| hypothesis.iter().any(|it| case.may_expose(it.flaw));
            sample.iter().filter(|seen| !seen.is_right || may_expose(&seen.case)).count()
        };
        let mut ranked: Vec<_> =
            fitting.into_iter().map(|rival| (cases_that_may_fail(&rival), rival)).collect();
        ranked.sort_by_key(|&(cases, _)| cases);

        let narrowest = ranked[0].0 as f64;
        let wrong = sample.iter().filter(|seen| !seen.is_right).count();
        ranked.retain(|&(cases, _)| (narrowest / cases as f64).powi(wrong as i32) > CHANCE);
        ranked.into_iter().map(|(_, hypothesis)| hypothesis).collect()
    }

    /// An even spread, so that the many tiny cases do not crowd the others out.
    fn sample(&self) -> Vec<&'a Observation<P>> {
        let mut spent = 0;
        let is_in_time = |seen: &&Observation<P>| {
            spent += seen.case.naive_microseconds();
            spent <= SAMPLE_MICROSECONDS
        };
        spread(&self.observations, MAX_SAMPLE).copied().take_while(is_in_time).collect()
    }

    /// A claim for each flaw. It is certain if the caller allows that, and enough answers need it.
    pub fn claims(
        &self,
        hypothesis: &[Variant<P::Flaw>],
        may_be_certain: impl Fn(&Variant<P::Flaw>) -> bool,
    ) -> Vec<Claim> {
        let claim = |variant: &Variant<P::Flaw>| {
            let wrong = self.needing(variant.flaw, &flaws(hypothesis)).count();
            let certain =
                may_be_certain(variant) && wrong >= MIN_WRONG && !is_loose_pair(hypothesis);
            let grounds = Grounds::Model {
                is_exact: inexact_flaws(hypothesis) == 0,
                is_pair: hypothesis.len() > 1,
                cases: self.observations.len(),
                wrong,
                detail: if certain { P::detail(variant.flaw) } else { Vec::new() },
            };
            Claim::new(variant.mistake, certain, grounds)
        };
        hypothesis.iter().map(claim).collect()
    }

    /// Flaws that account for much but not all, the likeliest first.
    pub fn suspects(&self) -> Vec<Suspect<P::Flaw>> {
        let sample = self.sample();
        let mut suspects: Vec<_> =
            self.variants.iter().filter_map(|&variant| self.suspect(variant, &sample)).collect();
        suspects.sort_by_key(|suspect| Reverse(suspect.score));
        suspects
    }

    fn suspect(
        &self,
        variant: Variant<P::Flaw>,
        sample: &[&Observation<P>],
    ) -> Option<Suspect<P::Flaw>> {
        let admits = |seen: &Observation<P>| seen.case.admits(&[variant.flaw], &seen.reply);
        let wrong = sample.iter().filter(|seen| !seen.is_right).count();
        let explained = sample.iter().filter(|seen| !seen.is_right && admits(seen)).count();
        // A program that is wrong nearly everywhere agrees with any flaw somewhere.
        if explained < MIN_EXPLAINED || 2 * wrong > sample.len() + explained {
            return None;
        }

        let is_miss = |seen: &Observation<P>| !admits(seen) && seen.case.exposes(variant.flaw);
        let missed = sample.iter().filter(|seen| is_miss(seen)).count();
        let explains_most = 100 * explained >= MIN_EXPLAINED_PERCENT * wrong
            && EXPLAINED_PER_MISS * missed <= explained;
        let hardly_misses =
            variant.fit == Fit::Exact && EXPLAINED_PER_MISS_WITH_SECOND_BUG * missed <= explained;
        if !(explains_most || hardly_misses) || !self.shows_enough(&variant, &[variant.flaw]) {
            return None;
        }
        let claim = Claim::suspect(variant.mistake, Grounds::PartlyModelled { explained, wrong });
        Some(Suspect { claim, variant, score: explained - missed })
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::check::Check;
    use crate::diagnose::examples::{evidence, flawed_answer, robot_probe};

    /// The probe, with only this many of the cases that `jumps` gets wrong.
    fn with_jumps_exposed(count: usize) -> Vec<Mission> {
        let is_exposed = |case: &Mission| flawed_answer(case, "jumps") != case.right_answer();
        let (exposed, others): (Vec<_>, Vec<_>) =
            robot_probe().iter().cloned().partition(is_exposed);
        [&others[..], &exposed[..count]].concat()
    }

    #[test]
    fn a_flaw_is_certain_from_four_wrong_answers() {
        for (exposed, is_certain) in [(3, false), (4, true)] {
            let evidence = evidence(&with_jumps_exposed(exposed), |it| flawed_answer(it, "jumps"));
            let fitting = Fitting::new(&evidence);
            let best = fitting.best();
            assert_eq!(mistake_ids(&best[0]), ["jumps"]);
            assert_eq!(fitting.claims(&best[0], |_| true)[0].certain, is_certain);
            assert!(!fitting.claims(&best[0], |_| false)[0].certain);
        }
    }

    #[test]
    fn one_reply_that_a_flaw_cannot_give_leaves_it_a_suspect_from_eight_wrong_answers() {
        for (exposed, suspects) in [(7, &[][..]), (8, &["jumps"])] {
            let cases = with_jumps_exposed(exposed);
            let evidence = evidence(&cases, |case| {
                if *case == cases[0] { "99".into() } else { flawed_answer(case, "jumps") }
            });
            let fitting = Fitting::new(&evidence);
            assert!(fitting.best().is_empty());
            let found = fitting.suspects();
            assert_eq!(Vec::from_iter(found.iter().map(|it| it.claim.mistake.id())), suspects);
        }
    }

    #[test]
    fn a_flaw_that_often_fails_to_show_is_no_suspect() {
        for (missed, is_suspect) in [(2, true), (3, false)] {
            let cases = with_jumps_exposed(8 + missed);
            let spared = &cases[cases.len() - missed..];
            let evidence = evidence(&cases, |case| {
                if spared.contains(case) {
                    case.right_answer()
                } else {
                    flawed_answer(case, "jumps")
                }
            });
            assert_eq!(!Fitting::new(&evidence).suspects().is_empty(), is_suspect);
        }
    }
}
