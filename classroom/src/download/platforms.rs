//! How each learning platform names a student's files in a download.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::LazyLock;

use mazejudge_runner::io::text::regex;
use regex_lite::{Captures, Regex};

/// A platform that has both a download and a gradebook.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Moodle,
    Blackboard,
    Canvas,
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A student or a group, as a platform knows them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub platform: Platform,
    /// Blackboard's files have none.
    pub name: String,
    /// Moodle's default team has none.
    pub id: String,
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&*self.name, &*self.id) {
            ("", only) | (only, "") => f.write_str(only),
            (name, id) => write!(f, "{name} ({id})"),
        }
    }
}

/// What a platform's name for a file or folder says.
#[derive(Clone)]
pub struct Label {
    pub owner: Identity,
    /// Of several attempts, the greatest is the last.
    pub attempt: String,
    /// Canvas's number for the file.
    pub upload: String,
    /// The file's own name. A folder or a receipt has none.
    pub file: Option<String>,
    /// Only Canvas tells.
    pub is_late: Option<bool>,
}

impl Label {
    /// In Canvas a name may end in a number, so `team_1_11_901_a.c` is also `team_1`'s, with the id 11.
    pub fn with_longer_name(&self) -> Option<Self> {
        let owner = &self.owner;
        let rest = format!("_{}_{}", self.upload, self.file.as_ref()?);
        let other = Platform::Canvas.label(&format!("-{rest}"))?;
        let name = format!("{}_{}", owner.name, owner.id);
        let is_possible = self.is_late == Some(false) && other.owner.name == "-";
        is_possible.then_some(Self { owner: Identity { name, ..other.owner }, ..other })
    }
}

/// Each pattern's source is in docs/teachers.md. The first that fits counts.
static PATTERNS: LazyLock<[(Platform, Regex); 5]> = LazyLock::new(|| {
    let canvas = |id: &str| {
        let file = r"(?:(?:text|link)\.html|(?<upload>\d+)_(?<file>.+))";
        regex(&format!(r"^(?<name>.+?)(?<late>_LATE|_late)?_(?<id>{id})_{file}$"))
    };
    let moodle = |owner: &str| regex(&format!(r"^{owner}_assignsubmission_[a-z]+_?(?<file>.+)?$"));
    [
        // `Full Name_1001_assignsubmission_file`, a folder or the start of a file's name.
        (Platform::Moodle, moodle(r"(?<name>.+?)_(?<id>\d+)")),
        (Platform::Moodle, moodle(r"(?<name>.+?)")),
        // `Title_user_attempt_2026-10-01-12-00-00_maze.cpp`, with a `.txt` as the receipt. The word
        // `attempt` is translated. The id starts with the title until that is known.
        (
            Platform::Blackboard,
            regex(r"^(?<id>.+?_.+?)_[^_]+_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$"),
        ),
        // `name_LATE_11_901_maze.cpp`. An anonymous student's id has five letters or digits.
        (Platform::Canvas, canvas(r"\d+")),
        (Platform::Canvas, canvas("[A-Za-z0-9]{5}")),
    ]
});

impl Platform {
    /// What the name of a file or a folder says, if it has this platform's form.
    pub fn label(self, name: &str) -> Option<Label> {
        // Classroom 50's folder ends in a date, which would pass for Canvas's two numbers.
        static CLASSROOM: LazyLock<Regex> =
            LazyLock::new(|| regex(r"_submissions_\d{4}_\d\d_\d\d_T_"));
        if CLASSROOM.is_match(name) {
            return None;
        }
        let mut patterns = PATTERNS.iter().filter(|(platform, _)| *platform == self);
        let found: Captures = patterns.find_map(|(_, pattern)| pattern.captures(name))?;
        let part = |name| found.name(name).map(|part| part.as_str().to_string());
        let text = |name| part(name).unwrap_or_default();
        let owner = Identity { platform: self, name: text("name"), id: text("id") };
        let is_late = (self == Self::Canvas).then(|| part("late").is_some());
        Some(Label {
            owner,
            attempt: text("attempt"),
            upload: text("upload"),
            file: part("file"),
            is_late,
        })
    }
}

/// Anybody may put two numbers in a name. In Canvas an id has one name, and an upload is one file,
/// which the members of a group may share.
pub fn could_be_canvas(labels: &[Label]) -> bool {
    let mut names = HashMap::new();
    let mut files = HashMap::new();
    labels.iter().all(|Label { owner, upload, file, .. }| {
        let has_one_name = *names.entry(&owner.id).or_insert(&owner.name) == &owner.name;
        has_one_name && *files.entry(upload).or_insert(file) == file
    })
}

