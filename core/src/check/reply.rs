//! Reads the answers out of an output, forgiving what is around them and how they are spelt.

use self::AnswerFilter::*;
use super::Check;

/// Of an output with far more words than answers, only about so many more are kept.
const MOST_SURPLUS: usize = 10_000;

/// What a program made of one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    /// In the judge's spelling.
    Answer(String),
    Nothing,
    Crash,
    Hang,
    OutOfMemory,
}

impl Reply {
    pub fn answer(&self) -> Option<&str> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }

    pub fn died(&self) -> bool {
        matches!(self, Self::Crash | Self::Hang | Self::OutOfMemory)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miswritten {
    pub wrote: String,
    pub should: String,
}

/// One answer of an output.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Said {
    pub wrote: String,
    /// In the judge's spelling, if it could be meant as an answer.
    pub meant: Option<String>,
    pub misspelling: Option<Miswritten>,
    /// A title with another case's number.
    pub misnumbering: Option<Miswritten>,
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
    /// The least selective first.
    pub const ALL: [Self; 6] = [Everything, AnswerWords, AnswerLines, LineEnds, Last, First];

    pub fn answers<P: Check>(self, output: &str, cases: usize) -> Vec<Said> {
        let mut found = self.titled_words::<P>(output, cases + MOST_SURPLUS);
        match self {
            Last => drop(found.drain(..found.len().saturating_sub(cases))),
            First => found.truncate(cases),
            _ => {}
        }
        found.into_iter().zip(1..).map(|(words, number)| said::<P>(words, number)).collect()
    }

    /// Each answer with its title. A title with no answer gets an empty one.
    fn titled_words<P: Check>(self, output: &str, most: usize) -> Vec<(Option<&str>, &str)> {
        let is_gap = |c: char| c.is_whitespace() || self != Everything && ":=,".contains(c);
        let (mut found, mut open_title) = (Vec::new(), None);
        for line in output.lines() {
            let (mut rest, mut is_first) = (line.trim_matches(is_gap), true);
            while !rest.is_empty() {
                if found.len() >= 2 * most && self == Last {
                    found.drain(..most);
                } else if found.len() >= 2 * most {
                    return found;
                }
                let title = title(rest).filter(|_| P::TITLED);
                let word = title.or(rest.split(is_gap).next()).unwrap_or(rest);
                rest = rest[word.len()..].trim_start_matches(is_gap);
                if title.is_some() {
                    found.extend(open_title.replace(word).map(|title| (Some(title), "")));
                    continue;
                }
                let is_placed = match self {
                    AnswerLines => std::mem::take(&mut is_first) && rest.is_empty(),
                    LineEnds => rest.is_empty(),
                    _ => true,
                };
                if self == Everything || is_placed && P::respell(word).is_some() {
                    found.push((open_title.take(), word));
                }
            }
        }
        found.extend(open_title.map(|title| (Some(title), "")));
        found
    }
}

/// A title in any of its spellings, if the text starts with one.
fn title(text: &str) -> Option<&str> {
    let name = text.get(..4).filter(|name| ["maze", "case"].contains(&&*name.to_lowercase()))?;
    let number = text[name.len()..].trim_start_matches([' ', '\t', '#', ':', '.']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || ":.".contains(c));
    let title = text[..text.len() - rest.len()].trim_end();
    (title.len() > name.len() || !text[name.len()..].starts_with(char::is_alphanumeric))
        .then_some(title)
}

fn said<P: Check>((title, word): (Option<&str>, &str), number: usize) -> Said {
    let differing = |wrote: &str, should: String| {
        (wrote.split_whitespace().ne(should.split(' ')))
            .then(|| Miswritten { wrote: wrote.into(), should })
    };
    let meant = P::respell(word).filter(|_| !word.is_empty());
    let mut misspelling = meant.clone().and_then(|meant| differing(word, meant));
    let mut misnumbering = None;
    if let Some(title) = title {
        let written = title.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(number);
        misspelling = misspelling.or(differing(title, format!("Maze #{written}")));
        misnumbering = differing(title, format!("Maze #{number}")).filter(|_| written != number);
    }
    Said { wrote: word.into(), meant, misspelling, misnumbering }
}
