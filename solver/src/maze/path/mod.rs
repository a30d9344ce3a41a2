//! The methods that measure the shortest path, or find that there is none.

pub mod bidirectional_bfs;
pub mod hadlock;
pub mod runs;
pub mod wall_following;
