//! The robot's exact format: the line after the grid, and a start where it fits.

use mazejudge_base::language::quote;
use mazejudge_base::message;
use mazejudge_solver::Direction;
use mazejudge_solver::robot::Mission;

use crate::problem::Dialect;
use crate::validate::{Line, Lines, Row, Validate};

impl Validate for Mission {
    fn follows_rows(line: &Line) -> bool {
        let is_heading = |(_, word): (_, &str)| word.starts_with(|c| "nsweNSWE".contains(c));
        line.words().count() == 5 && line.words().last().is_some_and(is_heading)
    }

    fn validate_rest(lines: &mut Lines<'_>, rows: Option<&[Row]>, dialect: Dialect) {
        let Some(line) = lines.next_line() else {
            return lines.fault_at_end(message!("valid-no-trailer"));
        };
        let Ok::<[_; 5], _>(words) = line.words().collect::<Vec<_>>().try_into() else {
            return lines.fault_in(&line, message!("valid-trailer", found = quote(&line.text)));
        };
        lines.check_spacing(&line);
        if let Some(rows) = rows {
            check_points(lines, &line, &words, rows);
        }
        let headings = Direction::ALL.map(|way| match dialect {
            Dialect::Uva => way.to_string(),
            Dialect::Luogu => way.to_string()[..1].to_uppercase(),
        });
        let (column, heading) = words[4];
        if !headings.iter().any(|known| known == heading) {
            let known = headings.join(", ");
            let found = quote(heading);
            let message = message!("valid-heading", known, found);
            lines.fault(line.number, column, message);
        }
    }
}

fn check_points(lines: &mut Lines<'_>, line: &Line, words: &[(usize, &str)], rows: &[Row]) {
    let names = ["read-start-row", "read-start-column", "read-goal-row", "read-goal-column"];
    let sides = [rows.len(), rows[0].cells.len()];
    // A start on the border is reported below, as one where the robot does not fit.
    let range = |index: usize| match sides[index % 2] {
        side @ 2.. if index >= 2 => 1..=side - 1,
        side => 0..=side,
    };
    let numbers = [0, 1, 2, 3]
        .map(|index| lines.check_number(line, words[index], message!(names[index]), range(index)));
    let [Some(row), Some(column), ..] = numbers else { return };
    let is_free = |row: usize, column: usize| {
        rows.get(row).and_then(|row| row.cells.get(column)).is_some_and(|cell| cell.1 == '0')
    };
    let fits = [row.wrapping_sub(1), row]
        .into_iter()
        .all(|row| is_free(row, column.wrapping_sub(1)) && is_free(row, column));
    if !fits {
        lines.fault(line.number, words[0].0, message!("valid-does-not-fit"));
    }
}
