//! What the search for a fix found.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::language::{Argument, Language, Message, excerpt};
use crate::message;
use crate::stress::Denial;

const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();
/// A longer line of source is cut.
const LONGEST_LINE: usize = 1_000;

/// What became of the search.
pub enum Repair {
    /// The edited program passed a whole stress test.
    Fixed {
        /// Its text.
        source: Vec<u8>,
        /// How that differs from the user's.
        hunks: Vec<Hunk>,
        /// How many cases it passed.
        cases: usize,
    },
    /// No edit made it pass.
    NotFound {
        /// False if time ran out, or the user stopped the search.
        is_whole: bool,
        /// The edit that did best, if it did well enough to name its line.
        partial_cure: Option<PartialCure>,
        /// What the compiler says of the program.
        warnings: Vec<Warning>,
    },
    /// Programs in its language are not edited.
    OtherLanguage,
    /// No edit was tried: none could be confined, and this line may write a file or run a command.
    Risky {
        /// From 1.
        line: usize,
    },
    /// No edit was tried: they would be confined, and even the program itself is then refused this.
    Denied(Denial),
}

/// Lines that change together. `line` is the first, from 1, or the one that new lines go before.
pub struct Hunk {
    /// In the user's source.
    pub line: usize,
    /// The lines that go.
    pub removed: Vec<String>,
    /// The lines that come.
    pub added: Vec<String>,
}

/// An edit of this line cures some of the failing cases, and breaks none.
#[derive(Debug, Clone, Copy)]
pub struct PartialCure {
    /// From 1.
    pub line: usize,
    /// The failing cases that it cures.
    pub cured: usize,
    /// The cases that fail without it.
    pub failing: usize,
}

/// A compiler's warning.
pub struct Warning {
    /// From 1.
    pub line: usize,
    /// The compiler's own words.
    pub text: String,
}

impl Repair {
    /// The lines that are shown to matter.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Fixed { hunks, .. } => hunks.iter().map(|hunk| hunk.line).collect(),
            Self::NotFound { partial_cure, .. } => {
                partial_cure.iter().map(|partial_cure| partial_cure.line).collect()
            }
            Self::OtherLanguage | Self::Risky { .. } | Self::Denied(_) => Vec::new(),
        }
    }

    /// With colour codes. A hint has the lines, and not the edits.
    pub fn text(&self, file: &str, is_hint: bool, language: Language) -> String {
        let mut text = String::new();
        let hunks = if let Self::Fixed { hunks, .. } = self { &hunks[..] } else { &[] };
        for Hunk { line, removed, added } in hunks {
            let (mark, style) = if is_hint { (' ', Style::new()) } else { ('-', REMOVED) };
            let removed = removed.iter().map(|code| (mark, style, code));
            let added = added.iter().filter(|_| !is_hint).map(|code| ('+', ADDED, code));
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{file}:{line}");
            for (mark, style, code) in removed.chain(added) {
                let _ = writeln!(text, "{style}{mark}{}{style:#}", excerpt(code, LONGEST_LINE));
            }
        }
        text + &language.say_all(&self.messages(is_hint)) + "\n"
    }

    /// The sentences that follow the changed lines.
    pub fn messages(&self, is_hint: bool) -> Vec<Message> {
        match *self {
            Self::Fixed { ref hunks, cases, .. } => {
                let passed = Message::new(if is_hint { "fix-hint" } else { "fix-passed" });
                vec![passed.with("changes", hunks.len()).with("cases", Argument::Grouped(cases))]
            }
            Self::NotFound { is_whole, partial_cure, ref warnings } => {
                let lead =
                    if is_whole { message!("fix-not-found") } else { message!("fix-stopped") };
                let partial_cure = partial_cure.map(|PartialCure { line, cured, failing }| {
                    message!("fix-evidence", line, cured, failing)
                });
                let warnings = warnings
                    .iter()
                    .map(|Warning { line, text }| message!("fix-warning", line = *line, text));
                [lead].into_iter().chain(partial_cure).chain(warnings).collect()
            }
            Self::OtherLanguage => vec![message!("fix-other-language")],
            Self::Risky { line } => vec![message!("fix-risky", line)],
            Self::Denied(ref denial) => vec![message!("fix-denied"), denial.message()],
        }
    }
}
