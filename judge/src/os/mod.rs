//! What the command needs from the operating system: signals, threads, memory, scratch space and the shell.

pub mod descendants;
pub mod interrupt;
pub mod memory;
pub mod scratch;
pub mod shell;
pub mod threads;
