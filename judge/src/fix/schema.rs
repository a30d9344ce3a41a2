//! Takes out of a schema the edits that do not build.

use mazejudge_mutate::Schema;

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
