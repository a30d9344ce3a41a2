//! `fix` on the wrong programs of `repair/tests/corpus`, whose faulty lines are marked.

use serde_json::Value;

use crate::fix::QUICK;
use crate::support::{Scratch, in_repository, text_of};

/// The JSON of a command on a program of the corpus, and the program's faulty lines.
fn report_on(command: &str, path: &str, options: &str) -> (Value, Vec<usize>) {
    let (puzzle, name) = path.split_once('/').unwrap();
    let source = text_of(&in_repository("repair/tests/corpus").join(path));
    let marked = (1..).zip(source.lines()).filter(|(_, line)| line.contains(" fault: "));
    let faulty = marked.map(|(number, _)| number).collect();
    let ran = Scratch::new()
        .write(name, &source)
        .run(&format!("{command} {puzzle} {name} --seed 1 --format json {options}"));
    (ran.says(1, "").json(), faulty)
}

#[track_caller]
fn is_repaired(path: &str) {
    let (report, faulty) = report_on("fix", path, QUICK);
    assert!(report["fix"].is_string(), "{report}");
    assert_eq!(report["lines"], serde_json::json!(faulty), "{}", report["fix"]);
}

#[test]
fn a_maze_program_in_c_is_repaired() {
    is_repaired("maze/longer_is_equal.c");
}

#[test]
fn a_push_program_in_cpp_is_repaired() {
    is_repaired("push/most_walks_first.cpp");
}

#[test]
#[ignore = "needs Java"]
fn a_robot_program_in_java_is_repaired() {
    is_repaired("robot/jumps_over.java");
}

#[test]
fn a_robot_program_in_python_is_repaired() {
    is_repaired("robot/uses_border.py");
}

#[test]
fn a_slow_program_gets_the_line_where_the_time_goes() {
    let (report, faulty) = report_on("stress", "maze/slow_list.py", "--time-limit 2");
    assert_eq!(report["verdict"], "time-limit");
    assert_eq!(report["slow_lines"][0], faulty[0], "{report}");
}
