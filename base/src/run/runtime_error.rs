//! What a run has shown of the program's own source.

use crate::language::{Message, excerpt};
use crate::message;

/// A longer line of source is cut.
const LONGEST_LINE: usize = 200;

/// A line of the user's source, quoted so that an editor can jump to it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLine {
    /// As the user named it.
    pub file: String,
    /// From 1.
    pub number: usize,
    /// With no indentation.
    pub code: String,
}

impl SourceLine {
    /// The line with this number, if the text has one.
    pub fn of(file: &str, text: &str, number: usize) -> Option<Self> {
        let code = text.lines().nth(number.checked_sub(1)?)?;
        Some(Self { file: file.into(), number, code: excerpt(code.trim(), LONGEST_LINE) })
    }

    /// `FILE:LINE: code`.
    pub fn message(&self) -> Message {
        Message::verbatim(format!("{}:{}: {}", self.file, self.number, self.code))
    }
}

/// A fault that a sanitizer or a language's runtime has seen happen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuntimeError {
    /// If not, the language's own runtime saw it.
    pub by_sanitizer: bool,
    /// If not, it is some other undefined behaviour.
    pub is_about_memory: bool,
    /// Whether the calls went deeper than the stack has room for.
    pub is_too_deep: bool,
    /// The tool's own words.
    pub text: String,
    /// Its line, if it is known.
    pub line: Option<SourceLine>,
}

impl RuntimeError {
    /// The error, and the line where it happened.
    pub fn messages(&self) -> Vec<Message> {
        let id = if self.by_sanitizer { "sanitizer-says" } else { "runtime-says" };
        let line = self.line.iter().map(SourceLine::message);
        [message!(id).with("text", &self.text)]
            .into_iter()
            .chain(line)
            .chain(self.is_too_deep.then(|| message!("too-deep")))
            .collect()
    }
}
