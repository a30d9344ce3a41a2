//! One test of a folder or a package.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::run::{Ending, Run};
use mazejudge_runner::Result;
use mazejudge_runner::io::files::cannot_read;
use mazejudge_runner::io::text::decode;

use super::compare::{Comparison, words};
use super::root::{Root, has_extension};
use super::text::{self, LARGEST_FILE};
use super::validator::Validator;
use crate::{Judgement, Test};

/// Nothing is known of the problem's algorithm. A slow language reads about this fast.
const TIME_FOR_A_BYTE: Duration = Duration::from_micros(1);
const LEAST_TIME: Duration = Duration::from_micros(500);

#[derive(Clone)]
pub struct FileTest {
    name: String,
    is_sample: bool,
    input: Data,
    answer: Data,
    checker: Checker,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Data {
    /// With no link in its path. It is read for each use, since all tests may not fit in memory.
    File {
        path: PathBuf,
        size: u64,
    },
    Memory(Vec<u8>),
}

/// How an output is judged.
#[derive(Clone)]
pub enum Checker {
    Compare(Comparison),
    /// With its further arguments.
    Validator(Arc<Validator>, Vec<String>),
}

impl Data {
    fn of_file(root: &Root, path: &Path) -> Result<Self> {
        let real = root.resolve(path)?;
        let metadata = real.metadata().map_err(|error| cannot_read(&root.name_of(path), &error))?;
        if !metadata.is_file() || metadata.len() >= LARGEST_FILE {
            return Err(
                root.fault(path, format!("is not a file of under {} MiB", LARGEST_FILE >> 20))
            );
        }
        Ok(Self::File { path: real, size: metadata.len() })
    }

    fn size(&self) -> u64 {
        match self {
            Self::File { size, .. } => *size,
            Self::Memory(bytes) => bytes.len() as u64,
        }
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::File { path, .. } => text::read(path),
            Self::Memory(bytes) => Ok(bytes.clone()),
        }
    }
}

impl FileTest {
    /// Its name is the input's path below `top`. Its answer has the same name with one of these
    /// extensions, and is among `neighbours`.
    pub fn find(
        root: &Root,
        top: &Path,
        input: &Path,
        neighbours: &[PathBuf],
        extensions: &[&str],
        checker: Checker,
    ) -> Result<Self> {
        let stem = input.with_extension("");
        let mut answers: Vec<&PathBuf> =
            neighbours.iter().filter(|file| file.with_extension("") == stem).collect();
        answers.retain(|file| extensions.iter().any(|extension| has_extension(file, extension)));
        let answer = match answers[..] {
            [answer] => answer,
            [] => {
                let wanted = input.with_extension(extensions[0]);
                return Err(root.fault(
                    input,
                    format!("has no answer; it belongs in {}", root.name_of(&wanted)),
                ));
            }
            [one, other, ..] => {
                let [one, other] = [one, other].map(|answer| root.name_of(answer));
                return Err(
                    root.fault(input, format!("has two answers, {one} and {other}; remove one"))
                );
            }
        };
        Ok(Self {
            name: safe_name(stem.strip_prefix(top).unwrap_or(&stem)),
            is_sample: false,
            input: Data::of_file(root, input)?,
            answer: Data::of_file(root, answer)?,
            checker,
        })
    }

    pub fn generated(seed: u64, input: Vec<u8>, answer: Vec<u8>, checker: Checker) -> Self {
        let [input, answer] = [input, answer].map(|bytes| Data::Memory(text::cleaned(bytes)));
        Self { name: format!("generator {seed}"), is_sample: false, input, answer, checker }
    }

    pub fn with_sample(self, is_sample: bool) -> Self {
        Self { is_sample, ..self }
    }

    pub fn size(&self) -> u64 {
        self.input.size()
    }

    pub fn answer_size(&self) -> u64 {
        self.answer.size()
    }
}

/// For each test, the first with the same files and the same judge. Groups share tests by links.
pub fn originals(tests: &[FileTest]) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let mut originals = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        let judge = match &test.checker {
            Checker::Compare(comparison) => format!("{comparison:?}"),
            Checker::Validator(_, arguments) => format!("{arguments:?}"),
        };
        originals.push(*firsts.entry((&test.input, &test.answer, judge)).or_insert(index));
    }
    originals
}

/// A name goes into spreadsheets, and into comments that a platform takes for HTML.
fn safe_name(path: &Path) -> String {
    let parts: Vec<Cow<str>> = path.iter().map(|part| part.to_string_lossy()).collect();
    let is_odd = |character: char| !character.is_alphanumeric() && !"/-_. ".contains(character);
    parts.join("/").replace(is_odd, "_")
}

impl Test for FileTest {
    fn name(&self) -> &str {
        &self.name
    }

    fn is_sample(&self) -> bool {
        self.is_sample
    }

    fn input(&self) -> Result<Cow<'_, [u8]>> {
        Ok(text::with_last_line_ended(self.input.bytes()?).into())
    }

    fn answer(&self) -> Result<String> {
        Ok(decode(&self.answer.bytes()?))
    }

    fn judge(&self, run: &Run) -> Result<Judgement> {
        if run.ending != Ending::Finished {
            return Ok(Judgement::new(run.ending.verdict(), vec![run.ending.message()]));
        }
        // There the C library writes CRLF for each LF.
        let output: Cow<[u8]> = if cfg!(windows) {
            text::cleaned(run.output().into()).into()
        } else {
            run.output().into()
        };
        let answer = self.answer.bytes()?;
        match &self.checker {
            Checker::Compare(comparison) => Ok(comparison.judge(&answer, &output)),
            Checker::Validator(validator, arguments) => {
                let answer = text::with_last_line_ended(answer);
                validator.judge(&self.name, [&self.input()?, &answer], &output, arguments)
            }
        }
    }

    fn time_needed(&self) -> Duration {
        LEAST_TIME + TIME_FOR_A_BYTE * (self.size() + self.answer_size()) as u32
    }

    fn answers_given(&self, run: &Run, _passed: bool) -> HashSet<String> {
        let mut hasher = DefaultHasher::new();
        run.ending.exited().hash(&mut hasher);
        words(run.output()).for_each(|word| word.text.hash(&mut hasher));
        HashSet::from([hasher.finish().to_string()])
    }
}
