//! Guesses at why an input is wrong, as far as they hold for any puzzle.

use super::{Phrase, Symbol, phrase};
use crate::Puzzle;
use crate::format::{HeaderOrder, Mark};

pub(crate) fn too_few_rows() -> Phrase {
    phrase!("read-too-few-rows", "does the case have fewer rows than its header says?")
}

pub(crate) fn input_ends() -> Phrase {
    phrase!("read-input-ends", "the input ends inside a case")
}

pub(super) fn one_of(mark: &Mark) -> Phrase {
    phrase!(
        "read-one-mark",
        "one `{letter}` (the {name})",
        letter = char::from(mark.symbol).to_string(),
        name = (mark.name)()
    )
}

/// Damage done by an editor or an encoding.
pub(super) fn mangled(found: Symbol) -> Option<Phrase> {
    match found {
        Symbol::Char('…') | Symbol::Byte(0x85) => {
            Some(phrase!("read-ellipsis", "an editor replaced some dots with `…`; put them back"))
        }
        Symbol::Char('\0') => Some(phrase!(
            "read-binary",
            "this is a binary file, or UTF-16 without a byte-order mark"
        )),
        Symbol::Byte(_) => Some(phrase!("read-not-utf-8", "this is not UTF-8 text")),
        Symbol::Char(',' | ';') => {
            Some(phrase!("read-commas", "only blanks may separate numbers and cells"))
        }
        _ => None,
    }
}

/// Marks that a forum or a source file put around the input. They explain any fault on their line.
pub(super) fn quoting(line: &str) -> Option<Phrase> {
    let line = line.trim_start();
    let is_hashed = line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_numeric));
    if line.contains("```") || line.contains("~~~") {
        Some(phrase!("read-fence", "remove the Markdown fence around the input"))
    } else if is_hashed
        || line.contains("*/")
        || ["//", "/*", "* ", "-- ", "% ", "> ", "\"\"\""].iter().any(|mark| line.starts_with(mark))
    {
        Some(phrase!("read-comment", "remove the comment marks around the input"))
    } else {
        None
    }
}

/// For a line where a header should be, if it is a row.
pub(super) fn row_for_header<P: Puzzle>(line: &str, case: u64) -> Option<Phrase> {
    let cells: Vec<char> = line.chars().filter(|cell| !cell.is_whitespace()).collect();
    let is_row = cells.iter().all(|&cell| P::FORMAT.alphabet.cell(cell).is_some());
    // Two digits are likelier a header gone wrong.
    (is_row && cells.len() > if P::FORMAT.alphabet.spaced { 2 } else { 0 }).then(|| match case {
        1 => phrase!(
            "read-no-header",
            "the line with the sizes, `{header}`, is missing",
            header = header::<P>()
        ),
        _ => phrase!(
            "read-extra-rows",
            "the case before has more rows than its header says, or this one has no header"
        ),
    })
}

/// For what follows `0 0`, given the rest of its line.
pub(super) fn after_terminator(rest: &str) -> Phrase {
    let numbers =
        rest.split_whitespace().take_while(|word| word.parse::<u32>().is_ok_and(|side| side > 0));
    if numbers.count() >= 2 {
        phrase!(
            "read-cases-after-end",
            "`0 0` ends the input; remove it if more cases should follow"
        )
    } else {
        phrase!("read-text-after-end", "what follows `0 0` is no case; remove what follows")
    }
}

/// For a row that is too short, if its blanks would make up for that.
pub(super) fn spaces_for_floor<P: Puzzle>(line: &str, width: usize) -> Option<Phrase> {
    let alphabet = P::FORMAT.alphabet;
    let fills_row = [line, line.trim()].iter().any(|row| row.chars().count() == width);
    (fills_row && !alphabet.spaced && !line.contains(char::from(alphabet.floor)))
        .then_some(phrase!("read-spaces-for-floor", "floor is `.`, not a space"))
}

/// For a `…` with `room` cells to go in its row, given the rest of that row.
pub(super) fn ellipsis(rest: &str, room: usize) -> Option<Phrase> {
    let cells = rest.chars().filter(char::is_ascii_graphic).count();
    let lacking = room.checked_sub(cells).filter(|&lacking| lacking > 1)?;
    Some(phrase!(
        "read-ellipsis-lacks",
        "an editor replaced dots with `…`; without it the row lacks {lacking} cells",
        lacking
    ))
}

pub(super) fn bad_side(side: usize) -> Option<Phrase> {
    match side {
        0 => Some(phrase!("read-zero-side", "only `0 0` ends the input")),
        1 | 2 => Some(phrase!(
            "read-thin",
            "only push and robot have grids this thin; is it a file of one of those?"
        )),
        _ => None,
    }
}

/// Why a symbol that is no cell stands in a row.
pub(super) fn not_a_cell<P: Puzzle>(found: Symbol, row: usize) -> Option<Phrase> {
    let Symbol::Char(found) = found else { return None };
    (P::HINTS.stray)(found.to_ascii_uppercase(), row).or(match found.to_ascii_uppercase() {
        '0' | '1' if row == 0 => {
            Some(phrase!("read-robot-rows", "rows of `0` and `1` belong to the robot puzzle"))
        }
        '0'..='9' if row > 0 => Some(too_few_rows()),
        _ => None,
    })
}

/// For a first row that is as long as the header says the grid is tall.
pub(super) fn swapped<P: Puzzle>() -> Phrase {
    let swapped = phrase!(
        "read-swapped",
        "the header is `{header}`: width and height look swapped",
        header = header::<P>()
    );
    match P::HINTS.mirror {
        Some(puzzle) => phrase!(
            "read-or-mirror",
            "{swapped}, or this is a file of the {puzzle} puzzle",
            swapped,
            puzzle
        ),
        None => swapped,
    }
}

/// What a header's two numbers are.
pub(super) fn header<P: Puzzle>() -> Phrase {
    match P::FORMAT.header {
        HeaderOrder::WidthHeight => phrase!("read-width-height", "WIDTH HEIGHT"),
        HeaderOrder::RowsColumns => phrase!("read-rows-columns", "ROWS COLUMNS"),
    }
}
