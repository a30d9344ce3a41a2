//! A package in the Kattis legacy format, and DOMjudge's form of it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::assets::{Packable, fill_in};
use super::contents::{Contents, Convention, Data, File, checker, file};

/// Pasted into each validator, so that it is one file.
const STRICT_INPUT: &str = include_str!("../../package/strict_input.h");

/// BAPCtools wants answers validated, by this or by a checker.
const ANSWER_VALIDATOR: &str = include_str!("../../package/answer_validator.cpp");

const MAIN: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text on standard input");
    print!("{}", answers(&input));
}
"#;

pub fn files<P: Packable>(contents: &Contents) -> Vec<File> {
    with_config::<P>(contents, "")
}

/// DOMjudge shows no LaTeX, and takes the time limit from a file of its own.
pub fn for_domjudge<P: Packable>(contents: &Contents) -> Vec<File> {
    let mut files =
        with_config::<P>(contents, &format!("limits:\n  memory: {}\n", contents.megabytes));
    files.push(file("problem.html", contents.html::<P>()));
    files.push(file("domjudge-problem.ini", format!("timelimit = {}\n", contents.seconds)));
    files
}

fn with_config<P: Packable>(contents: &Contents, more: &str) -> Vec<File> {
    let validator = fill_in::<P>(P::VALIDATOR, contents.dialect)
        .replace("#include \"strict_input.h\"\n", STRICT_INPUT);
    let mut files = vec![
        file("problem.yaml", config::<P>(contents) + more),
        file(
            format!("problem_statement/problem.{}.tex", contents.language.code()),
            contents.tex::<P>(),
        ),
        file("input_validators/validate.cpp", validator),
        file("submissions/accepted/reference.rs", format!("{}{MAIN}", P::REFERENCE)),
        file("submissions/accepted/solution.cpp", P::SOLUTION),
    ];
    files.extend(checker::<P>("output_validators/check.cpp", Convention::Kattis));
    files.extend(P::ANSWER.map(|answer| {
        file("answer_validators/validate.cpp", ANSWER_VALIDATOR.replace("@ANSWER@", answer))
    }));
    for (index, Data { name, input, answer }) in contents.tests.iter().enumerate() {
        let path = format!("data/{}/{name}", if index == 0 { "sample" } else { "secret" });
        files.extend([file(format!("{path}.in"), input), file(format!("{path}.ans"), answer)]);
    }
    files
}

fn config<P: Packable>(contents: &Contents) -> String {
    let validation = if P::CHECKER.is_some() { "validation: custom\n" } else { "" };
    format!(
        "name: {}\nuuid: {}\nsource: {}\nlicense: educational\n\
         rights_owner: The mazejudge contributors\n{validation}validator_flags: case_sensitive\n",
        contents.title::<P>(),
        uuid(P::NAME, contents.seed),
        P::SOURCE,
    )
}

/// A version 4 UUID that depends only on the puzzle and the seed.
fn uuid(puzzle: &str, seed: u64) -> String {
    let seed = puzzle.bytes().fold(seed, |seed, byte| seed.rotate_left(8) ^ u64::from(byte));
    let hex = format!("{:032x}", Xoshiro256PlusPlus::seed_from_u64(seed).random::<u128>());
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
