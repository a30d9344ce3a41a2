//! A puzzle's test data as the files of a problem package.

mod assets;
mod folder;
mod kattis;

use clap::ValueEnum;
use mazejudge_core::answer::{Answer, expected_output};
use mazejudge_core::maker::Maker;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::suite::{Suite, Test, all_tests};

pub use assets::Pack;
pub use folder::{check_vacant, write_folder};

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

pub fn package<P: Answer + Suite + Pack>(layout: Layout, seed: u64) -> Package {
    let tests = all_tests::<P>(&mut Maker::new(seed));
    let mut files = Vec::new();
    for (index, Test { name, cases }) in tests.iter().enumerate() {
        let (folder, extension) = match (layout, index) {
            (Layout::Flat, _) => ("", "out"),
            (Layout::Kattis, 0) => ("data/sample/", "ans"),
            (Layout::Kattis, _) => ("data/secret/", "ans"),
        };
        files.push((format!("{folder}{index:02}-{name}.in"), input(cases, Dialect::Uva)));
        files.push((format!("{folder}{index:02}-{name}.{extension}"), expected_output(cases)));
    }
    if layout == Layout::Kattis {
        files.extend(kattis::files::<P>(seed));
    }
    Package { files, tests: tests.len() }
}
