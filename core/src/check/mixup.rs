//! Outputs that say nothing about a program's logic: cut off, or not its output at all.

use super::Check;
use super::reply::AnswerFilter;
use crate::language::{Message, Word};
use crate::message;

/// What editors print when a program ends, in lower case.
const FOOTERS: [&str; 12] = [
    "finished with exit code",
    "press enter to",
    "press any key",
    "请按任意键继续",
    "presione una tecla",
    "=== code exe",
    "process exited",
    "process returned",
    "[done] exited",
    "[finished in",
    "build successful",
    "exited with code",
];
/// A footer may be followed by a few lines of its own, such as a prompt.
const FOOTER_LINES: usize = 4;

/// What has happened to an output, other than a wrong answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mixup {
    /// It has nothing but white space.
    Empty,
    /// It is the input.
    IsInput,
    /// With that puzzle's name.
    OtherPuzzle(&'static str),
    /// It ends with this line of an editor's.
    Footer(Word),
    /// UTF-16 with no byte-order mark.
    HasZeroBytes,
    /// It ends before its last answer.
    CutOff {
        /// The whole answers that it has.
        answers: usize,
        /// The cases of the input.
        cases: usize,
    },
}

impl Mixup {
    /// Looks at an output that is not right. `kept` are the first of the input's `cases`.
    pub fn of<P: Check>(output: &str, cases: usize, kept: &[P]) -> Option<Self> {
        if output.trim().is_empty() {
            return Some(Self::Empty);
        }
        if output.chars().skip(1).step_by(2).take(3).eq(['\0'; 3]) {
            return Some(Self::HasZeroBytes);
        }
        if matches!(P::reader(output.as_bytes()).next_case(), Ok(Some(_))) {
            return Some(Self::IsInput);
        }
        if let Some(other) = P::puzzle_of(output).filter(|&puzzle| puzzle != P::NAME) {
            return Some(Self::OtherPuzzle(other));
        }
        footer(output).map(Self::Footer).or_else(|| cut_off(output, cases, kept))
    }

    /// The sentence that says so.
    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("output-empty"),
            Self::IsInput => message!("output-is-input"),
            Self::OtherPuzzle(puzzle) => message!("output-of-other-puzzle", puzzle),
            Self::Footer(ref line) => message!("output-has-footer", line),
            Self::HasZeroBytes => message!("output-has-zero-bytes"),
            Self::CutOff { answers: 1, cases } => message!("output-has-one-answer", cases),
            Self::CutOff { answers, cases } => message!("output-cut-off", answers, cases),
        }
    }
}

fn footer(output: &str) -> Option<Word> {
    let lines = output.lines().rev().filter(|line| !line.trim().is_empty()).take(FOOTER_LINES);
    let is_footer = |line: &&str| FOOTERS.iter().any(|words| line.to_lowercase().contains(words));
    lines.filter(is_footer).last().map(|line| line.trim().into())
}

fn cut_off<P: Check>(output: &str, cases: usize, kept: &[P]) -> Option<Mixup> {
    let mut words = AnswerFilter::Everything.answers::<P>(output, cases);
    words.retain(|word| !word.text.is_empty());
    if let Some(last) = words.last()
        && let Some(case) = kept.get(words.len() - 1)
        && output.ends_with(&last.text)
        && case.is_start_of_an_answer(&last.text)
    {
        // The cut lies inside this word.
        words.pop();
    }
    let answers = words.iter().filter(|word| word.meant.is_some()).count();
    // A lone answer is more likely just wrong, and other text is no part of an output.
    let is_cut_off = cases > 1 && words.len() < cases && 2 * answers >= words.len();
    is_cut_off.then_some(Mixup::CutOff { answers, cases })
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::maze::Maze;

    use super::*;
    use crate::problem::parse_cases;

    /// Three mazes, each with the answer `IGUAL`.
    fn mixup(output: &str) -> Option<Mixup> {
        Mixup::of(output, 3, &parse_cases::<Maze>(&"3 3 ### #T# #.#\n".repeat(3)))
    }

    #[test]
    fn text_that_is_not_this_programs_output_is_told_from_a_wrong_answer() {
        assert_eq!(mixup("2\n2\n2\n"), None);
        assert_eq!(mixup(" \n"), Some(Mixup::Empty));
        assert_eq!(mixup("3 3\n###\n#T#\n#.#\n"), Some(Mixup::IsInput));
        assert_eq!(mixup("Maze #1\nE\n"), Some(Mixup::OtherPuzzle("push")));
        assert_eq!(mixup("I\0G\0U\0"), Some(Mixup::HasZeroBytes));
        assert_eq!(mixup("2\n Press any key\n\n"), Some(Mixup::Footer("Press any key".into())));
    }

    #[test]
    fn a_word_that_was_cut_short_is_no_whole_answer() {
        let cut_after = |answers| Some(Mixup::CutOff { answers, cases: 3 });
        assert_eq!(mixup("IGUAL\nIGUAL"), cut_after(2));
        assert_eq!(mixup("IGUAL\nIGUAL\nIGU"), cut_after(2));
        assert_eq!(mixup("IGUAL\nIGUAL\nIGU\n"), None);
        assert_eq!(mixup("IGUAL\nhello\n"), cut_after(1));
        assert_eq!(mixup("hello\n"), None);
    }
}
