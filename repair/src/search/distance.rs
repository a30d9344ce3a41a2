//! How far an output is from the answer.
//!
//! Where every input fails for several reasons, no single edit cures one. But the right edit brings
//! the outputs nearer.

use std::collections::HashMap;

/// The distance of a run that is wrong all through, or has crashed.
pub const FARTHEST: f64 = 1.0;
/// Only an output that passes is nearer.
const NEAREST: f64 = 0.01;
/// The cost grows with the square of this. The start of an output shows what is wrong with it.
const MAX_TOKENS: usize = 200;
/// What a token costs that is right but for its letter case or its decimals, or that has only its
/// decimals right.
const NEARLY_RIGHT: f64 = 0.3;
const RIGHT_FORM: f64 = 0.8;
/// The share of the distance that is for where the spaces are.
const SPACING_SHARE: f64 = 0.2;

/// The numbers, the runs of letters, and each other sign. A prompt is then apart from the answer
/// that follows it.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_start();
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let digits =
            |text: &str| text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len());
        let length = if first.is_ascii_digit() {
            let whole = digits(rest);
            whole
                + rest[whole..]
                    .strip_prefix('.')
                    .map(digits)
                    .filter(|&decimals| decimals > 0)
                    .map_or(0, |decimals| decimals + 1)
        } else if first.is_alphabetic() {
            rest.find(|sign: char| !sign.is_alphabetic()).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let token = &rest[..length];
        rest = rest[length..].trim_start();
        Some(token)
    })
}

/// For an output that fails.
pub fn distance(answer: &str, output: &str) -> f64 {
    let [wanted, found] =
        [answer, output].map(|text| Vec::from_iter(tokens(text).take(MAX_TOKENS)));
    let [wanted_words, words] =
        [answer, output].map(|text| Vec::from_iter(text.split_whitespace().take(MAX_TOKENS)));
    let is_only_spacing = answer
        .split_whitespace()
        .flat_map(str::chars)
        .eq(output.split_whitespace().flat_map(str::chars));
    let content = if is_only_spacing { 0.0 } else { between(&wanted, &found) };
    let mixed = (1.0 - SPACING_SHARE) * content + SPACING_SHARE * between(&wanted_words, &words);
    mixed.clamp(NEAREST, FARTHEST)
}

/// How many of the answer's tokens the output lacks, in whatever order it has the others.
pub fn missing_tokens(answer: &str, output: &str) -> usize {
    let mut lacking: HashMap<&str, usize> = HashMap::new();
    for token in tokens(answer) {
        *lacking.entry(token).or_default() += 1;
    }
    for token in tokens(output) {
        lacking.entry(token).and_modify(|count| *count = count.saturating_sub(1));
    }
    lacking.values().sum()
}

/// Levenshtein's distance, as a share of the longer list.
fn between(wanted: &[&str], found: &[&str]) -> f64 {
    let mut row: Vec<f64> = (0..=found.len()).map(|count| count as f64).collect();
    for (index, right) in wanted.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], (index + 1) as f64);
        for (place, given) in found.iter().enumerate() {
            let best =
                (diagonal + cost(right, given)).min(row[place] + 1.0).min(row[place + 1] + 1.0);
            diagonal = std::mem::replace(&mut row[place + 1], best);
        }
    }
    row[found.len()] / wanted.len().max(found.len()).max(1) as f64
}

fn cost(right: &str, given: &str) -> f64 {
    if right == given {
        return 0.0;
    }
    if right.eq_ignore_ascii_case(given) {
        return NEARLY_RIGHT;
    }
    let [decimals, given_decimals] =
        [right, given].map(|number| number.split_once('.').map_or(0, |(_, digits)| digits.len()));
    if decimals + given_decimals == 0 {
        return 1.0;
    }
    let (Ok(right), Ok(given)) = (right.parse::<f64>(), given.parse::<f64>()) else { return 1.0 };
    let rounding = 0.51 * 0.1_f64.powi(decimals.min(given_decimals) as i32);
    if decimals == given_decimals {
        RIGHT_FORM
    } else if (right - given).abs() <= rounding {
        NEARLY_RIGHT
    } else {
        1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_less_is_nearer() {
        let outputs = [
            "7",
            "Area: 3.000000",
            "Area: 12.500000",
            "Area is12.500000",
            "Area is12.50",
            "Area is 12.50",
        ];
        let distances = outputs.map(|output| distance("Area is 12.50\n", output));
        assert!(distances.is_sorted_by(|one, other| one > other), "{distances:?}");
        assert_eq!(distance("5", "4"), FARTHEST);
    }

    #[test]
    fn a_prompt_does_not_hide_the_answer_that_follows_it() {
        assert_eq!(missing_tokens("5 5", "Enter n:5"), 1);
    }
}
