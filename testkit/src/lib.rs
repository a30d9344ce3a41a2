//! The comparisons with the naive reference. The seeded tests and the fuzz targets both run these.

pub mod cases;
#[cfg(feature = "judging")]
pub mod check;
#[cfg(feature = "judging")]
pub mod counted;
#[cfg(feature = "judging")]
pub mod draw;
pub mod generator;
pub mod maze;
pub mod push;
pub mod reader;
pub mod robot;
#[cfg(feature = "judging")]
pub mod shrink;
#[cfg(feature = "judging")]
pub mod stream;
#[cfg(feature = "judging")]
pub mod validate;

use arbitrary::Unstructured;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Runs a fuzz target's check on seeded random bytes.
pub fn seeded(rounds: u64, mut check: impl FnMut(&mut Unstructured) -> arbitrary::Result<()>) {
    let mut bytes = [0; 8192];
    for seed in 0..rounds {
        Xoshiro256PlusPlus::seed_from_u64(seed).fill_bytes(&mut bytes);
        check(&mut Unstructured::new(&bytes)).expect("enough bytes");
    }
}

/// Runs a check on a fuzzer's bytes.
pub fn fuzzed(bytes: &[u8], check: fn(&mut Unstructured) -> arbitrary::Result<()>) {
    // An error only means that the bytes made no case.
    let _ = check(&mut Unstructured::new(bytes));
}
