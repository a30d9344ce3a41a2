//! Reads a problem's file as if it had been saved cleanly.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use mazejudge_runner::Result;
use mazejudge_runner::io::files::Input;
use mazejudge_runner::io::text::decode;

/// A judge's largest tests have a tenth of this.
pub const LARGEST_FILE: u64 = 1 << 30;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(cleaned(Input::open(path)?.into_bytes(LARGEST_FILE)?))
}

/// With no byte-order mark, and LF for each line end. Bytes in another encoding stay as they are,
/// since a program reads them so.
pub fn cleaned(bytes: Vec<u8>) -> Vec<u8> {
    let bytes = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some(_) => decode(&bytes).into(),
        None => bytes,
    };
    if is_binary(&bytes) || !bytes.contains(&b'\r') {
        return bytes;
    }
    let mut clean = Vec::with_capacity(bytes.len());
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
            b'\r' => clean.push(b'\n'),
            _ => clean.push(byte),
        }
    }
    clean
}

/// Many editors leave the last line open, and many programs then lose it.
pub fn with_last_line_ended(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.last().is_some_and(|&last| last != b'\n') && !is_binary(&bytes) {
        bytes.push(b'\n');
    }
    bytes
}

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.contains(&0)
}
