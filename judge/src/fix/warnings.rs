//! The few compiler warnings that are nearly always bugs.

use mazejudge_core::language::excerpt;
use mazejudge_core::report::Warning;
use regex_lite::Regex;

use crate::program::Workspace;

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
const MOST_WARNINGS: usize = 3;

pub fn warnings(workspace: &Workspace) -> Vec<Warning> {
    let flags = WARNINGS.map(|name| format!("-W{name}")).join(" ");
    let said = workspace
        .source
        .toolchain
        .is_like_c()
        .then(|| workspace.compile_with_warnings(&flags))
        .flatten();
    let name = regex_lite::escape(&workspace.name);
    let warning = Regex::new(&format!(
        r"(?m)^{name}:(\d+):\d+: warning: (.*) \[-W({})=?\]",
        WARNINGS.join("|")
    ));
    let (warning, said) = (warning.expect("a valid pattern"), said.unwrap_or_default());
    // A function whose every branch returns gets this one too.
    let found = warning.captures_iter(&said).filter(|found| {
        !found[2].starts_with("control reaches") || has_no_return_near(workspace, &found[1])
    });
    let warnings = found.filter_map(|found| {
        Some(Warning { line: found[1].parse().ok()?, text: excerpt(&found[2], 200) })
    });
    warnings.take(MOST_WARNINGS).collect()
}

/// Whether the last lines of a function, up to this one, lack a `return`.
fn has_no_return_near(workspace: &Workspace, last_line: &str) -> bool {
    const NEAR: usize = 3;
    let first = last_line.parse::<usize>().unwrap_or(0).saturating_sub(NEAR);
    !workspace.source.text.lines().skip(first).take(NEAR).any(|line| line.contains("return"))
}
