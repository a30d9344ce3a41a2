//! Several jobs against one reader, with stretches short enough to cut everywhere.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::stream::run));
