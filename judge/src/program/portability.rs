//! Tells a program that is written for another system or version from one with a typing mistake.

use mazejudge_core::language::Message;
use mazejudge_core::message;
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

/// `errors` are a compiler's or a runtime's.
pub fn hint(source: &Source, errors: &str) -> Option<Message> {
    if source.toolchain.kind == LanguageKind::Python {
        return regex(PYTHON_2).is_match(errors).then(|| message!("python-2"));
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
