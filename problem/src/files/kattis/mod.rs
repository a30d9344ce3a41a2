//! A package in Kattis's format: the legacy one, or 2025-09 and its draft, 2023-07.
//!
//! The specification is at <https://www.kattis.com/problem-package-format/>. Whatever could change
//! a mark and is not supported is refused by name.

mod current;
mod legacy;
mod metadata;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mazejudge_runner::{Failure, Result, Toolchain};

use self::metadata::Metadata;
use super::Contents;
use super::compare::Comparison;
use super::helpers::Helpers;
use super::root::{Root, has_extension};
use super::test::{Checker, FileTest};
use super::validator::Validator;
use crate::Test;
use crate::groups::{Group, Member};
use crate::suite::Scoring;

pub fn is_package(root: &Root) -> Result<bool> {
    let entries = root.entries(root.path())?;
    let misnamed = entries
        .iter()
        .find(|entry| entry.ends_with("problem.yml") || entry.ends_with("problem.yaml.txt"));
    match misnamed {
        Some(file) => Err(root.fault(file, "must be called problem.yaml")),
        None => Ok(metadata::file(root)?.is_some() || root.path().join("data/secret").is_dir()),
    }
}

pub fn read(root: &Root, helpers: &Helpers, exact: bool) -> Result<Contents> {
    let metadata = Metadata::read(root)?;
    let validator = match &metadata.validator {
        Some(path) if exact => {
            return Err(root.fault(path, "judges the outputs, so leave out --exact"));
        }
        Some(path) => Some(Arc::new(Validator {
            helper: helpers.build(path)?,
            points: metadata.validator_points,
        })),
        None => None,
    };
    let data = root.path().join("data");
    let mut reader =
        Reader { root, metadata: &metadata, validator, exact, data: &data, tests: Vec::new() };
    // The draft kept the legacy format's groups for its first years.
    let has_legacy_groups = metadata.is_legacy
        || root.files_below(&data)?.iter().any(|file| file.ends_with(legacy::FILE));
    let Data { groups, most, checker } =
        if has_legacy_groups { legacy::read(&mut reader)? } else { current::read(&mut reader)? };
    let tests = reader.tests;
    if tests.iter().all(FileTest::is_sample) {
        return Err(root.fault(&data.join("secret"), "has no tests"));
    }
    let most = most.filter(|&most| most.is_finite() && most > 0.0 && !metadata.minimises);
    Ok(Contents {
        tests,
        groups: Some(groups),
        scoring: if metadata.is_scored { Scoring::Points { most } } else { Scoring::Shares },
        time_limit: metadata.time_limit,
        memory_limit: metadata.memory_limit,
        output_limit: metadata.output_limit,
        checker,
        right_programs: accepted_submissions(root)?,
        generator: None,
    })
}

/// The quickest languages are first.
fn accepted_submissions(root: &Root) -> Result<Vec<PathBuf>> {
    let mut programs = root.entries(&root.path().join("submissions/accepted"))?;
    programs.retain(|path| path.is_dir() || Toolchain::of(path).is_some());
    programs.sort_by_key(|path| !Toolchain::of(path).is_some_and(Toolchain::is_like_c));
    Ok(programs)
}

fn unsupported(root: &Root, path: &Path, what: &str) -> Failure {
    root.fault(path, format!("asks for {what}, which is not supported"))
}

/// What either format makes of the folder `data`.
struct Data {
    groups: Group,
    /// The points of a right program.
    most: Option<f64>,
    /// The judge of the secret tests.
    checker: Checker,
}

/// Collects the tests.
struct Reader<'a> {
    root: &'a Root,
    metadata: &'a Metadata,
    validator: Option<Arc<Validator>>,
    exact: bool,
    data: &'a Path,
    tests: Vec<FileTest>,
}

impl Reader<'_> {
    /// `place` is where the flags come from, for an error.
    fn checker(&self, flags: &[String], place: &Path) -> Result<Checker> {
        let flags = [&self.metadata.validator_flags, flags].concat();
        if let Some(validator) = &self.validator {
            return Ok(Checker::Validator(Arc::clone(validator), flags));
        }
        let comparison = Comparison::from_flags(&flags)
            .map_err(|fault| self.root.fault(place, format!("cannot be judged: {fault}")))?;
        Ok(Checker::Compare(if self.exact { Comparison::EXACT } else { comparison }))
    }

    /// `neighbours` are the files of its folder.
    fn add_test(
        &mut self,
        input: &Path,
        neighbours: &[PathBuf],
        flags: &[String],
    ) -> Result<Member> {
        let test = FileTest::find(
            self.root,
            self.data,
            input,
            neighbours,
            &["ans"],
            self.checker(flags, input)?,
        )?;
        self.tests.push(test.with_sample(input.starts_with(self.data.join("sample"))));
        Ok(Member::Test(self.tests.len() - 1))
    }

    /// A group's inputs and folders, in the order of their names without `.in`.
    fn members_among(&self, entries: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let mut members: Vec<PathBuf> = entries
            .iter()
            .filter(|entry| entry.is_dir() || has_extension(entry, "in"))
            .cloned()
            .collect();
        for answer in entries.iter().filter(|entry| has_extension(entry, "ans")) {
            if !members.iter().any(|input| input.with_extension("") == answer.with_extension("")) {
                let wanted = self.root.name_of(&answer.with_extension("in"));
                return Err(self
                    .root
                    .fault(answer, format!("has no input; it belongs in {wanted}")));
            }
        }
        members.sort_by_key(|member| {
            if member.is_dir() { member.clone() } else { member.with_extension("") }
                .into_os_string()
        });
        Ok(members)
    }

    fn name_of_group(&self, folder: &Path) -> String {
        folder.strip_prefix(self.data).unwrap_or(folder).to_string_lossy().replace('\\', "/")
    }
}
