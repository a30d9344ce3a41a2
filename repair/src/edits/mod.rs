//! Source text in, small edits out. Nothing here runs a program.
//!
//! ```
//! use mazejudge_repair::{Lang, edits::{apply, edits}};
//!
//! let source = b"int main() { for (int k = 0; k < 3; k++) step(k); }";
//! let mut all = edits(source, Lang::C, Default::default()).into_iter();
//! assert!(all.any(|edit| apply(source, &[edit]).windows(5).any(|code| code == b"k < 4")));
//! ```
//!
//! | Function | Its edits |
//! |---|---|
//! | [`edits`] | Each undoes a slip that people make: a token, two things swapped, a statement, a size. |
//! | [`wide_edits`] | Anything short that the program's own names can make. They are many, and less likely. |
//! | [`output_edits`] | The texts and formats that would print the right output. |
//! | [`rewrites`] | Several changes of a graph search at once. Its parts also give the [`Facts`] for a report. |
//!
//! A [`Schema`] holds thousands of edits in one source, for one build.

mod additions;
mod edit;
#[cfg(test)]
pub(crate) mod examples;
mod exchanges;
mod expressions;
pub(crate) mod forms;
mod graph;
mod grids;
mod guarded;
pub(crate) mod names;
mod output;
mod places;
pub(crate) mod prints;
mod schema;
mod slips;
mod splits;
pub(crate) mod statements;
pub(crate) mod syntax;
mod tokens;
mod wide;

use std::collections::HashSet;

pub use edit::{Change, Edit, Kind, apply};
pub use graph::{Facts, Quote, Rewrite, SeenTable, rewrites};
use mazejudge_problem::Hints;
use names::Names;
pub use output::{Difference, output_edits};
pub use places::Places;
pub use prints::print_deletions;
pub use schema::Schema;
pub use statements::tidied;
use syntax::Syntax;

use crate::lang::Lang;

/// More could not be tried in any time that someone would wait.
const MAX_EDITS: usize = 6_000;

/// The edits that a person would sooner write come first.
pub fn edits(source: &[u8], lang: Lang, hints: Hints) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let nodes = syntax.editable();
    let names = Names::of(&syntax, &nodes);
    let mut edits = lang.language().own_edits(&syntax, &nodes, &names);
    tokens::add(&syntax, &nodes, &names, hints.words, &mut edits);
    slips::add(&syntax, &nodes, &mut edits);
    exchanges::add(&syntax, &nodes, &names, &mut edits);
    grids::add(&syntax, &nodes, hints, &mut edits);
    splits::add(&syntax, &nodes, &mut edits);
    statements::add_deletions(&syntax, &nodes, &mut edits);
    for &block in nodes.iter().filter(|&&node| syntax::is_block(node)) {
        statements::add_moves(&syntax, block, &mut edits);
        let added = additions::in_block(&syntax, block, &names, hints.words);
        edits.extend(added.into_iter().map(|change| Edit::new(Kind::Addition, [change])));
    }
    in_order(&syntax, edits)
}

/// None is among [`edits`]. `missing_lines` are those of the answers that the program never prints.
pub fn wide_edits(source: &[u8], lang: Lang, missing_lines: &[String]) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let nodes = syntax.editable();
    let mut wide = wide::all(&syntax, &nodes, &Names::of(&syntax, &nodes), missing_lines);
    let usual: HashSet<Vec<Change>> =
        edits(source, lang, Hints::default()).into_iter().map(|edit| edit.changes).collect();
    wide.retain(|edit| !usual.contains(&edit.changes));
    in_order(&syntax, wide)
}

/// Those that may be made, each once, the likeliest first.
fn in_order(syntax: &Syntax, mut edits: Vec<Edit>) -> Vec<Edit> {
    let guarded = guarded::guarded(syntax);
    edits.retain(|edit| {
        // That one takes a file's name away, and gives none.
        let is_safe =
            edit.kind == Kind::StandardInput || !guarded.iter().any(|range| edit.alters(range));
        edit.is_sound(syntax.source) && is_safe
    });
    edits.sort_by_key(|edit| (edit.kind, edit.changes.len()));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits.truncate(MAX_EDITS);
    edits
}
