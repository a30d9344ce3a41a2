//! Checks the options once, then makes cases without end.

use std::marker::PhantomData;

use mazejudge_solver::Puzzle;

use crate::random::Random;
use crate::{Family, Options, OptionsError, Verdict};

/// A puzzle that has a generator. Only this crate implements the trait.
#[expect(private_bounds, reason = "the private bound is the seal")]
pub trait Generate: Puzzle + Recipe {
    /// The families that it can be asked for.
    const FAMILIES: &'static [Family];
    /// The verdicts that it can be asked for.
    const VERDICTS: &'static [Verdict];
}

/// How a puzzle's cases are made. It is private, which seals [`Generate`].
pub(crate) trait Recipe {
    /// The families used when none is asked for. Changing it would change what old seeds give.
    const MIX: &'static [Family];

    /// What the options lack, if no case of this size can meet them.
    fn unmet_need(options: &Options) -> Option<&'static str>;

    /// Makes a case. It always meets options that have no unmet need.
    fn make(random: &mut Random, family: Family, options: &Options) -> Self;
}

/// An endless iterator over random cases of one puzzle.
#[derive(Debug, Clone)]
pub struct Generator<P> {
    options: Options,
    random: Random,
    puzzle: PhantomData<P>,
}

impl<P: Generate> Generator<P> {
    /// A generator whose cases depend on nothing but the arguments.
    ///
    /// # Errors
    /// If the options are out of range, do not go together, or cannot be met at this size.
    pub fn new(options: Options, seed: u64) -> Result<Self, OptionsError> {
        check::<P>(&options).map_err(OptionsError)?;
        Ok(Self { options, random: Random::new(seed), puzzle: PhantomData })
    }
}

impl<P: Generate> Iterator for Generator<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        let family = self.options.family.unwrap_or_else(|| self.random.one_of(P::MIX));
        Some(P::make(&mut self.random, family, &self.options))
    }
}

fn check<P: Generate>(options: &Options) -> Result<(), String> {
    let Options { width, height, family, density, braid, verdict, .. } = *options;
    let puzzle = P::NAME;
    let min = P::MIN_SIDE;
    let max = P::MAX_SIDE;
    if width.min(height) < min || width.max(height) > max {
        return Err(format!("a {puzzle} grid's sides are {min} to {max}, not {width}x{height}"));
    }
    if let Some(family) = family.filter(|family| !P::FAMILIES.contains(family)) {
        return Err(format!("{puzzle} has no family `{}`", family.name()));
    }
    if let Some(verdict) = verdict.filter(|verdict| !P::VERDICTS.contains(verdict)) {
        return Err(format!("{puzzle} has no verdict `{}`", verdict.name()));
    }
    for (name, share) in [("density", density), ("braid", braid)] {
        if let Some(share) = share.filter(|share| !(0.0..=1.0).contains(share)) {
            return Err(format!("{name} is a share from 0 to 1, such as 0.3; {share} is not"));
        }
    }
    if density.is_some() && family.is_some_and(|family| family != Family::Scatter) {
        return Err("density applies only to the scatter family".into());
    }
    if braid.is_some() && family.is_some_and(|family| !family.is_tree()) {
        return Err("braid applies only to backtracker, kruskal, prim and wilson".into());
    }
    P::unmet_need(options)
        .map_or(Ok(()), |need| Err(format!("{need}; {width}x{height} is too small")))
}
