//! Serves a program that uses files of its own in place of standard input and output.

use std::path::Path;
use std::{fs, io};

use mazejudge_base::run::{Limits, Run};

use crate::io::text::{decode, regex};

/// Each language's ways to open a file. The descriptor 0 and `/dev/stdin` are standard input.
const OPENING_CALL: &str = r#"(?xi)
      \b f? (re)? open (_s)? \s* \( \s* [^\s0]
    | fstream \s+ \w
    | File (Reader|Writer|InputStream|OutputStream|::open|::create)? \s* \( \s* "
    | Files\.
    | \b assign (file)? \s* \( \s* \w+ \s* , \s* '
    | FileSync \s* \( \s* ["'] [^/]"#;

/// Such a call, with a plain file name as its first or second argument.
const QUOTED_FILE: &str = r#"(?xi)
    (?: open | stream \s* \w* | File\w* | Writer | assign | Sync | to_string | create | Paths\.get )
    \s* \( (?: \s* \w+ \s* , )? \s* ["'] (?: \./ )? ( (?: \w [\w-]* / )* \w [\w\x20.-]* ) ["']"#;

/// Whether the source has a call that opens a file by its name.
pub fn opens_files(source: &str) -> bool {
    !quoted_files(source).is_empty() || regex(OPENING_CALL).is_match(source)
}

/// The names of files in the current folder, or below it, that the source opens.
pub fn quoted_files(source: &str) -> Vec<String> {
    regex(QUOTED_FILE).captures_iter(source).map(|found| found[1].to_string()).collect()
}

/// Adds to the run's output each file in the folder that is not just the input.
pub fn take_written_files(folder: &Path, input: &[u8], run: &mut Run) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let metadata = entry.metadata()?;
        if !metadata.is_file() || metadata.len() >= Limits::USUAL_OUTPUT << 20 {
            continue;
        }
        // The program may have made a file that nobody can read.
        let Ok(bytes) = fs::read(entry.path()) else { continue };
        if bytes != input {
            run.stdout += &decode(&bytes);
            run.files.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    run.files.sort();
    run.files.dedup();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_input_by_another_name_is_no_file() {
        assert!(!opens_files("data = open(0).read()"));
        assert!(!opens_files("fs.readFileSync('/dev/stdin')"));
        assert_eq!(quoted_files(r#"freopen("./my in.txt", "r", stdin);"#), ["my in.txt"]);
    }

    #[test]
    fn a_written_file_is_output_even_if_it_is_not_utf8() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), "3 3\n").unwrap();
        fs::write(folder.path().join("out.txt"), b"INF \xf1\n").unwrap();
        let mut run = Run::default();
        take_written_files(folder.path(), b"3 3\n", &mut run).unwrap();
        assert_eq!(run.stdout, "INF \u{fffd}\n");
        assert_eq!(run.files, ["out.txt"]);
    }
}
