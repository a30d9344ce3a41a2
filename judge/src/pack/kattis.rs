//! The files of a Kattis legacy package other than its data.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::assets::{Pack, fill_in};

/// Pasted into each validator, so that it is one file.
const STRICT_INPUT: &str = include_str!("../../kattis/strict_input.h");

const MAIN: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text on standard input");
    print!("{}", answers(&input));
}
"#;

pub fn files<P: Pack>(seed: u64) -> Vec<(String, String)> {
    let statement = format!("\\problemname{{{}}}\n\n{}", P::TITLE, fill_in::<P>(P::STATEMENT));
    let validator =
        fill_in::<P>(P::VALIDATOR).replace("#include \"strict_input.h\"\n", STRICT_INPUT);
    let files = [
        ("problem.yaml", Some(config::<P>(seed))),
        ("problem_statement/problem.en.tex", Some(statement)),
        ("input_validators/validate.cpp", Some(validator)),
        ("output_validators/check.cpp", P::CHECKER.map(String::from)),
        ("submissions/accepted/reference.rs", Some(format!("{}{MAIN}", P::REFERENCE))),
    ];
    files.into_iter().filter_map(|(path, content)| Some((path.into(), content?))).collect()
}

fn config<P: Pack>(seed: u64) -> String {
    let validation =
        if P::CHECKER.is_some() { "validation: custom" } else { "validator_flags: case_sensitive" };
    format!(
        "name: {}\nuuid: {}\nsource: {}\nlicense: educational\n\
         rights_owner: The mazejudge contributors\n{validation}\n",
        P::TITLE,
        uuid(P::NAME, seed),
        P::SOURCE,
    )
}

/// A version 4 UUID that depends only on the puzzle and the seed.
fn uuid(puzzle: &str, seed: u64) -> String {
    let seed = puzzle.bytes().fold(seed, |seed, byte| seed.rotate_left(8) ^ u64::from(byte));
    let hex = format!("{:032x}", Xoshiro256PlusPlus::seed_from_u64(seed).random::<u128>());
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
