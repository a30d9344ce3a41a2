//! A named mistake, with the grounds for naming it.

use std::time::Duration;

use mazejudge_base::language::{Message, quote};
use mazejudge_base::message;
use mazejudge_base::run::{RuntimeError, SourceLine};

use crate::check::reply::Miswritten;
use crate::mistakes::Mistake;

/// A statement that a program has a mistake.
#[derive(Debug, Clone)]
pub struct Claim {
    /// Which one.
    pub mistake: Mistake,
    /// If not, it is a suspect.
    pub certain: bool,
    /// Why we think so.
    pub grounds: Grounds,
    /// What the source shows of it.
    pub clue: Option<Clue>,
}

/// What a program's source says of a claim.
#[derive(Debug, Clone)]
pub struct Clue {
    /// In the program's own names.
    pub says: Message,
    /// The lines that show it.
    pub lines: Vec<SourceLine>,
    /// Whether the source has what the mistake lacks. The usual advice would then mislead.
    pub contradicts: bool,
}

impl Clue {
    /// One that agrees with the claim, and quotes nothing.
    pub fn new(says: Message) -> Self {
        Self { says, lines: Vec::new(), contradicts: false }
    }

    /// From 1.
    pub fn line_numbers(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().map(|line| line.number)
    }

    fn messages(&self) -> Vec<Message> {
        let lines = self.lines.iter().map(SourceLine::message);
        [self.says.clone()].into_iter().chain(lines).collect()
    }
}

/// The evidence for a claim, as a report gives it.
#[derive(Debug, Clone)]
pub enum Grounds {
    /// A model accounts for every case, and needs this mistake for `wrong` of them.
    Model {
        /// Whether the model gives the very same answers, and does not just allow them.
        is_exact: bool,
        /// Whether the model has a second flaw.
        is_pair: bool,
        /// The cases compared.
        cases: usize,
        /// The wrong answers that need this mistake.
        wrong: usize,
        /// Sentences on the form that it takes.
        detail: Vec<Message>,
    },
    /// A model accounts for some of the wrong answers.
    PartlyModelled {
        /// How many.
        explained: usize,
        /// How many there are.
        wrong: usize,
    },
    /// The program is right up to a size, and wrong beyond it.
    Limit {
        /// The id of the message that names the measure.
        measure: &'static str,
        /// The largest size that is right.
        right: usize,
        /// The least size that is wrong.
        wrong: usize,
    },
    /// It fails only large grids, though not all of them.
    MostlyLarge {
        /// The longer side of the smallest one that fails.
        side: usize,
        /// How many fail.
        wrong: usize,
        /// How many are at least that large.
        larger: usize,
    },
    /// Every error is a multiple of a power of two.
    Wraps {
        /// That power's exponent.
        bits: u8,
        /// How many errors there are.
        wrong: usize,
    },
    /// Each wrong answer shows the mistake by itself.
    EachAnswer {
        /// The id of the message that says how.
        how: &'static str,
        /// How many there are.
        wrong: usize,
    },
    /// The answers fit no model, but the source points to it.
    Source,
    /// It fails only grids that are not square.
    RightOnSquares {
        /// The squares, which are all right.
        squares: usize,
        /// How many of the others fail.
        wrong: usize,
        /// The grids that are not square.
        others: usize,
    },
    /// It writes something for one of the judge's words.
    Miswritten(Miswritten),
    /// Its right answers stand among other text.
    AmongOtherText,
    /// Every output has more words than an answer.
    MoreWords,
    /// It answered only the first case.
    OnlyFirstAnswered {
        /// How many it was given.
        cases: usize,
    },
    /// It works only when it has these files.
    OwnFiles(Vec<String>),
    /// It never read its standard input.
    InputUnread,
    /// It wrote nothing to its standard output.
    NoOutput,
    /// It prints all its answers, and then ends with this status.
    Status(i32),
    /// Cases that fail in sequence are each right alone.
    RightAlone,
    /// Two runs on one input differ.
    Differs,
    /// Its time or its memory grows too fast.
    Grows(Growth),
    /// A sanitizer or a runtime saw it happen.
    Reported(RuntimeError),
}

