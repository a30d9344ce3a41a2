//! Makes cases, and makes them smaller.

pub mod shrink;
pub mod sketch;
pub mod source;

/// At most `limit` of the items, evenly spaced.
pub fn spread<T>(items: &[T], limit: usize) -> impl Iterator<Item = &T> + Clone {
    items.iter().step_by(items.len().div_ceil(limit).max(1))
}
