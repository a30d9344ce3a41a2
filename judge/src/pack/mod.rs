//! A puzzle's test data as the files of a problem package.

mod archive;
mod assets;
mod contents;
mod folder;
mod judges;
mod kattis;

use clap::ValueEnum;
use mazejudge_core::mistakes::suite::packed_tests;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;

pub use archive::zip;
pub use assets::Pack;
pub use contents::{Contents, File};
pub use folder::{check_vacant, write_folder};
pub use judges::LUOGU_STATEMENT;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// The Kattis legacy format, for problemtools and BAPCtools
    Kattis,
    /// Only NAME.in and NAME.out, for `oj test` and shell loops
    Flat,
    /// The Kattis format, with the statement and the limits as DOMjudge reads them
    Domjudge,
    /// DMOJ's, with init.yml
    Dmoj,
    /// Hydro's, with config.yaml
    Hydro,
    /// Luogu's, with config.yml
    Luogu,
}

impl Layout {
    pub fn files<P: Pack>(self, contents: &Contents) -> Vec<File> {
        match self {
            Self::Kattis => kattis::files::<P>(contents),
            Self::Flat => contents.flat_files("").collect(),
            Self::Domjudge => kattis::for_domjudge::<P>(contents),
            Self::Dmoj => judges::dmoj::<P>(contents),
            Self::Hydro => judges::hydro::<P>(contents),
            Self::Luogu => judges::luogu::<P>(contents),
        }
    }
}

pub fn data<P: Judged>(seed: u64, dialect: Dialect) -> Vec<contents::Data> {
    let tests = packed_tests::<P>(seed, dialect).into_iter();
    tests
        .map(|test| contents::Data {
            input: input(&test.cases, dialect),
            answer: expected_output(&test.cases),
            name: test.name,
        })
        .collect()
}
