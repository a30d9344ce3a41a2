//! The report of a stress test, for people.

use std::io::{self, Write};

use super::{Bug, Outcome, Report};
use crate::language::{Language, Message, excerpt};
use crate::message;

/// A failing input of more bytes or lines goes to a file, and is not drawn.
const LONGEST_INPUT: usize = 2_000;
const MAX_INPUT_LINES: usize = 60;
/// How many lines are shown of an output, and how much of each.
const MAX_LINES: usize = 20;
const LONGEST_LINE: usize = 400;

/// A report, with what is needed to write it.
pub struct TextReport<'a> {
    /// What the test found.
    pub report: &'a Report,
    /// For each bug, the file that has its input, if one does.
    pub input_files: &'a [Option<String>],
    /// What `fix` found.
    pub repair: Option<&'a str>,
    /// Whether that names lines. If not, the mistakes' names matter more, and come before it.
    pub repair_leads: bool,
    /// The language of its sentences.
    pub language: Language,
}

/// Whether an input would push the rest of a report off the screen.
pub fn is_too_long_to_print(input: &[u8]) -> bool {
    input.len() > LONGEST_INPUT || input.split(|&byte| byte == b'\n').count() > MAX_INPUT_LINES
}

/// Writes sentences after an empty line, if there are any.
pub fn write_paragraph(
    lines: &[Message],
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    if lines.is_empty() { Ok(()) } else { writeln!(out, "\n{}", language.say_all(lines)) }
}

impl<'a> TextReport<'a> {
    /// With no file and no repair.
    pub fn new(report: &'a Report, language: Language) -> Self {
        Self { report, input_files: &[], repair: None, repair_leads: false, language }
    }

    /// Writes it, with colour codes in its drawings.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.report.outcome {
            Outcome::CompileError(errors) => {
                self.write_lines(&[message!("compile-error")], out)?;
                self.write_excerpt(errors, out)?;
                self.write_lines(&self.report.notes, out)
            }
            Outcome::Passed { tally, usage } => {
                let cases: usize = tally.iter().map(|(_, cases)| cases).sum();
                let seconds = format!("{:.3}", usage.cpu.as_secs_f64());
                let usage = message!("passed-usage", seconds, megabytes = usage.megabytes());
                self.write_lines(&[message!("passed", cases), usage], out)?;
                self.write_lines(&self.report.notes, out)?;
                tally.iter().try_for_each(|(kind, cases)| writeln!(out, "{cases:>9}  {kind}"))
            }
            Outcome::Failed(bugs) => {
                for (index, bug) in bugs.iter().enumerate() {
                    self.write_findings(index, bug, out)?;
                    self.write_example(
                        bug,
                        self.input_files.get(index).and_then(Option::as_ref),
                        out,
                    )?;
                }
                if bugs.len() > 1 && self.repair.is_none() {
                    write_paragraph(&[message!("fix-one-at-a-time")], self.language, out)?;
                }
                Ok(())
            }
        }
    }

    fn write_findings(&self, index: usize, bug: &Bug, out: &mut dyn Write) -> io::Result<()> {
        let Self { report, language, .. } = *self;
        let bugs = report.bugs().len();
        let is_first = index == 0;
        if bugs > 1 {
            let heading = language.say(&message!("bug-heading", number = index + 1, bugs));
            writeln!(out, "{}== {heading} ==", if is_first { "" } else { "\n" })?;
        }
        // A later slip's run fails first for an earlier mistake.
        if is_first || bug.drawing.as_ref().is_some_and(|drawing| drawing.shows_the_mistake()) {
            self.write_lines(&bug.symptom, out)?;
        }
        self.write_lines(if is_first { &report.notes } else { &[] }, out)?;
        let repair = self.repair.filter(|_| is_first);
        if let Some(repair) = repair.filter(|_| self.repair_leads) {
            write!(out, "\n{repair}")?;
        }
        if let Some(hotspot) = report.hotspot.as_ref().filter(|_| is_first) {
            write_paragraph(&hotspot.sentences, language, out)?;
        }
        for claim in &bug.claims {
            write_paragraph(&claim.sentences, language, out)?;
        }
        write_paragraph(&bug.pattern, language, out)?;
        repair.filter(|_| !self.repair_leads).map_or(Ok(()), |repair| write!(out, "\n{repair}"))
    }

    fn write_example(
        &self,
        bug: &Bug,
        file: Option<&String>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let input = String::from_utf8_lossy(&bug.input);
        let is_long = is_too_long_to_print(&bug.input);
        match file {
            Some(file) if is_long => {
                let place = message!("input-in-file", file, lines = input.lines().count());
                write_paragraph(&[place], self.language, out)?;
            }
            _ if is_long => self.write_block(message!("input"), &input, out)?,
            _ => {
                write_paragraph(&[message!("input")], self.language, out)?;
                input
                    .lines()
                    .try_for_each(|line| writeln!(out, "{}", excerpt(line, LONGEST_INPUT)))?;
            }
        }
        self.write_block(message!("expected-output"), &bug.expected, out)?;
        self.write_block(message!("actual-output"), &bug.run.stdout, out)?;
        let errors: Vec<&str> = bug.run.stderr.trim_end().lines().collect();
        if !errors.is_empty() {
            let end = errors[errors.len().saturating_sub(MAX_LINES)..].join("\n");
            self.write_block(message!("standard-error"), &end, out)?;
        }
        match &bug.drawing {
            Some(drawing) if !is_long => drawing.write_text(self.language, out),
            _ => Ok(()),
        }
    }

    fn write_lines(&self, lines: &[Message], out: &mut dyn Write) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(out, "{}", self.language.say(line)))
    }

    fn write_block(&self, heading: Message, text: &str, out: &mut dyn Write) -> io::Result<()> {
        write_paragraph(&[heading], self.language, out)?;
        self.write_excerpt(text, out)
    }

    /// The start of someone else's text.
    fn write_excerpt(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let lines = text.trim_end().lines();
        for line in lines.clone().take(MAX_LINES) {
            writeln!(out, "{}", excerpt(line, LONGEST_LINE))?;
        }
        match lines.count() {
            0 => self.write_lines(&[message!("nothing")], out),
            1..=MAX_LINES => Ok(()),
            total => self.write_lines(&[message!("more-lines", lines = total - MAX_LINES)], out),
        }
    }
}
