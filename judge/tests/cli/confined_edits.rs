//! An edit that `fix` tries cannot harm its author's files, even where nothing can be confined.

use crate::confinement::Language;
use crate::fix::QUICK;
use crate::support::{Scratch, can_confine, solution};

/// A wrong program with a switch that is off. Turned on, it overwrites `notes.txt`.
fn with_a_switch(language: Language, scratch: &Scratch) -> &'static str {
    let notes = scratch.path("notes.txt");
    scratch.write("notes.txt", "mine");
    let (file, text) = match language {
        Language::Cpp => (
            "a.cpp",
            format!(
                "#include <cstdio>\nint main() {{\n    bool local = false;\n    \
                 if (local) freopen({notes:?}, \"w\", stdout);\n    puts(\"0\");\n}}\n"
            ),
        ),
        Language::Python => (
            "a.py",
            format!("LOCAL = False\nif LOCAL:\n    open({notes:?}, 'w')\nprint(input())\n"),
        ),
    };
    scratch.write(file, text);
    file
}

fn fix_leaves_the_notes_alone(language: Language) {
    let scratch = Scratch::new();
    let file = with_a_switch(language, &scratch);
    scratch.run(&format!("fix robot {file} --seed 1 {QUICK}")).says(1, "");
    assert_eq!(scratch.read("notes.txt"), "mine");
    scratch.run(&format!("fix robot {file} --seed 1 {QUICK} --unconfined")).says(1, "");
    assert_ne!(scratch.read("notes.txt"), "mine");
}

#[test]
fn an_edit_of_cpp_cannot_write_its_authors_files() {
    fix_leaves_the_notes_alone(Language::Cpp);
}

#[test]
#[ignore = "needs Python"]
fn an_edit_of_python_cannot_write_its_authors_files() {
    fix_leaves_the_notes_alone(Language::Python);
}

#[test]
#[ignore = "a further search"]
fn an_edit_may_include_its_authors_headers() {
    let scratch = Scratch::new();
    let wrong = solution("robot").replace("length <= 3", "length < 3");
    scratch
        .write("lib/empty.h", "")
        .write("src/a.cpp", format!("#include \"../lib/empty.h\"\n{wrong}"));
    let ran = scratch.run(&format!("fix robot src/a.cpp --seed 1 {QUICK}"));
    ran.says(1, if can_confine() { "length <= 3" } else { "No edit was tried. Line 1" });
}

/// Runs the command as on a kernel that has no Landlock.
#[cfg(confines = "linux")]
fn without_landlock(scratch: &Scratch, arguments: &str) -> crate::support::Ran {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    let run = || {
        // A filter holds for one thread, and for what that starts.
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        scratch.run(arguments)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
#[cfg(confines = "linux")]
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
