//! `grade` on Kattis packages.

use serde_json::{Value, json};

use crate::downloads::zipped;
use crate::folders::{SUM, trust};
use crate::support::{Scratch, solution};

/// Accepts any number within 1 of the answer, and gives half of the points unless it is exact.
const VALIDATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
    char path[999];
    int right, given;
    if (count > 4) abort();
    fscanf(fopen(words[2], "r"), "%d", &right);
    if (scanf("%d", &given) != 1 || abs(given - right) > 1) return 43;
    sprintf(path, "%sscore_multiplier.txt", words[3]);
    fprintf(fopen(path, "w"), given == right ? "1" : "0.5");
    return 42;
}"#;

/// Has the groups `small` and `large`, and submissions that pass both, the first, and neither.
fn package(settings: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, n) in [
        ("sample/1", 3),
        ("secret/a-small/1", 2),
        ("secret/a-small/2", 9),
        ("secret/b-large/2", 500),
    ] {
        scratch.write(&format!("p/data/{name}.in"), format!("{n}\n"));
        scratch.write(&format!("p/data/{name}.ans"), format!("{}\n", n * (n + 1) / 2));
    }
    for file in ["1.in", "1.ans"] {
        std::os::unix::fs::symlink(
            format!("../a-small/{file}"),
            scratch.path(&format!("p/data/secret/b-large/{file}")),
        )
        .unwrap();
    }
    for (file, text) in settings {
        scratch.write(&format!("p/{file}"), text);
    }
    scratch.write("p/submissions/accepted/sum.c", SUM).write("class/all.c", SUM);
    scratch.write(
        "class/half.c",
        SUM.replace("sum = 0", "sum = 0; char k")
            .replace("int k = 1; k <= n", "k = 1; k <= n && k < 99"),
    );
    scratch.write("class/none.c", SUM.replace("sum = 0", "sum = 1"));
    scratch
}

fn column(scratch: &Scratch, arguments: &str, key: &str) -> Value {
    let rows = scratch.grade(&format!("{arguments} --format json")).json()["submissions"].take();
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn legacy_groups_give_their_points_and_their_verdict() {
    let scratch = package(&[
        ("problem.yaml", "\u{feff}type: scoring\r\nlimits:\r\n  time_multiplier: 2"),
        ("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n"),
        ("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n"),
        (
            "data/secret/a-small/testdata.yaml",
            "on_reject: break\naccept_score: 15\ngrader_flags: min\n",
        ),
        (
            "data/secret/b-large/testdata.yaml",
            "on_reject: break\naccept_score: 35\ngrader_flags: min\n",
        ),
    ]);
    let ran = scratch.grade("p class --format json --points 10");
    ran.says(1, "the time limit is");
    let rows = ran.json()["submissions"].take();
    let row = |index: usize| {
        ["verdict", "points", "score", "mark"].map(|key| rows[index][key].to_string()).join(" ")
    };
    assert_eq!(
        [0, 1, 2].map(row),
        ["\"accepted\" 50.0 100 10.0", "\"accepted\" 15.0 30 3.0", "\"wrong-answer\" 0.0 0 0.0"]
    );
}

#[test]
fn current_groups_take_a_validators_share_and_wait_for_those_they_require() {
    let scratch = package(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\ntype: [scoring]\nlimits:\n  time_limit: 5\n",
        ),
        ("output_validator/near.c", VALIDATOR),
        ("data/secret/a-small/test_group.yaml", "max_score: 40\nscore_aggregation: sum\n"),
        (
            "data/secret/b-large/test_group.yaml",
            "max_score: 60\nscore_aggregation: min\nrequire_pass: sample\n",
        ),
    ]);
    scratch.write("class/sampleless.c", SUM.replace("sum += k", "sum += n == 3 ? 0 : k"));
    assert_eq!(column(&scratch, "p class", "points"), json!([100.0, 40.0, 50.0, 40.0]));

    scratch.write("p/data/secret/b-large/2.yaml", "output_validator_args: [crash]");
    scratch
        .grade("p class/all.c --format csv")
        .says(2, "all.c,not-run,")
        .says(2, "failed on the test secret/b-large/2");
}

#[test]
fn a_zip_with_the_default_validators_flags_is_read() {
    let files: [(&str, &[u8]); 3] = [
        ("p/problem.yaml", b"validator_flags: float_absolute_tolerance 1"),
        ("p/data/secret/1.in", b"3"),
        ("p/data/secret/1.ans", b"6.5"),
    ];
    let scratch = Scratch::new();
    scratch.write("p.zip", zipped(&files)).write("a.c", SUM);
    scratch.run("stress p.zip a.c").says(2, "give --time-limit");
    scratch.run("stress p.zip a.c --time-limit 5").says(0, "1  tests");
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (file, text, fault) in [
        ("problem.yaml", "validation: custom interactive", "a problem that is interactive"),
        (
            "problem.yaml",
            "problem_format_version: 2025-09\ntype: multi-pass",
            "a problem that is multi-pass",
        ),
        ("data/secret/testdata.yaml", "grading: custom", "a grader of its own"),
        ("include/cpp/grader.cpp", "", "included code"),
        ("problem.yaml", "limit:\n  memory: 1", "has the key `limit`"),
        ("problem.yaml", "name: a\n\tb: [", "p/problem.yaml:1:7: this is not YAML"),
        ("problem.yaml", "limits:\n  memory: 1 GB", "`memory` must be a number"),
        ("problem.yaml", "validator_flags: exact", "has no flag `exact`"),
    ] {
        package(&[(file, text)]).run(&format!("stress p class/all.c{}", trust())).says(2, fault);
    }
}

#[test]
#[ignore = "takes over a minute"]
fn a_packed_puzzle_gives_the_verdicts_of_the_puzzle_itself() {
    for (puzzle, right, wrong) in [
        ("maze", "\"INF\"", "\"IGUAL\""),
        ("push", "\"Impossible.", "\"Impossible!"),
        ("robot", "length <= 3", "length < 3"),
    ] {
        let scratch = Scratch::new();
        assert!(solution(puzzle).contains(right));
        scratch
            .write("class/right.cpp", solution(puzzle))
            .write("class/wrong.cpp", solution(puzzle).replace(right, wrong));
        scratch.run(&format!("pack {puzzle} packed")).says(0, "");
        let [own, packed] = [puzzle, "packed"].map(|problem| {
            let results = column(&scratch, &format!("{problem} class --time-limit 30"), "results");
            let of_row = |row: &Value| {
                Vec::from_iter(row.as_array().unwrap().iter().map(|test| test["verdict"].clone()))
            };
            [of_row(&results[0]), of_row(&results[1])]
        });
        assert_eq!(own, packed, "{puzzle}");
        assert!(own[1].contains(&json!("wrong-answer")));
    }
}
