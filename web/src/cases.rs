//! Reads cases within the page's limits.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_core::read_error;
use mazejudge_solver::ReadError;
use serde_json::{Value, json};

use crate::Context;

const MAX_CASES: usize = 5_000;

/// Why a job was not done.
pub enum Fault {
    Said(Message),
    Unreadable { error: ReadError, longest_side: usize },
}

impl Fault {
    pub fn to_json(&self, context: &Context) -> Value {
        match self {
            Self::Said(message) => json!({ "message": context.say(message) }),
            Self::Unreadable { error, longest_side } => json!({
                "message": read_error::say_within(error, context.language(), Some(*longest_side)),
                "place": [error.line(), error.column()],
            }),
        }
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self::Said(message)
    }
}

/// Luogu writes a heading as one letter, and UVa as a word.
pub fn dialect_of<P: Problem>(input: &str) -> Dialect {
    let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
    if P::FORMAT.has_dialects && input.split_whitespace().any(is_letter) {
        Dialect::Luogu
    } else {
        Dialect::Uva
    }
}

/// The judge's limit, or more where a route is still short enough to play.
pub fn longest_side<P: Problem>() -> usize {
    P::JUDGE_SIDE.max(100)
}

/// The cases up to the first fault, and that fault.
pub fn read<P: Problem>(input: &str) -> (Vec<P>, Option<Fault>) {
    let mut cases = Vec::new();
    let side = longest_side::<P>();
    for (case, number) in P::reader(input.as_bytes()).into_iter().zip(1..) {
        let fault = match case {
            Err(error) => Fault::Unreadable { error, longest_side: side },
            Ok(_) if number > MAX_CASES => {
                message!("page-too-many-cases", cases = MAX_CASES).into()
            }
            Ok(case) if case.longest_side() > side => {
                message!("page-case-too-large", number, side).into()
            }
            Ok(case) => {
                cases.push(case);
                continue;
            }
        };
        return (cases, Some(fault));
    }
    let empty = cases.is_empty().then(|| message!("page-no-cases").into());
    (cases, empty)
}

pub fn read_all<P: Problem>(input: &str) -> Result<Vec<P>, Fault> {
    let (cases, fault) = read(input);
    fault.map_or(Ok(cases), Err)
}

pub fn read_one<P: Problem>(input: &str) -> Result<P, Fault> {
    Ok(read_all(input)?.swap_remove(0))
}
