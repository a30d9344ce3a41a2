//! Times work on a whole set of cases, checks its answers, and reports the time for one case.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};

/// There are some 200 benches, so each is short unless the command line says otherwise.
pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .nresamples(10_000)
        .configure_from_args()
}

pub struct Set<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Set<'a> {
    pub fn new(criterion: &'a mut Criterion, name: String) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        Self(group)
    }

    /// `work` appends an answer for each case.
    pub fn bench<T: PartialEq + Debug>(
        &mut self,
        name: &str,
        expected: &[T],
        mut work: impl FnMut(&mut Vec<T>),
    ) {
        let mut answers = Vec::with_capacity(expected.len());
        let mut round = |_| {
            answers.clear();
            let started = Instant::now();
            work(&mut answers);
            let elapsed = started.elapsed();
            assert_eq!(answers, expected);
            elapsed
        };
        self.0.bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                (0..rounds).map(&mut round).sum::<Duration>() / expected.len() as u32
            });
        });
    }
}
