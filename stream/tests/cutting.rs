//! However the input is cut, the answers and the error are one reader's.

use mazejudge_checks::{seeded, stream};

#[test]
fn several_jobs_say_what_one_does() {
    let mut shared_inputs = 0;
    seeded(600, |bytes| {
        stream::shared_cases(bytes).map(|cases| shared_inputs += u32::from(cases > 0))
    });
    assert!(shared_inputs > 100, "only {shared_inputs} inputs were shared");
}
