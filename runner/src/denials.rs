//! Picks what to report of all that confinement has refused.
//!
//! Runtimes look for libraries, settings and packages by themselves, and do without them. That is
//! not the program's doing. So a file is reported only on evidence that the program wanted it.

use std::path::Path;

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_base::run::{Denial, Ending, Run};

use super::confine::Confinement;
use super::workspace::Workspace;

/// Where runtimes write by themselves. Java does in `/proc`, to shape its core dumps.
const SYSTEM_FOLDERS: [&str; 6] = ["/proc", "/sys", "/etc", "/dev", "/run", "/var"];

/// The system's words for a file that confinement has refused.
const REFUSAL: &str =
    if cfg!(target_os = "macos") { "Operation not permitted" } else { "Permission denied" };

/// The first thing that the program itself asked for in this run, and did not get.
pub fn of_run(workspace: &Workspace, run: &Run) -> Option<Denial> {
    let has_died = matches!(run.ending, Ending::Status(_) | Ending::Crashed(_));
    let last_words = if has_died { &run.stderr } else { "" };
    let noted =
        run.denials.iter().find(|denial| is_own(denial, &workspace.source.text, last_words));
    if let Ending::Denied(denial) = &run.ending {
        return Some(denial.clone());
    }
    // macOS tells us nothing, and Linux nothing of a file that it would not run.
    noted.cloned().or(mentions_refusal(workspace, last_words).then_some(Denial::Unknown))
}

/// A hint for a compiler's errors, if they are about a file that it was refused.
pub fn of_compiler(workspace: &Workspace, errors: &str) -> Option<Message> {
    mentions_refusal(workspace, errors).then(|| message!("denied-include"))
}

/// `last_words` are what it printed as it died, if it did.
fn is_own(denial: &Denial, source: &str, last_words: &str) -> bool {
    let (Denial::Read { path } | Denial::Write { path }) = denial else { return true };
    let is_ordinary_write = matches!(denial, Denial::Write { .. })
        && !SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !path.contains("__pycache__");
    let is_complained_of = refusals(last_words).any(|line| line.contains(path));
    !path.is_empty() && (is_ordinary_write || is_complained_of || quotes(source, path))
}

/// Whether a string of the source is the path, or ends in its last part after a slash.
fn quotes(source: &str, path: &str) -> bool {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    ['"', '\''].iter().any(|mark| {
        source.contains(&format!("{mark}{path}{mark}"))
            || source.contains(&format!("/{name}{mark}"))
    })
}

fn mentions_refusal(workspace: &Workspace, errors: &str) -> bool {
    !matches!(workspace.confinement, Confinement::Off) && refusals(errors).next().is_some()
}

/// On macOS each tool starts through `xcrun`, which complains of its cache in any sandbox.
fn refusals(errors: &str) -> impl Iterator<Item = &str> {
    errors.lines().filter(|line| line.contains(REFUSAL) && !line.contains("xcrun"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_read_is_the_programs_only_if_it_names_it_or_dies_of_it() {
        let read = Denial::Read { path: "/home/t/project".into() };
        assert!(!is_own(&read, "project = 'project'", "ValueError"));
        assert!(is_own(&read, r#"open(home + "/project")"#, ""));
        assert!(is_own(&read, "", &format!("{REFUSAL}: '/home/t/project'")));
    }

    #[test]
    fn the_complaint_of_xcrun_is_no_refusal() {
        let cache =
            format!("cc: error: couldn't create cache file '/var/T/xcrun_db-a' (errno={REFUSAL})");
        assert_eq!(refusals(&cache).count(), 0);
    }
}
