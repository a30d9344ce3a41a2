//! What the languages that are compiled share: which edits a schema holds, and which it must drop.

use mazejudge_runner::{Compiled, Failure, Result, Target, Workspace};

use crate::edits::{Edit, Places, Schema};
use crate::lang::Lang;

/// One error can hide others, so a schema is built again without the edits at fault. After this
/// many builds, the errors that are left are not the edits' fault.
pub const MAX_BUILDS: usize = 8;
/// In the first builds only the edits with an error are dropped. Later, their neighbours go too.
const EXACT_BUILDS: usize = 3;

/// Takes out the numbers of the edits that errors on these lines point to. `build` counts from 0.
pub fn drop_failing_edits(
    numbers: &mut Vec<usize>,
    schema: &Schema,
    lines: &[usize],
    build: usize,
) {
    let mut blamed = schema.blamed(lines);
    if blamed.is_empty() || build >= EXACT_BUILDS {
        blamed = schema.around(lines);
    }
    log::info!("{} of {} edits do not build", blamed.len(), numbers.len());
    if blamed.is_empty() {
        // The compiler may have found it too large. The likeliest edits are first.
        numbers.truncate(numbers.len() / 3);
    }
    numbers.retain(|number| !blamed.contains(number));
}

/// For each edit that a schema can hold, the lines of its places.
pub fn held_lines(source: &[u8], lang: Lang, edits: &[Edit]) -> Vec<Option<Vec<usize>>> {
    let places = Places::of(source, lang);
    edits.iter().map(|edit| places.hold(edit).then(|| places.lines_of(edit))).collect()
}

/// A compiler that gives up on an edit has only said that it does not build.
pub fn compile(workspace: &Workspace, target: Target) -> Result<Compiled> {
    match workspace.compile(target) {
        Err(Failure::Interrupted) => Err(Failure::Interrupted),
        Err(failure) => Ok(Compiled::Rejected { errors: failure.to_string() }),
        compiled => compiled,
    }
}
