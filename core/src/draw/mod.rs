//! Pictures of a case with its answer. A puzzle describes a [`Scene`]; the rest is shared.

mod ink;
mod paint;
pub mod png;
mod scene;
pub mod svg;
pub mod text;

pub use scene::{Draw, Frame, Mark, Scene, SpotKind, Trail, after_each_step};
