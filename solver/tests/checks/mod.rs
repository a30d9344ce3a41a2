//! The comparisons with the naive reference. The seeded tests and the fuzz targets both run these.

pub mod cases;
pub mod generator;
pub mod maze;
pub mod push;
pub mod reader;
pub mod robot;