/// The sides of an open square that was answered rightly, and of a larger one that was not.
#[derive(Debug, Clone, Copy)]
pub struct Growth {
    /// A side that was slow but right, with its CPU time.
    pub slow: Option<(usize, Duration)>,
    /// The side where it had to be stopped.
    pub stopped: usize,
    /// Whether that was for its memory, and not its time.
    pub ran_out_of_memory: bool,
}

impl Claim {
    /// With no clue yet.
    pub fn new(mistake: Mistake, certain: bool, grounds: Grounds) -> Self {
        Self { mistake, certain, grounds, clue: None }
    }

    /// A claim that the evidence leaves no doubt of.
    pub fn certain(mistake: Mistake, grounds: Grounds) -> Self {
        Self::new(mistake, true, grounds)
    }

    /// A claim that may be wrong.
    pub fn suspect(mistake: Mistake, grounds: Grounds) -> Self {
        Self::new(mistake, false, grounds)
    }

    /// What it is, why we think so, and what to do.
    pub fn messages(&self, puzzle: &'static str) -> Vec<Message> {
        let heading = message!(if self.certain { "claim-certain" } else { "claim-suspect" });
        let heading = heading.with("id", self.mistake.id()).with("mistake", self.mistake.title());
        let mut messages = vec![heading];
        messages.extend(self.grounds.messages());
        messages.extend(self.clue.iter().flat_map(Clue::messages));
        if !self.clue.as_ref().is_some_and(|clue| clue.contradicts) {
            messages.push(self.mistake.advice(puzzle));
        }
        messages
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
                message!(measure).with("right", right).with("wrong", wrong)
            }
            Self::MostlyLarge { side, wrong, larger } => {
                message!("grounds-mostly-large", side, wrong, larger)
            }
            Self::Wraps { bits, wrong } => message!("grounds-wraps", wrong, size = 1_u64 << bits),
            Self::EachAnswer { how, wrong } => message!(how).with("wrong", wrong),
            Self::Source => return Vec::new(),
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
        vec![right, message!(stop).with("side", self.stopped)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::FLAKY;

    fn ids(messages: &[Message]) -> Vec<&'static str> {
        messages.iter().map(Message::id).collect()
    }

    #[test]
    fn a_clue_that_contradicts_a_claim_takes_its_advice_away() {
        let said = |contradicts| {
            let lines =
                vec![SourceLine { file: "a.c".into(), number: 7, code: "seen[x][y] = 1;".into() }];
            let clue = Clue { lines, contradicts, ..Clue::new(Message::verbatim("a clue")) };
            assert_eq!(Vec::from_iter(clue.line_numbers()), [7]);
            let claim = Claim { clue: Some(clue), ..Claim::suspect(FLAKY, Grounds::Differs) };
            ids(&claim.messages("robot"))
        };
        assert_eq!(said(true), ["claim-suspect", "grounds-differs", "verbatim", "verbatim"]);
        assert_eq!(said(false), [said(true), ids(&[FLAKY.advice("robot")])].concat());
    }

    #[test]
    fn the_grounds_are_told_with_their_figures() {
        let said = |grounds: Grounds| grounds.messages();
        let partly = |explained| ids(&said(Grounds::PartlyModelled { explained, wrong: 9 }));
        assert_eq!(partly(8), ["grounds-part"]);
        assert_eq!(partly(9), ["grounds-too-few-errors"]);
        assert!(said(Grounds::Wraps { bits: 8, wrong: 3 })[0].to_string().contains("256"));
        let growth = Growth { slow: None, stopped: 9, ran_out_of_memory: true };
        assert_eq!(ids(&said(Grounds::Grows(growth))), ["growth-small-is-right", "growth-memory"]);
    }
}
