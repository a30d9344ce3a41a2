//! The files of a folder or a zip, listed without being unpacked.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::names::is_never_source;
use crate::os::threads::lock;

const DEEPEST_FOLDER: usize = 20;

pub trait Archive: Read + Seek + Send {}
impl<T: Read + Seek + Send> Archive for T {}

#[derive(Clone)]
pub struct Entry {
    /// The folders, and then the name.
    pub path: Vec<String>,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    File(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<Box<dyn Archive>>>>, usize),
}

impl Entry {
    pub fn file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { path: vec![name], content: Content::File(path.into()) }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.name().to_lowercase().ends_with(".zip")
    }

    /// At most `limit` bytes, whatever size a zip claims.
    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.content {
            Content::Folder => 0,
            Content::File(path) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
            Content::Zipped(zip, index) => {
                lock(zip).by_index(*index)?.take(limit).read_to_end(&mut bytes)?
            }
        };
        Ok(bytes)
    }
}

/// A link is followed only at the top, where the teacher made it. A student's could lead to a
/// classmate's file.
pub fn list_folder(root: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for top in root.read_dir()? {
        let walk = WalkDir::new(top?.path()).max_depth(DEEPEST_FOLDER).into_iter();
        let walk = walk.filter_entry(|found| {
            found.depth() == 0
                || !found.path_is_symlink()
                    && !is_never_source(&found.file_name().to_string_lossy())
        });
        for found in walk {
            // What cannot be listed fails when it is read, in its own student's row.
            let path = found.map_or_else(
                |error| error.path().unwrap_or(root).to_owned(),
                walkdir::DirEntry::into_path,
            );
            let parts = path.strip_prefix(root).unwrap_or(&path).iter();
            let parts = parts.map(|part| part.to_string_lossy().into()).collect();
            // Reading a pipe or a device could wait for ever.
            let is_file = path.is_file() || !path.exists();
            let content = if is_file { Content::File(path) } else { Content::Folder };
            entries.push(Entry { path: parts, content });
        }
    }
    Ok(entries)
}

/// The paths are as the zip gives them, so they may lead out of the folder.
pub fn list_zip(bytes: impl Archive + 'static, max_entries: usize) -> io::Result<Vec<Entry>> {
    let mut archive = ZipArchive::new(Box::new(bytes) as Box<dyn Archive>)?;
    if archive.len() > max_entries {
        return Err(io::Error::other(format!("it has over {max_entries} entries")));
    }
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name()).replace('\\', "/");
        names.extend((!file.is_symlink()).then_some((index, name)));
    }
    let archive = Arc::new(Mutex::new(archive));
    let entry = |(index, name): (usize, String)| {
        let root = name.starts_with('/').then_some("/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        let content = if name.ends_with('/') {
            Content::Folder
        } else {
            Content::Zipped(Arc::clone(&archive), index)
        };
        Entry { path: root.into_iter().chain(parts).map(String::from).collect(), content }
    };
    Ok(names.into_iter().map(entry).filter(|entry| !entry.path.is_empty()).collect())
}
