use mazejudge_core::mistakes::model::{Model, variants};
use mazejudge_core::mistakes::suite::packed_tests;
use mazejudge_core::problem::Dialect;
use mazejudge_solver::robot::Mission;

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
        [
            "answer_validators",
            "data",
            "input_validators",
            "problem.yaml",
            "problem_statement",
            "submissions"
        ]
    );
    scratch.run("pack push .").says(2, "not empty");
    scratch.run("pack push problem.yaml").says(2, "cannot write problem.yaml");
    assert_eq!(scratch.list(""), names);
}

#[test]
fn each_judge_gets_an_archive_with_its_statement_limits_and_checker() {
    let scratch = Scratch::new();
    for (layout, expected) in [
        (
            "domjudge",
            [
                ("problem.html", "<h2>Sample input</h2>"),
                ("domjudge-problem.ini", "timelimit = 3"),
                ("output_validators/check.cpp", "TESTLIB = false"),
            ],
        ),
        (
            "dmoj",
            [
                ("problem.md", "1 ≤ r, c ≤ 20"),
                ("init.yml", "type: testlib"),
                ("checker.cpp", "TESTLIB = true"),
            ],
        ),
        (
            "hydro",
            [
                ("problem.md", "`Maze #`k"),
                ("testdata/config.yaml", "time: 3000ms\nmemory: 512m\n"),
                ("testdata/checker.cc", "TESTLIB = true"),
            ],
        ),
        (
            "luogu",
            [
                ("00-sample.out", "Maze #4"),
                ("config.yml", "timeLimit: 3000\n  memoryLimit: 524288"),
                ("checker.cpp", "TESTLIB = true"),
            ],
        ),
    ] {
        scratch
            .run(&format!("pack push {layout}.zip --layout {layout} --time-limit 3"))
            .says(0, "Wrote");
        let mut archive = zip::ZipArchive::new(
            std::fs::File::open(scratch.path(&format!("{layout}.zip"))).unwrap(),
        )
        .unwrap();
        for (name, words) in expected {
            let text = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
            assert!(text.contains(words) && !text.contains('@'), "{layout} {name}:\n{text}");
        }
        assert!(
            layout != "luogu"
                || archive.file_names().all(|name| !name.contains('/') && !name.ends_with(".md"))
        );
    }
    assert!(!scratch.read("luogu.md").contains('\\'));
    scratch.run("pack push dmoj.zip").says(2, "already exists");
}

#[test]
#[ignore = "takes half a minute"]
fn exhaustive_one_case_a_file_still_catches_what_one_case_can_show() {
    for seed in 1..=4 {
        let tests = packed_tests::<Mission>(seed, Dialect::Luogu);
        assert!(
            tests.len() <= 72 && tests.iter().all(|test| test.cases.len() == 1),
            "{}",
            tests.len()
        );
        for variant in variants::<Mission>()
            .into_iter()
            .filter(|variant| variant.mistake.id() != "leftover-state")
        {
            assert!(
                tests[1..].iter().any(|test| test.cases[0].exposes(variant.flaw)),
                "{variant:?}"
            );
        }
    }
}

#[test]
fn hydro_gets_every_case_within_its_minute_or_a_warning() {
    let scratch = Scratch::new();
    let all = |folder: &str| {
        let inputs = scratch.list(folder).into_iter().filter(|name| name.ends_with(".in"));
        Vec::from_iter(
            inputs.map(|name| scratch.read(&format!("{folder}/{name}")).replace("\n0 0\n", "\n")),
        )
    };
    for puzzle in ["push", "robot"] {
        scratch.run(&format!("pack {puzzle} {puzzle}-flat --layout flat")).says(0, "Wrote");
        let ran = scratch.run(&format!("pack {puzzle} {puzzle} --layout hydro"));
        assert_eq!(ran.says(0, "Wrote 15 tests").err, "");
        let merged = all(&format!("{puzzle}/testdata")).concat();
        assert!(merged == all(&format!("{puzzle}-flat")).concat());
    }
    scratch.run("pack robot slow --layout hydro --time-limit 20").says(0, "`total_time_limit`");
}

#[test]
fn luogu_gets_one_run_of_digits_in_a_name_and_a_limit_is_never_ignored() {
    let scratch = Scratch::new();
    scratch.write("c1.in", "2 2\n0 0\n0 0\n1 1 1 1 N\n");
    scratch.run("pack robot package --layout luogu --dialect luogu --cases c1.in").says(0, "");
    assert!(scratch.list("package").iter().any(|name| name.ends_with("-own-c.in")));
    scratch.run("pack robot other --time-limit 1").says(2, "written with no limits");
}

#[test]
fn a_setter_adds_cases_and_chooses_the_language() {
    let scratch = Scratch::new();
    scratch.write("My Trap.in", "2 2\n0 0\n0 0\n1 1 1 1 N\n");
    let pack = "pack robot package --layout hydro --lang zh --memory-limit 600";
    let with_cases = |options: &str| {
        let mut command = scratch.command(&format!("{pack}{options} --cases"));
        crate::support::finish(command.arg("My Trap.in"))
    };
    with_cases("").says(2, "My Trap.in:4:");
    with_cases(" --dialect luogu").says(0, "--dialect luogu").says(0, "memoryMax");
    let own = scratch
        .list("package/testdata")
        .into_iter()
        .find(|name| name.ends_with("-own-my-trap.out"));
    assert_eq!(scratch.read(&format!("package/testdata/{}", own.unwrap())), "0\n");
    let statement = scratch.read("package/problem.md");
    assert!(
        statement.contains("输入只有一组数据") && !statement.contains(['@', '\\']),
        "{statement}"
    );
}
