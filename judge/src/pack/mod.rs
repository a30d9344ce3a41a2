//! A puzzle's test data as the files of a problem package.

mod assets;
mod contents;
mod judges;
mod kattis;
pub mod own_cases;

pub use assets::{Packable, StatementLanguage};
use clap::ValueEnum;
pub use contents::{Contents, Data, File};
pub use judges::{HYDRO_MEGABYTES, HYDRO_SECONDS, LUOGU_STATEMENT};
use mazejudge_core::mistakes::suite::{Test, packed_tests};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;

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
    /// How many tests the judge will run with this time limit, in its slowest language.
    pub fn max_tests(self, seconds: f64) -> usize {
        if self == Self::Hydro { (HYDRO_SECONDS / (2.0 * seconds)) as usize } else { usize::MAX }
    }

    pub fn files<P: Packable>(self, contents: &Contents) -> Vec<File> {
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

/// The setter's `own` tests come last. In Luogu's format, each of their cases is a test.
pub fn tests<P: Judged>(seed: u64, dialect: Dialect, own: &[Test<P>]) -> Vec<Test<P>> {
    let mut tests = packed_tests::<P>(seed, dialect);
    for Test { name, cases } in own {
        let size = if dialect == Dialect::Luogu { 1 } else { cases.len().max(1) };
        for cases in cases.chunks(size) {
            tests.push(Test { name: format!("{:02}-{name}", tests.len()), cases: cases.into() });
        }
    }
    tests
}

pub fn data<P: Judged>(
    seed: u64,
    dialect: Dialect,
    own: &[Test<P>],
    max_tests: usize,
) -> Vec<Data> {
    let mut tests = tests(seed, dialect, own);
    // Luogu's format has one case in each file, and the sample stays alone.
    if dialect == Dialect::Uva && max_tests >= 2 {
        merge(&mut tests, max_tests);
    }
    let data = |Test { name, cases }| Data {
        name,
        input: input(&cases, dialect),
        answer: expected_output(&cases),
    };
    tests.into_iter().map(data).collect()
}

/// Joins the two smallest neighbours again and again, so that a heavy test keeps its own time.
fn merge<P: Judged>(tests: &mut Vec<Test<P>>, max: usize) {
    let mut bytes: Vec<_> =
        tests.iter().map(|test| input(&test.cases, Dialect::Uva).len()).collect();
    while tests.len() > max
        && let Some(index) = (2..tests.len()).min_by_key(|&index| bytes[index - 1] + bytes[index])
    {
        bytes[index - 1] += bytes.remove(index);
        let joined = tests.remove(index);
        let kept = &mut tests[index - 1];
        kept.cases.extend(joined.cases);
        kept.name = format!("{}-and-more", kept.name.trim_end_matches("-and-more"));
    }
}
