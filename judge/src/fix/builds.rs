//! Makes edited programs ready to run: all in one build where that can be done.
//!
//! Most edits of C and C++ go into a *schema*, one source in which a number chooses the edit at run
//! time. Those are the quick edits. The rest, such as a new size for an array, are slow: each needs
//! a build of its own. Python needs no build, so all its edits are quick. `java` builds Java's.

use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use mazejudge_mutate::{
    Change, Dialect, Edit, Kind, Places, Rewrite, Schema, apply, edits, rewrites,
};
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::os::threads::lock;
use mazejudge_runner::{
    Compiled, Confinement, Failure, Program, Result, Target, Workspace, self_test,
};

use super::executor::{Executor, Serving};
use super::java::{self, Packages};
use super::schema::{MAX_BUILDS, drop_failing_edits};
use super::side_effects::first_risky_line;

/// A larger source has too many edits for any to be found in time.
pub const LARGEST_SOURCE: usize = 200_000;
/// Java builds a copy of the source for each slow edit, so it takes only the likeliest.
const MAX_JAVA_COPIES: usize = 150;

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
    /// The edits that a schema had to drop. Leaving them out of the next saves it a build.
    unbuildable: Mutex<HashSet<Vec<Change>>>,
}

/// Edits to try on top of some that are already made. All are edits of the user's own source.
pub struct Batch {
    pub made: Vec<Edit>,
    pub edits: Vec<Edit>,
    pub optimised: bool,
    /// With no edit chosen, it is the program with `made`.
    program: BuiltFile,
    /// The number of each edit in that program, if it has them all.
    numbers: Option<Vec<usize>>,
}

impl Batch {
    /// The edits that are made, and the one with this index.
    pub fn with(&self, index: usize) -> Vec<Edit> {
        [&self.made[..], &self.edits[index..=index]].concat()
    }

    /// Puts the edits that are wanted first, and keeps their order otherwise.
    pub fn prefer(&mut self, is_wanted: impl Fn(&Edit) -> bool) {
        let mut order: Vec<usize> = (0..self.edits.len()).collect();
        order.sort_by_key(|&index| !is_wanted(&self.edits[index]));
        self.edits = order.iter().map(|&index| self.edits[index].clone()).collect();
        if let Some(numbers) = &mut self.numbers {
            *numbers = order.iter().map(|&index| numbers[index]).collect();
        }
    }
}

/// A source in the workspace, and the program that is built from it. For Java, that is the prefix of
/// some packages.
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

impl Candidate {
    /// Those of an edited source's edits that leave the ones in `made` alone.
    fn all(edits: Vec<Edit>, made: &[Edit]) -> Vec<Self> {
        let candidate =
            |edit: Edit| Some(Self { in_original: edit.rebased(made)?, in_edited: edit });
        edits.into_iter().filter_map(candidate).collect()
    }
}

impl Builder {
    /// Edits are confined, even if the program itself is not.
    pub fn for_program(program: &Program, mut options: EditOptions) -> Result<Editable> {
        let Some(own) = program.workspace() else { return Ok(Editable::OtherLanguage) };
        let Some(dialect) = super::dialect(own.source.toolchain) else {
            return Ok(Editable::OtherLanguage);
        };
        let mut workspace = Arc::clone(own);
        if matches!(own.confinement, Confinement::Off) && !options.unconfined {
            match self_test::run(&Confinement::On { submission: Vec::new() }) {
                Ok(()) => workspace = Arc::new(own.confined_copy()?),
                Err(reason) => {
                    log::info!("edits cannot be confined: {reason}");
                    if let Some(line) = first_risky_line(&own.source.text, dialect) {
                        return Ok(Editable::Risky { line });
                    }
                }
            }
        }
        options.forks &= cfg!(target_os = "linux");
        Ok(Editable::Yes(Self {
            workspace,
            dialect,
            options,
            files: 0.into(),
            unbuildable: Mutex::default(),
        }))
    }

    /// The user's source with these edits.
    pub fn source(&self, edits: &[Edit]) -> Vec<u8> {
        apply(&self.workspace.source.bytes, edits)
    }

    /// The edits that need no build of their own. `None` if no schema builds.
    pub fn quick(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        let source = self.source(made);
        let mut candidates = self.small_edits(&source, made);
        if self.dialect == Dialect::Python {
            return self.one_by_one(made, candidates, optimised);
        }
        let places = Places::of(&source, self.dialect);
        candidates.retain(|candidate| places.hold(&candidate.in_edited));
        candidates
            .retain(|candidate| !lock(&self.unbuildable).contains(&candidate.in_original.changes));
        let batch = match self.dialect {
            Dialect::Java => self.in_packages(made, &candidates, true)?,
            _ => self.in_one_schema(made, &candidates, &places, optimised)?,
        };
        if let Some(batch) = &batch {
            let built: HashSet<_> = batch.edits.iter().map(|edit| &edit.changes).collect();
            let all = candidates.into_iter().map(|candidate| candidate.in_original.changes);
            lock(&self.unbuildable).extend(all.filter(|changes| !built.contains(changes)));
        }
        Ok(batch)
    }

