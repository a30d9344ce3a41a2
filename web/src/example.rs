//! The one case that a report shows, with its pictures.

use mazejudge_base::language::{Message, excerpt};
use mazejudge_core::check::reply::Reply;
use mazejudge_core::check::{Finding, check, tidy_output};
use mazejudge_core::diagnose::{Diagnosis, Observation, OutputReport};
use mazejudge_core::draw::Scene;
use mazejudge_core::problem::{Dialect, input};
use serde_json::{Value, json};

use crate::Context;
use crate::play::Play;
use crate::watch::picture;

/// More of a route or a line would fill the screen.
pub const LONGEST_QUOTE: usize = 2_000;

pub struct Example<P> {
    /// In its input, from 1.
    pub number: u64,
    pub seen: Observation<P>,
    /// Whether the output stops before it.
    is_unreached: bool,
}

impl<P: Play> Example<P> {
    pub fn answered(index: usize, seen: Observation<P>) -> Self {
        Self { number: index as u64 + 1, seen, is_unreached: false }
    }

    pub fn unanswered(cases: &[P], index: usize) -> Self {
        let seen = Observation::unanswered(&cases[index], Reply::Nothing);
        Self { is_unreached: true, ..Self::answered(index, seen) }
    }

    /// The smallest case that shows the first mistake, if the answers were modelled.
    pub fn clearest(
        cases: &[P],
        OutputReport { diagnosis, evidence, .. }: &OutputReport<P>,
    ) -> Option<Self> {
        let seen = diagnosis.example(diagnosis.modelled().next(), evidence)?;
        Some(Self::answered(cases.iter().position(|case| *case == seen.case)?, seen.clone()))
    }

    /// For a slip of spelling, and for cases too many or too large to model.
    pub fn first_failure(
        cases: &[P],
        finding: &Finding<P::Fault>,
        report: &OutputReport<P>,
    ) -> Option<Self> {
        let index = finding.case()? as usize - 1;
        let seen = report.evidence.all().iter().find(|seen| seen.case == cases[index]).cloned();
        let unpaired = || Observation::unanswered(&cases[index], Reply::Nothing);
        Some(Self::answered(index, seen.unwrap_or_else(unpaired)))
    }

    pub fn is_wrong(&self) -> bool {
        !self.seen.case.accepts(&self.seen.written.text)
    }

    /// The verdict on its own answer, so that the words are about the same case as the picture.
    pub fn verdict(&self) -> Option<Vec<Message>> {
        let Observation { case, written, .. } = &self.seen;
        match check(std::slice::from_ref(case), &tidy_output::<P>([&written.text]), false)? {
            Finding::Wrong { fault, .. } if !written.text.is_empty() => {
                Some(Finding::Wrong { case: self.number, fault }.messages::<P>())
            }
            _ => None,
        }
    }

    pub fn to_json(&self, diagnosis: &Diagnosis<P>, dialect: Dialect, context: &Context) -> Value {
        // Outside the picture, a caption can wrap on a narrow screen.
        let figure = |mut scene: Scene| {
            let caption = context.language().say_all(&std::mem::take(&mut scene.summary));
            json!({ "caption": caption, "svg": picture(scene, context) })
        };
        let Observation { case, written, .. } = &self.seen;
        let mut scenes =
            if self.is_unreached { vec![case.scene()] } else { diagnosis.scenes(&self.seen) };
        // The right answer is drawn last.
        if let Some(right) = scenes.last_mut() {
            case.playback(None).complete(right);
        }
        json!({
            "number": self.number,
            "isUnreached": self.is_unreached,
            "input": input(std::slice::from_ref(case), dialect),
            "expected": excerpt(&case.right_answer(), LONGEST_QUOTE),
            "found": excerpt(&written.text, LONGEST_QUOTE),
            "figures": Value::from_iter(scenes.into_iter().map(figure)),
        })
    }
}
