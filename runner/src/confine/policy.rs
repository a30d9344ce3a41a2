//! What one confined run may do.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{User, paths};

/// Room for a long debugging log, though a class's worth of them is harmless.
const PROGRAM_MEGABYTES: u64 = 32;
/// A large array with a starting value is in the object file, and again in the executable.
const COMPILER_MEGABYTES: u64 = 256;

/// The variables that are passed on, besides those of `paths::SEARCH_VARIABLES`.
const PASSED_VARIABLES: [&str; 5] = ["LANG", "LC_ALL", "LC_CTYPE", "SDKROOT", "DEVELOPER_DIR"];

/// Paths are `OsString`s, since those go through JSON even if they are not UTF-8.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Policy {
    /// The files and folders that it may read and run.
    pub readable: Vec<OsString>,
    /// The one folder where it may write.
    pub folder: OsString,
    /// The total size of the files that it writes.
    pub max_megabytes: u64,
    pub role: Role,
    /// With one, the run has that user's rights, and only the variables are as here.
    pub user: Option<User>,
}

/// What is being run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Program,
    /// It opens thousands of files, and itself names one that it cannot read. So its reads are not
    /// watched.
    Compiler,
    /// It runs thousands of edits of a program, and nobody asks why one of them failed.
    EditServer,
}

impl Policy {
    /// For a program that runs in `folder`.
    pub fn for_program(folder: &Path) -> Self {
        let mut policy = Self {
            readable: Vec::new(),
            folder: folder.into(),
            max_megabytes: PROGRAM_MEGABYTES,
            role: Role::Program,
            user: None,
        };
        policy.allow_reading(paths::system().iter().cloned());
        policy
    }

    /// For a compiler that builds in `folder`.
    pub fn for_compiler(folder: &Path) -> Self {
        Self {
            max_megabytes: COMPILER_MEGABYTES,
            role: Role::Compiler,
            ..Self::for_program(folder)
        }
    }

    pub fn allow_reading(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            if !self.is_readable(&path) {
                self.readable.push(path.into());
            }
        }
    }

    pub fn is_readable(&self, path: &Path) -> bool {
        self.readable.iter().any(|root| path.starts_with(root))
    }

    /// The environment that the run starts from, in place of ours.
    pub fn variables(&self) -> Vec<(&'static str, OsString)> {
        // A compiler would fail on a linker that it finds and may not run.
        let search_path = env::var_os("PATH").unwrap_or_default();
        let usable = env::split_paths(&search_path)
            .filter(|folder| folder.canonicalize().is_ok_and(|real| self.is_readable(&real)));
        let mut variables = vec![
            ("PATH", env::join_paths(usable).unwrap_or_default()),
            ("HOME", self.folder.clone()),
            ("TMPDIR", self.folder.clone()),
        ];
        for name in PASSED_VARIABLES.into_iter().chain(paths::SEARCH_VARIABLES) {
            variables.extend(env::var_os(name).map(|value| (name, value)));
        }
        variables
    }
}
