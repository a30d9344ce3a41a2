//! Shares out a stress test's time among its stages.

use std::time::{Duration, Instant};

use mazejudge_core::stress::{Request, Run, Stage};

use crate::program::Limits;

/// Shrinking gains little after this time, or that of so many runs if they are slow to start.
const SHRINKING: Duration = Duration::from_secs(5);
const SHRINKING_RUNS: u32 = 300;

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// For the search, once every named test has had its turn.
    pub searching: Duration,
    /// Explaining a failure may go on until then, and in any case for `explaining`.
    pub until: Instant,
    pub explaining: Duration,
    /// Whether sanitizers are asked about a wrong answer whose cause is already certain.
    pub always_sanitizes: bool,
}

impl Budget {
    /// With the default limits, what is left of 40 seconds is for the last runs and the sanitizers.
    pub fn for_one_program(searching: Duration) -> Self {
        Self {
            searching,
            until: Instant::now() + Duration::from_secs(26),
            explaining: Duration::from_secs(12),
            always_sanitizes: true,
        }
    }

    /// For a program that is known to fail, while others wait for their turn.
    pub fn for_one_of_many() -> Self {
        Self {
            searching: Duration::ZERO,
            until: Instant::now(),
            explaining: Duration::from_secs(4),
            always_sanitizes: false,
        }
    }
}

pub struct Clock {
    budget: Budget,
    limits: Limits,
    search_ends: Option<Instant>,
    /// When diagnosing ends, and when shrinking does.
    explanation_ends: Option<[Instant; 2]>,
    /// The least CPU time and wall time of a run that ended.
    start_up: Option<(Duration, Duration)>,
}

impl Clock {
    pub fn new(budget: Budget, limits: Limits) -> Self {
        Self { budget, limits, search_ends: None, explanation_ends: None, start_up: None }
    }

    /// The limits for a run, unless its stage is over.
    pub fn allow(&mut self, request: &Request) -> Option<Limits> {
        let now = Instant::now();
        let end = match request.stage {
            Stage::Required | Stage::Searching => {
                self.explanation_ends = None;
                (request.stage == Stage::Searching)
                    .then(|| *self.search_ends.get_or_insert(now + self.budget.searching))
            }
            Stage::Diagnosing | Stage::Shrinking => {
                let time = (self.budget.until - now).max(self.budget.explaining);
                let ends = self.explanation_ends.get_or_insert([now + time * 2 / 3, now + time]);
                if request.stage == Stage::Diagnosing {
                    Some(ends[0])
                } else {
                    let enough = self
                        .start_up
                        .map_or(SHRINKING, |(_, wall)| SHRINKING.max(SHRINKING_RUNS * wall));
                    ends[1] = ends[1].min(now + enough);
                    Some(ends[1])
                }
            }
            Stage::Confirming | Stage::ConfirmingLater => None,
        };
        end.is_none_or(|end| now < end)
            .then(|| request.patience.map_or(self.limits, |patience| self.brief(patience)))
    }

    fn brief(&self, patience: Duration) -> Limits {
        let (cpu, wall) = self.start_up.unwrap_or((self.limits.cpu / 12, Duration::ZERO));
        let cpu = (3 * cpu + Duration::from_millis(120) + patience).min(self.limits.cpu);
        Limits {
            cpu,
            wall: (2 * (cpu + wall) + Duration::from_millis(200)).min(self.limits.wall),
            ..self.limits
        }
    }

    pub fn note(&mut self, run: &Run, wall: Duration) {
        if run.ending.exited() {
            let (least_cpu, least_wall) = self.start_up.unwrap_or((run.usage.cpu, wall));
            self.start_up = Some((least_cpu.min(run.usage.cpu), least_wall.min(wall)));
        }
    }
}
