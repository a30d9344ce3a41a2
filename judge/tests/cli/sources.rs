//! `stress` on source files.

use crate::support::{Ran, Scratch, finish, program, solution, text_of};

fn stress(puzzle: &str, name: &str, source: &str) -> Ran {
    let scratch = Scratch::new();
    let ran = scratch
        .write(name, source)
        .run(&format!("stress {puzzle} --seed 1 --duration 0.1 --time-limit 60 --explain-time 3000 --format json {name}"));
    assert_eq!(scratch.list(""), [name], "nothing is left beside the source");
    ran
}

/// The maze's solution, with this at the start of `main`.
fn starting_with(code: &str) -> String {
    format!(
        "#include <cstdio>\n{}",
        solution("maze").replace("std::ios::sync_with_stdio(false);", code)
    )
}

#[test]
fn old_code_with_a_large_stack_and_a_guarded_freopen_is_accepted() {
    let source = text_of(&program("right.c"));
    let report = stress("maze", "old.cpp", &source.replace("main()", "int main()"))
        .says(0, "accepted")
        .json();
    assert!(
        report["cpu_seconds"].as_f64() > Some(0.0) && report["memory_mb"].as_u64() < Some(40),
        "{report}"
    );
}

#[test]
fn a_freopen_left_in_is_named() {
    for code in [r#"freopen("in.txt", "r", stdin);"#, r#"freopen("maze.out", "w", stdout);"#] {
        let ran = stress("maze", "files.cpp", &starting_with(code));
        assert_eq!(ran.says(1, "fails the sample").mistakes(), ["fixed-file"]);
    }
}

#[test]
fn a_sanitizer_names_the_line() {
    let code = "static int sizes[3]; volatile int far = 1 << 28; sizes[far] = 1; far = sizes[far];";
    let ran = stress("maze", "overrun.cpp", &starting_with(code));
    assert_eq!(ran.says(1, "overrun.cpp:37: static int sizes[3];").mistakes(), ["memory-error"]);
}

#[test]
fn code_that_only_some_standard_takes_is_built() {
    for (name, source) in [
        (
            "narrow.cpp",
            "int main(int count, char**) { char letters[] = {count}; return letters[0]; }",
        ),
        ("14.cpp", "void f() throw(int) {} int main() { return [](auto one) { return one; }(1); }"),
        (
            "23.cpp",
            "#include <utility>\nenum class E { A = 1 }; int main() { return std::to_underlying(E::A); }",
        ),
        ("11.c", "int typeof = 1; int main(void) { for (int i = 0;;) return typeof; }"),
    ] {
        stress("maze", name, source).says(1, r#""verdict":"crash""#);
    }
}

#[test]
fn a_compiler_that_lacks_a_standard_still_shows_the_students_error() {
    let old = "case \"$*\" in *gnu++2*) echo \"c++: error: unrecognized command line option '-std=gnu++20'\" >&2; exit 1;; esac; exec c++ \"$@\"";
    let scratch = Scratch::new();
    scratch.write("old", old).write("typo.cpp", "int main() { retrun 0; }");
    let compiler = format!("sh {}", scratch.path("old").display());
    finish(scratch.command("stress maze typo.cpp").env("CXX", compiler)).says(1, "retrun");
}

#[test]
fn what_cannot_be_built_says_why() {
    stress("maze", "typo.cpp", "int main() { retrun 0; }")
        .says(1, "compile-error")
        .says(1, "typo.cpp:1:");
    stress("maze", "notes.txt", "").says(2, "none of these languages");
    let scratch = Scratch::new();
    finish(scratch.write("a.pas", "").command("stress maze a.pas").env("PATH", ""))
        .says(2, "install Free Pascal");
}

#[test]
fn a_command_that_was_meant_otherwise_gets_the_right_one() {
    let scratch = Scratch::new();
    scratch.write("prog", "").write("x.cpp", "");
    scratch.run("stress maze -- prog").says(2, "mazejudge stress maze -- ./prog");
    scratch.run("stress push -- x.cpp").says(2, "mazejudge stress push x.cpp");
    finish(scratch.command("stress maze --").arg("python3 x.py"))
        .says(2, "mazejudge stress maze -- python3 x.py");
    scratch.run("stress maze -- ./a\x1b").says(2, "cannot start ./a\\u{1b}");
}

#[test]
#[ignore = "goes with the other languages"]
fn rust_is_built() {
    let main = "fn main() { print!(\"{}\", answers(&std::io::read_to_string(std::io::stdin()).unwrap())); }";
    let source = mazejudge_reference::MAZE_SOURCE.replace("[1, 0, 3, 2]", "[3, 0, 1, 2]") + main;
    assert_eq!(stress("maze", "left.rs", &source).mistakes(), ["left-hand"]);
}

#[test]
#[ignore = "needs C, Java, Python, Pascal and Node.js"]
fn the_other_languages_are_built() {
    for (puzzle, name, mistake) in [
        ("maze", "right.c", ""),
        ("robot", "jumps.java", "jumps"),
        ("push", "push.py", "walks-not-fewest"),
        ("robot", "one_cell.pas", "one-cell"),
        ("maze", "left_hand.js", "left-hand"),
    ] {
        let ran = stress(puzzle, name, &text_of(&program(name)));
        assert_eq!(
            ran.says(i32::from(!mistake.is_empty()), "").mistakes().concat(),
            mistake,
            "{name}"
        );
        stress(puzzle, name, "this is (not a program").says(1, "compile-error");
    }
    assert_eq!(
        stress("maze", "a.py", "input()\nprint([][1])").says(1, "a.py:2: print").mistakes(),
        ["memory-error"]
    );
    assert_eq!(
        stress("maze", "a.py", "print(open('in.txt').read()[0])").mistakes()[0],
        "fixed-file"
    );
}

#[test]
fn our_own_trouble_is_not_the_programs() {
    let scratch = Scratch::new();
    scratch.write("a.cpp", "int main() {}");
    for (variable, words) in [("CXX", "absent"), ("TMPDIR", "scratch folder")] {
        finish(scratch.command("stress maze a.cpp").env(variable, "/absent")).says(2, words);
    }
    finish(scratch.command("stress maze a.cpp").env("CXX", "c++ -labsent"))
        .says(2, "cannot build an empty program");
}

#[test]
fn a_name_that_only_windows_has_is_told_as_that() {
    stress("maze", "a.cpp", "int main() { __int64 steps; }")
        .says(1, "`__int64` exists only on Windows");
}

#[test]
#[ignore = "needs Python"]
fn python_is_given_its_own_bytes_and_its_other_files() {
    let scratch = Scratch::new();
    scratch
        .write("a.py", b"# coding: gbk\n# \xc3\xd4\xb9\xac\nimport helper")
        .write("helper.py", text_of(&program("robot.py")));
    scratch.run("stress robot a.py --duration 0.1 --time-limit 60").says(0, "No failure");
    stress("maze", "a.py", "print 'INF'").says(1, "This is Python 2");
}
