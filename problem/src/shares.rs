//! A score from tests that have equal shares.

use std::collections::HashSet;

/// How a program did on one test.
pub struct Attempt<'a> {
    pub is_sample: bool,
    pub passed: bool,
    /// The different answers that it has shown it can give.
    pub answers: &'a HashSet<String>,
}

/// A sample is public, so passing it earns nothing, unless there is no other test.
fn is_free(attempt: &Attempt, all: &[Attempt]) -> bool {
    attempt.is_sample && all.iter().any(|other| !other.is_sample)
}

/// Whether it passes some tests and fails others, with one and the same answer. Printing that
/// answer, whatever the input, does as well.
pub fn is_constant(attempts: &[Attempt]) -> bool {
    let earning: Vec<&Attempt> =
        attempts.iter().filter(|attempt| !is_free(attempt, attempts)).collect();
    let answers: HashSet<&String> = earning.iter().flat_map(|attempt| attempt.answers).collect();
    let passed = earning.iter().filter(|attempt| attempt.passed).count();
    answers.len() == 1 && (1..earning.len()).contains(&passed)
}

/// From 0 to 100, rounded down. Failing a sample costs as much as failing any test.
pub fn score(attempts: &[Attempt]) -> usize {
    if is_constant(attempts) {
        return 0;
    }
    let counted: Vec<&Attempt> =
        attempts.iter().filter(|attempt| !(attempt.passed && is_free(attempt, attempts))).collect();
    let passed = counted.iter().filter(|attempt| attempt.passed).count();
    (100 * passed).checked_div(counted.len()).unwrap_or(100)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each test has one answer, which is its letter. A capital is a pass, and `s` is a sample.
    fn score_of(tests: &str) -> usize {
        let given = tests
            .chars()
            .map(|letter| HashSet::from_iter(letter.is_uppercase().then(|| letter.into())));
        let answers: Vec<HashSet<String>> = given.collect();
        let attempts = tests.chars().zip(&answers).map(|(letter, answers)| Attempt {
            is_sample: letter.eq_ignore_ascii_case(&'s'),
            passed: letter.is_uppercase(),
            answers,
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
