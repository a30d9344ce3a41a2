//! Ends the processes that a program has detached from its group. Only Linux can find them all.

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // If that is refused, only the process group can be ended.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Kills each child but the spared one, and then the orphans that this leaves, until none is left.
#[cfg(target_os = "linux")]
pub fn kill_all(spared: Option<u32>) {
    use nix::errno::Errno;
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
    use nix::unistd::Pid;

    // Most programs leave nothing, and a list of all processes is slow to make.
    let peeking = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    while waitid(Id::All, peeking) != Err(Errno::ECHILD) {
        let others = children().into_iter().filter(|&child| Some(child) != spared);
        let pids = others.map(|child| Pid::from_raw(child as i32));
        let killed: Vec<Pid> = pids.filter(|&child| kill(child, Signal::SIGKILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for child in killed {
            // This fails only if another thread has waited for it.
            let _ = waitpid(child, None);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn kill_all(_spared: Option<u32>) {}

#[cfg(target_os = "linux")]
fn children() -> Vec<u32> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let mut system = System::new();
    let kind = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
    let own = Some(sysinfo::Pid::from_u32(std::process::id()));
    let children = system.processes().values().filter(|process| process.parent() == own);
    children.map(|child| child.pid().as_u32()).collect()
}
