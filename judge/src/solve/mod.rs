//! Streams cases in and answers out.

mod outbox;
mod pipeline;
#[cfg(test)]
mod tests;

pub use pipeline::answer_all;
