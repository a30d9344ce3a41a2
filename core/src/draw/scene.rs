//! What there is to draw, whatever it is drawn with.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_solver::{Direction, Grid, Point};

/// A case that can be drawn.
pub trait Draw {
    /// The case with its right answer.
    fn scene(&self) -> Scene;
}

/// A grid, and all that is drawn on it.
#[derive(Clone)]
pub struct Scene {
    /// The answer in words, a line each.
    pub summary: Vec<Message>,
    /// The walls and the floor.
    pub grid: Grid,
    /// Whether all that follows lies on the cells' corners, and not on the cells.
    pub on_corners: bool,
    /// Two trails can share cells and both stay readable: the thin one lies on the broad one.
    pub broad: Option<Trail>,
    /// The trail on top.
    pub thin: Option<Trail>,
    /// Drawn in this order.
    pub spots: Vec<Spots>,
    /// Drawn last.
    pub marks: Vec<Mark>,
    /// The route in stages. Text shows these, if there are any, in place of the trails.
    pub frames: Vec<Frame>,
}

/// Where things are after a part of a route.
#[derive(Clone)]
pub struct Frame {
    /// What stands above it.
    pub title: Message,
    /// The steps since the frame before, each by the cell that it leaves.
    pub steps: Vec<(Point, Direction)>,
    /// Of two on a cell, the first shows.
    pub marks: Vec<Mark>,
    /// Where an illegal move starts.
    pub fault: Option<Point>,
}

/// The steps of a route, by the place that they leave.
#[derive(Clone)]
pub struct Trail {
    /// For the legend.
    pub name: Message,
    width: usize,
    /// For each place: a bit for each direction that it is left in, and [`VISITED`].
    places: Vec<u8>,
}

const VISITED: u8 = 0x10;

impl Trail {
    /// The trail of a route on this grid.
    pub fn new(
        name: Message,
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

    pub(super) fn has_steps(&self) -> bool {
        self.places.iter().any(|&place| place & !VISITED != 0)
    }

    pub(super) fn visits(&self, at: Point) -> bool {
        self.place(at) != 0
    }

    pub(super) fn leaves(&self, at: Point, way: Direction) -> bool {
        self.place(at) & 1 << way as u8 != 0
    }

    pub(super) fn ways_out(&self, at: Point) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.leaves(at, way))
    }

    /// Whether it runs, either way, between a place and the next to the east or south.
    pub(super) fn joins(&self, at: Point, way: Direction) -> bool {
        self.leaves(at, way) || self.leaves(at.step(way), way.reverse())
    }
}

/// Places that share a symbol.
#[derive(Clone)]
pub struct Spots {
    pub name: Message,
    pub kind: SpotKind,
    /// Open at each of the places.
    pub places: Grid,
}

impl Spots {
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.places.points().filter(|&at| self.places.is_open(at))
    }
}

/// What a spot stands for, which decides its symbol.
#[derive(Clone, Copy)]
pub enum SpotKind {
    /// Nothing can stand there.
    Barred,
    /// A move ends there.
    Stop,
    /// Something turns there.
    Turn,
    /// Where a mistake shows.
    Fault,
}

/// A place with a letter.
#[derive(Clone)]
pub struct Mark {
    /// Its place.
    pub at: Point,
    /// What is drawn there.
    pub letter: char,
    /// For the legend.
    pub name: Message,
}

impl Mark {
    /// A mark with its name for the legend.
    pub fn new(at: Point, letter: char, name: Message) -> Self {
        Self { at, letter, name }
    }
}

impl Scene {
    /// With no summary and no route yet.
    pub fn new(grid: &Grid, marks: Vec<Mark>) -> Self {
        let grid = grid.clone();
        let summary = Vec::new();
        let spots = Vec::new();
        let frames = Vec::new();
        Self { summary, grid, on_corners: false, broad: None, thin: None, spots, marks, frames }
    }

    /// Adds places that share a symbol and a name.
    pub fn add_spots(
        &mut self,
        name: Message,
        kind: SpotKind,
        points: impl IntoIterator<Item = Point>,
    ) {
        let mut places = self.places();
        for at in points {
            places.set_open(at, true);
        }
        self.spots.push(Spots { name, kind, places });
    }

    /// Puts a label in front of the summary.
    pub fn labelled(mut self, label: Message) -> Self {
        self.summary[0] = message!("labelled", label, text = self.summary[0].clone());
        self
    }

    /// Puts the case's number in front of the summary.
    pub fn numbered(self, number: u64) -> Self {
        self.labelled(message!("scene-case", number))
    }

    /// The number of the first row and column: cells count from 1, and corners from 0.
    pub(super) fn first_number(&self) -> usize {
        usize::from(!self.on_corners)
    }

    /// The places that trails, spots and marks can be on.
    pub fn places(&self) -> Grid {
        let extra = usize::from(self.on_corners);
        Grid::blocked(self.grid.width() + extra, self.grid.height() + extra)
    }
}

/// Where a route is after each of its steps.
pub fn after_each_step(start: Point, steps: &[Direction]) -> impl Iterator<Item = Point> {
    steps.iter().scan(start, |at, &way| {
        *at = at.step(way);
        Some(*at)
    })
}
