//! Explains the errors that are no typing mistake: another system or version, a file in the way, or
//! an array that no executable can hold.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use regex_lite::escape;

use super::languages::LanguageKind;
use super::source::Source;
use crate::io::text::regex;

const WINDOWS_HEADERS: [&str; 6] =
    ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"];

/// Each with what to write instead, if anything need be.
const WINDOWS_NAMES: [(&str, Option<&str>); 18] = [
    ("__int64", Some("long long")),
    ("_int64", Some("long long")),
    ("scanf_s", Some("scanf")),
    ("sscanf_s", Some("sscanf")),
    ("printf_s", Some("printf")),
    ("sprintf_s", Some("snprintf")),
    ("gets_s", Some("fgets")),
    ("strcpy_s", Some("strcpy")),
    ("strcat_s", Some("strcat")),
    ("strrev", Some("std::reverse")),
    ("_strrev", Some("std::reverse")),
    ("itoa", Some("sprintf")),
    ("_itoa", Some("sprintf")),
    ("stricmp", Some("strcasecmp")),
    ("_tmain", Some("main")),
    ("getch", None),
    ("_getch", None),
    ("freopen_s", None),
];

const PYTHON_2: &str = r"Missing parentheses in call to 'print'|name '(raw_input|xrange|long|unicode)' is not defined|No module named '(Queue|cStringIO)'|has no attribute '(iteritems|has_key|maxint)'|multiple exception types must be parenthesized";

const HUGE_ARRAY: &str = r"relocation truncated to fit|relocation \w+ out of range|size of (array|variable) .* (is too large|exceeds)|array is too large";
/// The modules of Python's own that solutions import.
const PYTHON_MODULES: [&str; 10] = [
    "queue",
    "heapq",
    "collections",
    "math",
    "random",
    "copy",
    "bisect",
    "string",
    "typing",
    "itertools",
];

/// A file beside the program that Python takes for one of its own modules.
pub fn hidden_module(source: &Source, errors: &str) -> Option<Message> {
    let is_hidden = |module: &&str| {
        let file = format!("{module}.py");
        let is_blamed = errors.contains(&file) || errors.contains(&format!("module '{module}'"));
        is_blamed && source.helpers().iter().any(|helper| helper.path.as_os_str() == file.as_str())
    };
    PYTHON_MODULES.into_iter().find(is_hidden).map(|module| message!("hidden-module", module))
}

/// `errors` are a compiler's or a runtime's.
pub fn hint(source: &Source, errors: &str) -> Option<Message> {
    if source.toolchain.kind == LanguageKind::Python {
        return regex(PYTHON_2)
            .is_match(errors)
            .then(|| message!("python-2"))
            .or_else(|| hidden_module(source, errors));
    }
    if regex(HUGE_ARRAY).is_match(errors) {
        return Some(message!("huge-array"));
    }
    // The name must be what the error is about, and not just stand in a line that it quotes.
    let is_missed = |name: &str| {
        let error = format!(r"(error: |undefined reference to )[^\n;]*\b{}\b", escape(name));
        source.toolchain.is_like_c() && regex(&error).is_match(errors)
    };
    if let Some(name) = WINDOWS_HEADERS.into_iter().find(|name| is_missed(name)) {
        return Some(message!("windows-header", name));
    }
    Some(match WINDOWS_NAMES.into_iter().find(|(name, _)| is_missed(name))? {
        (name, Some(portable)) => message!("windows-name", name, portable),
        (name, None) => message!("windows-call", name),
    })
}
