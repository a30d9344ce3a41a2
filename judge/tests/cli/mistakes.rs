//! The packed data catches every known mistake, and `docs/test-data.md` says which file does.

use std::fmt::Write;

use mazejudge_core::puzzles::{
    maze::mistakes as maze, push::mistakes as push, robot::mistakes as robot,
};

use crate::support::{Scratch, keep_section, names};

const SEEDS: [u64; 4] = [1, 2, 3, 4];

/// Asserts that the plain solver passes and each mistake fails, and gives the table for the docs.
fn prove<M: Copy>(
    puzzle: &str,
    mistakes: &[(M, &str)],
    solve: fn(&str, Option<M>) -> Option<String>,
) -> String {
    let scratch = Scratch::new();
    for seed in SEEDS {
        scratch.run(&format!("pack {puzzle} {seed} --layout flat --seed {seed}")).says(0, "");
    }
    let names = scratch.list("1");
    let tests: Vec<&str> = names.iter().filter_map(|name| name.strip_suffix(".in")).collect();
    let fails = |test: &str, seed: u64, mistake| {
        solve(&scratch.read(&format!("{seed}/{test}.in")), mistake).is_none_or(|output| {
            output != scratch.read(&format!("{seed}/{test}.out"))
                && scratch.pipe(&format!("check {puzzle} {seed}/{test}.in -"), output).status == 1
        })
    };
    for test in &tests {
        assert!(!fails(test, 1, None), "the plain {puzzle} solver fails {test}");
    }

    let mut table = String::from("| A program that | Fails, for example |\n|---|---|\n");
    for &(mistake, description) in mistakes {
        // The sample is public, so it proves nothing.
        let catchers = tests[1..]
            .iter()
            .filter(|test| SEEDS.iter().all(|&seed| fails(test, seed, Some(mistake))));
        let examples: Vec<_> = catchers.take(2).map(|test| format!("`{test}`")).collect();
        assert!(
            !examples.is_empty(),
            "no {puzzle} test always catches a program that {description}"
        );
        writeln!(table, "| {description} | {} |", examples.join(", ")).unwrap();
    }
    table
}

#[test]
fn the_packed_data_catches_every_mistake() {
    for puzzle in names() {
        let table = match puzzle {
            "maze" => prove(puzzle, maze::MISTAKES, maze::solve),
            "push" => prove(puzzle, push::MISTAKES, push::solve),
            "robot" => prove(puzzle, robot::MISTAKES, robot::solve),
            _ => panic!("{puzzle} has no known mistakes"),
        };
        keep_section("docs/test-data.md", puzzle, &table);
    }
}
