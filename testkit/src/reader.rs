//! The reader on any bytes: no panic, and the same result however they arrive.

use std::io::{self, Read};

use arbitrary::{Result, Unstructured};
use mazejudge_solver::Puzzle;
use mazejudge_solver::internals::Simd;

use super::cases::{Subject, on_any_puzzle, spliced};

/// Gives its bytes in chunks of the given sizes, round and round.
struct Chunked<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl Read for Chunked<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes.next().map_or(out.len(), |&size| size.min(out.len()));
        self.bytes.read(&mut out[..size])
    }
}

/// The cases read, and the error that ended them.
pub type Reading<P> = (Vec<P>, Option<String>);

fn read<P: Puzzle>(bytes: &[u8], sizes: &[usize], simd: Simd) -> Reading<P> {
    // With several sizes of chunk, the buffer starts as small as the first.
    let capacity = if let [first, _, ..] = sizes { *first } else { bytes.len() + 1 };
    let mut reader = P::reader(Chunked { bytes, sizes: sizes.iter().cycle() })
        .with_simd(simd)
        .with_capacity(capacity);
    let mut cases = Vec::new();
    loop {
        match reader.next_case() {
            Ok(Some(case)) => cases.push(case.clone()),
            end => return (cases, end.err().map(|error| error.to_string())),
        }
    }
}

/// Reads in every way, and gives the result that all must agree on. A byte at a time, no whole row
/// is ever in view, so that reading is the careful reader's alone.
pub fn read_every_way<P: Puzzle>(bytes: &[u8], sizes: &[usize]) -> Reading<P> {
    let careful = read::<P>(bytes, &[1], Simd::default());
    for simd in Simd::supported() {
        assert_eq!(read(bytes, &[], simd), careful, "{}", bytes.escape_ascii());
        assert_eq!(read(bytes, sizes, simd), careful, "{sizes:?} {}", bytes.escape_ascii());
    }
    careful
}

/// Runs this check on a puzzle and a text that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    on_any_puzzle!(damaged, bytes)
}

/// Reads raw bytes, or a valid case with a few bytes spliced in.
fn damaged<P: Subject>(bytes: &mut Unstructured) -> Result<()> {
    const PIECES: [&str; 16] = [
        "", "", " ", "\t", "\r", "\n", "\r\n", "#", ".", "T", "s", "0", "1", "\u{a0}", "…", "\x1a",
    ];
    let sizes = bytes.arbitrary::<[u8; 3]>()?.map(|size| usize::from(size) + 1);
    let text = if bytes.ratio(1, 2)? {
        bytes.bytes(bytes.len())?.to_vec()
    } else {
        let valid = P::arbitrary(bytes)?.to_string();
        let once = spliced(bytes, valid.as_bytes(), &PIECES)?;
        spliced(bytes, &once, &PIECES)?
    };
    let reading = read_every_way::<P>(&text, &sizes);
    if let Ok(text) = str::from_utf8(&text)
        && !text.contains('\u{feff}')
    {
        let encode = if sizes[0] % 2 == 0 { u16::to_le_bytes } else { u16::to_be_bytes };
        let wide: Vec<u8> =
            [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(encode).collect();
        assert_eq!(read::<P>(&wide, &sizes, Simd::default()), reading, "{text:?} in UTF-16");
    }
    let (cases, _) = reading;
    let tidy: String = cases.iter().map(P::to_string).collect();
    assert_eq!(read::<P>(tidy.as_bytes(), &[], Simd::default()), (cases, None));
    Ok(())
}
