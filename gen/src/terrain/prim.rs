//! Randomised Prim's algorithm: grow by a random passage from the maze's edge.

use super::lattice::{Lattice, next_room};
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    let first = lattice.open_random_room(random);
    let mut edge: Vec<_> = lattice.new_ways(first).map(|way| (first, way)).collect();
    while !edge.is_empty() {
        let (room, way) = edge.swap_remove(random.below(edge.len()));
        if !lattice.grid.is_open(next_room(room, way)) {
            let added = lattice.join(room, way);
            edge.extend(lattice.new_ways(added).map(|way| (added, way)));
        }
    }
}
