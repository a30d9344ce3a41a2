//! Guesses at why an input is wrong, as far as they hold for any puzzle.

use super::Symbol;
use crate::Puzzle;

pub(crate) const TOO_FEW_ROWS: &str = "does the case have fewer rows than its header says?";

/// Damage done by an editor or an encoding.
pub(super) fn mangled(found: Symbol) -> Option<&'static str> {
    match found {
        Symbol::Char('…') | Symbol::Byte(0x85) => {
            Some("an editor replaced some dots with `…`; put them back")
        }
        Symbol::Char('\0') => Some("this is a binary file, or UTF-16 without a byte-order mark"),
        Symbol::Byte(_) => Some("this is not UTF-8 text"),
        Symbol::Char(',' | ';') => Some("only blanks may separate numbers and cells"),
        _ => None,
    }
}

/// Marks that a forum or a source file put around the input. They explain any fault on their line.
pub(super) fn quoting(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    let is_hashed = line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_numeric));
    if line.contains("```") || line.contains("~~~") {
        Some("remove the Markdown fence around the input")
    } else if is_hashed
        || line.contains("*/")
        || ["//", "/*", "* ", "-- ", "% ", "> ", "\"\"\""].iter().any(|mark| line.starts_with(mark))
    {
        Some("remove the comment marks around the input")
    } else {
        None
    }
}

/// For a line where a header should be, if it is a row.
pub(super) fn row_for_header<P: Puzzle>(line: &str, case: u64) -> Option<String> {
    let cells: Vec<char> = line.chars().filter(|cell| !cell.is_whitespace()).collect();
    let is_row = cells.iter().all(|&cell| P::FORMAT.alphabet.cell(cell).is_some());
    // Two digits are likelier a header gone wrong.
    (is_row && cells.len() > if P::FORMAT.alphabet.spaced { 2 } else { 0 }).then(|| match case {
        1 => format!("the line with the sizes, `{}`, is missing", P::FORMAT.header.name()),
        _ => "the case before has more rows than its header says, or this one has no header".into(),
    })
}

/// For what follows `0 0`, given the rest of its line.
pub(super) fn after_terminator(rest: &str) -> &'static str {
    let numbers =
        rest.split_whitespace().take_while(|word| word.parse::<u32>().is_ok_and(|side| side > 0));
    if numbers.count() >= 2 {
        "`0 0` ends the input; remove it if more cases should follow"
    } else {
        "what follows `0 0` is no case; remove what follows"
    }
}

/// For a row that is too short, if its blanks would make up for that.
pub(super) fn spaces_for_floor<P: Puzzle>(line: &str, width: usize) -> Option<&'static str> {
    let alphabet = P::FORMAT.alphabet;
    let fills_row = [line, line.trim()].iter().any(|row| row.chars().count() == width);
    (fills_row && !alphabet.spaced && !line.contains(char::from(alphabet.floor)))
        .then_some("floor is `.`, not a space")
}

/// For a `…` with `room` cells to go in its row, given the rest of that row.
pub(super) fn ellipsis(rest: &str, room: usize) -> Option<String> {
    let cells = rest.chars().filter(char::is_ascii_graphic).count();
    let lacking = room.checked_sub(cells).filter(|&lacking| lacking > 1)?;
    Some(format!("an editor replaced dots with `…`; without it the row lacks {lacking} cells"))
}

pub(super) fn bad_side(side: usize) -> Option<&'static str> {
    match side {
        0 => Some("only `0 0` ends the input"),
        1 | 2 => Some("only push and robot have grids this thin; is it a file of one of those?"),
        _ => None,
    }
}

/// Why a symbol that is no cell stands in a row.
pub(super) fn not_a_cell<P: Puzzle>(found: Symbol, row: usize) -> Option<&'static str> {
    let Symbol::Char(found) = found else { return None };
    (P::HINTS.stray)(found.to_ascii_uppercase(), row).or(match found.to_ascii_uppercase() {
        '0' | '1' if row == 0 => Some("rows of `0` and `1` belong to the robot puzzle"),
        '0'..='9' if row > 0 => Some(TOO_FEW_ROWS),
        _ => None,
    })
}

/// For a first row that is as long as the header says the grid is tall.
pub(super) fn swapped<P: Puzzle>() -> String {
    let other = P::HINTS.mirror.map(|name| format!(", or this is a file of the {name} puzzle"));
    let header = P::FORMAT.header.name();
    format!("the header is `{header}`: width and height look swapped{}", other.unwrap_or_default())
}
