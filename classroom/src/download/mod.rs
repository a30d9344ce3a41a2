//! Turns a download into one source file for each student.
//!
//! `entries` lists a folder or a zip. `students` says whose each file is: by a platform's names
//! (`labelled`), or else by its place (`layout`). Only then does `unpack` copy one student's files
//! to a folder of their own, where `project` picks the file that the program starts in.

mod entries;
mod labelled;
mod layout;
mod names;
mod platforms;
mod project;
mod students;
mod unpack;

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::os::scratch;
use mazejudge_runner::{Failure, Result, Source, failure};
use tempfile::TempDir;

use self::entries::Entry;
pub use self::layout::Reading;
pub use self::platforms::{Identity, Platform};

/// What is known of the class from outside the download.
#[derive(Default)]
pub struct Roster {
    pub reading: Option<Reading>,
    /// The rest is the gradebook's.
    pub platform: Option<Platform>,
    /// Each student's name, by the id in lower case.
    pub names: HashMap<String, String>,
    /// Blackboard's title for the assignment.
    pub assignment: Option<String>,
}

/// All files of one or more downloads.
#[derive(Default)]
pub struct Download {
    pub submissions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
}

pub struct Submission {
    /// The student's name or id, or else the name of the file or folder.
    pub name: String,
    pub owner: Option<Identity>,
    /// `None` if neither the download nor a sheet tells.
    pub is_late: Option<bool>,
    entries: Vec<Entry>,
}

/// A file that is in no submission.
pub struct Skipped {
    entry: Entry,
    pub reason: SkipReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Hidden,
    EarlierAttempt,
    NobodysFile,
}

impl Skipped {
    pub fn path(&self) -> &str {
        &self.entry.origin
    }

    pub fn is_program(&self) -> bool {
        self.entry.is_program() && !self.entry.origin.contains("__MACOSX")
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.reason {
            SkipReason::Hidden => "it is a hidden file",
            SkipReason::EarlierAttempt => "the student has a later attempt",
            SkipReason::NobodysFile => "it is no program, and has no student's name",
        };
        write!(f, "{} is skipped: {reason}", shown(self.path()))
    }
}

/// Why a submission gives no source file.
pub enum NoSource {
    /// We cannot tell what the student's program is, so the teacher must look.
    Refused(Message),
    /// The program is there, and has nothing in it.
    Empty(Message),
    /// Our own trouble.
    Failure(Failure),
}

impl NoSource {
    fn unreadable(path: &Path, cause: impl ToString) -> Self {
        Self::Refused(message!("class-unreadable", file = shown(path), cause = cause.to_string()))
    }
}

impl Submission {
    fn unlabelled(name: String, entries: Vec<Entry>) -> Self {
        Self { name, owner: None, is_late: None, entries }
    }

    /// Its name, and that name without an extension.
    pub fn plain_names(&self) -> impl Iterator<Item = &str> {
        [&*self.name].into_iter().chain(self.name.rsplit_once('.').map(|(stem, _)| stem))
    }

    /// Whether this is its owner's id, or its name.
    pub fn is_called(&self, id: &str) -> bool {
        let of_owner = self.owner.iter().flat_map(|owner| [&*owner.id, &owner.name]);
        of_owner.chain(self.plain_names()).any(|name| name.eq_ignore_ascii_case(id))
    }

    /// The paths of its files in the download.
    pub fn files(&self) -> Vec<String> {
        let files = self.entries.iter().filter(|entry| !entry.is_folder());
        files.map(|entry| entry.origin.clone()).collect()
    }

    /// The folder holds the source's other files, and nobody else's.
    pub fn open(&self) -> Result<(Source, TempDir), NoSource> {
        if self.owner.as_ref().is_some_and(|owner| owner.id.is_empty()) {
            return Err(NoSource::Refused(message!("class-default-team")));
        }
        let folder = scratch::folder().map_err(|error| NoSource::Failure(no_scratch(error)))?;
        let unpacked = unpack::unpack(&self.entries, folder.path())?;
        let mut source = project::main_source(folder.path(), &unpacked)?;
        source.name = shown(source.path.file_name().unwrap_or_default());
        Ok((source, folder))
    }
}

impl Download {
    /// Reads these files, folders and zips.
    pub fn read(paths: &[PathBuf], roster: &Roster) -> Result<Self> {
        let mut all = Self::default();
        let mut places = Vec::new();
        for path in paths {
            let Self { submissions, skipped } = students::read(path, roster)?;
            places.extend(submissions.iter().map(|_| path));
            all.submissions.extend(submissions);
            all.skipped.extend(skipped);
        }
        if all.submissions.is_empty() {
            return Err(failure!("{} has no submissions", shown(&paths[0])));
        }
        // A name that two submissions share is given with its folder.
        let names: Vec<String> = all.submissions.iter().map(|it| it.name.clone()).collect();
        for (submission, path) in all.submissions.iter_mut().zip(places) {
            if names.iter().filter(|name| **name == submission.name).count() > 1 {
                let is_itself = path.ends_with(&submission.name);
                let place = if is_itself { path.clone() } else { path.join(&submission.name) };
                submission.name = place.to_string_lossy().into();
            }
        }
        Ok(all)
    }

    fn skip(&mut self, entry: Entry, reason: SkipReason) {
        if !entry.is_folder() {
            self.skipped.push(Skipped { entry, reason });
        }
    }

    /// Fails unless each listed file is in exactly one submission, or is skipped.
    fn check_accounts_for(&self, listed: &[Entry]) -> Result<()> {
        let mut counts = vec![0; listed.len()];
        let submitted = self.submissions.iter().flat_map(|submission| &submission.entries);
        for entry in submitted.chain(self.skipped.iter().map(|skipped| &skipped.entry)) {
            counts[entry.number] += 1;
        }
        match listed.iter().find(|entry| !entry.is_folder() && counts[entry.number] != 1) {
            None => Ok(()),
            Some(entry) => Err(failure!(
                "nothing was graded, because we could not tell whose {} is; this is a bug of ours",
                shown(&entry.origin)
            )),
        }
    }
}
