//! Deliberately wrong solvers, which stand for the mistakes that people make.
//!
//! A mistake can be made in several ways; each way is a *flaw*. A puzzle has one plain solver that
//! can be given any flaws at once.

use std::fmt::Debug;

use crate::check::reply::{Reply, Spell};
use crate::draw::Scene;
use crate::mistakes::Mistake;

pub trait Model: Spell {
    type Flaw: Copy + PartialEq + Debug + Send + Sync;

    /// What cases may have in common, for describing errors that have no name.
    const FEATURES: &'static [Feature<Self>];
    /// The sizes that a program may have a limit on.
    const MEASURES: &'static [Measure<Self>];

    /// The puzzle's own mistakes, the gravest first, and its forms of the general ones.
    fn known() -> Vec<Known<Self::Flaw>>;

    /// A flawed program's answer; `None` if it would crash or never end. `seen` lasts from case to
    /// case.
    fn flawed_answer(&self, flaws: &[Self::Flaw], seen: &mut Vec<bool>) -> Option<String>;

    /// Whether a program with just these flaws could have replied so.
    fn admits(&self, flaws: &[Self::Flaw], reply: &Reply) -> bool;

    /// Whether the model with this flaw gets the case wrong.
    fn exposes(&self, flaw: Self::Flaw) -> bool {
        self.flawed_answer(&[flaw], &mut Vec::new()).is_none_or(|answer| !self.accepts(&answer))
    }

    /// Whether any program with this flaw could get the case wrong, whatever its order of search.
    fn may_expose(&self, flaw: Self::Flaw) -> bool {
        self.exposes(flaw)
    }

    /// Whether a wrong reply that the flaw admits is one that little else would lead to.
    fn confirms(&self, _flaw: Self::Flaw, _reply: &Reply) -> bool {
        true
    }

    /// A sentence on the flaw's parameter, if it has one.
    fn detail(_flaw: Self::Flaw) -> Option<String> {
        None
    }

    /// The way that the mistaken program takes, if that is known.
    fn mistaken_scene(&self, flaws: &[Self::Flaw], reply: &Reply) -> Option<Scene>;

    /// How a wrong answer that is no count is wrong, as in "only ever ...".
    fn kind_of_error(&self, _answer: &str) -> Option<&'static str> {
        None
    }
}

/// A mistake, with the ways of making it.
pub struct Known<Flaw> {
    pub mistake: Mistake,
    pub forms: Vec<Form<Flaw>>,
}

pub struct Form<Flaw> {
    /// What follows "a program that".
    pub does: &'static str,
    pub fit: Fit,
    pub flaws: Vec<Flaw>,
}

/// How closely a real program is expected to follow the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// Its order of search matters, so the model only bounds its errors. It must still fail this
    /// percentage of the cases that the model fails.
    Loose(usize),
    /// The model only proves the test data; the mistake is diagnosed in another way.
    Unmatched,
}

impl<Flaw> Known<Flaw> {
    pub fn new(mistake: Mistake) -> Self {
        Self { mistake, forms: Vec::new() }
    }

    /// Adds the form that the mistake's own sentence describes.
    pub fn made(self, fit: Fit, flaws: impl IntoIterator<Item = Flaw>) -> Self {
        let does = self.mistake.sentence;
        self.or(does, fit, flaws)
    }

    pub fn or(
        mut self,
        does: &'static str,
        fit: Fit,
        flaws: impl IntoIterator<Item = Flaw>,
    ) -> Self {
        self.forms.push(Form { does, fit, flaws: flaws.into_iter().collect() });
        self
    }

    pub fn or_unmatched(self, does: &'static str, flaw: Flaw) -> Self {
        self.or(does, Fit::Unmatched, [flaw])
    }
}

/// One flaw, with what it is a way of.
#[derive(Debug, Clone, Copy)]
pub struct Variant<Flaw> {
    pub mistake: Mistake,
    pub does: &'static str,
    pub fit: Fit,
    pub flaw: Flaw,
}

pub fn variants<P: Model>() -> Vec<Variant<P::Flaw>> {
    let mut all = Vec::new();
    for Known { mistake, forms } in P::known() {
        for Form { does, fit, flaws } in forms {
            all.extend(flaws.into_iter().map(|flaw| Variant { mistake, does, fit, flaw }));
        }
    }
    all
}

/// The variants that outputs are compared with.
pub fn matched_variants<P: Model>() -> Vec<Variant<P::Flaw>> {
    variants::<P>().into_iter().filter(|variant| variant.fit != Fit::Unmatched).collect()
}

/// What follows "only where", and whether a case has it.
pub type Feature<P> = (&'static str, fn(&P) -> bool);

/// A size of a case.
pub struct Measure<P> {
    /// As in "widths of up to 100".
    pub name: &'static str,
    /// `None` if a limit on it would not change the case's answer.
    pub of: fn(&P) -> Option<usize>,
    /// The mistake of a program that gives up past a limit, and does not crash.
    pub giving_up: Mistake,
    /// Whether programs differ in how they count it.
    pub is_rough: bool,
    pub ladder: Option<Ladder<P>>,
}

/// Cases in which one measure grows and the others stay small.
pub struct Ladder<P> {
    pub rungs: [usize; 2],
    pub case: fn(usize) -> P,
}
