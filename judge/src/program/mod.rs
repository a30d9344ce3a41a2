//! Someone else's program: building it from source, and running it confined and within limits.
//!
//! A [`Source`] is copied to a [`Workspace`], which knows its language's commands and builds a
//! [`Program`]. Each build and each run is a [`Launch`]. That starts a `supervisor`, which applies
//! the policy of `confine` if there is one.

mod build;
mod capture;
pub mod clock;
pub mod command;
pub mod confine;
mod denials;
mod group;
mod languages;
mod own_files;
mod portability;
mod process;
mod runtime_errors;
pub mod self_test;
mod source;
pub mod supervisor;
mod tools;
mod workspace;

pub use build::{Build, Program};
pub use confine::Confinement;
pub use languages::{LanguageKind, TOOLCHAINS, Toolchain};
pub use own_files::opens_files;
pub use process::{Launch, Running};
pub use source::Source;
pub use workspace::{Compiled, Target, Workspace};
