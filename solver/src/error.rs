//! Why a value could not be built or parsed.

use std::fmt;

/// Why a case built in code breaks its puzzle's rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InvalidCase(pub(crate) String);

impl fmt::Display for InvalidCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InvalidCase {}

/// Why a word or a route could not be parsed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(String);

impl ParseError {
    pub(crate) fn new(expected: impl fmt::Display, found: &str) -> Self {
        let found: String = found.chars().take(40).collect();
        Self(format!("expected {expected}, found {found:?}"))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}
