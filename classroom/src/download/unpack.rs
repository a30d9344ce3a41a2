//! Copies one student's source files to a folder, and opens the zips among them.

use std::io::Cursor;
use std::io::ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, NotADirectory};
use std::path::{Component, Path, PathBuf};

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_runner::Toolchain;
use mazejudge_runner::io::files::{no_scratch, write_with_folders};
use mazejudge_runner::io::text::shown;

use super::NoSource;
use super::entries::{Entry, list_zip};
use super::names::{is_header, is_never_source};

/// The limits for one student. Other files than sources, headers and zips are never unpacked.
const MAX_MEGABYTES: u64 = 64;
const MAX_FILES: usize = 2_000;
const MAX_ZIP_ENTRIES: usize = 50_000;
const MAX_NESTED_ZIPS: usize = 3;

/// A student's files, by their paths within the folder.
#[derive(Default)]
pub struct Unpacked {
    /// The sources and headers.
    pub files: Vec<PathBuf>,
    /// Those that were not copied.
    pub others: Vec<PathBuf>,
}

pub fn unpack(entries: &[Entry], folder: &Path) -> Result<Unpacked, NoSource> {
    let bytes_left = MAX_MEGABYTES << 20;
    let mut unpacker =
        Unpacker { folder, unpacked: Unpacked::default(), files_read: 0, bytes_left };
    unpacker.add(entries, Path::new(""), 0)?;
    Ok(unpacker.unpacked)
}

struct Unpacker<'a> {
    folder: &'a Path,
    unpacked: Unpacked,
    files_read: usize,
    bytes_left: u64,
}

impl Unpacker<'_> {
    fn add(&mut self, entries: &[Entry], within: &Path, zips: usize) -> Result<(), NoSource> {
        for entry in entries {
            let path = within.join(PathBuf::from_iter(&entry.path));
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return refuse(message!("class-path-leaves", file = shown(&path)));
            }
            // A platform's receipt has no path of the student's.
            if entry.is_folder() || entry.path.is_empty() {
                continue;
            }
            if entry.path.iter().any(|part| is_never_source(part)) {
                self.unpacked.others.push(path);
            } else if entry.is_zip() {
                if zips == MAX_NESTED_ZIPS {
                    return refuse(message!("class-too-nested", zips));
                }
                let inner = list_zip(Cursor::new(self.read(entry, &path)?), MAX_ZIP_ENTRIES);
                self.add(
                    &inner.map_err(|error| NoSource::unreadable(&path, error))?,
                    &path,
                    zips + 1,
                )?;
            } else if Toolchain::of(&path).is_some() || is_header(&path) {
                let bytes = self.read(entry, &path)?;
                self.write(path, &bytes)?;
            } else {
                self.unpacked.others.push(path);
            }
        }
        Ok(())
    }

    fn read(&mut self, entry: &Entry, path: &Path) -> Result<Vec<u8>, NoSource> {
        let bytes =
            entry.read(self.bytes_left + 1).map_err(|error| NoSource::unreadable(path, error))?;
        self.files_read += 1;
        if bytes.len() as u64 > self.bytes_left || self.files_read > MAX_FILES {
            let megabytes = MAX_MEGABYTES;
            let files = MAX_FILES;
            return refuse(message!("class-too-large", megabytes, files));
        }
        self.bytes_left -= bytes.len() as u64;
        Ok(bytes)
    }

    /// A second file of one name goes in a folder of its own, so that neither is lost.
    fn write(&mut self, mut path: PathBuf, bytes: &[u8]) -> Result<(), NoSource> {
        if self.folder.join(&path).exists() {
            path = Path::new(&format!("copy {}", self.unpacked.files.len())).join(path);
        }
        write_with_folders(&self.folder.join(&path), bytes).map_err(|error| {
            match error.kind() {
                InvalidFilename | InvalidInput | NotADirectory | AlreadyExists => {
                    NoSource::unreadable(&path, error)
                }
                _ => NoSource::Failure(no_scratch(error)),
            }
        })?;
        self.unpacked.files.push(path);
        Ok(())
    }
}

fn refuse<T>(why: Message) -> Result<T, NoSource> {
    Err(NoSource::Refused(why))
}
