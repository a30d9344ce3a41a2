//! The robot against the naive reference, with each route replayed.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::robot::run));
