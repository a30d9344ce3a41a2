//! Pictures, pipes, and testlib's way of giving a verdict.

pub mod picture;
pub mod system_input;
pub mod testlib;
