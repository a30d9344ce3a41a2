//! Shares out a stress test's time among its stages.

use std::time::Duration;

use super::run::{Limits, Run, Stage};

/// When gathering ends, and when diagnosing does, in percent of the time for explaining.
const GATHERED_PERCENT: u32 = 45;
const DIAGNOSED_PERCENT: u32 = 72;
/// Shrinking gains little after this time, or that of so many runs if they are slow to start.
const SHRINKING: Duration = Duration::from_secs(5);
const SHRINKING_RUNS: u32 = 300;
/// An experiment's run is cut short after so many times the naive reference's time, and so many
/// times what the program takes to start, and this much for noise.
const PATIENCE: u32 = 10;
const START_UPS: u32 = 3;
const NOISE: Duration = Duration::from_millis(120);
/// Before any run has ended, starting is taken to need this part of the time limit.
const FIRST_START_UP: u32 = 12;

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// For the search, once every named test has had its turn.
    pub searching: Duration,
    /// Explaining a failure may go on until the test is so old, and in any case for `explaining`.
    pub until: Duration,
    pub explaining: Duration,
    /// Whether sanitizers are asked about a wrong answer whose cause is already certain.
    pub always_sanitizes: bool,
}

impl Budget {
    /// For someone who waits for this one report, and will wait about half a minute.
    pub fn for_one_program(searching: Duration) -> Self {
        let (until, explaining) = (Duration::from_secs(26), Duration::from_secs(12));
        Self { searching, until, explaining, always_sanitizes: true }
    }

    /// For a program that is known to fail, while others wait for their turn.
    pub fn for_one_of_many() -> Self {
        let (searching, until) = (Duration::ZERO, Duration::ZERO);
        Self { searching, until, explaining: Duration::from_secs(4), always_sanitizes: false }
    }
}

pub struct Schedule {
    pub budget: Budget,
    /// When explaining began, and how long it may take.
    explaining: Option<(Duration, Duration)>,
    shrinking_began: Option<Duration>,
    /// The least CPU time and wall time of a run that ended: about what the program takes to start.
    start_up: Option<(Duration, Duration)>,
}

impl Schedule {
    pub fn new(budget: Budget) -> Self {
        Self { budget, explaining: None, shrinking_began: None, start_up: None }
    }

    /// Only the stages that try many cases run out of time.
    pub fn has_time(&mut self, stage: Stage, now: Duration) -> bool {
        let percent = match stage {
            Stage::Gather => GATHERED_PERCENT,
            Stage::Diagnose => DIAGNOSED_PERCENT,
            Stage::Shrink => 100,
            _ => return true,
        };
        let length = self.budget.until.saturating_sub(now).max(self.budget.explaining);
        let (began, length) = *self.explaining.get_or_insert((now, length));
        let enough = SHRINKING.max(SHRINKING_RUNS * self.start_up.unwrap_or_default().1);
        now < began + length * percent / 100
            && (stage != Stage::Shrink || now < *self.shrinking_began.get_or_insert(now) + enough)
    }

    /// Experiments get less time than the judge gives, since hangs are slow to watch. Such a
    /// time-out is never reported until a run with the full limit repeats it.
    pub fn limits(&self, stage: Stage, full: Limits, naive: Duration) -> Limits {
        if matches!(stage, Stage::Sample | Stage::Search | Stage::Confirm | Stage::Recheck) {
            return full;
        }
        let (cpu, wall) = self.start_up.unwrap_or((full.cpu / FIRST_START_UP, Duration::ZERO));
        let cpu = (START_UPS * cpu + NOISE + PATIENCE * naive).min(full.cpu);
        Limits { cpu, idle: (2 * (cpu + wall) + NOISE).min(full.idle), ..full }
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.unwrap_or_default().0
    }

    pub fn note(&mut self, run: &Run, wall: Duration) {
        if run.ending.exited() {
            let (least_cpu, least_wall) = self.start_up.unwrap_or((run.usage.cpu, wall));
            self.start_up = Some((least_cpu.min(run.usage.cpu), least_wall.min(wall)));
        }
    }
}
