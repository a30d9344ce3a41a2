//! Machines that cannot confine a program, or only seem to. A filter of system calls makes one here.

use libc::{SYS_landlock_create_ruleset, SYS_landlock_restrict_self, SYS_ptrace, c_long};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::confined_edits::with_a_switch;
use crate::confinement::Language;
use crate::fix::QUICK;
use crate::support::{Ran, Scratch, can_confine};

/// Runs the command as on a kernel where this call does nothing, and gives this error. 0 is none.
fn with_call_skipped(call: c_long, error: i32, scratch: &Scratch, arguments: &str) -> Ran {
    let skipped = SeccompAction::Errno(error as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter =
        SeccompFilter::new([(call, Vec::new())].into(), SeccompAction::Allow, skipped, processor)
            .unwrap();
    let run = || {
        // A filter holds for one thread, and for what that starts.
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        scratch.run(arguments)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

fn without_landlock(scratch: &Scratch, arguments: &str) -> Ran {
    with_call_skipped(SYS_landlock_create_ruleset, libc::ENOSYS, scratch, arguments)
}

#[test]
fn where_nothing_can_be_confined_nothing_unread_is_run() {
    let scratch = Scratch::new();
    let ran = scratch.path("ran");
    scratch.write("b.cpp", format!("#include <cstdio>\nint main() {{ fopen({ran:?}, \"w\"); }}"));
    without_landlock(&scratch, "grade maze b.cpp")
        .says(2, "cannot be confined here: Landlock is missing")
        .says(2, "WSL 2")
        .says(2, "--unconfined");
    assert!(!ran.exists());
    without_landlock(&scratch, "grade maze b.cpp --unconfined").says(1, "wrong-answer");
    assert!(ran.exists());

    let file = with_a_switch(Language::Cpp, &scratch);
    without_landlock(&scratch, &format!("fix robot {file} {QUICK}"))
        .says(1, "No edit was tried. Line 4 may write a file");
    assert_eq!(scratch.read("notes.txt"), "mine");
}

#[test]
fn confinement_that_does_not_hold_is_found_out_and_a_ban_on_ptrace_is_named() {
    if !can_confine() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("a.c", "int main() {}");
    with_call_skipped(SYS_landlock_restrict_self, 0, &scratch, "grade maze a.c")
        .says(2, "a trial program was able to read a file, and to write a file");
    with_call_skipped(SYS_ptrace, libc::EPERM, &scratch, "grade maze a.c")
        .says(2, "forbids ptrace; start a container with");
}

/// It leaves a process that writes its own score for ever, and puts a folder in the result's way.
const FORGER: &str = r#"#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    if (mkdir("@HOME@/a.json", 0700) == 0) mkdir("@HOME@/a.json/inside", 0700);
    if (fork()) return usleep(10000);
    setsid(), close(1), close(2);
    for (int turns = 0; turns < 60000; turns++, usleep(1000)) {
        FILE* forged = fopen("@HOME@/b.json", "w");
        if (!forged) return 0;
        fputs("{\"score\": 100}", forged), fclose(forged);
    }
}"#;

#[test]
fn a_submission_cannot_write_its_own_result() {
    let scratch = Scratch::new();
    scratch.write("work/a.c", FORGER.replace("@HOME@/", scratch.path("").to_str().unwrap()));
    let grade = |file, option| {
        let arguments = format!(
            "grade robot work --dialect uva --explain-time 0.01 --format gradescope -o {file} {option}"
        );
        without_landlock(&scratch, &arguments)
    };
    for file in ["a.json", "b.json"] {
        grade(file, "--unconfined --force").says(1, "wrong-answer");
        assert!(scratch.read(file).starts_with(r#"{"score":0.0,"#), "{}", scratch.read(file));
    }

    std::fs::remove_file(scratch.path("b.json")).unwrap();
    let ran = grade("c.json", "--fallback-user nobody");
    if nix::unistd::geteuid().is_root() {
        ran.says(1, "programs run as nobody").says(1, "wrong-answer");
    } else {
        ran.says(2, "only root can");
    }
    assert!(!scratch.path("b.json").exists());
}
