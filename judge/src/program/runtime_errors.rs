//! Reads what a sanitizer or a runtime says of a failed run.

use mazejudge_core::diagnose::RuntimeError;
use mazejudge_core::language::excerpt;
use regex_lite::Regex;

/// Of a message or a line of source, so many characters are quoted.
const LONGEST_QUOTE: usize = 200;

const SANITIZER: bool = true;
const RUNTIME: bool = false;

/// Who says it, a pattern whose group is the message, and whether that is about memory.
const MESSAGES: [(bool, &str, bool); 7] = [
    (
        SANITIZER,
        r"runtime error: (index .* out of bounds.*|.* insufficient space.*|.*null pointer of type.*)",
        true,
    ),
    (SANITIZER, r"(Assertion '.*(?:size\(\)|empty\(\)).*' failed)", true),
    (
        SANITIZER,
        r"AddressSanitizer: ([a-z-]+-(?:overflow|underflow|after-[a-z]+|free)|SEGV) on (?:unknown )?address",
        true,
    ),
    (RUNTIME, r"(IndexError: .*|\w*IndexOutOfBoundsException.*|index out of bounds: .*)", true),
    (RUNTIME, r"(Runtime error 2(?:01|16)|ERangeError.*|std::out_of_range)", true),
    (
        RUNTIME,
        r"(TypeError: Cannot (?:read|set) properties of undefined \((?:reading|setting) '-?\d+'\))",
        true,
    ),
    (SANITIZER, r"runtime error: (.*)", false),
];

/// `source` is its name and its text, if there is one.
pub fn find(stderr: &str, source: Option<(&str, &str)>) -> Option<RuntimeError> {
    let pattern = |text: &str| Regex::new(text).expect("a valid pattern");
    MESSAGES.into_iter().find_map(|(by_sanitizer, message, is_about_memory)| {
        let found = pattern(message).captures(stderr)?.get(1)?;
        let line = source.and_then(|(name, text)| {
            let name = regex_lite::escape(name);
            let places = pattern(&format!(r#"{name}(?::|", line )(\d+)|line (\d+) of {name}"#));
            // Python has the place before the message; the others have it on that line or after.
            let line_start = stderr[..found.start()].rfind('\n').map_or(0, |end| end + 1);
            let place = places
                .captures(&stderr[line_start..])
                .or_else(|| places.captures_iter(stderr).last())?;
            let line: usize = place.get(1).or(place.get(2))?.as_str().parse().ok()?;
            Some((line, excerpt(text.lines().nth(line.checked_sub(1)?)?.trim(), LONGEST_QUOTE)))
        });
        // Endless recursion is not an array's fault.
        let is_about_memory = is_about_memory && found.as_str() != "stack-overflow";
        Some(RuntimeError {
            by_sanitizer,
            text: excerpt(found.as_str(), LONGEST_QUOTE),
            line,
            is_about_memory,
        })
    })
}
