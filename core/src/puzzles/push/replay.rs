//! Plays a route's letters by the rules, up to the first that breaks them.

use std::fmt;

use mazejudge_solver::push::{Move, Warehouse};
use mazejudge_solver::{Direction, Point, Puzzle};

use crate::prose::quote;

/// Pushes, then walks: the smaller is the better route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub pushes: usize,
    pub walks: usize,
}

/// Where a route has got to.
#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub walker: Point,
    pub load: Point,
    pub cost: Cost,
}

/// The move that cannot be made from a position.
#[derive(Debug, Clone, Copy)]
pub struct Illegal {
    pub from: Position,
    pub letter: char,
    pub breach: Breach,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    NoMove,
    WalksIntoBox,
    WalksInto(Obstacle),
    PushesInto(Obstacle),
    PushesPastBox { way: Direction, box_side: Direction },
    PushesFromAfar,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Rock,
    Edge,
}

impl Position {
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
                (self.load, self.cost.pushes) = (self.load.step(way), self.cost.pushes + 1)
            }
        }
        self
    }

    pub fn play(self, case: &Warehouse, letter: char) -> Result<Self, Illegal> {
        let illegal = |breach| Illegal { from: self, letter, breach };
        let step = Move::from_letter(letter).ok_or(illegal(Breach::NoMove))?;
        self.breach(case, step).map_or(Ok(self.moved(step)), |breach| Err(illegal(breach)))
    }

    fn breach(self, case: &Warehouse, step: Move) -> Option<Breach> {
        let (grid, Self { walker, load, .. }) = (case.grid(), self);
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
                Some(side.map_or(Breach::PushesFromAfar, |box_side| Breach::PushesPastBox {
                    way,
                    box_side,
                }))
            }
        }
    }
}

pub fn replay(case: &Warehouse, letters: &str) -> Result<Position, Illegal> {
    letters.chars().try_fold(Position::start(case), |position, letter| position.play(case, letter))
}

impl Illegal {
    /// Which move of the route it is, from 1.
    pub fn number(&self) -> usize {
        self.from.cost.pushes + self.from.cost.walks + 1
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ", self.number())?;
        match self.breach {
            Breach::NoMove => {
                return write!(
                    f,
                    "is {}, not one of `nswe` or `NSWE`",
                    quote(&self.letter.to_string())
                );
            }
            Breach::WalksIntoBox => write!(f, "walks into the box; a push is a capital letter"),
            Breach::WalksInto(obstacle) => write!(f, "walks {obstacle}"),
            Breach::PushesInto(obstacle) => write!(f, "pushes the box {obstacle}"),
            Breach::PushesPastBox { way, box_side } => {
                write!(f, "pushes {way}, but the box is {box_side} of the walker")
            }
            Breach::PushesFromAfar => write!(f, "pushes a box that is not next to the walker"),
        }?;
        let (walker, load) = (place(self.from.walker), place(self.from.load));
        write!(f, " (`{}`; the walker is at {walker}, the box at {load})", self.letter)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Rock { "into a rock" } else { "off the grid" })
    }
}

pub fn place(at: Point) -> String {
    format!("row {} column {}", at.row + 1, at.column + 1)
}
