//! Kruskal's algorithm: take the passages in random order, and open each that closes no loop.

use mazejudge_solver::Direction;

use super::lattice::{Lattice, next_room};
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    lattice.grid.set_open(lattice.room(0), true);
    let mut parents: Vec<u32> = (0..lattice.room_count() as u32).collect();
    let mut passages: Vec<u32> = (0..2 * lattice.room_count() as u32).collect();
    random.shuffle(&mut passages);
    for passage in passages {
        let index = passage as usize / 2;
        let way = [Direction::East, Direction::South][passage as usize % 2];
        let room = lattice.room(index);
        if lattice.grid.contains(next_room(room, way)) {
            let one = root(&mut parents, index);
            let other = root(&mut parents, lattice.index(next_room(room, way)));
            if one != other {
                parents[one] = other as u32;
                lattice.join(room, way);
            }
        }
    }
}

fn root(parents: &mut [u32], mut room: usize) -> usize {
    while parents[room] as usize != room {
        parents[room] = parents[parents[room] as usize];
        room = parents[room] as usize;
    }
    room
}
