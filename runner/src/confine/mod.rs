//! Keeps a program, or its compiler, from touching the rest of the machine.
//!
//! A [`Policy`] says what one run may read and write, and `paths` finds the folders of the system
//! and of a toolchain for it. The supervisor then calls [`run`], which enforces the policy with this
//! system's own means. None of it needs root. `docs/teachers.md` has the promise, and its limits.

#[cfg(confines = "linux")]
mod linux;
#[cfg(confines = "macos")]
mod macos;
pub mod paths;
mod policy;
#[cfg(confines = "nothing")]
mod unsupported;
mod user;

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

#[cfg(confines = "linux")]
pub use linux::check_system;
#[cfg(confines = "linux")]
pub use linux::run;
#[cfg(confines = "macos")]
pub use macos::check_system;
#[cfg(confines = "macos")]
pub use macos::run;
use mazejudge_base::run::{Denial, Usage};
pub use policy::{Policy, Role};
#[cfg(confines = "nothing")]
pub use unsupported::check_system;
#[cfg(confines = "nothing")]
pub use unsupported::run;
pub use user::User;

/// Whether a program is built and run confined.
#[derive(Debug, Clone)]
pub enum Confinement {
    /// It has all the user's rights.
    Off,
    On {
        /// The files and folders that its compiler may read as the program's own.
        submission: Vec<PathBuf>,
    },
    /// It has only the rights of this user, and none of our variables. Only one such run may be made
    /// at a time, since two could reach each other.
    AsUser(User),
}

impl Confinement {
    /// The same kind, for a program whose own files are in this folder.
    pub fn reading(&self, folder: &Path) -> Self {
        match self {
            Self::On { .. } => Self::On { submission: vec![folder.into()] },
            other => other.clone(),
        }
    }

    /// What holds for a run that would have this policy if it were confined.
    pub fn restrict(&self, policy: impl FnOnce() -> Policy) -> Option<Policy> {
        match self {
            Self::Off => None,
            Self::On { .. } => Some(policy()),
            Self::AsUser(user) => Some(Policy { user: Some(*user), ..policy() }),
        }
    }
}

/// How a supervised program ended.
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
    /// Why it was killed, if it was.
    pub stopped_for: Option<Denial>,
}
