//! Other people's bytes and names as text, and searches in it.

use std::io::{self, Write};
use std::path::Path;

use mazejudge_base::language::excerpt;
use regex_lite::Regex;

/// From UTF-8, or from what a byte-order mark announces.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A file's name, made safe to print.
pub fn shown(path: impl AsRef<Path>) -> String {
    excerpt(&path.as_ref().to_string_lossy(), 1_000)
}

/// For a pattern of our own.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// The names and the numbers in some source code.
pub fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// One object on a line.
pub fn write_json(record: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    writeln!(out)
}
