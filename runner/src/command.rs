//! Says what was meant by a command that cannot start.

use std::ffi::OsString;
use std::path::Path;

use super::languages::Toolchain;
use crate::io::text::shown;

/// What to write in place of `-- COMMAND`.
pub fn hint(words: &[OsString], problem: &str) -> Option<String> {
    let path = Path::new(&words[0]);
    let name = shown(&words[0]);
    let (advice, arguments) = if Toolchain::of(path).is_some() && path.is_file() {
        ("a source file goes without `--`, and is built for you", name)
    } else if path.is_file() && path.components().count() == 1 {
        ("a program in this folder needs its `./`", format!("-- ./{name}"))
    } else if words.len() == 1 && !path.exists() && name.trim().contains(' ') {
        ("leave out the quotes", format!("-- {name}"))
    } else {
        return None;
    };
    Some(format!("{advice}: mazejudge stress {problem} {arguments}"))
}
