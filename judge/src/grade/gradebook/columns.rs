//! Where each platform's sheet keeps its students and its marks.
//!
//! Titles are translated, so the columns are found by their order and by what they hold.

use super::sheet::{Number, Sheet};
use crate::grade::download::Platform;
use crate::io::text::regex;

/// What a sheet holds.
pub struct SheetLayout {
    pub platform: Platform,
    pub students: Vec<Student>,
    pub assignments: Vec<Assignment>,
}

pub struct Student {
    pub row: usize,
    pub id: String,
    pub name: String,
}

/// A column of marks.
#[derive(Clone, Copy)]
pub struct Assignment {
    pub column: usize,
    /// `None` if its marks are not points.
    pub maximum: Option<Number>,
    pub comments: Option<usize>,
}

impl SheetLayout {
    pub fn of(sheet: &Sheet) -> Option<Self> {
        canvas(sheet).or_else(|| blackboard(sheet)).or_else(|| moodle(sheet))
    }
}

/// The rows that have an id in this column. Their names are in those before it.
fn students(sheet: &Sheet, id_column: usize) -> Vec<Student> {
    let student = |(row, cells): (usize, &Vec<String>)| Student {
        row,
        id: cells[id_column].trim().into(),
        name: cells[..id_column].join(", "),
    };
    sheet.rows.iter().enumerate().map(student).filter(|student| !student.id.is_empty()).collect()
}

/// `Student, ID, …, Title (id), …`, and a row with no id that has the points possible.
fn canvas(sheet: &Sheet) -> Option<SheetLayout> {
    let id_column = sheet.titled(&["id"]).filter(|column| (1..=2).contains(column))?;
    let is_points_row =
        |row: &&Vec<String>| row[id_column].trim().is_empty() && !row[0].trim().is_empty();
    let points = sheet.rows.iter().find(is_points_row)?;
    let titled_with_id = regex(r"\(\d+\)\s*$");
    let assignment = |(column, title): (usize, &String)| {
        // Totals have `(read only)` for their points.
        let maximum =
            Some(Number::parse(&points[column]).filter(|_| titled_with_id.is_match(title))?);
        Some(Assignment { column, maximum, comments: None })
    };
    let assignments = sheet.titles.iter().enumerate().filter_map(assignment).collect();
    Some(SheetLayout {
        platform: Platform::Canvas,
        students: students(sheet, id_column),
        assignments,
    })
}

/// `Last Name, First Name, Username, …, Title [Total Pts: 100 Score] |id`. A sheet of one
/// assignment may end in four more columns: notes, their format, feedback, and its format.
fn blackboard(sheet: &Sheet) -> Option<SheetLayout> {
    const USUAL_ID_COLUMN: usize = 2;
    let titled_with_id = regex(r"\|\d+\s*$");
    let columns = (0..sheet.titles.len()).filter(|&it| titled_with_id.is_match(&sheet.titles[it]));
    let columns: Vec<usize> = columns.collect();
    let usual = (USUAL_ID_COLUMN < *columns.first()?).then_some(USUAL_ID_COLUMN);
    let id_column = sheet.titled(&["username"]).or(usual)?;

    // A total's points start with words, as in `up to 30`.
    let points = regex(r"\[[^\]]+[:：]\s*([\d.,]+)\s*([^\]]*)\]\s*\|");
    let thousands = regex(r"[.,](\d{3})\b");
    let is_not_points = regex("^(?:Percentage|Letter|Text|Complete|Porcentaje|Letra|百分比)");
    let assignment = |&column: &usize| {
        let found = points.captures(&sheet.titles[column])?;
        let maximum = Number::parse(&thousands.replace_all(&found[1], "$1"));
        let maximum = maximum.filter(|_| !is_not_points.is_match(&found[2]));
        let has_feedback = columns.len() == 1 && sheet.titles.len() == column + 5;
        let comments =
            sheet.titled(&["feedback to learner"]).or(has_feedback.then_some(column + 3));
        Some(Assignment { column, maximum, comments: comments.filter(|_| columns.len() == 1) })
    };
    let assignments = columns.iter().filter_map(assignment).collect();
    Some(SheetLayout {
        platform: Platform::Blackboard,
        students: students(sheet, id_column),
        assignments,
    })
}

/// `Identifier, Full name, …, Grade, Maximum grade, …, Last modified (grade), Feedback comments`.
/// An identifier is a word and the id, as in `Participant 1001`.
fn moodle(sheet: &Sheet) -> Option<SheetLayout> {
    const MIN_COLUMNS: usize = 6;
    let identifier = regex(r"^\D+(\d+)$");
    let student = |(row, cells): (usize, &Vec<String>)| {
        let id = identifier.captures(cells[0].trim())?[1].into();
        Some(Student { row, id, name: cells.get(1)?.trim().into() })
    };
    let students: Vec<Student> =
        sheet.rows.iter().enumerate().map(student).collect::<Option<_>>()?;
    if students.is_empty() || sheet.titles.len() < MIN_COLUMNS {
        return None;
    }

    // The maximum is the same in every row. So is a scale, which has a line for each of its steps.
    let constant = |column: usize| {
        let first = sheet.column(column).next()?;
        sheet.column(column).all(|cell| cell == first).then_some(first)
    };
    let is_maximum = |&column: &usize| {
        let has_marks =
            sheet.column(column - 1).all(|it| it.is_empty() || Number::parse(it).is_some());
        constant(column)
            .is_some_and(|cell| cell.contains('\n') || has_marks && Number::parse(cell).is_some())
    };
    let maximum_column = (3..sheet.titles.len() - 1).rev().find(is_maximum)?;
    // A time that is not set is `-`, so only the comments can be empty.
    let last = sheet.titles.len() - 1;
    let has_comments = sheet.column(last).any(str::is_empty);
    let assignment = Assignment {
        column: maximum_column - 1,
        maximum: constant(maximum_column).and_then(Number::parse),
        comments: sheet.titled(&["feedback comments"]).or(has_comments.then_some(last)),
    };
    Some(SheetLayout { platform: Platform::Moodle, students, assignments: vec![assignment] })
}
