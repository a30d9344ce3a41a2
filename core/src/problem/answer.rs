//! The right answers, as text or JSON.

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use super::Problem;

/// How a puzzle is solved, and its answers written. Cases are numbered from 1.
pub trait Answer: Problem {
    type Solver: Default;

    /// Writes exactly what the judge expects.
    fn write_text(
        &self,
        solver: &mut Self::Solver,
        number: u64,
        out: &mut impl Write,
    ) -> io::Result<()>;

    /// The same for one of many cases. It may hold answers back until [`Self::flush_text`].
    fn queue_text(
        &self,
        solver: &mut Self::Solver,
        number: u64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.write_text(solver, number, out)
    }

    fn flush_text(_solver: &mut Self::Solver, _out: &mut impl Write) -> io::Result<()> {
        Ok(())
    }

    /// The fields of the case's JSON object, but for its number.
    fn record(&self, solver: &mut Self::Solver) -> Result<impl Serialize, Refusal>;

    /// Whether the answer is within our limits, as it is for every case of a judge's size.
    fn is_answerable(&self, _solver: &mut Self::Solver) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Why a valid case is not answered. Writing its answer fails with this inside the error.
#[derive(Debug, Clone, Copy)]
pub struct Refusal(pub &'static str);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Refusal {}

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

#[inline]
pub fn write_number_line(number: impl itoa::Integer, out: &mut impl Write) -> io::Result<()> {
    write_line(itoa::Buffer::new().format(number), out)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Exactly what the judge expects
    Text,
    /// One object a line, with the verdict and the counts
    Json,
}

impl Format {
    /// Writes a case's answer, or holds it back until [`Answer::flush_text`].
    pub fn write<P: Answer>(
        self,
        case: &P,
        solver: &mut P::Solver,
        number: u64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Numbered<T> {
            case: u64,
            #[serde(flatten)]
            record: T,
        }
        match self {
            Self::Text => case.queue_text(solver, number, out),
            Self::Json => {
                serde_json::to_writer(
                    &mut *out,
                    &Numbered { case: number, record: case.record(solver)? },
                )?;
                out.write_all(b"\n")
            }
        }
    }

    /// The answers to cases numbered from `first`, which must all be answerable.
    pub fn write_all<P: Answer>(self, cases: &[P], solver: &mut P::Solver, first: u64) -> Vec<u8> {
        let mut text = Vec::new();
        for (case, number) in cases.iter().zip(first..) {
            self.write(case, solver, number, &mut text).expect("writing to memory cannot fail");
        }
        P::flush_text(solver, &mut text).expect("writing to memory cannot fail");
        text
    }
}

/// The judge's output for these cases.
pub fn expected_output<P: Answer>(cases: &[P]) -> String {
    String::from_utf8_lossy(&Format::Text.write_all(cases, &mut P::Solver::default(), 1))
        .into_owned()
}
