//! A package's own validator and checker give the same verdicts as `validate` and `check`.

use std::process::Command;

use crate::check::{WAREHOUSE, WRONG_ROUTES};
use crate::support::{PUZZLES, Puzzle, Scratch, finish, sample};
use crate::validate::FAULTY;

/// Our exit statuses 0 and 1, as Kattis has them.
fn as_kattis(status: i32) -> i32 {
    [42, 43][status as usize]
}

/// The text with each byte in turn deleted, doubled, or replaced by some other that could be meant.
fn mutations(text: &str, others: &str) -> Vec<String> {
    let splice = |(at, old): (usize, char)| {
        let news = [String::new(), format!("{old}{old}")]
            .into_iter()
            .chain(others.chars().map(String::from));
        news.map(move |new| format!("{}{new}{}", &text[..at], &text[at + 1..]))
    };
    text.char_indices().flat_map(splice).collect()
}

#[test]
#[ignore = "builds a package's programs, and starts them hundreds of times"]
fn the_validators_agree_with_validate() {
    for &Puzzle { name: puzzle, small: (small, others), .. } in PUZZLES {
        let scratch = Scratch::new();
        scratch.run(&format!("pack {puzzle} package")).says(0, "");
        let validator =
            scratch.compile(&scratch.path("package/input_validators/validate.cpp"), "validator");
        let faulty = FAULTY.iter().filter(|row| row.0 == puzzle).map(|row| row.1.to_string());
        let mut seen = [0; 2];
        for input in mutations(small, others)
            .into_iter()
            .chain(faulty)
            .chain([sample(&format!("{puzzle}.in"))])
        {
            let ours = scratch.pipe(&format!("validate {puzzle}"), &input).status;
            assert_eq!(
                scratch.feed(&mut Command::new(&validator), &input).status,
                as_kattis(ours),
                "{input:?}"
            );
            seen[ours as usize] += 1;
        }
        assert!(seen[0] > 5 && seen[1] > 50, "{seen:?}");
    }
}

#[test]
#[ignore = "builds a package's programs, and starts them hundreds of times"]
fn the_checker_agrees_with_check() {
    let scratch = Scratch::new();
    scratch.run("pack push package").says(0, "");
    let checker = scratch.compile(&scratch.path("package/output_validators/check.cpp"), "checker");
    scratch.run("pack push luogu --layout luogu").says(0, "");
    let compile = ["-std=c++14", "-o", "testlib", "luogu/checker.cpp"];
    finish(Command::new("c++").args(compile).current_dir(scratch.path(""))).says(0, "");
    let two_cases = "4 4\n....\n..T.\n.B..\nS...\n1 3\nSTB\n0 0\n";
    let trials = [
        (WAREHOUSE, WRONG_ROUTES.map(|row| row.0.to_string()).into()),
        (two_cases, mutations("Maze #1\nnEseN\n\nMaze #2\nImpossible.\n", " neEN")),
        (
            "3 5\n.....\nSBT..\n.....\n0 0\n",
            vec!["Maze #1 EEneesW".into(), "Maze #1 E".into(), String::new()],
        ),
    ];
    for (input, outputs) in trials {
        scratch.write("in", input).write("ans", scratch.run("solve push in").out);
        for output in outputs {
            let ours = scratch.pipe("check push in -", &output).status;
            let theirs =
                scratch.feed(Command::new(&checker).args(["in", "ans", "."]), &output).status;
            assert_eq!(theirs, as_kattis(ours), "{output:?}");
            let ours = scratch.write("out", &output).run("check push --testlib in out ans");
            let theirs =
                scratch.feed(Command::new(scratch.path("testlib")).args(["in", "out", "ans"]), "");
            assert_eq!(
                (theirs.status, &theirs.err[..3]),
                (ours.status, &ours.err[..3]),
                "{output:?}"
            );
        }
    }
}

#[test]
#[ignore = "builds a package's programs, and starts them hundreds of times"]
fn luogus_dialect_has_its_own_validator_and_statement() {
    let scratch = Scratch::new();
    scratch.run("pack robot package --dialect luogu").says(0, "");
    assert!(
        scratch.read("package/problem_statement/problem.en.tex").contains("There is one case.")
    );
    let validator =
        scratch.compile(&scratch.path("package/input_validators/validate.cpp"), "validator");
    let case = "2 3\n0 0 1\n0 0 0\n1 1 1 2 E\n";
    for input in
        mutations(case, " \n1eN").into_iter().chain([case.repeat(2), format!("{case}0 0\n")])
    {
        let ours = scratch.pipe("validate robot --dialect luogu", &input).status;
        assert_eq!(
            scratch.feed(&mut Command::new(&validator), &input).status,
            as_kattis(ours),
            "{input:?}"
        );
    }
}
