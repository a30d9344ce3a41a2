//! The `mazegen` command, run as a user runs it.

use std::process::{Command, Stdio};

use mazejudge_solver::{Puzzle, robot::Mission};
use sha2::{Digest, Sha256};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazegen"));
    command.args(arguments.split(' '));
    command
}

/// The exit status, standard output and standard error.
fn mazegen(arguments: &str) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The defaults are part of what a seed means, so these hashes are never to be changed.
#[test]
fn the_same_arguments_give_the_bytes_they_always_have() {
    let pinned = [
        ("maze --seed 1", "c4828abd19a14c9b7f91fb5b"),
        ("maze --seed 2 --count 9 --braid", "a4e1f482a4453630d81dde5b"),
        (
            "maze --seed 3 --count 9 --width 300 --height 300 --verdict equal",
            "f10044558164e3a8b112de86",
        ),
        ("push --seed 4 --count 9", "be48ac3e79d2e15be925763f"),
        ("robot --seed 5 --count 9", "b38909e1f9f6a48e01cb03eb"),
        ("robot --seed 6 --dialect luogu", "a90ca95bd84d532d1a180015"),
    ];
    for (arguments, hash) in pinned {
        assert_eq!(
            &format!("{:x}", Sha256::digest(mazegen(arguments).1))[..24],
            hash,
            "{arguments}"
        );
    }
}

#[test]
fn the_seed_that_it_names_repeats_the_output() {
    let (status, first, note) = mazegen("push --count 3");
    assert!(status == 0 && first.ends_with("\n0 0\n"));
    let seed = note.trim_end().strip_prefix("mazegen: using ").unwrap();
    assert_eq!(mazegen(&format!("push --count 3 {seed}")), (0, first, String::new()));
}

#[test]
fn requests_that_cannot_be_met_are_refused() {
    let refusals = [
        ("maze --width 2", "3 to 10000"),
        ("push --height 1001", "1 to 1000"),
        ("maze --width 4 --verdict inf", "5x5"),
        ("maze --width 3 --verdict longer", "5x3"),
        ("maze --density 30", "from 0 to 1"),
        ("maze --family open --braid", "braid applies only"),
        ("maze --family prim --density 0.1", "density applies only"),
        ("maze --family crossing", "possible values"),
        ("push --width 2 --height 2 --verdict solvable", "in a line"),
        ("push --width 1 --height 2", "three cells"),
        ("robot --width 1", "2x2"),
        ("robot --dialect luogu --count 2", "exactly one case"),
    ];
    for (arguments, cause) in refusals {
        let (status, output, error) = mazegen(arguments);
        assert!(status == 2 && output.is_empty() && error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("maze --seed 1 --count 1000000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_goal_on_the_border_gets_a_warning_and_can_be_ruled_out() {
    let request = "robot --seed 1 --count 200 --width 4 --height 3";
    let (status, plain, warning) = mazegen(request);
    assert!(status == 0 && warning.contains("--goal inside"));
    assert_eq!(mazegen(&format!("{request} --goal anywhere")), (0, plain, String::new()));
    let (_, inside, warning) = mazegen(&format!("{request} --goal inside --verdict impossible"));
    assert!(
        Mission::reader(inside.as_bytes()).into_iter().all(|case| case.unwrap().has_goal_inside())
    );
    assert_eq!(
        (warning.as_str(), &format!("{:x}", Sha256::digest(inside))[..24]),
        ("", "b7bcc2ee93deb0b83fb02972")
    );
}
