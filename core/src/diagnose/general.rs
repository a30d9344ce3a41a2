//! The mistakes that need no model: they show in which cases go wrong, and by how much.

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use crate::check::reply::{Reply, Spell};
use crate::mistakes::model::{Measure, Model};
use crate::mistakes::{SIDES_SWAPPED, SMALL_COUNTER, SPELLING, TOO_SMALL};

/// A limit is named only above so many right answers.
const LEAST_RIGHT: usize = 40;
/// Nobody sets a limit this low. A bug that needs a little room to show looks like one.
const LEAST_LIMIT: usize = 10;

pub fn spelling<P: Spell>(evidence: &Evidence<P>) -> Option<Claim> {
    // A zero may be a miscount, unless it mostly stands where `IGUAL` should.
    let is_zero =
        |seen: &&Observation<P>| seen.misspelling.as_ref().is_some_and(|word| word.wrote == "0");
    let zeros_are_meant =
        evidence.right().filter(is_zero).count() > evidence.wrong().filter(is_zero).count();
    let mut meant = evidence.right().filter(|seen| zeros_are_meant || !is_zero(seen));
    let misspelling = meant.find_map(|seen| seen.misspelling.clone())?;
    Some(Claim::certain(SPELLING, Grounds::Misspelt(misspelling)))
}

pub fn wrapping<P: Spell>(evidence: &Evidence<P>) -> Option<Claim> {
    let errors: Vec<i64> = evidence
        .wrong()
        .map(|seen| seen.numbers().map(|(right, found)| right.wrapping_sub(found)))
        .collect::<Option<_>>()?;
    let bits =
        [16, 15, 8].into_iter().find(|bits| errors.iter().all(|error| error % (1 << bits) == 0))?;
    Some(Claim {
        mistake: SMALL_COUNTER,
        certain: errors.len() >= 2,
        grounds: Grounds::Wraps { bits, wrong: errors.len() },
    })
}

pub fn swapped_sides<P: Spell>(evidence: &Evidence<P>) -> Option<Claim> {
    let squares = evidence.right().filter(|seen| seen.case.is_square()).count();
    let (wrong, others) = (evidence.wrong().count(), evidence.all().len() - squares);
    // The failures that the squares would have had, if they were like the others.
    let spared = squares * wrong / others.max(1);
    (evidence.wrong().all(|seen| !seen.case.is_square()) && spared >= 4 && 8 * wrong >= others)
        .then_some(Claim {
            mistake: SIDES_SWAPPED,
            certain: spared >= 8,
            grounds: Grounds::RightOnSquares { squares, wrong, others },
        })
}

/// The largest right size and the least wrong one, if the measure parts the wrong from the right.
pub fn threshold<P: Model>(evidence: &Evidence<P>, measure: &Measure<P>) -> Option<[usize; 2]> {
    let wrong: Vec<usize> = evidence
        .wrong()
        .map(|seen| (measure.of)(&seen.case).or(seen.reply.died().then_some(usize::MAX)))
        .collect::<Option<_>>()?;
    let wrong_from =
        wrong.into_iter().min().filter(|&least| (LEAST_LIMIT..usize::MAX).contains(&least))?;
    let surely_wrong = if measure.is_rough { 2 * wrong_from } else { wrong_from };
    let right: Vec<usize> = evidence.right().filter_map(|seen| (measure.of)(&seen.case)).collect();
    let right_up_to = right.iter().copied().filter(|&size| size < wrong_from).max()?;
    (right.len() >= LEAST_RIGHT && right.iter().all(|&size| size < surely_wrong))
        .then_some([right_up_to, wrong_from])
}

/// The limits that the program may have run into.
pub fn limits<P: Model>(evidence: &Evidence<P>) -> Vec<Claim> {
    // A wrong count past some size could be any bug. No answer at all is what a limit leads to.
    let stopped = evidence
        .wrong()
        .all(|seen| seen.gave_up() || matches!(seen.reply, Reply::Crash | Reply::Nothing));
    let mut claims = Vec::new();
    for measure in P::MEASURES {
        let Some([right_up_to, wrong_from]) = threshold(evidence, measure) else { continue };
        let grounds = Grounds::Limit { measure: measure.name, right_up_to, wrong_from };
        let mistake =
            if evidence.wrong().all(Observation::gave_up) { measure.giving_up } else { TOO_SMALL };
        // Room for 256 and a count in 8 bits end at the same place.
        let is_near =
            |power: usize| wrong_from.abs_diff(power) <= 2 + power / 32 && right_up_to <= power + 1;
        let may_wrap = !measure.is_rough
            && [1 << 7, 1 << 8, 1 << 15, 1 << 16].into_iter().any(is_near)
            && mistake == TOO_SMALL;
        let counter = may_wrap.then(|| Claim::suspect(SMALL_COUNTER, grounds.clone()));
        let claim = Claim {
            mistake,
            certain: stopped && !may_wrap && evidence.wrong().count() >= 3,
            grounds,
        };
        let crashed = evidence.wrong().any(|seen| seen.reply == Reply::Crash);
        claims.extend(
            if crashed { [Some(claim), counter] } else { [counter, Some(claim)] }
                .into_iter()
                .flatten(),
        );
    }
    if claims.iter().any(|claim| claim.mistake != claims[0].mistake) {
        claims.iter_mut().for_each(|claim| claim.certain = false);
    }
    claims
}

/// An array that is too small often works by luck, so no size parts the wrong from the right.
pub fn mostly_large<P: Spell>(evidence: &Evidence<P>) -> Option<Claim> {
    let right_below = evidence
        .wrong()
        .map(|seen| seen.case.longest_side())
        .min()
        .filter(|&side| side >= LEAST_LIMIT)?;
    let larger =
        evidence.all().iter().filter(|seen| seen.case.longest_side() >= right_below).count();
    let (wrong, smaller) = (evidence.wrong().count(), evidence.all().len() - larger);
    (smaller >= 3 * LEAST_RIGHT && wrong >= 3 && 3 * wrong >= larger)
        .then(|| Claim::suspect(TOO_SMALL, Grounds::MostlyLarge { right_below, wrong, larger }))
}
