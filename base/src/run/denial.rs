//! What confinement has refused a program.

use serde::{Deserialize, Serialize};

use crate::language::{Message, excerpt};
use crate::message;

/// A longer path is cut, to keep the sentence readable.
const LONGEST_PATH: usize = 200;

/// Something that a confined program tried to do, and was not allowed to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    /// It tried to read a file that is not its own.
    Read {
        /// As the program wrote it.
        path: String,
    },
    /// It tried to write, remove or change a file.
    Write {
        /// As the program wrote it.
        path: String,
    },
    /// It tried to use the network, or another program's socket.
    Connection,
    /// It tried to signal or trace a process outside its run.
    OtherProcess,
    /// It tried to put a process out of our reach.
    Detach,
    /// It had too many processes and threads at once.
    TooManyProcesses {
        /// How many it may have.
        limit: usize,
    },
    /// It made too many files.
    TooManyFiles {
        /// How many it may make.
        limit: usize,
    },
    /// Its files grew too large.
    TooMuchWritten {
        /// Their limit, in all.
        megabytes: u64,
    },
    /// It tried to use a file that is not its own, whose path is not to be told.
    SomeFile,
    /// Only the program's own error message tells of it.
    Unknown,
}

impl Denial {
    /// The same, with no text of the program's own in it.
    pub fn without_path(self) -> Self {
        if matches!(self, Self::Read { .. } | Self::Write { .. }) { Self::SomeFile } else { self }
    }

    /// The sentence that says so.
    pub fn message(&self) -> Message {
        match self {
            Self::Read { path } => message!("denied-read", path = excerpt(path, LONGEST_PATH)),
            Self::Write { path } => message!("denied-write", path = excerpt(path, LONGEST_PATH)),
            Self::Connection => message!("denied-connection"),
            Self::OtherProcess => message!("denied-other-process"),
            Self::Detach => message!("denied-detach"),
            Self::TooManyProcesses { limit } => message!("denied-processes", limit = *limit),
            Self::TooManyFiles { limit } => message!("denied-files", limit = *limit),
            Self::TooMuchWritten { megabytes } => {
                message!("denied-megabytes", megabytes = *megabytes)
            }
            Self::SomeFile => message!("denied-some-file"),
            Self::Unknown => message!("denied-unknown"),
        }
    }
}
