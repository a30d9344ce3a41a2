//! Plays a route's letters by the rules, up to the first that breaks them.

use mazejudge_base::language::{Message, quote};
use mazejudge_base::message;
use mazejudge_solver::push::{Move, Warehouse};
use mazejudge_solver::{Direction, Point, Puzzle};

use crate::puzzles::named;

/// Pushes, then walks: the smaller is the better route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The moves that push the box.
    pub pushes: usize,
    /// The other moves.
    pub walks: usize,
}

/// Where a route has got to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    /// The walker's cell.
    pub walker: Point,
    /// The box's cell.
    pub load: Point,
    /// The moves so far.
    pub cost: Cost,
}

/// The move that cannot be made from a position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Illegal {
    /// The position.
    pub from: Position,
    /// The move's letter.
    pub letter: char,
    /// The rule that it breaks.
    pub breach: Breach,
}

/// A way for a move to be illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// The letter is not one of the eight.
    NoMove,
    /// A walk enters the box's cell.
    WalksIntoBox,
    /// A walk meets an obstacle.
    WalksInto(Obstacle),
    /// A push moves the box into an obstacle.
    PushesInto(Obstacle),
    /// The box is beside the walker, but not in the way of the push.
    PushesPastBox {
        /// The way of the push.
        way: Direction,
        /// The way to the box.
        box_side: Direction,
    },
    /// The box is not beside the walker.
    PushesFromAfar,
}

/// What a move can run into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// A blocked cell.
    Rock,
    /// The end of the grid.
    Edge,
}

impl Position {
    /// Before any move.
    pub fn start(case: &Warehouse) -> Self {
        Self { walker: case.walker(), load: case.box_start(), cost: Cost::default() }
    }

    /// The position after a move, whether it is legal or not.
    pub fn moved(mut self, step: Move) -> Self {
        let (Move::Walk(way) | Move::Push(way)) = step;
        self.walker = self.walker.step(way);
        match step {
            Move::Walk(_) => self.cost.walks += 1,
            Move::Push(_) => {
                self.load = self.load.step(way);
                self.cost.pushes += 1;
            }
        }
        self
    }

    /// The position after a move, if it is legal.
    pub fn play(self, case: &Warehouse, letter: char) -> Result<Self, Illegal> {
        let illegal = |breach| Illegal { from: self, letter, breach };
        let step = Move::from_letter(letter).ok_or(illegal(Breach::NoMove))?;
        self.breach(case, step).map_or(Ok(self.moved(step)), |breach| Err(illegal(breach)))
    }

    fn breach(self, case: &Warehouse, step: Move) -> Option<Breach> {
        let grid = case.grid();
        let Self { walker, load, .. } = self;
        let obstacle = |at| {
            (!grid.is_open(at))
                .then(|| if grid.contains(at) { Obstacle::Rock } else { Obstacle::Edge })
        };
        match step {
            Move::Walk(way) if walker.step(way) == load => Some(Breach::WalksIntoBox),
            Move::Walk(way) => obstacle(walker.step(way)).map(Breach::WalksInto),
            Move::Push(way) if walker.step(way) == load => {
                obstacle(load.step(way)).map(Breach::PushesInto)
            }
            Move::Push(way) => {
                let side = Direction::ALL.into_iter().find(|&side| walker.step(side) == load);
                let past = side.map(|box_side| Breach::PushesPastBox { way, box_side });
                past.or(Some(Breach::PushesFromAfar))
            }
        }
    }
}

/// The position after a whole route, if all of it is legal.
pub fn replay(case: &Warehouse, letters: &str) -> Result<Position, Illegal> {
    letters.chars().try_fold(Position::start(case), |position, letter| position.play(case, letter))
}

impl Illegal {
    /// Which move of the route it is, from 1.
    pub fn number(&self) -> usize {
        self.from.cost.pushes + self.from.cost.walks + 1
    }

    /// The rule that is broken, and where things stand.
    pub fn messages(&self) -> Vec<Message> {
        let breach = match self.breach {
            Breach::NoMove => message!("move-unknown"),
            Breach::WalksIntoBox => message!("move-into-box"),
            Breach::WalksInto(Obstacle::Rock) => message!("move-into-rock"),
            Breach::WalksInto(Obstacle::Edge) => message!("move-off-grid"),
            Breach::PushesInto(Obstacle::Rock) => message!("move-box-into-rock"),
            Breach::PushesInto(Obstacle::Edge) => message!("move-box-off-grid"),
            Breach::PushesPastBox { way, box_side } => {
                message!("move-past-box", way = named(way), side = named(box_side))
            }
            Breach::PushesFromAfar => message!("move-from-afar"),
        };
        let breach =
            breach.with("number", self.number()).with("letter", quote(&self.letter.to_string()));
        let places =
            message!("move-places", walker = place(self.from.walker), load = place(self.from.load));
        if self.breach == Breach::NoMove { vec![breach] } else { vec![breach, places] }
    }
}

/// A cell in words, counted from 1.
pub fn place(at: Point) -> Message {
    message!("place", row = at.row + 1, column = at.column + 1)
}
