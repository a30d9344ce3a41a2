//! The right answers, as text or JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::problem::Problem;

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

    /// The fields of the case's JSON object, but for its number.
    fn record(&self, solver: &mut Self::Solver) -> impl Serialize;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Exactly what the judge expects
    Text,
    /// One object a line, with the verdict and the counts
    Json,
}

impl Format {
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
            Self::Text => case.write_text(solver, number, out),
            Self::Json => {
                serde_json::to_writer(
                    &mut *out,
                    &Numbered { case: number, record: case.record(solver) },
                )?;
                out.write_all(b"\n")
            }
        }
    }

    /// The answers to cases numbered from `first`.
    pub fn write_all<P: Answer>(self, cases: &[P], solver: &mut P::Solver, first: u64) -> Vec<u8> {
        let mut text = Vec::new();
        for (case, number) in cases.iter().zip(first..) {
            self.write(case, solver, number, &mut text).expect("writing to memory cannot fail");
        }
        text
    }
}

/// The judge's output for these cases.
pub fn expected_output<P: Answer>(cases: &[P]) -> String {
    String::from_utf8_lossy(&Format::Text.write_all(cases, &mut P::Solver::default(), 1))
        .into_owned()
}
