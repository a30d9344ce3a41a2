//! Makes edited programs ready to run: all in one build where that can be done.
//!
//! Most edits of C and C++ go into a *schema*, one source in which a number chooses the edit at run
//! time. Those are the quick edits. The rest, such as a new size for an array, are slow: each needs
//! a build of its own. Python needs no build, so all its edits are quick.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mazejudge_mutate::{Dialect, Edit, Places, Schema, apply, edits};

use super::executor::Executor;
use super::side_effects::first_risky_line;
use crate::failure::{Failure, Result};
use crate::io::files::no_scratch;
use crate::io::text::regex;
use crate::program::{Compiled, Confinement, LanguageKind, Program, Target, Workspace, supervisor};

/// A larger source has too many edits for any to be found in time.
pub const LARGEST_SOURCE: usize = 200_000;
/// One error can hide others, so a schema is built again without the edits at fault. After this
/// many builds, the errors that are left are not the edits' fault.
const MAX_BUILDS: usize = 8;
/// In the first builds only the edits with an error are dropped. Later, their neighbours go too.
const EXACT_BUILDS: usize = 2;

/// How the edits of a program are to be run.
#[derive(Clone, Copy)]
pub struct EditOptions {
    /// The words that the program should print.
    pub words: &'static [&'static str],
    /// Whether to fork a running program where the system can, which is far quicker than starting
    /// one.
    pub forks: bool,
    /// Whether the user has agreed that the edits run with all the user's rights.
    pub unconfined: bool,
}

/// Whether a program's edits can be tried.
pub enum Editable {
    Yes(Builder),
    OtherLanguage,
    /// Edits cannot be confined here, and this line may write a file or run a command.
    Risky {
        line: usize,
    },
}

/// Builds the edits of one program.
pub struct Builder {
    pub workspace: Arc<Workspace>,
    pub dialect: Dialect,
    options: EditOptions,
    /// How many files have been written, so that each gets a new name.
    files: AtomicUsize,
}

/// Edits to try on top of some that are already made. All are edits of the user's own source.
pub struct Batch {
    pub made: Vec<Edit>,
    pub edits: Vec<Edit>,
    pub optimised: bool,
    /// With no edit chosen, it is the program with `made`.
    program: BuiltFile,
    /// The number of each edit in that program, if it is a schema.
    numbers: Option<Vec<usize>>,
}

impl Batch {
    /// The edits that are made, and the one with this index.
    pub fn with(&self, index: usize) -> Vec<Edit> {
        [&self.made[..], &self.edits[index..=index]].concat()
    }
}

/// A source in the workspace, and the program that is built from it.
struct BuiltFile {
    file: String,
    program: String,
}

/// One edit, at its place in two texts.
struct Candidate {
    /// In the source that has the edits made so far.
    in_edited: Edit,
    in_original: Edit,
}

impl Builder {
    /// Edits are confined, even if the program itself is not.
    pub fn for_program(program: &Program, mut options: EditOptions) -> Result<Editable> {
        let Some(own) = program.workspace() else { return Ok(Editable::OtherLanguage) };
        let dialect = match own.source.toolchain.kind {
            LanguageKind::C => Dialect::C,
            LanguageKind::Cpp => Dialect::Cpp,
            LanguageKind::Python => Dialect::Python,
            _ => return Ok(Editable::OtherLanguage),
        };
        let mut workspace = Arc::clone(own);
        if matches!(own.confinement, Confinement::Off) && !options.unconfined {
            match supervisor::check_confinement() {
                Ok(()) => {
                    let submission = own.included_files()?;
                    workspace = Arc::new(own.copy(Confinement::On { submission })?);
                }
                Err(reason) => {
                    log::info!("edits cannot be confined: {reason}");
                    if let Some(line) = first_risky_line(&own.source.text, dialect) {
                        return Ok(Editable::Risky { line });
                    }
                }
            }
        }
        options.forks &= cfg!(target_os = "linux");
        Ok(Editable::Yes(Self { workspace, dialect, options, files: 0.into() }))
    }

    /// The user's source with these edits.
    pub fn source(&self, edits: &[Edit]) -> Vec<u8> {
        apply(&self.workspace.source.bytes, edits)
    }

    /// The edits that need no build of their own. `None` if no schema builds.
    pub fn quick(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        let source = self.source(made);
        let mut candidates = self.candidates(&source, made);
        if self.dialect == Dialect::Python {
            let edits = candidates.into_iter().map(|candidate| candidate.in_original).collect();
            return Ok(self.plain(made, optimised)?.map(|batch| Batch { edits, ..batch }));
        }
        let places = Places::of(&source, self.dialect);
        candidates.retain(|candidate| places.hold(&candidate.in_edited));
        // The number 0 chooses no edit.
        let numbered = |number: usize| &candidates[number - 1];
        let mut numbers: Vec<usize> = (1..=candidates.len()).collect();
        let mut flags: &[&str] = &[];
        for build in 0..MAX_BUILDS {
            let schema = Schema::new(&places, numbers.iter().map(|&n| (n, &numbered(n).in_edited)));
            let (program, compiled) = self.compile(&schema.source, optimised, flags)?;
            let Compiled::Rejected { errors } = compiled else {
                let edits = numbers.iter().map(|&n| numbered(n).in_original.clone()).collect();
                let numbers = Some(numbers);
                return Ok(Some(Batch { made: made.into(), edits, optimised, program, numbers }));
            };
            drop_failing_edits(&mut numbers, &schema, &errors, build < EXACT_BUILDS);
            // Clang stops after 20 errors, and then names this flag. GCC would refuse it.
            if errors.contains("-ferror-limit") {
                flags = &["-ferror-limit=0"];
            }
        }
        Ok(None)
    }

