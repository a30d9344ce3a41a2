//! Judges a program's output, word by word, so that white space does not matter.

pub mod layout;
pub mod mixup;
pub mod reply;

use std::fmt::Debug;
use std::str::SplitWhitespace;

use crate::language::{Message, Word};
use crate::message;
use crate::problem::answer::{Answer, Refusal, expected_output};

pub type Words<'a> = SplitWhitespace<'a>;

/// How a puzzle's answers are read and judged.
pub trait Check: Answer {
    /// What can be wrong with one answer.
    type Fault: Clone + Debug + PartialEq + Send + Sync;

    /// The answers that give up, with the one for "no route" first.
    const GIVING_UP: &'static [&'static str];
    /// The fixed words of its outputs, which a program could misspell or leave out.
    const WORDS: &'static [&'static str];
    /// Whether `Maze #k` stands before each answer.
    const TITLED: bool = false;

    /// Takes the words of one case's answer.
    fn check(
        &self,
        solver: &mut Self::Solver,
        answer: Submitted<'_, '_>,
    ) -> Result<(), Self::Fault>;

    /// Whether the words are no answer at all, and not just the wrong one.
    fn is_malformed(fault: &Self::Fault) -> bool;

    fn explain(fault: &Self::Fault) -> Vec<Message>;

    /// The judge's spelling of a word, if it could be meant as an answer.
    fn respell(word: &str) -> Option<String>;

    /// An answer as a count, if it is one.
    fn number(answer: &str) -> Option<i64> {
        plain_number(answer)
    }

    fn right_answer(&self) -> String {
        let output = expected_output(std::slice::from_ref(self));
        output.split_whitespace().last().unwrap_or_default().into()
    }

    fn has_route(&self) -> bool {
        self.right_answer() != Self::GIVING_UP[0]
    }

    fn accepts(&self, answer: &str) -> bool {
        check(std::slice::from_ref(self), &tidy_output::<Self>([answer]), false).is_none()
    }
}

/// The output from one case's answer on.
pub struct Submitted<'a, 'text> {
    pub first: &'text str,
    pub rest: &'a mut Words<'text>,
    /// The case's number, from 1.
    pub number: u64,
    /// Whether only our own answer is right where several are equally good.
    pub canonical: bool,
}

/// The first thing wrong with an output. Cases are numbered from 1.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding<Fault> {
    Wrong {
        case: u64,
        fault: Fault,
    },
    /// The output ends where this case's answer should be.
    Missing {
        case: u64,
    },
    /// The output goes on after its last answer.
    Surplus {
        cases: u64,
        word: Word,
    },
}

impl<Fault> Finding<Fault> {
    pub fn case(&self) -> Option<u64> {
        match *self {
            Self::Wrong { case, .. } | Self::Missing { case } => Some(case),
            Self::Surplus { .. } => None,
        }
    }

    pub fn messages<P: Check<Fault = Fault>>(&self) -> Vec<Message> {
        match *self {
            Self::Wrong { case, ref fault } => {
                [vec![message!("wrong-answer", case)], P::explain(fault)].concat()
            }
            Self::Missing { case: 1 } => vec![message!("output-empty")],
            Self::Missing { case } => vec![message!("output-ends", case, answers = case - 1)],
            Self::Surplus { cases, ref word } => vec![message!("output-goes-on", cases, word)],
        }
    }
}

/// Follows an output through the cases of its input.
pub struct Checker<'text, P: Check> {
    words: Words<'text>,
    solver: P::Solver,
    canonical: bool,
    cases: u64,
    finding: Option<Finding<P::Fault>>,
}

impl<'text, P: Check> Checker<'text, P> {
    pub fn new(output: &'text str, canonical: bool) -> Self {
        let words = output.trim_end().trim_end_matches('\x1a').split_whitespace();
        Self { words, solver: P::Solver::default(), canonical, cases: 0, finding: None }
    }

    /// Whether the next case is within our limits. If not, its number and the reason.
    pub fn admit(&mut self, case: &P) -> Result<(), (u64, Refusal)> {
        case.is_answerable(&mut self.solver).map_err(|refusal| (self.cases + 1, refusal))
    }

    pub fn next_case(&mut self, case: &P) {
        self.cases += 1;
        if self.finding.is_some() {
            return;
        }
        let (number, canonical) = (self.cases, self.canonical);
        self.finding = match self.words.next() {
            Some(first) => {
                let answer = Submitted { first, rest: &mut self.words, number, canonical };
                let fault = case.check(&mut self.solver, answer).err();
                fault.map(|fault| Finding::Wrong { case: number, fault })
            }
            None => Some(Finding::Missing { case: number }),
        };
    }

    /// The number of cases, if the whole output is right.
    pub fn finish(mut self) -> Result<u64, Finding<P::Fault>> {
        match (self.finding, self.words.next()) {
            (Some(finding), _) => Err(finding),
            (None, Some(word)) => Err(Finding::Surplus { cases: self.cases, word: word.into() }),
            (None, None) => Ok(self.cases),
        }
    }
}

/// The first thing wrong with the output for these cases, if anything is.
pub fn check<P: Check>(cases: &[P], output: &str, canonical: bool) -> Option<Finding<P::Fault>> {
    let mut checker = Checker::new(output, canonical);
    cases.iter().for_each(|case| checker.next_case(case));
    checker.finish().err()
}

/// These answers as the judge wants them laid out.
pub fn tidy_output<P: Check>(answers: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let lines = |(number, answer): (u64, _)| match AsRef::<str>::as_ref(&answer) {
        answer if P::TITLED => format!("Maze #{number}\n{answer}\n\n"),
        answer => format!("{answer}\n"),
    };
    (1..).zip(answers).map(lines).collect()
}

/// A number as the judges write it: no plus sign and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}
