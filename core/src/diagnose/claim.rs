//! A named mistake, with the grounds for naming it.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::check::reply::Misspelling;
use crate::mistakes::Mistake;
use crate::prose::{count, quote};

#[derive(Debug, Clone)]
pub struct Claim {
    pub mistake: Mistake,
    /// If not, it is a suspect.
    pub certain: bool,
    pub grounds: Grounds,
}

#[derive(Debug, Clone)]
pub enum Grounds {
    /// A model accounts for every case.
    Model {
        does: String,
        detail: Option<String>,
        is_exact: bool,
        cases: usize,
        wrong: usize,
    },
    /// The same model, which has this mistake too.
    SameModel {
        detail: Option<String>,
        needed_for: usize,
    },
    PartlyModelled {
        explained: usize,
        wrong: usize,
    },
    Limit {
        measure: &'static str,
        right_up_to: usize,
        wrong_from: usize,
    },
    MostlyLarge {
        right_below: usize,
        wrong: usize,
        larger: usize,
    },
    Wraps {
        bits: u32,
        wrong: usize,
    },
    RightOnSquares {
        squares: usize,
        wrong: usize,
        others: usize,
    },
    Misspelt(Misspelling),
    AmongOtherText {
        answers: usize,
    },
    MoreWords,
    OnlyFirstAnswered {
        cases: usize,
    },
    OwnFiles(Vec<String>),
    InputUnread,
    NoOutput,
    RightAlone,
    Differs,
    /// It was right but slow on the first size, and ran out of time or memory on the second.
    Grows {
        slow: Option<([usize; 2], Duration)>,
        endless: [usize; 2],
    },
    /// Who says so, and what.
    Reported {
        by: &'static str,
        message: String,
    },
}

impl Claim {
    pub fn certain(mistake: Mistake, grounds: Grounds) -> Self {
        Self { mistake, certain: true, grounds }
    }

    pub fn suspect(mistake: Mistake, grounds: Grounds) -> Self {
        Self { mistake, certain: false, grounds }
    }
}

/// As `{"id", "certain", "text"}`.
impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Record {
            id: &'static str,
            certain: bool,
            text: String,
        }
        Record { id: self.mistake.id, certain: self.certain, text: self.to_string() }
            .serialize(serializer)
    }
}

/// Three lines: what, why we think so, and what to do.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mistake { id, sentence, advice, .. } = self.mistake;
        match self.certain {
            true => writeln!(f, "{id}: your program {sentence}."),
            false => writeln!(f, "{id} (only a suspect): perhaps your program {sentence}."),
        }?;
        write!(f, "{}\n{advice}", self.grounds)
    }
}

impl fmt::Display for Grounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detailed = |detail: &Option<String>| {
            detail.as_ref().map_or(String::new(), |detail| format!("\n{detail}"))
        };
        match self {
            Self::Model { does, detail, is_exact, cases, wrong } => {
                let (how, verb) = if *is_exact { ("exactly as", "does") } else { ("as", "can") };
                let are = if *wrong == 1 { "is" } else { "are" };
                write!(
                    f,
                    "It answered {cases} of {} {how} a program {verb} that {does}; {wrong} of those answers {are} wrong.{}",
                    count(*cases, "case"),
                    detailed(detail)
                )
            }
            Self::SameModel { detail, needed_for } => write!(
                f,
                "The first mistake alone would not account for {}.{}",
                count(*needed_for, "answer"),
                detailed(detail)
            ),
            Self::PartlyModelled { explained, wrong } => write!(
                f,
                "That would account for {explained} of its {}, but not for all that it does.",
                count(*wrong, "wrong answer")
            ),
            Self::Limit { measure, right_up_to, wrong_from } => write!(
                f,
                "It was right for all {measure} up to {right_up_to}, and fails from {wrong_from} on."
            ),
            Self::MostlyLarge { right_below, wrong, larger } => write!(
                f,
                "It was right on every grid with sides below {right_below}, and failed {wrong} of {larger} larger ones."
            ),
            Self::Wraps { bits, wrong } => write!(
                f,
                "Each of its {} is off by a multiple of {}, as in {bits} bits.",
                count(*wrong, "wrong answer"),
                1 << bits
            ),
            Self::RightOnSquares { squares, wrong, others } => write!(
                f,
                "It was right on all {squares} square grids, and failed {wrong} of {others} others."
            ),
            Self::Misspelt(Misspelling { wrote, should }) => {
                write!(f, "It writes {} for {}.", quote(wrote), quote(should))
            }
            Self::AmongOtherText { answers } => {
                write!(f, "It gave {} among other text.", count(*answers, "right answer"))
            }
            Self::MoreWords => write!(f, "Each output has more words than an answer has."),
            Self::OnlyFirstAnswered { cases } => {
                write!(f, "Given {cases} cases, it answers only the first.")
            }
            Self::OwnFiles(names) => {
                let names: Vec<_> = names.iter().map(|name| quote(name)).collect();
                write!(f, "It gives its output only when run with {}.", names.join(" and "))
            }
            Self::InputUnread => write!(f, "It never read its standard input."),
            Self::NoOutput => write!(f, "It wrote nothing to standard output, whatever the input."),
            Self::RightAlone => {
                write!(f, "Cases that are each right alone failed together, every time.")
            }
            Self::Differs => write!(f, "Runs on the same input did not agree."),
            Self::Grows { slow, endless: [width, height] } => {
                match slow {
                    Some(([width, height], time)) => write!(
                        f,
                        "It is right on a {width}x{height} grid after {:.2} s",
                        time.as_secs_f64()
                    ),
                    None => write!(f, "It is right on the smallest grids"),
                }?;
                write!(f, ", and does not finish on a {width}x{height} one.")
            }
            Self::Reported { by, message } => write!(f, "{by} reports: {message}"),
        }
    }
}
