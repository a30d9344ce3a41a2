//! Finds a limit that a program runs into: it is right up to some size, and wrong beyond it.

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use crate::check::Check;
use crate::check::reply::Reply;
use crate::mistakes::measure::{Measure, MeasureKind};
use crate::mistakes::model::Model;
use crate::mistakes::{SMALL_COUNTER, TOO_SMALL};

/// With fewer right answers, the wrong ones could be the largest by chance.
const MIN_RIGHT: usize = 40;
/// Nobody sets a limit below this. A bug that needs a little room to show looks like one.
const MIN_LIMIT: usize = 10;
/// Fewer wrong answers could lie past some size by chance.
const MIN_PAST_LIMIT: usize = 3;
/// The sizes of the integers that people overflow: with a sign, and without.
const COUNTER_BITS: [u8; 4] = [16, 15, 8, 7];
/// An array that is too small spoils at least one in this many grids that overrun it.
const GRIDS_PER_OVERRUN: usize = 3;

/// The place where a measure parts the right answers from the wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Threshold {
    pub right_up_to: usize,
    pub wrong_from: usize,
}

impl Threshold {
    /// `None` unless the cases that are wrong are just the large ones, by this measure.
    pub fn find<P: Model>(evidence: &Evidence<P>, measure: &Measure<P>) -> Option<Self> {
        let mut wrong_sizes = Vec::new();
        for seen in evidence.wrong() {
            match (measure.of)(&seen.case) {
                Some(size) => wrong_sizes.push(size),
                // A limit can kill a program even where it would not change the answer.
                None if seen.reply.died() => {}
                None => return None,
            }
        }
        let wrong_from = wrong_sizes.into_iter().min().filter(|&size| size >= MIN_LIMIT)?;

        // A program counts a rough measure in its own way, so it may get some way past our count.
        let surely_wrong =
            if measure.kind == MeasureKind::Rough { 2 * wrong_from } else { wrong_from };
        let right_sizes: Vec<_> =
            evidence.right().filter_map(|seen| (measure.of)(&seen.case)).collect();
        if right_sizes.len() < MIN_RIGHT || right_sizes.iter().any(|&size| size >= surely_wrong) {
            return None;
        }
        let right_up_to = right_sizes.into_iter().filter(|&size| size < wrong_from).max()?;
        Some(Self { right_up_to, wrong_from })
    }

    /// Room for 256 and a count in 8 bits end at the same place.
    fn is_at_a_power_of_two(self) -> bool {
        COUNTER_BITS.into_iter().any(|bits| {
            let power: usize = 1 << bits;
            // The first case past a limit may lie a few percent beyond it.
            let slack = 2 + power / 32;
            self.wrong_from.abs_diff(power) <= slack && self.right_up_to <= power + 1
        })
    }
}

/// How a program's wrong replies fail, taken together.
struct FailureModes {
    count: usize,
    /// Each says that there is no route, or crashes, or is missing. A wrong count past some size
    /// could be any bug, but this is what a limit leads to.
    all_unanswered: bool,
    all_gave_up: bool,
    any_crashed: bool,
    has_memory_error: bool,
}

/// The limits that the program may have run into, the likeliest first for each measure.
pub fn limits<P: Model>(evidence: &Evidence<P>, has_memory_error: bool) -> Vec<Claim> {
    let is_silent = |seen: &Observation<P>| matches!(seen.reply, Reply::Crash | Reply::Nothing);
    let failures = FailureModes {
        count: evidence.wrong().count(),
        all_unanswered: evidence.wrong().all(|seen| seen.gave_up() || is_silent(seen)),
        all_gave_up: evidence.wrong().all(Observation::gave_up),
        any_crashed: any_crashed(evidence),
        has_memory_error,
    };
    let mut claims = Vec::new();
    for measure in P::measures() {
        if let Some(threshold) = Threshold::find(evidence, &measure) {
            claims.extend(claims_at(threshold, &measure, &failures));
        }
    }
    let are_rivals = claims.iter().any(|claim| claim.mistake != claims[0].mistake);
    if are_rivals {
        for claim in &mut claims {
            claim.certain = false;
        }
    }
    claims
}

