//! Picks what to report of all that confinement has refused.
//!
//! Runtimes look at many of the system's files as they start, and do without them. That is not the
//! program's doing, so it is never reported.

use mazejudge_core::language::Message;
use mazejudge_core::message;
use mazejudge_core::stress::{Denial, Ending, Run};

use super::confine::Confinement;
use super::workspace::Workspace;

/// Where runtimes look. Java also writes in `/proc`, to shape its core dumps.
const SYSTEM_FOLDERS: [&str; 6] = ["/proc", "/sys", "/etc", "/dev", "/run", "/var"];

/// The system's words for a file that confinement has refused.
const REFUSAL: &str =
    if cfg!(target_os = "macos") { "Operation not permitted" } else { "Permission denied" };

/// The first thing that the program itself asked for in this run, and did not get.
pub fn of_run(workspace: &Workspace, run: &Run) -> Option<Denial> {
    let is_own = |denial: &&Denial| match denial {
        Denial::Read { path } | Denial::Write { path } => {
            let is_routine = SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder));
            !path.is_empty() && (!is_routine || workspace.source.text.contains(path))
        }
        _ => true,
    };
    let noted = run.denials.iter().find(is_own).cloned();
    // macOS tells us nothing, and Linux nothing of a file that it would not run.
    let has_complained = matches!(run.ending, Ending::Status(_) | Ending::Crashed(_))
        && mentions_refusal(workspace, &run.stderr);
    noted.or(has_complained.then_some(Denial::Unknown))
}

/// A hint for a compiler's errors, if they are about a file that it was refused.
pub fn of_compiler(workspace: &Workspace, errors: &str) -> Option<Message> {
    mentions_refusal(workspace, errors).then(|| message!("denied-include"))
}

fn mentions_refusal(workspace: &Workspace, errors: &str) -> bool {
    matches!(workspace.confinement, Confinement::On { .. }) && errors.contains(REFUSAL)
}
