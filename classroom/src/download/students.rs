//! Decides who the students of one download are, before anything is known of their programs.

use std::fs::File;
use std::path::Path;

use mazejudge_runner::io::files::cannot_read;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Failure, Result, failure};

use super::entries::{Entry, list_folder, list_zip};
use super::layout::{self, Part, Reading};
use super::names::is_litter;
use super::platforms::{Platform, classroom_login};
use super::{Download, Roster, SkipReason, Submission, labelled};

const MAX_ENTRIES: usize = 500_000;
/// How many rows are named when the teacher is asked how to read a download.
const MAX_NAMED: usize = 6;

/// One path of the command line.
struct Sorter<'a> {
    path: &'a Path,
    roster: &'a Roster,
    /// The download's own name, and then those of the folders that only wrap its content.
    wrappers: Vec<String>,
    download: Download,
}

/// Each file is in one submission, or is skipped.
pub fn read(path: &Path, roster: &Roster) -> Result<Download> {
    let itself = Entry::file(&std::path::absolute(path).unwrap_or(path.into()));
    let unreadable = |error| cannot_read(&shown(path), &error);
    let name = itself.name().to_string();
    let mut entries = if path.metadata().map_err(unreadable)?.is_dir() {
        list_folder(path).map_err(unreadable)?
    } else if itself.is_zip() {
        File::open(path).and_then(|file| list_zip(file, MAX_ENTRIES)).map_err(unreadable)?
    } else {
        vec![itself]
    };
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    let listed = entries.clone();

    let mut sorter = Sorter { path, roster, wrappers: vec![name], download: Download::default() };
    sorter.sort(entries)?;
    sorter.download.check_accounts_for(&listed)?;
    sorter.download.submissions.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(sorter.download)
}

impl Sorter<'_> {
    fn sort(&mut self, mut entries: Vec<Entry>) -> Result<()> {
        // A path that leads out of a zip must not hide the wrapper from the others.
        for entry in entries.extract_if(.., |entry| ["..", "/"].contains(&&*entry.path[0])) {
            self.download
                .submissions
                .push(Submission::unlabelled(entry.origin.clone(), vec![entry]));
        }
        if self.roster.reading == Some(Reading::Student) {
            self.add_one_student(entries);
            return Ok(());
        }
        // One student's folder of a Moodle download may be given alone.
        if self.path.is_dir() && Platform::Moodle.label(&self.wrappers[0]).is_some() {
            for entry in &mut entries {
                entry.path.insert(0, self.wrappers[0].clone());
            }
        }

        let platform = labelled::platform_of(&entries, self.roster);
        let entries = self.unwrap(entries, platform);
        let parts = layout::parts(entries);
        if let Some(platform) = platform {
            return self.add_platforms_students(platform, parts);
        }
        let is_one_loose_file = parts.len() == 1 && self.wrappers.len() == 1 && self.path.is_dir();
        let is_class = is_one_loose_file || parts.iter().any(|part| self.is_classrooms(part));
        let reading = self.roster.reading.or(is_class.then_some(Reading::Class));
        match reading.or_else(|| layout::reading(&parts)) {
            Some(Reading::Class) => self.add_class(parts),
            Some(Reading::Student) => self.add_one_student(entries_of(parts)),
            None => return Err(self.question(&parts)),
        }
        Ok(())
    }

    /// Goes down through the folders that hold everything, and skips the litter on the way.
    fn unwrap(&mut self, mut entries: Vec<Entry>, platform: Option<Platform>) -> Vec<Entry> {
        let is_label = |name: &str| platform.is_some_and(|platform| platform.label(name).is_some());
        loop {
            let is_hidden =
                |entry: &mut Entry| is_litter(&entry.path[0]) && !is_label(&entry.path[0]);
            for entry in entries.extract_if(.., is_hidden) {
                self.download.skip(entry, SkipReason::Hidden);
            }
            let Some(inner) = entries.iter().find(|entry| entry.path.len() > 1) else { break };
            let folder = inner.path[0].clone();
            let is_students =
                is_label(&folder) || classroom_login(self.parent(), &folder).is_some();
            let is_inside = |entry: &Entry| {
                entry.path[0] == folder && (entry.path.len() > 1 || entry.is_folder())
            };
            if is_students || !entries.iter().all(is_inside) {
                break;
            }
            entries.retain(|entry| entry.path.len() > 1);
            for entry in &mut entries {
                entry.path.remove(0);
            }
            self.wrappers.push(folder);
        }
        entries
    }

    fn parent(&self) -> &str {
        self.wrappers.last().map_or("", String::as_str)
    }

    fn is_classrooms(&self, part: &Part) -> bool {
        part.is_folder() && classroom_login(self.parent(), &part.name).is_some()
    }

    /// Beside the platform's own files, the teacher may have added a late one by hand.
    fn add_platforms_students(&mut self, platform: Platform, parts: Vec<Part>) -> Result<()> {
        let is_section = |part: &Part| labelled::has_several_owners(platform, &part.entries);
        let max_depth = if parts.iter().any(is_section) { usize::MAX } else { 0 };
        let entries = entries_of(parts);
        let mut others =
            labelled::take_students(platform, entries, max_depth, self.roster, &mut self.download)?;
        others.retain(|entry| !entry.is_folder());
        let is_plain = self.download.submissions.iter().all(|it| it.owner.is_none());
        for part in layout::parts(others) {
            if is_plain || part.has_program() || part.is_folder() {
                self.add_part(part);
            } else {
                self.skip_part(part);
            }
        }
        Ok(())
    }

    /// A loose file that is no program may be all that a student sent, so it gets a row too.
    fn add_class(&mut self, parts: Vec<Part>) {
        let is_classroom = parts.iter().any(|part| self.is_classrooms(part));
        for part in parts {
            if is_classroom && !part.is_folder() && !part.has_program() {
                self.skip_part(part);
            } else {
                self.add_part(part);
            }
        }
    }

    fn add_part(&mut self, part: Part) {
        let (name, entries) = part.into_student(self.parent());
        self.download.submissions.push(Submission::unlabelled(name, entries));
    }

    fn skip_part(&mut self, part: Part) {
        for entry in part.entries {
            self.download.skip(entry, SkipReason::NobodysFile);
        }
    }

    /// A folder that holds one folder is a class of one, and the row has that student's name.
    fn add_one_student(&mut self, entries: Vec<Entry>) {
        let inner = self.wrappers.get(1).filter(|_| self.path.is_dir());
        let name = inner.unwrap_or(&self.wrappers[0]).clone();
        if !entries.is_empty() || self.roster.reading == Some(Reading::Student) {
            self.download.submissions.push(Submission::unlabelled(name, entries));
        }
    }

    fn question(&self, parts: &[Part]) -> Failure {
        let mut names: Vec<_> =
            parts.iter().take(MAX_NAMED).map(|part| shown(&part.name)).collect();
        names.extend((parts.len() > MAX_NAMED).then(|| "...".into()));
        failure!(
            "nothing was graded, because {} can be read in two ways:\n  \
             --read-as class    {} students: {}\n  \
             --read-as student  one student, with all of these files",
            shown(self.path),
            parts.len(),
            names.join(", "),
        )
    }
}

fn entries_of(parts: Vec<Part>) -> Vec<Entry> {
    parts.into_iter().flat_map(|part| part.entries).collect()
}
