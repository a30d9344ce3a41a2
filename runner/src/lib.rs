//! Someone else's program: building it from source, and running it confined and within limits.
//!
//! A [`Source`] is copied to a [`Workspace`], which knows its language's commands and builds a
//! [`Program`]. Each build and each run is a [`Launch`]. That starts a `supervisor`, which applies
//! the policy of `confine` if there is one.
//!
//! It knows no puzzle, and has **no stable API**.

#![expect(
    missing_docs,
    reason = "only the command uses it, and a name that says enough has no comment"
)]

mod build;
mod capture;
pub mod clock;
pub mod command;
pub mod confine;
mod denials;
mod failure;
mod group;
pub mod io;
mod java_classes;
mod languages;
pub mod os;
mod own_files;
mod portability;
mod process;
mod runtime_errors;
pub mod self_test;
mod source;
pub mod supervisor;
mod tools;
mod workspace;

pub use build::{Build, Call, CompileError, Program};
pub use confine::Confinement;
pub use failure::{Failure, Result, is_closed_pipe, warn};
pub use java_classes::Classes;
pub use languages::{LanguageKind, TOOLCHAINS, Toolchain};
pub use own_files::opens_files;
pub use process::{Launch, Running};
pub use source::Source;
pub use workspace::{Compiled, Target, Workspace};

mazejudge_base::messages!();
