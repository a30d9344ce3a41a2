//! Depth-first carving: go on while there is a new room, else step back.

use mazejudge_solver::Direction;

use super::lattice::{Lattice, next_room};
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    carve_with(random, lattice, false);
}

/// The same, but straight on only where no turn is possible.
pub fn carve_twisting(random: &mut Random, lattice: &mut Lattice) {
    carve_with(random, lattice, true);
}

fn carve_with(random: &mut Random, lattice: &mut Lattice, twisting: bool) {
    let mut room = lattice.open_random_room(random);
    let mut trail: Vec<Direction> = Vec::new();
    loop {
        let preferred = lattice.new_ways(room).filter(|way| !twisting || trail.last() != Some(way));
        if let Some(way) = random.pick(preferred).or_else(|| lattice.new_ways(room).next()) {
            room = lattice.join(room, way);
            trail.push(way);
        } else if let Some(way) = trail.pop() {
            room = next_room(room, way.reverse());
        } else {
            return;
        }
    }
}
