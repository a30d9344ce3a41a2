//! Ways to make a case simpler, whatever its puzzle.

use std::ops::Range;

use mazejudge_solver::{Direction, Grid, Point};

/// A case that can be taken apart, changed and put together again.
pub trait Redraw: Sized {
    /// Whether its marks are on the corners of cells, and not in them.
    const MARKS_CORNERS: bool = false;

    /// Its grid and its marks.
    fn sketch(&self) -> Sketch;

    /// A case like this one with the sketch's grid and marks, if the judge could send that.
    fn redrawn(&self, sketch: Sketch) -> Option<Self>;
}

/// A grid and its marks, free to break the puzzle's rules.
#[derive(Clone)]
pub struct Sketch {
    /// The cells.
    pub grid: Grid,
    /// The puzzle's marks, in an order of its own.
    pub marks: Vec<Point>,
}

/// Each edit leaves fewer cells, fewer walls, or marks nearer the north-west, so edits run out.
#[derive(Clone)]
pub enum Edit {
    /// Takes these rows out.
    DeleteRows(Range<usize>),
    /// Takes these columns out.
    DeleteColumns(Range<usize>),
    /// Opens the cells with these indexes in reading order, but for those on the grid's edge.
    ClearInside(Range<usize>),
    /// Opens one cell.
    Clear(Point),
    /// Moves the mark with this index one step.
    Move(usize, Direction),
}

/// How many rows or columns to add on each side. The south stays, as a maze has its door there.
#[derive(Clone, Copy)]
pub struct Padding {
    /// Rows.
    pub north: usize,
    /// Columns.
    pub west: usize,
    /// Columns.
    pub east: usize,
}

/// Stretches of `0..length`: the halves, then the quarters, and so on down to single indexes.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |first| first..length.min(first + size))
    })
}

/// Whether a cell is in a grid of this size, and not on its edge.
pub fn is_inside(at: Point, width: usize, height: usize) -> bool {
    (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.column)
}

impl Sketch {
    /// The edits that make the grid smaller, boldest first.
    pub fn cuts(&self) -> Vec<Edit> {
        let width = self.grid.width();
        let height = self.grid.height();
        let rows = stretches(height).map(|rows| (rows.len() * width, Edit::DeleteRows(rows)));
        let columns =
            stretches(width).map(|columns| (columns.len() * height, Edit::DeleteColumns(columns)));
        let mut cuts: Vec<_> = rows.chain(columns).collect();
        cuts.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
        cuts.into_iter().map(|(_, edit)| edit).collect()
    }

    /// The edits that keep the grid's size.
    pub fn touches(&self) -> Vec<Edit> {
        let cells = self.grid.width() * self.grid.height();
        let areas = stretches(cells).take_while(|cells| cells.len() > 4).map(Edit::ClearInside);
        let walls = self.grid.points().filter(|&at| !self.grid.is_open(at)).map(Edit::Clear);
        let moves = (0..self.marks.len())
            .flat_map(|mark| [Direction::North, Direction::West].map(|way| Edit::Move(mark, way)));
        areas.chain(walls).chain(moves).collect()
    }

    /// The sketch after an edit.
    pub fn edited(mut self, edit: &Edit) -> Self {
        let width = self.grid.width();
        let height = self.grid.height();
        match edit {
            Edit::DeleteRows(rows) => return self.without(rows, &(0..0)),
            Edit::DeleteColumns(columns) => return self.without(&(0..0), columns),
            Edit::ClearInside(cells) => {
                let points = cells.clone().map(|cell| Point::new(cell / width, cell % width));
                for at in points.filter(|&at| is_inside(at, width, height)) {
                    self.grid.set_open(at, true);
                }
            }
            &Edit::Clear(at) => self.grid.set_open(at, true),
            &Edit::Move(mark, way) => self.marks[mark] = self.marks[mark].step(way),
        }
        self
    }

    /// Marks in what is deleted move to just before it.
    fn without(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let old =
            |new: usize, gap: &Range<usize>| if new < gap.start { new } else { new + gap.len() };
        let new = |old: usize, gap: &Range<usize>| match old.checked_sub(gap.end) {
            Some(past) => gap.start + past,
            None => old.min(gap.start.saturating_sub(1)),
        };
        let width = self.grid.width() - columns.len();
        let height = self.grid.height() - rows.len();
        let grid = Grid::from_fn(width, height, |at| {
            self.grid.is_open(Point::new(old(at.row, rows), old(at.column, columns)))
        });
        let moved = |at: &Point| Point::new(new(at.row, rows), new(at.column, columns));
        Self { grid, marks: self.marks.iter().map(moved).collect() }
    }

    /// With blocked rows and columns around it.
    pub fn padded(&self, Padding { north, west, east }: Padding) -> Self {
        let width = west + self.grid.width() + east;
        let height = north + self.grid.height();
        let grid = Grid::from_fn(width, height, |at| {
            self.grid.is_open(Point::new(at.row.wrapping_sub(north), at.column.wrapping_sub(west)))
        });
        let marks = self.marks.iter().map(|at| Point::new(at.row + north, at.column + west));
        Self { grid, marks: marks.collect() }
    }

    /// The grid with the marks' cells opened; `None` if a mark is off it.
    pub fn with_marks_open(mut self) -> Option<Self> {
        for &at in &self.marks {
            if !self.grid.contains(at) {
                return None;
            }
            self.grid.set_open(at, true);
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_go_from_halves_to_single_indexes() {
        assert_eq!(Vec::from_iter(stretches(4)), [0..2, 2..4, 0..1, 1..2, 2..3, 3..4]);
    }

    #[test]
    fn a_mark_in_a_deleted_row_moves_to_the_row_before() {
        let marks = vec![Point::new(2, 0), Point::new(4, 0)];
        let sketch = Sketch { grid: Grid::blocked(1, 5), marks }.edited(&Edit::DeleteRows(2..4));
        assert_eq!(sketch.grid.height(), 3);
        assert_eq!(sketch.marks, [Point::new(1, 0), Point::new(2, 0)]);
    }
}
