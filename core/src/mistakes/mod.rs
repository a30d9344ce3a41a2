//! The mistakes that people make, their models, and the cases that expose them.
//!
//! A puzzle's own mistakes are in its `mistakes` module.

pub mod measure;
pub mod model;
pub mod probe;
pub mod suite;

use crate::language::Message;

/// Its id, which is also that of its messages. Ids are part of the output, and are kept for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake(pub &'static str);

impl Mistake {
    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn title(self) -> Message {
        Message::new(self.0)
    }

    pub fn advice(self, puzzle: &'static str) -> Message {
        self.title().attribute("advice").with("puzzle", puzzle)
    }
}

pub const FIXED_FILE: Mistake = Mistake("fixed-file");
pub const EXTRA_OUTPUT: Mistake = Mistake("extra-output");
pub const ONE_CASE_ONLY: Mistake = Mistake("one-case-only");
pub const SPELLING: Mistake = Mistake("spelling");
pub const CASE_NUMBER: Mistake = Mistake("case-number");
pub const EXIT_STATUS: Mistake = Mistake("exit-status");
pub const LEFTOVER_STATE: Mistake = Mistake("leftover-state");
pub const FLAKY: Mistake = Mistake("flaky");
pub const MEMORY_ERROR: Mistake = Mistake("memory-error");
pub const TOO_SLOW: Mistake = Mistake("too-slow");
pub const SIDES_SWAPPED: Mistake = Mistake("sides-swapped");
pub const TOO_SMALL: Mistake = Mistake("too-small");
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