    fn in_one_schema(
        &self,
        made: &[Edit],
        candidates: &[Candidate],
        places: &Places,
        optimised: bool,
    ) -> Result<Option<Batch>> {
        // The number 0 chooses no edit.
        let numbered = |number: usize| &candidates[number - 1];
        let mut numbers: Vec<usize> = (1..=candidates.len()).collect();
        let mut flags: &[&str] = &[];
        for build in 0..MAX_BUILDS {
            let schema = Schema::new(places, numbers.iter().map(|&n| (n, &numbered(n).in_edited)));
            let (program, compiled) = self.compile(&schema.source, optimised, flags)?;
            let Compiled::Rejected { errors } = compiled else {
                let edits = numbers.iter().map(|&n| numbered(n).in_original.clone()).collect();
                let numbers = Some(numbers);
                return Ok(Some(Batch { made: made.into(), edits, optimised, program, numbers }));
            };
            drop_failing_edits(&mut numbers, &schema, &lines_with_errors(&errors), build);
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
        let mut candidates = self.small_edits(&source, made);
        candidates.retain(|candidate| !has_schema || !places.hold(&candidate.in_edited));
        if self.dialect == Dialect::Cpp {
            // The others are slow only by chance, as with a constant or a macro.
            candidates.sort_by_key(|candidate| candidate.in_edited.kind != Kind::Declaration);
        }
        self.one_by_one(made, candidates, optimised)
    }

    /// The repairs of these kinds for the program's search. `None` if there are none.
    pub fn rewrites(
        &self,
        made: &[Edit],
        kinds: &[Rewrite],
        optimised: bool,
    ) -> Result<Option<Batch>> {
        let candidates = Candidate::all(rewrites(&self.source(made), self.dialect, kinds), made);
        if candidates.is_empty() {
            return Ok(None);
        }
        self.one_by_one(made, candidates, optimised)
    }

    /// The program with these edits, and none to try. `None` if it does not build.
    pub fn plain(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        self.one_by_one(made, Vec::new(), optimised)
    }

    /// A batch whose edits each get a source of their own.
    fn one_by_one(
        &self,
        made: &[Edit],
        mut candidates: Vec<Candidate>,
        optimised: bool,
    ) -> Result<Option<Batch>> {
        let program = match self.dialect {
            Dialect::Java => {
                candidates.truncate(MAX_JAVA_COPIES);
                return self.in_packages(made, &candidates, false);
            }
            Dialect::Python => {
                let file = self.write("py", include_bytes!("server.py"))?;
                BuiltFile { file, program: String::new() }
            }
            Dialect::C | Dialect::Cpp => match self.compile(&self.source(made), optimised, &[])? {
                (program, Compiled::Built { .. }) => program,
                (_, Compiled::Rejected { .. }) => return Ok(None),
            },
        };
        let edits = candidates.into_iter().map(|candidate| candidate.in_original).collect();
        Ok(Some(Batch { made: made.into(), edits, optimised, program, numbers: None }))
    }

    fn in_packages(
        &self,
        made: &[Edit],
        candidates: &[Candidate],
        as_schemata: bool,
    ) -> Result<Option<Batch>> {
        let prefix = format!("edit_{}_", self.files.fetch_add(1, Relaxed));
        let edits: Vec<Edit> = candidates.iter().map(|it| it.in_edited.clone()).collect();
        let source = &self.source(made);
        let packages =
            Packages { workspace: &self.workspace, prefix: &prefix, source, edits: &edits };
        let Some(built) = packages.build(as_schemata)? else { return Ok(None) };
        Ok(Some(Batch {
            made: made.into(),
            edits: built.iter().map(|&(index, _)| candidates[index].in_original.clone()).collect(),
            optimised: true,
            program: BuiltFile { file: String::new(), program: prefix },
            numbers: Some(built.iter().map(|&(_, number)| number).collect()),
        }))
    }

    fn small_edits(&self, source: &[u8], made: &[Edit]) -> Vec<Candidate> {
        Candidate::all(edits(source, self.dialect, self.options.words), made)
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
        if self.dialect == Dialect::Java {
            let launch = java::host(&self.workspace, &built.program, folder.path());
            return Ok(Executor::new(launch, folder, Serving::Only));
        }
        let launch = self.workspace.runner(Target::new(&built.file, &built.program), folder.path());
        let serving = if self.options.forks { Serving::IfItWorks } else { Serving::Never };
        Ok(Executor::new(launch, folder, serving))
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
        let flags = [&[level, "-Wno-narrowing", &server], self.workspace.quick_flags(), more_flags]
            .concat();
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

/// The lines of an edited source that have an error, or lead to one in a template or a macro.
fn lines_with_errors(errors: &str) -> Vec<usize> {
    let place = r"(?m)^edit_\d+\.\w+:(\d+):(\d+:)? *(error|required from|note: in expansion|note: in instantiation)";
    regex(place).captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect()
}
