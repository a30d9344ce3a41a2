//! Cases to keep: all of a reader's, or the one in a string.

use std::io::Read;
use std::iter::FusedIterator;

use super::{Fault, ReadError, Reader, Symbol, header, phrase};
use crate::Puzzle;

/// A [`Reader`]'s cases, each one owned. It ends after an error.
///
/// ```
/// use mazejudge_solver::{Puzzle, push::Warehouse};
///
/// let reader = Warehouse::reader(&b"1 3 SBT  3 1 T B S"[..]);
/// let cases = reader.into_iter().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(cases[0], "1 3\nSBT\n".parse()?);
/// # Ok::<(), mazejudge_solver::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Cases<P, R>(Reader<P, R>);

impl<P: Puzzle, R: Read> IntoIterator for Reader<P, R> {
    type Item = Result<P, ReadError>;
    type IntoIter = Cases<P, R>;

    fn into_iter(self) -> Cases<P, R> {
        Cases(self)
    }
}

impl<P: Puzzle, R: Read> Iterator for Cases<P, R> {
    type Item = Result<P, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_case().map(Option::<&P>::cloned).transpose()
    }
}

impl<P: Puzzle, R: Read> FusedIterator for Cases<P, R> {}

pub(crate) fn parse<P: Puzzle>(text: &str) -> Result<P, ReadError> {
    let mut reader = P::reader(text.as_bytes());
    if reader.next_case()?.is_none() {
        return Err(reader
            .scanner
            .error(Fault::new(phrase!("read-a-case", "a case"), Symbol::End)));
    }
    let scanner = &mut reader.scanner;
    scanner.begin_case();
    match header::read::<P>(scanner, false)? {
        None => Ok(reader.case),
        Some(header) => {
            let fault = Fault::new(
                phrase!("read-one-case", "one case"),
                phrase!("read-a-second", "a second"),
            )
            .hint(Some(phrase!("read-several", "a `Reader` takes several")));
            Err(header.error::<P>(scanner, fault))
        }
    }
}
