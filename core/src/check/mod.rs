//! Judges a program's output, word by word, so that white space does not matter.

pub mod layout;
pub mod reply;

use std::fmt;
use std::str::SplitWhitespace;

use crate::problem::answer::{Answer, Refusal};
use crate::prose::{count, quote};

pub type Words<'a> = SplitWhitespace<'a>;

/// How a puzzle's answers are judged.
pub trait Check: Answer {
    /// What can be wrong with one answer. It displays as the reason.
    type Fault: Clone + fmt::Debug + fmt::Display + Send;

    /// Whether the words are no answer at all, and not just the wrong one.
    fn is_malformed(fault: &Self::Fault) -> bool;

    /// Takes the words of one case's answer.
    fn check(
        &self,
        solver: &mut Self::Solver,
        answer: Submitted<'_, '_>,
    ) -> Result<(), Self::Fault>;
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
#[derive(Debug, Clone)]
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
}

impl<Fault: fmt::Display> fmt::Display for Finding<Fault> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { case, fault } => write!(f, "case {case}: {fault}"),
            Self::Missing { case: 1 } => write!(f, "case 1: the output is empty"),
            Self::Missing { case } => {
                write!(f, "case {case}: the output ends after {}", count(case - 1, "answer"))
            }
            Self::Surplus { cases, word } => write!(
                f,
                "the input has {}, but the output goes on with {word}",
                count(*cases, "case")
            ),
        }
    }
}

/// The start of a word, which may be of any length. It displays in backquotes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word(String);

impl Word {
    pub fn new(characters: impl Iterator<Item = char>) -> Self {
        Self(characters.take(100).collect())
    }
}

impl From<&str> for Word {
    fn from(word: &str) -> Self {
        Self::new(word.chars())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quote(&self.0))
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
