//! Follows a confined program and all that it starts, until the program ends.
//!
//! A task stops only when it starts another, gets a signal, or makes a call that `filter` traces or
//! refuses. Everything else runs at full speed.

use std::collections::{HashMap, HashSet};
use std::io;
use std::os::unix::ffi::OsStrExt;

use libc::c_int;
use mazejudge_base::run::Denial;
use nix::errno::Errno;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::calls::{self, Action, FileCall};
use super::own_folder::OwnFolder;
use super::quota::Quota;
use super::sys::{self, Call, Change};
use crate::confine::Exit;
use crate::io::text::decode;

/// Processes and threads at once. Java and `rustc` start a few for each core.
const MAX_TASKS: usize = 256;
/// Runtimes are refused some things as they start, so the first denial is not enough. A program
/// that tries in a loop must not fill the log.
const MAX_DENIALS: usize = 64;
/// The C library asks these services for the user's name, and does without them.
const NAME_SERVICES: [&str; 4] = ["/nscd/", "/systemd/", "/sss/", "/winbindd/"];
/// Where a socket's address has its path, after the address family.
const SOCKET_PATH_OFFSET: u64 = 2;

/// No process has this number.
const NOBODY: u64 = i32::MAX as u64;

const OPTIONS: Options = Options::PTRACE_O_EXITKILL
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEFORK)
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACEEXEC)
    .union(Options::PTRACE_O_TRACESECCOMP)
    .union(Options::PTRACE_O_TRACESYSGOOD);

pub struct Tracer<'a> {
    program: Pid,
    folder: OwnFolder,
    quota: &'a Quota,
    on_denial: &'a dyn Fn(Denial),
    living: HashSet<Pid>,
    /// Tasks that have ended. Each keeps its number until its parent has waited for it.
    ended: Vec<Pid>,
    /// The call that a task is in the middle of.
    pending: HashMap<Pid, Pending>,
    denials: Vec<Denial>,
    stopped_for: Option<Denial>,
}

struct Pending {
    /// As the task made it.
    call: Call,
    /// Whether we have changed an argument, which the task expects to find as it was.
    is_changed: bool,
}

impl<'a> Tracer<'a> {
    /// `program` is a child that has asked to be traced.
    pub fn new(
        program: Pid,
        folder: OwnFolder,
        quota: &'a Quota,
        on_denial: &'a dyn Fn(Denial),
    ) -> Self {
        Self {
            program,
            folder,
            quota,
            on_denial,
            living: HashSet::from([program]),
            ended: Vec::new(),
            pending: HashMap::new(),
            denials: Vec::new(),
            stopped_for: None,
        }
    }

