//! How a checker written with testlib gives its verdict.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use mazejudge_runner::io::text::shown;

/// Each is its own exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Wrong,
    Malformed,
    /// The jury's own fault.
    Failed,
}

impl Verdict {
    /// The report file, if there is one, gets the message alone or else XML.
    pub fn give(self, message: &str, report: Option<(&Path, bool)>) -> ExitCode {
        if let Some((path, is_xml)) = report {
            let text = if is_xml { self.xml(message) } else { message.into() };
            if let Err(error) = std::fs::write(path, text) {
                return Self::Failed.give(&format!("cannot write {}: {error}", shown(path)), None);
            }
        }
        let lead = ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize];
        // The exit status says as much.
        let _ = writeln!(io::stderr(), "{lead} {message}");
        ExitCode::from(self as u8)
    }

    fn xml(self, message: &str) -> String {
        let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][self as usize];
        let text = message.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{text}</result>\n"
        )
    }
}
