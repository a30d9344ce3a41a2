//! Writes a file whole or not at all, and never over another unasked.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::io::files::cannot_write;
use crate::io::text::shown;
use crate::os::interrupt::{self, Deferred};
use crate::{Result, failure};

pub const NEW_FILE: &str = "name a new file";

/// A file to be written later, whole or not at all.
pub struct Destination<'a> {
    pub path: &'a Path,
    overwrite: bool,
}

impl<'a> Destination<'a> {
    pub fn new_file(path: &'a Path) -> Result<Self> {
        Self::claim(path, false, NEW_FILE)
    }

    /// Fails now, before any work is done, if the file is in the way or cannot be made.
    pub fn claim(path: &'a Path, overwrite: bool, advice: &str) -> Result<Self> {
        if !overwrite && path.symlink_metadata().is_ok() {
            return Err(failure!("{} already exists; {advice}", shown(path)));
        }
        if path.is_dir() {
            return Err(failure!("{} is a folder; {NEW_FILE}", shown(path)));
        }
        let destination = Self { path, overwrite };
        tempfile::tempfile_in(destination.folder()).map_err(|error| cannot_write(path, &error))?;
        Ok(destination)
    }

    /// Takes the path back from whatever has appeared there since the claim. A folder is moved
    /// aside, as only a file can be replaced. If that fails, so does the writing, and it says why.
    pub fn reclaimed(self) -> Self {
        let _ = fs::create_dir_all(self.folder());
        if self.path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            let aside = tempfile::Builder::new().prefix("displaced-").tempdir_in(self.folder());
            let _ = aside.and_then(|aside| fs::rename(self.path, aside.keep()));
        }
        Self { overwrite: true, ..self }
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
    }

    pub fn write_all(&self, content: impl AsRef<[u8]>) -> Result<()> {
        self.write(|out| out.write_all(content.as_ref()))
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let deferred = &interrupt::defer();
        let attempt = || {
            // Made by `create_new`, so that it gets a normal file's permissions.
            let draft =
                tempfile::Builder::new().make_in(self.folder(), |path| File::create_new(path))?;
            let mut out = BufWriter::with_capacity(1 << 16, Interruptible { draft, deferred });
            content(&mut out)?;
            let draft = out.into_inner().map_err(io::IntoInnerError::into_error)?.draft;
            let path = self.path;
            if self.overwrite { draft.persist(path) } else { draft.persist_noclobber(path) }?;
            Ok(())
        };
        attempt().map_err(|error| {
            deferred.check().err().unwrap_or_else(|| cannot_write(self.path, &error))
        })
    }
}

/// Fails at an interrupt, so that the draft is removed.
struct Interruptible<'a, W> {
    draft: W,
    deferred: &'a Deferred,
}

impl<W: Write> Write for Interruptible<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.deferred.check().map_err(io::Error::other)?;
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}
