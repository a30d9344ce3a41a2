//! The sizes of a case that a program may have a limit on.

use std::ops::RangeInclusive;

use super::{Mistake, TOO_SMALL};
use crate::check::Check;

/// The other side of a grid that is only wide, or only tall.
const THIN: usize = 4;

/// A puzzle whose cases have sizes.
pub trait Measured: Check {
    /// Nothing but floor, from 3 cells a side, with a route that crosses all of it.
    fn open_grid(width: usize, height: usize) -> Self;

    /// Each size that a program could have a limit on.
    fn measures() -> Vec<Measure<Self>>;

    /// Whether a program with too little room for the grid must get this case wrong.
    fn needs_room(&self) -> bool {
        !self.is_degenerate() && self.has_route()
    }
}

/// One way to give a case a size.
pub struct Measure<P> {
    /// The id of the message that gives a limit on it.
    pub id: &'static str,
    /// `None` if a limit on it would not change the case's answer.
    pub of: fn(&P) -> Option<usize>,
    /// How closely a program's own count follows ours.
    pub kind: MeasureKind,
    /// The mistake of a program that gives up past a limit, and does not crash.
    pub giving_up: Mistake,
    /// Cases of growing size, if they can be made.
    pub series: Option<Series<P>>,
}

/// What kind of size a measure is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MeasureKind {
    /// A side of the grid.
    Side,
    /// Every program counts it in the same way.
    Count,
    /// Programs differ in how they count it.
    Rough,
}

/// Cases in which one measure grows and the others stay small, for bisecting a limit on it.
pub struct Series<P> {
    /// The sizes that it has a case for.
    pub sizes: RangeInclusive<usize>,
    /// Makes the case of a size.
    pub case: fn(usize) -> P,
}

impl<P: Measured> Measure<P> {
    /// A measure with no series, whose limit is one of room.
    pub fn new(id: &'static str, kind: MeasureKind, of: fn(&P) -> Option<usize>) -> Self {
        Self { id, of, kind, giving_up: TOO_SMALL, series: None }
    }

    /// With cases of these sizes, which `case` makes.
    pub fn with_series(self, sizes: RangeInclusive<usize>, case: fn(usize) -> P) -> Self {
        Self { series: Some(Series { sizes, case }), ..self }
    }

    /// With ever larger open squares as its series.
    pub fn on_open_grids(self) -> Self {
        self.with_series(3..=P::JUDGE_SIDE, |side| P::open_grid(side, side))
    }

    /// The width, the height, and the longer of the two.
    pub fn sides() -> [Self; 3] {
        let side = |id, of| Self::new(id, MeasureKind::Side, of);
        [
            side("limit-width", |case| case.needs_room().then(|| case.grid().width()))
                .with_series(3..=P::JUDGE_SIDE, |width| P::open_grid(width, THIN)),
            side("limit-height", |case| case.needs_room().then(|| case.grid().height()))
                .with_series(3..=P::JUDGE_SIDE, |height| P::open_grid(THIN, height)),
            side("limit-side", |case| case.needs_room().then(|| case.longest_side()))
                .on_open_grids(),
        ]
    }
}
