//! `stress`, `grade` and `fix` on a plain folder of tests.

use serde_json::json;

use crate::fix::QUICK;
use crate::support::{Scratch, can_confine, finish, in_repository, sample, text_of};

/// Adds the numbers from 1 to n.
pub const SUM: &str = "#include <stdio.h>\nint main(void) {\n    int n, sum = 0;\n    scanf(\"%d\", &n);\n    \
                       for (int k = 1; k <= n; k++) sum += k;\n    printf(\"%d\\n\", sum);\n}\n";

fn sums() -> Scratch {
    let scratch = Scratch::new();
    for (name, n) in [("sample", 3), ("a", 0), ("b", 1), ("c", 10), ("secret-d", 4321)] {
        scratch.write(&format!("sums/{name}.in"), format!("{n}\n"));
        scratch.write(&format!("sums/{name}.out"), format!("{}\n", n * (n + 1) / 2));
    }
    scratch
}

/// The option without which a problem's own programs cannot run on this machine, if they need one.
pub fn trust() -> &'static str {
    if can_confine() { "" } else { " --unconfined" }
}

#[test]
fn the_guides_example_is_current() {
    let guide = text_of(&in_repository("docs/problems.md"));
    let transcript =
        guide.split("```console\n$ mazejudge grade ").nth(1).unwrap().split("```").next().unwrap();
    let (arguments, table) = transcript.split_once('\n').unwrap();
    let scratch = Scratch::new();
    let arguments = arguments.replace("reports", scratch.path("reports").to_str().unwrap());
    let ran = finish(scratch.grade_command(&arguments).current_dir(in_repository("docs/samples")));
    for (shown, said) in table.lines().zip(ran.says(1, "1 of 2 accepted").out.lines()) {
        assert!(said.starts_with(shown), "{said}");
    }
    assert!(scratch.read("reports/whole.c.txt").contains("the tests are secret"));

    scratch.write("whole.c", sample("class/whole.c"));
    let problem = in_repository("docs/samples/average");
    let ran =
        scratch.run(&format!("fix {} whole.c --duration 1 --seed 1{}", problem.display(), trust()));
    ran.says(1, "whole.c:11: ").says(1, "+    double average = (double) sum / count;");
}

#[test]
fn stress_shows_the_smallest_failure_its_first_difference_and_a_sanitizers_line() {
    let scratch = sums();
    scratch.write("right.c", SUM).run("stress sums right.c").says(0, "5  tests");
    let wrong = SUM.replace("sum += k", "sum += k > 5 ? 0 : k");
    let report = scratch.write("wrong.c", wrong).run("stress sums wrong.c --format json").json();
    assert_eq!([&report["test"], &report["input"], &report["expected"]], ["c", "10\n", "55\n"]);
    assert!(report["message"].as_str().unwrap().contains("`15` where `55`"), "{report}");

    let overrun = SUM
        .replace("sum = 0", "sum = 0, terms[5] = {0}")
        .replace("sum += k", "sum += k < 6 ? k : 1 + 0 * (terms[k] = k)");
    scratch.write("my program.c", overrun);
    finish(scratch.command("stress sums").arg("my program.c")).says(1, "\nmy program.c:5: for");
}

#[test]
fn files_as_editors_save_them_read_like_clean_ones() {
    let scratch = Scratch::new();
    let wide: Vec<u8> = "\u{feff}4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write("p/1.IN", "\u{feff}3\r\n").write("p/1.OUT", "\u{feff}6\r\n");
    scratch
        .write("p/2.in", wide)
        .write("p/2.ans", "10")
        .write("p/3.in", "5")
        .write("p/3.out", "15\r");
    let strict =
        SUM.replace("scanf(\"%d\", &n);", "n = getchar() - '0'; if (getchar() != '\\n') return 1;");
    scratch.write("a.c", strict).run("stress p a.c --exact").says(0, "3  tests");
    scratch.write("b.c", SUM.replace("%d\\n", "%d \\n")).run("stress p b.c").says(0, "3  tests");
    scratch.run("stress p b.c --exact").says(1, "spaces or line ends differ");
}

#[test]
fn a_fault_of_the_problem_is_named_and_is_nobodys_mark() {
    for (file, fault) in [
        ("e.in", "sums/e.in has no answer"),
        ("e.out", "sums/e.out has no input"),
        ("a.ans", "has two answers"),
        ("e.in.txt", "ends in .txt"),
        ("generator.c", "no right program"),
    ] {
        let scratch = sums();
        scratch.write("a.c", SUM).write(&format!("sums/{file}"), "1\n");
        scratch.grade("sums a.c -o marks.csv").says(2, fault);
        assert!(!scratch.path("marks.csv").exists());
    }
    let scratch = sums();
    scratch.write("a.c", SUM).write("private", "1\n").write("sums/e.out", "1\n");
    std::os::unix::fs::symlink("../private", scratch.path("sums/e.in")).unwrap();
    scratch.run("stress sums a.c").says(2, "a link to a file outside the problem");
    scratch.run("stress mase a.c").says(2, "there is no problem mase");
}

