//! Makes a failing input small while it stays valid and goes on failing.
//!
//! [`descend`] is greedy, and gets stuck where every single edit cures the failure. The way out is
//! to try [`smaller_cases`] afresh, and to descend again from any that fails.

use crate::cases::sketch::{Edit, Redraw, stretches};
use crate::cases::source::CaseSource;
use crate::problem::Problem;

/// A case with more cells is only cut: clearing its walls one by one would take all the time.
const MAX_TOUCHED: usize = 2_500;

/// Whoever runs the trials wants no more of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop;

/// An input that fails, with whatever the caller keeps about it.
pub trait Failing<P> {
    /// The input.
    fn cases(&self) -> &[P];

    /// The index of the case to blame, if that is known.
    fn blamed(&self) -> Option<usize> {
        None
    }
}

impl<P> Failing<P> for Vec<P> {
    fn cases(&self) -> &[P] {
        self
    }
}

/// The size of an input.
pub fn cells<P: Problem>(cases: &[P]) -> usize {
    cases.iter().map(P::cells).sum()
}

/// Shrinks until no edit keeps the failure, or `trial` says to stop; the best so far stands either
/// way. `trial` gives the failure on some cases, if they fail in the way that matters.
pub fn descend<P: Problem + Redraw, F: Failing<P>>(
    found: F,
    trial: &mut dyn FnMut(Vec<P>) -> Result<Option<F>, Stop>,
) -> F {
    let mut shrinker = Shrinker { trial, best: found };
    // A stop only ends the shrinking.
    let (Ok(()) | Err(Stop)) = shrinker.descend();
    shrinker.best
}

/// Random cases with fewer cells than this.
pub fn smaller_cases<P: Problem>(source: &mut CaseSource, cells: usize) -> impl Iterator<Item = P> {
    const DRAWS: usize = 1_000;
    (0..DRAWS).filter_map(move |_| {
        let short = source.between(P::MIN_SIDE, cells.isqrt().clamp(P::MIN_SIDE, P::JUDGE_SIDE));
        let longest = ((cells - 1) / short).min(P::JUDGE_SIDE);
        if longest < short {
            return None;
        }
        // The larger of two draws: failures are likelier just below the known one.
        let long = source.between(short, longest).max(source.between(short, longest));
        if source.between(0, 1) == 0 { source.any(short, long) } else { source.any(long, short) }
    })
}

struct Shrinker<'a, P, F> {
    trial: &'a mut dyn FnMut(Vec<P>) -> Result<Option<F>, Stop>,
    best: F,
}

impl<P: Problem + Redraw, F: Failing<P>> Shrinker<'_, P, F> {
    /// Takes the cases as the new best if they still fail.
    fn adopt(&mut self, cases: Vec<P>) -> Result<bool, Stop> {
        if cases.is_empty() {
            return Ok(false);
        }
        let Some(found) = (self.trial)(cases)? else { return Ok(false) };
        self.best = found;
        Ok(true)
    }

    fn descend(&mut self) -> Result<(), Stop> {
        self.focus()?;
        loop {
            while self.drop_cases()? {}
            let mut changed = false;
            for index in (0..self.best.cases().len()).rev() {
                while self.cut(index)? {
                    changed = true;
                }
                if self.best.cases()[index].cells() <= MAX_TOUCHED {
                    changed |= self.touch_up(index)?;
                }
            }
            if !changed {
                return Ok(());
            }
        }
    }

    /// Tries the case to blame alone, then with the one before it, then with all before it.
    fn focus(&mut self) -> Result<(), Stop> {
        let last = self.best.blamed().unwrap_or(0);
        let mut firsts = vec![last, last.saturating_sub(1), 0];
        firsts.dedup();
        for first in firsts {
            let cases = self.best.cases()[first..=last].to_vec();
            if cases.len() == self.best.cases().len() || self.adopt(cases)? {
                break;
            }
        }
        Ok(())
    }

    fn drop_cases(&mut self) -> Result<bool, Stop> {
        for dropped in stretches(self.best.cases().len()) {
            let mut cases = self.best.cases().to_vec();
            cases.drain(dropped);
            if self.adopt(cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps the first cut of one case that still fails. The other cuts then no longer fit its grid.
    fn cut(&mut self, index: usize) -> Result<bool, Stop> {
        for edit in self.best.cases()[index].sketch().cuts() {
            if self.try_edit(index, &edit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries each edit of one case that keeps its size, and says whether any was kept.
    fn touch_up(&mut self, index: usize) -> Result<bool, Stop> {
        let mut changed = false;
        for edit in self.best.cases()[index].sketch().touches() {
            changed |= self.try_edit(index, &edit)?;
        }
        Ok(changed)
    }

    fn try_edit(&mut self, index: usize, edit: &Edit) -> Result<bool, Stop> {
        let case = &self.best.cases()[index];
        let simpler = case.redrawn(case.sketch().edited(edit));
        let Some(simpler) = simpler.filter(|simpler| simpler != case) else { return Ok(false) };
        let mut cases = self.best.cases().to_vec();
        cases[index] = simpler;
        self.adopt(cases)
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::Puzzle;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::mistakes::measure::Measured;

    #[test]
    fn an_input_shrinks_to_the_least_that_still_fails() {
        let input = vec![Mission::open_grid(4, 4), Mission::open_grid(20, 9)];
        let is_wide = |case: &Mission| case.grid().width() >= 7;
        let small = descend(input, &mut |cases| Ok(cases.iter().any(is_wide).then_some(cases)));
        assert_eq!(cells(&small), 7 * 2);
    }
}
