//! Where each platform's sheet keeps its students and its marks.
//!
//! A column is known only by its title, since teachers add and move columns.

use mazejudge_runner::io::text::{regex, shown};
use mazejudge_runner::{Result, failure};

use super::moodle_languages::{MOODLE_LANGUAGES, MoodleLanguage};
use super::number::{Decimal, is_number};
use super::sheet::Sheet;
use crate::download::Platform;

const BLACKBOARD_USER: &str = "Username|Nombre de usuario|用户名";
const BLACKBOARD_COMMENTS: &str = "Feedback to Learner";
/// How Blackboard says that a column shows its marks as points.
const BLACKBOARD_POINTS: [&str; 4] = ["", "Score", "Puntuación", "分数"];

/// What a sheet holds.
pub struct SheetLayout {
    pub platform: Platform,
    pub students: Vec<Student>,
    pub assignments: Vec<Assignment>,
    /// How its language writes numbers, if that is known.
    pub usual_decimal: Option<Decimal>,
}

#[derive(Default)]
pub struct Student {
    pub row: usize,
    pub id: String,
    pub name: String,
    /// Only Moodle's sheet has the rest. This is the word before the id.
    pub anonymous_name: String,
    pub group: Option<String>,
    pub is_late: Option<bool>,
}

impl Student {
    pub fn described(&self) -> String {
        shown(format!("{} ({})", self.name, self.id).trim_start())
    }
}

/// A column of marks.
#[derive(Clone)]
pub struct Assignment {
    pub column: usize,
    /// As the sheet has it. `None` if the marks are not known to be points.
    pub maximum: Option<String>,
    pub comments: Option<usize>,
}

impl SheetLayout {
    /// `id_title` is the title of the students' ids, if the teacher has given it.
    pub fn of(sheet: &Sheet, id_title: Option<&str>) -> Result<Self> {
        if let Some(points) = sheet.rows.iter().find(|row| is_canvas_points_row(row)) {
            return canvas(sheet, points, id_title.unwrap_or("ID"));
        }
        if let Some(language) = moodle_language(sheet) {
            return moodle(sheet, language, id_title.unwrap_or(language.id));
        }
        if sheet.titles.iter().any(|title| is_blackboard_title(title)) {
            return blackboard(sheet, id_title.unwrap_or(BLACKBOARD_USER));
        }
        let codes: Vec<_> = MOODLE_LANGUAGES.iter().map(|language| language.code).collect();
        Err(failure!(
            "{} has not the titles and rows of Moodle's grading worksheet, or of Canvas's or \
             Blackboard's gradebook; its first title is {:?}\n  \
             hint: use the file as the platform exports it, with Moodle in one of these languages: {}",
            sheet.name,
            shown(&sheet.titles[0]),
            codes.join(", ")
        ))
    }
}

fn id_column(sheet: &Sheet, titles: &str) -> Result<usize> {
    sheet.titled(titles)?.ok_or_else(|| {
        failure!(
            "{} has no column {titles:?} for the students' ids; give its title with --id-column",
            sheet.name
        )
    })
}

/// The rows that have an id. A name is made of the columns with these titles.
fn students(sheet: &Sheet, id_column: usize, name_titles: &[&str]) -> Result<Vec<Student>> {
    let mut name_columns = Vec::new();
    for titles in name_titles {
        name_columns.extend(sheet.titled(titles)?);
    }
    let students = sheet.rows.iter().enumerate().map(|(row, cells)| {
        let names: Vec<&str> = name_columns.iter().map(|&column| cells[column].trim()).collect();
        Student {
            row,
            id: cells[id_column].trim().into(),
            name: names.join(", "),
            ..Student::default()
        }
    });
    Ok(students.filter(|student| !student.id.is_empty()).collect())
}

fn is_canvas_points_row(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.trim() == "Points Possible")
}

/// `Student, ID, …, Title (id), …`, and a row that has the points possible. Canvas translates none
/// of that.
fn canvas(sheet: &Sheet, points: &[String], id_title: &str) -> Result<SheetLayout> {
    let titled_with_id = regex(r"\(\d+\)\s*$");
    // Totals have `(read only)` for their points.
    let columns = sheet.columns().filter(|&column| {
        titled_with_id.is_match(&sheet.titles[column]) && is_number(&points[column])
    });
    let assignments = columns.map(|column| Assignment {
        column,
        maximum: Some(points[column].clone()),
        comments: None,
    });
    Ok(SheetLayout {
        platform: Platform::Canvas,
        students: students(
            sheet,
            id_column(sheet, id_title)?,
            &["Student", "LastName", "FirstName"],
        )?,
        assignments: assignments.collect(),
        usual_decimal: Some(Decimal::Point),
    })
}

