//! Finds each student's source file.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::failure::{Failure, Result};
use crate::files::{cannot_read, shown};
use crate::program::{Kind, Toolchain};

/// How deep a student's folder is searched.
const MOST_DEPTH: usize = 10;

pub struct Submission {
    pub name: String,
    /// The file, or why there is none.
    pub source: std::result::Result<PathBuf, String>,
}

/// A submission for each file given, and for each entry of each folder. `skipped` hears of what the
/// operating system left there.
pub fn find_submissions(
    paths: &[PathBuf],
    mut skipped: impl FnMut(&Path),
) -> Result<Vec<Submission>> {
    let mut found = Vec::new();
    for path in paths {
        let unreadable = |error| cannot_read(&shown(path), &error);
        if fs::metadata(path).map_err(unreadable)?.is_dir() {
            let (litter, own): (Vec<_>, Vec<_>) =
                entries(path).map_err(unreadable)?.into_iter().partition(|entry| is_litter(entry));
            litter.iter().for_each(|entry| skipped(entry));
            found.extend(own);
        } else {
            found.push(path.clone());
        }
    }
    if found.is_empty() {
        return Err(Failure::Other(format!("{} has no submissions", shown(&paths[0]))));
    }
    // A name that two submissions share is given with its folder.
    let name = |path: &PathBuf| match path.file_name() {
        Some(name) if found.iter().filter(|other| other.file_name() == Some(name)).count() == 1 => {
            name.to_string_lossy().into_owned()
        }
        _ => path.to_string_lossy().into_owned(),
    };
    Ok(found.iter().map(|path| Submission { name: name(path), source: source(path) }).collect())
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_ref())
}

fn source(path: &Path) -> std::result::Result<PathBuf, String> {
    let mut files = Vec::new();
    collect_sources(path, MOST_DEPTH, &mut files);
    // Java finds a main class's helpers by itself; other languages get one file.
    if files.len() > 1
        && files
            .iter()
            .all(|file| Toolchain::of(file).is_some_and(|language| language.kind == Kind::Java))
    {
        let main = Regex::new(r"void\s+main\s*\(").expect("a valid pattern");
        let starts = |file: &&PathBuf| {
            fs::read(file).is_ok_and(|bytes| main.is_match(&String::from_utf8_lossy(&bytes)))
        };
        if let [only] = files.iter().filter(starts).collect::<Vec<_>>()[..] {
            return Ok(only.clone());
        }
    }
    match files.len() {
        0 => Err(format!("no source file in {}", Toolchain::list())),
        1 => Ok(files.remove(0)),
        _ => {
            let names: Vec<_> = files
                .iter()
                .take(5)
                .map(|file| shown(file.strip_prefix(path).unwrap_or(file)))
                .collect();
            Err(format!("several source files, where one is needed: {}", names.join(", ")))
        }
    }
}

fn collect_sources(path: &Path, depth: usize, files: &mut Vec<PathBuf>) {
    if path.is_file() && Toolchain::of(path).is_some() {
        files.push(path.into());
    } else if depth == MOST_DEPTH || depth > 0 && !path.is_symlink() {
        let own = entries(path).unwrap_or_default().into_iter().filter(|entry| !is_litter(entry));
        own.for_each(|entry| collect_sources(&entry, depth - 1, files));
    }
}
