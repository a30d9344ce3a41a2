//! A seeded source of cases of all kinds.

use std::ops::RangeInclusive;

use mazejudge_gen::{Family, Generator, Options, Verdict};
use mazejudge_solver::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::cases::sketch::Redraw;
use crate::problem::Problem;

/// Makes options ask for solvable cases of a family.
pub fn solvable(family: Family) -> impl Fn(Options) -> Options + Copy {
    move |options| options.family(family).verdict(Verdict::Solvable)
}

/// Makes the same cases for the same seed and the same calls, within a release.
pub struct CaseSource(Xoshiro256PlusPlus);

impl CaseSource {
    /// A source at its start.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Cases for options that are known to be good.
    pub fn cases<P: Problem>(&mut self, options: Options, count: usize) -> Vec<P> {
        let cases = Generator::new(options.goal_inside(true), self.0.random());
        cases.expect("options that can be met").take(count).collect()
    }

    /// Cases with sides in this range, each with options that `shape` completes.
    pub fn sized<P: Problem>(
        &mut self,
        sides: RangeInclusive<usize>,
        count: usize,
        shape: impl Fn(Options) -> Options,
    ) -> Vec<P> {
        let case = |_| {
            let width = self.within(&sides);
            let height = self.within(&sides);
            self.cases(shape(Options::new(width, height)), 1)
        };
        (0..count).flat_map(case).collect()
    }

    /// Makes `tried` cases, and returns the `kept` of them that score highest.
    pub fn best<P: Problem>(
        &mut self,
        options: Options,
        kept: usize,
        tried: usize,
        mut score: impl FnMut(&P) -> usize,
    ) -> Vec<P> {
        let mut cases = self.cases(options, tried);
        cases.sort_by_cached_key(|case| std::cmp::Reverse(score(case)));
        cases.truncate(kept);
        cases
    }

    /// Opens and blocks cells at random, and keeps each change that does not lower the score.
    pub fn evolve<P: Redraw>(
        &mut self,
        mut case: P,
        changes: usize,
        mut score: impl FnMut(&P) -> usize,
    ) -> P {
        let mut best = score(&case);
        for _ in 0..changes {
            let mut sketch = case.sketch();
            let row = self.between(0, sketch.grid.height() - 1);
            let at = Point::new(row, self.between(0, sketch.grid.width() - 1));
            sketch.grid.set_open(at, !sketch.grid.is_open(at));
            if let Some(changed) = case.redrawn(sketch)
                && let new = score(&changed)
                && new >= best
            {
                case = changed;
                best = new;
            }
        }
        case
    }

    /// A number from `min` to `max`.
    pub fn between(&mut self, min: usize, max: usize) -> usize {
        self.0.random_range(min as u64..=max as u64) as usize
    }

    fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        self.between(*range.start(), *range.end())
    }

    /// A case of any family and verdict, unless the draw cannot be met at this size.
    pub fn any<P: Problem>(&mut self, width: usize, height: usize) -> Option<P> {
        let mut options = Options::new(width, height);
        // Half are scattered: on small grids the other families have few shapes.
        let family = P::FAMILIES.get(self.between(0, 2 * P::FAMILIES.len() - 1)).copied();
        options.family = family.or(Some(Family::Scatter));
        options.density = family.is_none().then(|| self.between(0, 30) as f64 / 100.0);
        options.verdict = P::VERDICTS.get(self.between(0, P::VERDICTS.len())).copied();
        Generator::new(options.goal_inside(true), self.0.random()).ok()?.next()
    }

    /// Cases of any kind without end, with sides in this range.
    pub fn draws<P: Problem>(&mut self, sides: RangeInclusive<usize>) -> impl Iterator<Item = P> {
        let draw = move || {
            let width = self.within(&sides);
            let height = self.within(&sides);
            self.any(width, height)
        };
        std::iter::repeat_with(draw).flatten()
    }

    /// Cases of any kind, with sides up to `max_side`.
    pub fn assorted<P: Problem>(&mut self, max_side: usize, count: usize) -> Vec<P> {
        self.draws(P::MIN_SIDE..=max_side).take(count).collect()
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
