//! Writes a set of files into an empty folder, all of them or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::io::files::{cannot_write, write_with_folders};
use crate::io::text::shown;
use crate::os::interrupt::{self, Deferred};
use crate::{Result, failure};

/// Fails unless the folder is new or empty, and can be written. Leaves nothing behind.
pub fn check_vacant(folder: &Path) -> Result<()> {
    let is_empty = fs::read_dir(folder).map(|mut entries| entries.next().is_none());
    let nearest = folder.ancestors().find(|path| path.symlink_metadata().is_ok());
    match is_empty {
        Ok(false) => Err(failure!("{} is not empty; name a new or empty folder", shown(folder))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(cannot_write(folder, &error)),
        _ => tempfile::tempdir_in(nearest.unwrap_or(Path::new(".")))
            .map(drop)
            .map_err(|error| cannot_write(folder, &error.kind().into())),
    }
}

pub fn write_folder(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<()> {
    let deferred = interrupt::defer();
    let new_folders: Vec<&Path> =
        folder.ancestors().take_while(|path| path.symlink_metadata().is_err()).collect();
    let mut placed = Vec::new();
    fill(folder, files, &mut placed, &deferred).map_err(|error| {
        // Only what was made here is removed, and the first error is the one to report.
        for path in placed {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
        for path in new_folders {
            let _ = fs::remove_dir(path);
        }
        deferred.check().err().unwrap_or_else(|| cannot_write(folder, &error))
    })
}

/// Everything is written out of sight first, so even a kill leaves nothing that looks like a
/// package.
fn fill(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    placed: &mut Vec<PathBuf>,
    deferred: &Deferred,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::tempdir_in(folder)?;
    for (name, content) in files {
        deferred.check().map_err(|_| io::ErrorKind::Interrupted)?;
        write_with_folders(&draft.path().join(name), content)?;
    }
    for entry in fs::read_dir(draft.path())?.collect::<io::Result<Vec<_>>>()? {
        let path = folder.join(entry.file_name());
        if path.symlink_metadata().is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        fs::rename(entry.path(), &path)?;
        placed.push(path);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_things_as_they_were() {
        // The second file needs the first to be a folder.
        let files = [("a".into(), "1"), ("a/b".into(), "2")];
        let home = tempfile::tempdir().unwrap();
        for folder in [home.path().join("new/deep"), home.path().into()] {
            assert!(write_folder(&folder, &files).is_err());
            assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
        }
    }
}
