//! Seeded sheets that a teacher has rearranged: each mark goes to its own student, or none is given.
//!
//! An empty source gets 0 and a document gets no mark, so nothing need be built.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::downloads::zipped;
use crate::support::Scratch;

type Random = Xoshiro256PlusPlus;

const NAMES: [&str; 12] = [
    "Team 1.11",
    "Team 11.1",
    "Team 1",
    "team 1",
    "Team_1",
    "C++",
    "C#",
    "1",
    "2",
    "Ana Gil",
    "Ana-Gil",
    "R&D",
];
const ADDED_TITLES: [&str; 8] =
    ["Bonus", "Marker", "ID number", "Year", "Notes", "Note", "ID", "Grade 2"];

struct Column {
    title: String,
    cells: Vec<String>,
}

struct Class {
    columns: Vec<Column>,
    files: Vec<String>,
    marks_title: &'static str,
    /// For each row.
    marks: Vec<&'static str>,
}

fn column<T: ToString>(title: &str, cells: impl IntoIterator<Item = T>) -> Column {
    Column { title: title.into(), cells: cells.into_iter().map(|cell| cell.to_string()).collect() }
}

fn any_names(random: &mut Random, count: usize) -> Vec<&'static str> {
    (0..count).map(|_| *NAMES.choose(random).unwrap()).collect()
}

/// A file's name, and the mark that it gets.
fn handed_in(random: &mut Random) -> (&'static str, &'static str) {
    *[("m.c", "0"), ("1_m.c", "0"), ("m.pdf", "")].choose(random).unwrap()
}

/// The ids of groups and of students both count from 1.
fn moodle(random: &mut Random, students: usize, in_groups: bool) -> Class {
    let names = any_names(random, students);
    let groups = any_names(random, students);
    let mut columns = vec![
        column("Identifier", (1..=students).map(|id| format!("Participant {id}"))),
        column("Full name", &names),
        column("Grade", vec![""; students]),
        column("Maximum Grade", vec!["10.00"; students]),
        column("Last modified (grade)", vec!["-"; students]),
    ];
    columns.extend(in_groups.then(|| column("Group", &groups)));
    let owners = if in_groups { &groups } else { &names };
    let mut ids: Vec<usize> = (1..=students).collect();
    if in_groups {
        ids.shuffle(random);
    }
    let mut files = Vec::new();
    let mut marks = Vec::new();
    for (row, owner) in owners.iter().enumerate() {
        if let Some(mate) = groups[..row].iter().position(|group| in_groups && group == owner) {
            marks.push(marks[mate]);
            continue;
        }
        let (file, mark) = handed_in(random);
        files.push(format!(
            "{}_{}_assignsubmission_file/{file}",
            owner.replace('_', " ").replace('&', ""),
            ids[row]
        ));
        marks.push(mark);
    }
    Class { columns, files, marks_title: "Grade", marks }
}

fn canvas(random: &mut Random, students: usize) -> Class {
    let names = any_names(random, students);
    let after = |first: &str, cells: Vec<String>| [vec![first.to_string()], cells].concat();
    let columns = vec![
        column(
            "Student",
            after("    Points Possible", names.iter().map(|name| name.to_string()).collect()),
        ),
        column("ID", after("", (1..=students).map(|id| id.to_string()).collect())),
        column("Maze (501)", after("10.00", vec![String::new(); students])),
    ];
    let mut files = Vec::new();
    let mut marks = vec!["10.00"];
    for (row, name) in names.iter().enumerate() {
        let (file, mark) = handed_in(random);
        let name =
            name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '_', "");
        files.push(format!("{name}_{}_{}_{file}", row + 1, 900 + row));
        marks.push(mark);
    }
    Class { columns, files, marks_title: "Maze (501)", marks }
}

fn rearrange(random: &mut Random, columns: &mut Vec<Column>) {
    let rows = columns[0].cells.len();
    if random.random_ratio(1, 4) {
        let renamed = random.random_range(0..columns.len());
        columns[renamed].title = "Old".into();
    }
    for _ in 0..random.random_range(0..3) {
        let choices = [any_names(random, rows), vec![""; rows], vec!["2026"; rows]];
        let is_id_taken =
            columns.iter().any(|column| column.title == "Student" || column.title == "Old");
        let titles = ADDED_TITLES.into_iter().filter(|&title| title != "ID" || !is_id_taken);
        columns.push(column(
            Vec::from_iter(titles).choose(random).unwrap(),
            choices.choose(random).unwrap(),
        ));
    }
    columns.shuffle(random);
}

fn as_csv(columns: &[Column]) -> String {
    let titles: Vec<&str> = columns.iter().map(|column| &*column.title).collect();
    let rows = (0..columns[0].cells.len())
        .map(|row| Vec::from_iter(columns.iter().map(|column| &*column.cells[row])));
    [titles].into_iter().chain(rows).map(|cells| cells.join(",") + "\n").collect()
}

#[test]
fn each_run_has_exactly_the_right_marks_or_is_refused() {
    const ROUNDS: u64 = 150;
    let mut refused = 0;
    for seed in 0..ROUNDS {
        let random = &mut Random::seed_from_u64(seed);
        let students = random.random_range(2..=5);
        let mut class = if seed % 3 == 0 {
            canvas(random, students)
        } else {
            moodle(random, students, seed % 3 == 1)
        };
        rearrange(random, &mut class.columns);
        let files: Vec<_> = class.files.iter().map(|path| (&**path, &b""[..])).collect();
        let scratch = Scratch::new();
        let sheet = as_csv(&class.columns);
        scratch.write("class.zip", zipped(&files)).write("sheet.csv", &sheet);
        let ran = scratch.grade("robot class.zip --gradebook sheet.csv -o marks.csv");
        if ran.status == 2 {
            assert!(!scratch.path("marks.csv").exists());
            refused += 1;
            continue;
        }
        let marks =
            class.columns.iter_mut().find(|column| column.title == class.marks_title).unwrap();
        *marks = column(class.marks_title, &class.marks);
        assert_eq!(
            scratch.read("marks.csv"),
            as_csv(&class.columns),
            "seed {seed}: {:?}",
            class.files
        );
    }
    assert!(refused < ROUNDS / 3, "{refused} sheets were refused");
}
