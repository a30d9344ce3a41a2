//! One corridor that sweeps back and forth, by rows or by columns.

use mazejudge_solver::Direction::{East, South};

use super::lattice::Lattice;
use crate::random::Random;

pub fn carve(random: &mut Random, lattice: &mut Lattice) {
    let (mut along, across) = random.one_of(&[(East, South), (South, East)]);
    let mut room = lattice.room(0);
    lattice.grid.set_open(room, true);
    loop {
        while lattice.ways(room).any(|way| way == along) {
            room = lattice.join(room, along);
        }
        if lattice.ways(room).all(|way| way != across) {
            return;
        }
        room = lattice.join(room, across);
        along = along.reverse();
    }
}
