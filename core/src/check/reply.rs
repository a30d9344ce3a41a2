//! Reads the answers out of an output, forgiving what is around them and how they are spelt.

use crate::check::{Check, check};

/// The words that a puzzle's answers are made of.
pub trait Spell: Check {
    /// The answers that give up, with the one for "no route" first.
    const GIVING_UP: &'static [&'static str];
    /// Whether `Maze #k` stands before each answer.
    const TITLED: bool = false;

    /// The judge's spelling of a word, if it could be meant as an answer.
    fn respell(word: &str) -> Option<String>;

    /// An answer as a count, if it is one.
    fn number(_answer: &str) -> Option<i64> {
        None
    }

    fn right_answer(&self, solver: &mut Self::Solver) -> String {
        let mut text = Vec::new();
        self.write_text(solver, 1, &mut text).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&text).split_whitespace().last().unwrap_or_default().into()
    }

    fn accepts(&self, answer: &str) -> bool {
        check(std::slice::from_ref(self), &tidy_output::<Self>([answer]), false).is_none()
    }
}

/// What a program made of one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Answer(String),
    Nothing,
    Crash,
    Hang,
}

impl Reply {
    pub fn answer(&self) -> Option<&str> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }

    pub fn died(&self) -> bool {
        matches!(self, Self::Crash | Self::Hang)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Misspelling {
    pub wrote: String,
    pub should: String,
}

/// One answer of an output, in the judge's spelling.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Said {
    pub answer: String,
    pub misspelling: Option<Misspelling>,
}

/// Which of an output's words are its answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AnswerFilter {
    #[default]
    Everything,
    /// Those that look like one, wherever they stand.
    AnswerWords,
    /// Those that have a line to themselves.
    AnswerLines,
    LineEnds,
    /// As many as there are cases, from the end.
    Last,
    First,
}

impl AnswerFilter {
    pub const SELECTIVE: [Self; 5] =
        [Self::AnswerWords, Self::AnswerLines, Self::LineEnds, Self::Last, Self::First];

    pub fn answers<P: Spell>(self, output: &str, cases: usize) -> Vec<Said> {
        let mut found = Vec::new();
        // The title whose answer is yet to come.
        let mut open_title: Option<String> = None;
        for line in output.lines() {
            let is_gap =
                |c: char| c.is_whitespace() || self != Self::Everything && ":=,".contains(c);
            let mut words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
            words.reverse();
            let mut is_first = true;
            while let Some(word) = words.pop() {
                if P::TITLED
                    && let Some(title) = take_title(word, &mut words)
                {
                    if let Some(unanswered) = open_title.replace(title) {
                        found.push(said::<P>("", Some(unanswered), found.len()));
                    }
                    continue;
                }
                let is_placed = match self {
                    Self::AnswerLines => is_first && words.is_empty(),
                    Self::LineEnds => words.is_empty(),
                    _ => true,
                };
                is_first = false;
                if self == Self::Everything || is_placed && P::respell(word).is_some() {
                    found.push(said::<P>(word, open_title.take(), found.len()));
                }
            }
        }
        found.extend(open_title.map(|title| said::<P>("", Some(title), found.len())));
        match self {
            Self::Last => drop(found.drain(..found.len().saturating_sub(cases))),
            Self::First => found.truncate(cases),
            _ => {}
        }
        found
    }
}

/// A title in any of its spellings. The rest of the line is in `later`, last word first.
fn take_title(word: &str, later: &mut Vec<&str>) -> Option<String> {
    let name =
        word.get(..4).filter(|name| ["maze", "case"].contains(&name.to_lowercase().as_str()))?;
    let is_label = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "#:.".contains(c));
    let mut title = is_label(&word[name.len()..]).then(|| word.to_string())?;
    while !title.contains(|c: char| c.is_ascii_digit())
        && let Some(label) = later.pop_if(|word| is_label(word))
    {
        title = format!("{title} {label}");
    }
    Some(title)
}

fn said<P: Spell>(word: &str, title: Option<String>, index: usize) -> Said {
    let answer = P::respell(word).unwrap_or_else(|| word.into());
    let titles = title.map(|title| (title, format!("Maze #{}", index + 1)));
    let mut spellings = [(word.to_string(), answer.clone())].into_iter().chain(titles);
    let misspelling = spellings
        .find(|(wrote, should)| wrote != should)
        .map(|(wrote, should)| Misspelling { wrote, should });
    Said { answer, misspelling }
}

/// These answers as the judge wants them laid out.
pub fn tidy_output<P: Spell>(answers: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let lines = |(number, answer): (u64, _)| match AsRef::<str>::as_ref(&answer) {
        answer if P::TITLED => format!("Maze #{number}\n{answer}\n\n"),
        answer => format!("{answer}\n"),
    };
    (1..).zip(answers).map(lines).collect()
}
