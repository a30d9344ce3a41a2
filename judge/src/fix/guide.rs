//! What the mistakes that a report names say of where to look first.

use mazejudge_core::mistakes::model::Model;
use mazejudge_core::mistakes::part::Part;
use mazejudge_core::stress::Report;
use mazejudge_mutate::{Kind, Rewrite};

use super::agenda::Family;

pub struct Guide {
    pub first: Family,
    /// In the order to try them.
    pub rewrites: [Rewrite; 2],
    /// The lines that the report quotes.
    lines: Vec<usize>,
    /// The kinds of small edit that cure its mistakes.
    kinds: Vec<Kind>,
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
            Some(Part::Declarations) => Family::Slow,
            Some(Part::SeenKey { .. } | Part::Order | Part::Costs) => Family::Rewrites,
            _ => Family::Quick,
        };
        let clues = report.claims().filter_map(|claim| claim.clue.as_ref());
        let lines = clues.flat_map(|clue| clue.line_numbers()).collect();
        Self { first, rewrites, lines, kinds: parts.into_iter().filter_map(usual_cure).collect() }
    }

    /// Whether a small edit of this kind, on this line, comes before the others.
    pub fn prefers(&self, kind: Kind, line: usize) -> bool {
        self.kinds.contains(&kind) || self.lines.contains(&line)
    }
}

fn usual_cure(part: Part) -> Option<Kind> {
    match part {
        Part::Bounds => Some(Kind::Bounds),
        Part::SeenTest => Some(Kind::Split),
        Part::Resets => Some(Kind::Addition),
        _ => None,
    }
}
