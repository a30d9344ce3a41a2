//! What the command needs from the operating system: signals, threads, scratch space and the shell.

pub mod interrupt;
pub mod scratch;
pub mod shell;
pub mod threads;
