//! Reads one row a character at a time: the definition of what a row may look like.

use std::io::Read;

use super::{Fault, Form, Marks, ReadError, Scanner, Symbol, hints, phrase};
use crate::format::Cell;
use crate::{Grid, Point, Puzzle};

pub(super) fn read_row<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    grid: &mut Grid,
    row: usize,
    marks: &mut Marks,
) -> Result<(), ReadError> {
    grid.store_rows(row + 1);
    grid.row_mut(row).fill(0);
    // A row of the wrong length often breaks the puzzle's rules too; report the length first.
    let mut broken_rule = None;
    for column in 0..grid.width() {
        let at = Point { row, column };
        let symbol = match form {
            Form::Lines if column == 0 => scanner.skip_space(),
            Form::RowWords if column > 0 => scanner.peek(),
            _ => scanner.skip_blanks(),
        };
        let cell =
            cell::<P>(symbol).ok_or_else(|| no_cell::<P>(scanner, form, grid, at, symbol))?;
        if cell != Cell::Wall {
            if let Err(fault) = check_open_cell::<P>(grid, at, cell, marks) {
                broken_rule.get_or_insert_with(|| scanner.error(fault));
            }
            grid.set_open(at, true);
        }
        scanner.advance();
        if form == Form::CellWords && !scanner.peek().ends_word() {
            let found = scanner.peek();
            let fault = Fault::new(
                phrase!("read-blank-between", "a blank, since this line's cells stand singly"),
                found,
            );
            return Err(scanner.error(fault.hint(hints::mangled(found))));
        }
    }
    let after = if form == Form::Lines { scanner.skip_blanks() } else { scanner.peek() };
    if !after.ends_word() {
        return Err(too_long::<P>(scanner, form, grid, row, after));
    }
    broken_rule.map_or(Ok(()), Err)
}

fn cell<P: Puzzle>(symbol: Symbol) -> Option<Cell> {
    match symbol {
        Symbol::Char(character) => P::FORMAT.alphabet.cell(character),
        _ => None,
    }
}

fn check_open_cell<P: Puzzle>(
    grid: &Grid,
    at: Point,
    cell: Cell,
    marks: &mut Marks,
) -> Result<(), Fault> {
    if let Cell::Mark(index) = cell
        && let Some(first) = marks[index].replace(at)
    {
        let found =
            phrase!("read-second-mark", "a second; the first is in row {row}", row = first.row + 1);
        return Err(Fault::new(hints::one_of(&P::FORMAT.alphabet.marks[index]), found));
    }
    P::check_open_cell(grid, at, cell != Cell::Floor)
}

#[cold]
fn no_cell<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    grid: &Grid,
    at: Point,
    found: Symbol,
) -> ReadError {
    let row = at.row + 1;
    let width = grid.width();
    let height = grid.height();
    let fault = if !found.ends_word() {
        let is_ellipsis = matches!(found, Symbol::Char('…') | Symbol::Byte(0x85));
        let lack = is_ellipsis.then(|| {
            let line = String::from_utf8_lossy(&scanner.line_ahead(3 * width)).into_owned();
            let rest = if form == Form::Lines { &line } else { line.split_whitespace().next()? };
            hints::ellipsis(rest, width - at.column)
        });
        Fault::new(
            phrase!(
                "read-cell",
                "a cell of row {row}, one of {symbols}",
                row,
                symbols = P::FORMAT.alphabet.to_string()
            ),
            found,
        )
        .hint(lack.flatten())
        .hint(hints::mangled(found))
        .hint(hints::not_a_cell::<P>(found, at.row))
    } else if at.column == 0 {
        let hint = match found {
            Symbol::End => hints::input_ends(),
            _ => phrase!(
                "read-one-line",
                "a case that starts on its header's line must be all on that line"
            ),
        };
        Fault::new(phrase!("read-row", "row {row} of {height}", row, height), found)
            .hint(Some(hint))
    } else {
        let swapped = at.row == 0 && at.column == height && form != Form::CellWords;
        Fault::new(
            phrase!("read-cells", "{width} cells in row {row}", width, row),
            phrase!("read-only", "only {cells}", cells = at.column),
        )
        .hint(hints::spaces_for_floor::<P>(&scanner.line(0), width))
        .hint(swapped.then(hints::swapped::<P>))
        .hint((found == Symbol::End).then(hints::input_ends))
        .hint(Some(phrase!("read-short", "the row is too short")))
    };
    scanner.error(fault)
}

#[cold]
fn too_long<P: Puzzle>(
    scanner: &mut Scanner<impl Read>,
    form: Form,
    grid: &Grid,
    row: usize,
    found: Symbol,
) -> ReadError {
    let width = grid.width();
    let height = grid.height();
    let swapped = row == 0 && width < height && {
        let rest = scanner.line_ahead(2 * height);
        let words = rest.split(|byte| !byte.is_ascii_graphic());
        let words = words.take(if form == Form::Lines { usize::MAX } else { 1 });
        width + words.map(<[u8]>::len).sum::<usize>() == height
    };
    let fault = Fault::new(
        phrase!("read-row-end", "the end of row {row} after {width} cells", row = row + 1, width),
        found,
    )
    .hint(hints::mangled(found))
    .hint(swapped.then(hints::swapped::<P>))
    .hint((P::HINTS.surplus)(&scanner.line_ahead(40)).filter(|_| form == Form::Lines))
    .hint(Some(phrase!("read-long", "the row is too long")));
    scanner.error(fault)
}
