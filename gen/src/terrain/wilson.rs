//! Wilson's algorithm: add loop-erased random walks, which makes every tree equally likely.

use mazejudge_solver::Direction;

use super::lattice::{Lattice, next_room};
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    lattice.open_random_room(random);
    // Keeping only the last way out of each room is what erases the loops.
    let mut last_ways = vec![Direction::North; lattice.room_count()];
    for index in 0..lattice.room_count() {
        let mut room = lattice.room(index);
        while !lattice.grid.is_open(room) {
            let way = random.one_of(&Direction::ALL);
            if lattice.grid.contains(next_room(room, way)) {
                last_ways[lattice.index(room)] = way;
                room = next_room(room, way);
            }
        }
        let end = room;
        let mut room = lattice.room(index);
        while room != end {
            room = lattice.join(room, last_ways[lattice.index(room)]);
        }
    }
}
