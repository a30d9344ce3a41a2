//! Adds up what a run writes, since a quota on a folder would need root.
//!
//! Each file that the run opens for writing is held open here too. So it counts even after it has
//! been removed, which a walk through the folder would miss.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::sync::Mutex;

use mazejudge_base::run::Denial;
use nix::unistd::Pid;

use crate::os::threads::lock;

/// Enough for the classes of a Java project, and under the usual limit of 1,024 open files.
const MAX_FILES: usize = 500;

pub struct Quota {
    max_megabytes: u64,
    written: Mutex<Written>,
}

#[derive(Default)]
struct Written {
    by_inode: HashMap<u64, File>,
    /// Folders, second names, and files that were closed before we could hold them.
    others: usize,
    /// Kept, since a file may shrink again.
    excess: Option<Denial>,
}

impl Quota {
    pub fn new(max_megabytes: u64) -> Self {
        Self { max_megabytes, written: Mutex::default() }
    }

    pub fn max_bytes(&self) -> u64 {
        self.max_megabytes << 20
    }

    /// Counts a file that a task has just opened for writing.
    pub fn add_file(&self, task: Pid, descriptor: i64) {
        let link = format!("/proc/{task}/fd/{descriptor}");
        let held = OpenOptions::new().read(true).custom_flags(libc::O_PATH).open(link);
        let mut written = lock(&self.written);
        match held.and_then(|file| Ok((file.metadata()?, file))) {
            Ok((metadata, file)) if metadata.is_file() => {
                written.by_inode.insert(metadata.ino(), file);
            }
            // A pipe or `/dev/null` takes no room.
            Ok(_) => {}
            Err(_) => written.others += 1,
        }
    }

    pub fn add_name(&self) {
        lock(&self.written).others += 1;
    }

    /// The limit that the run has passed, if it has.
    pub fn excess(&self) -> Option<Denial> {
        let mut written = lock(&self.written);
        let sizes = written.by_inode.values().flat_map(File::metadata).map(|file| file.len());
        if sizes.sum::<u64>() > self.max_bytes() {
            written.excess = Some(Denial::TooMuchWritten { megabytes: self.max_megabytes });
        } else if written.by_inode.len() + written.others > MAX_FILES {
            written.excess = Some(Denial::TooManyFiles { limit: MAX_FILES });
        }
        written.excess.clone()
    }
}
