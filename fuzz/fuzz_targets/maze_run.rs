//! Mazes of different sizes through one reader and one solver.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::maze::run(&mut arbitrary::Unstructured::new(bytes));
});
