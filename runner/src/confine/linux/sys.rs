//! A safe interface to the parts of ptrace that the tracer needs.
//!
//! `nix` has most of them. But its `waitpid` and `cont` cannot pass on a real-time signal, and Java
//! and `pthread_cancel` send those.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use libc::{c_int, c_long};
use mazejudge_base::run::Usage;
use nix::errno::Errno;
use nix::sys::ptrace;
use nix::unistd::Pid;

/// Added to `SIGTRAP` when a task stops at the end of a system call.
const SYSCALL_MARK: c_int = 0x80;

/// What has happened to a task, which is a process or a thread.
pub enum Change {
    Ended(ExitStatus, Usage),
    /// It is stopped at one of the `PTRACE_EVENT_` events.
    Event(c_int),
    /// It is stopped at the end of a system call.
    CallReturned,
    /// It is stopped, and about to get this signal.
    Signal(c_int),
}

/// Waits for the next change in any traced task.
pub fn wait() -> io::Result<(Pid, Change)> {
    let mut status = 0;
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: both pointers are to live values of the types that `wait4` fills in.
    let task = unsafe { libc::wait4(-1, &mut status, libc::__WALL, usage.as_mut_ptr()) };
    let task = Pid::from_raw(Errno::result(task)?);
    // SAFETY: `rusage` has only integers, so it was valid even when it was all zeros.
    let usage = unsafe { usage.assume_init() };

    let event = status >> 16;
    let change = if !libc::WIFSTOPPED(status) {
        let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
        let memory = usage.ru_maxrss as u64 * 1024;
        Change::Ended(ExitStatus::from_raw(status), Usage { cpu, memory })
    } else if event != 0 {
        Change::Event(event)
    } else if libc::WSTOPSIG(status) == libc::SIGTRAP | SYSCALL_MARK {
        Change::CallReturned
    } else {
        Change::Signal(libc::WSTOPSIG(status))
    };
    Ok((task, change))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

/// Lets a stopped task go on, and gives it the signal that it stopped for.
pub fn deliver(task: Pid, signal: c_int) -> nix::Result<()> {
    // SAFETY: this request reads and writes none of our memory.
    let result =
        unsafe { libc::ptrace(libc::PTRACE_CONT, task.as_raw(), 0_usize, signal as usize) };
    Errno::result(result).map(drop)
}

/// A system call, as a stopped task's registers have it.
#[derive(Clone, Copy)]
pub struct Call {
    pub number: c_long,
    pub arguments: [u64; 6],
    /// Once it has returned: its value, or minus the number of its error.
    pub result: i64,
    stack_pointer: u64,
}

impl Call {
    #[cfg(target_arch = "x86_64")]
    pub fn of(task: Pid) -> nix::Result<Self> {
        let libc::user_regs_struct { orig_rax, rax, rdi, rsi, rdx, r10, r8, r9, rsp, .. } =
            ptrace::getregs(task)?;
        let arguments = [rdi, rsi, rdx, r10, r8, r9];
        Ok(Self { number: orig_rax as c_long, arguments, result: rax as i64, stack_pointer: rsp })
    }

    #[cfg(target_arch = "aarch64")]
    pub fn of(task: Pid) -> nix::Result<Self> {
        let libc::user_regs_struct { regs: registers, sp, .. } = ptrace::getregs(task)?;
        let arguments = std::array::from_fn(|index| registers[index]);
        Ok(Self {
            number: registers[8] as c_long,
            arguments,
            result: registers[0] as i64,
            stack_pointer: sp,
        })
    }

    /// Makes the argument with this index point to another path. That is put on the task's stack,
    /// below all that the task uses.
    pub fn set_path(&mut self, task: Pid, index: usize, path: &[u8]) -> io::Result<()> {
        /// A function may use this much below the stack pointer.
        const RED_ZONE: u64 = 128;
        const ROOM: u64 = 512;
        let bytes = [path, &[0]].concat();
        if bytes.len() as u64 > ROOM {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let address = self.stack_pointer.wrapping_sub(RED_ZONE + ROOM * (index as u64 + 1));
        File::options()
            .write(true)
            .open(format!("/proc/{task}/mem"))?
            .write_all_at(&bytes, address)?;
        self.arguments[index] = address;
        Ok(())
    }
}

/// Sets the arguments of a task's call. With a result, the call has been made, and returns that.
pub fn set_registers(task: Pid, arguments: [u64; 6], result: Option<i64>) -> nix::Result<()> {
    let mut all = ptrace::getregs(task)?;
    #[cfg(target_arch = "x86_64")]
    {
        [all.rdi, all.rsi, all.rdx, all.r10, all.r8, all.r9] = arguments;
        all.rax = result.map_or(all.rax, |result| result as u64);
    }
    #[cfg(target_arch = "aarch64")]
    {
        all.regs[..arguments.len()].copy_from_slice(&arguments);
        all.regs[0] = result.map_or(all.regs[0], |result| result as u64);
    }
    ptrace::setregs(task, all)
}

/// The start of the C string at this address of a task. No right depends on it, so it is empty if
/// it cannot be read.
pub fn read_string(task: Pid, address: u64) -> Vec<u8> {
    let mut bytes = [0; 256];
    let memory = File::open(format!("/proc/{task}/mem"));
    let length = memory.and_then(|memory| memory.read_at(&mut bytes, address)).unwrap_or(0);
    bytes[..length].iter().copied().take_while(|&byte| byte != 0).collect()
}