/// A file's name without the `-1` that Canvas adds when it is handed in again.
pub fn without_copy_number(file: &str) -> String {
    static COPY: LazyLock<Regex> = LazyLock::new(|| regex(r"^(.+)-\d+(\.[^.]+)?$"));
    COPY.replace(file, "$1$2").into_owned()
}

/// The length of the assignment's title that Blackboard puts before each user. Both may have a `_`,
/// so users that are `known` from the receipts or the gradebook decide. `None` if they fit two
/// lengths equally well.
pub fn title_length(titled: &[&str], known: &HashSet<String>) -> Option<usize> {
    let first = titled.first().copied().unwrap_or_default();
    let ends = first.match_indices('_').map(|(index, _)| index + 1);
    let ends: Vec<usize> =
        ends.filter(|&end| titled.iter().all(|name| name.starts_with(&first[..end]))).collect();
    let users = |end: usize| titled.iter().map(move |name| &name[end..]);

    let known_users = |end| users(end).filter(|user| known.contains(&user.to_lowercase())).count();
    let most_known = ends.iter().copied().map(known_users).max().unwrap_or(0);
    if most_known > 0 {
        let mut best = ends.iter().copied().filter(|&end| known_users(end) == most_known);
        return best.next().filter(|_| best.next().is_none());
    }
    // With nobody known, only the rows' names depend on this. A shared part is then the title's,
    // unless that leaves only numbers.
    let is_one_user = titled.iter().all(|name| *name == first);
    let has_words = |&end: &usize| users(end).any(|user| user.contains(char::is_alphabetic));
    let longest = ends.iter().rev().copied().find(has_words).filter(|_| !is_one_user);
    Some(longest.or(ends.first().copied()).unwrap_or(0))
}

/// The user in a Blackboard receipt, whose first line is like `Name: Ana Gil (a_gil)`.
pub fn user_in_receipt(receipt: &str) -> Option<String> {
    let (_, user) = receipt.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some(user.to_lowercase())
}

/// GitHub Classroom clones each `TASK-login` into `TASK-submissions`, and Classroom 50 into
/// `TASK_submissions_TIME`.
pub fn classroom_login<'a>(parent: &str, folder: &'a str) -> Option<&'a str> {
    let task = parent.strip_suffix("-submissions");
    let task = task.or_else(|| Some(parent.split_once("_submissions_")?.0))?;
    folder.strip_prefix(task)?.strip_prefix('-')
}

#[cfg(test)]
mod tests {
    use super::Platform::{Blackboard, Canvas, Moodle};
    use super::*;

    fn read(platform: Platform, name: &str) -> String {
        let label = platform.label(name).unwrap();
        format!("{}: {}", label.owner, label.file.unwrap_or_default())
    }

    #[test]
    fn each_platform_names_the_student_and_the_file() {
        assert_eq!(read(Moodle, "Ana Gil_7_assignsubmission_file_a.c"), "Ana Gil (7): a.c");
        assert_eq!(read(Moodle, "Default group_assignsubmission_file"), "Default group: ");
        assert_eq!(read(Canvas, "de_la_torre_LATE_7_901_a.c"), "de_la_torre (7): a.c");
        assert_eq!(read(Blackboard, "Lab_ana_poging_2026-10-01-12-00-00_a.c"), "Lab_ana: a.c");
    }

    #[test]
    fn two_numbers_that_every_file_shares_are_not_canvas() {
        let is_canvas =
            |names: [&str; 2]| could_be_canvas(&names.map(|it| Canvas.label(it).unwrap()));
        assert!(!is_canvas(["lab_1_2_ana.c", "lab_1_2_luis.c"]));
        assert!(!is_canvas(["ana_2026_1_maze.c", "luis_2026_1_maze.c"]));
        assert!(is_canvas(["ana_11_901_maze.c", "luis_12_901_maze.c"]));
    }

    #[test]
    fn a_title_ends_where_the_users_begin() {
        let first_user = |titled: &[&'static str], known: &[&str]| {
            let known = known.iter().map(|user| user.to_string()).collect();
            title_length(titled, &known).map_or("in doubt", |length| &titled[0][length..])
        };
        assert_eq!(first_user(&["Lab_3_ana", "Lab_3_luis"], &[]), "ana");
        assert_eq!(first_user(&["Lab_s_101", "Lab_s_102"], &[]), "s_101");
        assert_eq!(first_user(&["Lab_ana_lopez"], &[]), "ana_lopez");
        assert_eq!(first_user(&["Lab_3_al_ana", "Lab_3_al_luis"], &["al_luis"]), "al_ana");
        assert_eq!(first_user(&["Lab_al_ana"], &["al_ana", "ana"]), "in doubt");
    }
}
