//! Reads what a sanitizer or a runtime says of a failed run.

use mazejudge_core::diagnose::RuntimeError;
use mazejudge_core::language::excerpt;

use crate::io::text::regex;

/// Of a message or a line of source, so many characters are quoted.
const LONGEST_QUOTE: usize = 200;

/// What sanitizers say of a bad use of memory. In each pattern, the group is the message.
const BAD_MEMORY: [&str; 3] = [
    r"runtime error: (index .* out of bounds.*|.* insufficient space.*|.*null pointer of type.*)",
    r"(Assertion '.*(?:size\(\)|empty\(\)).*' failed)",
    r"AddressSanitizer: ([a-z-]+-(?:overflow|underflow|after-[a-z]+|free)|SEGV) on (?:unknown )?address",
];
/// What the languages' runtimes say of an index past an array's end.
const BAD_INDEX: [&str; 3] = [
    r"(IndexError: .*|\w*IndexOutOfBoundsException.*|index out of bounds: .*)",
    r"(Runtime error 2(?:01|16)|ERangeError.*|std::out_of_range)",
    r"(TypeError: Cannot (?:read|set) properties of undefined \((?:reading|setting) '-?\d+'\))",
];
/// What a sanitizer says of any other undefined behaviour.
const UNDEFINED: &str = r"runtime error: (.*)";

/// `source` is its name and its text, if there is one.
pub fn find(stderr: &str, source: Option<(&str, &str)>) -> Option<RuntimeError> {
    let mut patterns = BAD_MEMORY.into_iter().chain(BAD_INDEX).chain([UNDEFINED]);
    let (pattern, found) =
        patterns.find_map(|pattern| Some((pattern, regex(pattern).captures(stderr)?.get(1)?)))?;
    Some(RuntimeError {
        by_sanitizer: !BAD_INDEX.contains(&pattern),
        // Endless recursion is not an array's fault.
        is_about_memory: pattern != UNDEFINED && found.as_str() != "stack-overflow",
        text: excerpt(found.as_str(), LONGEST_QUOTE),
        line: source.and_then(|source| source_line(stderr, found.start(), source)),
    })
}

/// Python has the place before the message; the others have it on the message's line or after.
fn source_line(
    stderr: &str,
    message: usize,
    (name, text): (&str, &str),
) -> Option<(usize, String)> {
    let name = regex_lite::escape(name);
    let places = regex(&format!(r#"{name}(?::|", line )(\d+)|line (\d+) of {name}"#));
    let after = &stderr[stderr[..message].rfind('\n').map_or(0, |end| end + 1)..];
    let place = places.captures(after).or_else(|| places.captures_iter(stderr).last())?;
    let line: usize = place.get(1).or(place.get(2))?.as_str().parse().ok()?;
    Some((line, excerpt(text.lines().nth(line.checked_sub(1)?)?.trim(), LONGEST_QUOTE)))
}
