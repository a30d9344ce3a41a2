//! Valid and damaged files: `validate` accepts just the judge's exact form.

#![no_main]

use mazejudge_testkit as checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::fuzzed(bytes, checks::validate::run));
