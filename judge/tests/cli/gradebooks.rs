//! From a platform's download and sheet to the sheet that it imports.

use std::fs;
use std::io::Cursor;

use crate::downloads::{Files, zipped};
use crate::support::{Ran, Scratch, program};

/// It fails every test, and is quick to build.
const WRONG: &[u8] = b"int main(void) { return 0; }";

fn right() -> Vec<u8> {
    fs::read(program("right.c")).unwrap()
}

fn grade(files: Files, sheet: impl AsRef<[u8]>, options: &str) -> (Scratch, Ran) {
    let scratch = Scratch::new();
    scratch.write("class.zip", zipped(files)).write("sheet.csv", sheet);
    let limits = "--time-limit 60 --explain-time 0.01";
    let ran = scratch
        .grade(&format!("maze class.zip {limits} --gradebook sheet.csv -o marks.csv{options}"));
    (scratch, ran)
}

/// In Spanish. Ana Gil 2 and Eva are a group, whose own id is Luis's too.
const MOODLE: &str = "\u{feff}Identificador,Nombre completo,Estado,Grupo,Calificación,Calificación máxima,Se puede cambiar,Última entrega,Última modificación (calificación),Comentarios de retroalimentación
Participante 11,Ana Gil,Enviado,Solo,,\"10,00\",Sí,-,-,
Participante 12,Ana Gil,Enviado - 2 días después,Los dos,,\"10,00\",Sí,-,-,
Participante 13,Eva Núñez,Enviado,Los dos,,\"10,00\",Sí,-,-,Mío
Participante 14,Luis Paz,Sin entrega,Otro,,\"10,00\",Sí,-,-,
";

#[test]
fn moodle_gets_marks_comments_and_a_zip_of_reports() {
    let files: Files = &[
        ("Solo_7_assignsubmission_file/m.c", WRONG),
        ("Los dos_14_assignsubmission_file/m.c", &right()),
    ];
    let (scratch, ran) = grade(files, MOODLE, " --feedback reports");
    ran.says(1, "Luis Paz (14) is in the sheet, but has no submission");
    let marks = scratch.read("marks.csv");
    let lines: Vec<&str> = marks.lines().collect();
    assert!(lines[1].contains("Solo,0,\"10,00\",Sí,-,-,Wrong answer. It passed 0 of"), "{marks}");
    assert!(lines[2].contains("Los dos,10,\"10,00\",Sí,-,-,Accepted."), "{marks}");
    assert_eq!(lines[3], "Participante 13,Eva Núñez,Enviado,Los dos,10,\"10,00\",Sí,-,-,Mío");
    assert!(MOODLE.starts_with(lines[0]) && MOODLE.ends_with(&format!("{}\n", lines[4])));

    let zip = fs::read(scratch.path("reports/moodle-feedback.zip")).unwrap();
    let zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut ids: Vec<_> = zip.file_names().map(|name| name.split('_').nth(1).unwrap()).collect();
    ids.dedup();
    assert_eq!(ids, ["14", "7"]);
    let table = scratch.read("reports/grades.csv");
    assert!(table.contains("Los dos (14),accepted") && table.contains(",yes,,10,\r\n"), "{table}");

    // Ana Gil is graded again, with a right program.
    let again: Files = &[("Solo_7_assignsubmission_file/m.c", &right()), files[1]];
    let (scratch, ran) = grade(again, &marks, " --only 11 --replace-marks");
    ran.says(0, "the marks go into \"Calificación\", out of 10").says(0, "1 of 1 accepted");
    let wanted = "Participante 11,Ana Gil,Enviado,Solo,10,\"10,00\",Sí,-,-,Accepted. It passed 29 of 29 tests. The score is 10 of 10.";
    assert_eq!(scratch.read("marks.csv"), marks.replace(lines[1], wanted));
}

