//! Scratch space, which is removed however the command ends.
//!
//! All of it is in one temporary folder. On Unix a small shell waits on a pipe from us, and removes
//! that folder if the pipe closes. So even `kill -9` leaves nothing behind.

use std::io;
use std::path::PathBuf;
use std::process::Child;
use std::sync::Mutex;

use tempfile::{NamedTempFile, TempDir};

use super::threads::lock;

/// Made at its first use, as most commands need none.
static ROOT: Mutex<Option<Root>> = Mutex::new(None);

struct Root {
    folder: TempDir,
    cleaner: Option<Child>,
}

/// A new, empty folder.
pub fn folder() -> io::Result<TempDir> {
    tempfile::tempdir_in(root()?)
}

/// A new, empty file that is in no program's folder.
pub fn file() -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(root()?)
}

/// Removes it all. The command calls this as it ends.
pub fn remove() {
    let Some(Root { folder, cleaner }) = lock(&ROOT).take() else { return };
    drop(folder);
    if let Some(mut cleaner) = cleaner {
        // These fail only if it has already gone.
        let _ = cleaner.kill();
        let _ = cleaner.wait();
    }
}

/// The process that waits to remove it all, if there is one.
pub fn cleaner_id() -> Option<u32> {
    Some(lock(&ROOT).as_ref()?.cleaner.as_ref()?.id())
}

fn root() -> io::Result<PathBuf> {
    let mut root = lock(&ROOT);
    if let Some(root) = &*root {
        return Ok(root.folder.path().into());
    }
    let folder = tempfile::Builder::new().prefix("mazejudge-").tempdir()?;
    let path = folder.path().to_owned();
    let cleaner = start_cleaner(&folder);
    *root = Some(Root { folder, cleaner });
    Ok(path)
}

#[cfg(unix)]
fn start_cleaner(folder: &TempDir) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    // The pause lets the programs that still write there be ended first.
    let script = r#"read _; command -p sleep 1; command -p rm -rf -- "$0""#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).arg(folder.path());
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // A group of its own keeps the terminal's signals from ending it with us.
    shell.process_group(0).spawn().ok()
}

#[cfg(windows)]
fn start_cleaner(_: &TempDir) -> Option<Child> {
    None
}
