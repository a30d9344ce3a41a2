//! The report of a stress test, for people.

use std::io::{self, Write};

use mazejudge_core::draw;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::prose::{count, excerpt};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Explanation;

use super::outcome::{Failed, Outcome};

/// A failing input of more bytes goes to a file, and is not drawn.
pub const LONGEST_INPUT: usize = 2_000;
/// How many lines are shown of an output, and how much of each.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 400;

const TOOK_LUOGU: &str = "It was tested in Luogu's format, one case a run, as it does not read UVa's. `--dialect uva` insists on that.";

/// `input_file` is where the failing input was saved.
pub fn write_text<P: Judged>(
    outcome: &Outcome<P>,
    input_file: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    match outcome {
        Outcome::CompileError(errors) => {
            writeln!(out, "Compile error:")?;
            write_start(out, errors)
        }
        Outcome::Passed { tally, usage, misplaced, took_luogu } => {
            writeln!(out, "No failure: {} passed.", count(tally.total(), "case"))?;
            writeln!(
                out,
                "The slowest run took {:.3} s of CPU time, and the peak memory was {} MB.",
                usage.cpu.as_secs_f64(),
                usage.megabytes()
            )?;
            took_luogu.then_some(TOOK_LUOGU).iter().try_for_each(|note| writeln!(out, "{note}"))?;
            misplaced.iter().try_for_each(|place| writeln!(out, "{}", place.warning()))?;
            tally.0.iter().try_for_each(|(kind, cases)| writeln!(out, "{cases:>9}  {kind}"))
        }
        Outcome::Failed(failed) => write_failure(failed, input_file, out),
    }
}

/// What a reader must know to weigh a failure.
pub fn notes<P: Judged>(failed: &Failed<P>) -> impl Iterator<Item = &str> {
    let Explanation { fails_sample, is_degenerate, .. } = failed.explanation;
    let notes = [
        fails_sample.then_some("It fails the statement's own sample."),
        failed.took_luogu.then_some(TOOK_LUOGU),
        P::DEGENERATE_NOTE.filter(|_| is_degenerate),
        failed.undefined.as_deref(),
    ];
    notes.into_iter().flatten()
}

fn write_failure<P: Judged>(
    failed: &Failed<P>,
    input_file: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Explanation { example, diagnosis, .. } = &failed.explanation;
    writeln!(out, "{}", example.symptom)?;
    notes(failed).try_for_each(|note| writeln!(out, "{note}"))?;
    write!(out, "\n{diagnosis}")?;
    let long_input = input_file.filter(|_| failed.input.len() > LONGEST_INPUT);
    match long_input {
        Some(name) => {
            writeln!(out, "Input: {}, in {name}", count(failed.input.lines().count(), "line"))
        }
        None => write!(out, "Input:\n{}", failed.input),
    }?;
    writeln!(out, "\nExpected output:")?;
    write_start(out, &expected_output(&example.cases))?;
    writeln!(out, "\nActual output:")?;
    write_start(out, &example.run.stdout)?;
    let errors: Vec<&str> = example.run.stderr.trim_end().lines().collect();
    if !errors.is_empty() {
        writeln!(out, "\nThe end of its standard error:")?;
        write_start(out, &errors[errors.len().saturating_sub(MOST_LINES)..].join("\n"))?;
    }
    if long_input.is_some() {
        return Ok(());
    }
    writeln!(out)?;
    draw::text::write(&failed.scenes(), out)
}

fn write_start(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let lines = text.trim_end().lines();
    lines
        .clone()
        .take(MOST_LINES)
        .try_for_each(|line| writeln!(out, "{}", excerpt(line, LONGEST_LINE)))?;
    match lines.count() {
        0 => writeln!(out, "(nothing)"),
        1..=MOST_LINES => Ok(()),
        total => writeln!(out, "(and {} more)", count(total - MOST_LINES, "line")),
    }
}
