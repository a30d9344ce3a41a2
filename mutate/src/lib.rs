//! Source text in, small edits out. It knows no puzzle, runs nothing, and has **no stable API**.
//!
//! ```
//! use mazejudge_mutate::{Dialect, apply, edits};
//!
//! let source = b"int main() { for (int k = 0; k < 3; k++) step(k); }";
//! let edited = |edit| String::from_utf8(apply(source, &[edit])).unwrap();
//! assert!(edits(source, Dialect::C, &[]).into_iter().map(edited).any(|text| text.contains("k < 4")));
//! ```
//!
//! Each kind of edit undoes a slip that people make. `tokens` changes one token or expression,
//! `exchanges` swaps two, `splits` and `grids` change a whole test, `statements` deletes and moves
//! statements, `additions` adds them, and `declarations` gives arrays more room. A [`Schema`] holds
//! thousands of edits in one source, for one build.
//!
//! `search` finds the parts of a program's graph search. From those come the [`Facts`] that a report
//! can quote, and the [`rewrites`] that take several changes at once.

mod additions;
mod declarations;
mod edit;
#[cfg(test)]
mod examples;
mod exchanges;
mod expressions;
mod forms;
mod grids;
mod guarded;
pub mod java;
mod names;
mod places;
mod schema;
mod search;
mod splits;
mod statements;
mod syntax;
mod tokens;

use std::collections::HashSet;

pub use edit::{Change, Edit, Kind, apply};
use names::Names;
pub use places::Places;
pub use schema::Schema;
pub use search::{Facts, Quote, Rewrite, SeenTable, rewrites};
pub use statements::tidied;
pub use syntax::Dialect;
use syntax::Syntax;

/// More could not be tried in any time that someone would wait.
const MAX_EDITS: usize = 6_000;

/// The edits that a person would sooner write come first. `words` are those that the program should
/// print.
pub fn edits(source: &[u8], dialect: Dialect, words: &[&str]) -> Vec<Edit> {
    let syntax = Syntax::parse(source, dialect);
    let nodes = syntax.editable();
    let mut edits = Vec::new();
    let names = Names::of(&syntax, &nodes);
    tokens::add(&syntax, &nodes, &names, words, &mut edits);
    exchanges::add(&syntax, &nodes, &names, &mut edits);
    grids::add(&syntax, &nodes, &mut edits);
    splits::add(&syntax, &nodes, &mut edits);
    statements::add_deletions(&syntax, &nodes, &mut edits);
    for &block in nodes.iter().filter(|&&node| syntax::is_block(node)) {
        statements::add_moves(&syntax, block, &mut edits);
        let added = additions::in_block(&syntax, block, &names, words);
        edits.extend(added.into_iter().map(|change| Edit::new(Kind::Addition, [change])));
    }
    if matches!(dialect, Dialect::C | Dialect::Cpp) {
        declarations::add(&syntax, &nodes, &names, &mut edits);
    }
    let guarded = guarded::guarded(&syntax);
    edits.retain(|edit| edit.is_sound(source) && !guarded.iter().any(|range| edit.alters(range)));
    edits.sort_by_key(|edit| (edit.kind, edit.changes.len()));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits.truncate(MAX_EDITS);
    edits
}
