//! Where to look first: by the mistakes that a report names, and by the lines that the inputs run.

use std::cmp::Reverse;

use mazejudge_base::report::{Cure, Report};

use super::agenda::Step;
use super::baseline::Baseline;
use crate::builds::Batch;
use crate::edits::{Kind, Rewrite};

/// Suspicion is told apart in this many levels. Within one, the likelier kind of edit stays first.
const LEVELS: f64 = 5.0;

pub struct Guide {
    pub first: Step,
    /// In the order to try them.
    pub rewrites: [Rewrite; 2],
    /// The lines that the report quotes.
    lines: Vec<usize>,
    /// The kinds of small edit that cure its mistakes.
    kinds: Vec<Kind>,
}

impl Guide {
    pub fn of(report: &Report) -> Self {
        let cures: Vec<Cure> = report.claims().filter_map(|claim| claim.cure).collect();
        let first_cure = report.claims().next().and_then(|claim| claim.cure);
        let mut rewrites = [Rewrite::LargerKey, Rewrite::CheapestFirst];
        if cures.first() == Some(&Cure::CheapestFirst) {
            rewrites.reverse();
        }
        let first = match first_cure {
            Some(Cure::Declaration) => Step::Slow,
            Some(Cure::LargerKey | Cure::CheapestFirst) => Step::Rewrites,
            _ => Step::Quick,
        };
        let lines = report.claims().flat_map(|claim| &claim.lines).copied().collect();
        Self { first, rewrites, lines, kinds: cures.into_iter().filter_map(kind_of).collect() }
    }

    pub fn sort(&self, batch: &mut Batch, baseline: &Baseline) {
        let Batch { candidates, source, made, .. } = batch;
        candidates.sort_by_cached_key(|candidate| {
            let is_quoted = made.is_empty() && self.lines.contains(&candidate.edit.line(source));
            let is_named = is_quoted || self.kinds.contains(&candidate.edit.kind);
            (!is_named, Reverse((baseline.suspicion(candidate) * LEVELS).round() as usize))
        });
    }
}

fn kind_of(cure: Cure) -> Option<Kind> {
    match cure {
        Cure::Bounds => Some(Kind::Bounds),
        Cure::Split => Some(Kind::Split),
        Cure::Addition => Some(Kind::Addition),
        Cure::LargerKey | Cure::CheapestFirst | Cure::Declaration => None,
    }
}
