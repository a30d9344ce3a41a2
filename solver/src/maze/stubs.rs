//! Folds dead ends one node deep into the nodes that they hang on.
//!
//! Bushy trees have many such *stubs*, and they are half of a comb's floor. No shortest path enters
//! one, and the walker always goes in and straight back out. So a node's byte keeps its exits to
//! stubs apart, in its high four bits: the search never sees them, and the walk counts two strides
//! for each that it passes. A node is a stub if its byte is the way back and nothing else, which is
//! never true of a marked one.
//!
//! ```text
//!     s   s        The two stubs are folded into the nodes below them. A walker
//! a - b - c - d    that heads west counts three strides at c, and three at b.
//! ```

use crate::Direction;
use crate::maze::walker::Hand;

/// Writes the folded bytes of all rows of `plain` but the first and the last.
#[inline(always)]
pub fn fold(plain: &[u8], stride: usize, folded: &mut [u8]) {
    let length = plain.len() - 2 * stride;
    let [north, east, south, west] = Direction::ALL
        .map(|way| &plain[stride.wrapping_add_signed(way.offset(stride))..][..length]);
    let plain = &plain[stride..][..length];
    let folded = &mut folded[stride..][..length];
    let stub = |neighbour: u8, way: Direction| {
        if neighbour == way.reverse().bit() { way.bit() } else { 0 }
    };
    for node in 0..length {
        let stubs = plain[node]
            & (stub(north[node], Direction::North)
                | stub(east[node], Direction::East)
                | stub(south[node], Direction::South)
                | stub(west[node], Direction::West));
        folded[node] = plain[node] ^ stubs | stubs << 4;
    }
}

/// How a walker leaves a node, for each hand, heading and folded byte: its new heading, and the
/// strides that takes.
pub static PASSES: [[[(Direction, u8); 256]; 4]; 2] = {
    let mut passes = [[[(Direction::North, 0); 256]; 4]; 2];
    let mut entry = 0;
    while entry < 2 * 4 * 256 {
        let hand = entry / 1024;
        let arriving = entry / 256 % 4;
        let byte = entry % 256;
        passes[hand][arriving][byte] =
            pass([Hand::Right, Hand::Left][hand], Direction::ALL[arriving], byte as u8);
        entry += 1;
    }
    passes
};

const fn pass(hand: Hand, mut heading: Direction, byte: u8) -> (Direction, u8) {
    let onward = byte & 15;
    let stubs = byte >> 4;
    let mut strides = 1;
    loop {
        let way = hand.turn(heading, onward | stubs);
        if onward == 0 || onward & way.bit() != 0 {
            return (way, strides);
        }
        heading = way.reverse();
        strides += 2;
    }
}
