//! Whose each file is, and which is the program. With no compiler to find, a row shows only that.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Scratch, finish};

const MAIN: &[u8] = b"int main() {}";
const SCRIPT: &[u8] = b"import helper\nhelper.run()";
const MODULE: &[u8] = b"def run(): input()";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zipped(files: Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each row's name, and its language or else why it has none.
fn rows(scratch: &Scratch, path: &str) -> Vec<String> {
    let mut command = scratch.grade_command(&format!("robot {path} --format json"));
    let report = finish(command.env("PATH", "").env_remove("CC").env_remove("CXX")).json();
    let row = |row: &serde_json::Value| {
        let what = row["language"].as_str().or(row["message"].as_str()).unwrap();
        format!("{}: {what}", row["submission"].as_str().unwrap())
    };
    report["submissions"].as_array().unwrap().iter().map(row).collect()
}

#[track_caller]
fn gives(files: Files, starts: &[&str]) {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, bytes)| _ = scratch.write(&format!("class/{name}"), bytes));
    for path in ["class", "class.zip"] {
        let rows = rows(scratch.write("class.zip", zipped(files)), path);
        let fits = rows.len() == starts.len()
            && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
        assert!(fits, "{path}: {rows:#?}");
    }
}

#[test]
fn each_platforms_files_are_grouped_by_student() {
    let project = zipped(&[("maze/run.py", SCRIPT), ("maze/helper.py", MODULE)]);
    gives(
        &[
            ("week/Núñez Uno_11_assignsubmission_file/a.cpp", MAIN),
            ("week/Núñez Uno_11_assignsubmission_onlinetext/onlinetext.html", b""),
            ("week/Two_12_assignsubmission_file_maze.zip", &project),
            ("week/Three_13_assignsubmission_file_/report.pdf", b""),
        ],
        &["Núñez Uno (11): C++", "Three (13): There is no source file", "Two (12): Python"],
    );
    gives(
        &[
            ("one_LATE_11_901_run.py", SCRIPT),
            ("one_LATE_11_902_helper-1.py", MODULE),
            ("two_12_903_a-2.c", MAIN),
            ("two_12_904_a.pdf", b""),
        ],
        &["one (11): Python", "two (12): C"],
    );
    gives(
        &[
            ("Lab_3_a_b_attempt_2026-10-01-12-00-00_old.c", MAIN),
            ("Lab_3_a_b_attempt_2026-10-02-12-00-00_new.cpp", MAIN),
            ("Lab_3_s2_attempt_2026-10-01-12-00-00.txt", b""),
        ],
        &["a_b: C++", "s2: There is no source file"],
    );
    gives(
        &[("lab-submissions/lab-s1/a.c", MAIN), ("lab-submissions/lab-s2/src/a.c", MAIN)],
        &["s1: C", "s2: C"],
    );
    gives(
        &[("lab_1_2_s1.c", MAIN), ("lab_1_2_s2.c", MAIN)],
        &["lab_1_2_s1.c: C", "lab_1_2_s2.c: C"],
    );
}

#[test]
fn a_project_is_judged_by_its_entry_point() {
    gives(
        &[
            ("a/main.cpp", MAIN),
            ("a/cmake-build-debug/CMakeFiles/id.c", MAIN),
            ("a/tests/check.c", b"int main() { return 0; }"),
            ("b/test.c", MAIN),
            ("b/util.cpp", b"// int main() {}"),
            ("c/v1.c", MAIN),
            ("c/v2.c", b"int main(void) {}"),
            ("d/a.py", b" \n"),
            ("__MACOSX/a/._main.cpp", b""),
        ],
        &[
            "a: C++",
            "b: C",
            "c: There are several source files where the program could start: v1.c, v2.c",
            "d: The file a.py is empty",
        ],
    );
}

#[test]
fn a_bad_zip_spoils_only_its_own_row() {
    let nested = (0..4).fold(Vec::new(), |inner, _| zipped(&[("in.zip", &inner)]));
    let many: Vec<_> = (0..2001).map(|number| format!("{number}.h")).collect();
    let many = zipped(&Vec::from_iter(many.iter().map(|name| (&**name, &b""[..]))));
    gives(
        &[
            ("a.zip", &zipped(&[("../../x.c", MAIN)])),
            ("b.zip", &nested),
            ("c.zip", &many),
            ("d.zip", b"PK"),
            ("e.c", MAIN),
        ],
        &[
            "a.zip: A zip has a path that leaves",
            "b.zip: There are more than 3 zips",
            "c.zip: The sources and zips are over",
            "d.zip: The file d.zip cannot be read",
            "e.c: C",
        ],
    );
}

#[test]
fn our_own_trouble_gives_no_score() {
    let scratch = Scratch::new();
    let ran = finish(
        scratch
            .write("a.cpp", MAIN)
            .grade_command("maze a.cpp --seed 7 --format csv")
            .env("CXX", "nosuchcc"),
    );
    ran.says(2, "a.cpp,not-run,").says(2, ",,C++,7,,\r\n");
    scratch.grade("maze a.cpp --feedback a.cpp/reports").says(2, "cannot write a.cpp/reports");
    scratch.grade("maze a.cpp --time-factor py=3,cobol=2").says(2, "the languages are c, cpp");
}
