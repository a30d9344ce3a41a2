//! What the search for a fix found.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use mazejudge_base::language::{Argument, Language, Message, excerpt};
use mazejudge_base::message;
use mazejudge_base::run::Denial;

use crate::mistakes::model::Model;
use crate::stress::Report;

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
        /// A change that cures one mistake and leaves another, if one was found.
        partial_cure: Vec<Hunk>,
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
#[derive(Clone)]
pub struct Hunk {
    /// In the user's source.
    pub line: usize,
    /// The lines that go.
    pub removed: Vec<String>,
    /// The lines that come.
    pub added: Vec<String>,
}

fn line_numbers(hunks: &[Hunk]) -> Vec<usize> {
    hunks.iter().map(|hunk| hunk.line).collect()
}

/// The bug that is left once the first is cured.
pub struct SecondBug<P: Model> {
    /// The change that cures the first.
    pub cure: Vec<Hunk>,
    /// The test of the program with that change.
    pub report: Report<P>,
}

impl<P: Model> SecondBug<P> {
    /// The lines that the cure changes.
    pub fn lines(&self) -> Vec<usize> {
        line_numbers(&self.cure)
    }

    /// What leads up to its report.
    pub fn introduction(&self) -> Message {
        let lines = self.lines().into_iter().map(|line| Message::verbatim(line.to_string()));
        message!("fix-second-bug", changes = self.cure.len(), lines = Vec::from_iter(lines))
    }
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
        line_numbers(self.hunks())
    }

    fn hunks(&self) -> &[Hunk] {
        match self {
            Self::Fixed { hunks, .. } | Self::NotFound { partial_cure: hunks, .. } => hunks,
            Self::OtherLanguage | Self::Risky { .. } | Self::Denied(_) => &[],
        }
    }

    /// With colour codes. A hint has the lines, and not the edits.
    pub fn text(&self, file: &str, is_hint: bool, language: Language) -> String {
        let mut text = String::new();
        for Hunk { line, removed, added } in self.hunks() {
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
                let passed = message!(if is_hint { "fix-hint" } else { "fix-passed" });
                vec![passed.with("changes", hunks.len()).with("cases", Argument::Grouped(cases))]
            }
            Self::NotFound { is_whole, ref partial_cure, ref warnings } => {
                let lead =
                    if is_whole { message!("fix-not-found") } else { message!("fix-stopped") };
                let partial_cure = (!partial_cure.is_empty()).then(|| message!("fix-partial"));
                let warnings = warnings
                    .iter()
                    .map(|Warning { line, text }| message!("fix-warning", line = *line, text));
                partial_cure.into_iter().chain([lead]).chain(warnings).collect()
            }
            Self::OtherLanguage => vec![message!("fix-other-language")],
            Self::Risky { line } => vec![message!("fix-risky", line)],
            Self::Denied(ref denial) => vec![message!("fix-denied"), denial.message()],
        }
    }
}
