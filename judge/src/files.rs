//! Opens and reads what the user named.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use mazejudge_core::language::excerpt;
use mazejudge_solver::ReadError;
use same_file::Handle;

use crate::failure::{Failure, Result};
use crate::system_input;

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
        let (name, file) = if path == Path::new("-") {
            ("<stdin>".into(), system_input::stdin())
        } else {
            (
                shown(path),
                Some(File::open(path).map_err(|error| cannot_read(&shown(path), &error))?),
            )
        };
        let is_terminal = file.as_ref().is_some_and(File::is_terminal);
        let bytes: Box<dyn Read + Send> = match &file {
            // Only the standard library's own reader knows a Windows console.
            Some(file) if !(cfg!(windows) && path == Path::new("-")) => {
                Box::new(file.try_clone().map_err(|error| cannot_read(&name, &error))?)
            }
            _ => Box::new(io::stdin()),
        };
        Ok(Self { name, bytes, file, is_terminal })
    }

    /// All of a program's output, as text. Like the puzzle's input, it may be UTF-16.
    pub fn into_text(self) -> Result<String> {
        Ok(decode(&self.into_bytes(1 << 30)?))
    }

    pub fn into_bytes(self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.bytes
            .take(most)
            .read_to_end(&mut bytes)
            .map_err(|error| cannot_read(&self.name, &error))?;
        if bytes.len() as u64 == most {
            return Err(Failure::Other(format!(
                "{} is over the limit of {} MiB",
                self.name,
                most >> 20
            )));
        }
        Ok(bytes)
    }
}

/// From UTF-8, or from what a byte-order mark announces.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A file's name, made safe to print.
pub fn shown(path: impl AsRef<Path>) -> String {
    excerpt(&path.as_ref().to_string_lossy(), 1_000)
}

pub fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::Other(format!("cannot read {name}: {error}"))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", shown(path)))
}

pub fn no_scratch(error: io::Error) -> Failure {
    let (folder, kind) = (shown(std::env::temp_dir()), error.kind());
    Failure::Other(format!(
        "cannot use the scratch folder {folder}: {kind}\n  hint: TMPDIR chooses another"
    ))
}

pub fn bad_input(name: &str, error: &ReadError) -> Failure {
    match error.io_error() {
        Some(error) => cannot_read(name, error),
        None => Failure::Placed(format!("{name}:{error}")),
    }
}

/// Compares the files themselves, so that links and `<` are seen through.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    if !output.is_file() || input != Path::new("-") && !input.is_file() {
        return false;
    }
    let input = if input == Path::new("-") { Handle::stdin() } else { Handle::from_path(input) };
    input.is_ok_and(|input| Handle::from_path(output).is_ok_and(|output| output == input))
}
