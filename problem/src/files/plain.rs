//! A plain folder: each `NAME.in` with its `NAME.out` or `NAME.ans`.

use std::path::{Path, PathBuf};

use mazejudge_base::run::Limits;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::{Result, Toolchain};

use super::compare::Comparison;
use super::root::{Root, has_extension};
use super::test::{Checker, FileTest};
use super::time_limit::TimeLimit;
use super::{Contents, USUAL_MEGABYTES, USUAL_TIME};
use crate::Test;
use crate::suite::Scoring;

const ANSWERS: [&str; 2] = ["out", "ans"];
/// Students see a sample, so a name such as `not-sample` or `counterexample` must not pass for one.
const SAMPLE_NAME: &str = r"(?i)^(samples?/.*|(.*/)?[\d_. -]*samples?[\d_. -]*)$";

pub fn read(root: &Root, exact: bool) -> Result<Contents> {
    let files = root.files_below(root.path())?;
    check_for_strays(root, &files)?;
    let checker = Checker::Compare(if exact { Comparison::EXACT } else { Comparison::default() });
    let sample_name = regex(SAMPLE_NAME);
    let mut tests = Vec::new();
    for input in files.iter().filter(|file| has_extension(file, "in")) {
        let test = FileTest::find(root, root.path(), input, &files, &ANSWERS, checker.clone())?;
        let is_sample = sample_name.is_match(test.name());
        tests.push(test.with_sample(is_sample));
    }
    tests.sort_by_key(|test| !test.is_sample());
    let Some(longest_answer) = tests.iter().map(FileTest::answer_size).max() else {
        return Err(root.fault(
            root.path(),
            "has no tests; each is a file NAME.in, with its answer in NAME.out",
        ));
    };
    Ok(Contents {
        tests,
        groups: None,
        scoring: Scoring::Shares,
        time_limit: TimeLimit::Fixed(USUAL_TIME),
        memory_limit: USUAL_MEGABYTES,
        output_limit: Limits::USUAL_OUTPUT + ((2 * longest_answer) >> 20),
        checker,
        right_programs: Vec::from_iter(program_called(root, "solution")?),
        generator: program_called(root, "generator")?,
    })
}

/// A test that is left out without a word would change every mark.
fn check_for_strays(root: &Root, files: &[PathBuf]) -> Result<()> {
    for file in files {
        let stem = file.with_extension("");
        if has_extension(file, "txt") && (has_extension(&stem, "in") || is_answer(&stem)) {
            return Err(root.fault(
                file,
                "ends in .txt, which an editor may have added; take that off its name",
            ));
        }
        let has_input = files
            .iter()
            .any(|other| has_extension(other, "in") && other.with_extension("") == stem);
        // Compilers give that name to a program.
        if is_answer(file) && !has_input && !file.ends_with("a.out") {
            let wanted = root.name_of(&file.with_extension("in"));
            return Err(root.fault(file, format!("has no input; it belongs in {wanted}")));
        }
        if file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("checker"))
            && Toolchain::of(file).is_some()
        {
            return Err(root.fault(
                file,
                "would not be used; only a Kattis package can have a validator of its own",
            ));
        }
    }
    Ok(())
}

fn is_answer(file: &Path) -> bool {
    ANSWERS.iter().any(|extension| has_extension(file, extension))
}

fn program_called(root: &Root, name: &str) -> Result<Option<PathBuf>> {
    let mut found = root.entries(root.path())?;
    found.retain(|file| Toolchain::of(file).is_some());
    found.retain(|file| file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name)));
    match &found[..] {
        [one, other, ..] => {
            Err(root.fault(one, format!("and {} are both there; keep one", root.name_of(other))))
        }
        _ => Ok(found.pop()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_says_nothing_else_is_a_samples() {
        for name in ["sample", "00-sample", "test/sample-1", "Sample_2", "samples/big"] {
            assert!(regex(SAMPLE_NAME).is_match(name), "{name}");
        }
        for name in ["not-sample", "sample-variant", "resample", "1"] {
            assert!(!regex(SAMPLE_NAME).is_match(name), "{name}");
        }
    }
}
