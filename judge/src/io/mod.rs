//! The user's files and terminal: reading what was named, and writing results without loss.

pub mod destination;
pub mod files;
pub mod folder;
pub mod picture;
pub mod system_input;
pub mod testlib;
pub mod text;
