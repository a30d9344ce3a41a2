//! From the evidence to the mistakes that it shows.
//!
//! This module puts together what the others find, and picks the cases that show each mistake best.

use mazejudge_base::message;
use mazejudge_base::run::RuntimeError;

use super::claim::{Claim, Grounds, Growth};
use super::evidence::{Evidence, Observation};
use super::general::{mixes_up_sides, shown_by_each, wrapping};
use super::hypothesis::Fitting;
use super::limits::{limits, mostly_large};
use super::pattern::Pattern;
use crate::draw::Scene;
use crate::mistakes::model::{Model, Variant, flaws};
use crate::mistakes::{FLAKY, LEFTOVER_STATE, MEMORY_ERROR, Mistake, TOO_SLOW};

/// A longer list would only send a student on a search through all of them.
const MAX_SUSPECTS: usize = 2;

/// What runs of a program have shown, besides its replies.
#[derive(Debug, Clone, Default)]
pub struct Experiments {
    /// Mistakes of input and output, which were forgiven.
    pub conventions: Vec<Claim>,
    /// Whether enough of the cases could have refuted a name. If not, nothing is certain.
    pub was_challenged: bool,
    /// Whether two runs on one input differed.
    pub is_flaky: bool,
    /// Whether cases that are each right alone fail together.
    pub keeps_state: bool,
    /// How its time grows, if a case ran out of time or memory.
    pub growth: Option<Growth>,
    /// What a sanitizer or its runtime said.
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
    /// The reply is right, or is wrong for another reason.
    NotAtAll,
    /// Together with another, or in a way that other mistakes share.
    Partly,
    /// It is just what this mistake leads to.
    Plainly,
}

impl<P: Model> Diagnosis<P> {
    /// Names what the evidence and the experiments show.
    pub fn new(evidence: &Evidence<P>, experiments: &Experiments) -> Self {
        let memory_error = experiments.runtime_error.clone().filter(|error| error.is_about_memory);
        // A flaky program's wrong answers say nothing of its algorithm.
        let has_wrong_algorithm =
            evidence.wrong().next().is_some() && evidence.has_answers() && !experiments.is_flaky;
        let Explanation { mut claims, mut model } = if has_wrong_algorithm {
            explain(evidence, experiments, memory_error.is_some())
        } else {
            Explanation::without_model(Vec::new())
        };
        if let Some(growth) = experiments.growth
            && !claims.iter().any(|claim| claim.certain)
        {
            // What ran out of time says nothing of the other suspects.
            let certain = growth.slow.is_some();
            claims = vec![Claim::new(TOO_SLOW, certain, Grounds::Grows(growth))];
            model.clear();
        }
        let is_unnamed = has_wrong_algorithm && claims.is_empty() && memory_error.is_none();

        // A memory error follows the mistakes that would cause it, and leads those that it causes.
        if let Some(error) = memory_error {
            claims.push(Claim::certain(MEMORY_ERROR, Grounds::Reported(error)));
        }
        if experiments.is_flaky {
            claims.push(Claim::certain(FLAKY, Grounds::Differs));
        } else if experiments.keeps_state {
            claims.push(Claim::certain(LEFTOVER_STATE, Grounds::RightAlone));
        }
        claims.sort_by_key(|claim| !claim.certain);
        Self {
            claims: without_repeats([experiments.conventions.clone(), claims].concat()),
            model,
            pattern: if is_unnamed { Pattern::of(evidence) } else { None },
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

/// The claims that the replies support.
struct Explanation<Flaw> {
    claims: Vec<Claim>,
    /// The flaws behind the first of them, if it rests on a model.
    model: Vec<Variant<Flaw>>,
}

impl<Flaw> Explanation<Flaw> {
    fn without_model(claims: Vec<Claim>) -> Self {
        Self { claims, model: Vec::new() }
    }
}

/// Tries three kinds of explanation, the strongest first.
fn explain<P: Model>(
    evidence: &Evidence<P>,
    experiments: &Experiments,
    has_memory_error: bool,
) -> Explanation<P::Flaw> {
    // A model that gives every reply.
    let fitting = Fitting::new(evidence);
    let rivals = fitting.best();
    if let Some(first) = rivals.first() {
        // A mistake that every rival shares does not depend on the choice between them.
        let is_undisputed = |variant: &Variant<P::Flaw>| {
            experiments.was_challenged
                && rivals.iter().all(|rival| rival.iter().any(|it| it.mistake == variant.mistake))
        };
        let claims = rivals.iter().flat_map(|rival| fitting.claims(rival, is_undisputed));
        return Explanation { claims: claims.collect(), model: first.clone() };
    }

    // A rule that says which cases fail.
    let rules = [shown_by_each, wrapping, mixes_up_sides];
    let mut claims = match rules.into_iter().find_map(|rule| rule(evidence)) {
        Some(claim) => vec![claim],
        None => limits(evidence, has_memory_error),
    };
    if !claims.is_empty() {
        for claim in &mut claims {
            claim.certain &= experiments.was_challenged;
        }
        return Explanation::without_model(claims);
    }

    // Whatever accounts for a part of the replies.
    let suspects = fitting.suspects();
    let model = suspects.iter().take(1).map(|suspect| suspect.variant).collect();
    let claims = suspects.into_iter().map(|suspect| suspect.claim).chain(mostly_large(evidence));
    Explanation { claims: claims.collect(), model }
}

/// Each mistake once, where it first stands, and only the first few suspects.
fn without_repeats(claims: Vec<Claim>) -> Vec<Claim> {
    let mut kept: Vec<Claim> = Vec::new();
    for claim in claims {
        let has_room = kept.iter().filter(|known| !known.certain).count() < MAX_SUSPECTS;
        if (claim.certain || has_room) && kept.iter().all(|known| known.mistake != claim.mistake) {
            kept.push(claim);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::examples::{evidence, flawed_answer, robot_probe};
    use crate::mistakes::{SMALL_COUNTER, SPELLING, TOO_SMALL};

    /// Each suspect has a question mark.
    fn names(claims: &[Claim]) -> Vec<String> {
        let mark = |claim: &Claim| if claim.certain { "" } else { "?" };
        claims.iter().map(|claim| format!("{}{}", claim.mistake.id(), mark(claim))).collect()
    }

    #[test]
    fn what_the_experiments_showed_changes_what_the_same_replies_mean() {
        let evidence = evidence(robot_probe(), |case| flawed_answer(case, "jumps"));
        let named = |experiments| names(Diagnosis::new(&evidence, &experiments).claims());
        let challenged = || Experiments { was_challenged: true, ..Experiments::default() };
        assert_eq!(named(Experiments::default()), ["jumps?"]);
        assert_eq!(named(challenged()), ["jumps"]);
        assert_eq!(named(Experiments { is_flaky: true, ..challenged() }), ["flaky"]);
        let keeps_state = Experiments { keeps_state: true, ..Experiments::default() };
        assert_eq!(named(keeps_state), ["leftover-state", "jumps?"]);
    }

    #[test]
    fn each_mistake_is_named_once_and_only_two_as_suspects() {
        let suspects = [TOO_SMALL, TOO_SMALL, TOO_SLOW, SMALL_COUNTER];
        let mut claims = Vec::from(suspects.map(|it| Claim::suspect(it, Grounds::Differs)));
        claims.push(Claim::certain(SPELLING, Grounds::Differs));
        assert_eq!(names(&without_repeats(claims)), ["too-small?", "too-slow?", "spelling"]);
    }
}
