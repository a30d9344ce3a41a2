//! The maze's exact format: a whole outer wall with one door.

use mazejudge_base::message;
use mazejudge_solver::maze::Maze;

use crate::problem::Dialect;
use crate::validate::{Lines, Row, Validate};

impl Validate for Maze {
    fn validate_rest(lines: &mut Lines<'_>, rows: Option<&[Row]>, _dialect: Dialect) {
        let Some(rows @ [.., south]) = rows else { return };
        let mut has_door = false;
        for row in rows {
            let is_north = row.line == rows[0].line;
            let is_south = row.line == south.line;
            for (index, &(column, cell)) in row.cells.iter().enumerate() {
                let in_wall = is_north || is_south || index == 0 || index == row.cells.len() - 1;
                match cell {
                    'T' if in_wall => {
                        lines.fault(row.line, column, message!("valid-trophy-in-wall"))
                    }
                    '.' if is_south && has_door => {
                        lines.fault(row.line, column, message!("valid-second-door"))
                    }
                    '.' if is_south => has_door = true,
                    '.' if in_wall => lines.fault(row.line, column, message!("valid-gap")),
                    _ => {}
                }
            }
        }
        if !has_door {
            lines.fault(south.line, 1, message!("valid-no-door"));
        }
    }
}
