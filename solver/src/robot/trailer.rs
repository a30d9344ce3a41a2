//! Reads the line after a robot's grid: `R1 C1 R2 C2 HEADING`.

use std::io::Read;

use crate::read::{Fault, Form, Phrase, Scanner, Symbol, describe_number, input_ends, phrase};
use crate::{Direction, Grid, Point, ReadError};

pub(super) fn read(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    grid: &Grid,
) -> Result<(Point, Point, Direction), ReadError> {
    let [start, goal] = points(scanner, form, grid)?;
    if let Some(heading) = tidy_heading(scanner) {
        return Ok((start, goal, heading));
    }
    let heading = heading(scanner, form)?;
    if form == Form::Lines && !scanner.skip_blanks().ends_line() {
        let fault = Fault::new(
            phrase!("read-after-heading", "the end of the line after the heading"),
            scanner.peek(),
        );
        return Err(scanner.error(fault));
    }
    Ok((start, goal, heading))
}

fn points(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    grid: &Grid,
) -> Result<[Point; 2], ReadError> {
    if let Some(([start_row, start_column, goal_row, goal_column], bytes)) =
        scanner.tidy_numbers(b' ')
        && start_row.max(goal_row) <= grid.height()
        && start_column.max(goal_column) <= grid.width()
    {
        scanner.consume_columns(bytes);
        return Ok([Point::new(start_row, start_column), Point::new(goal_row, goal_column)]);
    }
    let mut read = |name: fn() -> Phrase, max| coordinate(scanner, form, name, max);
    let start_row = read(|| phrase!("read-start-row", "start's row"), grid.height())?;
    let start_column = read(|| phrase!("read-start-column", "start's column"), grid.width())?;
    let goal_row = read(|| phrase!("read-goal-row", "goal's row"), grid.height())?;
    let goal_column = read(|| phrase!("read-goal-column", "goal's column"), grid.width())?;
    Ok([Point::new(start_row, start_column), Point::new(goal_row, goal_column)])
}

/// Consumes a heading and its line end, if they have arrived and are just as the judge writes them.
#[inline]
fn tidy_heading(scanner: &mut Scanner<impl Read>) -> Option<Direction> {
    const LINES: [&[u8; 8]; 4] = [b"north\n\0\0", b"east\n\0\0\0", b"south\n\0\0", b"west\n\0\0\0"];
    let (text, available) = scanner.window();
    let text = u64::from_le_bytes(*text.first_chunk()?);
    let length = |way: Direction| 6 - way as usize % 2;
    let ways = Direction::set_of(|way| {
        text & ((1 << (8 * length(way))) - 1) == u64::from_le_bytes(*LINES[way as usize])
    });
    let heading = Direction::each_in(ways).next().filter(|&way| length(way) <= available)?;
    scanner.consume_lines(1, length(heading));
    Some(heading)
}

fn next_word(scanner: &mut Scanner<impl Read>, form: Form) -> Symbol {
    if form == Form::Lines { scanner.skip_space() } else { scanner.skip_blanks() }
}

fn coordinate(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    name: fn() -> Phrase,
    max: usize,
) -> Result<usize, ReadError> {
    next_word(scanner, form);
    let place = scanner.place();
    let expected = || phrase!("read-coordinate", "the {name}, from 0 to {max}", name = name(), max);
    let fault = match scanner.number() {
        Ok(value) if value <= max => return Ok(value),
        Ok(value) => Fault::new(expected(), describe_number(value)).hint(Some(outside())),
        Err(found) => Fault::new(expected(), found).hint(cause(found)),
    };
    Err(scanner.error_at(place, fault))
}

fn heading(scanner: &mut Scanner<impl Read>, form: Form) -> Result<Direction, ReadError> {
    let first = next_word(scanner, form);
    let place = scanner.place();
    let mut word = [0; 12];
    let mut length = 0;
    while let Symbol::Char(letter @ ('a'..='z' | 'A'..='Z')) = scanner.peek()
        && length < word.len()
    {
        word[length] = letter.to_ascii_lowercase() as u8;
        length += 1;
        scanner.advance();
    }
    let word = &word[..length];
    let after = scanner.peek();
    let found = match Direction::named(word) {
        Some(way) if after.ends_word() => return Ok(way),
        _ if word.is_empty() => Phrase::from(first),
        _ if after.ends_word() => format!("`{}`", word.escape_ascii()).into(),
        _ => phrase!(
            "read-word-then",
            "`{word}` and then {after}",
            word = word.escape_ascii().to_string(),
            after
        ),
    };
    let fault = Fault::new(
        phrase!("read-heading", "a heading: north, south, west, east or an initial"),
        found,
    );
    Err(scanner.error_at(place, fault.hint(cause(first))))
}

fn cause(found: Symbol) -> Option<Phrase> {
    match found {
        Symbol::End => Some(input_ends()),
        Symbol::Char('-') => Some(outside()),
        Symbol::Char('0'..='9') => Some(phrase!(
            "read-too-many-rows",
            "does the grid have more rows than its header says?"
        )),
        _ => None,
    }
}

fn outside() -> Phrase {
    phrase!("read-outside", "the point is outside the grid")
}
