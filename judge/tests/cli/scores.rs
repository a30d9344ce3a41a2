//! Scores that a teacher can defend, and feedback that gives no test away.

use crate::support::{Scratch, finish, program, solution, text_of};

const QUICK: &str = "--time-limit 60 --explain-time 0.01 --format json";

fn scores(report: &serde_json::Value) -> Vec<u64> {
    report["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["score"].as_u64().unwrap())
        .collect()
}

#[test]
fn the_sample_and_a_constant_output_earn_nothing() {
    let scratch = Scratch::new();
    let constant = r#"#include <stdio.h>
        int main() { for (int c; (c = getchar()) != EOF;) if (c == 'T') puts("IMPOSIBLE"); }"#;
    let sample = r#"#include <stdio.h>
        int main() { puts("IGUAL\n2\nINF\nIMPOSIBLE"); }"#;
    scratch.write("class/a.c", constant).write("class/b.c", sample);
    let report = scratch.grade(&format!("maze class {QUICK}")).json();
    assert_eq!(scores(&report), [0, 0]);
    assert!(report["submissions"].as_array().unwrap().iter().all(|row| row["tests_passed"] != 0));
}

#[test]
fn with_no_seed_one_is_picked_and_printed() {
    let scratch = Scratch::new();
    let ran = finish(
        scratch
            .write("a.c", "")
            .grade_command("maze a.c --format json")
            .env_remove("MAZEJUDGE_SEED"),
    );
    ran.says(1, &format!("add --seed {} to grade", ran.json()["submissions"][0]["seed"]));
}

#[test]
fn a_program_that_hangs_on_the_first_and_the_smallest_tests_keeps_the_others() {
    let hang = "int main() { std::cin.seekg(0, std::ios::end); if (std::cin.tellg() < 250) for (volatile int spin = 0;;) spin = spin; std::cin.seekg(0);";
    let scratch = Scratch::new();
    scratch.write("a.cpp", solution("robot").replace("int main() {", hang));
    let report = scratch
        .grade("robot a.cpp --dialect uva --time-limit 0.5 --explain-time 0.01 --format json")
        .json();
    let row = &report["submissions"][0];
    assert!(
        row["tests_run"] == row["tests"] && row["results"][1]["verdict"] == "time-limit",
        "{row}"
    );
    assert!(scores(&report)[0] > 0, "{row}");
}

#[test]
fn each_program_is_tested_in_its_own_dialect_unless_one_is_given() {
    let scratch = Scratch::new();
    let one_case = solution("robot").replace(" << '\\n';", " << '\\n', exit(0);");
    scratch.write("class/a.cpp", solution("robot")).write("class/b.cpp", one_case);
    let report = scratch.grade(&format!("robot class {QUICK}")).json();
    assert_eq!(scores(&report), [100, 100]);
    assert_eq!([0, 1].map(|row| report["submissions"][row]["dialect"].clone()), ["uva", "luogu"]);

    let report = scratch
        .grade(&format!("robot class --dialect uva --only b --form-penalty 15 --points 8 {QUICK}"))
        .json();
    assert_eq!(scores(&report), [85]);
    assert_eq!(report["submissions"][0]["mark"], 6.8);
    scratch.grade("robot class --only c").says(2, "no submission has the id or name \"c\"");
}

#[test]
fn no_example_is_a_case_of_the_tests() {
    let scratch = Scratch::new();
    let bugs = ["impossible-for-inf", "too-small", "left-hand"];
    for bug in bugs {
        let source = text_of(&program("maze.cpp")).replace(&format!("bug == \"{bug}\""), "true");
        scratch.write(&format!("class/{bug}.cpp"), source);
    }
    scratch.write("class/spelling.cpp", solution("maze").replace("IMPOSIBLE", "IMPOSSIBLE"));
    scratch
        .grade("maze class --seed 8231 --time-limit 60 --explain-time 3000 --feedback reports")
        .says(1, "0 of 4");
    scratch.run("pack maze tests --seed 8231 --layout flat").says(0, "");
    let tests: String =
        scratch.list("tests").iter().map(|name| scratch.read(&format!("tests/{name}"))).collect();
    for bug in bugs.into_iter().chain(["spelling"]) {
        let example = scratch.read(&format!("reports/{bug}.cpp.in"));
        assert!(!tests.contains(&format!("\n{example}")), "{example}");
        assert!(!scratch.read(&format!("reports/{bug}.cpp.txt")).contains("8231"));
    }
}
