//! What can be asked of a generator.

use std::fmt;
use std::str::FromStr;

/// The size and kind of the cases to make.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The kind of grid. Without one, each case draws from a fixed mix.
    pub family: Option<Family>,
    /// The share of blocked cells in [`Family::Scatter`], from 0 to 1. Each puzzle has a default.
    pub density: Option<f64>,
    /// The share of dead ends that the four tree families open into loops, from 0 (the default) to
    /// 1.
    pub braid: Option<f64>,
    /// The answer that every case must have. Without one, it is left to chance.
    pub verdict: Option<Verdict>,
    /// Whether a robot's goal keeps off the border, as in the judges' data. Other puzzles ignore it.
    pub goal_inside: bool,
}

impl Options {
    /// Cases of this size, from the mix, with any answer.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            family: None,
            density: None,
            braid: None,
            verdict: None,
            goal_inside: false,
        }
    }

    /// Sets the family.
    #[must_use]
    pub fn family(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    /// Sets the density.
    #[must_use]
    pub fn density(self, density: f64) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Sets the share of dead ends to open.
    #[must_use]
    pub fn braid(self, braid: f64) -> Self {
        Self { braid: Some(braid), ..self }
    }

    /// Sets the verdict.
    #[must_use]
    pub fn verdict(self, verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }

    /// Sets whether a robot's goal keeps off the border.
    #[must_use]
    pub fn goal_inside(self, goal_inside: bool) -> Self {
        Self { goal_inside, ..self }
    }
}

/// A kind of grid. [`Generate::FAMILIES`](crate::Generate::FAMILIES) lists each puzzle's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A tree of long, winding corridors.
    Backtracker,
    /// A tree with many short dead ends.
    Kruskal,
    /// A tree that radiates from one room.
    Prim,
    /// A tree drawn evenly from all trees.
    Wilson,
    /// Cells blocked at random.
    Scatter,
    /// Rounded caverns.
    Caves,
    /// Square rooms with doorways.
    Rooms,
    /// No obstacle at all.
    Open,
    /// One corridor that sweeps back and forth.
    Serpentine,
    /// One corridor that winds to the middle.
    Spiral,
    /// Interlocking teeth, which make a maze's walk longer than its area.
    Comb,
    /// For push: the box must go to a far room to be turned, and return over its own trail.
    Crossing,
    /// For push: streets between big blocks, which the walker must circle at every turn.
    Detours,
    /// For push: a diagonal band with many equally good routes.
    Ties,
    /// For robot: looping corridors exactly as wide as the robot.
    Corridors,
    /// For robot: corridors that turn wherever they can.
    Turns,
}

impl Family {
    const ALL: [Self; 16] = [
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::Scatter,
        Self::Caves,
        Self::Rooms,
        Self::Open,
        Self::Serpentine,
        Self::Spiral,
        Self::Comb,
        Self::Crossing,
        Self::Detours,
        Self::Ties,
        Self::Corridors,
        Self::Turns,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Scatter => "scatter",
            Self::Caves => "caves",
            Self::Rooms => "rooms",
            Self::Open => "open",
            Self::Serpentine => "serpentine",
            Self::Spiral => "spiral",
            Self::Comb => "comb",
            Self::Crossing => "crossing",
            Self::Detours => "detours",
            Self::Ties => "ties",
            Self::Corridors => "corridors",
            Self::Turns => "turns",
        }
    }

    pub(crate) fn is_tree(self) -> bool {
        matches!(self, Self::Backtracker | Self::Kruskal | Self::Prim | Self::Wilson)
    }
}

/// An answer to aim for. [`Generate::VERDICTS`](crate::Generate::VERDICTS) lists each puzzle's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// For maze: the walk is a shortest path.
    Equal,
    /// For maze: the walker gets to the trophy, but not by a shortest path.
    Longer,
    /// For maze: there is a path, but the walker misses it.
    Inf,
    /// For push and robot: there is a route.
    Solvable,
    /// There is no route.
    Impossible,
}

impl Verdict {
    const ALL: [Self; 5] = [Self::Equal, Self::Longer, Self::Inf, Self::Solvable, Self::Impossible];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Equal => "equal",
            Self::Longer => "longer",
            Self::Inf => "inf",
            Self::Solvable => "solvable",
            Self::Impossible => "impossible",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Family {
    type Err = OptionsError;

    fn from_str(word: &str) -> Result<Self, OptionsError> {
        named(&Self::ALL, Self::name, word)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Verdict {
    type Err = OptionsError;

    fn from_str(word: &str) -> Result<Self, OptionsError> {
        named(&Self::ALL, Self::name, word)
    }
}

fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, word: &str) -> Result<T, OptionsError> {
    all.iter().copied().find(|&choice| name(choice) == word).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        OptionsError(format!("expected one of {}; found {word:?}", names.join(", ")))
    })
}

/// Why no case can be made with some options, or why a word names none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OptionsError(pub(crate) String);

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OptionsError {}
