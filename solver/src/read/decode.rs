//! Turns UTF-16 with a byte-order mark into UTF-8, and passes anything else through.

use std::io::{self, Read};

/// The UTF-16 bytes taken in at once.
const CHUNK: usize = 4096;

#[derive(Debug)]
pub(super) struct Decoder<R> {
    input: R,
    encoding: Encoding,
    /// A byte that was read but not yet passed on.
    held: Option<u8>,
}

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: Encoding::Unknown, held: None }
    }

    /// Like [`Read::read`], for an `out` with room for two chunks.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self.encoding {
            Encoding::Unknown => self.detect(out),
            Encoding::Utf8 => self.read_raw(out),
            Encoding::Utf16(unit) => self.read_utf16(unit, out),
        }
    }

    fn detect(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut length = self.read_raw(&mut out[..2])?;
        if length == 1 && out[0] >= 0xfe {
            length += self.read_raw(&mut out[1..2])?;
        }
        self.encoding = match out[..length] {
            [0xff, 0xfe] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        if matches!(self.encoding, Encoding::Utf8) { Ok(length) } else { self.read(out) }
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> io::Result<usize> {
        let mut raw = [0; CHUNK];
        let mut length = 0;
        if let Some(byte) = self.held.take() {
            (raw[0], length) = (byte, 1);
        }
        while length < 2 {
            match self.read_raw(&mut raw[length..])? {
                0 if length == 0 => return Ok(0),
                0 => return Ok(char::REPLACEMENT_CHARACTER.encode_utf8(out).len()),
                more => length += more,
            }
        }
        let (pairs, odd) = raw[..length].as_chunks();
        self.held = odd.first().copied();
        // Surrogates are not paired up: no character beyond 16 bits is valid input anyway.
        let decode =
            |pair| char::from_u32(unit(pair).into()).unwrap_or(char::REPLACEMENT_CHARACTER);
        Ok(pairs.iter().fold(0, |end, &pair| end + decode(pair).encode_utf8(&mut out[end..]).len()))
    }

    fn read_raw(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.input.read(out) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}
