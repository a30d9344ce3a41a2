//! The README's transcript and picture are what the product gives.

use crate::support::{Scratch, keep_file, sample};

#[test]
fn the_picture_is_current() {
    let scratch = Scratch::new();
    scratch.pipe("show maze -o inf.svg", sample("inf.in")).says(0, "");
    keep_file("docs/inf.svg", &scratch.read("inf.svg"));
}
