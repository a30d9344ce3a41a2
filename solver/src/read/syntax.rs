//! What a puzzle tells the reader about its text.

use std::fmt;
use std::io::Read;

use super::{Fault, ReadError, Scanner};
use crate::{Grid, Point};

/// A puzzle's input format. Nobody outside the crate can name it, which seals [`crate::Puzzle`].
#[doc(hidden)]
pub trait Syntax: Sized {
    const HEADER: HeaderOrder;
    const ALPHABET: Alphabet;

    /// A case with no cells, for the reader to fill.
    fn blank() -> Self;

    fn grid_mut(&mut self) -> &mut Grid;

    /// Whether the cell `at` may be open, given the cells before it in its row.
    fn check_open_cell(_grid: &Grid, _at: Point, _is_mark: bool) -> Result<(), Fault> {
        Ok(())
    }

    /// True only if [`Self::check_open_cell`] would pass all of a finished row.
    fn is_sound_row(_words: &[u64], _row: Row, _has_mark: bool) -> bool {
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

/// One row of a grid of some size.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub index: usize,
    pub width: usize,
    pub height: usize,
}

/// Which side a header gives first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeaderOrder {
    WidthHeight,
    RowsColumns,
}

impl HeaderOrder {
    /// Turns a width and a height into a header's two numbers, or those back into these.
    pub fn arrange(self, first: usize, second: usize) -> [usize; 2] {
        match self {
            Self::WidthHeight => [first, second],
            Self::RowsColumns => [second, first],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::WidthHeight => "WIDTH HEIGHT",
            Self::RowsColumns => "ROWS COLUMNS",
        }
    }
}

/// The characters of a row.
#[derive(Debug)]
pub struct Alphabet {
    pub wall: u8,
    pub floor: u8,
    /// Open cells that each case has exactly once; three at the most.
    pub marks: &'static [Mark],
    /// Whether the judge puts a space between cells.
    pub spaced: bool,
}

/// What one character of a row stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Wall,
    Floor,
    Mark(usize),
}

impl Alphabet {
    /// The bytes from one cell to the next in a tidy row.
    pub const fn pitch(&self) -> usize {
        if self.spaced { 2 } else { 1 }
    }

    /// The bytes of a tidy row, without its line end.
    pub const fn row_length(&self, width: usize) -> usize {
        (width - 1) * self.pitch() + 1
    }

    #[inline]
    pub fn cell(&self, character: char) -> Option<Cell> {
        match u8::try_from(character).ok()?.to_ascii_uppercase() {
            byte if byte == self.wall => Some(Cell::Wall),
            byte if byte == self.floor => Some(Cell::Floor),
            byte => self.marks.iter().position(|mark| mark.symbol == byte).map(Cell::Mark),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}{}", char::from(self.floor), char::from(self.wall))?;
        self.marks.iter().try_for_each(|mark| write!(f, "{}", char::from(mark.symbol)))?;
        write!(f, "`")
    }
}

/// A letter in the grid.
#[derive(Debug)]
pub struct Mark {
    pub symbol: u8,
    pub name: &'static str,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` (the {})", char::from(self.symbol), self.name)
    }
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
