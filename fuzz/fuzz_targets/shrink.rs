//! The shrinker keeps a failure, keeps cases valid, and never makes them larger.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::shrink::run));