#[test]
fn feedback_shows_only_samples_and_a_constant_earns_nothing() {
    let scratch = sums();
    scratch.write("class/large.c", SUM.replace("sum += k", "sum += n > 99 ? n : k"));
    scratch.write("class/short.c", SUM.replace("k <= n", "k < n"));
    scratch.write("class/zero.c", SUM.replace("sum += k", "sum += 0"));
    let rows =
        scratch.grade("sums class --feedback out --format json").json()["submissions"].take();
    assert_eq!([0, 1, 2].map(|row| &rows[row]["score"]), [&json!(75), &json!(20), &json!(0)]);
    assert!(
        !scratch.read("out/large.c.txt").contains("4321")
            && !scratch.path("out/large.c.in").exists()
    );
    assert_eq!(scratch.read("out/short.c.in"), "3\n");
}

#[test]
fn a_generator_finds_what_the_tests_miss_and_a_wrong_solution_is_not_believed() {
    let scratch = sums();
    let generator = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** words) { printf(\"%d\\n\", atoi(words[1]) % 9); }";
    scratch.write("sums/generator.c", generator).write("sums/solution.c", SUM);
    scratch.write("a.c", SUM.replace("sum += k", "sum += n == 7 ? 0 : k"));
    let command = format!("stress sums a.c --duration 600 --format json{}", trust());
    assert_eq!(scratch.run(&command).json()["input"], "7\n");
    scratch.write("sums/solution.c", SUM.replace("k <= n", "k < n"));
    scratch.run(&command).says(2, "solution.c should be right, but it fails");
}

#[test]
fn a_puzzle_takes_the_teachers_own_cases() {
    let scratch = Scratch::new();
    scratch.write("mine.in", sample("robot.in")).write("a.cpp", crate::support::solution("robot"));
    let row =
        scratch.grade("robot a.cpp --format json --cases mine.in").json()["submissions"][0].take();
    assert!(
        row["results"].as_array().unwrap().last().unwrap()["test"]
            .as_str()
            .unwrap()
            .ends_with("own-mine")
    );
    assert_eq!(row["score"], 100);
}

#[test]
#[ignore = "needs Java"]
fn fix_repairs_an_off_by_one_in_each_language_and_counts_the_tests() {
    let java = "public class Main {\n    public static void main(String[] arguments) {\n        \
                int n = new java.util.Scanner(System.in).nextInt(), sum = 0;\n        \
                for (int k = 1; k < n; k++) sum += k;\n        System.out.println(sum);\n    }\n}\n";
    let python = "n = int(input())\nprint(sum(range(1, n)))\n";
    let c = SUM.replace("k <= n", "k < n");
    for (name, source, line) in
        [("a.c", &*c, 5), ("a.cpp", &c, 5), ("a.java", java, 4), ("a.py", python, 2)]
    {
        let ran = sums().write(name, source).run(&format!("fix sums {name} {QUICK}"));
        ran.says(1, &format!("{name}:{line}: ")).says(1, "passed all 5 tests");
    }
}

#[test]
fn prompts_a_text_and_a_bound_are_mended_one_after_another() {
    let scratch = Scratch::new();
    for n in [0, 1, 2, 3, 7, 20] {
        scratch.write(&format!("p/{n}.in"), format!("{n}\n"));
        scratch.write(&format!("p/{n}.out"), format!("The sum is {}.\n", n * (n + 1) / 2));
    }
    let wrong = SUM
        .replace("    scanf", "    puts(\"Give a number\");\n    puts(\"or zero:\");\n    scanf")
        .replace("k <= n", "k < n")
        .replace("%d\\n", "Sum: %d\\n");
    scratch.write("a.c", wrong).run(&format!("fix p a.c -o b.c {QUICK}")).says(1, "all 6 tests");
    assert_eq!(scratch.read("b.c"), SUM.replace("%d\\n", "The sum is %d.\\n"));
}

#[test]
fn a_loop_that_never_ends_is_quoted() {
    let endless = SUM.replace(
        "for (int k = 1; k <= n; k++) sum += k;",
        "for (volatile int k = 1; k <= n; ) sum = k;",
    );
    sums().write("a.c", endless).run("stress sums a.c --time-limit 0.5").says(1, "\na.c:5: ");
}
