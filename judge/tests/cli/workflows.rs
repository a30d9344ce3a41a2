//! The workflows hold no steps of their own, so what they run can be tried without GitHub.

use crate::support::{in_repository, text_of};

#[test]
fn each_step_is_a_script_of_ours_and_one_runs_every_check() {
    let text = ["ci", "nightly"]
        .map(|name| text_of(&in_repository(&format!(".github/workflows/{name}.yml"))))
        .concat();
    let steps: Vec<&str> =
        text.lines().filter_map(|line| Some(line.split_once(" run: ")?.1)).collect();
    assert!(steps.contains(&".ci/run") && steps.contains(&".ci/full"), "{steps:?}");
    for step in steps {
        assert!(step.starts_with(".ci/") && in_repository(step).is_file(), "{step}");
    }
}
