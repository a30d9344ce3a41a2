//! A program together with all that it starts, so that they are measured and ended as one.

use std::time::Duration;

use mazejudge_core::stress::Usage;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub use self::system::{Group, describe, raise_stack_limit};

impl Group {
    /// What its members have used so far, and the memory that they hold now.
    pub fn usage(&self, system: &mut System) -> Usage {
        let kind = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        let members =
            system.processes().values().filter(|process| self.contains(process.pid().as_u32()));
        members.fold(Usage::default(), |sum, process| Usage {
            cpu: sum.cpu + Duration::from_millis(process.accumulated_cpu_time()),
            memory: sum.memory + process.memory(),
        })
    }
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use rustix::process::{
        Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit,
    };

    /// A process group, which is killed when this is dropped.
    pub struct Group(Pid);

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let child = command.process_group(0).spawn()?;
            Ok((Self(Pid::from_child(&child)), child))
        }

        pub fn contains(&self, pid: u32) -> bool {
            // Not `rustix`'s, which cannot give the group 0 of kernel threads.
            let group = nix::unistd::getpgid(Some(nix::unistd::Pid::from_raw(pid as i32)));
            group.is_ok_and(|group| group.as_raw() == self.0.as_raw_nonzero().get())
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // This fails only if there is nothing left to kill.
            let _ = kill_process_group(self.0, Signal::KILL);
        }
    }

    /// Children inherit our limits. If one cannot be changed, they get it as it is.
    pub fn raise_stack_limit() {
        let (stack, core) = (getrlimit(Resource::Stack), getrlimit(Resource::Core));
        let _ = setrlimit(Resource::Stack, Rlimit { current: stack.maximum, ..stack });
        // Shrinking a crash would otherwise dump its core hundreds of times.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..core });
    }

    pub fn describe(status: ExitStatus) -> String {
        status.to_string()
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

    pub fn describe(status: ExitStatus) -> String {
        let name = match status.code().unwrap_or_default() as u32 {
            0xc000_0005 => "an access violation",
            0xc000_001d => "an illegal instruction",
            0xc000_0094 => "a division by zero",
            0xc000_0095 => "an integer overflow",
            0xc000_00fd => "a stack overflow",
            0xc000_0135 => "a missing DLL",
            0xc000_0374 => "a corrupted heap",
            0xc000_0409 => "an abort, or an overrun on the stack",
            0xe06d_7363 | 0x2047_4343 => "an uncaught exception",
            _ => return status.to_string(),
        };
        format!("{name} ({status})")
    }
}
