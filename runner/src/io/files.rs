//! Opens and reads what the user named.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use crate::io::text::{decode, shown};
use crate::{Failure, Result, failure};

/// A file, or standard input.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// The same, for what a plain reader cannot do.
    pub file: Option<File>,
    pub is_terminal: bool,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let is_stdin = is_stdin(path);
        let name = if is_stdin { "<stdin>".into() } else { shown(path) };
        let unreadable = |error| cannot_read(&name, &error);
        let file = if is_stdin { stdin() } else { Some(File::open(path).map_err(unreadable)?) };
        let is_terminal = file.as_ref().is_some_and(File::is_terminal);
        let bytes: Box<dyn Read + Send> = match &file {
            // Only the standard library's own reader knows a Windows console.
            Some(file) if !(cfg!(windows) && is_stdin) => {
                Box::new(file.try_clone().map_err(unreadable)?)
            }
            _ => Box::new(io::stdin()),
        };
        Ok(Self { name, bytes, file, is_terminal })
    }

    /// All of a program's output, as text. Like the puzzle's input, it may be UTF-16.
    pub fn into_text(self) -> Result<String> {
        Ok(decode(&self.into_bytes(1 << 30)?))
    }

    pub fn into_bytes(self, max: u64) -> Result<Vec<u8>> {
        let Self { name, bytes: reader, file, .. } = self;
        // A file tells its size, and a pipe has to be read.
        let size = file.and_then(|file| file.metadata().ok()).map_or(0, |metadata| metadata.len());
        let mut bytes = Vec::new();
        if size < max {
            reader.take(max).read_to_end(&mut bytes).map_err(|error| cannot_read(&name, &error))?;
        }
        if size.max(bytes.len() as u64) >= max {
            return Err(failure!("{name} is over the limit of {} MiB", max >> 20));
        }
        Ok(bytes)
    }
}

/// Standard input without its buffer, if it is open.
fn stdin() -> Option<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.ok().map(File::from)
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn write_with_folders(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, content)
}

/// A file that someone's program has written. A link there could lead to any file of the user's.
pub fn read_plain_file(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    fs::read(path).ok().map(|bytes| decode(&bytes))
}

pub fn cannot_read(name: &str, error: &io::Error) -> Failure {
    failure!("cannot read {name}: {error}")
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    failure!("cannot write {}: {error}", shown(path))
}

pub fn no_scratch(error: io::Error) -> Failure {
    let folder = shown(std::env::temp_dir());
    let kind = error.kind();
    failure!("cannot use the scratch folder {folder}: {kind}\n  hint: TMPDIR chooses another")
}

/// Compares the files themselves, so that links and `<` are seen through.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    if !output.is_file() || !is_stdin(input) && !input.is_file() {
        return false;
    }
    let input = if is_stdin(input) { Handle::stdin() } else { Handle::from_path(input) };
    input.is_ok_and(|input| Handle::from_path(output).is_ok_and(|output| output == input))
}
