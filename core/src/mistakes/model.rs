//! Deliberately wrong solvers, which stand for the mistakes that people make.
//!
//! A mistake can be made in several ways; each way is a *flaw*. A puzzle has one plain solver that
//! can be given any flaws at once.

use std::fmt::Debug;

use mazejudge_base::language::Message;

use super::Mistake;
use super::measure::Measured;
use super::part::Part;
use crate::cases::sketch::Redraw;
use crate::cases::source::CaseSource;
use crate::check::reply::Reply;
use crate::draw::{Draw, Scene};

/// A puzzle with a solver that can be given flaws.
pub trait Model: Measured + Redraw + Draw {
    /// One way for that solver to be wrong.
    type Flaw: Copy + PartialEq + Debug + Send + Sync;

    /// A few plain cases with every kind of answer. The first two have a route.
    const WARM_UP: &'static str;
    /// How many cases the probe has besides those picked for a mistake.
    const FILLER: usize;
    /// What cases may have in common, for describing errors that have no name.
    const FEATURES: &'static [Feature<Self>];

    /// Candidates for the probe. Those for rare mistakes may be large, and come last.
    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self>;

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

    /// Whether rock around a case may hide the flaw.
    fn is_about_the_edge(_flaw: Self::Flaw) -> bool {
        false
    }

    /// Sentences on the flaw's parameter, if it has one.
    fn detail(_flaw: Self::Flaw) -> Vec<Message> {
        Vec::new()
    }

    /// The way that the program took: as it printed it, or as a model with the same answer goes.
    fn mistaken_scene(&self, flaws: &[Self::Flaw], reply: &Reply) -> Option<Scene>;

    /// A mistake that a wrong answer shows by itself, and the id of the message that says how.
    fn mistake_in(&self, _answer: &str) -> Option<(Mistake, &'static str)> {
        None
    }

    /// How a wrong answer that is no count is wrong.
    fn kind_of_error(&self, _answer: &str) -> Option<ErrorKind> {
        None
    }
}

/// A mistake, with the ways of making it.
pub struct Known<Flaw> {
    /// Its name.
    pub mistake: Mistake,
    /// Where it lies, if that is one part of a program.
    pub part: Option<Part>,
    /// The ways.
    pub forms: Vec<Form<Flaw>>,
}

/// One way of making a mistake.
pub struct Form<Flaw> {
    /// For the docs: what follows "a program that", if the mistake has several forms.
    pub does: Option<&'static str>,
    /// How closely a real program follows the model.
    pub fit: Fit,
    /// The flaws that stand for it, which differ only in a parameter.
    pub flaws: Vec<Flaw>,
}

/// How closely a real program is expected to follow the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// It gives the very same answers.
    Exact,
    /// Its order of search matters, so the model only bounds its errors. It must still fail this
    /// percentage of the cases that the model fails.
    Loose(usize),
    /// Any reply may come on the cases that the model fails, and this percentage must be wrong.
    /// Elsewhere it is exact.
    Local(usize),
    /// The model only proves the test data; the mistake is diagnosed in another way.
    Unmatched,
}

impl<Flaw> Known<Flaw> {
    /// With no form yet.
    pub fn new(mistake: Mistake) -> Self {
        Self { mistake, part: None, forms: Vec::new() }
    }

    /// Says where it lies.
    pub fn in_part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    /// Adds the usual form.
    pub fn made(mut self, fit: Fit, flaws: impl IntoIterator<Item = Flaw>) -> Self {
        self.forms.push(Form { does: None, fit, flaws: flaws.into_iter().collect() });
        self
    }

    /// Adds a form, with what a program does that has it.
    pub fn or(mut self, does: &'static str, fit: Fit, flaws: impl Into<Vec<Flaw>>) -> Self {
        self.forms.push(Form { does: Some(does), fit, flaws: flaws.into() });
        self
    }

    /// Adds a form that only the test data is proved against.
    pub fn or_unmatched(self, does: &'static str, flaw: Flaw) -> Self {
        self.or(does, Fit::Unmatched, [flaw])
    }
}

/// One flaw, with what it is a way of.
#[derive(Debug, Clone, Copy)]
pub struct Variant<Flaw> {
    /// The mistake.
    pub mistake: Mistake,
    /// How closely a real program follows the model.
    pub fit: Fit,
    /// The flaw.
    pub flaw: Flaw,
    /// How many flaws its form has.
    pub in_form: usize,
}

/// Every flaw of the puzzle, in the order that it lists them.
pub fn variants<P: Model>() -> Vec<Variant<P::Flaw>> {
    let mut all = Vec::new();
    for Known { mistake, forms, .. } in P::known() {
        for Form { fit, flaws, .. } in forms {
            let in_form = flaws.len();
            all.extend(flaws.into_iter().map(|flaw| Variant { mistake, fit, flaw, in_form }));
        }
    }
    all
}

/// The variants that outputs are compared with.
pub fn matched_variants<P: Model>() -> Vec<Variant<P::Flaw>> {
    variants::<P>().into_iter().filter(|variant| variant.fit != Fit::Unmatched).collect()
}

/// The flaws of these variants.
pub fn flaws<'a, Flaw: Copy + 'a>(
    variants: impl IntoIterator<Item = &'a Variant<Flaw>>,
) -> Vec<Flaw> {
    variants.into_iter().map(|variant| variant.flaw).collect()
}

/// The least of the limits that these flaws put on a model.
pub fn room<Flaw: PartialEq>(flaws: &[Flaw], limits: [(Flaw, usize); 2]) -> usize {
    let applying = limits.into_iter().filter(|(flaw, _)| flaws.contains(flaw));
    applying.map(|(_, limit)| limit).min().unwrap_or(usize::MAX)
}

/// The id of the message that says that all wrong cases have it, and whether a case does.
pub type Feature<P> = (&'static str, fn(&P) -> bool);

/// How one reply is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// It crashed.
    Crash,
    /// It ran for too long.
    TimeOut,
    /// It held too much memory.
    OutOfMemory,
    /// It printed no answer.
    NoAnswer,
    /// It printed this word, though there is a route.
    GivesUp(&'static str),
    /// It found a route, though there is none.
    RouteWhereNone,
    /// Its count is below zero.
    Negative,
    /// Its count is off by this much.
    OffBy(i64),
    /// Its count is too high.
    TooHigh,
    /// Its count is too low.
    TooLow,
    /// What errors that are `TooLow` or `RouteWhereNone` have in common.
    TooGood,
    /// Its route breaks a rule.
    IllegalMove,
    /// Its route ends in the wrong place.
    MissesTarget,
    /// Its route is legal, with too many pushes.
    TooManyPushes,
    /// Its route has the fewest pushes, but too many walks.
    TooManyWalks,
}
