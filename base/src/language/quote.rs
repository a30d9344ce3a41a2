//! Puts counts and other people's text into a sentence.

use std::fmt;

/// "1 case", "2 cases", for the messages that are only in English.
pub fn count<N: Copy + fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}

/// Someone else's text, made safe to print and cut to `limit` characters.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for character in text.chars().take(limit) {
        match character {
            '\'' | '"' | '\\' | '\t' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(limit).is_some() { shown + "..." } else { shown }
}

/// A word of someone else's text, in backquotes.
pub fn quote(word: &str) -> String {
    format!("`{}`", excerpt(word, 40))
}

/// The start of a word, which may be of any length. It displays in backquotes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word(String);

impl Word {
    /// Keeps more than is ever shown, so that a cut can be marked.
    pub fn new(characters: impl Iterator<Item = char>) -> Self {
        Self(characters.take(100).collect())
    }
}

impl From<&str> for Word {
    fn from(word: &str) -> Self {
        Self::new(word.chars())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quote(&self.0))
    }
}
