//! Any generator options give an error, or valid cases with the verdict asked for.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::generator::run(&mut arbitrary::Unstructured::new(bytes));
});
