//! Seeded downloads of every layout: each student is found exactly once, or nothing is graded.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::downloads::zipped;
use crate::support::Scratch;

const NAMES: [&str; 12] = [
    "ana",
    "ana_2",
    "test",
    "src",
    "s_101",
    "s_102",
    "王小明",
    "Núñez Gil",
    "test1_s3",
    "a.b",
    "build",
    "=1+1",
];
const PROGRAMS: [&str; 6] = ["m.c", "test.c", "main_test.cpp", "a_1_2_b.c", "maze-1.c", "x y.c"];
const EXTRAS: [&str; 4] = ["notes.pdf", "grid.h", "README.md", "old_attempt_2.txt"];

/// The path of a student's file, from a name, two numbers and the file's own name.
type Layout = fn(&str, usize, usize, &str) -> String;

const LAYOUTS: [Layout; 6] = [
    |name, id, _, file| format!("{}_{id}_assignsubmission_file/{file}", name.replace('_', " ")),
    |name, id, _, file| format!("{}_{id}_assignsubmission_file_{file}", name.replace('_', " ")),
    |name, id, upload, file| format!("{}_{id}_{upload}_{file}", name.replace(char::is_numeric, "")),
    |name, _, _, file| format!("Lab 1_{name}_attempt_2026-10-01-12-00-00_{file}"),
    |name, _, _, file| format!("{name}/{file}"),
    |name, _, _, file| format!("{name}.{}", file.rsplit('.').next().unwrap()),
];

#[test]
fn each_student_has_a_row_with_all_their_files_and_no_others() {
    const ROUNDS: u64 = 240;
    let mut refused = 0;
    for seed in 0..ROUNDS {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let layout = LAYOUTS[seed as usize % LAYOUTS.len()];
        let wrapper = *["", "class/", "2026/week 1/"].choose(random).unwrap();
        let mut names = NAMES;
        names.shuffle(random);
        let mut students = BTreeSet::new();
        for (index, name) in names[..random.random_range(2..=5)].iter().enumerate() {
            let extras =
                EXTRAS.into_iter().filter(|_| random.random_ratio(1, 4)).collect::<Vec<_>>();
            let files = [*PROGRAMS.choose(random).unwrap()].into_iter().chain(extras).enumerate();
            let path = |(number, file)| {
                format!("{wrapper}{}", layout(name, 11 + index, 900 + 10 * index + number, file))
            };
            students.insert(files.map(path).collect::<BTreeSet<String>>());
        }

        let litter = [format!("{wrapper}.DS_Store"), "__MACOSX/._m.c".into()];
        let paths = students.iter().flatten().chain(&litter[..random.random_range(0..=2)]);
        let content =
            |path: &str| if path.ends_with(['c', 'p']) { &b"int main() {}"[..] } else { b"text" };
        let files: Vec<_> = paths.map(|path| (&**path, content(path))).collect();
        let scratch = Scratch::new();
        let ran = scratch
            .write("class.zip", zipped(&files))
            .run("grade maze class.zip --list --format json");
        if ran.status == 2 {
            ran.says(2, "can be read in two ways");
            refused += 1;
            continue;
        }
        let files_of =
            |row: &serde_json::Value| serde_json::from_value(row["files"].clone()).unwrap();
        let found: BTreeSet<BTreeSet<String>> =
            ran.json()["submissions"].as_array().unwrap().iter().map(files_of).collect();
        assert_eq!(found, students, "seed {seed}");
    }
    assert!(refused < ROUNDS / 10, "{refused} downloads were refused");
}
