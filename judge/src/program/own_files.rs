//! Serves a program that uses files of its own in place of standard input and output.

use std::path::Path;
use std::{fs, io};

use mazejudge_core::stress::Run;

use crate::io::text::regex;

const LARGEST_OUTPUT: u64 = 16 << 20;

/// Whether the source has a call that opens a file by its name.
pub fn opens_files(source: &str) -> bool {
    let opening = r#"(?i)\bf?(re)?open(_s)?\s*\(\s*[^\s0]|fstream\s+\w|File(Reader|Writer|InputStream|OutputStream|::open|::create)?\s*\(\s*"|Files\.|\bassign(file)?\s*\(\s*\w+\s*,\s*'|FileSync\s*\(\s*["'][^/]"#;
    !quoted_files(source).is_empty() || regex(opening).is_match(source)
}

/// The names of files in the current folder that the source opens.
pub fn quoted_files(source: &str) -> Vec<String> {
    let opening = r#"(?i)(?:open|stream\s*\w*|File\w*|Writer|assign|Sync|to_string|create|Paths\.get)\s*\((?:\s*\w+\s*,)?\s*["'](?:\./)?(\w[\w .-]*)["']"#;
    regex(opening).captures_iter(source).map(|found| found[1].to_string()).collect()
}

pub fn take_written_files(folder: &Path, input: &str, run: &mut Run) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.metadata().is_ok_and(|file| file.is_file() && file.len() < LARGEST_OUTPUT)
            && let Ok(text) = fs::read_to_string(entry.path())
            && text != input
        {
            run.stdout += &text;
            run.files.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    run.files.sort();
    run.files.dedup();
    Ok(())
}
