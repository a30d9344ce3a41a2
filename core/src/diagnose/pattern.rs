//! What the wrong answers have in common, when no known mistake fits.

use mazejudge_base::language::{Message, quote};
use mazejudge_base::message;

use super::evidence::{Evidence, Observation};
use crate::check::reply::Reply;
use crate::mistakes::model::{ErrorKind, Model};

/// Fewer errors are alike by chance.
const MIN_ALIKE: usize = 3;
/// A feature is told if all the wrong cases would have it with less than this chance.
const CHANCE: f64 = 0.001;
/// It is told only if one in this many cases with it fails. Rarer failures are mostly copies of a
/// few cases.
const CASES_PER_FAILURE: usize = 4;

/// What can be said of wrong answers that have no name.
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
    /// `None` if nothing is wrong.
    pub fn of<P: Model>(evidence: &Evidence<P>) -> Option<Self> {
        let wrong = evidence.wrong().count();
        if wrong == 0 {
            return None;
        }
        let kind = shared_kind(evidence);
        Some(Self {
            cases: evidence.all().len(),
            wrong,
            kind,
            feature: shared_feature(evidence, kind),
        })
    }

    /// That no known mistake fits, and then what the wrong answers share.
    /// Beside a suspect, they do not say that no mistake fits.
    pub fn messages(&self, has_a_suspect: bool) -> Vec<Message> {
        let kind = self.kind.map(|kind| match kind {
            ErrorKind::Crash => message!("always-crash"),
            ErrorKind::TimeOut => message!("always-time-out"),
            ErrorKind::OutOfMemory => message!("always-out-of-memory"),
            ErrorKind::NoAnswer => message!("always-no-answer"),
            ErrorKind::GivesUp(word) => message!("always-gives-up", word = quote(word)),
            ErrorKind::RouteWhereNone => message!("always-route-where-none"),
            ErrorKind::Negative => message!("always-negative"),
            ErrorKind::OffBy(error @ 1..) => {
                message!("always-higher-by", error = error.unsigned_abs())
            }
            ErrorKind::OffBy(error) => message!("always-lower-by", error = error.unsigned_abs()),
            ErrorKind::TooHigh => message!("always-too-high"),
            ErrorKind::TooLow => message!("always-too-low"),
            ErrorKind::TooGood => message!("always-too-good"),
            ErrorKind::IllegalMove => message!("always-illegal-move"),
            ErrorKind::MissesTarget => message!("always-misses-target"),
            ErrorKind::TooManyPushes => message!("always-too-many-pushes"),
            ErrorKind::TooManyWalks => message!("always-too-many-walks"),
        });
        let count = message!("no-known-mistake", wrong = self.wrong, cases = self.cases);
        Some(count)
            .filter(|_| !has_a_suspect)
            .into_iter()
            .chain(kind)
            .chain(self.feature.map(|id| message!(id)))
            .collect()
    }
}

fn shared_kind<P: Model>(evidence: &Evidence<P>) -> Option<ErrorKind> {
    let kinds: Vec<ErrorKind> = evidence.wrong().map(kind_of_error).collect::<Option<_>>()?;
    let are_all = |these: &[ErrorKind]| kinds.iter().all(|kind| these.contains(kind));
    let errors: Vec<Option<i64>> = evidence.wrong().map(Observation::error).collect();
    let is_miscount = are_all(&[ErrorKind::TooHigh, ErrorKind::TooLow]);
    if kinds.len() < MIN_ALIKE {
        None
    } else if is_miscount && errors.iter().all(|error| *error == errors[0]) {
        errors[0].map(ErrorKind::OffBy)
    } else if are_all(&kinds[..1]) {
        Some(kinds[0])
    } else if are_all(&[ErrorKind::TooLow, ErrorKind::Negative]) {
        Some(ErrorKind::TooLow)
    } else if are_all(&[ErrorKind::TooLow, ErrorKind::RouteWhereNone]) {
        Some(ErrorKind::TooGood)
    } else {
        None
    }
}

