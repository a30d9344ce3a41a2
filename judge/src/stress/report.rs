//! What `stress` prints at the end.

use std::io::{self, Write};

use mazejudge_core::answer::expected_output;
use mazejudge_core::draw;
use mazejudge_core::problem::input;
use mazejudge_core::prose::{count, excerpt};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::shrink::Failing;

use super::process::MOST_OUTPUT;
use super::trial::{Counterexample, Symptom, Trial};

/// How many lines of the program's own output are shown.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 400;

/// How many cases of each kind passed, in the order that they were tried.
#[derive(Default)]
pub struct Tally(Vec<(String, usize)>);

impl Tally {
    pub fn add(&mut self, kind: &str, cases: usize) {
        match self.0.iter_mut().find(|(known, _)| known == kind) {
            Some((_, passed)) => *passed += cases,
            None => self.0.push((kind.into(), cases)),
        }
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, cases)| cases).sum()
    }
}

pub fn write_tally(tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "No failure: {} passed.", count(tally.total(), "case"))?;
    tally.0.iter().try_for_each(|(kind, cases)| writeln!(out, "{cases:>9}  {kind}"))
}

pub fn write_counterexample<P: Judged>(
    trial: &Trial,
    found: &Counterexample<P>,
    out: &mut dyn Write,
) -> io::Result<()> {
    match &found.symptom {
        Symptom::Wrong(mistake) => writeln!(out, "Wrong answer: {mistake}"),
        Symptom::Crashed(status) => writeln!(out, "Crash: the program ended with {status}"),
        Symptom::TimedOut => writeln!(
            out,
            "Time-out: the program ran for over {} s",
            trial.program.time_limit.as_secs_f64()
        ),
        Symptom::Flooded => {
            writeln!(out, "Endless output: the program wrote over {} MiB", MOST_OUTPUT >> 20)
        }
    }?;
    if found.cases.len() > 1 && found.blamed().is_some_and(|index| index > 0) {
        writeln!(
            out,
            "It took an earlier case to bring this out: is something left over from it?"
        )?;
    }
    write!(out, "\nInput:\n{}", input(&found.cases, trial.dialect))?;
    writeln!(out, "\nExpected output:\n{}", expected_output(&found.cases).trim_end())?;

    writeln!(out, "\nActual output:")?;
    let lines = found.stdout.trim_end().lines();
    write_lines(out, lines.clone().take(MOST_LINES))?;
    match lines.count() {
        0 => writeln!(out, "(nothing)")?,
        1..=MOST_LINES => {}
        total => writeln!(out, "(and {} more)", count(total - MOST_LINES, "line"))?,
    }
    let errors: Vec<&str> = found.stderr.trim_end().lines().collect();
    if !errors.is_empty() {
        writeln!(out, "\nThe end of its standard error:")?;
        write_lines(out, errors[errors.len().saturating_sub(MOST_LINES)..].iter().copied())?;
    }

    let index = found.blamed().unwrap_or(found.cases.len() - 1);
    writeln!(out)?;
    draw::text::write(&found.cases[index].scene().numbered(index as u64 + 1), out)
}

fn write_lines<'a>(
    out: &mut dyn Write,
    mut lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "{}", excerpt(line, LONGEST_LINE)))
}
