//! Makes cases, and makes them smaller.

pub mod shrink;
pub mod sketch;
pub mod source;

/// At most so many of the items, evenly spaced.
pub fn spread<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> + Clone {
    items.iter().step_by(items.len().div_ceil(most).max(1))
}
