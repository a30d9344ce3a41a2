//! Outputs that say nothing about a program's logic: cut off, or not its output at all.

use mazejudge_base::language::{Message, Word};
use mazejudge_base::message;

use super::reply::{AnswerFilter, WrittenAnswer};
use super::{Check, surroundings};
use crate::problem::answer::expected_output;

/// Fewer answers could fit the last cases, and not the first, by chance.
const MIN_GAIN_AT_THE_END: usize = 3;

/// What has happened to an output, other than a wrong answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mixup {
    /// It has nothing but white space.
    Empty,
    /// It is the input.
    IsInput,
    /// It has the input in it, and more.
    HasInput,
    /// With that puzzle's name.
    OtherPuzzle(&'static str),
    /// It ends with this line of an editor's.
    Footer(Word),
    /// It starts or ends with this line of a shell's.
    Prompt(Word),
    /// UTF-16 with no byte-order mark.
    HasZeroBytes,
    /// Its answers run into each other.
    NoLineEnds,
    /// Its answers are those of the last cases.
    LacksStart {
        /// The answers that it has.
        answers: usize,
        /// The cases of the input.
        cases: usize,
    },
    /// It ends before its last answer, or in a crash.
    CutOff {
        /// The whole answers that it has.
        answers: usize,
        /// The cases of the input.
        cases: usize,
        /// Whether a crash is reported after them.
        has_crashed: bool,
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
        let mut as_input = P::reader(output.as_bytes()).into_iter();
        if let Some(Ok(_)) = as_input.next() {
            return Some(if as_input.all(|case| case.is_ok()) {
                Self::IsInput
            } else {
                Self::HasInput
            });
        }
        if let Some(other) = P::puzzle_of(output).filter(|&puzzle| puzzle != P::NAME) {
            return Some(Self::OtherPuzzle(other));
        }
        let before_crash = surroundings::before_a_crash(output);
        let crash = before_crash.and_then(|answers| too_short(answers, cases, kept, true));
        crash
            .or_else(|| surroundings::footer(output).map(|line| Self::Footer(line.into())))
            .or_else(|| surroundings::prompt(output).map(|line| Self::Prompt(line.into())))
            .or_else(|| lacks_line_ends(output, kept).then_some(Self::NoLineEnds))
            .or_else(|| too_short(output, cases, kept, false))
    }

    /// What has happened, and what to do next.
    pub fn messages<P: Check>(&self) -> Vec<Message> {
        let to_a_file = message!("output-to-a-file");
        let flush = message!("output-flush");
        match *self {
            Self::Empty => vec![message!("output-empty"), message!("output-empty-cause"), flush],
            Self::IsInput => vec![message!("output-is-input")],
            Self::HasInput => vec![message!("output-has-input"), to_a_file],
            Self::OtherPuzzle(puzzle) => vec![message!("output-of-other-puzzle", puzzle)],
            Self::Footer(ref line) => vec![message!("output-has-footer", line)],
            Self::Prompt(ref line) => vec![message!("output-has-prompt", line), to_a_file],
            Self::HasZeroBytes => vec![message!("output-has-zero-bytes")],
            Self::NoLineEnds => vec![message!("output-no-line-ends")],
            Self::LacksStart { answers, cases } => {
                vec![message!("output-lacks-start", answers, cases), to_a_file]
            }
            Self::CutOff { answers, cases, .. } if answers == cases => {
                vec![message!("output-crashed-at-end")]
            }
            Self::CutOff { answers, cases, has_crashed: true } => {
                vec![message!("output-crashed", answers, cases), flush]
            }
            Self::CutOff { answers: 1, cases, .. } => {
                let mut messages = vec![message!("output-has-one-answer", cases), flush];
                messages.extend(P::FORMAT.has_dialects.then(|| message!("output-one-for-luogu")));
                messages
            }
            Self::CutOff { answers, cases, .. } => {
                vec![message!("output-cut-off", answers, cases), flush]
            }
        }
    }
}

