use crate::support::{MAZEJUDGE, Scratch, names, solution};

#[test]
fn every_submission_gets_its_verdict_whatever_the_others_do() {
    let scratch = Scratch::new();
    let right = solution("robot");
    let class = [
        (
            "=eats.cpp",
            "#include <vector>\nint main() { for (;;) new std::vector<char>(1 << 20, 1); }",
            "memory-limit",
        ),
        ("Núñez/src/main.cpp", &right, "accepted"),
        ("crash.cpp", "int main() { return 3; }", "crash"),
        (
            "flood.cpp",
            "#include <cstdio>\nint main() { for (;;) printf(\"%4000d\", 1); }",
            "output-limit",
        ),
        ("hang.c", "int main() { for (volatile int spin = 0;;) spin = spin; }", "time-limit"),
        ("notes.pdf", "", "no-source"),
        ("typo.cpp", "int main( {", "compile-error"),
        (
            "王小明.cpp",
            &right.replace("length <= 3", "length <= 2").replace("return -1", "return 0"),
            "wrong-answer",
        ),
        ("齐.cpp", &right.replace("return -1", "return 0"), "wrong-answer"),
    ];
    for (name, source, _) in class.iter() {
        scratch.write(&format!("class/{name}"), source);
    }
    scratch.write("class/.DS_Store", "");
    let ran = scratch
        .grade("robot class --seed 1 --time-limit 60 --time-factor c=0.005 --explain-time 3000 --memory-limit 64 --format json --feedback reports");
    let report = ran.says(1, r#""skipped":[{"file":".DS_Store","reason":"hidden"}]"#).json();
    let rows = report["submissions"].as_array().unwrap();
    assert_eq!(
        rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect::<Vec<_>>(),
        class.map(|row| row.2)
    );
    assert!(rows[1]["submission"] == "Núñez" && rows[1]["tests_passed"] == rows[1]["tests"]);
    assert!(
        rows[8]["mistake"] == "no-minus-one" && rows[8]["first_failing_test"] == "04-no-jumping"
    );
    assert_eq!(report["mistakes"], serde_json::json!({"no-minus-one": 1}));
    assert_eq!(
        scratch.list("reports").iter().filter(|name| name.ends_with(".txt")).count(),
        class.len()
    );
    assert!(
        scratch.read("reports/齐.cpp.txt").contains(&scratch.read("reports/齐.cpp.in"))
            && scratch.path("reports/齐.cpp.png").exists()
    );
    scratch.grade("robot class --feedback reports").says(2, "not empty");
}

#[test]
fn a_mark_says_what_was_found_out() {
    let right = solution("robot");
    let prompts = right.replace("int main() {", "int main() { std::cout << \"Size?\\n\";");
    let stalls = right.replace("int main() {", "int main() { std::cin.seekg(0, std::ios::end); if (std::cin.tellg() > 30000) for (volatile int spin = 0;;) spin = spin; std::cin.seekg(0);");
    let scratch = Scratch::new();
    scratch
        .write("class/a.cpp", prompts)
        .write("class/b.cpp", solution("maze"))
        .write("stalls.cpp", stalls);
    let report =
        scratch.grade("robot class --time-limit 60 --explain-time 0.01 --format json").json();
    let [prompting, for_maze] = [0, 1].map(|row| &report["submissions"][row]);
    assert!(prompting["only_form"] == true && prompting["score"] == 0, "{prompting}");
    assert!(
        for_maze["message"].as_str().unwrap().contains("solves the puzzle `maze`"),
        "{for_maze}"
    );

    let report =
        scratch.grade("robot stalls.cpp --time-limit 0.5 --explain-time 0.01 --format json").json();
    let row = &report["submissions"][0];
    assert!(row["verdict"] == "time-limit" && row["tests_run"] == row["tests"], "{row}");
    let verdicts = row["results"].as_array().unwrap().iter().map(|result| &result["verdict"]);
    assert!(verdicts.skip_while(|it| *it == "accepted").any(|it| it == "accepted"), "{row}");
}

#[test]
fn a_spreadsheet_gets_names_as_text() {
    let scratch = Scratch::new();
    scratch
        .write("class/=1+1;@x.pdf", "")
        .write("class/é,王/a.cpp", "int main() {}")
        .write("class/é,王/b.py", "input()");
    let csv = scratch.grade("maze class --format csv").says(1, "several source files").out.clone();
    assert!(
        csv.starts_with("\u{feff}submission,verdict,")
            && csv.contains("\r\n'=1+1;'@x.pdf,no-source,")
            && csv.contains("\r\n\"é,王\","),
        "{csv}"
    );
    scratch.grade("maze absent").says(2, "cannot read absent");
}

#[test]
#[ignore = "builds four programs"]
fn the_packages_own_solutions_are_accepted() {
    let scratch = Scratch::new();
    for (puzzle, dialect) in
        names().map(|puzzle| (puzzle, "")).chain([("robot", " --dialect luogu")])
    {
        scratch
            .write("a.cpp", solution(puzzle))
            .grade(&format!("{puzzle} a.cpp --exact{dialect}"))
            .says(0, "1 of 1 accepted");
    }
}

#[test]
fn an_interrupt_says_who_was_not_graded() {
    let scratch = Scratch::new();
    let compiler = format!(
        "#!/bin/sh\n[ $# = 1 ] && exit\nkill -INT $(cat {})\nsleep 600\n",
        scratch.path("pid").display()
    );
    scratch
        .write("class/a.cpp", "int main() {}")
        .write("class/b.cpp", "int main() {}")
        .write("cc", compiler);
    let script = "chmod +x cc; echo $$ > pid; CXX=$PWD/cc exec \"$0\" grade maze class --unconfined --jobs 1 --format csv";
    let ran = scratch.feed(std::process::Command::new("sh").args(["-c", script, MAZEJUDGE]), "");
    ran.says(130, "\na.cpp,not-graded,").says(130, "\nb.cpp,not-graded,");
}

#[test]
#[ignore = "needs Java"]
fn a_program_is_built_with_its_own_files_and_no_others() {
    let scratch = Scratch::new();
    let right = solution("robot");
    let main =
        "package p; public class Main { public static void main(String[] a) { Helper.run(); } }";
    scratch
        .write("class/a/src/main.cpp", "#include \"run.h\"\nint main() { run(); }")
        .write("class/a/src/run.cpp", right.replace("int main()", "void run()"))
        .write("class/a/include/run.h", "void run();")
        .write("class/b.cpp", "#include \"a/src/run.cpp\"\nint main() { run(); }")
        .write("class/c/Main.java", main)
        .write(
            "class/c/Helper.java",
            "package p; class Helper { static void run() { for (;;); } }",
        );
    let ran = scratch.grade("robot class --time-limit 60 --time-factor java=0.005 --format csv");
    ran.says(1, "\na,accepted,")
        .says(1, "\nb.cpp,compile-error,")
        .says(1, "\nc,time-limit,")
        .says(1, "over 0.3 s");
}
