//! The one list of strong test cases, which `pack` writes out and `stress` starts from.

use mazejudge_gen::{Family, Generator, Options, Verdict};
use mazejudge_solver::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::puzzles::Problem;
use crate::stress::Shrink;

/// A puzzle's test data.
pub trait Suite: Problem {
    /// The statement's sample, in any form that the reader takes.
    const SAMPLE: &'static str;

    /// The secret tests, small ones first.
    fn tests(maker: &mut Maker) -> Vec<Test<Self>>;

    /// A generous estimate of the naive reference's time, to size batches by.
    fn naive_microseconds(&self) -> u64;
}

/// The cases of one input file, named for what they test.
pub struct Test<P> {
    pub name: String,
    pub cases: Vec<P>,
}

pub fn test<P>(name: impl Into<String>, cases: impl IntoIterator<Item = P>) -> Test<P> {
    Test { name: name.into(), cases: cases.into_iter().collect() }
}

/// Cases written out in this program's own source.
pub fn written<P: Problem>(text: &str) -> Vec<P> {
    let mut reader = P::reader(text.as_bytes());
    std::iter::from_fn(|| reader.next_case().expect("valid cases").cloned()).collect()
}

/// A seeded source of cases.
pub struct Maker(Xoshiro256PlusPlus);

impl Maker {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Cases for options that are known to be good.
    pub fn cases<P: Problem>(&mut self, options: Options, count: usize) -> Vec<P> {
        Generator::new(options, self.0.random())
            .expect("options that can be met")
            .take(count)
            .collect()
    }

    /// Cases with sides from `least` to `most`, each with options that `shape` completes.
    pub fn sized<P: Problem>(
        &mut self,
        [least, most]: [usize; 2],
        count: usize,
        shape: impl Fn(Options) -> Options,
    ) -> Vec<P> {
        let case = |_| {
            let options = Options::new(self.between(least, most), self.between(least, most));
            self.cases(shape(options), 1)
        };
        (0..count).flat_map(case).collect()
    }

    /// Of some cases, those that score highest.
    pub fn best<P: Problem>(
        &mut self,
        options: Options,
        [kept, tried]: [usize; 2],
        mut score: impl FnMut(&P) -> usize,
    ) -> Vec<P> {
        let mut cases = self.cases(options, tried);
        cases.sort_by_cached_key(|case| std::cmp::Reverse(score(case)));
        cases.truncate(kept);
        cases
    }

    /// Opens and blocks cells at random, and keeps each change that does not lower the score.
    pub fn evolve<P: Shrink>(
        &mut self,
        mut case: P,
        changes: usize,
        mut score: impl FnMut(&P) -> usize,
    ) -> P {
        let mut best = score(&case);
        for _ in 0..changes {
            let mut sketch = case.sketch();
            let at = Point::new(
                self.between(0, sketch.grid.height() - 1),
                self.between(0, sketch.grid.width() - 1),
            );
            sketch.grid.set_open(at, !sketch.grid.is_open(at));
            if let Some(changed) = case.redrawn(sketch)
                && let new = score(&changed)
                && new >= best
            {
                (case, best) = (changed, new);
            }
        }
        case
    }

    /// A number from `least` to `most`.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        self.0.random_range(least as u64..=most as u64) as usize
    }

    /// A case of any family and verdict, unless the draw cannot be met at this size.
    pub fn any<P: Problem>(&mut self, width: usize, height: usize) -> Option<P> {
        let mut options = Options::new(width, height);
        // Half are scattered: on small grids the other families have few shapes.
        let family = P::FAMILIES.get(self.between(0, 2 * P::FAMILIES.len() - 1)).copied();
        options.family = family.or(Some(Family::Scatter));
        options.density = family.is_none().then(|| self.between(0, 30) as f64 / 100.0);
        options.verdict = P::VERDICTS.get(self.between(0, P::VERDICTS.len())).copied();
        Generator::new(options, self.0.random()).ok()?.next()
    }

    /// So many cases of any kind, with sides up to `most`.
    pub fn assorted<P: Problem>(&mut self, most: usize, count: usize) -> Vec<P> {
        let draws = std::iter::repeat_with(|| {
            let (width, height) =
                (self.between(P::MIN_SIDE, most), self.between(P::MIN_SIDE, most));
            self.any(width, height)
        });
        draws.flatten().take(count).collect()
    }

    /// Tests of full width and of full height, with so many cases for each of the other sides.
    pub fn thin<P: Problem>(&mut self, sides: &[usize], count: usize) -> [Test<P>; 2] {
        let mut cases = |options: fn(usize) -> Options| -> Vec<P> {
            sides.iter().flat_map(|&side| self.cases(options(side), count)).collect()
        };
        [
            test("thin-wide", cases(|height| Options::new(P::JUDGE_SIDE, height))),
            test("thin-tall", cases(|width| Options::new(width, P::JUDGE_SIDE))),
        ]
    }

    /// A full-size case and a small one in turn, to expose whatever the first leaves behind.
    pub fn large_then_small<P: Problem>(&mut self, verdict: Verdict) -> Vec<P> {
        let pair = |_| {
            let large =
                Options::new(P::JUDGE_SIDE, P::JUDGE_SIDE).family(Family::Scatter).density(0.1);
            let small = Options::new(6, 5).family(Family::Scatter).verdict(verdict);
            [large.verdict(verdict), small].map(|options| self.cases(options, 1))
        };
        (0..2).flat_map(pair).flatten().collect()
    }
}
