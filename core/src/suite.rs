//! The one list of strong test cases, which `pack` writes out and `stress` starts from.

use mazejudge_gen::Options;

use crate::maker::Maker;
use crate::problem::{Problem, written};

/// The test whose cases are picked by the models of the mistakes.
pub const KNOWN_MISTAKES: &str = "known-mistakes";

/// A puzzle's test data.
pub trait Suite: Problem {
    /// The statement's sample, in any form that the reader takes.
    const SAMPLE: &'static str;

    /// The secret tests, small ones first.
    fn tests(maker: &mut Maker) -> Vec<Test<Self>>;
}

/// The cases of one input file, named for what they test.
pub struct Test<P> {
    pub name: String,
    pub cases: Vec<P>,
}

pub fn test<P>(name: impl Into<String>, cases: impl IntoIterator<Item = P>) -> Test<P> {
    Test { name: name.into(), cases: cases.into_iter().collect() }
}

/// The sample, then the secret tests.
pub fn all_tests<P: Suite>(maker: &mut Maker) -> Vec<Test<P>> {
    [test("sample", written(P::SAMPLE))].into_iter().chain(P::tests(maker)).collect()
}

/// Tests of full width and of full height, with so many cases for each of the other sides.
pub fn thin_tests<P: Problem>(maker: &mut Maker, sides: &[usize], count: usize) -> [Test<P>; 2] {
    let mut cases = |options: fn(usize) -> Options| -> Vec<P> {
        sides.iter().flat_map(|&side| maker.cases(options(side), count)).collect()
    };
    [
        test("thin-wide", cases(|height| Options::new(P::JUDGE_SIDE, height))),
        test("thin-tall", cases(|width| Options::new(width, P::JUDGE_SIDE))),
    ]
}
