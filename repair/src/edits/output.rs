//! Lets the right output say what a string or a format should be.
//!
//! A line of the answer is texts with numbers between them. A string is texts with *blanks* between
//! them, such as `%d`. So a string with two blanks can become any stretch of a line with two numbers.
//!
//! ```text
//! answer    The area of 3 squares is 12.50.
//! string    "Area of %d squares: %f\n"    becomes    "The area of %d squares is %.2f.\n"
//! ```
//!
//! A number is never written into a string, so no edit here can learn a test's answer.

use std::collections::BTreeSet;

use mazejudge_runner::io::text::regex;
use regex_lite::Regex;

use super::edit::{Edit, Kind};
use super::prints::{Literal, printable};
use super::syntax::Syntax;
use crate::lang::Lang;

const NUMBER: &str = r"-?\d+(\.\d+)?";
const BLANK: &str = r"%[-+ #0]*\d*(\.\d+)?[lhL]*[a-zA-Z]|\{[^{}]*\}";
const WORD: &str = r"[^\s\d!-/:-@\[-`{-~]+";
const LINE_END: &str = "\\n";
/// The differences of a long output repeat themselves.
const MAX_LINES: usize = 8;
const LONGEST_LINE: usize = 200;
const MAX_NUMBERS: usize = 12;
/// A word is taken for another that is at least this like it, or for the only one that is missing.
const LEAST_LIKENESS: f64 = 0.5;

/// What the program prints for one input, and what it should.
pub struct Difference {
    pub actual: String,
    pub expected: String,
}

/// Texts with something between each two.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Template {
    texts: Vec<String>,
    between: Vec<String>,
}

impl Template {
    fn of(line: &str, pattern: &Regex) -> Self {
        Self {
            texts: pattern.split(line).map(String::from).collect(),
            between: pattern.find_iter(line).map(|found| found.as_str().into()).collect(),
        }
    }
}

/// What the wrong outputs lack.
struct Wanted<'a> {
    differences: &'a [Difference],
    answers: &'a [&'a str],
    lines: Vec<Template>,
    missing_words: BTreeSet<&'a str>,
    blank: Regex,
    /// A number that a string has stays as it is.
    blank_or_number: Regex,
    word: Regex,
}

/// `answers` are those of all inputs, the ones that pass too. For each string, the edit that changes
/// least is first.
pub fn output_edits(
    source: &[u8],
    lang: Lang,
    differences: &[Difference],
    answers: &[&str],
) -> Vec<Edit> {
    let syntax = Syntax::parse(source, lang);
    let wanted = Wanted::new(differences, answers);
    let mut edits = Vec::new();
    for literal in printable(&syntax, &syntax.editable()) {
        let mut texts = Vec::from_iter(wanted.texts_for(&literal));
        texts.sort_by_cached_key(|text| strsim::levenshtein(text, &literal.text));
        edits.extend(
            texts.into_iter().map(|text| Edit::new(Kind::Output, [literal.replaced(text)])),
        );
    }
    super::in_order(&syntax, edits)
}

