//! Finds the faulty line by experiment: tries small edits until the program passes.
//!
//! Take a C++ maze program that has `k < 3` for `k < 4`.
//!
//! 1. `mazejudge-mutate` lists about 2,000 edits, and `builds` puts them all in one executable.
//! 2. `pool` has about 70 small inputs. The program fails 20 of them.
//! 3. `scan` tries each edit with an `executor`. Most break an input that passed, or cure none, within
//!    three runs. `k <= 3` passes all 70.
//! 4. `proof` builds that source plainly, and runs a whole stress test on it. If that failed,
//!    its input would join the pool, and `search` would put the edits that cure most on its
//!    `agenda`, each for a second edit.
//!
//! If the report had named a mistake in the search itself, the `guide` would have put the rewrites of
//! that search first. After a repair of two edits, `second_bug` finds the second one's own input.

mod agenda;
mod builds;
mod executor;
mod guide;
mod java;
mod patch;
mod pool;
mod proof;
mod scan;
mod schema;
mod search;
mod second_bug;
mod side_effects;
mod warnings;

pub use builds::{Batch, Builder, EditOptions, Editable, LARGEST_SOURCE};
pub use patch::Patch;
pub use search::{Found, Search};

/// How a toolchain's sources are parsed, if they can be.
pub fn dialect(toolchain: &mazejudge_runner::Toolchain) -> Option<mazejudge_mutate::Dialect> {
    use mazejudge_mutate::Dialect;
    use mazejudge_runner::LanguageKind;
    match toolchain.kind {
        LanguageKind::C => Some(Dialect::C),
        LanguageKind::Cpp => Some(Dialect::Cpp),
        LanguageKind::Java => Some(Dialect::Java),
        LanguageKind::Python => Some(Dialect::Python),
        _ => None,
    }
}

/// How many seconds to look for edits, unless the user says.
pub const SEARCH_TIME: f64 = 60.0;
