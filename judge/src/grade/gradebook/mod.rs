//! Fills in the sheet that a platform exports, so that the same platform can import it.
//!
//! `sheet` reads and writes the file, `columns` finds its students and marks, and `matching` pairs
//! those students with the submissions. Only the cells of the marks and their comments change.

mod columns;
mod matching;
mod sheet;

use std::collections::HashSet;
use std::io;
use std::path::Path;

use mazejudge_core::language::{Language, count};
use mazejudge_core::mistakes::Mistake;

use self::columns::{Assignment, SheetLayout, Student};
use self::sheet::{Number, Sheet};
use super::download::{Platform, Reading, Roster, Submission};
use super::feedback::{self, File};
use super::row::Row;
use super::table::as_text;
use crate::failure::{Result, failure};
use crate::io::files::Input;
use crate::io::text::shown;

/// A thousand students by a thousand assignments take a tenth of this.
const LARGEST_SHEET: u64 = 64 << 20;

pub struct Gradebook {
    name: String,
    sheet: Sheet,
    layout: SheetLayout,
    assignment: Assignment,
    maximum: Number,
    /// For each student of the sheet, the submissions that are theirs.
    submissions: Vec<Vec<usize>>,
}

impl Gradebook {
    /// `column` is a part of the assignment's title. It is needed if the sheet has several.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let name = shown(path);
        let bytes = Input::open(path)?.into_bytes(LARGEST_SHEET)?;
        let sheet = Sheet::parse(&bytes).map_err(|fault| failure!("{name} {fault}"))?;
        let layout = SheetLayout::of(&sheet).ok_or_else(|| {
            failure!(
                "{name} has not the titles and rows of Moodle's grading worksheet, or of Canvas's or \
                 Blackboard's gradebook; its first title is {:?}\n  \
                 hint: use the file as the platform exports it",
                shown(&sheet.titles[0])
            )
        })?;
        let mut ids = HashSet::new();
        if let Some(twice) = layout.students.iter().find(|student| !ids.insert(&student.id)) {
            return Err(failure!("{name} has two rows with the id {}", shown(&twice.id)));
        }
        let assignment = choose(&name, &sheet, &layout.assignments, column)?;
        let maximum = assignment.maximum.filter(|maximum| maximum.value > 0.0).ok_or_else(|| {
            let title = shown(&sheet.titles[assignment.column]);
            failure!("{title:?} in {name} is not marked in points; give it a maximum, and export it again")
        })?;
        Ok(Self { name, sheet, layout, assignment, maximum, submissions: Vec::new() })
    }

    pub fn roster(&self) -> Roster {
        let ids = self.layout.students.iter().map(|student| student.id.to_lowercase()).collect();
        Roster { reading: Some(Reading::Class), platform: Some(self.layout.platform), ids }
    }

    /// Pairs its students with the submissions, and gives those its own spelling of their names.
    /// Gives a sentence for each student who is not paired with exactly one.
    pub fn pair(&mut self, all: &mut [Submission]) -> Result<Vec<String>> {
        let Self { name, layout, .. } = &*self;
        let mut platforms = all.iter().filter_map(|it| Some(it.owner.as_ref()?.platform));
        if let Some(other) = platforms.find(|&platform| platform != layout.platform) {
            return Err(failure!("the download is {other}'s, but {name} is {}'s", layout.platform));
        }
        let paired = matching::submissions_of_students(&self.sheet, layout, all);
        if paired.iter().all(Vec::is_empty) {
            return Err(failure!(
                "no submission has the id of a student in {name}; are both from the same assignment?"
            ));
        }

        let mut notes = Vec::new();
        for (student, theirs) in layout.students.iter().zip(&paired) {
            match theirs[..] {
                [] => notes
                    .push(format!("{} is in the sheet, but has no submission", described(student))),
                [index] if layout.platform == Platform::Moodle => respell(&mut all[index], student),
                [_] => {}
                _ => notes.push(format!(
                    "{} has {} submissions, so gets no mark",
                    described(student),
                    theirs.len()
                )),
            }
        }
        let is_paired = |index: usize| paired.iter().flatten().any(|&paired| paired == index);
        let strays = all.iter().enumerate().filter(|&(index, _)| !is_paired(index));
        notes.extend(strays.map(|(_, it)| {
            format!("{} has a submission, but is not in the sheet", shown(&it.name))
        }));
        self.submissions = paired;
        Ok(notes)
    }

    /// The students who have exactly one submission, each with its index.
    fn paired(&self) -> impl Iterator<Item = (&Student, usize)> {
        let students = self.layout.students.iter().zip(&self.submissions);
        students
            .filter(|(_, theirs)| theirs.len() == 1)
            .map(|(student, theirs)| (student, theirs[0]))
    }

    /// Writes the marks into their cells. Gives the sentences that say what was done.
    pub fn fill(&mut self, rows: &[Row], replaces: bool, language: Language) -> Vec<String> {
        let Assignment { column, comments, .. } = self.assignment;
        let mut notes = Vec::new();
        let mut changes = Vec::new();
        let mut marks = 0_usize;
        for (student, index) in self.paired() {
            let row = &rows[index];
            let cells = &self.sheet.rows[student.row];
            let old = cells[column].trim();
            let name = described(student);
            let Some(mark) = row.mark(self.maximum.value) else {
                notes.push(format!(
                    "{name} gets no mark, since the verdict is {}",
                    row.verdict.name()
                ));
                continue;
            };
            if self.is_a_mark(old) && !replaces || old == "N/A" {
                notes.push(format!("{name} keeps the mark {}", shown(old)));
                continue;
            }
            marks += 1;
            changes.push((student.row, column, self.maximum.write(mark)));
            // A comment that is there is the teacher's own.
            let empty = comments.filter(|&comments| cells[comments].trim().is_empty());
            changes.extend(empty.map(|comments| (student.row, comments, comment(row, language))));
        }
        for (row, column, text) in changes {
            self.sheet.rows[row][column] = text;
        }
        let title = shown(&self.sheet.titles[column]);
        notes.push(format!(
            "{} of up to {} went into {title:?}",
            count(marks, "mark"),
            self.maximum.value
        ));
        notes
    }

    /// Blackboard writes a status such as `Needs Grading` where there is no mark yet.
    fn is_a_mark(&self, cell: &str) -> bool {
        let is_phrase = cell.contains(' ') && !cell.contains(|it: char| it.is_ascii_digit());
        let is_status =
            self.layout.platform == Platform::Blackboard && (is_phrase || cell == "需要评分");
        !cell.is_empty() && !is_status
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        self.sheet.to_bytes()
    }

    /// The files of the zip that Moodle takes as feedback, given each submission's own.
    pub fn moodle_feedback(&self, files: &[Vec<File>]) -> Option<Vec<File>> {
        let of_student = |(student, index): (&Student, usize)| {
            // Moodle looks for the id after the first `_`, and makes no use of the name.
            let prefix = format!("Participant_{}_assignsubmission_file", student.id);
            files[index]
                .iter()
                .map(move |(name, bytes)| (format!("{prefix}_{name}"), bytes.clone()))
        };
        (self.layout.platform == Platform::Moodle)
            .then(|| self.paired().flat_map(of_student).collect())
    }
}

