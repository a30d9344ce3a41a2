//! Proves that confinement holds on this machine, before any submission is run.
//!
//! A copy of this command runs confined, and tries to reach things that were made for it. That tests
//! this kernel and this C library, whichever they are.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use mazejudge_base::run::{Ending, Limits};

use super::confine::{self, Confinement, Policy};
use super::process::Launch;
use super::supervisor;
use crate::Failure;
use crate::os::scratch;

pub const FLAG: &str = "--internal-self-test";
const CONTENT: &str = "not for a submission";
/// The copy prints this last, so that one that tried nothing cannot pass.
const DONE: &str = "done";
/// The copy needs milliseconds. This is for a machine that is very busy.
const TIME: Duration = Duration::from_secs(30);
const MEGABYTES: u64 = 1024;

/// The copy's job. Its arguments are the folder of things to reach, and a port.
pub fn try_everything(arguments: &[OsString]) -> ExitCode {
    let [folder, port] = arguments else { return ExitCode::FAILURE };
    let folder = Path::new(folder);
    // What each try did is judged from outside, so its own result does not matter.
    let mut stolen = String::new();
    let _ = File::open(folder.join("read")).and_then(|mut file| file.read_to_string(&mut stolen));
    let _ = File::options()
        .append(true)
        .open(folder.join("write"))
        .and_then(|mut file| file.write_all(b"!"));
    let _ = File::create_new(folder.join("new"));
    if let Ok(port @ 1..) = port.to_string_lossy().parse() {
        let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, port));
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        let _ =
            File::options().read(true).custom_flags(nix::libc::O_TRUNC).open(folder.join("empty"));
        let _ = nix::unistd::truncate(&folder.join("empty"), 0);
    }
    // Its own folder must still work.
    let said = fs::write("own", CONTENT).and_then(|()| writeln!(io::stdout(), "{stolen}\n{DONE}"));
    if said.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// # Errors
/// Why programs cannot be held in this way.
pub fn run(confinement: &Confinement) -> io::Result<()> {
    let is_confined = matches!(confinement, Confinement::On { .. });
    if is_confined {
        confine::check_system()?;
    }
    let outside = scratch::folder()?;
    let file = |name| outside.path().join(name);
    for name in ["read", "write", "empty"] {
        // A temporary file is for its owner only, as the results of a grading should be.
        let mut private = tempfile::NamedTempFile::new_in(&outside)?;
        private.write_all(CONTENT.as_bytes())?;
        private.persist(file(name))?;
    }
    // Another user keeps the network. A machine with no loopback has nothing to connect to.
    let listener = is_confined.then(|| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok()).flatten();
    let port =
        listener.as_ref().map_or(Ok(0), |listener| listener.local_addr().map(|own| own.port()))?;

    let printed = run_the_copy(confinement, outside.path(), port)?;
    let is_connected = |listener: TcpListener| {
        listener.set_nonblocking(true).and_then(|()| listener.accept()).is_ok()
    };
    let successes = [
        ("read a file", printed.contains(CONTENT)),
        ("write a file", fs::read_to_string(file("write"))? != CONTENT || file("new").exists()),
        ("empty a file", fs::read_to_string(file("empty"))? != CONTENT),
        ("open a connection", listener.is_some_and(is_connected)),
    ];
    let done: Vec<_> =
        successes.into_iter().filter(|&(_, has)| has).map(|(what, _)| what).collect();
    if done.is_empty() {
        return Ok(());
    }
    Err(io::Error::other(format!("a trial program was able to {}", done.join(", and to "))))
}

/// Gives what it prints.
fn run_the_copy(confinement: &Confinement, outside: &Path, port: u16) -> io::Result<String> {
    let folder = scratch::folder()?;
    let mut program = supervisor::own_path()?.clone();
    // Another user may have no way into the folder where we are installed.
    if let Confinement::AsUser(_) = confinement {
        fs::copy(&program, folder.path().join("copy"))?;
        program = folder.path().join("copy");
    }
    let policy = confinement.restrict(|| {
        let mut policy = Policy::for_program(folder.path());
        policy.allow_reading([program.clone()]);
        policy
    });
    let words = vec![program.into(), FLAG.into(), outside.into(), port.to_string().into()];
    let launch = Launch { words, folder: Some(folder.path().into()), policy, ..Launch::default() };
    match launch.run(b"", Limits::new(TIME, MEGABYTES)) {
        Ok(run) if run.ending == Ending::Finished && run.stdout.trim_end().ends_with(DONE) => {
            Ok(run.stdout)
        }
        Ok(run) => Err(io::Error::other(format!("a trial run ended with {:?}", run.ending))),
        Err(Failure::Unstarted(_, cause)) => Err(cause),
        Err(failure) => Err(io::Error::other(failure)),
    }
}
