//! Makes a program ready to run: as given, or from its source in a scratch folder.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::run::{Denial, Ending, Limits, Run, RuntimeError};
use tempfile::TempDir;

use super::confine::Confinement;
use super::languages::SANITIZERS;
use super::own_files::{opens_files, quoted_files, take_written_files};
use super::process::Launch;
use super::source::Source;
use super::workspace::{Compiled, Target, Workspace};
use super::{denials, portability, runtime_errors};
use crate::Result;
use crate::io::files::{no_scratch, write_with_folders};
use crate::io::text::{decode, regex};

/// What linkers say of a function that is in another file.
const UNRESOLVED: [&str; 4] =
    ["undefined reference", "undefined symbol", "Undefined symbols", "LNK2019"];

/// What GCC and Clang say of a standard that is newer than they are.
const UNKNOWN_STANDARD: &str =
    r"(?m)^\S*(?: ?error): (?:unrecognized command.line option|invalid value).*-std=";

const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:allocator_may_return_null=1";

/// Sanitizers need little time to object. They take twice the memory, and this much besides.
const SANITIZED_CPU: Duration = Duration::from_secs(1);
const SANITIZER_MEGABYTES: u64 = 512;

/// What a program is given besides its standard input.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub arguments: &'a [OsString],
    /// A folder that it may read, even if it is confined.
    pub readable: Option<&'a Path>,
}

/// A program that can be run many times.
pub struct Program {
    origin: Origin,
    /// The first thing that confinement has refused it, in any run.
    denial: OnceLock<Denial>,
}

enum Origin {
    /// A command of the user's, which runs in the current folder.
    Given(Vec<OsString>),
    Built(Arc<Workspace>, Variant),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Optimised,
    Sanitized,
}

impl Variant {
    fn target(self, workspace: &Workspace) -> Target<'_> {
        match self {
            Self::Optimised => Target::new(&workspace.name, "solution"),
            Self::Sanitized => Target::new(&workspace.name, "sanitized"),
        }
    }
}

/// What became of a source.
pub enum Build {
    Ready(Program),
    Failed(CompileError),
}

/// What the compiler said, and what that may mean.
pub struct CompileError {
    pub errors: String,
    pub hint: Option<Message>,
}

impl Program {
    /// A command, which runs in the current folder and is never confined.
    pub fn given(words: Vec<OsString>) -> Self {
        Self::new(Origin::Given(words))
    }

    fn new(origin: Origin) -> Self {
        Self { origin, denial: OnceLock::new() }
    }

    /// Tries each standard in turn. If none will do, the errors are those of the first that the
    /// compiler has.
    pub fn build(source: Source, memory_limit: u64, confinement: Confinement) -> Result<Build> {
        let mut workspace = Workspace::new(source, memory_limit, confinement)?;
        let mut first_rejection = None;
        for standard in workspace.source.toolchain.standards {
            workspace.standard = standard;
            match compile_and_link(&mut workspace)? {
                Compiled::Built { .. } => {
                    log::info!("{} builds as {standard:?}", workspace.name);
                    let origin = Origin::Built(Arc::new(workspace), Variant::Optimised);
                    return Ok(Build::Ready(Self::new(origin)));
                }
                Compiled::Rejected { errors } if regex(UNKNOWN_STANDARD).is_match(&errors) => {}
                Compiled::Rejected { errors } => {
                    _ = first_rejection.get_or_insert((*standard, errors))
                }
            }
        }
        let (standard, errors) = first_rejection.unwrap_or((workspace.standard, String::new()));
        workspace.standard = standard;
        workspace.check_the_compiler()?;
        let hint = denials::of_compiler(&workspace, &errors)
            .or_else(|| portability::hint(&workspace.source, &errors));
        Ok(Build::Failed(CompileError { errors: workspace.with_users_name(&errors), hint }))
    }

    /// A workspace's program with another text, if that builds.
    pub fn rebuilt(workspace: &Workspace, bytes: Vec<u8>) -> Result<Option<Self>> {
        let source = Source { text: decode(&bytes), bytes, ..workspace.source.clone() };
        Ok(match Self::build(source, workspace.memory_limit, workspace.confinement.clone())? {
            Build::Ready(program) => Some(program),
            Build::Failed(_) => None,
        })
    }

    /// Where it was built, unless it was given as a command.
    pub fn workspace(&self) -> Option<&Arc<Workspace>> {
        match &self.origin {
            Origin::Given(_) => None,
            Origin::Built(workspace, _) => Some(workspace),
        }
    }

    /// The program built again with sanitizers, if its compiler has them.
    fn sanitized(&self) -> Option<Self> {
        let workspace = self.workspace()?;
        if !workspace.source.toolchain.is_like_c() {
            return None;
        }
        let flags = [SANITIZERS, workspace.quick_flags()].concat();
        match workspace
            .compile(Target { flags: &flags, ..Variant::Sanitized.target(workspace) })
            .ok()?
        {
            Compiled::Built { .. } => {
                Some(Self::new(Origin::Built(Arc::clone(workspace), Variant::Sanitized)))
            }
            Compiled::Rejected { .. } => None,
        }
    }