impl<'a> Wanted<'a> {
    fn new(differences: &'a [Difference], answers: &'a [&'a str]) -> Self {
        let number = regex(NUMBER);
        let word = regex(WORD);
        let mut lines: Vec<Template> = Vec::new();
        let mut missing_words = BTreeSet::new();
        for Difference { actual, expected } in differences {
            let missing =
                expected.lines().filter(|&line| !actual.lines().any(|printed| printed == line));
            for line in missing.filter(|line| line.len() <= LONGEST_LINE).take(MAX_LINES) {
                let template = Template::of(line, &number);
                if template.between.len() <= MAX_NUMBERS
                    && lines.iter().all(|known| known.texts != template.texts)
                {
                    lines.push(template);
                }
                missing_words.extend(
                    word.find_iter(line)
                        .map(|found| found.as_str())
                        .filter(|own| !has_word(actual, own)),
                );
            }
        }
        lines.truncate(MAX_LINES);
        Self {
            differences,
            answers,
            lines,
            missing_words,
            blank: regex(BLANK),
            blank_or_number: regex(&format!("{BLANK}|{NUMBER}")),
            word,
        }
    }

    fn texts_for(&self, literal: &Literal) -> BTreeSet<String> {
        let own = &literal.text;
        let core = own.trim_start_matches(LINE_END).trim_end_matches(LINE_END);
        let template = Template::of(core, &self.blank_or_number);
        let pieces: Vec<&str> =
            template.texts.iter().flat_map(|text| text.split(LINE_END)).map(str::trim).collect();
        let is_printed = self.differences.iter().any(|wrong| {
            pieces.iter().all(|piece| wrong.actual.contains(piece) || piece.contains('\\'))
        });
        if !is_printed {
            return BTreeSet::new();
        }
        let mut cores = self.with_other_words(core);
        cores.extend(self.lines.iter().flat_map(|line| as_stretches_of(&template, line)));
        cores.extend(self.with_other_decimals(core));
        // A message that some answer has is right, and is only printed at the wrong time.
        if self.word.is_match(&template.texts.concat().replace(LINE_END, ""))
            && self.is_in_an_answer(&pieces)
        {
            cores.retain(|new| pieces.iter().all(|piece| new.contains(piece)));
        }
        let mut texts: BTreeSet<String> =
            cores.iter().map(|new| own.replacen(core, new, 1)).collect();
        texts.extend(
            cores
                .iter()
                .filter(|_| !own.ends_with(LINE_END))
                .map(|new| own.replacen(core, new, 1) + LINE_END),
        );
        texts.extend(respaced(own));
        texts
    }

    fn is_in_an_answer(&self, pieces: &[&str]) -> bool {
        let is_whole_line = |answer: &str| matches!(pieces, [only] if answer.lines().any(|line| line.trim() == *only));
        self.answers.iter().any(|answer| {
            is_whole_line(answer)
                || pieces.len() > 1 && pieces.iter().all(|piece| answer.contains(piece))
        })
    }

    /// With one word that no answer has put right, or taken out.
    fn with_other_words(&self, core: &str) -> Vec<String> {
        let plain =
            self.blank.replace_all(core, |found: &regex_lite::Captures| " ".repeat(found[0].len()));
        let plain = plain.replace(LINE_END, "  ");
        let mut texts = Vec::new();
        for found in self.word.find_iter(&plain) {
            if self.answers.iter().any(|answer| has_word(answer, found.as_str())) {
                continue;
            }
            let is_like = |word: &&&str| {
                let likeness = strsim::normalized_levenshtein(
                    &word.to_lowercase(),
                    &found.as_str().to_lowercase(),
                );
                likeness >= LEAST_LIKENESS || self.missing_words.len() == 1
            };
            for word in self.missing_words.iter().filter(is_like).chain([&""]) {
                texts.push([&core[..found.start()], word, &core[found.end()..]].concat());
            }
        }
        texts
    }

    fn with_other_decimals(&self, core: &str) -> Vec<String> {
        let numbers = self.lines.iter().flat_map(|line| &line.between);
        let with = |number: &String| {
            self.blank
                .replace_all(core, |blank: &regex_lite::Captures| fitted(&blank[0], number))
                .into_owned()
        };
        numbers.map(with).collect()
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|own| own == word)
}

/// The string's blanks, with the texts of each stretch of the line that has as many numbers. The text
/// at either end may belong to the string that is printed next to this one.
fn as_stretches_of(own: &Template, line: &Template) -> Vec<String> {
    let blanks = own.between.len();
    let is_a_format = own.between.iter().any(|blank| blank.starts_with('%'));
    let mut stretches = Vec::new();
    for (start, texts) in line.texts.windows(blanks + 1).enumerate() {
        let mut texts: Vec<String> = texts.iter().map(|text| escaped(text, is_a_format)).collect();
        let blanks: Vec<String> = own
            .between
            .iter()
            .zip(&line.between[start..])
            .map(|(blank, number)| fitted(blank, number))
            .collect();
        let first = std::mem::take(&mut texts[0]);
        let last = texts.last_mut().map(std::mem::take).unwrap_or_default();
        let middle: String = blanks
            .iter()
            .zip(&texts[1..])
            .flat_map(|(blank, text)| [blank.as_str(), text])
            .collect();
        stretches.extend([
            format!("{first}{middle}{last}"),
            format!("{first}{middle}"),
            format!("{middle}{last}"),
        ]);
    }
    // A call such as Python's `print` puts a space between its arguments by itself.
    stretches
        .extend(stretches.clone().iter().filter(|_| blanks == 0).map(|text| text.trim().into()));
    stretches.retain(|text: &String| !text.is_empty());
    stretches
}

fn escaped(text: &str, is_a_format: bool) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\t', "\\t");
    if is_a_format { text.replace('%', "%%") } else { text }
}

/// A blank for a fraction, with as many decimals as this number has.
fn fitted(blank: &str, number: &str) -> String {
    let decimals = number.split_once('.').map_or(0, |(_, digits)| digits.len());
    if let Some(inside) = blank.strip_prefix('{').filter(|_| decimals > 0) {
        return format!("{{{}:.{decimals}f}}", inside.split([':', '}']).next().unwrap_or_default());
    }
    match blank.strip_suffix(['f', 'g']) {
        Some(front) => {
            format!("%.{decimals}{}f", front.trim_start_matches(|sign: char| !sign.is_alphabetic()))
        }
        None => blank.into(),
    }
}

/// With a space or a line end more, or less.
fn respaced(text: &str) -> Vec<String> {
    let mut texts = vec![
        text.replace(' ', ""),
        text.replace(LINE_END, ""),
        text.replace(LINE_END, " "),
        text.replace("\\t", " "),
    ];
    texts.push(text.replace('%', " %").trim_start().into());
    for gap in [" ", LINE_END] {
        texts.extend([format!("{text}{gap}"), format!("{gap}{text}")]);
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::apply;

    fn offered(format: &str, actual: &str, expected: &str, other_answer: &str) -> Vec<String> {
        let source = format!("int main() {{ printf(\"{format}\", n, x); }}");
        let differences = [Difference { actual: actual.into(), expected: expected.into() }];
        let edits =
            output_edits(source.as_bytes(), Lang::C, &differences, &[expected, other_answer]);
        let edited = edits
            .into_iter()
            .map(|edit| String::from_utf8(apply(source.as_bytes(), &[edit])).unwrap());
        edited.map(|text| text.split('"').nth(1).unwrap().into()).collect()
    }

    #[test]
    fn a_format_takes_its_words_and_its_decimals_from_the_answer() {
        let all = offered(
            r"Area of %d squares: %lf\n",
            "Area of 3 squares: 12.500000\n",
            "The area of 3 squares is 12.50.\n",
            "",
        );
        assert!(all.contains(&r"The area of %d squares is %.2lf.\n".to_string()), "{all:?}");
    }

    #[test]
    fn no_number_is_learnt_and_no_right_message_is_replaced() {
        assert!(
            offered("%d", "41", "42", "")
                .iter()
                .all(|text| !text.contains('4') && text.contains("%d"))
        );
        assert!(offered("none", "none", "7 found", "").iter().all(|text| !text.contains('7')));
        assert!(offered("NO", "NO", "YES", "NO\n").iter().all(|text| !text.contains("YES")));
    }
}
