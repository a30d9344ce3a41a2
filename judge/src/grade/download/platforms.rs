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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Platform {
    Moodle,
    Blackboard,
    Canvas,
}

impl Platform {
    /// Each pattern's source is in docs/teachers.md.
    fn pattern(self) -> Regex {
        regex(match self {
            // `Full Name_1001_assignsubmission_file`, a folder or the start of a file's name.
            Self::Moodle => r"^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$",
            // `Title_user_attempt_2026-10-01-12-00-00_maze.cpp`, with a `.txt` as the receipt.
            Self::Blackboard => {
                r"^(?<titled>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$"
            }
            // `name_LATE_11_901_maze-1.cpp`, where `-1` marks a file that was handed in again.
            Self::Canvas => {
                r"^(?<name>.+?)(?:_LATE|_late)?_(?<id>\d+|[A-Za-z0-9]{5})_(?:(?:text|link)\.html|(?<upload>\d+)_(?<file>.+?)(?:-\d+)?(?<extension>\.[^.]+)?)$"
            }
        })
    }
}

/// A label for each path that has one, if the paths are a platform's download.
pub fn labels(paths: &[&[String]]) -> Option<Vec<Option<Label>>> {
    let platforms = [Platform::Moodle, Platform::Blackboard, Platform::Canvas];
    platforms.into_iter().find_map(|platform| labels_of(platform, paths))
}

fn labels_of(platform: Platform, paths: &[&[String]]) -> Option<Vec<Option<Label>>> {
    let pattern = platform.pattern();
    let found: Vec<_> = paths.iter().map(|path| first_match(&pattern, path)).collect();
    let matches: Vec<&Captures> = found.iter().flatten().map(|(_, captures)| captures).collect();
    let parts =
        |name| Vec::from_iter(matches.iter().filter_map(|it| Some(it.name(name)?.as_str())));
    if matches.is_empty() {
        return None;
    }
    // Anybody may put two numbers in a name. In Canvas every file has them, and its own.
    if platform == Platform::Canvas {
        let uploads = parts("upload");
        let has_repeats = HashSet::<&&str>::from_iter(&uploads).len() < uploads.len();
        if 2 * matches.len() <= paths.len() || uploads.is_empty() || has_repeats {
            return None;
        }
    }
    let title = title(&parts("titled"));
    let label = |(depth, found): &(usize, Captures)| label(*depth, found, title);
    Some(found.iter().map(|found| found.as_ref().map(label)).collect())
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The student and the file of each name.
    fn read(names: &[&str]) -> Option<Vec<String>> {
        let paths: Vec<[String; 1]> = names.iter().map(|&name| [name.into()]).collect();
        let labels = labels(&Vec::from_iter(paths.iter().map(|path| &path[..])))?;
        let line = |label: Label| format!("{}: {}", label.student, label.file.unwrap_or_default());
        Some(labels.into_iter().flatten().map(line).collect())
    }

    #[test]
    fn each_platform_names_the_student_and_the_file() {
        assert_eq!(read(&["Ana Gil_7_assignsubmission_file_a.c"]).unwrap(), ["Ana Gil (7): a.c"]);
        assert_eq!(read(&["gilana_LATE_7_901_a-2.c"]).unwrap(), ["gilana (7): a.c"]);
        assert_eq!(read(&["Lab_ana_attempt_2026-10-01-12-00-00_a.c"]).unwrap(), ["ana: a.c"]);
    }

    #[test]
    fn two_numbers_that_every_file_shares_are_not_canvas() {
        assert_eq!(read(&["lab_1_2_ana.c", "lab_1_2_luis.c"]), None);
    }
}
