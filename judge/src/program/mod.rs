//! Someone else's program: building it from source, and running it within limits.

mod build;
mod capture;
pub mod clock;
pub mod command;
mod group;
mod java;
mod languages;
pub mod meter;
mod own_files;
mod portability;
mod process;
mod runtime_errors;
mod source;
mod tools;
mod workspace;

pub use build::Program;
pub use languages::{Kind, TOOLCHAINS, Toolchain};
pub use process::{Launch, Running};
pub use source::Source;
pub use workspace::Workspace;
