//! From the results of the tests to a score that a teacher can defend.

use std::collections::HashSet;

/// How a program did on one test.
pub struct Attempt<'a> {
    pub is_sample: bool,
    pub passed: bool,
    /// The different right answers that the test has.
    pub answers: &'a HashSet<String>,
}

/// Whether it fails somewhere, and all the secret tests that it passes have one and the same answer.
/// Printing that answer, whatever the input, does as well.
pub fn is_constant(attempts: &[Attempt]) -> bool {
    let secret = || attempts.iter().filter(|attempt| !attempt.is_sample);
    let passed = secret().filter(|attempt| attempt.passed);
    let answers: HashSet<&String> = passed.flat_map(|attempt| attempt.answers).collect();
    answers.len() == 1 && secret().any(|attempt| !attempt.passed)
}

/// From 0 to 100, rounded down. A sample is public, so passing it earns nothing; failing it costs as
/// much as any test.
pub fn score(attempts: &[Attempt]) -> usize {
    let counted = || attempts.iter().filter(|attempt| !(attempt.is_sample && attempt.passed));
    if is_constant(attempts) {
        return 0;
    }
    (100 * counted().filter(|attempt| attempt.passed).count())
        .checked_div(counted().count())
        .unwrap_or(100)
}

/// The score on a scale up to `maximum`, rounded down to hundredths.
pub fn mark(score: usize, maximum: f64) -> f64 {
    if score == 100 {
        return maximum;
    }
    // The small addition undoes the error of a product such as 100 × 0.29.
    (score as f64 * maximum + 1e-6).floor() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first test is the sample. Each has one answer, which is its letter; a capital is a pass.
    fn score_of(tests: &str) -> usize {
        let answers: Vec<_> =
            tests.chars().map(|letter| HashSet::from([letter.to_lowercase().collect()])).collect();
        let attempts = tests.chars().zip(&answers).enumerate().map(|(index, (letter, answers))| {
            Attempt { is_sample: index == 0, passed: letter.is_uppercase(), answers }
        });
        score(&attempts.collect::<Vec<_>>())
    }

    #[test]
    fn the_sample_and_a_constant_output_earn_nothing() {
        assert_eq!(
            ["Sabcd", "SAAbc", "SABcd", "sABCD", "SAAAA"].map(score_of),
            [0, 0, 50, 80, 100]
        );
    }
}
