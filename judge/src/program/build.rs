//! Makes a program ready to run: as given, or from its source in a scratch folder.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use mazejudge_core::stress::{Ending, Run};

use super::command::cannot_start;
use super::languages::SANITIZERS;
use super::own_files::{quoted_files, take_written_files};
use super::process::{Launch, Limits};
use super::source::Source;
use crate::failure::{Failure, Result};

pub struct Program {
    launch: Launch,
    source: Option<Source>,
}

/// Why a source file gave no program.
pub enum Unbuilt {
    /// What the compiler said.
    CompileError(String),
    Failure(Failure),
}

impl From<Failure> for Unbuilt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

impl Program {
    /// A command, which runs in the current folder.
    pub fn given(words: Vec<OsString>) -> Self {
        Self { launch: Launch { words, ..Launch::default() }, source: None }
    }

    pub fn build(path: &Path, memory_limit: u64) -> std::result::Result<Self, Unbuilt> {
        let mut source = Source::copy(path, memory_limit)?;
        let mut first_errors = None;
        for standard in source.language.standards {
            source.standard = standard;
            let run = source.compile("")?;
            match run.ending {
                Ending::Finished => {
                    return Ok(Self {
                        launch: source.launch(source.language.run),
                        source: Some(source),
                    });
                }
                Ending::Crashed(_) => drop(first_errors.get_or_insert(run.stdout + &run.stderr)),
                _ => {
                    return Err(Unbuilt::CompileError(
                        "the compiler ran out of time or memory".into(),
                    ));
                }
            }
        }
        Err(Unbuilt::CompileError(first_errors.unwrap_or_default()))
    }

    /// Builds the program again with sanitizers, in its own place, if its compiler has them.
    pub fn sanitize(&mut self) -> Result<bool> {
        let Some(source) = self.source.as_ref().filter(|source| source.language.has_sanitizers)
        else {
            return Ok(false);
        };
        self.launch.variables.push((
            "ASAN_OPTIONS",
            "detect_leaks=0:handle_abort=1:allocator_may_return_null=1".into(),
        ));
        Ok(source.compile(SANITIZERS)?.ending == Ending::Finished)
    }

    /// The name that its source has in messages, and the source.
    pub fn source(&self) -> Option<(&str, &str)> {
        self.source.as_ref().map(|source| (source.name.as_str(), source.text.as_str()))
    }

    /// A program built from source runs in a new, empty folder each time. `with_files` puts the
    /// input there under each name that the source quotes, and takes what it writes as output.
    pub fn run(&self, input: &str, limits: Limits, with_files: bool) -> Result<Run> {
        let attempt = || {
            let Some(source) = &self.source else { return self.launch.run(input, limits) };
            let folder = tempfile::tempdir_in(source.folder.path())?;
            let names = if with_files { quoted_files(&source.text) } else { Vec::new() };
            let given: Vec<_> = names
                .into_iter()
                .filter(|name| fs::write(folder.path().join(name), input).is_ok())
                .collect();
            let mut run = Launch { folder: Some(folder.path().into()), ..self.launch.clone() }
                .run(input, limits)?;
            if with_files {
                run.files = given;
                take_written_files(folder.path(), input, &mut run)?;
            }
            Ok(run)
        };
        attempt().map_err(|error| cannot_start(&self.launch.words, &error))
    }
}
