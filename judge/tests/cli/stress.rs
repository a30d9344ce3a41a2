//! The programs under test are shell scripts, most of them `mazejudge solve` with a fault added.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{MAZEJUDGE, Ran, Scratch, finish, names};

fn command(scratch: &Scratch, arguments: &str, script: &str) -> Command {
    let mut command = scratch.command(&format!("stress {arguments} --seed 1 -- sh -c"));
    command.arg(script).env("JUDGE", MAZEJUDGE);
    command
}

fn stress(scratch: &Scratch, arguments: &str, script: &str) -> Ran {
    finish(&mut command(scratch, arguments, script))
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Asserts that every process whose number is in the file `pids` ends.
fn assert_all_ended(scratch: &Scratch) {
    for pid in scratch.read("pids").split_whitespace() {
        let state = || finish(Command::new("ps").args(["-o", "stat=", "-p", pid])).out;
        eventually("the process ends", || {
            state().trim().is_empty() || state().trim().starts_with('Z')
        });
    }
}

#[test]
fn a_right_program_passes_and_sees_only_valid_input() {
    let scratch = Scratch::new();
    for (puzzle, dialect) in
        names().map(|puzzle| (puzzle, "")).chain([("robot", " --dialect luogu")])
    {
        let script = format!(
            r#"cat > in && "$JUDGE" validate {puzzle}{dialect} in >&2 && "$JUDGE" solve {puzzle} in"#
        );
        let ran = stress(
            &scratch,
            &format!("{puzzle}{dialect} --duration 0.5 --time-limit 60 --save none"),
            &script,
        );
        ran.says(0, "No failure")
            .says(0, "sample")
            .says(0, "fullest-search")
            .says(0, "peak memory");
        assert!(!scratch.path("none").exists());
    }
}

#[test]
fn a_wrong_answer_is_explained_and_saved() {
    let scratch = Scratch::new();
    let script = r#""$JUDGE" solve maze | sed s/INF/IMPOSIBLE/"#;
    let ran = stress(&scratch, "maze --save small.in", script);
    ran.says(1, "The right answer is `INF`, but the output has `IMPOSIBLE`")
        .says(1, "Expected output:\nINF\n");
    ran.says(1, "Actual output:\nIMPOSIBLE\n")
        .says(1, "T trophy")
        .says(1, "To repeat: mazejudge stress maze --seed 1 -- sh -c ");
    let small = scratch.read("small.in");
    assert!(ran.out.contains(&small), "{small}");
    scratch.run("validate maze small.in").says(0, "1 case");

    stress(&scratch, "maze --save small.in", "touch started").says(2, "already exists");
    assert!(scratch.read("small.in") == small && !scratch.path("started").exists());
}

#[test]
fn a_crash_is_a_failure_even_with_the_right_output() {
    let script = r#""$JUDGE" solve robot; echo 'index out of range' >&2; exit 3"#;
    let ran = stress(&Scratch::new(), "robot --time-limit 60", script);
    ran.says(1, "Runtime error: the program ended with exit status 3.")
        .says(1, "exit-status: your program")
        .says(1, "standard error:\nindex out of range")
        .says(1, "fails the sample");
    stress(&Scratch::new(), "maze", "kill -SEGV $$").says(1, "SIGSEGV");
}

#[test]
fn a_hang_is_a_failure_and_nothing_is_left_running() {
    let scratch = Scratch::new();
    let ran = stress(&scratch, "maze --time-limit 0.1", "sleep 600 & echo $$ $! >> pids; wait");
    ran.says(1, "Time-out: the program");
    assert_all_ended(&scratch);
}

#[test]
fn endless_output_is_a_failure_and_is_not_repeated_in_full() {
    let ran = stress(&Scratch::new(), "maze --time-limit 60", "yes");
    assert!(ran.says(1, "Endless output").out.len() < 2_000);
}

fn signal(child: &Child, name: &str) {
    finish(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())])).says(0, "");
}

