//! A failing case in another place or position, which puts a name or a pattern to the test.

use mazejudge_solver::{Grid, Point};

use crate::cases::sketch::Sketch;
use crate::mistakes::model::Model;

/// The case as a square. A program that only mixes up rows and columns gets this right.
pub fn squared<P: Model>(case: &P) -> Option<P> {
    let side = case.longest_side();
    case.redrawn(case.sketch().padded(side - case.grid().height(), 0, side - case.grid().width()))
}

/// The case further south-east. A flaw in the order of a search shows here as it did before.
pub fn shifted<P: Model>(case: &P) -> Option<P> {
    case.redrawn(case.sketch().padded(1, 2, 0)).filter(P::is_for_the_judge)
}

/// The case with north and south exchanged, and with west and east. Near misses and shrinking keep
/// a case's directions, so without these all failures would seem to share them.
pub fn mirrored<P: Model>(case: &P) -> Vec<P> {
    let Sketch { grid, marks } = case.sketch();
    let last_cell = Point::new(grid.height() - 1, grid.width() - 1);
    let last_mark =
        if P::MARKS_CORNERS { Point::new(grid.height(), grid.width()) } else { last_cell };
    let mirrors: [fn(Point, Point) -> Point; 2] = [
        |at, last| Point::new(last.row - at.row, at.column),
        |at, last| Point::new(at.row, last.column - at.column),
    ];
    let image = |mirror: fn(Point, Point) -> Point| {
        let is_open = |at| grid.is_open(mirror(at, last_cell));
        let marks = marks.iter().map(|&at| mirror(at, last_mark)).collect();
        case.redrawn(Sketch { grid: Grid::from_fn(grid.width(), grid.height(), is_open), marks })
    };
    mirrors.into_iter().filter_map(image).collect()
}
