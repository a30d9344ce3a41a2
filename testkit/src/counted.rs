//! A stress test whose clock is counted, so that it goes the same way on any machine.

use std::time::Duration;

use mazejudge_base::run::{Ending, Limits, Run, Usage};
use mazejudge_core::cases::shrink::Stop;
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::mistakes::suite::Test;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Budget, Report, Request, Rules, Runner, stress};

/// About what a compiled program takes to start, and for each byte of its input.
const START: Duration = Duration::from_millis(10);
const BYTE: Duration = Duration::from_nanos(200);

struct Counted<F> {
    program: F,
    now: Duration,
}

impl<F: FnMut(&str) -> Run> Runner for Counted<F> {
    fn run(&mut self, request: Request<'_>) -> Result<Run, Stop> {
        let mut run = (self.program)(request.input);
        run.usage.cpu += START + BYTE * request.input.len() as u32;
        if run.usage.cpu > request.limits.cpu {
            run.ending = Ending::TimedOut(request.limits.cpu);
            run.usage.cpu = request.limits.cpu;
        }
        self.now += run.usage.cpu;
        Ok(run)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
    }
}

/// A run that read its input, and worked for this long.
pub fn ran(ending: Ending, stdout: String, cpu: Duration) -> Run {
    Run { ending, stdout, usage: Usage { cpu, memory: 0 }, read_input: true, ..Run::default() }
}

/// Tests a program that is a function, with the default limits and the seed 1.
pub fn counted_stress<P: Judged>(tests: &[Test<P>], program: impl FnMut(&str) -> Run) -> Report<P> {
    let limits = Limits::new(Duration::from_secs(2), 2048);
    let rules = Rules { dialect: None, canonical: false, exact: false, limits };
    let runner = &mut Counted { program, now: Duration::ZERO };
    let budget = Budget::for_one_program(START);
    stress(runner, rules, budget, tests, &mut CaseSource::new(1))
        .expect("a runner that never stops")
}

/// The ids in a report, each suspect's with a question mark.
pub fn names<P: Judged>(report: &Report<P>) -> Vec<String> {
    let names =
        report.claims().map(|claim| (claim.mistake.id(), if claim.certain { "" } else { "?" }));
    names.map(|(id, mark)| format!("{id}{mark}")).collect()
}
