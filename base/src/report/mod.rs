//! What a test of a program found, for any problem. It is worded only when it is written.

mod json;
mod text;

use std::io::{self, Write};

pub use json::{ClaimRecord, Record};
pub use text::{TextReport, is_too_long_to_print, write_paragraph};

use crate::language::{Language, Message};
use crate::run::{Run, Usage, Verdict};

/// The id of the mistake that a sanitizer shows.
pub const MEMORY_ERROR: &str = "memory-error";

/// All that a stress test has to say.
pub struct Report {
    /// Whether the program passed.
    pub outcome: Outcome,
    /// What a reader must know to weigh the outcome.
    pub notes: Vec<Message>,
    /// The format that the program was found to read, if that is not the usual one.
    pub dialect: Option<&'static str>,
    /// Says which other problem the program solves, if it was handed in for the wrong one.
    pub other_problem: Option<Message>,
    /// Where its time goes, if it ran out of that.
    pub hotspot: Option<Hotspot>,
}

/// How a test ended.
pub enum Outcome {
    /// What the compiler said.
    CompileError(String),
    /// Nothing failed.
    Passed {
        /// How many inputs of each kind passed.
        tally: Vec<(String, usize)>,
        /// The most that any run used.
        usage: Usage,
    },
    /// At least one.
    Failed(Vec<Bug>),
}

/// A failing input, with the mistakes that it shows.
pub struct Bug {
    /// The name of the problem's own test, if the input is one.
    pub test: Option<String>,
    /// Whether a student must not see the input, or anything that is printed for it.
    pub is_secret: bool,
    /// As the program got it.
    pub input: Vec<u8>,
    /// One right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What a judge would call that.
    pub verdict: Verdict,
    /// Why it is a failure.
    pub symptom: Vec<Message>,
    /// The likeliest first.
    pub claims: Vec<Claim>,
    /// What wrong answers with no name have in common.
    pub pattern: Vec<Message>,
    /// Only some problems can be drawn.
    pub drawing: Option<Box<dyn Drawing>>,
}

/// A statement that a program has a mistake.
#[derive(Clone)]
pub struct Claim {
    /// The mistake's id.
    pub id: &'static str,
    /// If not, it is a suspect.
    pub certain: bool,
    /// What it is, why we think so, and what to do. The first has only words of ours.
    pub sentences: Vec<Message>,
    /// The lines of the source that those quote.
    pub lines: Vec<usize>,
    /// What usually cures it.
    pub cure: Option<Cure>,
}

/// The kind of repair that a mistake needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cure {
    /// A graph search's table of seen states gets more of the state.
    LargerKey,
    /// It takes its cheapest state first.
    CheapestFirst,
    /// A test's bounds move.
    Bounds,
    /// A test's reasons to stop are told from its reasons to skip.
    Split,
    /// A statement is added.
    Addition,
    /// A size or a type changes.
    Declaration,
}

/// The lines where a run spent its time.
#[derive(Clone)]
pub struct Hotspot {
    /// The one to look at first is first.
    pub lines: Vec<usize>,
    /// They quote the source, and nothing of the input.
    pub sentences: Vec<Message>,
}

/// A picture of a failing input.
pub trait Drawing: Send + Sync {
    /// Whether it shows the mistake, and not just the input.
    fn shows_the_mistake(&self) -> bool;
    /// In characters with colour codes, after an empty line; nothing if it is too large for that.
    fn write_text(&self, language: Language, out: &mut dyn Write) -> io::Result<()>;
    /// As a PNG file.
    fn write_png(&self, out: &mut dyn Write) -> io::Result<()>;
    /// As an SVG file.
    fn write_svg(&self, language: Language, out: &mut dyn Write) -> io::Result<()>;
}

impl Report {
    /// With nothing to add to its outcome but these notes.
    pub fn new(outcome: Outcome, notes: Vec<Message>) -> Self {
        Self { outcome, notes, dialect: None, other_problem: None, hotspot: None }
    }

    /// Empty unless a run failed.
    pub fn bugs(&self) -> &[Bug] {
        if let Outcome::Failed(bugs) = &self.outcome { bugs } else { &[] }
    }

    /// Those of all its bugs.
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.bugs().iter().flat_map(|bug| &bug.claims)
    }

    /// Whether nothing failed.
    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Passed { .. })
    }
}
