//! Other forms of a maze's grid, which the methods run on.

pub mod exits;
pub mod stubs;
pub mod tiles;
