//! Shares out a stress test's time among its stages.
//!
//! Once a failure is found, the time for explaining it is split like this:
//!
//! ```text
//! 0%                  45%          72%         100%
//! |------ gather ------|- diagnose -|-- shrink --|
//! ```

use std::time::Duration;

use mazejudge_base::run::{Limits, Run};

use super::run::Stage;

/// When gathering ends, and when diagnosing does, in percent of the time for explaining.
const GATHERED_PERCENT: u32 = 45;
const DIAGNOSED_PERCENT: u32 = 72;
/// A name is certain only once fresh cases have failed to refute it. So that stage gets this many
/// more runs when a slow program has used its time up.
const SPARE_DIAGNOSING_RUNS: u32 = 8;
/// Shrinking gains little after this time. A program that is slow to start gets a number of runs.
const SHRINKING_TIME: Duration = Duration::from_secs(5);
const SHRINKING_RUNS: u32 = 300;
/// An experiment's run may take this multiple of the naive reference's time.
const NAIVE_TIME_FACTOR: u32 = 10;
/// To that are added this multiple of the program's time to start, and an allowance for noise.
const START_UP_FACTOR: u32 = 3;
const NOISE: Duration = Duration::from_millis(120);
/// Until a run has ended, the time to start is taken to be the time limit divided by this.
const GUESSED_START_UP_DIVISOR: u32 = 12;

/// How long a stress test may take.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// For the search, once every named test has had its turn.
    pub searching: Duration,
    /// Explaining a failure may go on until the test is this old.
    pub until: Duration,
    /// It gets this long even if the search has used all that time.
    pub explaining: Duration,
    /// Whether sanitizers are asked about a wrong answer whose cause is already certain.
    pub always_sanitizes: bool,
}

impl Budget {
    /// For someone who waits for this one report, and will wait about half a minute.
    pub fn for_one_program(searching: Duration) -> Self {
        Self {
            searching,
            until: Duration::from_secs(26),
            explaining: Duration::from_secs(12),
            always_sanitizes: true,
        }
    }

    /// For a program that is known to fail, while others wait for their turn.
    pub fn for_one_of_many() -> Self {
        Self {
            searching: Duration::ZERO,
            until: Duration::ZERO,
            explaining: Duration::from_secs(4),
            always_sanitizes: false,
        }
    }
}

/// Keeps one test to its budget.
pub struct Timer {
    pub budget: Budget,
    /// Whether every run gets the full limits.
    pub is_patient: bool,
    explaining: Option<Period>,
    spare_runs_used: u32,
    shrinking_began: Option<Duration>,
    start_up: Option<StartUp>,
}

#[derive(Clone, Copy)]
struct Period {
    began: Duration,
    length: Duration,
}

/// The least times of any run that ended, which is about what the program takes to start.
#[derive(Clone, Copy, Default)]
struct StartUp {
    cpu: Duration,
    wall: Duration,
}

impl Timer {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            is_patient: false,
            explaining: None,
            spare_runs_used: 0,
            shrinking_began: None,
            start_up: None,
        }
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
        let period = *self.explaining.get_or_insert(Period { began: now, length });
        if now >= period.began + period.length * percent / 100 {
            self.spare_runs_used += u32::from(stage == Stage::Diagnose);
            return stage == Stage::Diagnose && self.spare_runs_used <= SPARE_DIAGNOSING_RUNS;
        }
        if stage != Stage::Shrink {
            return true;
        }
        let began = *self.shrinking_began.get_or_insert(now);
        let time_for_runs = SHRINKING_RUNS * self.start_up.unwrap_or_default().wall;
        now < began + SHRINKING_TIME.max(time_for_runs)
    }

    /// Experiments get less time than the judge gives, since hangs are slow to watch. Such a
    /// time-out is never reported until a run with the full limit repeats it.
    pub fn limits(&self, stage: Stage, full: Limits, naive: Duration) -> Limits {
        let is_judged =
            matches!(stage, Stage::Sample | Stage::Search | Stage::Confirm | Stage::Recheck);
        if is_judged || self.is_patient {
            return full;
        }
        let guess = StartUp { cpu: full.cpu / GUESSED_START_UP_DIVISOR, wall: Duration::ZERO };
        let start_up = self.start_up.unwrap_or(guess);
        let cpu = START_UP_FACTOR * start_up.cpu + NOISE + NAIVE_TIME_FACTOR * naive;
        let cpu = cpu.min(full.cpu);
        let idle = 2 * (cpu + start_up.wall) + NOISE;
        Limits { cpu, idle: idle.min(full.idle), ..full }
    }

    /// The CPU time that the program takes to start.
    pub fn start_up(&self) -> Duration {
        self.start_up.unwrap_or_default().cpu
    }

    /// Learns from a run that took this long by the clock.
    pub fn note(&mut self, run: &Run, wall: Duration) {
        if run.ending.exited() {
            let known = self.start_up.get_or_insert(StartUp { cpu: run.usage.cpu, wall });
            known.cpu = known.cpu.min(run.usage.cpu);
            known.wall = known.wall.min(wall);
        }
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Ending, Usage};

    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    fn run(ending: Ending, cpu: Duration) -> Run {
        Run { ending, usage: Usage { cpu, memory: 0 }, ..Run::default() }
    }

    #[test]
    fn each_stage_ends_at_its_share_of_the_time_that_the_search_left() {
        let mut timer = Timer::new(Budget::for_one_program(ms(0)));
        // 20 of the 26 seconds are left.
        assert!(timer.has_time(Stage::Gather, ms(6_000)));
        assert!(timer.has_time(Stage::Gather, ms(14_999)));
        assert!(!timer.has_time(Stage::Gather, ms(15_000)));
        assert!(timer.has_time(Stage::Diagnose, ms(20_399)));
        let spare_runs = (0..100).filter(|_| timer.has_time(Stage::Diagnose, ms(20_400)));
        assert_eq!(spare_runs.count(), 8);
        assert!(timer.has_time(Stage::Shrink, ms(25_999)));
        assert!(!timer.has_time(Stage::Shrink, ms(26_000)));
        assert!(timer.has_time(Stage::Recheck, ms(99_000)));
    }

    #[test]
    fn shrinking_gets_five_seconds_or_three_hundred_starts() {
        for (start_up, end) in [(ms(1), ms(6_000)), (ms(30), ms(10_000))] {
            let mut timer = Timer::new(Budget::for_one_program(ms(0)));
            timer.note(&run(Ending::Finished, start_up), start_up);
            assert!(timer.has_time(Stage::Shrink, ms(1_000)));
            assert!(timer.has_time(Stage::Shrink, end - ms(1)));
            assert!(!timer.has_time(Stage::Shrink, end));
        }
    }

    #[test]
    fn an_experiment_gets_less_time_than_the_judge_gives() {
        let full = Limits::new(ms(2_400), 64);
        let mut timer = Timer::new(Budget::for_one_of_many());
        assert_eq!(timer.limits(Stage::Search, full, ms(5)).cpu, ms(2_400));
        assert_eq!(timer.limits(Stage::Gather, full, ms(5)).cpu, ms(3 * 200 + 120 + 50));

        timer.note(&run(Ending::TimedOut(ms(1)), ms(1)), ms(1));
        timer.note(&run(Ending::Finished, ms(10)), ms(20));
        timer.note(&run(Ending::Finished, ms(90)), ms(90));
        assert_eq!(timer.start_up(), ms(10));
        let limits = timer.limits(Stage::Gather, full, ms(5));
        assert_eq!(limits.cpu, ms(200));
        assert_eq!(limits.idle, ms(560));
    }
}
