//! What the reader says when it cannot go on.

use std::{fmt, io};

use super::Phrase;

/// Why the input could not be read, and where.
///
/// It displays as `LINE:COLUMN: case N: expected …, found …`, ready for a file name and a colon in
/// front. Further lines quote the input and name the likely cause, if there is one.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    place: Place,
    case: u64,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Text { fault: Fault, excerpt: String },
}

/// A line and a column, both from 1.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// Something wrong with the text, as yet without a place.
#[derive(Debug)]
pub struct Fault(Box<Wording>);

#[derive(Debug)]
struct Wording {
    expected: Phrase,
    found: Phrase,
    hint: Option<Phrase>,
}

impl Fault {
    #[cold]
    pub fn new(expected: impl Into<Phrase>, found: impl Into<Phrase>) -> Self {
        Self(Box::new(Wording { expected: expected.into(), found: found.into(), hint: None }))
    }

    /// Names a cause that stands above any named already.
    pub fn overrule(mut self, hint: Option<Phrase>) -> Self {
        self.0.hint = hint.or(self.0.hint.take());
        self
    }

    /// Names a likely cause, unless one is named already.
    pub fn hint(mut self, hint: Option<Phrase>) -> Self {
        self.0.hint = self.0.hint.take().or(hint);
        self
    }
}

impl ReadError {
    pub(crate) fn text(place: Place, case: u64, fault: Fault, excerpt: String) -> Self {
        Self(Box::new(Details { place, case, cause: Cause::Text { fault, excerpt } }))
    }

    pub(crate) fn io(place: Place, case: u64, error: io::Error) -> Self {
        Self(Box::new(Details { place, case, cause: Cause::Io(error) }))
    }

    /// The line of the fault, from 1. For a fault of a whole case, it is the header's.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The number of the case that was being read, from 1.
    pub fn case(&self) -> u64 {
        self.0.case
    }

    /// What should have stood at the place, unless reading itself failed.
    pub fn expected(&self) -> Option<&str> {
        Some(&self.fault()?.expected.english)
    }

    /// What stood there instead, unless reading itself failed.
    pub fn found(&self) -> Option<&str> {
        Some(&self.fault()?.found.english)
    }

    /// The likely cause, if one is known.
    pub fn hint(&self) -> Option<&str> {
        Some(&self.fault()?.hint.as_ref()?.english)
    }

    /// What was expected, what was found, and the hint, for translation.
    #[doc(hidden)]
    pub fn phrases(&self) -> Option<(&Phrase, &Phrase, Option<&Phrase>)> {
        self.fault().map(|fault| (&fault.expected, &fault.found, fault.hint.as_ref()))
    }

    /// The input at the place. It is empty if there is none.
    #[doc(hidden)]
    pub fn excerpt(&self) -> &str {
        match &self.0.cause {
            Cause::Io(_) => "",
            Cause::Text { excerpt, .. } => excerpt,
        }
    }

    fn fault(&self) -> Option<&Wording> {
        match &self.0.cause {
            Cause::Io(_) => None,
            Cause::Text { fault, .. } => Some(&fault.0),
        }
    }

    /// The underlying error, if reading itself failed and the text is not to blame.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0.cause {
            Cause::Io(error) => Some(error),
            Cause::Text { .. } => None,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: case {}: ", self.line(), self.column(), self.case())?;
        match &self.0.cause {
            Cause::Io(error) => write!(f, "cannot read the input: {error}"),
            Cause::Text { fault: Fault(fault), excerpt } => {
                write!(f, "expected {}, found {}", fault.expected.english, fault.found.english)?;
                if !excerpt.is_empty() {
                    write!(f, "\n  | {excerpt}")?;
                }
                self.hint().iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
            }
        }
    }
}

impl std::error::Error for ReadError {}

/// A character as it is safe and useful to print: control and invisible ones are escaped.
pub(super) fn printable(character: char) -> String {
    match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    }
}
