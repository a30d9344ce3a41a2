//! Any bytes into each puzzle's reader, cut into arbitrary chunks.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::reader::run));
