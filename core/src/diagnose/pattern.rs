//! What the wrong answers have in common, when no known mistake fits.

use super::evidence::{Evidence, Observation};
use crate::check::reply::Reply;
use crate::language::{Message, quote};
use crate::message;
use crate::mistakes::model::{ErrorKind, Model};

/// Fewer errors are alike by chance.
const LEAST_ALIKE: usize = 3;
/// A feature is told if all the wrong cases would have it with less than this chance.
const CHANCE: f64 = 0.001;
/// And if one in so many cases with it fails. Rarer failures are mostly copies of a few cases.
const RAREST_FAILURE: usize = 4;

#[derive(Debug, Clone)]
pub struct Pattern {
    cases: usize,
    wrong: usize,
    /// What every error is, if they are alike.
    kind: Option<ErrorKind>,
    /// What every wrong case has, if that is unlikely to be chance.
    feature: Option<&'static str>,
}

impl Pattern {
    pub fn of<P: Model>(evidence: &Evidence<P>) -> Option<Self> {
        let (cases, wrong) = (evidence.all().len(), evidence.wrong().count());
        let kinds: Vec<_> = evidence.wrong().map(kind_of_error).collect();
        let are_all = |these: &[ErrorKind]| {
            kinds.iter().all(|kind| these.iter().any(|&this| *kind == Some(this)))
        };
        let kind = match *kinds.first()? {
            _ if wrong < LEAST_ALIKE => None,
            first if kinds.iter().all(|&kind| kind == first) => first,
            _ if are_all(&[ErrorKind::TooLow, ErrorKind::Negative]) => Some(ErrorKind::TooLow),
            _ => are_all(&[ErrorKind::TooLow, ErrorKind::RouteWhereNone])
                .then_some(ErrorKind::TooGood),
        };
        // The wrong cases are compared with those that could go wrong in the same way. So nothing
        // is told that follows from the kind of error.
        let routes: Vec<bool> = evidence.wrong().map(|seen| seen.case.has_route()).collect();
        let is_implied = kind != Some(ErrorKind::Crash) && kind != Some(ErrorKind::TimeOut);
        let comparable: Vec<&P> = (evidence.all().iter().map(|seen| &seen.case))
            .filter(|case| !is_implied || routes.contains(&case.has_route()))
            .collect();
        let shared =
            P::FEATURES.iter().filter(|(_, has)| evidence.wrong().all(|seen| has(&seen.case)));
        let rarest =
            shared.map(|&(id, has)| (comparable.iter().filter(|case| has(case)).count(), id)).min();
        let is_telling = |&(having, _): &(usize, _)| {
            (having as f64 / comparable.len() as f64).powi(wrong as i32) < CHANCE
                && RAREST_FAILURE * wrong >= having
        };
        Some(Self { cases, wrong, kind, feature: rarest.filter(is_telling).map(|(_, id)| id) })
    }

    pub fn messages(&self) -> Vec<Message> {
        let kind = self.kind.map(|kind| match kind {
            ErrorKind::Crash => message!("always-crash"),
            ErrorKind::TimeOut => message!("always-time-out"),
            ErrorKind::OutOfMemory => message!("always-out-of-memory"),
            ErrorKind::NoAnswer => message!("always-no-answer"),
            ErrorKind::GivesUp(word) => message!("always-gives-up", word = quote(word)),
            ErrorKind::RouteWhereNone => message!("always-route-where-none"),
            ErrorKind::Negative => message!("always-negative"),
            ErrorKind::TooHigh => message!("always-too-high"),
            ErrorKind::TooLow => message!("always-too-low"),
            ErrorKind::TooGood => message!("always-too-good"),
            ErrorKind::IllegalMove => message!("always-illegal-move"),
            ErrorKind::MissesTarget => message!("always-misses-target"),
            ErrorKind::TooManyPushes => message!("always-too-many-pushes"),
            ErrorKind::TooManyWalks => message!("always-too-many-walks"),
        });
        let count = message!("no-known-mistake", wrong = self.wrong, cases = self.cases);
        [count].into_iter().chain(kind).chain(self.feature.map(Message::new)).collect()
    }
}

fn kind_of_error<P: Model>(seen: &Observation<P>) -> Option<ErrorKind> {
    let answer = match &seen.reply {
        Reply::Crash => return Some(ErrorKind::Crash),
        Reply::Hang => return Some(ErrorKind::TimeOut),
        Reply::OutOfMemory => return Some(ErrorKind::OutOfMemory),
        Reply::Nothing => return Some(ErrorKind::NoAnswer),
        Reply::Answer(_) => seen.said.meant.as_ref()?,
    };
    if let Some(word) = P::GIVING_UP.iter().find(|&word| word == answer) {
        // A report has only the program's own words.
        return (seen.said.wrote == *word).then_some(ErrorKind::GivesUp(word));
    }
    match (P::number(answer), seen.numbers()) {
        (None, _) => seen.case.kind_of_error(answer),
        (Some(..0), _) => Some(ErrorKind::Negative),
        (Some(_), _) if !seen.case.has_route() => Some(ErrorKind::RouteWhereNone),
        (_, Some((right, found))) if found > right => Some(ErrorKind::TooHigh),
        (_, numbers) => numbers.map(|_| ErrorKind::TooLow),
    }
}
