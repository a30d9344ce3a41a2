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

use std::path::PathBuf;
use std::process::ExitStatus;

use mazejudge_core::stress::{Denial, Usage};

#[cfg(confines = "linux")]
pub use linux::{check_system, run};
#[cfg(confines = "macos")]
pub use macos::{check_system, run};
pub use policy::{Policy, Role};
#[cfg(confines = "nothing")]
pub use unsupported::{check_system, run};

/// Whether a program is built and run confined.
#[derive(Debug, Clone)]
pub enum Confinement {
    /// It has all the user's rights.
    Off,
    On {
        /// The files and folders that its compiler may read as the program's own.
        submission: Vec<PathBuf>,
    },
}

/// How a supervised program ended.
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
    /// Why it was killed, if it was.
    pub stopped_for: Option<Denial>,
}
