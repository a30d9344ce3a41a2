//! The mistakes that need no model, such as slips of writing, a count that wraps, and mixed-up sides.

use super::claim::{Claim, Grounds};
use super::evidence::{Evidence, Observation};
use super::twins::squared;
use crate::check::Check;
use crate::mistakes::model::Model;
use crate::mistakes::{CASE_NUMBER, SIDES_SWAPPED, SMALL_COUNTER, SPELLING};

/// Errors are multiples of a lower power of two too often by chance.
const WRAPPING_BITS: [u8; 3] = [16, 15, 8];
/// If squares failed as often as other grids, at least this many would have.
const MIN_SPARED_SQUARES: usize = 4;
/// Mixed-up sides are certain once this many failing cases have come right as squares.
const MIN_CURED_SQUARES: usize = 6;
/// Mixed-up sides spoil at least one in this many grids that are not square.
const GRIDS_PER_SWAP: usize = 8;

/// The slips of writing in some replies: spelling, and the numbers of the cases.
pub fn slips<P: Check>(replies: &[Observation<P>]) -> Vec<Claim> {
    // A misspelling that is also a count may be a miscount, unless it is mostly right.
    let is_count = |seen: &&Observation<P>| Some(&*seen.written.text) == P::COUNT_FOR_A_WORD;
    let counts = replies.iter().filter(is_count).count();
    let right_counts = replies.iter().filter(is_count).filter(|seen| seen.is_right).count();
    let counts_are_words = 2 * right_counts > counts;
    let misspelling = replies
        .iter()
        .filter(|seen| seen.is_right && (counts_are_words || !is_count(seen)))
        .find_map(|seen| seen.written.misspelling.clone());
    let misnumbering = replies.iter().find_map(|seen| seen.written.misnumbering.clone());

    let mut claims = Vec::new();
    claims.extend(misspelling.map(|slip| Claim::certain(SPELLING, Grounds::Miswritten(slip))));
    claims.extend(misnumbering.map(|slip| Claim::certain(CASE_NUMBER, Grounds::Miswritten(slip))));
    claims
}

/// The mistake that every wrong answer shows by itself, if they all show the same.
pub fn shown_by_each<P: Model>(evidence: &Evidence<P>) -> Option<Claim> {
    let shown = evidence.wrong().map(|seen| seen.case.mistake_in(seen.reply.answer()?));
    let shown: Vec<_> = shown.collect::<Option<_>>()?;
    let &(mistake, how) = shown.first().filter(|&first| shown.iter().all(|it| it == first))?;
    Some(Claim::new(mistake, shown.len() > 1, Grounds::EachAnswer { how, wrong: shown.len() }))
}

/// A counter has wrapped if every error is a multiple of its size.
pub fn wrapping<P: Check>(evidence: &Evidence<P>) -> Option<Claim> {
    // Where there is no route, nothing has been counted.
    if evidence.wrong().any(|seen| !seen.case.has_route()) {
        return None;
    }
    let errors: Vec<i64> = evidence.wrong().map(Observation::error).collect::<Option<_>>()?;
    let divides_all = |&bits: &u8| errors.iter().all(|error| error % (1 << bits) == 0);
    let bits = WRAPPING_BITS.into_iter().find(divides_all)?;
    let grounds = Grounds::Wraps { bits, wrong: errors.len() };
    Some(Claim::new(SMALL_COUNTER, errors.len() > 1, grounds))
}

/// Any square that fails ends the suspicion, and failing cases that come right as squares confirm it.
pub fn mixes_up_sides<P: Model>(evidence: &Evidence<P>) -> Option<Claim> {
    if evidence.wrong().any(|seen| seen.case.is_square()) {
        return None;
    }
    let squares = evidence.right().filter(|seen| seen.case.is_square()).count();
    let others = evidence.all().len() - squares;
    let wrong = evidence.wrong().count();
    let spares_enough = squares * wrong >= MIN_SPARED_SQUARES * others.max(1);
    let spoils_enough = GRIDS_PER_SWAP * wrong >= others;
    if !spares_enough || !spoils_enough {
        return None;
    }
    let cured = evidence.wrong().filter_map(|seen| evidence.of(&squared(&seen.case)?));
    Some(Claim {
        mistake: SIDES_SWAPPED,
        certain: cured.count() >= MIN_CURED_SQUARES,
        grounds: Grounds::RightOnSquares { squares, wrong, others },
        clue: None,
    })
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::Puzzle;
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::examples::{evidence, observation, open_grids};
    use crate::problem::parse_cases;

    #[test]
    fn a_zero_for_igual_is_a_spelling_unless_zeros_are_as_often_wrong() {
        let mazes: Vec<Maze> = parse_cases("3 3 ### #T# #.#  5 3 ##### #T..# ##.##");
        let replies = [observation(&mazes[0], "0"), observation(&mazes[1], "0")];
        assert_eq!(slips(&replies[..1])[0].mistake, SPELLING);
        assert!(slips(&replies).is_empty());
    }

    #[test]
    fn errors_of_256_are_a_counter_that_wraps() {
        let off_by = |error: i64, cases: usize| {
            let evidence = evidence(&open_grids(9, 9)[..cases], |case: &Mission| {
                (case.right_answer().parse::<i64>().unwrap() + error).to_string()
            });
            wrapping(&evidence).map(|claim| claim.certain)
        };
        assert_eq!(off_by(-256, 2), Some(true));
        assert_eq!(off_by(-256, 1), Some(false));
        assert_eq!(off_by(128, 2), None);
    }

    #[test]
    fn sides_are_suspect_if_only_oblongs_fail_and_often() {
        let is_suspect = |fails: fn(usize, usize) -> bool| {
            let evidence = evidence(&open_grids(14, 14), |case: &Mission| {
                let is_wrong = fails(case.grid().width(), case.grid().height());
                if is_wrong { "-1".into() } else { case.right_answer() }
            });
            mixes_up_sides(&evidence).is_some()
        };
        assert!(is_suspect(|width, height| width > height));
        assert!(!is_suspect(|width, height| width >= height));
        assert!(!is_suspect(|width, height| width > height + 3));
    }
}
