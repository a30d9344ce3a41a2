use crate::support::{PUZZLES, Puzzle, Scratch, sample};

#[test]
fn every_test_is_valid_and_has_the_references_answer() {
    for &Puzzle { name: puzzle, reference, .. } in PUZZLES {
        let scratch = Scratch::new();
        scratch.run(&format!("pack {puzzle} data --layout flat")).says(0, "Wrote");
        let names = scratch.list("data");
        assert!((21..=41).contains(&(names.len() / 2)));
        for pair in names.chunks(2) {
            assert_eq!(pair[0].replace(".in", ".out"), pair[1]);
            scratch.run(&format!("validate {puzzle} data/{}", pair[0])).says(0, "Valid");
            let [input, output] =
                [0, 1].map(|index| scratch.read(&format!("data/{}", pair[index])));
            assert!(reference(&input) == output, "{puzzle} {}", pair[0]);
        }
        assert_eq!(scratch.read("data/00-sample.in"), sample(&format!("{puzzle}.in")));
    }
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    let scratch = Scratch::new();
    let pack = |folder: &str, seed: u64| {
        scratch.run(&format!("pack robot {folder} --seed {seed}")).says(0, "");
        let secret = scratch
            .list(&format!("{folder}/data/secret"))
            .into_iter()
            .map(|name| format!("data/secret/{name}"));
        secret
            .chain(["problem.yaml".into()])
            .map(|name| scratch.read(&format!("{folder}/{name}")))
            .collect::<Vec<_>>()
    };
    let first = pack("a", 5);
    assert!(pack("b", 5) == first && pack("c", 6) != first);
}

#[test]
fn only_an_empty_folder_is_filled() {
    let scratch = Scratch::new();
    scratch.run("pack robot .").says(0, "Wrote");
    let names = scratch.list("");
    assert_eq!(
        names,
        ["data", "input_validators", "problem.yaml", "problem_statement", "submissions"]
    );
    scratch.run("pack push .").says(2, "not empty");
    scratch.run("pack push problem.yaml").says(2, "cannot write problem.yaml");
    assert_eq!(scratch.list(""), names);
}