    pub fn run(mut self) -> io::Result<Exit> {
        // The program stops before its first instruction, unless it is too large to load.
        if let (_, Change::Ended(status, usage)) = sys::wait()? {
            return Ok(Exit { status, usage, stopped_for: None });
        }
        ptrace::setoptions(self.program, OPTIONS)?;
        ptrace::cont(self.program, None)?;
        loop {
            let (task, change) = sys::wait()?;
            let handled = match change {
                Change::Ended(status, usage) if task == self.program => {
                    return Ok(Exit { status, usage, stopped_for: self.stopped_for });
                }
                Change::Ended(..) => {
                    self.remove_task(task);
                    Ok(())
                }
                _ if self.stopped_for.is_some() => kill(task, Signal::SIGKILL),
                Change::Event(event) => self.on_event(task, event),
                Change::CallReturned => self.on_return(task),
                Change::Signal(signal) => self.on_signal(task, signal),
            };
            match handled {
                // A task may be killed at any moment, and its end is then the next change.
                Ok(()) | Err(Errno::ESRCH) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn on_event(&mut self, task: Pid, event: c_int) -> nix::Result<()> {
        if event == libc::PTRACE_EVENT_SECCOMP {
            return self.on_traced_call(task);
        }
        let other = Pid::from_raw(ptrace::getevent(task)? as i32);
        if event != libc::PTRACE_EVENT_EXEC {
            self.add_task(other);
        } else if other != task {
            // A thread that calls `exec` takes over its process's number.
            self.living.remove(&other);
        }
        ptrace::cont(task, None)
    }

    fn on_traced_call(&mut self, task: Pid) -> nix::Result<()> {
        let call = Call::of(task)?;
        if let Some(kind) = calls::file_call(call.number) {
            let redirected = self.redirected(task, kind, call);
            return self.follow(task, call, redirected.arguments);
        }
        // The other traced calls act on the task in their first argument.
        let target = Pid::from_raw(call.arguments[0] as i32);
        if self.living.contains(&target) {
            return ptrace::cont(task, None);
        }
        // A pool signals its workers, though they may have ended. Their numbers may be others' by now.
        if self.ended.contains(&target) {
            let mut arguments = call.arguments;
            arguments[0] = NOBODY;
            return self.follow(task, call, arguments);
        }
        // The kernel skips the call of a task that has been killed.
        self.stop(Denial::OtherProcess);
        Ok(())
    }

    /// The call, with the run's own folder in place of the system's temporary ones.
    fn redirected(&self, task: Pid, kind: FileCall, mut call: Call) -> Call {
        let is_nameless = matches!(kind.action, Action::Open { flags }
            if call.arguments[flags] as c_int & libc::O_TMPFILE == libc::O_TMPFILE);
        for &index in kind.paths {
            let path = sys::read_string(task, call.arguments[index]);
            if let Some(own) = self.folder.redirected(&path, is_nameless) {
                // If the path stays, Landlock refuses it.
                let _ = call.set_path(task, index, own.as_os_str().as_bytes());
            }
        }
        call
    }

    /// Lets the call be made with these arguments, and stops the task again when it returns.
    fn follow(&mut self, task: Pid, call: Call, arguments: [u64; 6]) -> nix::Result<()> {
        let is_changed = arguments != call.arguments;
        if is_changed {
            sys::set_registers(task, arguments, None)?;
        }
        self.pending.insert(task, Pending { call, is_changed });
        ptrace::syscall(task, None)
    }

    fn on_return(&mut self, task: Pid) -> nix::Result<()> {
        let Some(Pending { call, is_changed }) = self.pending.remove(&task) else {
            return ptrace::cont(task, None);
        };
        let result = Call::of(task)?.result;
        if is_changed {
            sys::set_registers(task, call.arguments, Some(result))?;
        }
        let Some(kind) = calls::file_call(call.number) else { return ptrace::cont(task, None) };
        if result == -i64::from(libc::EACCES) {
            self.note(file_denial(task, kind, &call));
        } else if result >= 0 && writes(kind, &call) {
            match kind.action {
                Action::Open { .. } | Action::Create => self.quota.add_file(task, result),
                Action::MakeFolder { .. } | Action::Link => self.quota.add_name(),
                Action::Remove | Action::SetMetadata | Action::Alter => {}
            }
            if let Some(excess) = self.quota.excess() {
                self.stop(excess);
            }
        }
        ptrace::cont(task, None)
    }

    fn on_signal(&mut self, task: Pid, signal: c_int) -> nix::Result<()> {
        match signal {
            // Every new task begins with this one, and may report it before its parent's event.
            libc::SIGSTOP => {
                self.add_task(task);
                ptrace::cont(task, None)
            }
            // This is how `filter` hands over a call that it has refused.
            libc::SIGSYS => {
                let call = Call::of(task)?;
                let result = self.answer(task, &call);
                sys::set_registers(task, call.arguments, Some(result))?;
                ptrace::cont(task, None)
            }
            _ => sys::deliver(task, signal),
        }
    }

    /// What a call returns that `filter` has kept from being made.
    fn answer(&mut self, task: Pid, call: &Call) -> i64 {
        if calls::ATTRIBUTES.contains(&call.number) {
            return -i64::from(libc::ENOTSUP);
        }
        let on_metadata =
            calls::file_call(call.number).filter(|kind| kind.action == Action::SetMetadata);
        if on_metadata.is_some_and(|kind| self.is_on_own_file(task, kind, call)) {
            return 0;
        }
        if let Some(denial) = refused_call(task, call) {
            self.note(denial);
        }
        -i64::from(libc::EPERM)
    }

    fn is_on_own_file(&self, task: Pid, kind: FileCall, call: &Call) -> bool {
        let base = if kind.paths == [0] { libc::AT_FDCWD } else { call.arguments[0] as c_int };
        let path = kind.paths.first().map(|&index| sys::read_string(task, call.arguments[index]));
        self.folder.has(task, base, &path.unwrap_or_default())
    }

    fn add_task(&mut self, task: Pid) {
        // A short task may have ended before its parent's event is seen.
        if !self.ended.contains(&task) {
            self.living.insert(task);
        }
        if self.living.len() + self.ended.len() > MAX_TASKS {
            self.ended.retain(|&ended| kill(ended, None).is_ok());
        }
        if self.living.len() + self.ended.len() > MAX_TASKS {
            self.stop(Denial::TooManyProcesses { limit: MAX_TASKS });
        }
    }

    fn remove_task(&mut self, task: Pid) {
        self.living.remove(&task);
        self.pending.remove(&task);
        self.ended.push(task);
    }

    fn note(&mut self, denial: Denial) {
        if self.denials.len() < MAX_DENIALS && !self.denials.contains(&denial) {
            (self.on_denial)(denial.clone());
            self.denials.push(denial);
        }
    }

    fn stop(&mut self, reason: Denial) {
        self.stopped_for.get_or_insert(reason);
        for &task in &self.living {
            // This fails only if it has just ended.
            let _ = kill(task, Signal::SIGKILL);
        }
    }
}

/// What to report of a call that `filter` has refused, unless it is the C library's routine.
fn refused_call(task: Pid, call: &Call) -> Option<Denial> {
    if let Some(kind) = calls::file_call(call.number) {
        return Some(file_denial(task, kind, call));
    }
    if calls::INTRUSIONS.contains(&call.number) {
        return Some(Denial::OtherProcess);
    }
    if calls::DETACHING.contains(&call.number) {
        return Some(Denial::Detach);
    }
    let path = decode(&sys::read_string(task, call.arguments[1].wrapping_add(SOCKET_PATH_OFFSET)));
    let is_routine = NAME_SERVICES.iter().any(|service| path.contains(service));
    (!is_routine).then_some(Denial::Connection)
}

fn writes(kind: FileCall, call: &Call) -> bool {
    let Action::Open { flags } = kind.action else { return true };
    let flags = call.arguments[flags] as c_int;
    flags & libc::O_TRUNC != 0 || calls::WRITING_FLAGS.iter().any(|flag| flags & flag != 0)
}

fn file_denial(task: Pid, kind: FileCall, call: &Call) -> Denial {
    let read_path = |&index: &usize| decode(&sys::read_string(task, call.arguments[index]));
    let paths: Vec<String> = kind.paths.iter().map(read_path).collect();
    // Of the two paths of a rename, the one that leaves the program's folder is at fault.
    let outside = paths.iter().find(|path| path.starts_with('/') || path.contains(".."));
    let path = outside.or(paths.first()).cloned().unwrap_or_default();
    if writes(kind, call) { Denial::Write { path } } else { Denial::Read { path } }
}
