//! One valid maze: every method and SIMD level against the naive reference.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::maze::one));
