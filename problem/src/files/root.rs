//! A problem's folder, and the files that are really in it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use mazejudge_runner::io::files::{cannot_read, no_scratch};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::os::scratch;
use mazejudge_runner::{Failure, Result, failure};
use tempfile::TempDir;
use zip::ZipArchive;

/// Judges take packages of a few hundred megabytes.
const MAX_UNPACKED_GIGABYTES: u128 = 4;
/// A link may lead to a folder above it, and so make folders without end.
const MAX_DEPTH: usize = 12;

pub struct Root {
    /// With no link in it.
    path: PathBuf,
    /// As the user gave it.
    name: PathBuf,
    _unpacked: Option<TempDir>,
}

impl Root {
    pub fn open(given: &Path) -> Result<Self> {
        let unpacked = if given.is_dir() { None } else { Some(unpack(given)?) };
        let folder = unpacked.as_ref().map_or(given, TempDir::path);
        let path = folder.canonicalize().map_err(|error| cannot_read(&shown(given), &error))?;
        Ok(Self { path, name: given.into(), _unpacked: unpacked })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A file's path as the user knows it.
    pub fn name_of(&self, path: &Path) -> String {
        match path.strip_prefix(&self.path) {
            Ok(inside) if inside.as_os_str().is_empty() => shown(&self.name),
            Ok(inside) => shown(self.name.join(inside)),
            Err(_) => shown(path),
        }
    }

    /// An error that starts with the file's name.
    pub fn fault(&self, path: &Path, what: impl std::fmt::Display) -> Failure {
        failure!("{} {what}", self.name_of(path))
    }

    /// Where a file really is. A link out of the problem could show any file of the user's.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let real = path.canonicalize().map_err(|error| match path.read_link() {
            Ok(target) => {
                self.fault(path, format!("is a link to {}, which is not there", shown(target)))
            }
            Err(_) => cannot_read(&self.name_of(path), &error),
        })?;
        if !real.starts_with(&self.path) {
            return Err(
                self.fault(path, "is a link to a file outside the problem; copy that file in")
            );
        }
        Ok(real)
    }

    /// What a folder has, by name and without hidden files. One that is not there has nothing.
    pub fn entries(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        if folder.strip_prefix(&self.path).is_ok_and(|inside| inside.iter().count() > MAX_DEPTH) {
            return Err(self.fault(folder, format!("is more than {MAX_DEPTH} folders deep")));
        }
        let listed =
            fs::read_dir(self.resolve(folder)?).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let listed = listed.map_err(|error| cannot_read(&self.name_of(folder), &error))?;
        let mut entries: Vec<PathBuf> =
            listed.iter().map(|entry| folder.join(entry.file_name())).collect();
        entries.retain(|entry| !is_clutter(entry));
        entries.sort();
        Ok(entries)
    }

    /// The files in a folder, and in all folders below it.
    pub fn files_below(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in self.entries(folder)? {
            if !entry.is_dir() {
                files.push(entry);
            } else if self.resolve(folder)?.starts_with(self.resolve(&entry)?) {
                return Err(self.fault(&entry, "is a link to a folder that it is in"));
            } else {
                files.extend(self.files_below(&entry)?);
            }
        }
        Ok(files)
    }
}

/// Windows and its editors take no notice of an extension's letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

fn unpack(path: &Path) -> Result<TempDir> {
    let name = shown(path);
    let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
    let mut archive = ZipArchive::new(file)
        .map_err(|error| failure!("{name} is neither a folder nor a zip: {error}"))?;
    let sizes = (0..archive.len())
        .filter_map(|index| Some(u128::from(archive.by_index_raw(index).ok()?.size())));
    if sizes.sum::<u128>() > MAX_UNPACKED_GIGABYTES << 30 {
        return Err(failure!("{name} unpacks to more than {MAX_UNPACKED_GIGABYTES} GiB"));
    }
    let folder = scratch::folder().map_err(no_scratch)?;
    archive
        .extract_unwrapped_root_dir(&folder, zip::read::root_dir_common_filter)
        .map_err(|error| failure!("cannot unpack {name}: {error}"))?;
    Ok(folder)
}
