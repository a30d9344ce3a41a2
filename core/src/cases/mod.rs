//! Makes cases, and makes them smaller.

pub mod shrink;
pub mod sketch;
pub mod source;
