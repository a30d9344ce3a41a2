//! What the mistakes that a report names say of where to look first.

use mazejudge_core::mistakes::model::Model;
use mazejudge_core::mistakes::part::Part;
use mazejudge_core::stress::Report;
use mazejudge_mutate::Rewrite;

use super::agenda::Family;

pub struct Guide {
    pub first: Family,
    /// In the order to try them.
    pub rewrites: [Rewrite; 2],
    /// Small edits of these lines come before the others.
    pub lines: Vec<usize>,
}

impl Guide {
    pub fn of<P: Model>(report: &Report<P>) -> Self {
        let parts: Vec<Part> = report.claims().filter_map(|it| Part::of::<P>(it.mistake)).collect();
        let mut rewrites = [Rewrite::LargerKey, Rewrite::CheapestFirst];
        let is_order = |part: &Part| matches!(part, Part::Order | Part::Costs | Part::UnevenMoves);
        if parts.first().is_some_and(is_order) {
            rewrites.reverse();
        }
        let first = match parts.first() {
            _ if parts.contains(&Part::Declarations) => Family::Slow,
            Some(Part::SeenKey { .. } | Part::Order | Part::Costs) => Family::Rewrites,
            _ => Family::Quick,
        };
        let clues = report.claims().filter_map(|claim| claim.clue.as_ref());
        Self { first, rewrites, lines: clues.flat_map(|clue| clue.line_numbers()).collect() }
    }
}