/// Whether the output is one line, where the second answer touches the first.
fn lacks_line_ends<P: Check>(output: &str, kept: &[P]) -> bool {
    let Some(first_two) = kept.get(..2).filter(|_| !output.trim().contains('\n')) else {
        return false;
    };
    let joined = expected_output(first_two).replace('\n', "");
    // A lone number may start with the same digits.
    output.trim_start().starts_with(&joined) && (output.len() >= kept.len() || P::TITLE.is_some())
}

fn too_short<P: Check>(output: &str, cases: usize, kept: &[P], has_crashed: bool) -> Option<Mixup> {
    let mut words = AnswerFilter::Everything.answers::<P>(output, cases);
    words.retain(|word| !word.text.is_empty());
    if kept.len() == cases && fits_the_end(&words, kept) {
        return Some(Mixup::LacksStart { answers: words.len(), cases });
    }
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
    let stops = if has_crashed { words.len() <= cases } else { cases > 1 && words.len() < cases };
    let is_cut_off = stops && 2 * answers >= words.len();
    is_cut_off.then_some(Mixup::CutOff { answers, cases, has_crashed })
}

/// Whether too few answers are right for the last cases, and not for the first.
fn fits_the_end<P: Check>(words: &[WrittenAnswer], cases: &[P]) -> bool {
    let Some(missing) = cases.len().checked_sub(words.len()).filter(|&missing| missing > 0) else {
        return false;
    };
    let right_from = |first: usize| {
        let pairs = words.iter().zip(&cases[first..]);
        pairs
            .filter(|(word, case)| word.meant.as_ref().is_some_and(|meant| case.accepts(meant)))
            .count()
    };
    let wrong_at_start = words.len() - right_from(0);
    let wrong_at_end = words.len() - right_from(missing);
    let gain = wrong_at_start.saturating_sub(wrong_at_end);
    // The first word may be the end of a longer one.
    let is_right = wrong_at_end <= 1;
    // A wrong program fits neither end whole. What chance gains grows as the root of the number of answers.
    let is_beyond_chance = gain * gain >= 2 * words.len();
    gain >= MIN_GAIN_AT_THE_END && (is_right || is_beyond_chance)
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
        let cut_after = |answers| Some(Mixup::CutOff { answers, cases: 3, has_crashed: false });
        assert_eq!(mixup("IGUAL\nIGUAL"), cut_after(2));
        assert_eq!(mixup("IGUAL\nIGUAL\nIGU"), cut_after(2));
        assert_eq!(mixup("IGUAL\nIGUAL\nIGU\n"), None);
        assert_eq!(mixup("IGUAL\nhello\n"), cut_after(1));
        assert_eq!(mixup("hello\n"), None);
    }

    #[test]
    fn what_a_terminal_adds_or_loses_is_named() {
        assert_eq!(mixup("3 3\n###\n#T#\n#.#\nIGUAL\n"), Some(Mixup::HasInput));
        assert_eq!(mixup("$ ./a\nIGUAL\nIGUAL\nIGUAL\n"), Some(Mixup::Prompt("$ ./a".into())));
        assert_eq!(mixup("IGUALIGUALIGUAL"), Some(Mixup::NoLineEnds));
        let crashed = mixup("IGUAL\nTraceback (most recent call last):\n  File a\nIndexError\n$");
        assert_eq!(crashed, Some(Mixup::CutOff { answers: 1, cases: 3, has_crashed: true }));
        let at_the_end = mixup("$ ./a\nIGUAL\nIGUAL\nIGUAL\nSegmentation fault\n");
        assert_eq!(at_the_end, Some(Mixup::CutOff { answers: 3, cases: 3, has_crashed: true }));
    }

    #[test]
    fn answers_that_fit_only_the_last_cases_lack_their_start() {
        let cases = ["3 3 ### #T# #.# ".repeat(3), "3 3 ### #T# .## ".repeat(3)].concat();
        let of = |output: &str| Mixup::of(output, 6, &parse_cases::<Maze>(&cases));
        assert_eq!(of(&"IMPOSIBLE\n".repeat(3)), Some(Mixup::LacksStart { answers: 3, cases: 6 }));
        assert!(matches!(of(&"INF\n".repeat(3)), Some(Mixup::CutOff { .. })));
    }
}
