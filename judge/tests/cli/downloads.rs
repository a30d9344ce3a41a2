//! Whose each file is, and which is the program. `--list` shows only that.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Scratch, finish};

const MAIN: &[u8] = b"int main() {}";
const SCRIPT: &[u8] = b"import helper\nhelper.run()";
const MODULE: &[u8] = b"def run(): input()";

pub type Files<'a> = &'a [(&'a str, &'a [u8])];

pub fn zipped(files: Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each row's name, and its language or else why it has none.
fn rows(scratch: &Scratch, path: &str) -> Vec<String> {
    let report = scratch.run(&format!("grade robot {path} --list --format json")).json();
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
        &["a_b: C++", "s2: There is no file"],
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
fn a_rule_for_projects_never_removes_a_student() {
    const MOODLE: &str = "One_1_assignsubmission_file/m.c";
    gives(
        &[("s1_test.c", MAIN), ("s2_test.c", MAIN), ("s3.c", MAIN)],
        &["s1_test.c: C", "s2_test.c: C", "s3.c: C"],
    );
    gives(&[("test1_s1.c", MAIN), ("test1_s2.c", MAIN)], &["test1_s1.c: C", "test1_s2.c: C"]);
    gives(&[("s1.c", MAIN), ("s2.c", b"")], &["s1.c: C", "s2.c: The file s2.c is empty"]);
    gives(&[("a/m.c", MAIN), ("b/m.c", MAIN), ("test/m.c", MAIN)], &["a: C", "b: C", "test: C"]);
    gives(
        &[(&format!("HW/{MOODLE}"), MAIN), ("HW/s2.c", MAIN), ("HW/s3/test.c", MAIN)],
        &["One (1): C", "s2.c: C", "s3: C"],
    );
    gives(
        &[("all/s1/m.c", MAIN), ("all/s2/m.c", MAIN), (&format!("all/s3/{MOODLE}"), MAIN)],
        &["s1: C", "s2: C", "s3: C"],
    );
    gives(
        &[(MOODLE, MAIN), ("Two_2_assignsubmission_file/.m.c", MAIN)],
        &["One (1): C", "Two (2): There is no source file among these: .m.c"],
    );
}

#[test]
fn each_platforms_less_usual_names_are_read() {
    let uses_header = b"#include \"grid-2.h\"\nint main() {}";
    gives(
        &[
            ("team_a_11_901_m.c", uses_header),
            ("team_a_11_902_grid-2.h", b""),
            ("team_a_12_901_m.c", uses_header),
            ("team_a_12_902_grid-2.h", b""),
        ],
        &["team_a (11): C", "team_a (12): C"],
    );
    gives(
        &[
            ("HW_1_al_ana_poging_2026-10-01-12-00-00_m.c", MAIN),
            ("HW_1_al_ana_poging_2026-10-02-12-00-00.txt", b"Naam: Ana Gil (al_ana)\r\n"),
            ("HW_1_al_eva_poging_2026-10-01-12-00-00_m.c", MAIN),
        ],
        &["al_ana: C", "al_eva: C"],
    );
    gives(
        &[
            ("cs-maze_submissions_2026_10_01_T_12_00_00/cs-maze-ana/m.c", MAIN),
            ("cs-maze_submissions_2026_10_01_T_12_00_00/scores.csv", b""),
        ],
        &["ana: C"],
    );
    gives(
        &[
            ("A_1_assignsubmission_file/m.rar", b""),
            ("B_2_assignsubmission_file/m.cpp.txt", MAIN),
            ("C_3_assignsubmission_file/m.ipynb", b""),
            ("Default group_assignsubmission_file/m.c", MAIN),
        ],
        &[
            "A (1): We cannot open the archive m.rar",
            "B (2): The file m.cpp.txt may be a source file",
            "C (3): The file m.ipynb is a notebook",
            "Default group: Moodle puts all students who are in no group",
        ],
    );
}

#[test]
fn a_file_that_another_hides_in_a_zip_is_not_lost() {
    let mut zip = zipped(&[("s1.c", MAIN), ("s2.c", MAIN), ("s#.c", b"")]);
    while let Some(place) = zip.windows(4).position(|name| name == b"s#.c") {
        zip[place + 1] = b'1';
    }
    let rows = rows(Scratch::new().write("class.zip", zip), "class.zip");
    assert_eq!(
        rows,
        ["s1.c: The file s1.c cannot be read: the zip has two files of this name", "s2.c: C"]
    );
}

#[test]
fn one_students_folder_is_one_row_or_a_question() {
    let scratch = Scratch::new();
    scratch
        .write("ana/main.cpp", "#include \"grid.h\"\nint main() {}")
        .write("ana/grid.cpp", "int x;");
    assert_eq!(rows(&scratch, "ana"), ["ana: C++"]);
    scratch.write("eva/maze.cpp", MAIN).write("eva/maze_final.cpp", "int main() { }");
    scratch
        .run("grade maze eva --list")
        .says(2, "--read-as class    2 students: maze.cpp, maze_final.cpp");
    assert_eq!(rows(&scratch, "eva --read-as class").len(), 2);
    assert_eq!(rows(&scratch, "eva --read-as student").len(), 1);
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
    ran.says(2, "a.cpp,not-run,").says(2, ",,C++,7,,,,,,,\r\n");
    scratch.grade("maze a.cpp --feedback a.cpp/reports").says(2, "cannot write a.cpp/reports");
    scratch.grade("maze a.cpp --time-factor py=3,cobol=2").says(2, "the languages are c, cpp");
}
