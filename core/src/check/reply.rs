//! Reads the answers out of an output, forgiving what is around them and how they are spelt.
//!
//! Given `Steps: 4` and `Steps: imposible`, the filter [`AnswerFilter::LineEnds`] finds two answers.
//! The second was meant as `IMPOSIBLE`, and has a misspelling.

use super::{Check, Title};

/// An endless output must not fill the memory, so only about this many surplus words are kept.
const MAX_SURPLUS: usize = 10_000;

/// What a program made of one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    /// In the judge's spelling.
    Answer(String),
    /// It ended in order, and printed no answer.
    Nothing,
    /// It ended with a signal or an error status.
    Crash,
    /// It had to be stopped for its time or its output.
    Hang,
    /// It had to be stopped for its memory.
    OutOfMemory,
}

impl Reply {
    /// The answer, if it gave one.
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// Whether the program did not end in order.
    pub fn died(&self) -> bool {
        matches!(self, Self::Crash | Self::Hang | Self::OutOfMemory)
    }
}

/// Words that are nearly the judge's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miswritten {
    /// What the program printed.
    pub wrote: String,
    /// What the judge wants.
    pub should: String,
}

impl Miswritten {
    /// `None` if the two differ only in their white space.
    fn between(wrote: &str, should: String) -> Option<Self> {
        let differs = wrote.split_whitespace().ne(should.split(' '));
        differs.then(|| Self { wrote: wrote.into(), should })
    }
}

/// One answer of an output.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct WrittenAnswer {
    /// As the program printed it. It is empty under a title that has no answer.
    pub text: String,
    /// In the judge's spelling, if it could be meant as an answer.
    pub meant: Option<String>,
    /// A slip in the answer or in its title.
    pub misspelling: Option<Miswritten>,
    /// A title with another case's number.
    pub misnumbering: Option<Miswritten>,
}

/// Which of an output's words are its answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AnswerFilter {
    /// Every word, as a judge reads it.
    #[default]
    Everything,
    /// Those that look like one, wherever they stand.
    AnswerWords,
    /// Those that look like one, and have a line to themselves.
    AnswerLines,
    /// Those that look like one, and end a line.
    LineEnds,
    /// Of those that look like one, as many as there are cases, from the end.
    Last,
    /// The same, from the start.
    First,
}

/// A word that passed a filter, with the title before it.
struct TitledWord<'a> {
    title: Option<&'a str>,
    word: &'a str,
}

impl AnswerFilter {
    /// The least selective first.
    pub const ALL: [Self; 6] = [
        Self::Everything,
        Self::AnswerWords,
        Self::AnswerLines,
        Self::LineEnds,
        Self::Last,
        Self::First,
    ];

    /// The answers in the output for this number of cases. There may be more of them, or fewer.
    pub fn answers<P: Check>(self, output: &str, cases: usize) -> Vec<WrittenAnswer> {
        let mut found = self.titled_words::<P>(output, cases + MAX_SURPLUS);
        match self {
            Self::Last => drop(found.drain(..found.len().saturating_sub(cases))),
            Self::First => found.truncate(cases),
            _ => {}
        }
        found.iter().zip(1..).map(|(word, number)| word.read::<P>(number)).collect()
    }

