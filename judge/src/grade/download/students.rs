//! Says whose each file of a download is.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use super::Submission;
use super::entries::{Entry, list_folder, list_zip};
use super::names::{is_litter, is_project_part};
use super::platforms::{Label, classroom_login, labels};
use super::project::may_start;
use crate::failure::Result;
use crate::io::files::cannot_read;
use crate::io::text::shown;
use crate::program::Toolchain;

const MAX_ENTRIES: usize = 500_000;

type Groups = BTreeMap<String, Vec<Entry>>;

pub fn submissions(path: &Path, skipped: &impl Fn(&str)) -> Result<Vec<Submission>> {
    let itself = Entry::file(path);
    let unreadable = |error| cannot_read(&shown(path), &error);
    let is_folder = path.metadata().map_err(unreadable)?.is_dir();
    let mut entries = if is_folder {
        list_folder(path).map_err(unreadable)?
    } else if itself.is_zip() {
        File::open(path).and_then(|file| list_zip(file, MAX_ENTRIES)).map_err(unreadable)?
    } else {
        return Ok(vec![Submission { name: itself.name().into(), entries: vec![itself] }]);
    };
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let litter = entries.extract_if(.., |entry| entry.path.iter().any(|part| is_litter(part)));
    for entry in litter.filter(|entry| entry.path.len() == 1) {
        skipped(entry.name());
    }

    let paths: Vec<_> = entries.iter().map(|entry| &entry.path[..]).collect();
    let groups = match labels(&paths) {
        Some(labels) => by_label(entries, labels, skipped),
        None => {
            let name = std::path::absolute(path).unwrap_or(path.into());
            by_place(entries, Entry::file(&name).name(), is_folder)
        }
    };
    Ok(groups.into_iter().map(|(name, entries)| Submission { name, entries }).collect())
}

/// Only a student's last attempt counts.
fn by_label(entries: Vec<Entry>, labels: Vec<Option<Label>>, skipped: &impl Fn(&str)) -> Groups {
    let mut attempts = BTreeMap::<_, Vec<Entry>>::new();
    for (mut entry, label) in entries.into_iter().zip(labels) {
        match label {
            Some(Label { depth, student, attempt, file }) => {
                entry.path.splice(..=depth, file);
                attempts.entry((student, attempt)).or_default().push(entry);
            }
            // The teacher may have added a late one by hand.
            None if is_program(&entry) => {
                attempts.entry((entry.path[0].clone(), String::new())).or_default().push(entry);
            }
            None if entry.is_folder() => {}
            None => skipped(&entry.path.join("/")),
        }
    }
    let mut groups = Groups::new();
    groups.extend(attempts.into_iter().map(|((student, _), entries)| (student, entries)));
    groups
}

/// A student for each file or folder at the top, or just inside the folders that wrap them all.
fn by_place(mut entries: Vec<Entry>, name: &str, is_folder: bool) -> Groups {
    // A path that leads out of a zip must not hide the wrapper from the others.
    let strays: Vec<_> =
        entries.extract_if(.., |entry| ["..", "/"].contains(&&*entry.path[0])).collect();
    let is_inside = |depth: usize| {
        let mut inner = entries.iter().filter(|entry| entry.path.len() > depth);
        let first = inner.clone().find(|entry| entry.path.len() > depth + 1);
        first.is_some_and(|first| inner.all(|entry| entry.path[depth] == first.path[depth]))
    };
    let depth = (0..).find(|&depth| !is_inside(depth)).unwrap_or(0);
    let inner = group(&entries, depth, name);
    let mut groups = if is_class(&inner) || is_folder && depth == 0 {
        inner
    } else if is_folder {
        group(&entries, 0, name)
    } else {
        Groups::from([(name.into(), entries)])
    };
    groups.extend(strays.into_iter().map(|entry| (entry.path.join("/"), vec![entry])));
    groups
}

fn group(entries: &[Entry], depth: usize, root: &str) -> Groups {
    let inner = || entries.iter().filter(|entry| entry.path.len() > depth);
    let stem = |entry: &Entry| Path::new(&entry.path[depth]).file_stem().map(ToOwned::to_owned);
    let is_loose = |entry: &Entry| entry.path.len() == depth + 1 && !entry.is_folder();
    let programs: Vec<_> = inner().filter(|entry| is_loose(entry) && is_program(entry)).collect();
    let mut groups = Groups::new();
    for entry in inner() {
        // `ana.h` and `ana.pdf` go with `ana.cpp`.
        let is_owner = |program: &&Entry| {
            is_loose(entry) && !is_program(entry) && stem(program) == stem(entry)
        };
        let name = &programs.iter().copied().find(is_owner).unwrap_or(entry).path[depth];
        let parent = depth.checked_sub(1).map_or(root, |above| &entry.path[above]);
        let name = classroom_login(parent, name).unwrap_or(name);
        let mut own = entry.clone();
        own.path.drain(..depth + usize::from(!is_loose(entry)));
        groups.entry(name.into()).or_default().push(own);
    }
    groups
}

/// Whether these are several students, and not the parts of one project.
fn is_class(groups: &Groups) -> bool {
    let students = || groups.iter().filter(|(name, _)| !is_project_part(name));
    let is_folder = |(name, entries): (&String, &Vec<Entry>)| {
        entries.iter().all(|entry| entry.path != [name.clone()])
    };
    students().filter(|(_, entries)| entries.iter().any(may_start)).nth(1).is_some()
        || students().count() == groups.len() && groups.len() > 1 && students().all(is_folder)
}

fn is_program(entry: &Entry) -> bool {
    entry.is_zip() || !entry.is_folder() && Toolchain::of(Path::new(entry.name())).is_some()
}
