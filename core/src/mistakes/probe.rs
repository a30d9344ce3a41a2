//! Small cases whose answers tell the mistakes apart.

use crate::cases::shrink::{Stop, descend};
use crate::cases::source::CaseSource;
use crate::mistakes::model::{Fit, Model, matched_variants};

/// Enough cases for a mistake to be certain, even if the program differs a little from our model.
const PER_MISTAKE: usize = 12;
/// A mistake with many variants shares those out, but each variant gets at least this many.
const PER_VARIANT: usize = 2;
/// A case with more cells is shrunk before it is taken.
const SMALL: usize = 100;

/// The input of `mazejudge probe`.
pub fn standard_probe<P: Model>() -> Vec<P> {
    probe(&mut CaseSource::new(0))
}

/// Small cases first, but for degenerate ones: those come last, as they may end the program.
pub fn probe<P: Model>(source: &mut CaseSource) -> Vec<P> {
    let mut candidates = P::pool(source);
    let mut pool: Vec<P> = candidates.by_ref().take(P::FILLER).collect();
    let mut chosen = pool.clone();
    for variant in matched_variants::<P>() {
        let flaw = variant.flaw;
        let wanted = if variant.fit == Fit::Exact {
            PER_VARIANT.max(PER_MISTAKE / variant.in_form)
        } else {
            PER_MISTAKE
        };
        let mut found = chosen.iter().filter(|case| case.exposes(flaw)).take(wanted).count();
        let mut next = P::FILLER;
        while found < wanted {
            if next == pool.len() {
                let Some(fresh) = candidates.next() else { break };
                pool.push(fresh);
            }
            let case = &pool[next];
            next += 1;
            if case.exposes(flaw)
                && let small = shrunk(case, flaw)
                && !chosen.contains(&small)
            {
                chosen.push(small);
                found += 1;
            }
        }
    }
    chosen.sort_by_cached_key(|case| (case.is_degenerate(), case.cells(), case.to_string()));
    chosen.dedup();
    chosen
}

/// Shrinking stops early, since a case that is only just hard enough suits only our own model.
fn shrunk<P: Model>(case: &P, flaw: P::Flaw) -> P {
    const MAX_TRIALS: usize = 150;
    let mut trials = 0;
    let mut cells = case.cells();
    let mut best = descend(vec![case.clone()], &mut |cases: Vec<P>| {
        trials += 1;
        if cells <= SMALL || trials > MAX_TRIALS {
            return Err(Stop);
        }
        if cases[0].cells() >= cells || !cases[0].exposes(flaw) {
            return Ok(None);
        }
        cells = cases[0].cells();
        Ok(Some(cases))
    });
    best.remove(0)
}

/// Few of the cases that together expose each flaw that any of them does, as indexes. The one that
/// exposes most is first.
pub fn cover<P: Model>(cases: &[P], flaws: &[P::Flaw]) -> Vec<usize> {
    let exposed = |case: &P| flaws.iter().copied().filter(|&flaw| case.exposes(flaw)).collect();
    // For each case, the flaws that it exposes and no picked case does.
    let mut uncovered: Vec<Vec<P::Flaw>> = cases.iter().map(exposed).collect();
    let mut picked = Vec::new();
    // Of equally good cases the first is taken, as it is the smallest.
    while let Some(best) = (0..cases.len()).rev().max_by_key(|&index| uncovered[index].len())
        && !uncovered[best].is_empty()
    {
        let covered = uncovered[best].clone();
        for flaws in &mut uncovered {
            flaws.retain(|flaw| !covered.contains(flaw));
        }
        picked.push(best);
    }
    picked
}
