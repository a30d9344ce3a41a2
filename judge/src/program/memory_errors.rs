//! Reads what a sanitizer or a runtime says of a failed run.

use regex_lite::Regex;

/// A fault that a tool has seen happen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    pub by: &'static str,
    pub message: String,
    /// The line of the source, from 1.
    pub line: Option<usize>,
    /// If not, it is some other undefined behaviour.
    pub is_about_memory: bool,
}

const SANITIZER: &str = "A sanitizer";
const RUNTIME: &str = "The runtime";

/// Who says it, a pattern whose group is the message, and whether that is about memory.
const MESSAGES: [(&str, &str, bool); 7] = [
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

/// `name` is the source's, if there is one.
pub fn sighting(stderr: &str, name: Option<&str>) -> Option<Sighting> {
    let pattern = |text: &str| Regex::new(text).expect("a valid pattern");
    MESSAGES.into_iter().find_map(|(by, message, is_about_memory)| {
        let found = pattern(message).captures(stderr)?.get(1)?;
        let line = name.and_then(|name| {
            let name = regex_lite::escape(name);
            let places = pattern(&format!(r#"{name}(?::|", line )(\d+)|line (\d+) of {name}"#));
            // Python has the place before the message; the others have it on that line or after.
            let line_start = stderr[..found.start()].rfind('\n').map_or(0, |end| end + 1);
            let place = places
                .captures(&stderr[line_start..])
                .or_else(|| places.captures_iter(stderr).last())?;
            place.get(1).or(place.get(2))?.as_str().parse().ok()
        });
        // Endless recursion is not an array's fault.
        let is_about_memory = is_about_memory && found.as_str() != "stack-overflow";
        Some(Sighting { by, message: found.as_str().into(), line, is_about_memory })
    })
}
