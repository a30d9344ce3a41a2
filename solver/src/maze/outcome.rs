//! The answers for a maze.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// Both step counts of a maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The walker's steps until it is on the trophy or back on the door; 0 if it cannot move.
    pub walked: u64,
    /// Whether the walk ends on the trophy.
    pub found_trophy: bool,
    /// The steps of a shortest path, if there is any path.
    pub shortest: Option<u64>,
}

impl Outcome {
    /// What the judge makes of the counts.
    pub fn verdict(&self) -> Verdict {
        match self.shortest {
            None => Verdict::Impossible,
            Some(_) if !self.found_trophy => Verdict::Inf,
            Some(shortest) if shortest == self.walked => Verdict::Equal,
            Some(shortest) => Verdict::Longer(self.walked - shortest),
        }
    }
}

/// How a walk ends, and the steps that it takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Walk {
    Found(u64),
    Returned(u64),
}

impl Walk {
    pub fn steps(self) -> u64 {
        let (Self::Found(steps) | Self::Returned(steps)) = self;
        steps
    }

    pub fn found(self) -> Option<u64> {
        matches!(self, Self::Found(_)).then_some(self.steps())
    }
}

/// The judge's answer for a maze. It displays as the judge spells it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// `IGUAL`: the walk is as short as the shortest path.
    Equal,
    /// The walk takes this many steps more than the shortest path.
    Longer(u64),
    /// `INF`: there is a path, but the walker comes back to the door.
    Inf,
    /// `IMPOSIBLE`: there is no path.
    Impossible,
}

impl Verdict {
    /// The judge's word, or else its number. Shared with this workspace's commands; may change at
    /// any time.
    #[doc(hidden)]
    #[inline]
    pub fn word(self) -> Result<&'static str, u64> {
        match self {
            Self::Equal => Ok("IGUAL"),
            Self::Longer(extra) => Err(extra),
            Self::Inf => Ok("INF"),
            Self::Impossible => Ok("IMPOSIBLE"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word() {
            Ok(word) => f.pad(word),
            Err(extra) => extra.fmt(f),
        }
    }
}

/// Parses exactly what the judge accepts.
impl FromStr for Verdict {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        let number = word.parse().ok().filter(|&extra| extra > 0).map(Self::Longer);
        let mut verdicts = [Self::Equal, Self::Inf, Self::Impossible].into_iter().chain(number);
        verdicts
            .find(|verdict| verdict.to_string() == word)
            .ok_or_else(|| ParseError::new("IGUAL, INF, IMPOSIBLE or a number above 0", word))
    }
}
