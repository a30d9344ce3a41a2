//! Follows a confined program and all that it starts, until the program ends.
//!
//! A task stops only when it starts another, gets a signal, or makes a call that `filter` traces or
//! refuses. Everything else runs at full speed.

use std::collections::{HashMap, HashSet};
use std::io;

use libc::c_int;
use mazejudge_core::stress::Denial;
use nix::errno::Errno;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::calls::{self, Action, FileCall};
use super::quota::Quota;
use super::sys::{self, Call, Change};
use crate::io::text::decode;
use crate::program::confine::Exit;

/// Processes and threads at once. Java and `rustc` start a few for each core.
const MAX_TASKS: usize = 256;
/// Runtimes are refused some things as they start, so the first denial is not enough. A program
/// that tries in a loop must not fill the log.
const MAX_DENIALS: usize = 64;
/// The C library asks these services for the user's name, and does without them.
const NAME_SERVICES: [&str; 4] = ["/nscd/", "/systemd/", "/sss/", "/winbindd/"];
/// Where a socket's address has its path, after the address family.
const SOCKET_PATH_OFFSET: u64 = 2;

const OPTIONS: Options = Options::PTRACE_O_EXITKILL
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEFORK)
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACEEXEC)
    .union(Options::PTRACE_O_TRACESECCOMP)
    .union(Options::PTRACE_O_TRACESYSGOOD);

pub struct Tracer<'a> {
    program: Pid,
    quota: &'a Quota,
    on_denial: &'a dyn Fn(Denial),
    living: HashSet<Pid>,
    /// Tasks that have ended. Each keeps its number until its parent has waited for it.
    ended: Vec<Pid>,
    /// The call on files that a task is in the middle of.
    pending: HashMap<Pid, (FileCall, Call)>,
    denials: Vec<Denial>,
    stopped_for: Option<Denial>,
}

impl<'a> Tracer<'a> {
    /// `program` is a child that has asked to be traced.
    pub fn new(program: Pid, quota: &'a Quota, on_denial: &'a dyn Fn(Denial)) -> Self {
        Self {
            program,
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
            self.pending.insert(task, (kind, call));
            return ptrace::syscall(task, None);
        }
        // The other traced calls act on the task in their first argument.
        let target = Pid::from_raw(call.arguments[0] as i32);
        if self.living.contains(&target) {
            return ptrace::cont(task, None);
        }
        // The kernel skips the call of a task that has been killed.
        self.stop(Denial::OtherProcess);
        Ok(())
    }

    fn on_return(&mut self, task: Pid) -> nix::Result<()> {
        let Some((kind, call)) = self.pending.remove(&task) else {
            return ptrace::cont(task, None);
        };
        let result = Call::of(task)?.result;
        if result == -i64::from(libc::EACCES) {
            self.note(file_denial(task, kind, &call));
        } else if result >= 0 && writes(kind, &call) {
            match kind.action {
                Action::Open { .. } | Action::Create => self.quota.add_file(task, result),
                Action::MakeFolder { .. } => self.quota.add_folder(),
                Action::Remove | Action::Alter => {}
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
                if let Some(denial) = refused_call(task, &Call::of(task)?) {
                    self.note(denial);
                }
                sys::fail_call(task, Errno::EPERM)?;
                ptrace::cont(task, None)
            }
            _ => sys::deliver(task, signal),
        }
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
    let path = outside.unwrap_or(&paths[0]).clone();
    if writes(kind, call) { Denial::Write { path } } else { Denial::Read { path } }
}
