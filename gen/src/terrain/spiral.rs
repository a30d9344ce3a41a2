//! One corridor that winds from a corner to the middle.

use mazejudge_solver::Direction::{East, South};

use super::lattice::Lattice;
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    let mut heading = random.one_of(&[East, South]);
    let mut room = lattice.room(0);
    lattice.grid.set_open(room, true);
    while let Some(way) = lattice.new_ways(room).min_by_key(|&way| way != heading) {
        heading = way;
        room = lattice.join(room, way);
    }
}
