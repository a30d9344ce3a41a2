//! A failing case in another place or position, which puts a name or a pattern to the test.

use mazejudge_solver::{Grid, Point};

use crate::cases::sketch::{Padding, Sketch};
use crate::mistakes::model::Model;

/// The case as a square. A program that only mixes up rows and columns gets this right.
pub fn squared<P: Model>(case: &P) -> Option<P> {
    let side = case.longest_side();
    let north = side - case.grid().height();
    let east = side - case.grid().width();
    case.redrawn(case.sketch().padded(Padding { north, west: 0, east }))
}

/// The case further south-east. A flaw in the order of a search shows here as it did before.
pub fn shifted<P: Model>(case: &P) -> Option<P> {
    case.redrawn(case.sketch().padded(Padding { north: 1, west: 2, east: 0 }))
        .filter(P::is_for_the_judge)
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

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::problem::parse_cases;

    fn robot(text: &str) -> Mission {
        parse_cases(text).remove(0)
    }

    #[test]
    fn a_twin_has_the_same_floor_in_another_place() {
        let case = robot("3 4 0000 0000 0001 1 1 1 2 east");
        assert_eq!(squared(&case).unwrap(), robot("4 4 1111 0000 0000 0001 2 1 2 2 east"));
        assert_eq!(shifted(&case).unwrap(), robot("4 6 111111 110000 110000 110001 2 3 2 4 east"));
        assert_eq!(
            mirrored(&case),
            [robot("3 4 0001 0000 0000 2 1 2 2 east"), robot("3 4 0000 0000 1000 1 3 1 2 east")]
        );
    }
}
