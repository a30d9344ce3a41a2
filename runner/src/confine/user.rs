//! Runs a program as a user with no rights, where it cannot be confined. That needs root.

use std::io;
use std::path::Path;
use std::process::Command;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct User {
    id: u32,
    group: u32,
}

#[cfg(unix)]
impl User {
    pub fn named(name: &str) -> io::Result<Self> {
        if !nix::unistd::geteuid().is_root() {
            return Err(io::Error::other("only root can run a program as another user"));
        }
        match nix::unistd::User::from_name(name)? {
            None => Err(io::Error::other("there is no such user")),
            Some(user) if user.uid.is_root() => Err(io::Error::other("that user has every right")),
            Some(user) => Ok(Self { id: user.uid.as_raw(), group: user.gid.as_raw() }),
        }
    }

    /// Makes the command this user's, and gives the user the folder where it runs.
    pub fn take_over(self, command: &mut Command, folder: &Path) -> io::Result<()> {
        use std::os::unix::fs::{chown, fchown};
        use std::os::unix::process::CommandExt;

        chown(folder, Some(self.id), Some(self.group))?;
        // Many programs open their standard streams again, by name.
        fchown(io::stdin(), Some(self.id), None)?;
        fchown(io::stdout(), Some(self.id), None)?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_no_new_privs()?;
        command.uid(self.id).gid(self.group);
        Ok(())
    }
}

#[cfg(windows)]
impl User {
    pub fn named(_: &str) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn take_over(self, _: &mut Command, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
