//! The students of a download whose files carry a platform's names.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure};

use super::entries::Entry;
use super::platforms::{self, Identity, Label, Platform};
use super::project::may_start;
use super::{Download, Roster, SkipReason, Submission};

/// An entry under a platform's name. Its path starts after that name.
struct Labelled {
    label: Label,
    entry: Entry,
}

/// The platform whose names the entries have, if one does.
pub fn platform_of(entries: &[Entry], roster: &Roster) -> Option<Platform> {
    let labels = |platform| -> Vec<Label> {
        entries.iter().filter_map(|entry| Some(first_label(platform, entry)?.1)).collect()
    };
    let distinct = [Platform::Moodle, Platform::Blackboard];
    if let Some(platform) = distinct.into_iter().find(|&platform| !labels(platform).is_empty()) {
        return Some(platform);
    }
    let labels = labels(Platform::Canvas);
    if roster.platform == Some(Platform::Canvas) && !labels.is_empty() {
        return Some(Platform::Canvas);
    }
    let files = entries.iter().filter(|entry| !entry.is_folder()).count();
    let has_one_owner = labels.iter().all(|label| label.owner == labels[0].owner);
    // Names such as `hw_2026_1_ana.c` and `hw_2026_2_luis.c` would pass for one student's uploads.
    let has_several_programs = || entries.iter().filter(|it| may_start(it)).count() > 1;
    // So would a folder that has a date in its name.
    let is_a_folder = entries.iter().all(|it| Platform::Canvas.label(it.name()).is_none());
    let is_class_of_one = has_one_owner && (is_a_folder || has_several_programs());
    let is_canvas =
        2 * labels.len() > files && !is_class_of_one && platforms::could_be_canvas(&labels);
    is_canvas.then_some(Platform::Canvas)
}

/// The first part of an entry's path that has a platform's form, and its depth.
fn first_label(platform: Platform, entry: &Entry) -> Option<(usize, Label)> {
    entry.path.iter().enumerate().find_map(|(depth, part)| Some((depth, platform.label(part)?)))
}

/// Whether the platform's names in a folder are those of several students, as in a section's folder.
/// With one, the folder may be a student's who has kept a copy of an earlier download.
pub fn has_several_owners(platform: Platform, entries: &[Entry]) -> bool {
    let owners = entries.iter().filter_map(|entry| Some(first_label(platform, entry)?.1.owner));
    owners.collect::<BTreeSet<_>>().len() > 1
}

/// Adds a submission for each owner. Gives back the entries that have no label at these depths.
pub fn take_students(
    platform: Platform,
    entries: Vec<Entry>,
    max_depth: usize,
    roster: &Roster,
    download: &mut Download,
) -> Result<Vec<Entry>> {
    let mut labelled = Vec::new();
    let mut others = Vec::new();
    for mut entry in entries {
        match first_label(platform, &entry).filter(|&(depth, _)| depth <= max_depth) {
            Some((depth, label)) => {
                let label = as_the_roster_reads(label, &entry, roster)?;
                entry.path.splice(..=depth, label.file.clone());
                labelled.push(Labelled { label, entry });
            }
            None => others.push(entry),
        }
    }
    if platform == Platform::Blackboard {
        remove_title(&mut labelled, roster)?;
    }

    let mut owners = BTreeMap::<Identity, Vec<Labelled>>::new();
    for file in labelled {
        owners.entry(file.label.owner.clone()).or_default().push(file);
    }
    for (owner, files) in owners {
        let is_late = files.iter().filter_map(|file| file.label.is_late).max();
        let mut entries = last_attempt(files, download);
        if platform == Platform::Canvas {
            remove_copy_numbers(&mut entries);
        }
        download.submissions.push(Submission {
            name: owner.to_string(),
            owner: Some(owner),
            is_late,
            entries,
        });
    }
    Ok(others)
}

/// Of two ways to read a name of Canvas's, the one whose id is a student's.
fn as_the_roster_reads(label: Label, entry: &Entry, roster: &Roster) -> Result<Label> {
    let student = |label: &Label| roster.names.get(&label.owner.id);
    let Some(other) = label.with_longer_name().filter(|other| student(other).is_some()) else {
        return Ok(label);
    };
    let is_named =
        |label: &Label| student(label).is_some_and(|name| in_canvas(name) == label.owner.name);
    if student(&label).is_none() || is_named(&other) && !is_named(&label) {
        return Ok(other);
    }
    if is_named(&label) && !is_named(&other) {
        return Ok(label);
    }
    Err(failure!(
        "nothing was graded, because {} may be from {} or from {}\n  \
         hint: rename it to the right id and its extension",
        shown(&entry.origin),
        shown(label.owner.to_string()),
        shown(other.owner.to_string())
    ))
}

/// A student's name as Canvas writes it in a file's name.
fn in_canvas(name: &str) -> String {
    name.to_lowercase()
        .replace(|character: char| !character.is_alphanumeric() && character != '_', "")
}

/// The receipts know best, then the sheet's title, and then its students.
fn remove_title(files: &mut [Labelled], roster: &Roster) -> Result<()> {
    let receipts = files.iter().filter(|file| file.label.file.is_none());
    let users = receipts.filter_map(|receipt| platforms::user_in_receipt(&receipt.entry.glance()));
    let mut known: HashSet<String> = users.collect();
    let titled: Vec<&str> = files.iter().map(|file| &*file.label.owner.id).collect();
    let title = roster.assignment.as_ref().map(|title| format!("{title}_"));
    let title =
        title.filter(|title| known.is_empty() && titled.iter().all(|name| name.starts_with(title)));
    if known.is_empty() {
        known.extend(roster.names.keys().cloned());
    }
    let length =
        title.map(|title| title.len()).or_else(|| platforms::title_length(&titled, &known));
    let length = length.ok_or_else(|| {
        failure!(
            "nothing was graded, because we cannot tell where the title ends and the user begins in {}\n  \
             hint: keep the download's `.txt` receipts",
            shown(titled[0])
        )
    })?;
    for file in files {
        file.label.owner.id.drain(..length);
    }
    Ok(())
}

/// An attempt that is only a comment does not replace one that has files.
fn last_attempt(files: Vec<Labelled>, download: &mut Download) -> Vec<Entry> {
    let with_files = files.iter().filter(|file| !file.entry.path.is_empty());
    let last = with_files.map(|file| file.label.attempt.clone()).max().unwrap_or_default();
    let mut entries = Vec::new();
    for Labelled { label, entry } in files {
        if label.attempt < last {
            download.skip(entry, SkipReason::EarlierAttempt);
        } else {
            entries.push(entry);
        }
    }
    entries
}

/// A number stays if the student's own code names the file with it.
fn remove_copy_numbers(entries: &mut [Entry]) {
    let sources = entries.iter().filter(|entry| entry.is_program() && !entry.is_zip());
    let code: String = sources.map(Entry::glance).collect();
    for name in entries.iter_mut().filter_map(|entry| entry.path.first_mut()) {
        if !code.contains(name.as_str()) {
            *name = platforms::without_copy_number(name);
        }
    }
}
