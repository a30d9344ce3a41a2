//! The mistakes that people make, their models, and the cases that expose them.
//!
//! A puzzle's own mistakes are in its `mistakes` module.

pub mod measure;
pub mod model;
pub mod part;
pub mod probe;
pub mod suite;

use mazejudge_base::language::Message;
use mazejudge_base::message;

/// Its id, which is also that of its messages. Ids are part of the output, and are kept for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake(pub &'static str);

impl Mistake {
    /// Such as `left-hand`.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// What the program does, in a sentence.
    pub fn title(self) -> Message {
        message!(self.0)
    }

    /// What to do about it, in this puzzle.
    pub fn advice(self, puzzle: &'static str) -> Message {
        self.title().attribute("advice").with("puzzle", puzzle)
    }
}

/// It uses a file in place of standard input or output.
pub const FIXED_FILE: Mistake = Mistake("fixed-file");
/// It prints more than the answers.
pub const EXTRA_OUTPUT: Mistake = Mistake("extra-output");
/// It stops after the first case.
pub const ONE_CASE_ONLY: Mistake = Mistake("one-case-only");
/// It misspells a word of the output.
pub const SPELLING: Mistake = Mistake("spelling");
/// It numbers its cases wrongly.
pub const CASE_NUMBER: Mistake = Mistake("case-number");
/// It ends with a status that is not 0.
pub const EXIT_STATUS: Mistake = Mistake("exit-status");
/// A case is disturbed by the one before.
pub const LEFTOVER_STATE: Mistake = Mistake("leftover-state");
/// Its output changes from run to run.
pub const FLAKY: Mistake = Mistake("flaky");
/// It uses memory that is not its own.
pub const MEMORY_ERROR: Mistake = Mistake(mazejudge_base::report::MEMORY_ERROR);
/// Its time or its memory grows too fast.
pub const TOO_SLOW: Mistake = Mistake("too-slow");
/// It mixes up rows and columns.
pub const SIDES_SWAPPED: Mistake = Mistake("sides-swapped");
/// It has too little room for large cases.
pub const TOO_SMALL: Mistake = Mistake("too-small");
/// It keeps a count in a type that is too small.
pub const SMALL_COUNTER: Mistake = Mistake("small-counter");

/// The mistakes that are not in a puzzle's algorithm.
pub const GENERAL: [Mistake; 13] = [
    FIXED_FILE,
    EXTRA_OUTPUT,
    ONE_CASE_ONLY,
    SPELLING,
    CASE_NUMBER,
    EXIT_STATUS,
    LEFTOVER_STATE,
    FLAKY,
    MEMORY_ERROR,
    TOO_SLOW,
    SIDES_SWAPPED,
    TOO_SMALL,
    SMALL_COUNTER,
];
