//! From the evidence to the mistakes that it shows.

use super::claim::{Claim, Grounds, Growth, RuntimeError};
use super::evidence::{Evidence, Observation};
use super::general;
use super::hypothesis::Fitting;
use super::pattern::Pattern;
use crate::draw::Scene;
use crate::message;
use crate::mistakes::model::{Model, Variant, flaws};
use crate::mistakes::{FLAKY, LEFTOVER_STATE, MEMORY_ERROR, Mistake, TOO_SLOW};

/// A longer list would only send a student on a search through all of them.
const MOST_SUSPECTS: usize = 2;

/// What runs of a program have shown, besides its replies.
#[derive(Debug, Clone, Default)]
pub struct Experiments {
    /// Mistakes of input and output, which were forgiven.
    pub conventions: Vec<Claim>,
    /// Whether enough of the cases could have refuted a name. If not, nothing is certain.
    pub was_challenged: bool,
    pub is_flaky: bool,
    /// Whether cases that are each right alone fail together.
    pub keeps_state: bool,
    pub growth: Option<Growth>,
    pub runtime_error: Option<RuntimeError>,
}

/// A function of the evidence and the experiments, which is never changed once it is made.
#[derive(Debug, Clone)]
pub struct Diagnosis<P: Model> {
    claims: Vec<Claim>,
    /// The flaws behind the claims that rest on a model.
    model: Vec<Variant<P::Flaw>>,
    pattern: Option<Pattern>,
}

/// How well a reply shows a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Showing {
    NotAtAll,
    /// Together with another, or in a way that other mistakes share.
    Partly,
    Plainly,
}

impl<P: Model> Diagnosis<P> {
    pub fn new(evidence: &Evidence<P>, experiments: &Experiments) -> Self {
        let memory_error = experiments.runtime_error.clone().filter(|error| error.is_about_memory);
        let has_wrong = evidence.wrong().next().is_some() && !experiments.is_flaky;
        let (mut claims, mut model) = (Vec::new(), Vec::new());
        if has_wrong && evidence.has_answers() {
            (claims, model) = in_the_algorithm(evidence, experiments, memory_error.is_some());
        }
        if let Some(growth) = experiments.growth
            && !claims.iter().any(|claim| claim.certain)
        {
            // What ran out of time says nothing of the other suspects.
            let (certain, grounds) = (growth.slow.is_some(), Grounds::Grows(growth));
            (claims, model) = (vec![Claim { mistake: TOO_SLOW, certain, grounds }], Vec::new());
        }
        let is_unnamed = has_wrong && claims.is_empty() && memory_error.is_none();
        // A memory error follows the mistakes that would cause it, and leads those that it causes.
        claims.extend(
            memory_error.map(|error| Claim::certain(MEMORY_ERROR, Grounds::Reported(error))),
        );
        claims.extend(experiments.is_flaky.then(|| Claim::certain(FLAKY, Grounds::Differs)));
        if experiments.keeps_state && !experiments.is_flaky {
            claims.push(Claim::certain(LEFTOVER_STATE, Grounds::RightAlone));
        }
        claims.sort_by_key(|claim| !claim.certain);
        Self {
            claims: without_repeats([experiments.conventions.clone(), claims].concat()),
            model,
            pattern: Pattern::of(evidence).filter(|_| is_unnamed && evidence.has_answers()),
        }
    }

