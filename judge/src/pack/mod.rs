//! A puzzle's test data as the files of a problem package.

mod folder;
mod kattis;

use clap::ValueEnum;

use crate::answer::expected_output;
use crate::puzzles::{Dialect, Judged};
use crate::suite::{Maker, Test, test, written};
pub use folder::{check_vacant, write_folder};

/// What a Kattis package needs besides the data.
pub trait Pack {
    const TITLE: &'static str;
    /// Where the problem comes from.
    const SOURCE: &'static str;
    /// The statement's body, in LaTeX.
    const STATEMENT: &'static str;
    /// The input validator, in C++.
    const VALIDATOR: &'static str;
    /// The output checker, in C++, if more than one output can be right.
    const CHECKER: Option<&'static str> = None;
    /// The naive reference, in Rust, without a `main`.
    const REFERENCE: &'static str;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// A problem package in the Kattis legacy format, which DOMjudge also reads
    Kattis,
    /// Only NAME.in and NAME.out, for `oj test` and shell loops
    Flat,
}

pub struct Package {
    /// Each file's path, with `/` between folders, and its content.
    pub files: Vec<(String, String)>,
    pub tests: usize,
}

pub fn package<P: Judged>(layout: Layout, seed: u64) -> Package {
    let mut tests = vec![test("sample", written::<P>(P::SAMPLE))];
    tests.extend(P::tests(&mut Maker::new(seed)));
    let mut files = Vec::new();
    for (index, Test { name, cases }) in tests.iter().enumerate() {
        let (folder, extension) = match (layout, index) {
            (Layout::Flat, _) => ("", "out"),
            (Layout::Kattis, 0) => ("data/sample/", "ans"),
            (Layout::Kattis, _) => ("data/secret/", "ans"),
        };
        files.push((format!("{folder}{index:02}-{name}.in"), Dialect::Uva.input(cases)));
        files.push((format!("{folder}{index:02}-{name}.{extension}"), expected_output(cases)));
    }
    if layout == Layout::Kattis {
        files.extend(kattis::files::<P>(seed));
    }
    Package { files, tests: tests.len() }
}
