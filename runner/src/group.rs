//! A program together with all that it starts, so that they are measured and ended as one.

use std::fs;
use std::process::ExitStatus;
use std::time::Duration;

use mazejudge_base::run::{Ending, Usage};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(unix)]
pub use self::system::while_stopped;
pub use self::system::{Group, raise_stack_limit};
use crate::io::text::decode;

/// A group's state at one moment.
#[derive(Default)]
pub struct Sample {
    /// The CPU time that its members have used so far, and the memory that they hold now.
    pub usage: Usage,
    /// Whether one is waiting for nothing but the CPU. Only Linux tells that.
    pub is_ready: bool,
}

impl Group {
    pub fn sample(&self, system: &mut System) -> Sample {
        let kind = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        let members =
            system.processes().values().filter(|process| self.contains(process.pid().as_u32()));
        let mut sample = Sample::default();
        for process in members {
            sample.usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
            sample.usage.memory += process.memory();
            sample.is_ready |= has_a_ready_thread(process.pid().as_u32());
        }
        sample
    }
}

/// How a program ended, if it did so by itself.
pub fn ending_of(status: ExitStatus) -> Ending {
    match (system::crash_name(status), status.code()) {
        (Some(name), _) => Ending::Crashed(name),
        (None, Some(0)) => Ending::Finished,
        (None, code) => Ending::Status(code.unwrap_or(-1)),
    }
}

/// A process's own state is that of its first thread, which in Java only waits for the others.
fn has_a_ready_thread(pid: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let mut statuses = threads.filter_map(|thread| fs::read(thread.path().join("status")).ok());
    statuses.any(|status| decode(&status).contains("\nState:\tR"))
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::Mutex;

    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::{Pid, getpgid};

    use crate::os::threads::lock;

    /// A process group, which is killed when this is dropped.
    pub struct Group(Pid);

    static LIVING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let mut living = lock(&LIVING);
            let child = command.process_group(0).spawn()?;
            let leader = Pid::from_raw(child.id() as i32);
            living.push(leader);
            Ok((Self(leader), child))
        }

        pub fn contains(&self, pid: u32) -> bool {
            getpgid(Some(Pid::from_raw(pid as i32))) == Ok(self.0)
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            lock(&LIVING).retain(|&leader| leader != self.0);
            // A signal fails only if there is nothing left to get it.
            let _ = killpg(self.0, Signal::SIGKILL);
        }
    }

    /// Stops every group until `pause` returns.
    pub fn while_stopped(pause: impl FnOnce()) {
        let living = lock(&LIVING);
        let signal_all = |signal| living.iter().for_each(|&leader| _ = killpg(leader, signal));
        signal_all(Signal::SIGSTOP);
        pause();
        signal_all(Signal::SIGCONT);
    }

    /// Children inherit our limits. If one cannot be changed, they get it as it is.
    pub fn raise_stack_limit() {
        let _ = getrlimit(Resource::RLIMIT_STACK)
            .and_then(|(_, max)| setrlimit(Resource::RLIMIT_STACK, max, max));
        // Shrinking a crash would otherwise dump its core hundreds of times.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    }

    pub fn crash_name(status: ExitStatus) -> Option<String> {
        let number = status.signal()?;
        Some(Signal::try_from(number).map_or(number.to_string(), |signal| signal.to_string()))
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};
    use std::sync::LazyLock;

    use win32job::{ExtendedLimitInfo, Job};

    /// Keeps our Ctrl-C from reaching the program, where it would look like a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// Holds this process, and so ends with it. A program's child that was started in the moment
    /// before the program joined its own job is still in this one.
    static OUTER_JOB: LazyLock<Option<Job>> = LazyLock::new(|| {
        let job = new_job().ok()?;
        job.assign_current_process().ok().map(|()| job)
    });

    fn new_job() -> io::Result<Job> {
        Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
    }

    /// A job, which is killed when this is dropped.
    pub struct Group(Job);

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            LazyLock::force(&OUTER_JOB);
            let job = new_job()?;
            let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            // A program that has already ended cannot join, and need not.
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
                && child.try_wait()?.is_none()
            {
                child.kill()?;
                return Err(error.into());
            }
            Ok((Self(job), child))
        }

        pub fn contains(&self, pid: u32) -> bool {
            self.0.query_process_id_list().is_ok_and(|pids| pids.contains(&(pid as usize)))
        }
    }

    /// Here a program's stack is fixed when it is linked.
    pub fn raise_stack_limit() {}

    /// Windows gives an exception's code as the exit status.
    pub fn crash_name(status: ExitStatus) -> Option<String> {
        let code = status.code()? as u32;
        let name = match code {
            0xc000_0005 => "ACCESS_VIOLATION",
            0xc000_001d => "ILLEGAL_INSTRUCTION",
            0xc000_0094 => "INTEGER_DIVIDE_BY_ZERO",
            0xc000_0095 => "INTEGER_OVERFLOW",
            0xc000_00fd => "STACK_OVERFLOW",
            0xc000_0135 => "DLL_NOT_FOUND",
            0xc000_0374 => "HEAP_CORRUPTION",
            0xc000_0409 => "STACK_BUFFER_OVERRUN",
            0xe06d_7363 | 0x2047_4343 => "UNHANDLED_EXCEPTION",
            0xc000_0000..0xd000_0000 => "EXCEPTION",
            _ => return None,
        };
        Some(format!("{name} ({code:#x})"))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn a_process_is_ready_while_its_first_thread_waits_for_another() {
        let worker = std::thread::spawn(|| super::has_a_ready_thread(std::process::id()));
        assert!(worker.join().unwrap());
    }
}
