//! Holds each named mistake against the program's source.
//!
//! `core` says in which [`Part`] of a program a mistake lies, and `repair` finds the [`Facts`] of
//! those parts. Where they agree, the claim quotes the student's own lines. Where the source has
//! what the mistake lacks, the claim is only a suspect.

use mazejudge_base::language::excerpt;
use mazejudge_base::message;
use mazejudge_core::diagnose::{Claim, Clue, Grounds};
use mazejudge_core::mistakes::model::Model;
use mazejudge_core::mistakes::part::Part;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::stress::{Counterexample, Outcome, Report};
use mazejudge_repair::{Facts, Quote, SeenTable, lines_that_print};
use mazejudge_runner::{LanguageKind, Program, Source};

/// A cell has two. A key with more has some other part of the state too.
const INDEXES_OF_A_CELL: usize = 2;
/// More lines would be a listing, and not a hint.
const MAX_LINES: usize = 5;
const LONGEST_LINE: usize = 160;

struct ReadSource<'a> {
    source: &'a Source,
    facts: Facts,
}

/// Adds to a report what the source shows of its mistakes.
pub fn add<P: Model>(report: &mut Report<P>, program: &Program) {
    let Some(source) = program.workspace().map(|workspace| &workspace.source) else { return };
    let Outcome::Failed(bugs) = &mut report.outcome else { return };
    let Some(facts) = Facts::of_source(source) else { return };
    let read = ReadSource { source, facts };
    for bug in bugs {
        if bug.pattern.is_some() {
            bug.claims.extend(read.suspect::<P>());
        }
        let Counterexample { cases, run, .. } = &bug.example;
        let is_too_deep = program.runtime_error(&run.stderr).is_some_and(|error| error.is_too_deep);
        for claim in &mut bug.claims {
            claim.clue = match Part::of::<P>(claim.mistake) {
                Some(Part::Declarations) if is_too_deep => {
                    Some(Clue { contradicts: true, ..Clue::new(message!("clue-too-deep")) })
                }
                Some(Part::Printing) => read.of_printing(&run.stdout, &expected_output(cases)),
                part => part.and_then(|part| read.clue(part, claim)),
            };
            claim.certain &= !claim.clue.as_ref().is_some_and(|clue| clue.contradicts);
        }
    }
}

impl ReadSource<'_> {
    /// A seen table of cells alone is suspect, though the answers fit no model of that.
    fn suspect<P: Model>(&self) -> Option<Claim> {
        self.facts.table.as_ref().filter(|table| has_only_a_cell(table))?;
        let known = P::known()
            .into_iter()
            .find(|known| matches!(known.part, Some(Part::SeenKey { .. })))?;
        Some(Claim::suspect(known.mistake, Grounds::Source))
    }

    fn clue(&self, part: Part, claim: &Claim) -> Option<Clue> {
        let facts = &self.facts;
        let shown = |id, quote: &Option<Quote>| Some(self.quoted(id, quote.as_ref()?));
        match part {
            Part::SeenKey { lacks } => self.of_seen_key(lacks),
            Part::Visits => {
                facts.other_table_indexes.filter(|&indexes| indexes > INDEXES_OF_A_CELL)?;
                Some(Clue { contradicts: true, ..Clue::new(message!("clue-visits-have-heading")) })
            }
            Part::Order => shown("clue-plain-queue", &facts.plain_queue)
                .or_else(|| shown("clue-early-marks", &facts.early_marks))
                .or_else(|| shown("clue-early-goal-test", &facts.early_goal_test)),
            Part::Costs => shown("clue-summed-costs", &facts.summed_comparison)
                .or_else(|| shown("clue-plain-queue", &facts.plain_queue)),
            Part::UnevenMoves => shown("clue-uneven-moves", &facts.uneven_puts),
            Part::SeenTest => shown("clue-break-at-seen", &facts.break_at_seen),
            Part::Marks => shown("clue-late-marks", &facts.untested_late_marks),
            Part::Resets => shown("clue-never-reset", &facts.never_reset),

            Part::Files => shown("clue-redirects", &facts.redirections),
            Part::Words => self.of_misspelling(&claim.grounds),
            Part::Bounds => {
                // A grid that is a set of cells has no index to wrap.
                let can_wrap = self.source.toolchain.kind == LanguageKind::Python
                    && self.source.text.contains("][");
                can_wrap.then(|| Clue::new(message!("clue-python-wraps")))
            }
            Part::Declarations | Part::Printing => None,
        }
    }

    fn of_seen_key(&self, lacks: &'static str) -> Option<Clue> {
        let table = self.facts.table.as_ref()?;
        if table.indexes <= INDEXES_OF_A_CELL {
            return has_only_a_cell(table).then(|| self.quoted(lacks, &table.quote));
        }
        let declaration = Quote { lines: vec![table.quote.lines[0]], ..table.quote.clone() };
        let clue = match &self.facts.looped_first_marks {
            Some(marks) => self.quoted("clue-marks-too-much", marks),
            None => self.quoted("clue-key-is-whole", &declaration),
        };
        Some(Clue { contradicts: true, ..clue })
    }

    /// The prints whose own words are in the example's output, or else those that run during the search.
    fn of_printing(&self, output: &str, answer: &str) -> Option<Clue> {
        let lines = lines_that_print(self.source, output, answer);
        if lines.is_empty() {
            return Some(
                self.quoted("clue-prints-in-search", self.facts.prints_in_search.as_ref()?),
            );
        }
        Some(self.quoted("clue-prints-extra", &Quote { name: String::new(), lines }))
    }

    fn of_misspelling(&self, grounds: &Grounds) -> Option<Clue> {
        let Grounds::Miswritten(slip) = grounds else { return None };
        let openings = ['"', '\''].map(|mark| format!("{mark}{}", slip.wrote));
        let has_it = |code: &str| openings.iter().any(|opening| code.contains(opening));
        let lines = self.source.text.lines().zip(1..).filter(|(code, _)| has_it(code));
        let lines: Vec<usize> = lines.map(|(_, number)| number).collect();
        // A digit in quotes is as often a cell of the input.
        let is_word = slip.wrote.starts_with(char::is_alphabetic);
        (is_word && !lines.is_empty())
            .then(|| self.quoted("clue-word", &Quote { name: slip.wrote.clone(), lines }))
    }

    fn quoted(&self, id: &'static str, Quote { name, lines }: &Quote) -> Clue {
        let says = message!(id).with("name", excerpt(name, LONGEST_LINE)).with("line", lines[0]);
        let mut lines: Vec<_> =
            lines.iter().take(MAX_LINES).filter_map(|&number| self.source.line(number)).collect();
        lines.sort();
        Clue { lines, ..Clue::new(says) }
    }
}

fn has_only_a_cell(table: &SeenTable) -> bool {
    table.indexes == INDEXES_OF_A_CELL && table.lacks_a_component
}
