//! Outputs that say nothing about a program's logic: cut off, or not its output at all.

use super::reply::AnswerFilter;
use super::{Check, plain_number};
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
/// A footer is among so many last lines.
const FOOTER_LINES: usize = 4;
/// With fewer answers, the words of one puzzle may pass for another's by chance.
const LEAST_ANSWERS: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mixup {
    Empty,
    IsInput,
    /// With that puzzle's name.
    OtherPuzzle(&'static str),
    Footer(Word),
    /// UTF-16 with no byte-order mark.
    HasZeroBytes,
    /// It has only so many whole answers.
    CutOff {
        answers: usize,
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
        let other = puzzle_of(output).filter(|&puzzle| puzzle != P::NAME);
        (other.map(Self::OtherPuzzle).or_else(|| footer(output).map(Self::Footer)))
            .or_else(|| cut_off(output, cases, kept))
    }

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

/// The puzzle whose words the output plainly has.
fn puzzle_of(output: &str) -> Option<&'static str> {
    let words = || output.split_whitespace();
    let is_mazes = |word: &str| ["IGUAL", "INF", "IMPOSIBLE"].contains(&word);
    if output.trim_start().starts_with("Maze #1") && !words().any(is_mazes) {
        Some("push")
    } else if !words().all(|word| is_mazes(word) || plain_number(word).is_some()) {
        None
    } else if words().any(|word| word == "IGUAL" || word == "IMPOSIBLE") {
        Some("maze")
    } else {
        // A maze program may print only numbers too, but its extra steps are never odd.
        let odd = words().filter_map(plain_number).filter(|&number| number > 0 && number % 2 == 1);
        (odd.count() >= LEAST_ANSWERS && words().any(|word| word == "-1")).then_some("robot")
    }
}

fn footer(output: &str) -> Option<Word> {
    let lines = output.lines().rev().filter(|line| !line.trim().is_empty()).take(FOOTER_LINES);
    let is_footer = |line: &&str| FOOTERS.iter().any(|words| line.to_lowercase().contains(words));
    lines.filter(is_footer).last().map(|line| line.trim().into())
}

fn cut_off<P: Check>(output: &str, cases: usize, kept: &[P]) -> Option<Mixup> {
    let words = AnswerFilter::Everything.answers::<P>(output, cases);
    let words: Vec<_> = words.iter().filter(|said| !said.wrote.is_empty()).collect();
    let (last, case) =
        (words.last().map_or("", |said| &said.wrote), kept.get(words.len().wrapping_sub(1)));
    // The cut may lie inside a word. Any start of a route could be that of a best one.
    let is_word_cut = output.ends_with(last)
        && case.is_some_and(|case| {
            !case.accepts(last) && (P::TITLED || case.right_answer().starts_with(last))
        });
    let whole = &words[..words.len() - usize::from(is_word_cut)];
    let answers = whole.iter().filter(|said| said.meant.is_some()).count();
    // A lone answer is more likely just wrong, and other text is no part of an output.
    (cases > 1 && whole.len() < cases && 2 * answers >= whole.len())
        .then_some(Mixup::CutOff { answers, cases })
}
