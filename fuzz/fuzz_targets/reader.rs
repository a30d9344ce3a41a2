//! Any bytes into each puzzle's reader, cut into arbitrary chunks.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An error only means that the bytes made no case.
    let _ = checks::reader::run(&mut arbitrary::Unstructured::new(bytes));
});
