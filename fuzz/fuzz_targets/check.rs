//! Right, damaged and random outputs: `check` accepts just what the reference agrees with.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::check::run));
