//! Points and compass directions.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// A place on a grid, counted from 0 at the north-west corner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows southward.
    pub row: usize,
    /// Grows eastward.
    pub column: usize,
}

impl Point {
    /// The point in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next point in a direction. North of row 0 and west of column 0 the coordinate wraps
    /// around, to a point that is outside every grid.
    #[inline]
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    #[inline]
    pub(crate) fn ahead(self, direction: Direction, steps: usize) -> Self {
        let (down, right) = direction.deltas();
        Self {
            row: self.row.wrapping_add_signed(down * steps as isize),
            column: self.column.wrapping_add_signed(right * steps as isize),
        }
    }

    /// The steps between two points if nothing is in the way.
    pub(crate) fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A compass direction. It displays as a word in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Toward column 0.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction after a right turn.
    #[inline]
    #[must_use]
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The opposite direction.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction after a left turn.
    #[inline]
    #[must_use]
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// This direction's bit in a four-bit set of directions.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The four-bit set of the directions that pass a test.
    #[inline(always)]
    pub(crate) fn set_of(test: impl Fn(Self) -> bool) -> u8 {
        let bit = |way: Self| u8::from(test(way)) << way as u8;
        bit(Self::North) | bit(Self::East) | bit(Self::South) | bit(Self::West)
    }

    /// The members of a four-bit set of directions.
    #[inline]
    pub(crate) fn each_in(set: u8) -> impl Iterator<Item = Self> {
        crate::grid::set_bits(set.into()).map(|bit| Self::ALL[bit % 4])
    }

    /// How far a step moves in a row-major array.
    #[inline]
    pub(crate) const fn offset(self, stride: usize) -> isize {
        let (down, right) = self.deltas();
        down * stride as isize + right
    }

    #[inline]
    const fn deltas(self) -> (isize, isize) {
        // A walk waits for this at every step, and a shift is quicker than a load.
        const DOWN: u32 = u32::from_le_bytes([-1_i8 as u8, 0, 1, 0]);
        const RIGHT: u32 = u32::from_le_bytes([0, 1, 0, -1_i8 as u8]);
        let shift = 8 * self as u32;
        ((DOWN >> shift) as i8 as isize, (RIGHT >> shift) as i8 as isize)
    }

    /// The direction with this name or initial, in either letter case.
    pub(crate) fn named(word: &[u8]) -> Option<Self> {
        let spellings = |way: Self| [&way.name()[..1], way.name()].map(str::as_bytes);
        Self::ALL
            .into_iter()
            .find(|&way| spellings(way).iter().any(|name| name.eq_ignore_ascii_case(word)))
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Parses a name or its initial, in either letter case.
impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        Self::named(word.as_bytes())
            .ok_or_else(|| ParseError::new("north, south, west, east or an initial", word))
    }
}
