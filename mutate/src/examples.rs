//! A helper for the unit tests of each kind of edit.

use crate::{Dialect, apply, edits};

/// Some edit turns the one body of a C function into the other.
#[track_caller]
pub fn assert_offered(body: &str, wanted: &str) {
    let [source, wanted] = [body, wanted].map(|body| format!("int main() {{ {body} }}"));
    let mut all = edits(source.as_bytes(), Dialect::C, &[]).into_iter();
    assert!(all.any(|edit| apply(source.as_bytes(), &[edit]) == wanted.as_bytes()), "{wanted}");
}
