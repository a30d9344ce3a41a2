//! Turns a download into one source file for each student.
//!
//! `entries` lists a folder or a zip, `students` says whose each file is, `unpack` copies one
//! student's files to a folder of their own, and `project` picks the file where the program starts.

mod entries;
mod names;
mod platforms;
mod project;
mod students;
mod unpack;

use std::path::{Path, PathBuf};

use mazejudge_core::language::Message;
use mazejudge_core::message;
use tempfile::TempDir;

use self::entries::Entry;
use crate::failure::{Failure, Result, failure};
use crate::io::files::no_scratch;
use crate::io::text::shown;
use crate::os::scratch;
use crate::program::Source;

pub struct Submission {
    /// The student's name or id, or else the name of the file or folder.
    pub name: String,
    entries: Vec<Entry>,
}

/// Why a submission gives no source file.
pub enum NoSource {
    Refused(Message),
    /// Our own trouble.
    Failure(Failure),
}

impl NoSource {
    fn unreadable(path: &Path, cause: impl ToString) -> Self {
        Self::Refused(message!("class-unreadable", file = shown(path), cause = cause.to_string()))
    }
}

impl Submission {
    /// The folder holds the source's other files, and nobody else's.
    pub fn open(&self) -> Result<(Source, TempDir), NoSource> {
        let folder = scratch::folder().map_err(|error| NoSource::Failure(no_scratch(error)))?;
        let files = unpack::unpack(&self.entries, folder.path())?;
        Ok((project::main_source(folder.path(), &files)?, folder))
    }
}

/// The submissions in these files, folders and zips. `skipped` hears of what belongs to nobody.
pub fn find_submissions(paths: &[PathBuf], skipped: impl Fn(&str)) -> Result<Vec<Submission>> {
    let mut found = Vec::new();
    for path in paths {
        let submissions = students::submissions(path, &skipped)?;
        found.extend(submissions.into_iter().map(|submission| (path, submission)));
    }
    if found.is_empty() {
        return Err(failure!("{} has no submissions", shown(&paths[0])));
    }
    // A name that two submissions share is given with its folder.
    let names: Vec<String> = found.iter().map(|(_, submission)| submission.name.clone()).collect();
    let named = |(path, mut submission): (&PathBuf, Submission)| {
        if names.iter().filter(|name| **name == submission.name).count() > 1 {
            let is_itself = path.is_file() && path.ends_with(&submission.name);
            let place = if is_itself { path.clone() } else { path.join(&submission.name) };
            submission.name = place.to_string_lossy().into();
        }
        submission
    };
    Ok(found.into_iter().map(named).collect())
}
