//! The mistakes that need no model: they show in which cases go wrong, and by how much.

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use super::twins::squared;
use crate::check::Check;
use crate::check::reply::Reply;
use crate::mistakes::measure::{Measure, MeasureKind};
use crate::mistakes::model::Model;
use crate::mistakes::{CASE_NUMBER, SIDES_SWAPPED, SMALL_COUNTER, SPELLING, TOO_SMALL};

/// A limit is named only above so many right answers.
const LEAST_RIGHT: usize = 40;
/// Nobody sets a limit this low. A bug that needs a little room to show looks like one.
const LEAST_LIMIT: usize = 10;
/// Fewer wrong answers could lie past some size by chance.
const LEAST_PAST_LIMIT: usize = 3;
/// The sizes of the integers that people overflow: with a sign, and without.
const COUNTER_BITS: [u8; 4] = [16, 15, 8, 7];
/// Errors are multiples of a lower power of two too often by chance.
const WRAPPING_BITS: [u8; 3] = [16, 15, 8];
/// So many squares would have failed, if they were like the other grids.
const LEAST_SPARED_SQUARES: usize = 4;
/// So many failing cases must come right as squares.
const LEAST_CURED_SQUARES: usize = 6;
/// Mixed-up sides spoil at least one in so many other grids.
const RAREST_SWAP: usize = 8;
/// An array that is too small spoils at least one in so many grids that overrun it.
const RAREST_OVERRUN: usize = 3;

/// The slips of writing in some replies: spelling, and the numbers of the cases.
pub fn slips<P: Check>(replies: &[Observation<P>]) -> Vec<Claim> {
    // A zero may be a miscount, unless it mostly stands where `IGUAL` should.
    let zeros = |is_right| {
        replies.iter().filter(|seen| seen.said.wrote == "0" && seen.is_right == is_right).count()
    };
    let zeros_are_meant = zeros(true) > zeros(false);
    let mut meant =
        replies.iter().filter(|seen| seen.is_right && (zeros_are_meant || seen.said.wrote != "0"));
    let misspelling = meant.find_map(|seen| seen.said.misspelling.clone());
    let misnumbering = replies.iter().find_map(|seen| seen.said.misnumbering.clone());
    [(SPELLING, misspelling), (CASE_NUMBER, misnumbering)]
        .into_iter()
        .filter_map(|(mistake, slip)| Some(Claim::certain(mistake, Grounds::Miswritten(slip?))))
        .collect()
}

pub fn wrapping<P: Check>(evidence: &Evidence<P>) -> Option<Claim> {
    let error =
        |seen: &Observation<P>| seen.numbers().map(|(right, found)| right.wrapping_sub(found));
    let errors: Vec<i64> = evidence.wrong().map(error).collect::<Option<_>>()?;
    let wraps = |&bits: &u8| errors.iter().all(|error| error % (1 << bits) == 0);
    let grounds =
        Grounds::Wraps { bits: WRAPPING_BITS.into_iter().find(wraps)?, wrong: errors.len() };
    Some(Claim { mistake: SMALL_COUNTER, certain: errors.len() > 1, grounds })
}

/// Any square that fails ends the suspicion, and failing cases that come right as squares confirm it.
pub fn mixes_up_sides<P: Model>(evidence: &Evidence<P>) -> Option<Claim> {
    let squares = evidence.right().filter(|seen| seen.case.is_square()).count();
    let (wrong, others) = (evidence.wrong().count(), evidence.all().len() - squares);
    let is_likely = evidence.wrong().all(|seen| !seen.case.is_square())
        && squares * wrong >= LEAST_SPARED_SQUARES * others.max(1)
        && RAREST_SWAP * wrong >= others;
    is_likely.then(|| {
        let cured = evidence.wrong().filter_map(|seen| evidence.of(&squared(&seen.case)?));
        Claim {
            mistake: SIDES_SWAPPED,
            certain: cured.count() >= LEAST_CURED_SQUARES,
            grounds: Grounds::RightOnSquares { squares, wrong, others },
        }
    })
}

