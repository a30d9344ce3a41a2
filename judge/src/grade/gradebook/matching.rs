//! Which rows of the sheet each submission belongs to. Ids decide, and nothing is guessed.

use super::columns::{SheetLayout, Student};
use super::sheet::Sheet;
use crate::grade::download::{Identity, Platform, Submission};

/// For each student of the sheet, the submissions that are theirs.
pub fn submissions_of_students(
    sheet: &Sheet,
    layout: &SheetLayout,
    all: &[Submission],
) -> Vec<Vec<usize>> {
    // From Moodle 4.1 on, a group's files have the group's own id, which a student may have too.
    let groups = group_column(sheet, layout, all);
    let is_theirs = |student: &Student, submission: &Submission| match (&submission.owner, groups) {
        (Some(owner), Some(column)) => {
            is_named(owner, &sheet.rows[student.row][column]) || is_member(owner, student)
        }
        (Some(owner), None) => owner.id.eq_ignore_ascii_case(&student.id),
        // The teacher may have added a file or a folder that is named for the id.
        (None, _) => {
            let stem = submission.name.rsplit_once('.').map(|(stem, _)| stem);
            [Some(&*submission.name), stem].contains(&Some(&student.id))
        }
    };
    let theirs =
        |student| (0..all.len()).filter(|&index| is_theirs(student, &all[index])).collect();
    layout.students.iter().map(theirs).collect()
}

/// The column of a Moodle sheet that has the names of the download's groups.
fn group_column(sheet: &Sheet, layout: &SheetLayout, all: &[Submission]) -> Option<usize> {
    if layout.platform != Platform::Moodle {
        return None;
    }
    let owners = || all.iter().filter_map(|submission| submission.owner.as_ref());
    let is_group = |cell: &str| owners().any(|owner| is_named(owner, cell));
    // The first two columns are the student's own.
    (2..layout.assignments[0].column).find(|&column| sheet.column(column).any(is_group))
}

fn is_named(owner: &Identity, group: &str) -> bool {
    !letters(group).is_empty() && letters(&owner.name) == letters(group)
}

/// Before 4.1, each member has a copy, named for the group and the member, with the member's id.
fn is_member(owner: &Identity, student: &Student) -> bool {
    owner.id == student.id && letters(&owner.name).ends_with(&letters(&student.name))
}

/// What is left of a name in a file's name.
fn letters(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).collect()
}