#[test]
fn a_name_that_a_zip_has_garbled_is_taken_from_the_sheet() {
    let mut zip = zipped(&[("????_11_assignsubmission_file/m.pdf", b"")]);
    while let Some(place) = zip.windows(4).position(|name| name == b"????") {
        zip[place..place + 4].copy_from_slice(&encoding_rs::GBK.encode("王明").0);
    }
    let scratch = Scratch::new();
    scratch
        .write("class.zip", zip)
        .write("sheet.csv", MOODLE.replacen("Ana Gil", "王明", 1).replace("Grupo", "Aula"));
    scratch.run("grade maze class.zip --gradebook sheet.csv --list").says(1, "\n王明 (11) ");
}

const CANVAS: &str = "Student;ID;SIS Login ID;Section;Quiz (70);Maze (71);Final Score\r
;;;;;Manual Posting;\r
    Points Possible;;;;5,00;2,50;(read only)\r
Gil, Ana;11;ag1;A;4,00;;80,00\r
Gil, Ana;12;ag2;A;;;\r
王, 明;13;wm;A;;;\r
Paz, Luis;14;lp;A;;;\r
Sol, Eva;15;es;A;;EX;\r
";

#[test]
fn canvas_gets_marks_in_the_chosen_column() {
    let files: Files = &[
        ("gilana_11_901_m.c", WRONG),
        ("team_a_LATE_12_902_m-1.c", &right()),
        ("team_a_LATE_13_902_m-1.c", &right()),
        ("soleva_15_903_m.c", WRONG),
        ("gone_16_904_m.pdf", b""),
    ];
    grade(files, CANVAS, "").1.says(2, "--column").says(2, "\n  Quiz (70)\n  Maze (71)");
    let (scratch, ran) = grade(files, CANVAS, " --column maze");
    ran.says(1, "gone (16) has a submission, but is not in the sheet").says(1, "keeps the mark EX");
    let expected = CANVAS
        .replace("4,00;;", "4,00;0;")
        .replace("ag2;A;;", "ag2;A;;2,5")
        .replace("wm;A;;", "wm;A;;2,5");
    assert_eq!(scratch.read("marks.csv"), expected);
}

const BLACKBOARD: &str = r#""Last Name"	"First Name"	"Username"	"Maze [Total Pts: 1,000 Score] |4021"
"Gil"	"Ana"	"s_101"	"Needs Grading"
"Gil"	"Ana"	"s_102"	"7.00"
"Núñez"	"Eva"	"s_103"	""
"Paz"	"Luis"	"s_104"	"Ready to Post"
"#;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn blackboard_gets_the_mark_of_the_last_attempt() {
    let files: Files = &[
        ("Maze_s_101_attempt_2026-10-01-12-00-00_m.c", WRONG),
        ("Maze_s_101_attempt_2026-10-02-12-00-00_m.c", &right()),
        ("Maze_s_102_attempt_2026-10-01-12-00-00_m.c", WRONG),
        ("Maze_s_103_attempt_2026-10-01-12-00-00_m.pdf", b""),
        ("Maze_Group 1_attempt_2026-10-01-12-00-00_m.pdf", b""),
    ];
    let (scratch, ran) = grade(files, utf16(BLACKBOARD), " --replace-marks");
    ran.says(1, "Group 1 has a submission, but is not in the sheet")
        .says(1, "(s_103) gets no mark");
    let expected = BLACKBOARD.replace("Needs Grading", "1000").replace("7.00", "0");
    assert_eq!(fs::read(scratch.path("marks.csv")).unwrap(), utf16(&expected));
}

#[test]
fn only_a_known_placeholder_is_overwritten_unasked() {
    let files: Files = &[
        ("Maze_s_101_attempt_2026-10-01-12-00-00_m.c", b""),
        ("Maze_s_104_attempt_2026-10-01-12-00-00_m.c", b""),
    ];
    let (scratch, ran) = grade(files, BLACKBOARD, "");
    ran.says(1, "keeps the mark Ready to Post");
    assert_eq!(scratch.read("marks.csv"), BLACKBOARD.replace("Needs Grading", "0"));
}

