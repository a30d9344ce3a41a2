//! Judges a program's output, word by word, so that white space does not matter.

pub mod layout;
pub mod mixup;
pub mod reply;
pub(crate) mod surroundings;
mod title;

use std::fmt::Debug;
use std::str::SplitWhitespace;

use mazejudge_base::language::{Message, Word};
use mazejudge_base::message;
pub use title::Title;

use crate::problem::answer::{Answer, Refusal, expected_output};

/// The words of an output.
pub type Words<'a> = SplitWhitespace<'a>;

/// How a puzzle's answers are read and judged.
pub trait Check: Answer {
    /// What can be wrong with one answer.
    type Fault: Clone + Debug + PartialEq + Send + Sync;

    /// The answers that give up, with the one for "no route" first.
    const GIVING_UP: &'static [&'static str];
    /// The fixed words of its outputs, which a program could misspell or leave out.
    const WORDS: &'static [&'static str];
    /// The line before each answer, if there is one. An empty line then follows each answer.
    const TITLE: Option<Title> = None;
    /// A count that people print in place of one of the puzzle's words.
    const COUNT_FOR_A_WORD: Option<&'static str> = None;

    /// The name of the puzzle whose words the output plainly has, be it this one or another.
    fn puzzle_of(output: &str) -> Option<&'static str>;

    /// Takes the words of one case's answer.
    fn check(
        &self,
        solver: &mut Self::Solver,
        answer: Submitted<'_, '_>,
    ) -> Result<(), Self::Fault>;

    /// Whether the words are no answer at all, and not just the wrong one.
    fn is_malformed(fault: &Self::Fault) -> bool;

    /// The sentences on a fault.
    fn explain(fault: &Self::Fault) -> Vec<Message>;

    /// The judge's spelling of a word, if it could be meant as an answer.
    fn respell(word: &str) -> Option<String>;

    /// An answer as a count, if it is one.
    fn number(answer: &str) -> Option<i64> {
        plain_number(answer)
    }

    /// The judge's answer, as one word.
    fn right_answer(&self) -> String {
        let output = expected_output(std::slice::from_ref(self));
        output.split_whitespace().last().unwrap_or_default().into()
    }

    /// Whether the right answer is not the one for "no route".
    fn has_route(&self) -> bool {
        self.right_answer() != Self::GIVING_UP[0]
    }

    /// Whether a word that is not a right answer could be one that was cut short.
    fn is_start_of_an_answer(&self, word: &str) -> bool {
        !self.accepts(word) && self.right_answer().starts_with(word)
    }

    /// Whether this word is a right answer.
    fn accepts(&self, answer: &str) -> bool {
        check(std::slice::from_ref(self), &tidy_output::<Self>([answer]), false).is_none()
    }
}

/// The output from one case's answer on.
pub struct Submitted<'a, 'text> {
    /// Its first word.
    pub first: &'text str,
    /// The words after that. The check takes as many as the answer has.
    pub rest: &'a mut Words<'text>,
    /// The case's number, from 1.
    pub number: u64,
    /// Whether only our own answer is right where several are equally good.
    pub canonical: bool,
}

/// The first thing wrong with an output. Cases are numbered from 1.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding<Fault> {
    /// An answer is not right.
    Wrong {
        /// Its case.
        case: u64,
        /// What is wrong with it.
        fault: Fault,
    },
    /// The output ends where this case's answer should be.
    Missing {
        /// That case.
        case: u64,
    },
    /// The output goes on after its last answer.
    Surplus {
        /// How many cases the input has.
        cases: u64,
        /// The first word too many.
        word: Word,
    },
}

impl<Fault> Finding<Fault> {
    /// The case that it is about, if it is about one.
    pub fn case(&self) -> Option<u64> {
        match *self {
            Self::Wrong { case, .. } | Self::Missing { case } => Some(case),
            Self::Surplus { .. } => None,
        }
    }

    /// The sentences that say so.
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
    /// With `canonical`, only our own answer is right where several are equally good.
    pub fn new(output: &'text str, canonical: bool) -> Self {
        let words = output.trim_end().trim_end_matches('\x1a').split_whitespace();
        Self { words, solver: P::Solver::default(), canonical, cases: 0, finding: None }
    }

    /// Whether the next case is within our limits.
    pub fn admit(&mut self, case: &P) -> Result<(), Refusal> {
        case.is_answerable(&mut self.solver)
    }

    /// The number of the next case, from 1.
    pub fn next_number(&self) -> u64 {
        self.cases + 1
    }

    /// Checks the next answer, unless an earlier one was wrong.
    pub fn next_case(&mut self, case: &P) {
        self.cases += 1;
        if self.finding.is_some() {
            return;
        }
        let number = self.cases;
        let canonical = self.canonical;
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
    for case in cases.iter() {
        checker.next_case(case);
    }
    checker.finish().err()
}

/// These answers as the judge wants them laid out.
pub fn tidy_output<P: Check>(answers: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut output = String::new();
    for (number, answer) in (1..).zip(answers) {
        let answer = answer.as_ref();
        output += &match P::TITLE {
            Some(title) => format!("{}\n{answer}\n\n", title.numbered(number)),
            None => format!("{answer}\n"),
        };
    }
    output
}

/// A number as the judges write it: no plus sign and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::problem::parse_cases;

    /// Their answers are 1 and 3.
    const CASES: &str = "2 3 000 000 1 1 1 2 east  2 3 000 000 1 1 1 2 west";

    fn first_sentence(output: &str) -> Option<String> {
        let finding = check(&parse_cases::<Mission>(CASES), output, false)?;
        Some(finding.messages::<Mission>()[0].to_string())
    }

    #[test]
    fn white_space_and_a_final_ctrl_z_do_not_matter() {
        assert_eq!(first_sentence(" 1\r\n\n3 \x1a"), None);
    }

    #[test]
    fn the_first_thing_wrong_is_the_finding() {
        assert_eq!(first_sentence("1 4 5").unwrap(), "Wrong answer in case 2.");
        assert!(first_sentence("").unwrap().contains("the output is empty"));
        assert!(first_sentence("1").unwrap().contains("after 1 answer. Case 2 has none"));
        assert!(
            first_sentence("1 3 5").unwrap().contains("2 cases, but the output goes on with `5`")
        );
    }

    #[test]
    fn a_number_has_no_plus_sign_or_leading_zero() {
        assert_eq!(["-1", "+1", "01"].map(plain_number), [Some(-1), None, None]);
    }
}
