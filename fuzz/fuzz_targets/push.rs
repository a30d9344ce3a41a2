//! Box pushing against the naive reference, route for route.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::push::run(&mut arbitrary::Unstructured::new(bytes));
});
