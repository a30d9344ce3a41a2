//! Which rows of the sheet each submission belongs to: a student by id, and a group by its name.

use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure};
use unicode_normalization::UnicodeNormalization;

use super::columns::{SheetLayout, Student};
use crate::download::{Identity, Platform, Submission};

/// For each student of the sheet, the submissions that are theirs.
pub fn submissions_of_students(
    layout: &SheetLayout,
    all: &[Submission],
) -> Result<Vec<Vec<usize>>> {
    let students = &layout.students;
    let owners: Vec<&Identity> =
        all.iter().filter_map(|submission| submission.owner.as_ref()).collect();
    // From Moodle 4.1 on, a group's files have the group's own id, which a student may have too.
    // So there an id counts only if the download is seen to be of students.
    let ids_are_students = layout.platform != Platform::Moodle
        || owners.iter().any(|owner| named_student(owner, students).is_some())
            && owners.iter().all(|owner| members(owner, students).is_empty());
    if ids_are_students && layout.platform == Platform::Moodle {
        check_names(&owners, students)?;
    }

    let mut paired = vec![Vec::new(); students.len()];
    for (index, submission) in all.iter().enumerate() {
        let theirs = match &submission.owner {
            Some(owner) if ids_are_students => Vec::from_iter(with_id(&owner.id, students)),
            Some(owner) => group_or_student(owner, students)?,
            // The teacher may have added a file or a folder that is named for the id.
            None => submission
                .plain_names()
                .filter_map(|name| with_id(name, students))
                .take(1)
                .collect(),
        };
        for student in theirs {
            paired[student].push(index);
        }
    }
    Ok(paired)
}

/// An id under another's name may be a group's, in a sheet that has lost its column of groups.
fn check_names(owners: &[&Identity], students: &[Student]) -> Result<()> {
    for owner in owners.iter().filter(|owner| named_student(owner, students).is_none()) {
        if let Some(student) = with_id(&owner.id, students) {
            return Err(failure!(
                "nothing was graded, because {} in the download has the id of {} in the sheet, \
                 and another name\n  \
                 hint: download both files again, and keep the sheet's column of groups",
                shown(owner.to_string()),
                students[student].described()
            ));
        }
    }
    Ok(())
}

fn with_id(id: &str, students: &[Student]) -> Option<usize> {
    students.iter().position(|student| student.id.eq_ignore_ascii_case(id))
}

/// The students that a name in Moodle's download stands for.
fn group_or_student(owner: &Identity, students: &[Student]) -> Result<Vec<usize>> {
    let members = members(owner, students);
    let Some(&first) = members.first() else {
        return Ok(Vec::from_iter(named_student(owner, students)));
    };
    let group = |member: usize| shown(students[member].group.as_deref().unwrap_or_default());
    let rival =
        match members.iter().find(|&&member| students[member].group != students[first].group) {
            Some(&other) => Some(format!("the group {:?}", group(other))),
            None => named_student(owner, students)
                .filter(|student| members != [*student])
                .map(|student| format!("the student {}", students[student].described())),
        };
    match rival {
        None => Ok(members),
        Some(rival) => Err(failure!(
            "nothing was graded, because {} in the download may be the group {:?} or {rival}\n  \
             hint: give the group another name in Moodle, and download both files again",
            shown(owner.to_string()),
            group(first)
        )),
    }
}

fn members(owner: &Identity, students: &[Student]) -> Vec<usize> {
    let name = composed(&owner.name);
    let is_member = |student: &Student| {
        student.group.as_deref().is_some_and(|group| in_a_file_name(group).contains(&name))
    };
    (0..students.len()).filter(|&index| is_member(&students[index])).collect()
}

/// The student who has both this id and this name. Before Moodle 4.1, a group's name may stand in
/// front. A sheet for blind marking has no names, and its students are all `Participant`.
fn named_student(owner: &Identity, students: &[Student]) -> Option<usize> {
    let index = with_id(&owner.id, students)?;
    let student = &students[index];
    let name = composed(&owner.name);
    let own = if student.name.is_empty() { &student.anonymous_name } else { &student.name };
    let is_own = in_a_file_name(own).iter().any(|own| {
        name.strip_suffix(own).is_some_and(|front| front.is_empty() || front.ends_with('-'))
    });
    (is_own || is_garbled(&name) && !own.is_ascii()).then_some(index)
}

/// A zip's names in another encoding come out as lines of a box, or as replacement characters.
fn is_garbled(name: &str) -> bool {
    name.contains(|character| matches!(character, '\u{2500}'..='\u{259f}' | '\u{fffd}'))
}

/// A name as Moodle writes it in a file's name. Some releases escape it for HTML first.
fn in_a_file_name(name: &str) -> [String; 2] {
    let escaped = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    [name, &escaped].map(|name| {
        let is_dropped =
            |character: char| character.is_control() || r#"&<>"`|':\/"#.contains(character);
        composed(&name.replace('_', " ").replace(is_dropped, ""))
    })
}

/// macOS takes accents apart in file names.
fn composed(name: &str) -> String {
    name.nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_keeps_dots_and_signs_and_loses_what_moodle_drops() {
        assert_eq!(in_a_file_name("C++ 1.11")[0], "C++ 1.11");
        assert_eq!(in_a_file_name("R&D_1/2"), ["RD 12", "Ramp;D 12"]);
    }
}
