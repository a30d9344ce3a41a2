//! Someone else's program: building it from source, and running it within limits.

mod build;
mod capture;
mod command;
mod group;
mod java;
mod languages;
pub mod memory_errors;
pub mod meter;
mod own_files;
mod process;
mod source;

pub use build::{Program, Unbuilt};
pub use languages::Language;
pub use process::Limits;
