//! From bytes to cases, for every puzzle.
//!
//! Tidy rows are packed a vector at a time (`tidy`). Any other row goes a character at a time
//! (`rows`), where untidiness is forgiven and faults are explained. The first only ever takes rows
//! that the second would read the same, so how the input is cut into chunks cannot matter.

mod cases;
mod decode;
mod error;
mod header;
mod hints;
mod phrase;
mod rows;
mod scanner;
mod syntax;
mod tidy;

use std::fmt;
use std::io::Read;

use crate::simd::Simd;
use crate::{Point, Puzzle};
pub use cases::Cases;
pub(crate) use cases::parse;
pub use error::ReadError;
pub(crate) use error::{Fault, Place};
use header::Header;
pub(crate) use hints::{input_ends, too_few_rows};
pub use phrase::Phrase;
pub(crate) use phrase::phrase;
pub(crate) use scanner::{Scanner, Symbol, describe_number};
pub(crate) use syntax::{Form, Hints, Marks, Syntax};

/// Reads cases one after another from any [`Read`], a byte slice included. Made by
/// [`Puzzle::reader`].
///
/// It forgives what copying and saving do to a file (line ends, blanks, letter case, UTF-16) and
/// refuses all that is in doubt. It never waits for input beyond the end of the case in hand, and
/// allocates nothing after a case at least as wide and as tall.
///
/// ```
/// use mazejudge_solver::{Puzzle, maze::Maze};
///
/// let mut mazes = Maze::reader(&b"3 3\n###\n#T#\n#.#\n3 3\n###\n#T\n"[..]);
/// assert!(mazes.next_case().unwrap().is_some());
/// let error = mazes.next_case().unwrap_err();
/// assert_eq!((error.case(), error.line(), error.column()), (2, 7, 3));
/// ```
pub struct Reader<P, R> {
    scanner: Scanner<R>,
    case: P,
    simd: Simd,
    stop_at_terminator: bool,
    finished: bool,
}

/// The case in hand is left out: after an error it is only half there.
impl<P, R> fmt::Debug for Reader<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("scanner", &self.scanner).finish_non_exhaustive()
    }
}

impl<P: Puzzle, R: Read> Reader<P, R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            scanner: Scanner::new(input),
            case: P::blank(),
            simd: Simd::default(),
            stop_at_terminator: false,
            finished: false,
        }
    }

    /// Whether `0 0` ends the input at once, as someone at a terminal expects. By default the
    /// input is read to its end, and anything after `0 0` is an error.
    #[must_use]
    pub fn stop_at_terminator(self, stop: bool) -> Self {
        Self { stop_at_terminator: stop, ..self }
    }

    /// Counts on from an earlier reader of the same input. Shared with this workspace's commands,
    /// as [`rest`](Self::rest) is; both may change at any time.
    #[doc(hidden)]
    pub fn after(mut self, lines: u64, cases: u64) -> Self {
        self.scanner.count_from(lines, cases);
        self
    }

    /// If another reader could go on from here: the lines so far, and the bytes that this one holds.
    #[doc(hidden)]
    pub fn rest(&self) -> Option<(u64, &[u8])> {
        self.scanner.rest()
    }

    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn with_capacity(mut self, bytes: usize) -> Self {
        self.scanner.set_capacity(bytes);
        self
    }

    /// The next case, or `None` at the end of the input and after an error. The case lives in the
    /// reader until the next call; clone it to keep it.
    ///
    /// # Errors
    /// If the input cannot be read, or is not a case of this puzzle.
    pub fn next_case(&mut self) -> Result<Option<&P>, ReadError> {
        if self.finished {
            return Ok(None);
        }
        let read = self.read_case();
        // A failed read looks like the end of input to the parser, so it overrules the parser.
        let read = self.scanner.take_failure().map_or(read, Err);
        self.finished = !matches!(read, Ok(true));
        Ok(read?.then_some(&self.case))
    }

    fn read_case(&mut self) -> Result<bool, ReadError> {
        self.scanner.begin_case();
        let Some(header) = header::read::<P>(&mut self.scanner, self.stop_at_terminator)? else {
            return Ok(false);
        };
        let grid = self.case.grid_mut();
        grid.begin(header.width, header.height);
        let mut marks = Marks::default();
        let mut row = 0;
        let mut may_be_tidy = header.form == Form::Lines;
        while row < header.height {
            if may_be_tidy {
                self.scanner.skip_space();
                let read =
                    tidy::read_rows::<P>(&mut self.scanner, self.simd, grid, &mut row, &mut marks);
                may_be_tidy = read.is_ok();
            }
            if row < header.height {
                rows::read_row::<P>(&mut self.scanner, header.form, grid, row, &mut marks)?;
                row += 1;
            }
        }
        let marks = self.require_marks(&header, marks)?;
        self.case.finish(marks).map_err(|fault| header.error::<P>(&self.scanner, fault))?;
        self.case.read_trailer(&mut self.scanner, header.form)?;
        Ok(true)
    }

    fn require_marks(&self, header: &Header, marks: Marks) -> Result<[Point; 3], ReadError> {
        match P::FORMAT.alphabet.marks.iter().zip(marks).find(|(_, found)| found.is_none()) {
            None => Ok(marks.map(Option::unwrap_or_default)),
            Some((mark, _)) => {
                let fault = Fault::new(hints::one_of(mark), phrase!("read-no-mark", "none"));
                Err(header.error::<P>(&self.scanner, fault.hint((P::HINTS.missing_mark)(marks))))
            }
        }
    }
}
