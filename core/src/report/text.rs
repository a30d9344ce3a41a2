//! The report of a stress test, for people.

use std::io::{self, Write};

use mazejudge_base::language::{Language, Message, excerpt};
use mazejudge_base::message;

use crate::diagnose::{Claim, Pattern};
use crate::draw;
use crate::mistakes::model::Model;
use crate::problem::answer::expected_output;
use crate::problem::input;
use crate::stress::{Bug, Outcome, Report};

/// A failing input of more bytes goes to a file, and is not drawn.
pub const LONGEST_INPUT: usize = 2_000;
/// In cells. The lines of a wider drawing would wrap, and show nothing.
const WIDEST_DRAWING: usize = 50;
/// How many lines are shown of an output, and how much of each.
const MAX_LINES: usize = 20;
const LONGEST_LINE: usize = 400;

/// A report, with what is needed to write it.
pub struct TextReport<'a, P: Model> {
    /// What the test found.
    pub report: &'a Report<P>,
    /// For each bug, the file that has its input, if one does.
    pub input_files: &'a [Option<String>],
    /// What `fix` found, which comes right after the verdict.
    pub repair: Option<&'a str>,
    /// The language of its sentences.
    pub language: Language,
}

impl<P: Model> TextReport<'_, P> {
    /// Writes it, with colour codes in its drawings.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.report.outcome {
            Outcome::CompileError(errors) => {
                self.write_lines(&[message!("compile-error")], out)?;
                self.write_excerpt(errors, out)?;
                self.write_lines(&self.report.notes, out)
            }
            Outcome::Passed { tally, usage } => {
                let seconds = format!("{:.3}", usage.cpu.as_secs_f64());
                let usage = message!("passed-usage", seconds, megabytes = usage.megabytes());
                self.write_lines(&[message!("passed", cases = tally.total()), usage], out)?;
                self.write_lines(&self.report.notes, out)?;
                tally.0.iter().try_for_each(|(kind, cases)| writeln!(out, "{cases:>9}  {kind}"))
            }
            Outcome::Failed(bugs) => {
                for (index, bug) in bugs.iter().enumerate() {
                    self.write_bug(index, bug, out)?;
                }
                if bugs.len() > 1 && self.repair.is_none() {
                    writeln!(out, "\n{}", self.language.say(&message!("fix-one-at-a-time")))?;
                }
                Ok(())
            }
        }
    }

    fn write_bug(&self, index: usize, bug: &Bug<P>, out: &mut dyn Write) -> io::Result<()> {
        let example = &bug.example;
        let bugs = self.report.bugs().len();
        if bugs > 1 {
            let heading = self.language.say(&message!("bug-heading", number = index + 1, bugs));
            writeln!(out, "{}== {heading} ==", if index > 0 { "\n" } else { "" })?;
        }
        // A later slip's run fails first for an earlier mistake.
        if index == 0 || !bug.scenes.is_empty() {
            self.write_lines(&example.symptom.messages::<P>(), out)?;
        }
        self.write_lines(if index == 0 { &self.report.notes } else { &[] }, out)?;
        if let Some(repair) = self.repair.filter(|_| index == 0) {
            write!(out, "\n{repair}")?;
        }
        write_claims::<P>(&bug.claims, bug.pattern.as_ref(), self.language, out)?;

        let input = input(&example.cases, self.report.dialect);
        let file = self.input_files.get(index).and_then(Option::as_ref);
        let file = file.filter(|_| input.len() > LONGEST_INPUT);
        let lines = input.lines().count();
        writeln!(out)?;
        match file {
            Some(file) => self.write_lines(&[message!("input-in-file", file, lines)], out),
            None => write!(out, "{}\n{input}", self.language.say(&message!("input"))),
        }?;
        let errors: Vec<&str> = example.run.stderr.trim_end().lines().collect();
        let errors = errors[errors.len().saturating_sub(MAX_LINES)..].join("\n");
        self.write_block(message!("expected-output"), &expected_output(&example.cases), out)?;
        self.write_block(message!("actual-output"), &example.run.stdout, out)?;
        if !errors.is_empty() {
            self.write_block(message!("standard-error"), &errors, out)?;
        }
        let is_too_wide = bug.scenes.iter().any(|scene| scene.grid.width() > WIDEST_DRAWING);
        if file.is_some() || bug.scenes.is_empty() || is_too_wide {
            return Ok(());
        }
        writeln!(out)?;
        draw::text::write(&bug.scenes, self.language, out)
    }

    fn write_lines(&self, lines: &[Message], out: &mut dyn Write) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(out, "{}", self.language.say(line)))
    }

    fn write_block(&self, heading: Message, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{}", self.language.say(&heading))?;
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

/// A paragraph for each claim and for the pattern, each after an empty line.
pub fn write_claims<P: Model>(
    claims: &[Claim],
    pattern: Option<&Pattern>,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let claims = claims.iter().map(|claim| claim.messages(P::NAME));
    let mut paragraphs = claims.chain(pattern.map(Pattern::messages));
    paragraphs.try_for_each(|lines| writeln!(out, "\n{}", language.say_all(&lines)))
}