fn is_blackboard_title(title: &str) -> bool {
    let id = title.trim_end().rsplit_once('|').map(|(_, id)| id);
    id.is_some_and(|id| id.parse::<u64>().is_ok())
}

/// `Last Name, First Name, Username, …, Title [Total Pts: 100 Score] |id`. Only a sheet of one
/// assignment has comments.
fn blackboard(sheet: &Sheet, id_title: &str) -> Result<SheetLayout> {
    let columns = sheet.columns().filter(|&column| is_blackboard_title(&sheet.titles[column]));
    let columns: Vec<usize> = columns.collect();
    let comments = sheet.titled(BLACKBOARD_COMMENTS)?.filter(|_| columns.len() == 1);
    // A total's points start with words, as in `up to 30`.
    let points = regex(r"\[[^\]]+[:：]\s*(\d[\d.,]*)\s*([^\]]*)\]\s*\|");
    let assignments = columns.into_iter().filter_map(|column| {
        let found = points.captures(&sheet.titles[column])?;
        let maximum = BLACKBOARD_POINTS.contains(&found[2].trim()).then(|| found[1].into());
        Some(Assignment { column, maximum, comments })
    });
    Ok(SheetLayout {
        platform: Platform::Blackboard,
        students: students(sheet, id_column(sheet, id_title)?, &["Last Name", "First Name"])?,
        assignments: assignments.collect(),
        usual_decimal: sheet.has("Username").then_some(Decimal::Point),
    })
}

/// Languages share the short titles, but not these two.
fn moodle_language(sheet: &Sheet) -> Option<&'static MoodleLanguage> {
    let by_modified = MOODLE_LANGUAGES.iter().find(|language| sheet.has(language.modified));
    by_modified.or_else(|| MOODLE_LANGUAGES.iter().find(|language| sheet.has(language.maximum)))
}

/// `Identifier, Full name, …, Grade, Maximum grade, …, Feedback comments`.
fn moodle(sheet: &Sheet, language: &MoodleLanguage, id_title: &str) -> Result<SheetLayout> {
    let column = sheet.titled(language.grade)?.ok_or_else(|| {
        failure!(
            "{} has no column {:?}, which Moodle needs for the marks",
            sheet.name,
            language.grade
        )
    })?;
    let group = sheet.titled(language.group)?;
    let status = sheet.titled(language.status)?;
    let mut students = students(sheet, id_column(sheet, id_title)?, &[language.name])?;
    for student in &mut students {
        let cells = &sheet.rows[student.row];
        (student.anonymous_name, student.id) = split_identifier(sheet, &student.id)?;
        student.group = group.map(|column| cells[column].clone());
        student.is_late = status.map(|column| language.says_late(&cells[column]));
    }
    let maximum = match sheet.titled(language.maximum)? {
        Some(column) => common_maximum(sheet, &students, column)?,
        None => None,
    };
    let assignment = Assignment { column, maximum, comments: sheet.titled(language.comments)? };
    Ok(SheetLayout {
        platform: Platform::Moodle,
        students,
        assignments: vec![assignment],
        usual_decimal: Some(language.decimal),
    })
}

/// An identifier is a word and the id, as in `Participant 1001`.
fn split_identifier(sheet: &Sheet, identifier: &str) -> Result<(String, String)> {
    let id = identifier.trim_start_matches(|character: char| !character.is_ascii_digit());
    if id == identifier || id.parse::<u64>().is_err() {
        return Err(failure!(
            "{} has the identifier {:?}, where Moodle writes one like \"Participant 1001\"",
            sheet.name,
            shown(identifier)
        ));
    }
    Ok((identifier.trim_end_matches(id).trim().into(), id.into()))
}

fn common_maximum(sheet: &Sheet, students: &[Student], column: usize) -> Result<Option<String>> {
    let mut cells = students.iter().map(|student| sheet.rows[student.row][column].trim());
    let first = cells.next().unwrap_or_default();
    match cells.find(|cell| *cell != first) {
        Some(other) => Err(failure!(
            "{} has two maximums, {:?} and {:?}; export it again",
            sheet.name,
            shown(first),
            shown(other)
        )),
        None => Ok(is_number(first).then(|| first.into())),
    }
}
