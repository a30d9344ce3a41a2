//! Turns UTF-16 with a byte-order mark into UTF-8, and passes anything else through.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) type Decoder<R> = DecodeReaderBytes<Fused<R>, Vec<u8>>;

pub(super) fn decoder<R: Read>(input: R) -> Decoder<R> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Fused { input, ended: false })
}

/// Input that stays ended. A terminal reports its end once, and would then wait again.
pub(super) struct Fused<R> {
    input: R,
    ended: bool,
}

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            match self.input.read(out) {
                Ok(0) => self.ended = true,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}
