//! `fix`, on right programs with a slip put in.

use crate::support::{Scratch, program, sample, solution, text_of};

/// A short proof, and limits that no machine is too slow for.
pub const QUICK: &str = "--duration 0.1 --search-time 3000 --time-limit 60";

fn robot_with(right: &str, wrong: &str) -> String {
    assert!(solution("robot").contains(right));
    solution("robot").replace(right, wrong)
}

#[test]
#[ignore = "a second search, besides the README's"]
fn the_fix_keeps_the_files_bytes_and_the_file_is_left_alone() {
    let saved = |source: String| {
        [b"// \xbb\xfa\xc6\xf7\r\n", source.replace('\n', "\r\n").as_bytes()].concat()
    };
    let scratch = Scratch::new();
    let wrong = saved(robot_with("length <= 3", "length < 3"));
    let ran = scratch
        .write("a.cpp", &wrong)
        .run(&format!("fix robot a.cpp --seed 1 -o b.cpp --format json {QUICK}"));
    let report = ran.says(1, "wrong-answer").json();
    assert_eq!(report["lines"], serde_json::json!([18]));
    assert!(
        report["fix"].as_str().unwrap().contains("\n+        for (int length = 1; length <= 3 &&")
    );
    assert_eq!(std::fs::read(scratch.path("a.cpp")).unwrap(), wrong);
    assert_eq!(std::fs::read(scratch.path("b.cpp")).unwrap(), saved(solution("robot")));
    scratch.run("fix robot a.cpp -o b.cpp").says(2, "name a new file");
}

#[test]
fn a_right_program_is_never_edited_and_a_huge_one_is_refused() {
    let scratch = Scratch::new();
    let ran = scratch
        .write("a.cpp", solution("robot"))
        .run(&format!("fix robot a.cpp -o b.cpp --jobs 1 --format json {QUICK}"));
    assert!(ran.says(0, "accepted").json()["fix"].is_null());
    assert_eq!(scratch.list(""), ["a.cpp"]);
    scratch
        .write("a.cpp", " ".repeat(200_001))
        .run("fix robot a.cpp")
        .says(2, "over the limit of 200 KB");
}

#[test]
#[ignore = "takes over a minute"]
fn exhaustive_a_hint_has_the_line_and_no_edit_even_where_nothing_forks() {
    let source = sample("slip.cpp")
        .replace("const int down", "#define elif else if\nconst int down")
        .replace(
            "if (steps > 0 && row == height - 1) return \"INF\";",
            "if (steps == 0) { heading = 0; } elif (row == height - 1) { return \"INF\"; }",
        );
    let ran = Scratch::new()
        .write("a.cpp", source)
        .run(&format!("fix maze a.cpp --seed 1 --hint --no-fork {QUICK}"));
    ran.says(1, "a.cpp:22: A change is needed here.\n         for (int k = 0; k < 3; k++) {\nLook at this place.");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn python_is_edited_and_another_language_is_only_tested() {
    let scratch = Scratch::new();
    scratch.write("a.py", text_of(&program("robot.py")).replace("(1, 2, 3)", "(1, 2, 4)"));
    scratch
        .run(&format!("fix robot a.py --seed 1 {QUICK}"))
        .says(1, "\n+            for length in (1, 2, 3):\n");
    scratch.write("a.js", text_of(&program("left_hand.js")));
    scratch
        .run(&format!("fix maze a.js --seed 1 {QUICK}"))
        .says(1, "can edit only C, C++, Java and Python");
}

#[test]
#[ignore = "takes half a minute"]
fn exhaustive_grade_locates_the_line() {
    let scratch = Scratch::new();
    let ran = scratch
        .write("a.cpp", sample("slip.cpp"))
        .grade("maze a.cpp --locate --feedback out --format json");
    assert_eq!(ran.json()["submissions"][0]["lines"], serde_json::json!([21]));
    assert!(scratch.read("out/a.cpp.txt").contains("\n\na.cpp:21: "));
}

#[test]
#[ignore = "two searches, one after the other"]
fn two_slips_get_two_edits() {
    let wrong = robot_with("length <= 3", "length < 3").replace("return -1", "return 0");
    let scratch = Scratch::new();
    let ran =
        scratch.write("a.cpp", wrong).run(&format!("fix robot a.cpp --seed 1 -o b.cpp {QUICK}"));
    ran.says(1, "With these changes");
    assert_eq!(scratch.read("b.cpp"), solution("robot"));
}

#[test]
fn with_no_repair_a_warning_that_is_nearly_always_a_bug_is_shown() {
    let source = "#include <stdio.h>\nint main(void) {\n    printf(\"%d\\n\", 1.5);\n}\n";
    let ran = Scratch::new().write("a.c", source).run("fix robot a.c --search-time 0.001");
    ran.says(1, "a.c:3: The compiler warns: format");
}

#[test]
#[ignore = "needs Python"]
fn a_seen_table_without_the_heading_is_quoted_and_gets_it() {
    let scratch = Scratch::new();
    scratch.write("a.py", text_of(&program("no_heading.py")));
    let ran = scratch.run(&format!("fix robot a.py --seed 1 {QUICK}"));
    ran.says(1, "+        if (r, c, way) in seen:\n").says(1, "+        seen.add((r, c, way))\n");
    ran.says(1, "`seen` on line 11 has the robot's point, but not its direction.\na.py:11: ");
    assert!(ran.out.find("With these changes") < ran.out.find("Input:"));
}

#[test]
#[ignore = "needs Java"]
fn java_is_edited_and_its_second_bug_gets_an_input_of_its_own() {
    let stride = "k <= 3 && !bad[s[0] + (k - 1) * down[s[2]]][s[1] + (k - 1) * right[s[2]]] && s[0] + (k - 1) * down[s[2]] > 0 \
                  && s[0] + (k - 1) * down[s[2]] < n && s[1] + (k - 1) * right[s[2]] > 0 && s[1] + (k - 1) * right[s[2]] < m";
    let wrong = text_of(&program("jumps.java"))
        .replace("k <= 3", stride)
        .replace("(s[2] + turn) % 4, s[3] + 1", "(s[2] + turn) % 4, s[3] + 2")
        .replace("answer = -1", "answer = -2");
    let scratch = Scratch::new();
    let ran = scratch
        .write("a.java", wrong)
        .run(&format!("fix robot a.java --seed 1 --format json {QUICK}"));
    let report = ran.says(1, "wrong-answer").json();
    assert_eq!(report["lines"], serde_json::json!([16, 25]));
    let inputs =
        [&report["input"], &report["second_bug"]["input"], &report["mistakes"][1]["input"]];
    assert!(inputs[1..].iter().any(|input| input.is_string() && *input != inputs[0]), "{report}");
}
