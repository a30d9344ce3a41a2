//! The files of a folder or a zip, listed without being unpacked.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use mazejudge_runner::Toolchain;
use mazejudge_runner::io::text::decode;
use mazejudge_runner::os::threads::lock;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::names::is_never_source;

const DEEPEST_FOLDER: usize = 20;
const GLANCE_BYTES: u64 = 100_000;

pub trait Archive: Read + Seek + Send {}
impl<T: Read + Seek + Send> Archive for T {}

#[derive(Clone)]
pub struct Entry {
    /// The folders, and then the name.
    pub path: Vec<String>,
    /// Its place in the listing, and its whole path there. Both stay when `path` is shortened.
    pub number: usize,
    pub origin: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    File(PathBuf),
    /// A zip has a later file of the same name.
    Shadowed,
    Zipped(Arc<Mutex<ZipArchive<Box<dyn Archive>>>>, usize),
}

impl Entry {
    pub fn file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self::new(0, vec![name], Content::File(path.into()))
    }

    fn new(number: usize, path: Vec<String>, content: Content) -> Self {
        Self { number, origin: path.join("/"), path, content }
    }

    /// Whether it is a source file, or a zip that may hold one.
    pub fn is_program(&self) -> bool {
        self.is_zip() || !self.is_folder() && Toolchain::of(Path::new(self.name())).is_some()
    }

    /// The start of its text, which is enough to tell what kind of file it is.
    pub fn glance(&self) -> String {
        decode(&self.read(GLANCE_BYTES).unwrap_or_default())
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
            Content::Shadowed => {
                return Err(io::Error::other("the zip has two files of this name"));
            }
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
            let is_others_code =
                found.file_type().is_dir() && is_never_source(&found.file_name().to_string_lossy());
            found.depth() == 0 || !found.path_is_symlink() && !is_others_code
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
            entries.push(Entry::new(entries.len(), parts, content));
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
    let mut names = HashMap::new();
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name()).replace('\\', "/");
        names.insert(file.name_raw().to_vec(), (name.clone(), file.central_header_start()));
        listed.extend((!file.is_symlink()).then_some((index, name)));
    }

    let directory = archive.central_directory_start();
    let mut bytes = archive.into_inner();
    let records = directory_records(&mut bytes, directory)?;
    let archive = Arc::new(Mutex::new(ZipArchive::new(bytes)?));

    let mut entries = Vec::new();
    let mut add = |name: &str, content| {
        let root = name.starts_with('/').then_some("/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        let path: Vec<String> = root.into_iter().chain(parts).map(String::from).collect();
        if !path.is_empty() {
            let content = if name.ends_with('/') { Content::Folder } else { content };
            entries.push(Entry::new(entries.len(), path, content));
        }
    };
    for (index, name) in listed {
        add(&name, Content::Zipped(Arc::clone(&archive), index));
    }
    for (raw_name, start) in records {
        if let Some((name, _)) = names.get(&raw_name).filter(|(_, kept)| *kept != start) {
            add(name, Content::Shadowed);
        }
    }
    Ok(entries)
}

/// The name and the place of each record in a zip's directory. The library keeps only the last of
/// each name, and a student's file must not vanish so.
fn directory_records(zip: &mut dyn Archive, mut start: u64) -> io::Result<Vec<(Vec<u8>, u64)>> {
    const SIGNATURE: &[u8] = b"PK\x01\x02";
    const FIXED_BYTES: usize = 46;
    let mut zip = io::BufReader::new(zip);
    zip.seek(SeekFrom::Start(start))?;
    let mut records = Vec::new();
    let mut fixed = [0; FIXED_BYTES];
    while zip.read_exact(&mut fixed).is_ok() && fixed.starts_with(SIGNATURE) {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| usize::from(u16::from_le_bytes([fixed[at], fixed[at + 1]])));
        let mut rest = vec![0; name + extra + comment];
        zip.read_exact(&mut rest)?;
        records.push((rest[..name].to_vec(), start));
        start += (FIXED_BYTES + rest.len()) as u64;
    }
    Ok(records)
}
