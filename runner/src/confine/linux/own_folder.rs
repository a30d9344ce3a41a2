//! Makes the run's own folder serve for all that an ordinary program does with files.
//!
//! Nothing here grants a right. Landlock still checks a path that was changed, and a call that seems
//! to succeed is never made. So a program gains nothing by changing a path after it was read.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use nix::unistd::Pid;

/// `tmpfile` and `sem_open` use these, whatever `TMPDIR` says.
const SHARED_FOLDERS: [&str; 2] = ["/tmp", "/dev/shm"];

pub struct OwnFolder(PathBuf);

impl OwnFolder {
    pub fn new(folder: &Path) -> io::Result<Self> {
        fs::canonicalize(folder).map(Self)
    }

    /// Where a new temporary file goes instead. One that has no name is opened by its folder's.
    pub fn redirected(&self, path: &[u8], is_nameless: bool) -> Option<PathBuf> {
        let path = Path::new(OsStr::from_bytes(path));
        let is_shared =
            |folder: &Path| SHARED_FOLDERS.iter().any(|shared| folder == Path::new(shared));
        if is_nameless {
            return is_shared(path).then(|| self.0.clone());
        }
        let is_new = is_shared(path.parent()?) && path.symlink_metadata().is_err();
        is_new.then_some(self.0.join(path.file_name()?))
    }

    /// Whether this is a file of the run's own. `base` is the descriptor that the path starts from.
    pub fn has(&self, task: Pid, base: i32, path: &[u8]) -> bool {
        let mut whole = PathBuf::from(match base {
            libc::AT_FDCWD => format!("/proc/{task}/cwd"),
            descriptor => format!("/proc/{task}/fd/{descriptor}"),
        });
        if !path.is_empty() {
            whole.push(self.redirected(path, false).unwrap_or(OsStr::from_bytes(path).into()));
        }
        // A file that has been removed has no path, but its descriptor still tells where it was.
        let real = fs::canonicalize(&whole).or_else(|_| fs::read_link(&whole));
        real.is_ok_and(|real| real.starts_with(&self.0))
    }
}
