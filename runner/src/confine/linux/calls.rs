//! The system calls that the filter knows, in groups by how it treats them.
//!
//! A call that is in no group fails as if the kernel did not have it, and libraries then fall back
//! to an older one. Only x86-64 has the calls in the `OLD_` groups.

#[allow(clippy::wildcard_imports)]
use libc::*;

/// These act only on the caller, or on what it has open.
#[rustfmt::skip]
pub const HARMLESS: &[c_long] = &[
    // Open files.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair,
    SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getsockopt, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_getdents64, SYS_copy_file_range, SENDFILE, FADVISE, SYS_flock,
    // Looking at files. Landlock checks the one that is run.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_execve, SYS_execveat,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Threads, and waiting.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_exit,
    SYS_exit_group, SYS_wait4, SYS_waitid, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
    SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_restart_syscall,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timerfd_create, SYS_timerfd_settime,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget,
    SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_uname,
    SYS_sysinfo, SYS_getrandom,
];

/// Each has the process to signal as its first argument.
pub const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// These reach another program. So does `sendto`, if it has an address.
pub const CONNECTIONS: &[c_long] = &[SYS_connect, SYS_bind, SYS_listen, SYS_sendmsg, SYS_sendmmsg];

/// These reach into another process.
pub const INTRUSIONS: &[c_long] =
    &[SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_send_signal];

/// These leave the process group, by which a run's time and memory are measured.
pub const DETACHING: &[c_long] = &[SYS_setsid, SYS_setpgid];

/// A copy of a file asks for its attributes, and does without them on a file system that has none.
#[rustfmt::skip]
pub const ATTRIBUTES: &[c_long] = &[
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr,
];

/// A call that acts on files.
#[derive(Debug, Clone, Copy)]
pub struct FileCall {
    pub number: c_long,
    /// Which of its arguments are paths, from 0. With none, the first is a descriptor.
    pub paths: &'static [usize],
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Opens a file, with the flags in this argument.
    Open { flags: usize },
    /// Opens a file for writing.
    Create,
    /// Makes a folder, with the mode in this argument.
    MakeFolder { mode: usize },
    /// Removes or renames a file, if Landlock agrees.
    Remove,
    /// Gives a file a second name, if Landlock agrees. It never does for a file from elsewhere.
    Link,
    /// Sets a file's mode, owner or times, as a copy does. Landlock does not guard those, so the
    /// call is never made. On a file of the run's own it seems to succeed.
    SetMetadata,
    /// Changes a file in another way that Landlock may not guard, so it is always refused.
    Alter,
}

const fn call(number: c_long, paths: &'static [usize], action: Action) -> FileCall {
    FileCall { number, paths, action }
}

const FILE_CALLS: &[FileCall] = &[
    call(SYS_openat, &[1], Action::Open { flags: 2 }),
    call(SYS_mkdirat, &[1], Action::MakeFolder { mode: 2 }),
    call(SYS_unlinkat, &[1], Action::Remove),
    call(SYS_renameat2, &[1, 3], Action::Remove),
    call(RENAMEAT, &[1, 3], Action::Remove),
    call(SYS_truncate, &[0], Action::Alter),
    call(SYS_fchmod, &[], Action::SetMetadata),
    call(SYS_fchown, &[], Action::SetMetadata),
    call(SYS_fchmodat, &[1], Action::SetMetadata),
    call(SYS_fchownat, &[1], Action::SetMetadata),
    call(SYS_utimensat, &[1], Action::SetMetadata),
    call(SYS_setxattr, &[0], Action::Alter),
    call(SYS_removexattr, &[0], Action::Alter),
    call(SYS_linkat, &[1, 3], Action::Link),
    call(SYS_symlinkat, &[2], Action::Alter),
    call(SYS_mknodat, &[1], Action::Alter),
];

/// The `libc` crate lacks these numbers on aarch64.
const SENDFILE: c_long = if cfg!(target_arch = "x86_64") { 40 } else { 71 };
const FADVISE: c_long = if cfg!(target_arch = "x86_64") { 221 } else { 223 };
const RENAMEAT: c_long = if cfg!(target_arch = "x86_64") { 264 } else { 38 };

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub const OLD_HARMLESS: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_pause, SYS_alarm,
    SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];

#[cfg(target_arch = "x86_64")]
const OLD_FILE_CALLS: &[FileCall] = &[
    call(SYS_open, &[0], Action::Open { flags: 1 }),
    call(SYS_creat, &[0], Action::Create),
    call(SYS_mkdir, &[0], Action::MakeFolder { mode: 1 }),
    call(SYS_unlink, &[0], Action::Remove),
    call(SYS_rmdir, &[0], Action::Remove),
    call(SYS_rename, &[0, 1], Action::Remove),
    call(SYS_chmod, &[0], Action::SetMetadata),
    call(SYS_chown, &[0], Action::SetMetadata),
    call(SYS_utime, &[0], Action::SetMetadata),
    call(SYS_utimes, &[0], Action::SetMetadata),
    call(SYS_link, &[0, 1], Action::Link),
    call(SYS_symlink, &[1], Action::Alter),
];

#[cfg(target_arch = "aarch64")]
pub const OLD_HARMLESS: &[c_long] = &[];

#[cfg(target_arch = "aarch64")]
const OLD_FILE_CALLS: &[FileCall] = &[];

pub fn file_calls() -> impl Iterator<Item = FileCall> {
    FILE_CALLS.iter().chain(OLD_FILE_CALLS).copied()
}

pub fn file_call(number: c_long) -> Option<FileCall> {
    file_calls().find(|call| call.number == number)
}

/// An `open` with any of these flags may write or make a file.
pub const WRITING_FLAGS: [c_int; 3] = [O_WRONLY, O_RDWR, O_CREAT];
