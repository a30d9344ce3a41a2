//! One maze, and the rules of its outer wall.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::format::{Alphabet, Format, HeaderOrder, Mark};
use crate::grid::debug_lines;
use crate::puzzle::{check_layout, write_grid};
use crate::read::{Fault, Hints, Marks, Syntax, parse, phrase};
use crate::{Direction, Grid, InvalidCase, Point, Puzzle, ReadError};

/// A grid with a trophy inside, and an outer wall that is whole but for a door in the south row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    grid: Grid,
    door: Point,
    trophy: Point,
}

impl Maze {
    /// Builds a maze. The door is the one open cell of the grid's last row.
    ///
    /// # Errors
    /// If a side is not 3 to 10,000, the outer wall has any gap but one door, or the trophy is not
    /// on an open cell inside it.
    pub fn new(grid: Grid, trophy: Point) -> Result<Self, InvalidCase> {
        check_layout::<Self>(&grid, &[trophy])?;
        let broken =
            |&row: &usize| !Self::are_sound_rows(&grid, row..row + 1, &[Some(trophy), None, None]);
        let Some(row) = (0..grid.height()).find(broken) else {
            let door = find_door(&grid).ok_or(InvalidCase("the south row has no door".into()))?;
            return Ok(Self { grid, door, trophy });
        };
        Err(InvalidCase(format!("row {row} opens the outer wall; only one door may, in the south")))
    }

    /// Where the walker starts.
    pub fn door(&self) -> Point {
        self.door
    }

    /// Where the walker should get to.
    pub fn trophy(&self) -> Point {
        self.trophy
    }

    /// Becomes a maze that is known to be valid, in the same memory.
    pub(super) fn refill(&mut self, fill: impl FnOnce(&mut Grid), door: Point, trophy: Point) {
        fill(&mut self.grid);
        self.door = door;
        self.trophy = trophy;
    }

    /// The cell north of the door, which is the only way in.
    pub(super) fn entry(&self) -> Point {
        self.door.step(Direction::North)
    }

    /// Whether a cell of the grid is open.
    #[inline(always)]
    pub(super) fn is_open(&self, at: Point) -> bool {
        self.grid.words()[at.row * self.grid.words_per_row() + at.column / 64] >> (at.column % 64)
            & 1
            == 1
    }

    /// The directions in which a cell has an open neighbour. The cell must be inside the outer
    /// wall.
    #[inline(always)]
    pub(super) fn exits(&self, at: Point) -> u8 {
        let words = self.grid.words();
        let pitch = self.grid.words_per_row() * 64;
        let cell = at.row * pitch + at.column;
        let open = |cell: usize| (words[cell / 64] >> (cell % 64)) as u8 & 1;
        open(cell - pitch) | open(cell + 1) << 1 | open(cell + pitch) << 2 | open(cell - 1) << 3
    }
}

fn find_door(grid: &Grid) -> Option<Point> {
    let row = grid.height() - 1;
    let (index, word) = grid.row(row).iter().enumerate().find(|&(_, &word)| word != 0)?;
    Some(Point::new(row, 64 * index + word.trailing_zeros() as usize))
}

impl Puzzle for Maze {
    const NAME: &'static str = "maze";
    const MIN_SIDE: usize = 3;
    const MAX_SIDE: usize = 10_000;
    const FORMAT: Format = Format {
        header: HeaderOrder::WidthHeight,
        alphabet: Alphabet {
            wall: b'#',
            floor: b'.',
            marks: &[Mark { symbol: b'T', name: || phrase!("legend-trophy", "trophy") }],
            spaced: false,
        },
        judge_side: 300,
        terminated: false,
        has_dialects: false,
    };

    #[inline]
    fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Syntax for Maze {
    const HINTS: Hints = Hints {
        mirror: Some("push"),
        stray: |found, _| {
            matches!(found, 'S' | 'B')
                .then_some(phrase!("read-push-marks", "`S` and `B` belong to the push puzzle"))
        },
        surplus: |_| None,
        missing_mark: |_| None,
    };

    fn blank() -> Self {
        Self { grid: Grid::default(), door: Point::default(), trophy: Point::default() }
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    fn check_open_cell(grid: &Grid, at: Point, is_mark: bool) -> Result<(), Fault> {
        let south = at.row == grid.height() - 1;
        if !south && at.row > 0 && at.column > 0 && at.column < grid.width() - 1 {
            Ok(())
        } else if is_mark {
            Err(Fault::new(
                phrase!("read-trophy-inside", "the trophy inside the maze"),
                phrase!("read-trophy-in-wall", "it in the outer wall"),
            ))
        } else if !south {
            let hint = phrase!(
                "read-open-edges",
                "only the south row has a door; open edges belong to the push puzzle"
            );
            Err(Fault::new("`#`", phrase!("read-gap", "a gap in the outer wall")).hint(Some(hint)))
        } else if grid.open_columns(at.row).next().is_some() {
            let hint = phrase!(
                "read-last-row",
                "the last row is all `#` but for one `.`; is the header's height right?"
            );
            Err(Fault::new(
                phrase!("read-one-door", "one door in the south row"),
                phrase!("read-a-second", "a second"),
            )
            .hint(Some(hint)))
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn are_sound_rows(grid: &Grid, rows: Range<usize>, [trophy, ..]: &Marks) -> bool {
        let stride = grid.words_per_row();
        let south = grid.height() - 1;
        let words = &grid.words()[rows.start * stride..rows.end * stride];
        let (inner, south_row) =
            words.split_at(words.len() - if rows.end > south { stride } else { 0 });
        let (west, east) = match stride {
            1 => [inner.iter().fold(0, |any, word| any | word); 2].into(),
            _ => inner
                .chunks_exact(stride)
                .fold((0, 0), |(west, east), row| (west | row[0], east | row[stride - 1])),
        };
        (west | east >> ((grid.width() - 1) % 64)) & 1 == 0
            && (rows.start > 0 || words[..stride].iter().all(|&word| word == 0))
            && south_row
                .iter()
                .try_fold(0, |doors, word| {
                    Some(doors + word.count_ones()).filter(|&doors| doors < 2)
                })
                .is_some()
            && (south_row.is_empty() || trophy.is_none_or(|at| at.row != south))
    }

    fn finish(&mut self, [trophy, ..]: [Point; 3]) -> Result<(), Fault> {
        self.trophy = trophy;
        self.door = find_door(&self.grid).ok_or_else(|| {
            Fault::new(
                phrase!("read-door", "a door: one `.` in the south row"),
                phrase!("read-no-door", "no door"),
            )
        })?;
        Ok(())
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid::<Self>(f, &self.grid, &[self.trophy])
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_lines(f, "Maze", self)
    }
}

/// Parses exactly one case, as a [`Reader`](crate::Reader) would read it.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }
}
