//! A setter's own input files as tests.

use std::path::Path;

use mazejudge_base::language::Language;
use mazejudge_core::mistakes::suite::{Test, test};
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::validate::validate;
use mazejudge_runner::io::files::{Input, cannot_read};
use mazejudge_runner::{Failure, Result};

use crate::status::bad_input;

/// Thousands of the largest cases, and more than any judge takes in one file.
const LARGEST_FILE: u64 = 256 << 20;

/// Fails at the first fault that `validate` finds.
pub fn read<P: Judged>(path: &Path, dialect: Dialect) -> Result<Test<P>> {
    let input = Input::open(path)?;
    let name = input.name.clone();
    let bytes = input.into_bytes(LARGEST_FILE)?;
    let mut first_fault = None;
    let validated = validate::<P>(&bytes[..], dialect, &mut |fault| {
        first_fault.get_or_insert(fault);
        false
    });
    validated.map_err(|error| cannot_read(&name, &error))?;
    if let Some(fault) = first_fault {
        return Err(Failure::Placed(format!("{name}:{fault}")));
    }
    let cases: Result<Vec<P>, _> = P::reader(&bytes[..]).into_iter().collect();
    Ok(test(test_name(path), cases.map_err(|error| bad_input(&name, &error, Language::english()))?))
}

/// Only what every judge takes in a file's name, and what needs no quotes in its settings.
fn test_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|character: char| !character.is_ascii_alphanumeric());
    ["own"].into_iter().chain(words.filter(|word| !word.is_empty())).collect::<Vec<_>>().join("-")
}
