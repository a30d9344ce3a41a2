//! An edit that `fix` tries cannot harm its author's files, even where nothing can be confined.

use crate::confinement::Language;
use crate::fix::QUICK;
use crate::support::{Scratch, can_confine, program, solution, text_of};

/// A wrong program with a switch that is off. Turned on, it overwrites `notes.txt`.
pub fn with_a_switch(language: Language, scratch: &Scratch) -> &'static str {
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

#[test]
#[ignore = "needs Java 25"]
fn newest_java_may_have_a_main_that_is_not_static() {
    let wrong = text_of(&program("jumps.java"));
    let members =
        wrong.split_once("class Solver {").unwrap().1.trim_end().strip_suffix('}').unwrap();
    let members = members.replace("public static void main(String[] arguments)", "void main()");
    let imports = "import java.util.*;\n";
    for source in [format!("{imports}class A {{{members}}}"), format!("{imports}{members}")] {
        let scratch = Scratch::new();
        scratch
            .write("A.java", source)
            .run(&format!("fix robot A.java --seed 1 {QUICK}"))
            .says(1, "With this change");
    }
}
