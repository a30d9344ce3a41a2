//! What a puzzle tells the reader about its text.

use std::io::Read;
use std::ops::Range;

use super::{Fault, Phrase, ReadError, Scanner};
use crate::{Grid, Point};

/// How the reader fills in a case. It is private, which seals [`crate::Puzzle`] and keeps these
/// methods out of reach even through a bound.
pub(crate) trait Syntax: Sized {
    const HINTS: Hints;

    /// A case with no cells, for the reader to fill.
    fn blank() -> Self;

    fn grid_mut(&mut self) -> &mut Grid;

    /// Whether the cell `at` may be open, given the cells before it in its row.
    fn check_open_cell(_grid: &Grid, _at: Point, _is_mark: bool) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether [`Self::check_open_cell`] would pass all of some finished rows.
    fn are_sound_rows(_grid: &Grid, _rows: Range<usize>, _marks: &Marks) -> bool {
        true
    }

    /// Completes the case from its rows and the places of its marks, in the alphabet's order.
    fn finish(&mut self, _marks: [Point; 3]) -> Result<(), Fault> {
        Ok(())
    }

    /// Reads whatever follows the rows.
    fn read_trailer(&mut self, _: &mut Scanner<impl Read>, _: Form) -> Result<(), ReadError> {
        Ok(())
    }
}

/// What a puzzle knows about how its input goes wrong.
pub struct Hints {
    /// The puzzle whose header has the sides the other way round, if its rows look alike.
    pub mirror: Option<&'static str>,
    /// Why a character, given in upper case, stands in the row with this index.
    pub stray: fn(char, usize) -> Option<Phrase>,
    /// Why a row goes on with these bytes.
    pub surplus: fn(&[u8]) -> Option<Phrase>,
    /// Why a case has only these of its marks.
    pub missing_mark: fn(Marks) -> Option<Phrase>,
}

/// Where each of an alphabet's marks has been seen so far.
pub type Marks = [Option<Point>; 3];

/// How a case is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A line for each row.
    Lines,
    /// All on the header's line, a word for each row.
    RowWords,
    /// All on the header's line, a word for each cell.
    CellWords,
}
