//! Helpers for the unit tests of each kind of edit.

use mazejudge_problem::Hints;

use super::{apply, edits, wide_edits};
use crate::lang::Lang;

pub const HINTS: Hints = Hints {
    words: &[],
    headings: Some(4),
    capitals_cost_more: true,
    stands_on_corners: true,
    inputs: None,
};

/// Some edit turns the one body of a C function into the other.
#[track_caller]
pub fn assert_offered(body: &str, wanted: &str) {
    let [source, wanted] = [body, wanted].map(|body| format!("int main() {{ {body} }}"));
    let source = source.as_bytes();
    let mut all = edits(source, Lang::C, HINTS).into_iter().chain(wide_edits(source, Lang::C, &[]));
    assert!(all.any(|edit| apply(source, &[edit]) == wanted.as_bytes()), "{wanted}");
}
