//! The few compiler warnings that are nearly always bugs.

use mazejudge_base::language::excerpt;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::{Compiled, Target, Workspace};

use crate::outcome::Warning;

/// GCC and Clang both know these.
const WARNINGS: [&str; 6] = [
    "return-type",
    "format",
    "sizeof-pointer-memaccess",
    "sizeof-array-argument",
    "tautological-compare",
    "array-bounds",
];
/// More would be a list to skim, and not a hint.
const MAX_WARNINGS: usize = 3;

pub fn warnings(workspace: &Workspace) -> Vec<Warning> {
    let flags = WARNINGS.map(|name| format!("-W{name}"));
    let flags = [&flags.each_ref().map(String::as_str), workspace.quick_flags()].concat();
    let target =
        Target { flags: &flags, shows_warnings: true, ..Target::new(&workspace.name, "warned") };
    let Ok(Compiled::Built { messages }) = workspace.compile(target) else {
        return Vec::new();
    };
    let name = regex_lite::escape(&workspace.name);
    let kinds = WARNINGS.join("|");
    let warning = regex(&format!(r"(?m)^{name}:(\d+):\d+: warning: (.*) \[-W({kinds})=?\]"));
    let warnings = warning.captures_iter(&messages).filter_map(|found| {
        let line = found[1].parse().ok()?;
        let text = excerpt(&found[2], 200);
        // A function whose every branch returns gets this one too.
        let is_harmless = text.starts_with("control reaches") && returns_near(workspace, line);
        let is_harmless =
            is_harmless || text.contains("main") && !text.contains("return statement");
        (!is_harmless).then_some(Warning { line, text })
    });
    warnings.take(MAX_WARNINGS).collect()
}

/// Whether the last lines of a function, up to this one, have a `return`.
fn returns_near(workspace: &Workspace, last_line: usize) -> bool {
    const NEAR: usize = 3;
    let lines = workspace.source.text.lines().skip(last_line.saturating_sub(NEAR));
    lines.take(NEAR).any(|line| line.contains("return"))
}
