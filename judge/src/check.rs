//! Judges a program's output, word by word, so that white space does not matter.

use std::fmt;
use std::str::SplitWhitespace;

use crate::answer::Answer;
use crate::prose::{count, quote};

pub type Words<'a> = SplitWhitespace<'a>;

/// How a puzzle's answers are judged.
pub trait Check: Answer {
    /// Takes the words of one case's answer, and says why it is wrong if it is.
    fn check(&self, solver: &mut Self::Solver, answer: Submitted<'_, '_>) -> Result<(), String>;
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

/// The first thing wrong with an output.
#[derive(Debug, Clone)]
pub struct Mistake {
    /// The case's number, unless the fault is after the last one.
    pub case: Option<u64>,
    reason: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.case.iter().try_for_each(|case| write!(f, "case {case}: "))?;
        f.write_str(&self.reason)
    }
}

/// Follows an output through the cases of its input.
pub struct Checker<'text, P: Check> {
    words: Words<'text>,
    solver: P::Solver,
    canonical: bool,
    cases: u64,
    mistake: Option<Mistake>,
}

impl<'text, P: Check> Checker<'text, P> {
    pub fn new(output: &'text str, canonical: bool) -> Self {
        let words = output.trim_end().trim_end_matches('\x1a').split_whitespace();
        Self { words, solver: P::Solver::default(), canonical, cases: 0, mistake: None }
    }

    pub fn next_case(&mut self, case: &P) {
        self.cases += 1;
        if self.mistake.is_some() {
            return;
        }
        let (number, canonical) = (self.cases, self.canonical);
        let checked = match self.words.next() {
            Some(first) => case.check(
                &mut self.solver,
                Submitted { first, rest: &mut self.words, number, canonical },
            ),
            None if number == 1 => Err("the output is empty".into()),
            None => Err(format!("the output ends after {}", count(number - 1, "answer"))),
        };
        self.mistake = checked.err().map(|reason| Mistake { case: Some(number), reason });
    }

    /// The number of cases, if the whole output is right.
    pub fn finish(mut self) -> Result<u64, Mistake> {
        match (self.mistake, self.words.next()) {
            (Some(mistake), _) => Err(mistake),
            (None, Some(word)) => {
                let cases = count(self.cases, "case");
                let reason =
                    format!("the input has {cases}, but the output goes on with {}", quote(word));
                Err(Mistake { case: None, reason })
            }
            (None, None) => Ok(self.cases),
        }
    }
}

/// A number as the judges write it: no plus sign and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}
