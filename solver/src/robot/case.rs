//! One robot case.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::trailer;
use crate::format::{Alphabet, Format, HeaderOrder};
use crate::grid::debug_lines;
use crate::puzzle::{check_layout, write_grid};
use crate::read::{Form, Hints, Scanner, Syntax, parse, phrase, too_few_rows};
use crate::{Direction, Grid, InvalidCase, Point, Puzzle, ReadError};

/// A grid, the points where the robot starts and should end, and the way it first faces.
///
/// It displays with the heading as a word; the alternate form, `{:#}`, has Luogu's single letter.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mission {
    grid: Grid,
    start: Point,
    goal: Point,
    heading: Direction,
}

impl Mission {
    /// Builds a case. The robot need not fit on either point.
    ///
    /// # Errors
    /// If a side is not 1 to 10,000, or a point is beyond the grid's border.
    pub fn new(
        grid: Grid,
        start: Point,
        goal: Point,
        heading: Direction,
    ) -> Result<Self, InvalidCase> {
        check_layout::<Self>(&grid, &[])?;
        match [start, goal].iter().find(|at| at.row > grid.height() || at.column > grid.width()) {
            Some(at) => Err(InvalidCase(format!("the point {at} is outside the grid"))),
            None => Ok(Self { grid, start, goal, heading }),
        }
    }

    /// Where the robot starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where the robot should get to.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The way the robot first faces.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Whether the four cells around a point exist and are free.
    #[inline]
    pub fn fits(&self, at: Point) -> bool {
        let north = at.step(Direction::North);
        let west = at.step(Direction::West);
        [at, north, west, north.step(Direction::West)].iter().all(|&cell| self.grid.is_open(cell))
    }

    /// Whether the goal is off the border, as the statement has it. The solver takes any goal.
    pub fn has_goal_inside(&self) -> bool {
        (1..self.grid.height()).contains(&self.goal.row)
            && (1..self.grid.width()).contains(&self.goal.column)
    }
}

impl Puzzle for Mission {
    const NAME: &'static str = "robot";
    const MIN_SIDE: usize = 1;
    const MAX_SIDE: usize = 10_000;
    const FORMAT: Format = Format {
        header: HeaderOrder::RowsColumns,
        alphabet: Alphabet { wall: b'1', floor: b'0', marks: &[], spaced: true },
        judge_side: 50,
        terminated: true,
        has_dialects: true,
    };

    #[inline]
    fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Syntax for Mission {
    const HINTS: Hints = Hints {
        mirror: None,
        stray: |found, row| match (found, row) {
            ('N' | 'S' | 'W' | 'E', 1..) => Some(too_few_rows()),
            ('#' | '.' | 'S' | 'B' | 'T', 0) => Some(phrase!(
                "read-other-rows",
                "rows like this belong to the maze or the push puzzle"
            )),
            _ => None,
        },
        surplus: |rest| rest.iter().any(u8::is_ascii_alphabetic).then(too_few_rows),
        missing_mark: |_| None,
    };

    fn blank() -> Self {
        let origin = Point::default();
        Self { grid: Grid::default(), start: origin, goal: origin, heading: Direction::North }
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    fn read_trailer(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        form: Form,
    ) -> Result<(), ReadError> {
        (self.start, self.goal, self.heading) = trailer::read(scanner, form, &self.grid)?;
        Ok(())
    }
}

impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid::<Self>(f, &self.grid, &[])?;
        let Self { start, goal, heading, .. } = self;
        write!(f, "{} {} {} {} ", start.row, start.column, goal.row, goal.column)?;
        if f.alternate() {
            writeln!(f, "{}", heading.name()[..1].to_uppercase())
        } else {
            writeln!(f, "{heading}")
        }
    }
}

impl fmt::Debug for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_lines(f, "Mission", self)
    }
}

/// Parses exactly one case, as a [`Reader`](crate::Reader) would read it.
impl FromStr for Mission {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }
}