    /// The edits that each need a build. Without a schema, that is all of them.
    pub fn slow(&self, made: &[Edit], optimised: bool, has_schema: bool) -> Result<Option<Batch>> {
        if self.dialect == Dialect::Python {
            return Ok(None);
        }
        let source = self.source(made);
        let places = Places::of(&source, self.dialect);
        let mut edits: Vec<Edit> = self
            .candidates(&source, made)
            .into_iter()
            .filter(|candidate| !has_schema || !places.hold(&candidate.in_edited))
            .map(|candidate| candidate.in_original)
            .collect();
        if self.dialect == Dialect::Cpp {
            // The others are slow only by chance, as with a constant or a macro.
            edits.sort_by_key(|edit| edit.kind != mazejudge_mutate::Kind::Declaration);
        }
        Ok(self.plain(made, optimised)?.map(|batch| Batch { edits, ..batch }))
    }

    /// The program with these edits, and none to try. `None` if it does not build.
    pub fn plain(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        let program = if self.dialect == Dialect::Python {
            let file = self.write("py", include_bytes!("server.py"))?;
            BuiltFile { file, program: String::new() }
        } else {
            match self.compile(&self.source(made), optimised, &[])? {
                (program, Compiled::Built { .. }) => program,
                (_, Compiled::Rejected { .. }) => return Ok(None),
            }
        };
        Ok(Some(Batch { made: made.into(), edits: Vec::new(), optimised, program, numbers: None }))
    }

    /// Each edit of this source that leaves those in `made` alone.
    fn candidates(&self, source: &[u8], made: &[Edit]) -> Vec<Candidate> {
        let candidate =
            |edit: Edit| Some(Candidate { in_original: edit.rebased(made)?, in_edited: edit });
        edits(source, self.dialect, self.options.words).into_iter().filter_map(candidate).collect()
    }

    /// An executor with the batch's program, and no further edit.
    pub fn executor(&self, batch: &Batch) -> Result<Executor> {
        let executor = self.executor_for(&batch.program)?;
        if self.dialect == Dialect::Python {
            executor.load(&self.source(&batch.made))?;
        }
        Ok(executor)
    }

    /// Sets an executor to one of the batch's edits, and returns the number to run it by. `None` if
    /// it does not build.
    pub fn choose(
        &self,
        batch: &Batch,
        index: usize,
        executor: &mut Executor,
    ) -> Result<Option<usize>> {
        if let Some(numbers) = &batch.numbers {
            return Ok(Some(numbers[index]));
        }
        let source = self.source(&batch.with(index));
        if self.dialect == Dialect::Python {
            executor.load(&source)?;
            return Ok(Some(0));
        }
        let (program, Compiled::Built { .. }) = self.compile(&source, batch.optimised, &[])? else {
            return Ok(None);
        };
        *executor = self.executor_for(&program)?;
        Ok(Some(0))
    }

    fn executor_for(&self, built: &BuiltFile) -> Result<Executor> {
        let folder = tempfile::tempdir_in(self.workspace.folder.path()).map_err(no_scratch)?;
        let launch = self.workspace.runner(Target::new(&built.file, &built.program), folder.path());
        Ok(Executor::new(launch, folder, self.options.forks))
    }

    /// Returns the new file's name.
    fn write(&self, extension: &str, content: &[u8]) -> Result<String> {
        let name = format!("edit_{}.{extension}", self.files.fetch_add(1, Relaxed));
        self.workspace.write(&name, content).map_err(no_scratch)?;
        Ok(name)
    }

    /// Builds a source together with `server.c`.
    fn compile(
        &self,
        source: &[u8],
        optimised: bool,
        more_flags: &[&str],
    ) -> Result<(BuiltFile, Compiled)> {
        let extension = self.workspace.source.toolchain.extensions[0];
        let file = self.write(extension, source)?;
        let server = self.write(extension, include_bytes!("server.c"))?;
        let program = file.replace('.', "_");
        let level = if optimised { "-O2" } else { "-O0" };
        // A value in braces is no longer a constant once it is chosen at run time.
        let flags = [&[level, "-Wno-narrowing", &server], more_flags].concat();
        let target = Target { flags: &flags, ..Target::new(&file, &program) };
        let compiled = match self.workspace.compile(target) {
            Ok(compiled) => compiled,
            Err(Failure::Interrupted) => return Err(Failure::Interrupted),
            // A compiler that gives up on an edit has only said that it does not build.
            Err(failure) => Compiled::Rejected { errors: failure.to_string() },
        };
        Ok((BuiltFile { file, program }, compiled))
    }
}

/// Takes out the numbers of the edits that the compiler's errors point to.
fn drop_failing_edits(numbers: &mut Vec<usize>, schema: &Schema, errors: &str, is_exact: bool) {
    let lines = lines_with_errors(errors);
    let mut blamed = schema.blamed(&lines);
    if blamed.is_empty() || !is_exact {
        blamed = schema.around(&lines);
    }
    log::info!("{} of {} edits do not build", blamed.len(), numbers.len());
    if blamed.is_empty() {
        // The compiler may have found it too large. The likeliest edits are first.
        log::debug!("{errors}");
        numbers.truncate(numbers.len() / 3);
    }
    numbers.retain(|number| !blamed.contains(number));
}

/// The lines of an edited source that have an error, or lead to one in a template or a macro.
fn lines_with_errors(errors: &str) -> Vec<usize> {
    let place = r"(?m)^edit_\d+\.\w+:(\d+):(\d+:)? *(error|required from|note: in expansion|note: in instantiation)";
    regex(place).captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect()
}