#[test]
fn a_signal_ends_the_program_too() {
    for name in ["INT", "QUIT", "TERM"] {
        let scratch = Scratch::new();
        let script = "sleep 600 & echo $$ $! > new; mv new pids; wait";
        let mut child = command(&scratch, "maze --time-limit 600", script)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        eventually("the program starts", || scratch.path("pids").exists());
        signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_ended(&scratch);
    }
}

#[test]
fn nohup_is_respected() {
    let scratch = Scratch::new();
    let script = r#"touch started; until [ -e go ]; do sleep 0.1; done; "$0" solve maze"#;
    let mut nohup = Command::new("nohup");
    nohup.args([
        MAZEJUDGE,
        "stress",
        "maze",
        "--duration",
        "0.1",
        "--time-limit",
        "60",
        "--",
        "sh",
        "-c",
        script,
        MAZEJUDGE,
    ]);
    let mut child = nohup
        .current_dir(scratch.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually("the program starts", || scratch.path("started").exists());
    signal(&child, "HUP");
    scratch.write("go", "");
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn an_interrupt_while_shrinking_keeps_the_failure() {
    let scratch = Scratch::new();
    let script = r#"echo >> runs; [ $(wc -l < runs) -lt 20 ] || { touch late; sleep 600; }; "$JUDGE" solve maze | sed s/INF/7/"#;
    let child =
        command(&scratch, "maze --save small.in", script).stdout(Stdio::piped()).spawn().unwrap();
    eventually("the failure is explored", || scratch.path("late").exists());
    signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.code() == Some(130) && report.contains(&scratch.read("small.in")),
        "{report}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_program_too_and_the_time_is_not_counted() {
    let scratch = Scratch::new();
    // The program stops us itself, so its wait for that does not depend on this thread's speed.
    let script = r#"[ -e pids ] || { echo $$ > new; mv new pids; kill -TSTP $JUDGE_PID; }; until [ -e go ]; do sleep 0.1; done; echo 0"#;
    let start = r#"JUDGE_PID=$$ exec "$0" stress robot --dialect uva --time-limit 2 -- sh -c "$1""#;
    let child = Command::new("sh")
        .args(["-c", start, MAZEJUDGE, script])
        .current_dir(scratch.path(""))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("the program starts", || scratch.path("pids").exists());
    let state =
        || finish(Command::new("ps").args(["-o", "stat=", "-p", scratch.read("pids").trim()])).out;
    eventually("the program stops", || state().starts_with(['T', 'D']));
    // Longer than a program may wait.
    std::thread::sleep(Duration::from_millis(5_500));
    scratch.write("go", "");
    signal(&child, "CONT");
    assert!(child.wait_with_output().unwrap().stdout.starts_with(b"Wrong answer"));
}

#[test]
fn memory_is_limited() {
    let scratch = Scratch::new();
    let hog = r#"awk 'BEGIN { s = "x"; while (1) s = s s }'"#;
    stress(&scratch, "maze --memory-limit 30 --time-limit 20 --format json", hog)
        .says(1, "held over 30 MB");
}

#[test]
#[ignore = "shrinks until its time is up"]
fn a_large_input_goes_to_a_file() {
    let scratch = Scratch::new();
    let script = r#"cat > in; [ $(wc -c < in) -gt 60000 ] && [ $(grep -c ' ' in) = 1 ] || "$JUDGE" solve maze in"#;
    let ran = stress(&scratch, "maze --time-limit 60 --save big.in", script);
    assert!(
        ran.says(1, "lines. It is in big.in").out.len() < 2_000
            && scratch.read("big.in").len() > 60_000
    );
}

#[test]
fn a_wrong_layout_is_a_warning_unless_it_must_be_exact() {
    let scratch = Scratch::new();
    let script = r#""$JUDGE" solve push | grep ."#;
    stress(&scratch, "push --duration 0.1", script)
        .says(0, "Presentation Error. The output needs an empty line at line 3");
    stress(&scratch, "push --exact", script)
        .says(1, "Presentation error. The output needs an empty line at line 3");
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    Scratch::new().run("stress maze -- ./missing").says(2, "cannot start ./missing");
}
