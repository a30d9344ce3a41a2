//! The benches' inputs, and the baseline that they run beside.

pub mod byte_grid;
pub mod race;
pub mod recipe;
pub mod workloads;
