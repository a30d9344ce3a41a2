//! However the input is cut, the answers and the error are one reader's.

use mazejudge_testkit::{seeded, stream};

#[test]
fn several_jobs_say_what_one_does() {
    let mut files = 0;
    let mut pipes = 0;
    seeded(600, |bytes| {
        let [from_file, from_pipe] = stream::shared_cases(bytes)?;
        files += u32::from(from_file > 0);
        pipes += u32::from(from_pipe > 0);
        Ok(())
    });
    assert!(files > 100 && pipes > 100, "only {files} files and {pipes} pipes were shared");
}
