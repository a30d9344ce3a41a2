//! Asks a package's own output validator, by Kattis's convention.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path};

use mazejudge_base::language::excerpt;
use mazejudge_base::message;
use mazejudge_base::run::{Ending, Verdict};
use mazejudge_runner::io::files::{no_scratch, read_plain_file};
use mazejudge_runner::os::scratch;
use mazejudge_runner::{Call, Failure, Result, failure};

use super::helpers::{Helper, LIMITS};
use crate::{Judgement, Points};

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;
const LONGEST_MESSAGE: usize = 300;

pub struct Validator {
    pub helper: Helper,
    pub points: GivesPoints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GivesPoints {
    Never,
    Maybe,
    Always,
}

impl Validator {
    /// `data` are the test's input and its answer.
    pub fn judge(
        &self,
        test: &str,
        data: [&[u8]; 2],
        output: &[u8],
        more: &[String],
    ) -> Result<Judgement> {
        let folder = scratch::folder().map_err(no_scratch)?;
        let mut arguments: Vec<OsString> = Vec::new();
        for (name, bytes) in ["input", "answer"].into_iter().zip(data) {
            fs::write(folder.path().join(name), bytes).map_err(no_scratch)?;
            arguments.push(folder.path().join(name).into());
        }
        // Its feedback goes into the folder where it runs.
        arguments.push(format!(".{MAIN_SEPARATOR_STR}").into());
        arguments.extend(more.iter().map(OsString::from));
        let call = Call { arguments: &arguments, readable: Some(folder.path()) };
        let (run, feedback) = self.helper.program.call(call, output, LIMITS)?;
        match run.ending {
            Ending::Status(ACCEPTS) => {
                let points =
                    self.points_in(feedback.path()).map_err(|fault| self.failed(test, &fault))?;
                Ok(Judgement { points, ..Judgement::new(Verdict::Accepted, Vec::new()) })
            }
            Ending::Status(REJECTS) => {
                let said = ["teammessage.txt", "judgemessage.txt"]
                    .map(|name| read_plain_file(&feedback.path().join(name)));
                let said = said.iter().flatten().find_map(|text| text.trim().lines().next());
                let why = said
                    .map(|text| message!("validator-says", text = excerpt(text, LONGEST_MESSAGE)));
                let sentences = [message!("validator-rejects")].into_iter().chain(why).collect();
                Ok(Judgement::new(Verdict::WrongAnswer, sentences))
            }
            ending => {
                let fault = format!(
                    "it must end with the status {ACCEPTS} or {REJECTS}, and {}",
                    helper_ending(&ending)
                );
                Err(self.failed(test, &fault))
            }
        }
    }

    fn points_in(&self, feedback: &Path) -> Result<Option<Points>, String> {
        let given =
            (number_in(feedback, "score.txt")?, number_in(feedback, "score_multiplier.txt")?);
        match (given, self.points) {
            ((None, None), GivesPoints::Always) => Err("it wrote no score.txt".into()),
            ((None, None), _) => Ok(None),
            (_, GivesPoints::Never) => {
                Err("it wrote a score, but problem.yaml asks for none".into())
            }
            ((Some(points), None), _) => Ok(Some(Points::Exactly(points))),
            ((None, Some(share @ 0.0..=1.0)), _) => Ok(Some(Points::Share(share))),
            _ => {
                Err("it must write score.txt, or a number from 0 to 1 in score_multiplier.txt"
                    .into())
            }
        }
    }

    fn failed(&self, test: &str, fault: &str) -> Failure {
        failure!("the validator {} failed on the test {test}: {fault}", self.helper.name)
    }
}

/// How one of the problem's programs ended, as the end of an English sentence.
pub fn helper_ending(ending: &Ending) -> String {
    match ending {
        Ending::Finished => "it ended with the status 0".into(),
        Ending::Status(status) => format!("it ended with the status {status}"),
        Ending::Crashed(signal) => format!("it crashed with {signal}"),
        other => format!("it was stopped: {}", other.verdict().name()),
    }
}

fn number_in(folder: &Path, name: &str) -> Result<Option<f64>, String> {
    let Some(text) = read_plain_file(&folder.join(name)) else { return Ok(None) };
    let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    number.map(Some).ok_or(format!("its {name} has no number"))
}
