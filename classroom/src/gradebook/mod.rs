//! Fills in the sheet that a platform exports, so that the same platform can import it.
//!
//! `sheet` reads and writes the file, `columns` finds its students and marks, `scale` reads its
//! maximum, and `matching` pairs its students with the submissions. Each of them knows or refuses.
//! Only the cells of the marks and their comments change.

mod columns;
mod comment;
mod matching;
mod moodle_languages;
mod number;
mod scale;
mod sheet;

use std::collections::HashSet;
use std::io;
use std::path::Path;

use mazejudge_base::language::{Language, Message, count};
use mazejudge_runner::io::files::Input;
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure};

use self::columns::{Assignment, SheetLayout, Student};
use self::comment::Recogniser;
pub use self::number::Decimal;
use self::scale::Scale;
use self::sheet::Sheet;
use super::download::{Platform, Reading, Roster, Submission};
use super::row::Row;

/// A thousand students by a thousand assignments take a tenth of this.
const MAX_SHEET_BYTES: u64 = 64 << 20;

/// What Blackboard writes where there is no mark yet.
const BLACKBOARD_PLACEHOLDERS: [&str; 3] = ["Needs Grading", "In Progress", "需要评分"];

/// What the teacher has said of the sheet.
#[derive(Default)]
pub struct SheetOptions {
    /// A part of the assignment's title.
    pub column: Option<String>,
    pub id_column: Option<String>,
    /// By their numbers, from 1.
    pub ignored_columns: Vec<usize>,
    pub decimal: Option<Decimal>,
    /// What a right program gets, if not the sheet's maximum.
    pub points: Option<f64>,
}

pub struct Gradebook {
    sheet: Sheet,
    layout: SheetLayout,
    assignment: Assignment,
    scale: Scale,
    /// For each student of the sheet, the submissions that are theirs.
    submissions: Vec<Vec<usize>>,
}

impl Gradebook {
    pub fn read(path: &Path, options: &SheetOptions) -> Result<Self> {
        let bytes = Input::open(path)?.into_bytes(MAX_SHEET_BYTES)?;
        let name = shown(path);
        let mut sheet = Sheet::parse(&name, &bytes).map_err(|fault| failure!("{name} {fault}"))?;
        sheet.ignore(&options.ignored_columns)?;
        let layout = SheetLayout::of(&sheet, options.id_column.as_deref())?;
        let mut ids = HashSet::new();
        if let Some(twice) =
            layout.students.iter().find(|student| !ids.insert(student.id.to_lowercase()))
        {
            return Err(failure!("{name} has two rows with the id {}", shown(&twice.id)));
        }
        let assignment = choose(&sheet, &layout.assignments, options.column.as_deref())?;
        let scale = Scale::of(&sheet, &layout, &assignment, options)?;
        Ok(Self { sheet, layout, assignment, scale, submissions: Vec::new() })
    }

    /// What a right program gets.
    pub fn maximum(&self) -> f64 {
        self.scale.maximum
    }

    /// The sentence that says where the marks will go.
    pub fn plan(&self) -> String {
        format!("the marks go into {:?}, out of {}", shown(self.title()), self.maximum())
    }

    fn title(&self) -> &str {
        &self.sheet.titles[self.assignment.column]
    }

    pub fn roster(&self) -> Roster {
        let students = self.layout.students.iter();
        Roster {
            reading: Some(Reading::Class),
            platform: Some(self.layout.platform),
            names: students
                .map(|student| (student.id.to_lowercase(), student.name.clone()))
                .collect(),
            assignment: self.title().rsplit_once(" [").map(|(title, _)| title.into()),
        }
    }

    /// Pairs its students with the submissions, and tells those what it knows of them. Gives a
    /// sentence for each student who is not paired with exactly one.
    pub fn pair(&mut self, all: &mut [Submission]) -> Result<Vec<String>> {
        let name = &self.sheet.name;
        let platform = self.layout.platform;
        let mut owners = all.iter().filter_map(|submission| submission.owner.as_ref());
        if let Some(owner) = owners.find(|owner| owner.platform != platform) {
            return Err(failure!(
                "the download is {}'s, but {name} is {platform}'s",
                owner.platform
            ));
        }
        let paired = matching::submissions_of_students(&self.layout, all)?;
        if paired.iter().all(Vec::is_empty) {
            return Err(failure!(
                "no submission has the id and name of a student in {name}, or the name of a group; \
                 are both from the same assignment, and are the titles as they were exported?"
            ));
        }

        let mut notes = Vec::new();
        for (student, theirs) in self.layout.students.iter().zip(&paired) {
            let name = student.described();
            match theirs[..] {
                [] => notes.push(format!("{name} is in the sheet, but has no submission")),
                [index] => tell(&mut all[index], student),
                _ => {
                    notes.push(format!("{name} has {} submissions, so gets no mark", theirs.len()))
                }
            }
        }
        let strays =
            (0..all.len()).filter(|index| !paired.iter().flatten().any(|own| own == index));
        for stray in strays {
            notes.push(format!(
                "{} has a submission, but is not in the sheet",
                shown(&all[stray].name)
            ));
        }
        self.submissions = paired;
        Ok(notes)
    }

    /// The submissions of the student with this id, if the sheet has one.
    pub fn submissions_of(&self, id: &str) -> Option<&[usize]> {
        let mut students = self.layout.students.iter();
        let index = students.position(|student| student.id.eq_ignore_ascii_case(id))?;
        Some(&self.submissions[index])
    }

