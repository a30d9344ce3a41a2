//! The students of a download that has one file, folder or zip for each.
//!
//! Such a folder can look like one student's project. Its parts decide, and if they cannot, the
//! teacher is asked.

use std::collections::BTreeMap;
use std::path::Path;

use mazejudge_runner::io::text::identifiers;

use super::entries::Entry;
use super::names::{is_header, is_project_part};
use super::platforms::classroom_login;
use super::project::may_start;

/// What a folder or a zip holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Reading {
    /// Each file, folder or zip in it is a student's
    Class,
    /// All of it is one student's
    Student,
}

/// A file or a folder at the top, with what belongs to it.
pub struct Part {
    pub name: String,
    /// Their paths still start with the part's own name.
    pub entries: Vec<Entry>,
}

impl Part {
    pub fn is_folder(&self) -> bool {
        self.entries.iter().any(|entry| entry.path.len() > 1 || entry.is_folder())
    }

    pub fn has_program(&self) -> bool {
        self.entries.iter().any(Entry::is_program)
    }

    fn starts(&self) -> bool {
        self.entries.iter().any(may_start)
    }

    fn stem(&self) -> &str {
        stem(&self.name)
    }

    /// The name of its row, and its entries with the paths that the student gave them.
    pub fn into_student(mut self, parent: &str) -> (String, Vec<Entry>) {
        if self.is_folder() {
            for entry in &mut self.entries {
                entry.path.remove(0);
            }
        }
        let name = classroom_login(parent, &self.name).unwrap_or(&self.name).into();
        (name, self.entries)
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Splits entries by the first part of their paths. `ana.h` and `ana.pdf` go with `ana.cpp`.
pub fn parts(entries: Vec<Entry>) -> Vec<Part> {
    let is_loose = |entry: &Entry| entry.path.len() == 1 && !entry.is_folder();
    let programs = entries.iter().filter(|entry| is_loose(entry) && entry.is_program());
    let owners: BTreeMap<String, String> =
        programs.map(|entry| (stem(entry.name()).into(), entry.name().into())).collect();
    let mut parts = BTreeMap::<String, Vec<Entry>>::new();
    for entry in entries {
        let is_extra = is_loose(&entry) && !entry.is_program();
        let owner = owners.get(stem(entry.name())).filter(|_| is_extra);
        parts.entry(owner.unwrap_or(&entry.path[0]).clone()).or_default().push(entry);
    }
    parts.into_iter().map(|(name, entries)| Part { name, entries }).collect()
}

/// `None` if the parts can be read both ways.
pub fn reading(parts: &[Part]) -> Option<Reading> {
    let (of_project, own): (Vec<&Part>, _) = parts.iter().partition(|it| is_project_part(&it.name));
    let (starting, others): (Vec<&Part>, Vec<&Part>) = own.iter().partition(|part| part.starts());
    let projects_starting = of_project.iter().filter(|part| part.starts()).count();
    match starting[..] {
        [] if projects_starting > 1 => None,
        [] if others.len() <= 1 => Some(Reading::Student),
        [] if projects_starting == 1 => Some(Reading::Student),
        [] => Some(Reading::Class),
        [main] => beside_one_program(main, &others, &of_project),
        _ => (!are_versions(&starting)).then_some(Reading::Class),
    }
}

fn beside_one_program(main: &Part, others: &[&Part], of_project: &[&Part]) -> Option<Reading> {
    let code: String =
        main.entries.iter().filter(|it| it.is_program()).map(Entry::glance).collect();
    let is_used = |part: &&Part| {
        is_header(Path::new(&part.name)) || identifiers(&code).any(|word| word == part.stem())
    };
    let is_empty_source = |part: &&Part| {
        part.has_program() && part.entries.iter().all(|entry| entry.glance().trim().is_empty())
    };
    // A folder called `test` beside a student's folder may be a student's too.
    let may_be_a_student = |part: &&Part| main.is_folder() && part.is_folder() && part.starts();
    if of_project.iter().any(may_be_a_student) {
        None
    } else if others.iter().all(is_used) {
        Some(Reading::Student)
    } else if main.is_folder() || others.iter().all(is_empty_source) {
        Some(Reading::Class)
    } else {
        None
    }
}

/// As `maze.cpp` and `maze_final.cpp` are: each name is the shortest, and more after a separator.
fn are_versions(programs: &[&Part]) -> bool {
    let stems = || programs.iter().map(|part| part.stem());
    let shortest = stems().min_by_key(|stem| stem.len()).unwrap_or_default();
    let goes_on = |rest: &str| !rest.starts_with(char::is_alphanumeric);
    stems().all(|stem| stem.strip_prefix(shortest).is_some_and(goes_on))
}