fn choose(
    name: &str,
    sheet: &Sheet,
    all: &[Assignment],
    wanted: Option<&str>,
) -> Result<Assignment> {
    let title = |assignment: &Assignment| sheet.titles[assignment.column].to_lowercase();
    let wanted = wanted.map(str::to_lowercase);
    let fits = |assignment: &&Assignment| {
        wanted.as_ref().is_none_or(|part| title(assignment).contains(part))
    };
    if let [only] = all.iter().filter(fits).collect::<Vec<_>>()[..] {
        return Ok(*only);
    }
    if all.is_empty() {
        return Err(failure!("{name} has no column of an assignment that is marked in points"));
    }
    let choices: String =
        all.iter().map(|it| format!("\n  {}", shown(&sheet.titles[it.column]))).collect();
    Err(failure!(
        "give --column with a part of the title that only one of these columns of {name} has:{choices}"
    ))
}

fn described(student: &Student) -> String {
    shown(format!("{} ({})", student.name, student.id).trim_start())
}

/// A zip may have garbled a name outside ASCII. A group's row keeps the group's name.
fn respell(submission: &mut Submission, student: &Student) {
    let is_own = submission.owner.as_ref().is_some_and(|owner| owner.id == student.id);
    if is_own && !submission.name.is_ascii() {
        submission.name = format!("{} ({})", student.name, student.id);
    }
}

/// The platforms take a comment for HTML, so it has only sentences of ours.
fn comment(row: &Row, language: Language) -> String {
    let mistakes = row
        .ids(true)
        .into_iter()
        .map(|id| mazejudge_core::message!("claim-certain", id, mistake = Mistake(id).title()));
    let sentences: Vec<_> = feedback::result(row).into_iter().chain(mistakes).collect();
    as_text(&language.say_all(&sentences))
}