/// What one threshold suggests: too little room, a counter that is too small, or both.
fn claims_at<P>(threshold: Threshold, measure: &Measure<P>, failures: &FailureModes) -> Vec<Claim> {
    let Threshold { right_up_to: right, wrong_from: wrong } = threshold;
    let grounds = Grounds::Limit { measure: measure.id, right, wrong };
    let is_side = measure.kind == MeasureKind::Side;
    let may_wrap = measure.kind == MeasureKind::Count && threshold.is_at_a_power_of_two();

    let mut claims = Vec::new();
    if failures.all_unanswered || is_side || may_wrap {
        let overran_an_array = is_side && failures.has_memory_error;
        let plainly_stopped =
            failures.all_unanswered && !may_wrap && failures.count >= MIN_PAST_LIMIT;
        claims.push(Claim {
            mistake: if failures.all_gave_up { measure.giving_up } else { TOO_SMALL },
            certain: overran_an_array || plainly_stopped,
            grounds: grounds.clone(),
            clue: None,
        });
    }
    if may_wrap {
        // A counter that wraps seldom crashes a program, so without a crash it is the likelier.
        let place = if failures.any_crashed { claims.len() } else { 0 };
        claims.insert(place, Claim::suspect(SMALL_COUNTER, grounds));
    }
    claims
}

/// An array that is too small often works by luck, so no size parts the wrong from the right.
pub fn mostly_large<P: Check>(evidence: &Evidence<P>) -> Option<Claim> {
    // Without a crash, most bugs that need room look the same.
    if !any_crashed(evidence) {
        return None;
    }
    let side = evidence.wrong().map(|seen| seen.case.longest_side()).min()?;
    let larger = evidence.all().iter().filter(|seen| seen.case.longest_side() >= side).count();
    let smaller = evidence.all().len() - larger;
    let wrong = evidence.wrong().count();
    let is_enough = side >= MIN_LIMIT && smaller >= MIN_RIGHT && wrong >= MIN_PAST_LIMIT;
    (is_enough && GRIDS_PER_OVERRUN * wrong >= larger)
        .then(|| Claim::suspect(TOO_SMALL, Grounds::MostlyLarge { side, wrong, larger }))
}

fn any_crashed<P: Check>(evidence: &Evidence<P>) -> bool {
    evidence.wrong().any(|seen| seen.reply == Reply::Crash)
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::Puzzle;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::examples::{CRASH, evidence, open_grids};

    /// Empty rooms up to 16×12, with this reply where `fails` holds of the width and the height.
    fn replying(reply: &str, fails: impl Fn(usize, usize) -> bool) -> Evidence<Mission> {
        evidence(&open_grids(16, 12), |case: &Mission| {
            let is_wrong = fails(case.grid().width(), case.grid().height());
            if is_wrong { reply.into() } else { case.right_answer() }
        })
    }

    fn by_width(evidence: &Evidence<Mission>) -> Option<Threshold> {
        Threshold::find(evidence, &Measure::sides()[0])
    }

    #[test]
    fn a_threshold_needs_every_larger_case_wrong_and_a_size_that_someone_would_choose() {
        let from = |limit| by_width(&replying(CRASH, |width, _| width >= limit));
        assert_eq!(from(10), Some(Threshold { right_up_to: 9, wrong_from: 10 }));
        assert_eq!(from(9), None);
        let with_luck = replying(CRASH, |width, height| width > 12 || width == 12 && height > 3);
        assert_eq!(by_width(&with_luck), None);
    }

    #[test]
    fn wrong_counts_past_a_side_are_certain_only_with_a_memory_error() {
        let is_certain = |reply, has_memory_error| {
            let claims = limits(&replying(reply, |width, _| width >= 14), has_memory_error);
            assert_eq!(claims[0].mistake, TOO_SMALL);
            claims[0].certain
        };
        assert!(is_certain(CRASH, false) && is_certain("-1", false));
        assert!(!is_certain("77", false) && is_certain("77", true));
    }

    #[test]
    fn a_power_of_two_may_be_missed_by_a_little() {
        let is_near =
            |right_up_to, wrong_from| Threshold { right_up_to, wrong_from }.is_at_a_power_of_two();
        assert!(is_near(255, 256) && is_near(257, 266) && is_near(200, 246));
        assert!(!is_near(255, 267) && !is_near(258, 259) && !is_near(200, 245));
    }

    #[test]
    fn crashes_on_a_third_of_the_large_grids_suggest_a_small_array() {
        let is_suspect = |reply, heights: usize| {
            let fails = |width, height| width >= 13 && height < 3 + heights;
            mostly_large(&replying(reply, fails)).is_some()
        };
        assert!(is_suspect(CRASH, 4));
        assert!(!is_suspect(CRASH, 3) && !is_suspect("77", 4));
    }
}
