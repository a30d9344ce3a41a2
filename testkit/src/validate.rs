//! `validate` accepts a file just if it is what the writer makes of cases that the judge could send.

use arbitrary::{Result, Unstructured};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::validate::validate;

use super::cases::{Subject, on_any_puzzle, spliced};

/// Runs this check on a puzzle and a text that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    on_any_puzzle!(damaged_file, bytes)
}

fn damaged_file<P: Subject + Judged>(bytes: &mut Unstructured) -> Result<()> {
    const PIECES: [&str; 14] =
        ["", "", " ", "\t", "\r", "\n", "#", ".", "T", "b", "0", "1", "0 0\n", "\u{feff}"];
    let dialect = if P::FORMAT.has_dialects { *bytes.choose(&Dialect::ALL)? } else { Dialect::Uva };
    let valid = input(&[P::arbitrary(bytes)?], dialect);
    let text = if bytes.ratio(1, 8)? {
        bytes.arbitrary()?
    } else {
        spliced(bytes, valid.as_bytes(), &PIECES)?
    };
    let mut faults = Vec::new();
    let mut note = |fault| {
        faults.push(format!("{fault}"));
        true
    };
    validate::<P>(&text[..], dialect, &mut note).expect("memory can be read");

    let cases: Vec<P> = P::reader(&text[..]).into_iter().map_while(|case| case.ok()).collect();
    let is_valid = (cases.len() == 1 || cases.len() > 1 && dialect == Dialect::Uva)
        && cases.iter().all(P::is_for_the_judge)
        && input(&cases, dialect).as_bytes() == text;
    assert_eq!(faults.is_empty(), is_valid, "{faults:?} {}", text.escape_ascii());
    Ok(())
}
