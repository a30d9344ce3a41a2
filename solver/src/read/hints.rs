//! Guesses at why an input is wrong, as far as they hold for any puzzle.

use super::Symbol;
use crate::Puzzle;

pub(crate) const TOO_FEW_ROWS: &str = "does the case have fewer rows than its header says?";

/// Damage done by an editor or an encoding.
pub(super) fn mangled(found: Symbol) -> Option<&'static str> {
    match found {
        Symbol::Char('…') | Symbol::Byte(0x85) => {
            Some("an editor replaced three dots with `…`; put `...` back")
        }
        Symbol::Char('\0') => Some("this is a binary file, or UTF-16 without a byte-order mark"),
        Symbol::Byte(_) => Some("this is not UTF-8 text"),
        Symbol::Char(',' | ';') => Some("only blanks may separate numbers and cells"),
        _ => None,
    }
}

pub(super) fn not_a_header<P: Puzzle>(found: Symbol, case: u64) -> Option<&'static str> {
    let is_cell = matches!(found, Symbol::Char(found) if P::FORMAT.alphabet.cell(found).is_some());
    match (case, is_cell) {
        (1, _) => Some("the input starts with the first case's size; remove any title above it"),
        (_, true) => Some("the case before has more rows than its header says"),
        _ => None,
    }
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
