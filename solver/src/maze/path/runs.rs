//! Counts the runs of parallel edges that a route along the walls crosses an odd number of times.
//!
//! ```text
//! edges    0 1 1 1 0 1 1 0    lowest bit first
//! crossed  0 1 0 0 0 1 1 0    the first run is odd; the second is crossed at both ends
//! ```

use crate::simd::{BLOCK, Simd};
use crate::{Direction, Grid};

/// Of the edges from 64 nodes to the next in a direction, those crossed one way but not back.
#[inline(always)]
pub fn odd_edges(simd: Simd, own: &[u8; 64], next: &[u8; 64], way: Direction) -> u64 {
    arrivals(simd, own, way.reverse()) ^ arrivals(simd, next, way)
}

#[inline(always)]
fn arrivals(simd: Simd, nodes: &[u8; 64], heading: Direction) -> u64 {
    let [low, high] = nodes.as_chunks().0 else { return 0 };
    u64::from(simd.having(low, heading.bit()))
        | u64::from(simd.having(high, heading.bit())) << BLOCK
}

/// The runs that have just one of their two outermost edges crossed. The outline crosses no others.
#[inline(always)]
pub fn count_odd_runs(grid: &Grid, crossed: &[[u64; 2]]) -> u64 {
    let words = grid.words();
    let stride = grid.words_per_row();
    let mut runs = 0;
    let inner = stride..words.len() - stride;
    // Edges to the south lie side by side in a row. Adding a run's first bit to it carries to the
    // place after its last, which is where a shift by one puts its last bit.
    let mut last_edge = 0;
    let mut last_mark = 0;
    let mut carry = 0;
    for word in inner.start..inner.end - stride {
        let edges = words[word] & words[word + stride];
        let marks = crossed[word][0];
        let firsts = edges & !(edges << 1 | last_edge);
        let sum = u128::from(edges) + u128::from(marks & firsts) + carry;
        runs += (sum as u64 & !edges ^ ((marks & !firsts) << 1 | last_mark)).count_ones();
        last_edge = edges >> 63;
        last_mark = (marks & !firsts) >> 63;
        carry = sum >> 64;
    }
    // Edges to the east lie in a column, so each column of bits keeps its own parity.
    for column in 0..stride {
        let mut odd = 0;
        for word in inner.clone().skip(column).step_by(stride) {
            let edges = words[word] & (words[word] >> 1 | words[word + 1] << 63);
            runs += (odd & !edges).count_ones();
            odd = odd & edges ^ crossed[word][1];
        }
        runs += odd.count_ones();
    }
    runs.into()
}