    /// Those of input and output, and then the likeliest first.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// Only when the wrong answers have no name.
    pub fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_ref()
    }

    /// The mistakes in the algorithm that rest on a model.
    pub fn modelled(&self) -> impl Iterator<Item = Mistake> {
        self.model.iter().map(|variant| variant.mistake)
    }

    /// Any wrong reply shows a mistake that has no model, or no name.
    pub fn showing(&self, mistake: Option<Mistake>, seen: &Observation<P>) -> Showing {
        let (own, others): (Vec<_>, Vec<_>) =
            self.model.iter().partition(|variant| Some(variant.mistake) == mistake);
        let admits = |variants: &[_]| seen.case.admits(&flaws(variants), &seen.reply);
        match own.first() {
            _ if seen.is_right => Showing::NotAtAll,
            None => Showing::Plainly,
            Some(_) if !others.is_empty() && admits(&others) => Showing::NotAtAll,
            Some(variant) if admits(&own) && seen.case.confirms(variant.flaw, &seen.reply) => {
                Showing::Plainly
            }
            Some(_) if admits(&self.model) => Showing::Partly,
            Some(_) => Showing::NotAtAll,
        }
    }

    /// The smallest of the observations that show the mistake best; an ordinary one if any.
    pub fn example<'a>(
        &self,
        mistake: Option<Mistake>,
        evidence: &'a Evidence<P>,
    ) -> Option<&'a Observation<P>> {
        let mut wrong: Vec<_> = evidence.wrong().collect();
        wrong.sort_by_key(|seen| (seen.case.is_degenerate(), seen.case.cells()));
        [Showing::Plainly, Showing::Partly].into_iter().find_map(|showing| {
            wrong.iter().copied().find(|seen| self.showing(mistake, seen) == showing)
        })
    }

    /// The program's way beside the right one, or only the right one if the other is not known.
    pub fn scenes(&self, seen: &Observation<P>) -> Vec<Scene> {
        let is_certain =
            |mistake| self.claims.iter().any(|claim| claim.mistake == mistake && claim.certain);
        let known = if self.modelled().all(is_certain) { flaws(&self.model) } else { Vec::new() };
        let mistaken = seen.case.mistaken_scene(&known, &seen.reply).filter(|_| !seen.is_right);
        let mistaken = mistaken.map(|scene| scene.labelled(message!("scene-yours")));
        mistaken.into_iter().chain([seen.case.scene().labelled(message!("scene-right"))]).collect()
    }
}

/// The claims that the replies support, and the model behind the first.
fn in_the_algorithm<P: Model>(
    evidence: &Evidence<P>,
    experiments: &Experiments,
    has_memory_error: bool,
) -> (Vec<Claim>, Vec<Variant<P::Flaw>>) {
    let fitting = Fitting::new(evidence);
    let best = fitting.best();
    if let Some(first) = best.first() {
        // A mistake that every rival shares does not depend on the choice between them.
        let is_undisputed = |variant: &Variant<P::Flaw>| {
            let has_it = |rival: &Vec<Variant<_>>| {
                rival.iter().any(|other| other.mistake == variant.mistake)
            };
            experiments.was_challenged && best.iter().all(has_it)
        };
        let claims = best.iter().flat_map(|hypothesis| fitting.claims(hypothesis, is_undisputed));
        return (claims.collect(), first.clone());
    }
    let general = general::wrapping(evidence).or_else(|| general::mixes_up_sides(evidence));
    let general =
        general.map_or_else(|| general::limits(evidence, has_memory_error), |claim| vec![claim]);
    if !general.is_empty() {
        let challenged =
            |claim: Claim| Claim { certain: claim.certain && experiments.was_challenged, ..claim };
        return (general.into_iter().map(challenged).collect(), Vec::new());
    }
    let (mut claims, mut model): (Vec<_>, Vec<_>) = fitting.suspects().into_iter().unzip();
    model.truncate(1);
    claims.extend(general::mostly_large(evidence));
    (claims, model)
}

/// Each mistake once, where it first stands, and only the first few suspects.
fn without_repeats(claims: Vec<Claim>) -> Vec<Claim> {
    let mut kept: Vec<Claim> = Vec::new();
    for claim in claims {
        let has_room = kept.iter().filter(|known| !known.certain).count() < MOST_SUSPECTS;
        if (claim.certain || has_room) && kept.iter().all(|known| known.mistake != claim.mistake) {
            kept.push(claim);
        }
    }
    kept
}
