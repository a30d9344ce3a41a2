//! The answer for a box-pushing case.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Direction, ParseError};

/// One step of the walker. It displays as the judge's letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// A step onto a free cell.
    Walk(Direction),
    /// A step into the box, which moves on a cell.
    Push(Direction),
}

impl Move {
    /// The judge's letter: one of `nswe` for a walk, and of `NSWE` for a push.
    #[inline]
    pub fn letter(self) -> char {
        let (Self::Walk(way) | Self::Push(way)) = self;
        b"neswNESW"[4 * usize::from(matches!(self, Self::Push(_))) + way as usize].into()
    }

    /// The move that a letter stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let mut moves =
            Direction::ALL.into_iter().flat_map(|way| [Self::Walk(way), Self::Push(way)]);
        moves.find(|step| step.letter() == letter)
    }
}

/// The moves that bring the box to its target. It displays as the judge's string of letters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Route {
    pub(super) moves: Vec<Move>,
}

impl Route {
    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves are pushes.
    pub fn pushes(&self) -> usize {
        self.moves.iter().filter(|step| matches!(step, Move::Push(_))).count()
    }

    /// How many of the moves are walks.
    pub fn walks(&self) -> usize {
        self.moves.len() - self.pushes()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|step| f.write_char(step.letter()))
    }
}

/// Parses the letters. Whether the moves are legal depends on a case, and is not looked at.
impl FromStr for Route {
    type Err = ParseError;

    fn from_str(letters: &str) -> Result<Self, ParseError> {
        let parse = |(number, letter): (usize, char)| {
            let expected = || format!("one of `nswe` or `NSWE` as move {number}");
            Move::from_letter(letter)
                .ok_or_else(|| ParseError::new(expected(), &letter.to_string()))
        };
        Ok(Self { moves: (1..).zip(letters.chars()).map(parse).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