/// The rarest feature that every wrong case has, unless that could be chance.
fn shared_feature<P: Model>(
    evidence: &Evidence<P>,
    kind: Option<ErrorKind>,
) -> Option<&'static str> {
    // The wrong cases are compared with those that could go wrong in the same way. So nothing is
    // told that follows from the kind of error. Any case could crash or hang.
    let could_be_any = matches!(kind, Some(ErrorKind::Crash | ErrorKind::TimeOut));
    let routes: Vec<bool> = evidence.wrong().map(|seen| seen.case.has_route()).collect();
    let all_cases = evidence.all().iter().map(|seen| &seen.case);
    let comparable: Vec<&P> =
        all_cases.filter(|case| could_be_any || routes.contains(&case.has_route())).collect();

    let (having, id) = P::FEATURES
        .iter()
        .filter(|(_, has)| evidence.wrong().all(|seen| has(&seen.case)))
        .map(|&(id, has)| (comparable.iter().filter(|case| has(case)).count(), id))
        .min()?;
    let wrong = evidence.wrong().count();
    let chance = (having as f64 / comparable.len() as f64).powi(wrong as i32);
    (chance < CHANCE && CASES_PER_FAILURE * wrong >= having).then_some(id)
}

fn kind_of_error<P: Model>(seen: &Observation<P>) -> Option<ErrorKind> {
    let answer = match &seen.reply {
        Reply::Crash => return Some(ErrorKind::Crash),
        Reply::Hang => return Some(ErrorKind::TimeOut),
        Reply::OutOfMemory => return Some(ErrorKind::OutOfMemory),
        Reply::Nothing => return Some(ErrorKind::NoAnswer),
        Reply::Answer(_) => seen.written.meant.as_ref()?,
    };
    if let Some(word) = P::GIVING_UP.iter().find(|&word| word == answer) {
        // A report has only the program's own words.
        return (seen.written.text == *word).then_some(ErrorKind::GivesUp(word));
    }
    match (P::number(answer), seen.error()) {
        (None, _) => seen.case.kind_of_error(answer),
        (Some(..0), _) => Some(ErrorKind::Negative),
        (Some(_), _) if !seen.case.has_route() => Some(ErrorKind::RouteWhereNone),
        (_, Some(1..)) => Some(ErrorKind::TooHigh),
        (_, error) => error.map(|_| ErrorKind::TooLow),
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::check::Check;
    use crate::diagnose::examples::{CRASH, evidence, open_grids, robot_probe};

    /// The kind of error of a program that gives these answers where the right one is over 2.
    fn kind(answers: &[&str]) -> Option<ErrorKind> {
        let cases: Vec<Mission> = open_grids(3, answers.len() + 2);
        let answer = |case: &Mission| answers[cases.iter().position(|it| it == case).unwrap()];
        Pattern::of(&evidence(&cases, |case| answer(case).into()))?.kind
    }

    #[test]
    fn three_errors_of_a_kind_are_told() {
        assert_eq!(kind(&["77", "78", "79"]), Some(ErrorKind::TooHigh));
        assert_eq!(kind(&["77", "77"]), None);
        assert_eq!(kind(&["77", "77", "1"]), None);
        assert_eq!(kind(&["1", "-5", "1"]), Some(ErrorKind::TooLow));
        assert_eq!(kind(&["-1", "-1", "-1"]), Some(ErrorKind::GivesUp("-1")));
        assert_eq!(kind(&[CRASH; 3]), Some(ErrorKind::Crash));
    }

    #[test]
    fn errors_of_one_size_are_told_by_it() {
        let answer = |case: &Mission| (case.right_answer().parse::<i64>().unwrap() + 1).to_string();
        let pattern = Pattern::of(&evidence(&open_grids(5, 5), answer)).unwrap();
        assert_eq!(pattern.kind, Some(ErrorKind::OffBy(1)));
    }

    #[test]
    fn a_feature_is_not_told_if_the_kind_of_error_implies_it() {
        let feature = |reply: &str| {
            let answer = |case: &Mission| {
                if case.has_route() { case.right_answer() } else { reply.into() }
            };
            Pattern::of(&evidence(robot_probe(), answer)).unwrap().feature
        };
        assert_eq!(feature(CRASH), Some("only-no-route"));
        assert_eq!(feature("5"), None);
    }
}
