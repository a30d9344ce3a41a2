//! One box-pushing case.

use std::fmt;
use std::str::FromStr;

use crate::format::{Alphabet, Format, HeaderOrder, Mark};
use crate::grid::debug_lines;
use crate::puzzle::{check_layout, write_grid};
use crate::read::{Fault, Hints, Syntax, parse, phrase};
use crate::{Grid, InvalidCase, Point, Puzzle, ReadError};

/// A grid with a walker, a box and the box's target. It needs no outer wall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Warehouse {
    grid: Grid,
    /// The walker, the box and the target.
    marks: [Point; 3],
}

impl Warehouse {
    /// Builds a case.
    ///
    /// # Errors
    /// If a side is not 1 to 1,000, or the points are not three different open cells.
    pub fn new(
        grid: Grid,
        walker: Point,
        box_start: Point,
        target: Point,
    ) -> Result<Self, InvalidCase> {
        let marks = [walker, box_start, target];
        check_layout::<Self>(&grid, &marks)?;
        Ok(Self { grid, marks })
    }

    /// Where the walker starts.
    pub fn walker(&self) -> Point {
        self.marks[0]
    }

    /// Where the box starts.
    pub fn box_start(&self) -> Point {
        self.marks[1]
    }

    /// Where the box should get to.
    pub fn target(&self) -> Point {
        self.marks[2]
    }
}

impl Puzzle for Warehouse {
    const NAME: &'static str = "push";
    const MIN_SIDE: usize = 1;
    const MAX_SIDE: usize = 1_000;
    const FORMAT: Format = Format {
        header: HeaderOrder::RowsColumns,
        alphabet: Alphabet {
            wall: b'#',
            floor: b'.',
            marks: &[
                Mark { symbol: b'S', name: || phrase!("legend-walker", "walker") },
                Mark { symbol: b'B', name: || phrase!("legend-box", "box") },
                Mark { symbol: b'T', name: || phrase!("legend-target", "target") },
            ],
            spaced: false,
        },
        judge_side: 20,
        terminated: true,
        has_dialects: false,
    };

    #[inline]
    fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Syntax for Warehouse {
    const HINTS: Hints = Hints {
        mirror: Some("maze"),
        stray: |_, _| None,
        surplus: |_| None,
        missing_mark: |marks| {
            matches!(marks, [None, None, Some(_)]).then_some(phrase!(
                "read-maze-marks",
                "a grid with only a `T` belongs to the maze puzzle"
            ))
        },
    };

    fn blank() -> Self {
        Self { grid: Grid::default(), marks: Default::default() }
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    fn finish(&mut self, marks: [Point; 3]) -> Result<(), Fault> {
        self.marks = marks;
        Ok(())
    }
}

impl fmt::Display for Warehouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid::<Self>(f, &self.grid, &self.marks)
    }
}

impl fmt::Debug for Warehouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_lines(f, "Warehouse", self)
    }
}

/// Parses exactly one case, as a [`Reader`](crate::Reader) would read it.
impl FromStr for Warehouse {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }
}
