//! From the evidence to the mistakes that it shows.

use std::fmt;

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use super::general;
use super::hypothesis::{Fitting, flaws};
use super::pattern::Pattern;
use crate::draw::{Draw, Scene};
use crate::mistakes::model::Model;
use crate::mistakes::{FLAKY, MEMORY_ERROR, TOO_SMALL};

const MOST_SUSPECTS: usize = 3;

#[derive(Debug, Clone)]
pub struct Diagnosis<P: Model> {
    /// The likeliest first.
    pub claims: Vec<Claim>,
    /// The flaws behind the claims that rest on a model.
    pub flaws: Vec<P::Flaw>,
    /// Only when the wrong answers have no name.
    pub pattern: Option<Pattern>,
}

impl<P: Model> Default for Diagnosis<P> {
    fn default() -> Self {
        Self { claims: Vec::new(), flaws: Vec::new(), pattern: None }
    }
}

impl<P: Model> Diagnosis<P> {
    /// Nothing about the algorithm is certain unless the evidence was `put_to_the_test`: it has
    /// enough cases that could have refuted it.
    pub fn of(evidence: &Evidence<P>, put_to_the_test: bool) -> Self {
        let mut diagnosis = Self::default();
        if evidence.wrong().next().is_some() {
            (diagnosis.claims, diagnosis.flaws) = in_the_algorithm(evidence, put_to_the_test);
            diagnosis.claims.iter_mut().for_each(|claim| claim.certain &= put_to_the_test);
            diagnosis.pattern = diagnosis.claims.is_empty().then(|| Pattern::of(evidence));
        }
        diagnosis.put_first(general::spelling(evidence));
        diagnosis
    }

    /// Adds claims ahead of all others.
    pub fn put_first(&mut self, claims: impl IntoIterator<Item = Claim>) {
        self.insert(0, claims);
    }

    /// Adds claims after the certain ones. Each mistake is kept once, where it first stands.
    pub fn put_before_suspects(&mut self, claims: impl IntoIterator<Item = Claim>) {
        self.insert(self.claims.iter().take_while(|claim| claim.certain).count(), claims);
    }

    /// Adds a memory error that a run has shown, after any mistake that would cause it.
    pub fn add_memory_error(&mut self, grounds: Grounds) {
        let is_side = |measure: &str| ["widths", "heights", "sides"].contains(&measure);
        for claim in self.claims.iter_mut().filter(|claim| claim.mistake == TOO_SMALL) {
            claim.certain |=
                matches!(claim.grounds, Grounds::Limit { measure, .. } if is_side(measure));
        }
        let is_cause = |claim: &&Claim| match claim.grounds {
            Grounds::Limit { measure, .. } => claim.certain && is_side(measure),
            _ => claim.certain && claim.mistake != FLAKY,
        };
        self.insert(
            self.claims.iter().take_while(is_cause).count(),
            [Claim::certain(MEMORY_ERROR, grounds)],
        );
        self.pattern = None;
    }

    fn insert(&mut self, index: usize, claims: impl IntoIterator<Item = Claim>) {
        self.claims.splice(index..index, claims);
        let (mut named, mut suspects) = (Vec::new(), 0);
        self.claims.retain(|claim| {
            let is_new = !named.contains(&claim.mistake);
            named.push(claim.mistake);
            suspects += usize::from(is_new && !claim.certain);
            is_new && (claim.certain || suspects <= MOST_SUSPECTS)
        });
    }

    fn rests_on_a_model(&self) -> bool {
        self.claims.first().is_some_and(|claim| {
            matches!(claim.grounds, Grounds::Model { .. } | Grounds::PartlyModelled { .. })
        })
    }

    /// How well a reply shows the first mistake named: 0 if not at all, 2 if it shows that alone.
    pub fn shown_by(&self, seen: &Observation<P>) -> u8 {
        let admits = |flaws: &[P::Flaw]| seen.case.admits(flaws, &seen.reply);
        match self.claims.first().map(|claim| &claim.grounds) {
            Some(Grounds::Misspelt(_)) => 2 * u8::from(seen.is_right && seen.misspelling.is_some()),
            _ if seen.is_right => 0,
            _ if !self.rests_on_a_model() => 2,
            _ if admits(&self.flaws[..1]) => {
                1 + u8::from(seen.case.confirms(self.flaws[0], &seen.reply))
            }
            _ => u8::from(admits(&self.flaws) && !admits(&self.flaws[1..])),
        }
    }

    /// The smallest of the observations that show the first mistake best; an ordinary one if any.
    pub fn example<'a>(&self, evidence: &'a Evidence<P>) -> Option<&'a Observation<P>> {
        let mut seen: Vec<_> = evidence.all().iter().collect();
        seen.sort_by_key(|seen| (seen.case.is_degenerate(), seen.case.cells()));
        [2, 1]
            .into_iter()
            .find_map(|quality| seen.iter().copied().find(|seen| self.shown_by(seen) == quality))
    }

    /// The program's way beside the right one, or only the right one if the other is not known.
    pub fn scenes(&self, seen: &Observation<P>) -> Vec<Scene>
    where
        P: Draw,
    {
        let is_modelled = self.rests_on_a_model() && self.claims[0].certain;
        let mistaken =
            seen.case.mistaken_scene(if is_modelled { &self.flaws } else { &[] }, &seen.reply);
        let mistaken =
            mistaken.filter(|_| !seen.is_right).map(|scene| scene.labelled("Your program"));
        mistaken.into_iter().chain([seen.case.scene().labelled("Right answer")]).collect()
    }
}

fn in_the_algorithm<P: Model>(
    evidence: &Evidence<P>,
    put_to_the_test: bool,
) -> (Vec<Claim>, Vec<P::Flaw>) {
    let fitting = Fitting::new(evidence);
    let best = fitting.best();
    if let Some(first) = best.first() {
        // A mistake that every rival shares does not depend on the choice between them.
        let mut claims: Vec<_> = best
            .iter()
            .flat_map(|hypothesis| fitting.claims(hypothesis, put_to_the_test))
            .collect();
        for claim in &mut claims {
            claim.certain &= best
                .iter()
                .all(|rival| rival.iter().any(|variant| variant.mistake == claim.mistake));
        }
        return (claims, flaws(first));
    }
    let mut claims: Vec<_> = general::wrapping(evidence)
        .or_else(|| general::swapped_sides(evidence))
        .into_iter()
        .collect();
    if claims.is_empty() {
        claims = general::limits(evidence);
    }
    if !claims.is_empty() {
        return (claims, Vec::new());
    }
    let (mut claims, mut flaws): (Vec<_>, Vec<_>) = fitting.suspects().into_iter().unzip();
    flaws.truncate(1);
    claims.extend(general::mostly_large(evidence));
    (claims, flaws)
}

/// A paragraph for each claim and for the pattern, each ending with an empty line.
impl<P: Model> fmt::Display for Diagnosis<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.claims.iter().try_for_each(|claim| writeln!(f, "{claim}\n"))?;
        self.pattern.iter().try_for_each(|pattern| writeln!(f, "{pattern}\n"))
    }
}