    /// Forgets every submission but those with these indexes, which are then counted from 0.
    pub fn keep_only(&mut self, kept: &[usize]) {
        for theirs in &mut self.submissions {
            let only = if let [only] = theirs[..] {
                kept.iter().position(|&index| index == only)
            } else {
                None
            };
            *theirs = Vec::from_iter(only);
        }
    }

    /// The students who have exactly one submission, each with its index.
    fn paired(&self) -> impl Iterator<Item = (&Student, usize)> {
        let students = self.layout.students.iter().zip(&self.submissions);
        students
            .filter(|(_, theirs)| theirs.len() == 1)
            .map(|(student, theirs)| (student, theirs[0]))
    }

    /// Writes the marks into their cells. Gives the sentences that say what was done. `mistakes` are
    /// the sentences by which an earlier comment of ours may name one.
    pub fn fill(
        &mut self,
        rows: &[Row],
        replaces: bool,
        mistakes: &[Message],
        language: Language,
    ) -> Vec<String> {
        let Assignment { column, comments, .. } = self.assignment;
        let recogniser = Recogniser::new(mistakes);
        let mut notes = Vec::new();
        let mut changes = Vec::new();
        let mut marks = 0_usize;
        for (student, index) in self.paired() {
            let row = &rows[index];
            let cells = &self.sheet.rows[student.row];
            let old = cells[column].trim();
            let name = student.described();
            let Some(mark) = row.mark else {
                notes.push(format!(
                    "{name} gets no mark, since the verdict is {}",
                    row.verdict.name()
                ));
                continue;
            };
            // Canvas has that for a student who was not given the assignment.
            if old == "N/A" {
                notes.push(format!("{name} keeps the mark {old}"));
                continue;
            }
            if self.is_a_mark(old) && !replaces {
                notes.push(format!(
                    "{name} keeps the mark {}; --replace-marks replaces it",
                    shown(old)
                ));
                continue;
            }
            marks += 1;
            changes.push((student.row, column, self.scale.decimal.write(mark)));
            if let Some(comments) = comments
                && (cells[comments].trim().is_empty() || recogniser.is_ours(&cells[comments]))
            {
                changes.push((student.row, comments, comment::of(row, language)));
            }
        }
        for (row, column, text) in changes {
            self.sheet.rows[row][column] = text;
        }
        notes.push(format!(
            "{} of up to {} went into {:?}",
            count(marks, "mark"),
            self.maximum(),
            shown(self.title())
        ));
        notes
    }

    fn is_a_mark(&self, cell: &str) -> bool {
        let is_placeholder =
            self.layout.platform == Platform::Blackboard && BLACKBOARD_PLACEHOLDERS.contains(&cell);
        !cell.is_empty() && !is_placeholder
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        self.sheet.to_bytes()
    }

    /// For each submission that is paired, its index and the id that Moodle takes its feedback by.
    /// That is the id that the download has, be it a student's or a group's.
    pub fn moodle_ids(&self, all: &[Submission]) -> Option<Vec<(usize, String)>> {
        let ids = self.paired().filter_map(|(student, index)| {
            let id = match &all[index].owner {
                Some(owner) => &owner.id,
                // Nothing tells which kind of id this Moodle wants for a group.
                None if student.group.is_some() => return None,
                None => &student.id,
            };
            (!id.is_empty()).then(|| (index, id.clone()))
        });
        let mut ids: Vec<_> = ids.collect();
        ids.sort();
        ids.dedup();
        (self.layout.platform == Platform::Moodle).then_some(ids)
    }
}

/// A whole title counts before a part of one.
fn choose(sheet: &Sheet, all: &[Assignment], wanted: Option<&str>) -> Result<Assignment> {
    let wanted = wanted.unwrap_or_default().to_lowercase();
    let title = |assignment: &Assignment| sheet.titles[assignment.column].to_lowercase();
    let whole: Vec<_> = all.iter().filter(|assignment| title(assignment) == wanted).collect();
    let partial: Vec<_> =
        all.iter().filter(|assignment| title(assignment).contains(&wanted)).collect();
    if let ([only], _) | ([], [only]) = (&whole[..], &partial[..]) {
        return Ok((*only).clone());
    }
    let name = &sheet.name;
    if let Some(twice) = partial.first() {
        sheet.only_one(
            sheet.columns().filter(|&column| sheet.titles[column] == sheet.titles[twice.column]),
        )?;
    }
    if all.is_empty() {
        return Err(failure!("{name} has no column of an assignment that is marked in points"));
    }
    let choices =
        all.iter().map(|assignment| format!("\n  {}", shown(&sheet.titles[assignment.column])));
    Err(failure!(
        "give --column with a part of the title that only one of these columns of {name} has:{}",
        String::from_iter(choices)
    ))
}

/// Gives a submission of Moodle's what only the sheet has.
fn tell(submission: &mut Submission, student: &Student) {
    submission.is_late = submission.is_late.max(student.is_late);
    // A zip may have garbled a name outside ASCII. A group's row keeps the group's name.
    let is_own = student.group.is_none()
        && submission.owner.as_ref().is_some_and(|owner| owner.platform == Platform::Moodle);
    if is_own && !submission.name.is_ascii() && !student.name.is_empty() {
        submission.name = format!("{} ({})", student.name, student.id);
    }
}
