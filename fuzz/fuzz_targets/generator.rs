//! Any generator options give an error, or valid cases with the verdict asked for.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::generator::run));
