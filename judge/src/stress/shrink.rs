//! Makes a failing input small while it stays valid and fails in the same way.
//!
//! Greedy edits get stuck where every single one cures the failure. So afterwards fresh cases
//! smaller than the result are tried, and any that fails is shrunk in its turn.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::sketch::{Edit, Sketch, stretches};
use super::trial::{Counterexample, Trial};
use crate::failure::Result;
use crate::puzzles::Judged;
use crate::suite::Maker;

/// With the default ten seconds of search and two of time limit, a whole run stays under forty.
const SHRINKING_TIME: Duration = Duration::from_secs(22);
/// Fresh cases are given up after so many runs, or so much time, without a smaller failure.
const FRESH_RUNS: usize = 100;
const FRESH_TIME: Duration = Duration::from_secs(4);

pub fn shrink<P: Judged>(
    trial: &Trial,
    maker: &mut Maker,
    found: Counterexample<P>,
) -> Result<Counterexample<P>> {
    let deadline = Instant::now() + SHRINKING_TIME.max(4 * trial.program.time_limit);
    let mut shrinker = Shrinker { trial, deadline, best: found };
    shrinker.descend()?;
    let (mut fruitless_runs, mut since) = (0, Instant::now());
    while fruitless_runs < FRESH_RUNS && since.elapsed() < FRESH_TIME && shrinker.has_time() {
        fruitless_runs += 1;
        let batch = trial.batch(&mut smaller_cases(maker, shrinker.best.cells()).peekable());
        if let Some(fresh) = shrinker.fails_alike(batch)? {
            let mut rival = Shrinker { trial, deadline, best: fresh };
            rival.descend()?;
            if rival.best.cells() < shrinker.best.cells() {
                (shrinker, fruitless_runs, since) = (rival, 0, Instant::now());
            }
        }
    }
    Ok(shrinker.best)
}

fn smaller_cases<P: Judged>(maker: &mut Maker, cells: usize) -> impl Iterator<Item = P> {
    const DRAWS: usize = 1_000;
    (0..DRAWS).filter_map(move |_| {
        let short = maker.between(P::MIN_SIDE, cells.isqrt().clamp(P::MIN_SIDE, P::JUDGE_SIDE));
        let longest = ((cells - 1) / short).min(P::JUDGE_SIDE);
        // The larger of two draws: failures are likelier just below the known one.
        let long = (longest >= short)
            .then(|| maker.between(short, longest).max(maker.between(short, longest)))?;
        if maker.between(0, 1) == 0 { maker.any(short, long) } else { maker.any(long, short) }
    })
}

struct Shrinker<'a, P> {
    trial: &'a Trial,
    deadline: Instant,
    best: Counterexample<P>,
}

impl<P: Judged> Shrinker<'_, P> {
    fn has_time(&self) -> bool {
        Instant::now() + self.trial.program.time_limit < self.deadline
    }

    fn fails_alike(&self, cases: Vec<P>) -> Result<Option<Counterexample<P>>> {
        if cases.is_empty() || !self.has_time() {
            return Ok(None);
        }
        self.trial
            .progress
            .set_message(format!("found a failure; shrinking it from {} cells", self.best.cells()));
        let found = self.trial.run(cases)?;
        Ok(found.filter(|found| discriminant(&found.symptom) == discriminant(&self.best.symptom)))
    }

    /// Takes the cases as the new best if they still fail.
    fn adopt(&mut self, cases: Vec<P>) -> Result<bool> {
        Ok(self.fails_alike(cases)?.map(|found| self.best = found).is_some())
    }

    fn descend(&mut self) -> Result<()> {
        self.focus()?;
        loop {
            while self.drop_cases()? {}
            let mut changed = false;
            for index in (0..self.best.cases.len()).rev() {
                while self.edit(index, Sketch::cuts, true)? {
                    changed = true;
                }
                changed |= self.edit(index, Sketch::touches, false)?;
            }
            if !changed {
                return Ok(());
            }
        }
    }

    /// Tries the case to blame alone, then with the one before it, then with all before it.
    fn focus(&mut self) -> Result<()> {
        let last = self.best.wrong_case().unwrap_or(0);
        let mut firsts = vec![last, last.saturating_sub(1), 0];
        firsts.dedup();
        for first in firsts {
            let cases = self.best.cases[first..=last].to_vec();
            if cases.len() == self.best.cases.len() || self.adopt(cases)? {
                break;
            }
        }
        Ok(())
    }

    fn drop_cases(&mut self) -> Result<bool> {
        for dropped in stretches(self.best.cases.len()) {
            let mut cases = self.best.cases.clone();
            cases.drain(dropped);
            if self.adopt(cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries edits on one case, and says whether any was kept. After one that changes the grid's
    /// size the rest no longer fit it, which is what `first_only` is for.
    fn edit(
        &mut self,
        index: usize,
        edits: fn(&Sketch) -> Vec<Edit>,
        first_only: bool,
    ) -> Result<bool> {
        let mut changed = false;
        for edit in edits(&self.best.cases[index].sketch()) {
            if changed && first_only || !self.has_time() {
                break;
            }
            let case = &self.best.cases[index];
            if let Some(simpler) =
                case.redrawn(case.sketch().edited(&edit)).filter(|simpler| simpler != case)
            {
                let mut cases = self.best.cases.clone();
                cases[index] = simpler;
                changed |= self.adopt(cases)?;
            }
        }
        Ok(changed)
    }
}