    pub fn may_open_files(&self) -> bool {
        self.workspace().is_none_or(|workspace| opens_files(&workspace.source.text))
    }

    /// The first thing that confinement has refused it so far.
    pub fn denial(&self) -> Option<&Denial> {
        self.denial.get()
    }

    /// What confinement refused it in this run.
    pub fn denial_in(&self, run: &Run) -> Option<Denial> {
        denials::of_run(self.workspace()?, run)
    }

    pub fn runtime_error(&self, stderr: &str) -> Option<RuntimeError> {
        runtime_errors::find(stderr, self.workspace().map(|workspace| &workspace.source))
    }

    /// What confinement has refused it in this failed run, or that it is written for another system.
    pub fn hints(&self, run: &Run) -> Vec<Message> {
        let denial = self.denial_in(run).map(|denial| denial.message());
        let portability = self
            .workspace()
            .and_then(|workspace| portability::hint(&workspace.source, &run.stderr));
        denial.into_iter().chain(portability).collect()
    }

    /// What a build with sanitizers says of the first of these inputs that it objects to. If
    /// sanitizers cannot be had, they say nothing.
    pub fn sanitize(&self, inputs: &[impl AsRef<[u8]>], limits: Limits) -> Option<RuntimeError> {
        let limits = Limits {
            memory: 2 * limits.memory + SANITIZER_MEGABYTES,
            ..limits.with_cpu(limits.cpu.min(SANITIZED_CPU))
        };
        let sanitized = self.sanitized()?;
        let mut runs =
            inputs.iter().filter_map(|input| sanitized.run(input.as_ref(), limits, false).ok());
        runs.find_map(|run| self.runtime_error(&run.stderr))
    }

    /// Runs one of a problem's own programs. Gives the folder where it ran, too.
    pub fn call(&self, call: Call, input: &[u8], limits: Limits) -> Result<(Run, TempDir)> {
        let Origin::Built(workspace, variant) = &self.origin else {
            unreachable!("a problem's programs are built from source");
        };
        let folder = tempfile::tempdir_in(workspace.folder.path()).map_err(no_scratch)?;
        let mut launch = workspace.runner(variant.target(workspace), folder.path());
        launch.words.extend_from_slice(call.arguments);
        if let Some(policy) = &mut launch.policy {
            policy.allow_reading(call.readable.map(Path::to_path_buf));
        }
        Ok((launch.run(input, limits)?, folder))
    }

    /// A program built from source runs in a new, empty folder each time. `with_files` puts the
    /// input there under each name that the source quotes, and takes what it writes as output.
    pub fn run(&self, input: &[u8], limits: Limits, with_files: bool) -> Result<Run> {
        let (workspace, variant) = match &self.origin {
            Origin::Built(workspace, variant) => (workspace, *variant),
            Origin::Given(words) => {
                return Launch { words: words.clone(), ..Launch::default() }.run(input, limits);
            }
        };
        let folder = tempfile::tempdir_in(workspace.folder.path()).map_err(no_scratch)?;
        let mut names = if with_files { quoted_files(&workspace.source.text) } else { Vec::new() };
        names.retain(|name| write_with_folders(&folder.path().join(name), input).is_ok());

        let mut launch = workspace.runner(variant.target(workspace), folder.path());
        if variant == Variant::Sanitized {
            launch.variables.push(("ASAN_OPTIONS", SANITIZER_OPTIONS.into()));
        }
        let mut run = launch.run(input, limits)?;
        run.stderr = workspace.with_users_name(&run.stderr);
        if let Some(denial) = self.denial_in(&run) {
            self.denial.get_or_init(|| denial);
        }
        // Java stops itself just short of the limit.
        if matches!(run.ending, Ending::Status(_))
            && run.stderr.contains("java.lang.OutOfMemoryError")
        {
            run.ending = Ending::OutOfMemory(limits.memory);
        }
        // What that file printed is no answer of the program's.
        if run.ending != Ending::Finished
            && portability::hidden_module(&workspace.source, &run.stderr).is_some()
        {
            run.stdout.clear();
        }
        if with_files {
            run.files = names;
            take_written_files(folder.path(), input, &mut run).map_err(no_scratch)?;
        }
        Ok(run)
    }
}

/// The program's other files are linked only if it cannot do without them.
fn compile_and_link(workspace: &mut Workspace) -> Result<Compiled> {
    let alone = workspace.compile(Variant::Optimised.target(workspace))?;
    let Compiled::Rejected { errors } = &alone else { return Ok(alone) };
    let is_unresolved = UNRESOLVED.iter().any(|words| errors.contains(words));
    if !is_unresolved || workspace.source.companions.is_empty() {
        return Ok(alone);
    }
    workspace.is_linked_with_companions = true;
    workspace.compile(Variant::Optimised.target(workspace))
}
