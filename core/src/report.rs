//! Turns what a stress test found into the report that every problem has.

use std::io::{self, Write};

use mazejudge_base::language::Language;
use mazejudge_base::message;
use mazejudge_base::report::{self as general, Cure, Drawing};

use crate::diagnose::{Claim, Clue};
use crate::draw::{self, Scene};
use crate::mistakes::model::Model;
use crate::mistakes::part::Part;
use crate::problem::answer::expected_output;
use crate::problem::{Dialect, input};
use crate::stress::{Bug, Outcome, Report};

/// In cells. The lines of a wider drawing would wrap, and show nothing.
const WIDEST_DRAWING: usize = 50;

/// A bug is secret if its example has a secret case.
pub fn general<P: Model>(report: &Report<P>, is_secret: &dyn Fn(&P) -> bool) -> general::Report {
    let outcome = match &report.outcome {
        Outcome::Passed { tally, usage } => general::Outcome::Passed {
            tally: tally.0.iter().map(|(kind, cases)| (kind.to_string(), *cases)).collect(),
            usage: *usage,
        },
        Outcome::Failed(bugs) => general::Outcome::Failed(
            bugs.iter().map(|found| bug(found, report.dialect, is_secret)).collect(),
        ),
    };
    general::Report {
        dialect: report.took_luogu.then(|| report.dialect.name()),
        other_problem: report.other_puzzle.map(|puzzle| message!("solves-other-puzzle", puzzle)),
        ..general::Report::new(outcome, report.notes.clone())
    }
}

fn bug<P: Model>(bug: &Bug<P>, dialect: Dialect, is_secret: &dyn Fn(&P) -> bool) -> general::Bug {
    let example = &bug.example;
    let scenes = Scenes { scenes: bug.picture(), show_the_mistake: !bug.scenes.is_empty() };
    general::Bug {
        test: None,
        is_secret: example.cases.iter().any(is_secret),
        input: input(&example.cases, dialect).into(),
        expected: expected_output(&example.cases),
        run: example.run.clone(),
        verdict: example.symptom.verdict(),
        symptom: example.symptom.messages::<P>(),
        claims: bug.claims.iter().map(claim::<P>).collect(),
        pattern: bug
            .pattern
            .as_ref()
            .map(|pattern| pattern.messages(!bug.claims.is_empty()))
            .unwrap_or_default(),
        drawing: Some(Box::new(scenes)),
    }
}

/// The claim with its sentences.
pub fn claim<P: Model>(claim: &Claim) -> general::Claim {
    general::Claim {
        id: claim.mistake.id(),
        certain: claim.certain,
        sentences: claim.messages(P::NAME),
        lines: claim.clue.iter().flat_map(Clue::line_numbers).collect(),
        cure: Part::of::<P>(claim.mistake).and_then(usual_cure),
    }
}

fn usual_cure(part: Part) -> Option<Cure> {
    match part {
        Part::SeenKey { .. } => Some(Cure::LargerKey),
        Part::Order | Part::Costs | Part::UnevenMoves => Some(Cure::CheapestFirst),
        Part::Bounds => Some(Cure::Bounds),
        Part::SeenTest => Some(Cure::Split),
        Part::Resets => Some(Cure::Addition),
        Part::Declarations => Some(Cure::Declaration),
        Part::Visits | Part::Marks | Part::Printing | Part::Words | Part::Files => None,
    }
}

/// Some scenes as one picture.
pub struct Scenes {
    /// In order.
    pub scenes: Vec<Scene>,
    /// If not, they are just the input.
    pub show_the_mistake: bool,
}

impl Drawing for Scenes {
    fn shows_the_mistake(&self) -> bool {
        self.show_the_mistake
    }

    fn write_text(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let is_too_wide = self.scenes.iter().any(|scene| scene.grid.width() > WIDEST_DRAWING);
        if !self.show_the_mistake || is_too_wide {
            return Ok(());
        }
        writeln!(out)?;
        draw::text::write(&self.scenes, language, out)
    }

    fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        draw::png::write(&self.scenes, out)
    }

    fn write_svg(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        draw::svg::write(&self.scenes, language, out)
    }
}