/// The largest right size and the least wrong one, if the measure parts the wrong from the right.
pub fn threshold<P: Model>(evidence: &Evidence<P>, measure: &Measure<P>) -> Option<[usize; 2]> {
    let size = |seen: &Observation<P>| {
        (measure.of)(&seen.case).or(seen.reply.died().then_some(usize::MAX))
    };
    let wrong: Vec<usize> = evidence.wrong().map(size).collect::<Option<_>>()?;
    let wrong_from =
        wrong.into_iter().min().filter(|&least| (LEAST_LIMIT..usize::MAX).contains(&least))?;
    let surely_wrong = if measure.kind == MeasureKind::Rough { 2 * wrong_from } else { wrong_from };
    let right: Vec<usize> = evidence.right().filter_map(|seen| (measure.of)(&seen.case)).collect();
    let right_up_to = right.iter().copied().filter(|&size| size < wrong_from).max()?;
    (right.len() >= LEAST_RIGHT && right.iter().all(|&size| size < surely_wrong))
        .then_some([right_up_to, wrong_from])
}

/// The limits that the program may have run into.
pub fn limits<P: Model>(evidence: &Evidence<P>, has_memory_error: bool) -> Vec<Claim> {
    // A wrong count past some size could be any bug. No answer at all is what a limit leads to.
    let is_silent = |seen: &Observation<P>| matches!(seen.reply, Reply::Crash | Reply::Nothing);
    let stopped = evidence.wrong().all(|seen| seen.gave_up() || is_silent(seen));
    let crashed = evidence.wrong().any(|seen| seen.reply == Reply::Crash);
    let gave_up = evidence.wrong().all(Observation::gave_up);
    let mut claims = Vec::new();
    for measure in P::measures() {
        let Some([right, wrong]) = threshold(evidence, &measure) else { continue };
        let grounds = Grounds::Limit { measure: measure.id, right, wrong };
        let is_side = measure.kind == MeasureKind::Side;
        let may_wrap = measure.kind == MeasureKind::Count && is_at_a_power_of_two(right, wrong);
        let certain = is_side && has_memory_error
            || stopped && !may_wrap && evidence.wrong().count() >= LEAST_PAST_LIMIT;
        let counter = may_wrap.then(|| Claim::suspect(SMALL_COUNTER, grounds.clone()));
        let mistake = if gave_up { measure.giving_up } else { TOO_SMALL };
        let limit = (stopped || is_side || may_wrap).then_some(Claim { mistake, certain, grounds });
        let likeliest_first = if crashed { [limit, counter] } else { [counter, limit] };
        claims.extend(likeliest_first.into_iter().flatten());
    }
    if claims.iter().any(|claim| claim.mistake != claims[0].mistake) {
        claims.iter_mut().for_each(|claim| claim.certain = false);
    }
    claims
}

/// Room for 256 and a count in 8 bits end at the same place.
fn is_at_a_power_of_two(right: usize, wrong: usize) -> bool {
    // The first case past a limit may lie a few percent beyond it.
    let is_near = |power: usize| wrong.abs_diff(power) <= 2 + power / 32 && right <= power + 1;
    COUNTER_BITS.into_iter().any(|bits| is_near(1 << bits))
}

/// An array that is too small often works by luck, so no size parts the wrong from the right.
pub fn mostly_large<P: Check>(evidence: &Evidence<P>) -> Option<Claim> {
    let side = evidence.wrong().map(|seen| seen.case.longest_side()).min()?;
    let larger = evidence.all().iter().filter(|seen| seen.case.longest_side() >= side).count();
    let (wrong, smaller) = (evidence.wrong().count(), evidence.all().len() - larger);
    // Without a crash, most bugs that need room look the same.
    let crashed = evidence.wrong().any(|seen| seen.reply == Reply::Crash);
    let is_telling = side >= LEAST_LIMIT && smaller >= LEAST_RIGHT && wrong >= LEAST_PAST_LIMIT;
    (crashed && is_telling && RAREST_OVERRUN * wrong >= larger)
        .then(|| Claim::suspect(TOO_SMALL, Grounds::MostlyLarge { side, wrong, larger }))
}
