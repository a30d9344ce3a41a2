//! What `stress` prints at the end.

use std::io::{self, Write};

use super::Tally;
use super::process::MOST_OUTPUT;
use super::trial::{Counterexample, Symptom, Trial};
use crate::answer::expected_output;
use crate::draw;
use crate::prose::{count, excerpt};
use crate::puzzles::Judged;

/// How many lines of the program's own output are shown.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 400;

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
    if found.cases.len() > 1 && found.wrong_case().is_some_and(|index| index > 0) {
        writeln!(
            out,
            "It took an earlier case to bring this out: is something left over from it?"
        )?;
    }
    write!(out, "\nInput:\n{}", trial.dialect.input(&found.cases))?;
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

    let index = found.wrong_case().unwrap_or(found.cases.len() - 1);
    writeln!(out)?;
    draw::text::write(&found.cases[index].scene().numbered(index as u64 + 1), out)
}

fn write_lines<'a>(
    out: &mut dyn Write,
    mut lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "{}", excerpt(line, LONGEST_LINE)))
}
