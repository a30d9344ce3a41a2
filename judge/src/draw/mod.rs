//! Pictures of a case with its answer. A puzzle describes a [`Scene`]; the rest is shared.

mod paint;
pub mod png;
pub mod svg;
pub mod text;

use mazejudge_solver::{Direction, Grid, Point};

pub trait Draw {
    fn scene(&self) -> Scene;
}

pub struct Scene {
    /// The answer in words, a line each.
    pub summary: Vec<String>,
    pub grid: Grid,
    /// Whether all that follows lies on the cells' corners, and not on the cells.
    pub on_corners: bool,
    /// Two trails can share cells and both stay readable: the thin one lies on the broad one.
    pub broad: Option<Trail>,
    pub thin: Option<Trail>,
    /// Drawn in this order.
    pub spots: Vec<Spots>,
    pub marks: Vec<Mark>,
}

/// The steps of a route, by the place that they leave.
pub struct Trail {
    pub name: &'static str,
    width: usize,
    /// For each place: a bit for each direction that it is left in, and [`VISITED`].
    places: Vec<u8>,
}

const VISITED: u8 = 0x10;

impl Trail {
    pub fn new(
        name: &'static str,
        grid: &Grid,
        start: Point,
        steps: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let width = grid.width() + 1;
        let mut places = vec![0; width * (grid.height() + 1)];
        let end = steps.into_iter().fold(start, |at, way| {
            places[at.row * width + at.column] |= VISITED | 1 << way as u8;
            at.step(way)
        });
        places[end.row * width + end.column] |= VISITED;
        Self { name, width, places }
    }

    /// Nothing is recorded beyond the last row and column.
    fn place(&self, at: Point) -> u8 {
        let place = self.places.get(at.row * self.width + at.column);
        place.filter(|_| at.column < self.width).copied().unwrap_or(0)
    }

    fn visits(&self, at: Point) -> bool {
        self.place(at) != 0
    }

    fn leaves(&self, at: Point, way: Direction) -> bool {
        self.place(at) & 1 << way as u8 != 0
    }

    fn ways_out(&self, at: Point) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.leaves(at, way))
    }

    /// Whether it runs, either way, between a place and the next to the east or south.
    fn joins(&self, at: Point, way: Direction) -> bool {
        self.leaves(at, way) || self.leaves(at.step(way), way.reverse())
    }
}

/// Places that share a symbol.
pub struct Spots {
    pub name: &'static str,
    pub kind: SpotKind,
    /// Open at each of the places.
    pub places: Grid,
}

#[derive(Clone, Copy)]
pub enum SpotKind {
    Barred,
    Stop,
    Turn,
}

/// A place with a letter.
pub struct Mark {
    pub at: Point,
    pub letter: char,
    pub name: String,
}

impl Mark {
    pub fn new(at: Point, letter: char, name: impl Into<String>) -> Self {
        Self { at, letter, name: name.into() }
    }
}

impl Scene {
    /// Puts the case's number in front of the summary.
    pub fn numbered(mut self, number: u64) -> Self {
        self.summary[0].insert_str(0, &format!("Case {number}: "));
        self
    }

    /// The places that trails, spots and marks can be on.
    fn places(&self) -> Grid {
        let extra = usize::from(self.on_corners);
        Grid::blocked(self.grid.width() + extra, self.grid.height() + extra)
    }
}

/// From Okabe and Ito's colour-blind-safe palette. Whatever overlaps differs in lightness and in
/// shape too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ink {
    Paper,
    Text,
    Wall,
    Faint,
    Broad,
    Arrow,
    Thin,
    Mark,
}

impl Ink {
    const ALL: [Self; 8] = [
        Self::Paper,
        Self::Text,
        Self::Wall,
        Self::Faint,
        Self::Broad,
        Self::Arrow,
        Self::Thin,
        Self::Mark,
    ];

    fn rgb(self) -> [u8; 3] {
        match self {
            Self::Paper => [0xff, 0xff, 0xff],
            Self::Text => [0x00, 0x00, 0x00],
            Self::Wall => [0x40, 0x40, 0x40],
            Self::Faint => [0xb8, 0xb8, 0xb8],
            Self::Broad => [0x56, 0xb4, 0xe9],
            Self::Arrow => [0x00, 0x72, 0xb2],
            Self::Thin => [0xd5, 0x5e, 0x00],
            Self::Mark => [0xf0, 0xe4, 0x42],
        }
    }
}
