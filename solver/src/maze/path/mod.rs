//! The methods that measure the shortest path, or find that there is none. One more,
//! [`hadlock`](crate::hadlock), is shared with box pushing.

pub mod bidirectional_bfs;
pub mod wall_following;
