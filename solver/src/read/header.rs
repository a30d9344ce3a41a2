//! The two numbers that open a case, and the `0 0` that ends the input.

use std::io::Read;

use super::{
    Fault, Form, Phrase, Place, ReadError, Scanner, Symbol, describe_number, hints, phrase,
};
use crate::Puzzle;

#[derive(Debug)]
pub(super) struct Header {
    pub width: usize,
    pub height: usize,
    pub form: Form,
    place: Place,
}

impl Header {
    /// An error about the whole case. The header's line is long gone, so its numbers stand in.
    pub fn error<P: Puzzle>(&self, scanner: &Scanner<impl Read>, fault: Fault) -> ReadError {
        let [first, second] = P::FORMAT.header.arrange(self.width, self.height);
        ReadError::text(self.place, scanner.case(), fault, format!("{first} {second}"))
    }
}

/// The next header, or `None` if the cases have ended.
pub(super) fn read<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    stop_at_terminator: bool,
) -> Result<Option<Header>, ReadError> {
    if scanner.skip_space() == Symbol::End {
        return Ok(None);
    }
    let place = scanner.place();
    if let Some(([first, second], bytes)) = scanner.tidy_numbers(b'\n')
        && first.min(second) >= P::MIN_SIDE
        && first.max(second) <= P::MAX_SIDE
    {
        scanner.consume_lines(1, bytes);
        let [width, height] = P::FORMAT.header.arrange(first, second);
        return Ok(Some(Header { width, height, form: Form::Lines, place }));
    }
    let first = scanner.number().map_err(|found| not_a_header::<P>(scanner, found))?;
    // A large number alone on its line is likelier a count of cases, and is reported as one below.
    if !scanner.skip_blanks().ends_line() && first > P::MAX_SIDE {
        return Err(bad_side::<P>(scanner, place, first));
    }
    let second_place = scanner.place();
    let second = scanner.number().map_err(|found| half_a_header::<P>(scanner, found))?;
    if (first, second) == (0, 0) {
        return read_after_terminator::<P>(scanner, stop_at_terminator).map(|()| None);
    }
    for (side, place) in [(first, place), (second, second_place)] {
        if !(P::MIN_SIDE..=P::MAX_SIDE).contains(&side) {
            return Err(bad_side::<P>(scanner, place, side));
        }
    }
    let [width, height] = P::FORMAT.header.arrange(first, second);
    Ok(Some(Header { width, height, form: read_form(scanner), place }))
}

fn read_form(scanner: &mut Scanner<impl Read>) -> Form {
    if scanner.skip_blanks().ends_line() {
        Form::Lines
    } else if scanner.byte_ahead(1).is_some_and(|second| second.is_ascii_graphic()) {
        Form::RowWords
    } else {
        Form::CellWords
    }
}

fn read_after_terminator<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    stop: bool,
) -> Result<(), ReadError> {
    let line = scanner.place().line;
    scanner.has_met_terminator = true;
    let found = if stop { scanner.skip_blanks() } else { scanner.skip_space() };
    if found.ends_line() {
        return Ok(());
    }
    let row = (scanner.place().line == line).then(|| row_hint::<P>(scanner)).flatten();
    let hint = hints::after_terminator(&String::from_utf8_lossy(&scanner.line_ahead(40)));
    Err(scanner.error(
        Fault::new(phrase!("read-nothing-after-end", "nothing after `0 0`"), found)
            .hint(row)
            .hint(Some(hint)),
    ))
}

#[cold]
fn row_hint<P: Puzzle>(scanner: &mut Scanner<impl Read>) -> Option<Phrase> {
    hints::row_for_header::<P>(&scanner.line(80), scanner.case())
}

#[cold]
fn bad_side<P: Puzzle>(scanner: &mut Scanner<impl Read>, place: Place, side: usize) -> ReadError {
    let expected = phrase!(
        "read-side",
        "a side from {min} to the limit of {max}",
        min = P::MIN_SIDE,
        max = P::MAX_SIDE
    );
    let fault = Fault::new(expected, describe_number(side));
    let row = row_hint::<P>(scanner);
    scanner.error_at(place, fault.hint(row).hint(hints::bad_side(side)))
}

#[cold]
fn not_a_header<P: Puzzle>(scanner: &mut Scanner<impl Read>, found: Symbol) -> ReadError {
    let fault = Fault::new(
        phrase!("read-header", "a header `{header}`", header = hints::header::<P>()),
        found,
    );
    let row = row_hint::<P>(scanner);
    let title = (scanner.case() == 1).then_some(phrase!(
        "read-title",
        "the input starts with the first case's size; remove any title above it"
    ));
    scanner.error(fault.hint(hints::mangled(found)).hint(row).hint(title))
}

#[cold]
fn half_a_header<P: Puzzle>(scanner: &mut Scanner<impl Read>, found: Symbol) -> ReadError {
    let fault = Fault::new(
        phrase!(
            "read-second-number",
            "the second number of a header `{header}`",
            header = hints::header::<P>()
        ),
        found,
    );
    let fault = fault.hint(row_hint::<P>(scanner));
    let hint = (found.ends_line() && scanner.case() == 1).then_some(phrase!(
        "read-count",
        "if this is a count of cases, remove it; a header's two numbers share a line"
    ));
    scanner.error(fault.hint(hints::mangled(found)).hint(hint))
}
