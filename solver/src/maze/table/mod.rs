//! The maze as a table of bytes, which the walks and the search from both ends run on.

pub mod exits;
pub mod stubs;
