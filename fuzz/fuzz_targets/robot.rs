//! The robot against the naive reference, with each route replayed.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::robot::run(&mut arbitrary::Unstructured::new(bytes));
});
