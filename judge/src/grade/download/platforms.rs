//! How each learning platform names a student's files in a download.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use crate::io::text::regex;

/// What a platform's name for a file or folder says.
pub struct Label {
    /// Which part of the path had the name.
    pub depth: usize,
    pub student: String,
    /// Of several attempts, the greatest is the last.
    pub attempt: String,
    /// The student's own name for the file. A folder or a receipt has none.
    pub file: Option<String>,
}

/// Each pattern's source is in docs/teachers.md.
const PLATFORMS: [&str; 3] = [
    // Moodle: `Full Name_1001_assignsubmission_file`, a folder or the start of a file's name.
    r"^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$",
    // Blackboard: `Title_user_attempt_2026-10-01-12-00-00_maze.cpp`, with a `.txt` as the receipt.
    r"^(?<titled>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$",
    // Canvas: `name_LATE_11_901_maze-1.cpp`, where `-1` marks a file that was handed in again.
    r"^(?<name>.+?)(?:_LATE|_late)?_(?<id>\d+|[A-Za-z0-9]{5})_(?:(?:text|link)\.html|(?<upload>\d+)_(?<file>.+?)(?:-\d+)?(?<extension>\.[^.]+)?)$",
];

/// A label for each path that has one, if the paths are a platform's download.
pub fn labels(paths: &[&[String]]) -> Option<Vec<Option<Label>>> {
    PLATFORMS.iter().find_map(|pattern| {
        let pattern = regex(pattern);
        let find = |path| first_match(&pattern, path);
        let found: Vec<_> = paths.iter().copied().map(find).collect();
        let all = || found.iter().flatten().map(|(_, captures)| captures);
        let parts =
            |name| Vec::from_iter(all().filter_map(|found| Some(found.name(name)?.as_str())));
        // Anybody may put two numbers in a name. In Canvas every file has them, and its own.
        let uploads = parts("upload");
        let is_chance = pattern.as_str().contains("<upload>")
            && (2 * all().count() <= paths.len()
                || uploads.is_empty()
                || HashSet::<&&str>::from_iter(&uploads).len() < uploads.len());
        if all().next().is_none() || is_chance {
            return None;
        }
        let title = title(&parts("titled"));
        let label = |(depth, found): &(usize, Captures)| label(*depth, found, title);
        Some(found.iter().map(|found| found.as_ref().map(label)).collect())
    })
}

fn first_match<'a>(pattern: &Regex, path: &'a [String]) -> Option<(usize, Captures<'a>)> {
    path.iter().enumerate().find_map(|(depth, part)| Some((depth, pattern.captures(part)?)))
}

fn label(depth: usize, found: &Captures, title: usize) -> Label {
    let part = |name| found.name(name).map_or("", |part| part.as_str());
    let student = match part("titled") {
        "" => format!("{} ({})", part("name"), part("id")),
        titled => titled[title..].into(),
    };
    let file = found.name("file").map(|file| format!("{}{}", file.as_str(), part("extension")));
    Label { depth, student, attempt: part("attempt").into(), file }
}

/// The length of the title that these all start with. A title and a user may both have a `_`.
fn title(names: &[&str]) -> usize {
    let first = names.first().copied().unwrap_or_default();
    let mut ends = first.rmatch_indices('_').map(|(index, _)| index + 1);
    ends.find(|&end| names.iter().all(|name| name.starts_with(&first[..end]))).unwrap_or(0)
}

/// GitHub Classroom clones each `TASK-login` into a folder `TASK-submissions`.
pub fn classroom_login<'a>(parent: &str, folder: &'a str) -> Option<&'a str> {
    folder.strip_prefix(parent.strip_suffix("submissions").filter(|task| task.ends_with('-'))?)
}
