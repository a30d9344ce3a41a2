//! Measures a program's peak memory apart from ours.
//!
//! Linux starts a child's peak at its parent's. So there a program is started by a fresh copy of
//! this command, which holds next to nothing, and that copy writes down how the program ended.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, io};

use mazejudge_core::stress::Usage;
use tempfile::TempPath;
use wait4::{ResUse, Wait4};

const FLAG: &str = "--internal-meter";

/// This command, if it needs to and can start itself again. Under an emulator it cannot.
static OWN_PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let path = env::current_exe().ok().filter(|_| cfg!(target_os = "linux"))?;
    Command::new(&path).arg(FLAG).output().ok()?.status.success().then_some(path)
});

/// Does the copy's job, if this process is one.
pub fn serve_if_asked() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [flag, note, program, rest @ ..] if flag == FLAG => {
            let ended =
                Command::new(program).args(rest).spawn().and_then(|mut child| wait(&mut child));
            let numbers = match ended {
                Ok((status, usage)) => {
                    format!("{} {} {}", raw::from(status), usage.cpu.as_micros(), usage.memory)
                }
                Err(error) => error.raw_os_error().unwrap_or_default().to_string(),
            };
            Some(ExitCode::from(u8::from(fs::write(note, numbers).is_err())))
        }
        [flag] if flag == FLAG => Some(ExitCode::SUCCESS),
        _ => None,
    }
}

pub fn wait(child: &mut Child) -> io::Result<(ExitStatus, Usage)> {
    let ResUse { status, rusage } = child.wait4()?;
    Ok((status, Usage { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss }))
}

/// Where the copy leaves its note, if there is a copy.
pub struct Meter(Option<TempPath>);

impl Meter {
    pub fn command(words: &[OsString]) -> io::Result<(Self, Command)> {
        let Some(path) = &*OWN_PATH else {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            return Ok((Self(None), command));
        };
        let (note, mut command) =
            (tempfile::NamedTempFile::new()?.into_temp_path(), Command::new(path));
        command.arg(FLAG).arg(&note).args(words);
        Ok((Self(Some(note)), command))
    }

    /// How the program ended, given how our child did. An error is why it could not start.
    pub fn read(self, child: (ExitStatus, Usage)) -> io::Result<(ExitStatus, Usage)> {
        let has_copy = self.0.is_some();
        let note = self.0.and_then(|note| fs::read_to_string(note).ok()).unwrap_or_default();
        match note.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<u64>>()[..] {
            [status, cpu, memory] => {
                Ok((raw::into(status), Usage { cpu: Duration::from_micros(cpu), memory }))
            }
            [error] => Err(io::Error::from_raw_os_error(error as i32)),
            // The copy's own status must not pass for the program's.
            _ if has_copy && child.0.code().is_some() => Err(io::ErrorKind::StorageFull.into()),
            _ => Ok(child),
        }
    }
}

mod raw {
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;
    use std::process::ExitStatus;

    pub fn from(status: ExitStatus) -> i32 {
        #[cfg(unix)]
        return status.into_raw();
        #[cfg(windows)]
        return status.code().unwrap_or_default();
    }

    pub fn into(status: u64) -> ExitStatus {
        ExitStatus::from_raw(status as _)
    }
}
