//! Reads what a sanitizer or a runtime says of a failed run.

use std::collections::BTreeMap;

use mazejudge_base::language::excerpt;
use mazejudge_base::run::{RuntimeError, SourceLine};
use regex_lite::{Captures, Regex};

use super::source::Source;
use crate::io::text::regex;

/// How many characters are quoted of a message.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// A sanitizer saw a bad use of memory.
    BadMemory,
    /// A language's runtime saw an index past an array's end.
    BadIndex,
    /// A runtime or a sanitizer saw the stack overflow, which is not an array's fault.
    TooDeep,
    /// A sanitizer saw something else.
    Other,
}

/// The first that matches counts. In each pattern, the group is the message.
#[rustfmt::skip]
const PATTERNS: [(Cause, &str); 9] = [
    (Cause::BadMemory, r"runtime error: (index .* out of bounds.*|.* insufficient space.*|.*null pointer of type.*)"),
    (Cause::BadMemory, r"(Assertion '.*(?:size\(\)|empty\(\)).*' failed)"),
    (Cause::TooDeep, r"AddressSanitizer: (stack-overflow) on (?:unknown )?address"),
    (Cause::TooDeep, r"(RecursionError: .*|java.lang.StackOverflowError)"),
    (Cause::BadMemory, r"AddressSanitizer: ([a-z-]+-(?:overflow|underflow|after-[a-z]+|free)|SEGV) on (?:unknown )?address"),
    (Cause::BadIndex, r"(IndexError: .*|\w*IndexOutOfBoundsException.*|index out of bounds: .*)"),
    (Cause::BadIndex, r"(Runtime error 2(?:01|16)|ERangeError.*|std::out_of_range)"),
    (Cause::BadIndex, r"(TypeError: Cannot (?:read|set) properties of undefined \((?:reading|setting) '-?\d+'\))"),
    (Cause::Other, r"runtime error: (.*)"),
];

/// With a source, the error has its line of the source too.
pub fn find(stderr: &str, source: Option<&Source>) -> Option<RuntimeError> {
    let (cause, message) = PATTERNS
        .into_iter()
        .find_map(|(cause, pattern)| Some((cause, regex(pattern).captures(stderr)?.get(1)?)))?;
    Some(RuntimeError {
        by_sanitizer: cause != Cause::BadIndex
            && (cause != Cause::TooDeep || stderr.contains("Sanitizer")),
        is_about_memory: matches!(cause, Cause::BadMemory | Cause::BadIndex),
        is_too_deep: cause == Cause::TooDeep,
        text: excerpt(message.as_str(), LONGEST_QUOTE),
        line: source.and_then(|source| match cause {
            Cause::TooDeep => repeated_line(stderr, source),
            _ => source_line(stderr, message.start(), source),
        }),
    })
}

fn places(source: &Source) -> Regex {
    let name = regex_lite::escape(&source.name);
    regex(&format!(r#"{name}(?::|", line )(\d+)|line (\d+) of {name}"#))
}

fn number_in(place: Captures) -> Option<usize> {
    place.get(1).or(place.get(2))?.as_str().parse().ok()
}

/// Python has the place before the message; the others have it on the message's line or after.
fn source_line(stderr: &str, message_start: usize, source: &Source) -> Option<SourceLine> {
    let places = places(source);
    let line_start = stderr[..message_start].rfind('\n').map_or(0, |end| end + 1);
    let place =
        places.captures(&stderr[line_start..]).or_else(|| places.captures_iter(stderr).last())?;
    source.line(number_in(place)?)
}

/// The stack ends wherever it happens to be full. The call that filled it is there most often.
fn repeated_line(stderr: &str, source: &Source) -> Option<SourceLine> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for number in places(source).captures_iter(stderr).filter_map(number_in) {
        *counts.entry(number).or_default() += 1;
    }
    source.line(counts.into_iter().max_by_key(|&(_, count)| count)?.0)
}
