//! The methods that measure the walk.

pub mod bidirectional;
pub mod lockstep;
pub mod on_bits;
