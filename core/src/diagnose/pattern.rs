//! What the wrong answers have in common, when no known mistake fits.

use std::fmt;

use super::evidence::{Evidence, Observation};
use crate::check::reply::Reply;
use crate::mistakes::model::Model;
use crate::prose::count;

#[derive(Debug, Clone)]
pub struct Pattern {
    pub cases: usize,
    pub wrong: usize,
    /// What every error is, if they are alike.
    pub kind: Option<String>,
    /// What every wrong case has, if that is unlikely to be chance.
    pub place: Option<&'static str>,
}

impl Pattern {
    pub fn of<P: Model>(evidence: &Evidence<P>) -> Self {
        let (cases, wrong) = (evidence.all().len(), evidence.wrong().count());
        let mut kinds = evidence.wrong().map(kind_of_error);
        let kind = kinds
            .next()
            .flatten()
            .filter(|first| wrong >= 3 && kinds.all(|kind| kind.as_ref() == Some(first)));
        let shared =
            P::FEATURES.iter().filter(|(_, has)| evidence.wrong().all(|seen| has(&seen.case)));
        let rarest = shared
            .map(|&(name, has)| {
                (evidence.all().iter().filter(|seen| has(&seen.case)).count(), name)
            })
            .min();
        let is_telling =
            |&(having, _): &(usize, _)| (having as f64 / cases as f64).powi(wrong as i32) < 0.001;
        Self { cases, wrong, kind, place: rarest.filter(is_telling).map(|(_, name)| name) }
    }
}

fn kind_of_error<P: Model>(seen: &Observation<P>) -> Option<String> {
    Some(match (&seen.reply, seen.numbers()) {
        (Reply::Crash, _) => "a crash".into(),
        (Reply::Hang, _) => "a run that does not end soon".into(),
        (Reply::Nothing, _) => "no answer".into(),
        (Reply::Answer(answer), _) if seen.gave_up() => format!("`{answer}`"),
        (_, Some(_)) if P::GIVING_UP.contains(&seen.right_answer().as_str()) => {
            "a route where there is none".into()
        }
        (_, Some((right, found))) => if found > right { "too high" } else { "too low" }.into(),
        (Reply::Answer(answer), None) => seen.case.kind_of_error(answer)?.into(),
    })
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "No known mistake fits. It failed {} of the {} looked at",
            self.wrong,
            count(self.cases, "case")
        )?;
        match (&self.kind, self.place) {
            (Some(kind), Some(place)) => write!(f, ": only ever {kind}, and only where {place}."),
            (Some(kind), None) => write!(f, ": only ever {kind}."),
            (None, Some(place)) => write!(f, ": only where {place}."),
            (None, None) => write!(f, "."),
        }
    }
}