    /// Keeps from `limit` to twice `limit` words of a longer output.
    fn titled_words<P: Check>(self, output: &str, limit: usize) -> Vec<TitledWord<'_>> {
        let is_gap = |c: char| c.is_whitespace() || self != Self::Everything && ":=,".contains(c);
        let untitled = |title| TitledWord { title: Some(title), word: "" };
        let mut found = Vec::new();
        // A title that is still waiting for its answer.
        let mut open_title = None;
        for line in output.lines() {
            let mut rest = line.trim_matches(is_gap);
            let mut is_first = true;
            while !rest.is_empty() {
                if found.len() >= 2 * limit {
                    if self != Self::Last {
                        return found;
                    }
                    found.drain(..limit);
                }
                let title = P::TITLE.and_then(|title| title.at_start_of(rest));
                let word = title.or(rest.split(is_gap).next()).unwrap_or(rest);
                rest = rest[word.len()..].trim_start_matches(is_gap);
                if title.is_some() {
                    found.extend(open_title.replace(word).map(untitled));
                    continue;
                }
                if self.keeps::<P>(word, is_first, rest.is_empty()) {
                    found.push(TitledWord { title: open_title.take(), word });
                }
                is_first = false;
            }
        }
        found.extend(open_title.map(untitled));
        found
    }

    fn keeps<P: Check>(self, word: &str, starts_line: bool, ends_line: bool) -> bool {
        let is_in_place = match self {
            Self::Everything => return true,
            Self::AnswerLines => starts_line && ends_line,
            Self::LineEnds => ends_line,
            Self::AnswerWords | Self::Last | Self::First => true,
        };
        is_in_place && P::respell(word).is_some()
    }
}

impl TitledWord<'_> {
    /// As the answer to the case with this number.
    fn read<P: Check>(&self, number: usize) -> WrittenAnswer {
        let meant = P::respell(self.word).filter(|_| !self.word.is_empty());
        let mut answer = WrittenAnswer {
            text: self.word.into(),
            misspelling: meant.clone().and_then(|meant| Miswritten::between(self.word, meant)),
            misnumbering: None,
            meant,
        };
        if let (Some(written), Some(title)) = (self.title, P::TITLE) {
            let own_number = Title::number_in(written).unwrap_or(number);
            let in_title = Miswritten::between(written, title.numbered(own_number));
            answer.misspelling = answer.misspelling.or(in_title);
            if own_number != number {
                answer.misnumbering = Miswritten::between(written, title.numbered(number));
            }
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::push::Warehouse;

    use super::*;

    fn texts(filter: AnswerFilter, output: &str, cases: usize) -> Vec<String> {
        filter.answers::<Maze>(output, cases).into_iter().map(|answer| answer.text).collect()
    }

    #[test]
    fn each_filter_takes_its_own_words() {
        let output = "1 of them\nsteps=2\n3\n4 5\n";
        assert_eq!(texts(AnswerFilter::Everything, output, 2).len(), 7);
        assert_eq!(texts(AnswerFilter::AnswerWords, output, 2), ["1", "2", "3", "4", "5"]);
        assert_eq!(texts(AnswerFilter::AnswerLines, output, 2), ["3"]);
        assert_eq!(texts(AnswerFilter::LineEnds, output, 2), ["2", "3", "5"]);
        assert_eq!(texts(AnswerFilter::Last, output, 2), ["4", "5"]);
        assert_eq!(texts(AnswerFilter::First, output, 2), ["1", "2"]);
    }

    #[test]
    fn an_endless_output_is_cut_but_its_last_answer_is_found() {
        let output = "2\n".repeat(5 * MAX_SURPLUS) + "4\n";
        assert_eq!(texts(AnswerFilter::Everything, &output, 3).len(), 2 * (3 + MAX_SURPLUS));
        assert_eq!(texts(AnswerFilter::Last, &output, 1), ["4"]);
    }

    #[test]
    fn a_title_may_be_misspelt_or_misnumbered_or_have_no_answer() {
        let output = "Case 1: E\nMaze #1\nE\nMaze #3\n";
        let answers = AnswerFilter::Everything.answers::<Warehouse>(output, 3);
        let slip = |wrote: &str, should: &str| Miswritten::between(wrote, should.into());
        assert_eq!(answers[0].misspelling, slip("Case 1:", "Maze #1"));
        assert_eq!(answers[0].misnumbering, None);
        assert_eq!(answers[1].misspelling, None);
        assert_eq!(answers[1].misnumbering, slip("Maze #1", "Maze #2"));
        assert_eq!(answers[2], WrittenAnswer::default());
    }
}
