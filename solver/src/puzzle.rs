//! What the three kinds of case have in common.

use std::fmt::{self, Write};
use std::io::Read;

use crate::format::Format;
use crate::read::Syntax;
use crate::{Grid, InvalidCase, Point, Reader};

/// A case of one of the puzzles. It displays in the judge's input format, without the closing
/// `0 0`. Only this crate implements the trait, and a case can only be read or built whole:
///
/// ```compile_fail,E0624
/// fn empty<P: mazejudge_solver::Puzzle>(case: &mut P) {
///     *case.grid_mut() = Default::default();
/// }
/// ```
#[expect(private_bounds, reason = "the private bound is the seal")]
pub trait Puzzle: Syntax + Clone + fmt::Debug + fmt::Display + Eq + Send + Sync + 'static {
    /// The puzzle's name on the command line.
    const NAME: &'static str;
    /// The least width and height of a case.
    const MIN_SIDE: usize;
    /// The greatest width and height of a case, which is far above the judge's.
    const MAX_SIDE: usize;
    #[doc(hidden)]
    const FORMAT: Format;

    /// The case's cells.
    fn grid(&self) -> &Grid;

    /// A reader of this puzzle's cases. It does its own buffering.
    fn reader<R: Read>(input: R) -> Reader<Self, R> {
        Reader::new(input)
    }
}

/// Holds a grid to the puzzle's sizes, and its marks to open cells of their own.
pub(crate) fn check_layout<P: Puzzle>(grid: &Grid, marks: &[Point]) -> Result<(), InvalidCase> {
    let width = grid.width();
    let height = grid.height();
    if width.min(height) < P::MIN_SIDE || width.max(height) > P::MAX_SIDE {
        let min = P::MIN_SIDE;
        let max = P::MAX_SIDE;
        let message = format!("the grid is {width}x{height}; a side must be {min} to {max}");
        return Err(InvalidCase(message));
    }
    for (index, (&at, mark)) in marks.iter().zip(P::FORMAT.alphabet.marks).enumerate() {
        if !grid.is_open(at) || marks[..index].contains(&at) {
            let name = (mark.name)().english;
            let message = format!("the {name} at {at} needs an open cell of its own");
            return Err(InvalidCase(message));
        }
    }
    Ok(())
}

/// Writes a case's header and rows.
pub(crate) fn write_grid<P: Puzzle>(
    f: &mut fmt::Formatter<'_>,
    grid: &Grid,
    marks: &[Point],
) -> fmt::Result {
    let [first, second] = P::FORMAT.header.arrange(grid.width(), grid.height());
    writeln!(f, "{first} {second}")?;
    let pitch = P::FORMAT.alphabet.pitch();
    let mut line = vec![b' '; P::FORMAT.alphabet.row_length(grid.width())];
    for row in 0..grid.height() {
        for (column, symbol) in line.iter_mut().step_by(pitch).enumerate() {
            let open = grid.is_open(Point { row, column });
            *symbol = [P::FORMAT.alphabet.wall, P::FORMAT.alphabet.floor][usize::from(open)];
        }
        for (at, mark) in marks.iter().zip(P::FORMAT.alphabet.marks).filter(|(at, _)| at.row == row)
        {
            line[at.column * pitch] = mark.symbol;
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        f.write_char('\n')?;
    }
    Ok(())
}
