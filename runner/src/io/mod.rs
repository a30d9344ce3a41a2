//! The user's files: reading what was named, and writing results without loss.

pub mod archive;
pub mod destination;
pub mod files;
pub mod folder;
pub mod text;
