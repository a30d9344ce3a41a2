//! A stride north or south, for many points at once.

use crate::simd::Vector;

/// The most points in a stride.
pub(super) const STRIDE: usize = 3;

/// The points of the rows from `first` on that a stride can end on. `rows` gives, for the rows from
/// any one on, the points that are reached and those that the robot fits on.
#[inline(always)]
pub(super) fn vertical_stride(first: usize, rows: impl Fn(usize) -> [Vector; 2]) -> Vector {
    let from_north = arriving([rows(first - 1), rows(first - 2), rows(first - 3)]);
    let from_south = arriving([rows(first + 1), rows(first + 2), rows(first + 3)]);
    (from_north | from_south) & rows(first)[1]
}

#[inline(always)]
fn arriving([[near, near_fits], [middle, middle_fits], [far, _]]: [[Vector; 2]; STRIDE]) -> Vector {
    near | near_fits & (middle | middle_fits & far)
}
