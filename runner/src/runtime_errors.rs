//! Reads what a sanitizer or a runtime says of a failed run.

use mazejudge_base::language::excerpt;
use mazejudge_base::run::{RuntimeError, SourceLine};

use super::workspace::Workspace;
use crate::io::text::regex;

/// How many characters are quoted of a message.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// A sanitizer saw a bad use of memory.
    BadMemory,
    /// A language's runtime saw an index past an array's end.
    BadIndex,
    /// A sanitizer saw something else. Endless recursion is not an array's fault.
    Other,
}

/// The first that matches counts. In each pattern, the group is the message.
#[rustfmt::skip]
const PATTERNS: [(Cause, &str); 8] = [
    (Cause::BadMemory, r"runtime error: (index .* out of bounds.*|.* insufficient space.*|.*null pointer of type.*)"),
    (Cause::BadMemory, r"(Assertion '.*(?:size\(\)|empty\(\)).*' failed)"),
    (Cause::Other, r"AddressSanitizer: (stack-overflow) on (?:unknown )?address"),
    (Cause::BadMemory, r"AddressSanitizer: ([a-z-]+-(?:overflow|underflow|after-[a-z]+|free)|SEGV) on (?:unknown )?address"),
    (Cause::BadIndex, r"(IndexError: .*|\w*IndexOutOfBoundsException.*|index out of bounds: .*)"),
    (Cause::BadIndex, r"(Runtime error 2(?:01|16)|ERangeError.*|std::out_of_range)"),
    (Cause::BadIndex, r"(TypeError: Cannot (?:read|set) properties of undefined \((?:reading|setting) '-?\d+'\))"),
    (Cause::Other, r"runtime error: (.*)"),
];

/// With a workspace, the error has its line of the source too.
pub fn find(stderr: &str, workspace: Option<&Workspace>) -> Option<RuntimeError> {
    let (cause, message) = PATTERNS
        .into_iter()
        .find_map(|(cause, pattern)| Some((cause, regex(pattern).captures(stderr)?.get(1)?)))?;
    Some(RuntimeError {
        by_sanitizer: cause != Cause::BadIndex,
        is_about_memory: cause != Cause::Other,
        text: excerpt(message.as_str(), LONGEST_QUOTE),
        line: workspace.and_then(|workspace| source_line(stderr, message.start(), workspace)),
    })
}

/// Python has the place before the message; the others have it on the message's line or after.
fn source_line(stderr: &str, message_start: usize, workspace: &Workspace) -> Option<SourceLine> {
    let name = regex_lite::escape(&workspace.name);
    let places = regex(&format!(r#"{name}(?::|", line )(\d+)|line (\d+) of {name}"#));
    let line_start = stderr[..message_start].rfind('\n').map_or(0, |end| end + 1);
    let place =
        places.captures(&stderr[line_start..]).or_else(|| places.captures_iter(stderr).last())?;
    let number: usize = place.get(1).or(place.get(2))?.as_str().parse().ok()?;
    workspace.source.line(number)
}