#[test]
fn what_can_be_read_in_two_ways_is_asked_and_an_option_settles_it() {
    let files: Files = &[("Maze_s_101_attempt_2026-10-01-12-00-00_m.c", b"")];
    let unmarked = BLACKBOARD.replace("7.00", "");
    let twice = BLACKBOARD.replace("First Name", "Username");
    let translated = BLACKBOARD.replace("Username", "Gebruikersnaam").replace("Score", "Punten");
    for (sheet, question, answer, maximum) in [
        (unmarked.clone(), "--decimal point  it is 1000", " --decimal point", "1000"),
        (
            unmarked.replace("1,000", "3.125"),
            "--decimal comma  it is 3125",
            " --decimal point",
            "3.125",
        ),
        (twice, "--ignore-column 2  uses column 3", " --ignore-column 2", "1000"),
        (translated, "--id-column", " --id-column gebruikersnaam --points 20", "20"),
    ] {
        grade(files, &sheet, "").1.says(2, question);
        grade(files, &sheet, answer).1.says(1, &format!("out of {maximum}\n"));
    }
}

#[test]
fn a_whole_maximum_takes_its_decimal_sign_from_the_marks() {
    let sheet = "Student,ID,Quiz (70),Maze (71)\n    Points Possible,,5,3\nA,11,\"4,5\",\n";
    let files: Files = &[("a_LATE_11_901_m.c", &right())];
    let (scratch, ran) = grade(files, sheet, " --column maze --points 0.6");
    ran.says(0, "a (11): it was late");
    assert!(scratch.read("marks.csv").ends_with("\"4,5\",\"0,6\"\n"));
}

#[test]
fn a_sheet_that_will_not_do_stops_everything_before_any_grading() {
    let files: Files = &[("Ana Gil_11_assignsubmission_file/m.c", WRONG)];
    let in_latin_1 = encoding_rs::WINDOWS_1252.encode(&MOODLE[3..]).0.into_owned();
    for (sheet, cause) in [
        (in_latin_1, "is not UTF-8"),
        (zipped(files), "a spreadsheet's own file"),
        ("name,mark\nAna,\n".into(), "has not the titles and rows"),
        (MOODLE.replace("\"10,00\"", "\"Mal\nBien\"").into(), "is not marked in points"),
        (MOODLE.replace("Participante 12", "Participante 11").into(), "two rows with the id 11"),
        (MOODLE.replace(",Mío", "").into(), "has 9 cells on line 4"),
        (MOODLE.replace("Participante 1", "Participante 2").into(), "no submission has the id"),
        (BLACKBOARD.into(), "the download is Moodle's, but sheet.csv is Blackboard's"),
    ] {
        let (scratch, ran) = grade(files, sheet, "");
        assert!(ran.says(2, cause).out.is_empty() && !scratch.path("marks.csv").exists());
    }
}

#[test]
fn gradescope_gets_one_result_and_no_file_is_replaced_unasked() {
    let scratch = Scratch::new();
    scratch.write("submission/m.c", right()).write("submission/notes.pdf", "");
    let command =
        "maze submission --time-limit 60 --format gradescope --points 2.5 -o results.json";
    scratch.grade(command).says(0, "1 of 1 accepted");
    let results: serde_json::Value = serde_json::from_str(&scratch.read("results.json")).unwrap();
    assert!(results["score"] == 2.5 && results["tests"][0]["status"] == "passed", "{results}");
    scratch.grade(command).says(2, "results.json already exists");

    fs::remove_file(scratch.path("submission/m.c")).unwrap();
    scratch.grade(&format!("{command} --force")).says(1, "notes.pdf");
    assert!(
        scratch
            .read("results.json")
            .starts_with(r#"{"score":0.0,"output":"This submission has no mark yet."#)
    );
}
