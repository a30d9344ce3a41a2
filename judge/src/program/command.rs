//! Says what was meant by a command that cannot start.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::languages::Language;
use crate::failure::Failure;
use crate::files::shown;

pub fn cannot_start(words: &[OsString], error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::Interrupted {
        return Failure::Interrupted;
    }
    let hint = hint(words).map_or(String::new(), |hint| format!("\n  hint: {hint}"));
    Failure::Other(format!("cannot start {}: {error}{hint}", shown(&words[0])))
}

/// What to write in place of `-- COMMAND`.
fn hint(words: &[OsString]) -> Option<String> {
    let (path, name) = (Path::new(&words[0]), shown(&words[0]));
    if Language::of(path).is_some() && path.is_file() {
        Some(format!(
            "a source file goes without `--`, and is built for you: mazejudge stress PUZZLE {name}"
        ))
    } else if path.is_file() && path.components().count() == 1 {
        Some(format!(
            "a program in this folder needs its `./`: mazejudge stress PUZZLE -- ./{name}"
        ))
    } else if words.len() == 1 && !path.exists() && name.trim().contains(' ') {
        Some(format!("leave out the quotes: mazejudge stress PUZZLE -- {name}"))
    } else {
        None
    }
}
