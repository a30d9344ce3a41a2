//! Compares an output with an answer, and says where they first differ.

use mazejudge_base::language::{Message, quote};
use mazejudge_base::message;
use mazejudge_base::run::Verdict;

use crate::Judgement;

#[derive(Debug, Clone, Copy, Default)]
pub struct Comparison {
    pub ignores_case: bool,
    /// The verdict for other white space than the answer's. Without one, any will do.
    pub other_spacing: Option<Verdict>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

pub struct Word<'a> {
    pub text: &'a [u8],
    /// From 1.
    line: usize,
}

/// As C's `isspace` has it.
fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == 0x0b
}

pub fn words(text: &[u8]) -> impl Iterator<Item = Word<'_>> {
    text.split(|&byte| byte == b'\n').zip(1..).flat_map(|(words, line)| {
        words.split(is_space).filter(|text| !text.is_empty()).map(move |text| Word { text, line })
    })
}

impl Word<'_> {
    fn quoted(&self) -> String {
        quote(&String::from_utf8_lossy(self.text))
    }

    fn number(&self) -> Option<f64> {
        str::from_utf8(self.text).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

impl Comparison {
    /// Byte by byte.
    pub const EXACT: Self = Self {
        ignores_case: false,
        other_spacing: Some(Verdict::PresentationError),
        absolute_tolerance: None,
        relative_tolerance: None,
    };

    /// From the arguments of Kattis's default validator.
    pub fn from_flags(flags: &[String]) -> Result<Self, String> {
        let mut comparison = Self { ignores_case: true, ..Self::default() };
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            match flag.as_str() {
                "case_sensitive" => comparison.ignores_case = false,
                "space_change_sensitive" => comparison.other_spacing = Some(Verdict::WrongAnswer),
                "float_absolute_tolerance" => {
                    comparison.absolute_tolerance = Some(tolerance(flag, flags.next())?)
                }
                "float_relative_tolerance" => {
                    comparison.relative_tolerance = Some(tolerance(flag, flags.next())?)
                }
                "float_tolerance" => {
                    comparison.absolute_tolerance = Some(tolerance(flag, flags.next())?);
                    comparison.relative_tolerance = comparison.absolute_tolerance;
                }
                _ => return Err(format!("the default validator has no flag {}", quote(flag))),
            }
        }
        Ok(comparison)
    }

    pub fn judge(&self, answer: &[u8], output: &[u8]) -> Judgement {
        if let Some(difference) = self.first_wrong_word(answer, output) {
            return Judgement::new(Verdict::WrongAnswer, vec![difference]);
        }
        if let Some(verdict) = self.other_spacing
            && let Some(line) = first_line_spaced_otherwise(answer, output)
        {
            return Judgement::new(verdict, vec![message!("output-spacing", line)]);
        }
        Judgement::new(Verdict::Accepted, Vec::new())
    }

    fn first_wrong_word(&self, answer: &[u8], output: &[u8]) -> Option<Message> {
        let mut written = words(output);
        for wanted in words(answer) {
            let Some(found) = written.next() else {
                return Some(message!(
                    "output-ends-early",
                    line = wanted.line,
                    expected = wanted.quoted()
                ));
            };
            if !self.matches(&wanted, &found) {
                return Some(message!(
                    "output-differs",
                    line = found.line,
                    expected = wanted.quoted(),
                    found = found.quoted()
                ));
            }
        }
        written
            .next()
            .map(|found| message!("output-has-more", line = found.line, found = found.quoted()))
    }

    fn matches(&self, wanted: &Word, found: &Word) -> bool {
        let has_tolerance = self.absolute_tolerance.or(self.relative_tolerance).is_some();
        if has_tolerance && let Some(right) = wanted.number() {
            let allowed = self.relative_tolerance.map_or(0.0, |share| share * right.abs());
            let allowed = allowed.max(self.absolute_tolerance.unwrap_or(0.0));
            return found.number().is_some_and(|given| (given - right).abs() <= allowed);
        }
        wanted.text == found.text
            || self.ignores_case && wanted.text.eq_ignore_ascii_case(found.text)
    }
}

fn tolerance(flag: &str, value: Option<&String>) -> Result<f64, String> {
    let tolerance =
        value.and_then(|value| value.parse().ok()).filter(|&tolerance: &f64| tolerance >= 0.0);
    tolerance.ok_or(format!("`{flag}` needs a number after it"))
}

/// For two texts with as many words. An answer whose last line an editor has left open may be ended.
fn first_line_spaced_otherwise(answer: &[u8], output: &[u8]) -> Option<usize> {
    let output =
        if answer.ends_with(b"\n") { output } else { output.strip_suffix(b"\n").unwrap_or(output) };
    let wanted = spacing(answer);
    let found = spacing(output);
    let alike = wanted.iter().zip(&found).take_while(|(one, other)| one == other).count();
    (wanted != found).then(|| 1 + found[..alike].iter().filter(|&&byte| byte == b'\n').count())
}

/// The text with one letter in place of each word.
fn spacing(text: &[u8]) -> Vec<u8> {
    let mut spacing: Vec<u8> =
        text.iter().map(|byte| if is_space(byte) { *byte } else { b'w' }).collect();
    spacing.dedup_by(|next, last| [*next, *last] == *b"ww");
    spacing
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(flags: &str, answer: &str, output: &str) -> bool {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        Comparison::from_flags(&flags)
            .unwrap()
            .judge(answer.as_bytes(), output.as_bytes())
            .is_accepted()
    }

    #[test]
    fn each_flag_of_the_default_validator_counts() {
        assert!(accepts("", "Yes 1\n", " yES\n\n1") && !accepts("", "1.0", "1"));
        assert!(!accepts("case_sensitive", "Yes", "yes"));
        assert!(!accepts("space_change_sensitive", "a b\n", "a  b\n"));
        assert!(!accepts("space_change_sensitive", "a b\n", "a b"));
        assert!(accepts("space_change_sensitive", "a b", "A b\n"));
        assert!(accepts("float_relative_tolerance 0.01", "200 x", "2.01e2 x"));
        assert!(!accepts("float_absolute_tolerance 0.01", "200", "201"));
        assert!(!accepts("float_tolerance 1e9", "1", "nan"));
        assert!(Comparison::from_flags(&["float_tolerance".into()]).is_err());
    }

    #[test]
    fn bytes_that_are_no_text_are_still_told_apart() {
        assert!(!Comparison::default().judge(b"a\xf1o", b"a\xe1o").is_accepted());
    }
}
