//! A named mistake, with the grounds for naming it.

use std::time::Duration;

use crate::check::reply::Miswritten;
use crate::language::{Message, quote};
use crate::message;
use crate::mistakes::Mistake;

#[derive(Debug, Clone)]
pub struct Claim {
    pub mistake: Mistake,
    /// If not, it is a suspect.
    pub certain: bool,
    pub grounds: Grounds,
}

#[derive(Debug, Clone)]
pub enum Grounds {
    /// A model accounts for every case, and needs this mistake for `wrong` of them.
    Model {
        is_exact: bool,
        is_pair: bool,
        cases: usize,
        wrong: usize,
        detail: Vec<Message>,
    },
    PartlyModelled {
        explained: usize,
        wrong: usize,
    },
    Limit {
        measure: &'static str,
        right: usize,
        wrong: usize,
    },
    MostlyLarge {
        side: usize,
        wrong: usize,
        larger: usize,
    },
    Wraps {
        bits: u8,
        wrong: usize,
    },
    RightOnSquares {
        squares: usize,
        wrong: usize,
        others: usize,
    },
    Miswritten(Miswritten),
    AmongOtherText,
    MoreWords,
    OnlyFirstAnswered {
        cases: usize,
    },
    OwnFiles(Vec<String>),
    InputUnread,
    NoOutput,
    Status(i32),
    RightAlone,
    Differs,
    Grows(Growth),
    Reported(RuntimeError),
}

/// The sides of an open square that was answered rightly, and of a larger one that was not.
#[derive(Debug, Clone, Copy)]
pub struct Growth {
    pub slow: Option<(usize, Duration)>,
    pub stopped: usize,
    pub ran_out_of_memory: bool,
}

/// A fault that a sanitizer or a language's runtime has seen happen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuntimeError {
    pub by_sanitizer: bool,
    /// If not, it is some other undefined behaviour.
    pub is_about_memory: bool,
    /// The tool's own words, and the line of the source.
    pub text: String,
    pub line: Option<(usize, String)>,
}

impl Claim {
    pub fn certain(mistake: Mistake, grounds: Grounds) -> Self {
        Self { mistake, certain: true, grounds }
    }

    pub fn suspect(mistake: Mistake, grounds: Grounds) -> Self {
        Self { mistake, certain: false, grounds }
    }

    /// What it is, why we think so, and what to do.
    pub fn messages(&self, puzzle: &'static str) -> Vec<Message> {
        let heading = Message::new(if self.certain { "claim-certain" } else { "claim-suspect" });
        let heading = heading.with("id", self.mistake.id()).with("mistake", self.mistake.title());
        [vec![heading], self.grounds.messages(), vec![self.mistake.advice(puzzle)]].concat()
    }
}

impl Grounds {
    fn messages(&self) -> Vec<Message> {
        vec![match *self {
            Self::Model { is_exact, is_pair, cases, wrong, ref detail } => {
                let fit = match (is_pair, is_exact) {
                    (true, _) => message!("grounds-pair", cases, wrong),
                    (false, true) => message!("grounds-exact", cases, wrong),
                    (false, false) => message!("grounds-possible", cases, wrong),
                };
                return [vec![fit], detail.clone()].concat();
            }
            Self::PartlyModelled { explained, wrong } if explained == wrong => {
                message!("grounds-too-few-errors", wrong)
            }
            Self::PartlyModelled { explained, wrong } => message!("grounds-part", explained, wrong),
            Self::Limit { measure, right, wrong } => {
                Message::new(measure).with("right", right).with("wrong", wrong)
            }
            Self::MostlyLarge { side, wrong, larger } => {
                message!("grounds-mostly-large", side, wrong, larger)
            }
            Self::Wraps { bits, wrong } => message!("grounds-wraps", wrong, size = 1_u64 << bits),
            Self::RightOnSquares { squares, wrong, others } => {
                message!("grounds-squares", squares, wrong, others)
            }
            Self::Miswritten(Miswritten { ref wrote, ref should }) => {
                message!("grounds-miswritten", wrote = quote(wrote), should = quote(should))
            }
            Self::AmongOtherText => message!("grounds-among-other-text"),
            Self::MoreWords => message!("grounds-more-words"),
            Self::OnlyFirstAnswered { cases } => message!("grounds-only-first", cases),
            Self::OwnFiles(ref names) => {
                let names = names.iter().map(|name| Message::verbatim(quote(name)));
                message!("grounds-own-files", files = Vec::from_iter(names))
            }
            Self::InputUnread => message!("input-unread"),
            Self::NoOutput => message!("grounds-no-output"),
            Self::Status(status) => message!("grounds-status", status),
            Self::RightAlone => message!("grounds-right-alone"),
            Self::Differs => message!("grounds-differs"),
            Self::Grows(growth) => return growth.messages(),
            Self::Reported(ref error) => return error.messages(),
        }]
    }
}

impl Growth {
    fn messages(self) -> Vec<Message> {
        let right = self.slow.map_or(message!("growth-small-is-right"), |(side, time)| {
            message!("growth-slow", side, seconds = format!("{:.2}", time.as_secs_f64()))
        });
        let stop = if self.ran_out_of_memory { "growth-memory" } else { "growth-time" };
        vec![right, Message::new(stop).with("side", self.stopped)]
    }
}

impl RuntimeError {
    pub fn messages(&self) -> Vec<Message> {
        let id = if self.by_sanitizer { "sanitizer-says" } else { "runtime-says" };
        let line = self.line.iter().map(|(line, code)| message!("source-line", line = *line, code));
        [Message::new(id).with("text", &self.text)].into_iter().chain(line).collect()
    }
}
