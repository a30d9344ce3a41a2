//! Holds a file to the judge's exact format and limits.
//!
//! The solver's reader forgives much and stops at the first fault. This does the opposite: it
//! forgives nothing, and after a fault it looks for the next case, so that one run lists them all.

mod lines;

use std::io::{self, Read};

pub use lines::{Line, Lines, Violation};
use mazejudge_base::language::quote;
use mazejudge_base::message;
use mazejudge_solver::format::HeaderOrder;

use crate::problem::{Dialect, Problem};

/// A case is over every judge's limit long before this. Beyond it, its rows are skipped, not kept.
const LONGEST_SIDE: usize = 1_000;

/// A puzzle's exact format.
pub trait Validate: Problem {
    /// Checks the rules for a grid of the right size, and reads whatever follows its rows.
    fn validate_rest(_lines: &mut Lines<'_>, _rows: Option<&[Row]>, _dialect: Dialect) {}

    /// Whether a line where a row should be is plainly what comes after the rows.
    fn follows_rows(line: &Line) -> bool {
        looks_like_header(line)
    }
}

/// A row's line number, and each cell with its column.
pub struct Row {
    /// From 1.
    pub line: u64,
    /// Without the blanks between them.
    pub cells: Vec<(usize, char)>,
}

/// Tells `report` of each fault, until it returns false. Gives the number of cases.
pub fn validate<P: Validate>(
    input: impl Read,
    dialect: Dialect,
    report: &mut dyn FnMut(Violation) -> bool,
) -> io::Result<u64> {
    let mut input = io::BufReader::new(input);
    let mut lines = Lines::new(&mut input, report);
    let has_terminator = !P::FORMAT.terminator(dialect).is_empty();
    let mut terminated = false;
    while let Some(line) = lines.next_line() {
        if terminated {
            lines.fault_in(&line, message!("valid-after-end"));
            terminated = false;
        }
        if line.words().map(|(_, word)| word).eq(["0", "0"]) {
            lines.check_spacing(&line);
            terminated = has_terminator;
            if !terminated {
                lines.fault_in(&line, message!("valid-no-end"));
            }
            continue;
        }
        lines.case += 1;
        if dialect == Dialect::Luogu && lines.case == 2 {
            lines.fault_in(&line, message!("valid-one-case"));
        }
        match header::<P>(&mut lines, &line) {
            Some(size) => body::<P>(&mut lines, &line, size, dialect),
            None => while lines.next_unless(starts_case::<P>).is_some() {},
        }
    }
    let cases = std::mem::take(&mut lines.case);
    if cases == 0 {
        lines.fault_at_end(message!("valid-no-case"));
    } else if has_terminator && !terminated {
        lines.fault_at_end(message!("valid-needs-end"));
    }
    lines.finish().map(|()| cases)
}

fn looks_like_header(line: &Line) -> bool {
    line.words().count() == 2 && line.words().all(|(_, word)| word.parse::<u64>().is_ok())
}

/// Two cells of a robot's row look like a header; only `0 0` gets the benefit of that doubt.
fn starts_case<P: Validate>(line: &Line) -> bool {
    let is_cell =
        |(_, word): (_, &str)| word.len() == 1 && P::FORMAT.alphabet.symbols().contains(word);
    let is_row = P::FORMAT.alphabet.spaced && line.text != "0 0" && line.words().all(is_cell);
    looks_like_header(line) && !is_row
}

/// The width and height, if they are good enough to go on with.
fn header<P: Validate>(lines: &mut Lines<'_>, line: &Line) -> Option<[usize; 2]> {
    let names = if P::FORMAT.header == HeaderOrder::WidthHeight {
        [message!("valid-width"), message!("valid-height")]
    } else {
        [message!("valid-rows"), message!("valid-columns")]
    };
    if !looks_like_header(line) {
        let [first, second] = names;
        let found = quote(&line.text);
        lines.fault_in(line, message!("valid-header", first, second, found));
        return None;
    }
    lines.check_spacing(line);
    let mut sides = Vec::new();
    for (word, name) in line.words().zip(names) {
        lines.check_number(line, word, name, P::MIN_SIDE..=P::JUDGE_SIDE);
        sides.extend(word.1.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side)));
    }
    let [first, second] = sides.try_into().ok()?;
    Some(P::FORMAT.header.arrange(first, second))
}

fn body<P: Validate>(lines: &mut Lines<'_>, header: &Line, size: [usize; 2], dialect: Dialect) {
    let [width, height] = size;
    let mut rows = Vec::new();
    while rows.len() < height
        && let Some(line) = lines.next_unless(P::follows_rows)
    {
        rows.push(row::<P>(lines, &line, width));
    }
    if rows.len() < height {
        let found = rows.len();
        lines.fault_in(header, message!("valid-row-count", height, found));
    }
    for mark in P::FORMAT.alphabet.marks.iter().map(|mark| char::from(mark.symbol)) {
        let cells = rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell)));
        let mut found = cells.filter(|(_, (_, cell))| cell.eq_ignore_ascii_case(&mark));
        if found.next().is_none() {
            lines.fault_in(header, message!("valid-no-mark", mark));
        }
        for (line, &(column, _)) in found {
            lines.fault(line, column, message!("valid-second-mark", mark));
        }
    }
    let is_whole = rows.len() == height && rows.iter().all(|row| row.cells.len() == width);
    P::validate_rest(lines, is_whole.then_some(&rows), dialect);
}

fn row<P: Validate>(lines: &mut Lines<'_>, line: &Line, width: usize) -> Row {
    let mut cells: Vec<_> = line.characters().filter(|(_, cell)| !cell.is_whitespace()).collect();
    if P::FORMAT.alphabet.spaced {
        lines.check_spacing(line);
        if let Some((column, _)) = line.words().find(|(_, word)| word.chars().count() > 1) {
            lines.fault(line.number, column + 1, message!("valid-space-between"));
        }
    } else if let Some((column, _)) = line.characters().find(|(_, cell)| cell.is_whitespace()) {
        lines.fault(line.number, column, message!("valid-blank-in-row"));
    }
    let symbols = P::FORMAT.alphabet.symbols();
    for &(column, cell) in cells.iter().filter(|&&(_, cell)| !symbols.contains(cell)) {
        let message =
            message!("valid-symbol", symbols = &symbols, found = quote(&cell.to_string()));
        lines.fault(line.number, column, message);
    }
    if cells.len() != width {
        let column = cells.get(width).map_or(line.end_column(), |&(column, _)| column);
        let found = cells.len();
        lines.fault(line.number, column, message!("valid-cell-count", width, found));
    }
    cells.truncate(LONGEST_SIDE + 1);
    cells.shrink_to_fit();
    Row { line: line.number, cells }
}
