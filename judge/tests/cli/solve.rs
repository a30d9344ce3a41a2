use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{PUZZLES, Puzzle, Ran, Scratch, names, sample};

const SMALLEST: &str = "3 3\n###\n#T#\n#.#\n";

#[test]
fn the_samples_get_their_answers_from_a_file_or_standard_input() {
    let scratch = Scratch::new();
    for puzzle in names() {
        let input = sample(&format!("{puzzle}.in"));
        let expected = Ran { status: 0, out: sample(&format!("{puzzle}.out")), err: String::new() };
        assert_eq!(scratch.write("in", &input).run(&format!("solve {puzzle} in")), expected);
        assert_eq!(scratch.pipe(&format!("solve {puzzle}"), &input), expected);
        assert_eq!(scratch.pipe(&format!("solve {puzzle} -"), &input), expected);
    }
}

#[test]
fn json_has_the_verdict_and_the_counts() {
    let json = |puzzle, input: &str| {
        Scratch::new().pipe(&format!("solve {puzzle} --format json"), input).out
    };
    assert_eq!(
        json("maze", &sample("maze.in")),
        r#"{"case":1,"verdict":"equal","walked":8,"shortest":8,"extra":0}
{"case":2,"verdict":"longer","walked":6,"shortest":4,"extra":2}
{"case":3,"verdict":"inf","walked":16,"shortest":4,"extra":null}
{"case":4,"verdict":"impossible","walked":12,"shortest":null,"extra":null}
"#
    );
    assert_eq!(
        json("push", "1 4 S.BT 1 3 STB"),
        r#"{"case":1,"verdict":"solvable","pushes":1,"walks":1,"route":"eE"}
{"case":2,"verdict":"impossible","pushes":null,"walks":null,"route":null}
"#
    );
    assert_eq!(
        json("robot", "2 3 000 000 1 1 1 2 S 2 3 000 001 1 1 1 2 S"),
        r#"{"case":1,"verdict":"solvable","seconds":2,"commands":["left","go 1"]}
{"case":2,"verdict":"impossible","seconds":null,"commands":null}
"#
    );
}

#[test]
fn bad_input_is_reported_after_the_answers_before_it() {
    let scratch = Scratch::new();
    let input = format!("{SMALLEST}3 3\n##\n");
    assert_eq!(
        scratch.pipe("solve maze", &input).says(2, "<stdin>:6:3: case 2: expected").out,
        "IGUAL\n"
    );
    assert!(
        scratch.write("bad.in", &input).run("solve maze bad.in").err.starts_with("bad.in:6:3: ")
    );
    scratch.run("solve maze missing.in").says(2, "cannot read missing.in");
    scratch.run("solve maze --jobs 0").says(2, "--jobs");
}

#[test]
fn any_number_of_jobs_gives_the_same_bytes() {
    let scratch = Scratch::new();
    for &Puzzle { name: puzzle, generated, judge_side: full, .. } in PUZZLES {
        let input = generated(full, full, 2_700_000 / (full * full + 1_000))
            + &generated(full + 1, 9, 2)
            + &generated(9, 9, 3_000);
        scratch.write("in", input + "oops\n");
        for format in ["text", "json"] {
            let solve =
                |jobs| scratch.run(&format!("solve {puzzle} in --format {format} --jobs {jobs}"));
            let alone = solve(1);
            assert!(alone.says(2, "expected a header").out.lines().count() > 3_000);
            assert!(solve(2) == alone && solve(7) == alone, "{puzzle} {format}");
        }
    }
}

#[test]
fn slow_input_is_answered_case_by_case_even_after_a_flood() {
    for jobs in [1, 2, 4] {
        let scratch = Scratch::new();
        let mut command = scratch.command(&format!("solve maze --jobs {jobs}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        // Each write ends inside the next header, so the reader is left waiting within a case.
        let (start, rest) = SMALLEST.split_at(1);
        write!(stdin, "{start}").unwrap();
        for cases in [1, 1, 5_000, 1, 1] {
            stdin.write_all(format!("{rest}{start}").repeat(cases).as_bytes()).unwrap();
            for _ in 0..cases {
                assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), "IGUAL");
            }
        }
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = Scratch::new();
    scratch.write("in", SMALLEST.repeat(100_000));
    for jobs in [1, 4] {
        let mut command = scratch.command(&format!("solve maze in --jobs {jobs}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let scratch = Scratch::new();
    for (cases, jobs) in [(1, 1), (100_000, 4)] {
        let mut command = scratch.command(&format!("solve maze --jobs {jobs}"));
        command.stdout(std::fs::File::options().write(true).open("/dev/full").unwrap());
        scratch.feed(&mut command, SMALLEST.repeat(cases)).says(2, "cannot write the output");
    }
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    let scratch = Scratch::new();
    let help = scratch.run("--help");
    let listed = help.says(0, "Examples:").out.lines().skip_while(|&line| line != "Commands:");
    let commands: Vec<_> = listed
        .skip(1)
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(commands.contains(&"solve") && commands.contains(&"pack"));
    for command in commands {
        let help = scratch.run(&format!("{command} --help")).out;
        let (_, examples) = help.split_once("Example").expect("a heading above the examples");
        assert!(examples.contains(&format!("mazejudge {command} ")), "{help}");
        scratch.run("completions bash").says(0, command);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_loses_no_earlier_answer() {
    let scratch = Scratch::new();
    let wall = "#".repeat(7000);
    let large = format!(
        "7000 7000\n{wall}\n#T{}\n{}#.{}\n",
        &wall[2..],
        format!("{wall}\n").repeat(6997),
        &wall[2..]
    );
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 150000; exec \"$0\" solve maze", crate::support::MAZEJUDGE]);
    let ran = scratch.feed(&mut shell, sample("maze.in") + &large);
    assert_eq!(
        ran.says(2, "case 5 is refused: there is not enough memory").out,
        sample("maze.out")
    );
}
