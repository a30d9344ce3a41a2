//! Any case in every kind of drawing, which must show its walls and marks.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::draw::run));
