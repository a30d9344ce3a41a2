//! The right answers, as text or JSON.

use std::io::{self, Write};

use mazejudge_base::language::Message;
use mazejudge_base::message;
use serde::Serialize;

use super::Problem;

/// Stands in an answer for its case's number, which [`Numbering`] fills in. So a job can write
/// answers before it knows how many cases came earlier.
pub const NUMBER: u8 = 0;

/// How a puzzle is solved, and its answers written.
pub trait Answer: Problem {
    /// What is kept from case to case, so that nothing need be allocated.
    type Solver: Default + Send;

    /// The memory that the solver is sure to ask for.
    const BYTES_PER_CELL: usize = 0;

    /// Writes the answer, or holds it back until [`Self::flush`].
    fn queue(
        &self,
        solver: &mut Self::Solver,
        format: Format,
        out: &mut impl Write,
    ) -> io::Result<()>;

    /// Writes the answers that are held back.
    fn flush(_solver: &mut Self::Solver, _out: &mut impl Write) -> io::Result<()> {
        Ok(())
    }

    /// Whether the answer is within our limits, as it is for every case of a judge's size.
    fn is_answerable(&self, _solver: &mut Self::Solver) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Why a valid case is not answered. Writing its answer fails with this inside the error.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub Message);

impl Refusal {
    /// The sentence for the case with this number.
    pub fn message(self, case: u64) -> Message {
        message!("case-refused", case, why = self.0)
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(refusal)
    }
}

/// Like `writeln!`, which would take as long as a small case's search.
#[inline]
pub fn write_line(text: &str, out: &mut impl Write) -> io::Result<()> {
    out.write_all(text.as_bytes())?;
    out.write_all(b"\n")
}

/// Like [`write_line`], for a number.
#[inline]
pub fn write_number_line(number: impl itoa::Integer, out: &mut impl Write) -> io::Result<()> {
    write_line(itoa::Buffer::new().format(number), out)
}

/// How answers are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Exactly what the judge expects
    Text,
    /// One object a line, with the verdict and the counts
    Json,
}

/// Writes an object with no others inside it, and the case's number as its first field.
#[inline]
pub fn write_record(record: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    struct Numbered;
    impl serde_json::ser::Formatter for Numbered {
        fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
            out.write_all(b"{\"case\":")?;
            out.write_all(&[NUMBER, b','])
        }
    }
    record.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Numbered))?;
    out.write_all(b"\n")
}

/// Writes answers, with the next number in place of each [`NUMBER`].
pub struct Numbering<W> {
    out: W,
    next: u64,
}

impl<W> Numbering<W> {
    /// `first` is the number of the first case.
    pub fn new(out: W, first: u64) -> Self {
        Self { out, next: first }
    }
}

impl Numbering<Vec<u8>> {
    /// Numbers all these answers at once.
    pub fn all(answers: Vec<u8>, first: u64) -> Vec<u8> {
        if memchr::memchr(NUMBER, &answers).is_none() {
            return answers;
        }
        let mut numbering = Self::new(Vec::with_capacity(answers.len() + answers.len() / 4), first);
        numbering.write_all(&answers).expect("writing to memory cannot fail");
        numbering.out
    }
}

impl<W: Write> Write for Numbering<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let mut start = 0;
        for place in memchr::memchr_iter(NUMBER, text) {
            self.out.write_all(&text[start..place])?;
            self.out.write_all(itoa::Buffer::new().format(self.next).as_bytes())?;
            start = place + 1;
            self.next += 1;
        }
        self.out.write_all(&text[start..]).map(|()| text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The judge's output for these cases, which must all be answerable.
pub fn expected_output<P: Answer>(cases: &[P]) -> String {
    let mut solver = P::Solver::default();
    let mut text = Vec::new();
    let queued = cases.iter().try_for_each(|case| case.queue(&mut solver, Format::Text, &mut text));
    queued.and_then(|()| P::flush(&mut solver, &mut text)).expect("answerable cases");
    String::from_utf8_lossy(&Numbering::all(text, 1)).into_owned()
}
