//! `check` accepts the reference's words and no others, and names the first case that differs.

use arbitrary::{Result, Unstructured};
use mazejudge_core::check::check;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;

use super::cases::{Subject, on_any_puzzle, spliced};

/// Runs this check on a puzzle and a case that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    on_any_puzzle!(damaged_output, bytes)
}

fn damaged_output<P: Subject + Judged>(bytes: &mut Unstructured) -> Result<()> {
    const PIECES: [&str; 14] =
        ["", " ", "\n", "0", "1", "-", "n", "s", "N", "E", "we", "é", "#", "."];
    let cases = [P::arbitrary(bytes)?, P::arbitrary(bytes)?];
    let right = P::REFERENCE(&input(&cases, Dialect::Uva));
    let damaged = if bytes.ratio(1, 8)? {
        bytes.arbitrary()?
    } else {
        spliced(bytes, right.as_bytes(), &PIECES)?
    };
    let output = String::from_utf8_lossy(&damaged).replace('\x1a', "?");

    let words = right.split_whitespace().count();
    let mut expected = right.split_whitespace();
    let mut found = output.split_whitespace();
    let difference = (0..=words).find(|_| expected.next() != found.next());
    let case = difference.map(|word| (word < words).then_some((word / (words / 2) + 1) as u64));
    let finding = check(&cases, &output, true);
    assert_eq!(finding.as_ref().map(|finding| finding.case()), case, "{cases:?} {output:?}");
    assert!(finding.is_none_or(|finding| {
        finding
            .messages::<P>()
            .iter()
            .all(|message| !message.to_string().contains(|c: char| c.is_control() && c != '\n'))
    }));

    // Without `canonical`, only a route of the same cost is accepted besides.
    let cost = |text: &str| {
        (text.matches(char::is_uppercase).count(), text.matches(char::is_lowercase).count())
    };
    match check(&cases, &output, false) {
        None => assert_eq!(cost(&output), cost(&right), "{cases:?} {output:?}"),
        Some(_) => assert!(case.is_some(), "{cases:?} {output:?}"),
    }
    Ok(())
}
