//! What only the command needs from the operating system.

pub mod memory;
pub mod shell;
