//! The one list of strong test cases, which `pack` writes out and `stress` starts from.

use mazejudge_gen::Options;

use crate::cases::source::CaseSource;
use crate::mistakes::model::{Fit, Model, Variant, flaws, matched_variants, variants};
use crate::mistakes::probe::cover;
use crate::problem::{Dialect, Problem, parse_cases};

/// The test whose cases are picked by the models of the mistakes.
pub const KNOWN_MISTAKES: &str = "known-mistakes";
/// Where a test may give only one case, it is the best of its first few.
const COMPARED: usize = 100;

/// A puzzle's test data.
pub trait Suite: Problem {
    /// The statement's sample, in any form that the reader takes.
    const SAMPLE: &'static str;

    /// The secret tests, small ones first.
    fn tests(source: &mut CaseSource) -> Vec<Test<Self>>;
}

/// The cases of one input file, named for what they test.
#[derive(Clone)]
pub struct Test<P> {
    /// In lower case, with hyphens.
    pub name: String,
    /// In the order of the file.
    pub cases: Vec<P>,
}

/// A test of these cases.
pub fn test<P>(name: impl Into<String>, cases: impl IntoIterator<Item = P>) -> Test<P> {
    Test { name: name.into(), cases: cases.into_iter().collect() }
}

/// A test whose cases are written out.
pub fn written<P: Problem>(name: &str, text: &str) -> Test<P> {
    test(name, parse_cases(text))
}

/// The cases of [`KNOWN_MISTAKES`].
pub fn probe_in<P>(tests: &[Test<P>]) -> &[P] {
    tests.iter().find(|test| test.name == KNOWN_MISTAKES).map_or(&[], |test| &test.cases)
}

/// The sample, then the secret tests.
pub fn all_tests<P: Suite>(source: &mut CaseSource) -> Vec<Test<P>> {
    [written("sample", P::SAMPLE)].into_iter().chain(P::tests(source)).collect()
}

/// Tests of full width and of full height, with `count` cases for each of the other sides.
pub fn thin_tests<P: Problem>(
    source: &mut CaseSource,
    sides: &[usize],
    count: usize,
) -> [Test<P>; 2] {
    let mut cases = |options: fn(usize) -> Options| -> Vec<P> {
        sides.iter().flat_map(|&side| source.cases(options(side), count)).collect()
    };
    [
        test("thin-wide", cases(|height| Options::new(P::JUDGE_SIDE, height))),
        test("thin-tall", cases(|width| Options::new(width, P::JUDGE_SIDE))),
    ]
}

/// The files of a package, each with its number in front of its name.
pub fn packed_tests<P: Suite + Model>(seed: u64, dialect: Dialect) -> Vec<Test<P>> {
    let mut tests = all_tests(&mut CaseSource::new(seed));
    if dialect == Dialect::Luogu {
        tests = one_case_each(tests);
    }
    for (index, test) in tests.iter_mut().enumerate() {
        test.name = format!("{index:02}-{}", test.name);
    }
    tests
}

/// A case or two of each test, and enough of the known mistakes' to show every flaw.
fn one_case_each<P: Model>(tests: Vec<Test<P>>) -> Vec<Test<P>> {
    let mut singles = Vec::new();
    let mut unseen = variants::<P>();
    for Test { name, cases } in tests {
        // A real program is never quite our model, so what the order of a search decides is kept
        // for the cases made for it, even if chance has shown it already.
        let is_due =
            |variant: &&Variant<P::Flaw>| name == KNOWN_MISTAKES || variant.fit == Fit::Unmatched;
        let mut picked = cover(&cases, &flaws(unseen.iter().filter(is_due)));
        if picked.is_empty() {
            let exposing =
                cover(&cases[..cases.len().min(COMPARED)], &flaws(&matched_variants::<P>()));
            picked.push(exposing.first().copied().unwrap_or(0));
        }
        // The sample is public, so it proves nothing.
        let is_sample = singles.is_empty();
        if !is_sample {
            let is_exposed = |flaw| picked.iter().any(|&index| cases[index].exposes(flaw));
            unseen.retain(|variant| variant.fit != Fit::Unmatched || !is_exposed(variant.flaw));
        }
        singles.extend(picked.into_iter().map(|index| test(&name, [cases[index].clone()])));
    }
    singles
}
