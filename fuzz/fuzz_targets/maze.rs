//! One valid maze: every method and SIMD level against the naive reference.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::maze::one(&mut arbitrary::Unstructured::new(bytes));
});
