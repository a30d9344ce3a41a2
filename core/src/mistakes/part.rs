//! The part of a program where a mistake lies.
//!
//! Every solution is a graph search in a loop over cases. Whoever has its source can find those parts,
//! quote them, and try to repair them first.

use super::model::Model;
use super::{
    EXIT_STATUS, EXTRA_OUTPUT, FIXED_FILE, LEFTOVER_STATE, MEMORY_ERROR, Mistake, SMALL_COUNTER,
    SPELLING, TOO_SLOW, TOO_SMALL,
};

/// Where a mistake lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The key of the seen table, which is only a cell.
    SeenKey {
        /// The id of the message that says what the key lacks.
        lacks: &'static str,
    },
    /// A table of visits outside the search, which is only of cells.
    Visits,
    /// When states are taken from the queue, marked, and tested for the goal.
    Order,
    /// How the costs of two states are compared.
    Costs,
    /// The moves that cost more than one.
    UnevenMoves,
    /// What a test of the seen table leads to.
    SeenTest,
    /// Where a state is marked.
    Marks,
    /// The tests that keep an index inside the grid.
    Bounds,
    /// What is reset between cases.
    Resets,
    /// The statements that print.
    Printing,
    /// The words that are printed.
    Words,
    /// The statements that open files.
    Files,
    /// The sizes and the types.
    Declarations,
}

impl Part {
    /// `None` for a mistake that may lie anywhere.
    pub fn of<P: Model>(mistake: Mistake) -> Option<Self> {
        match mistake {
            FIXED_FILE => Some(Self::Files),
            EXTRA_OUTPUT => Some(Self::Printing),
            SPELLING => Some(Self::Words),
            LEFTOVER_STATE => Some(Self::Resets),
            TOO_SLOW => Some(Self::Marks),
            TOO_SMALL | SMALL_COUNTER | MEMORY_ERROR | EXIT_STATUS => Some(Self::Declarations),
            _ => P::known().into_iter().find(|known| known.mistake == mistake)?.part,
        }
    }
}
