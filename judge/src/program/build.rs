//! Makes a program ready to run: as given, or from its source in a scratch folder.

use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use mazejudge_core::diagnose::RuntimeError;
use mazejudge_core::language::Message;
use mazejudge_core::mistakes::model::Model;
use mazejudge_core::stress::{Limits, Report, Run};

use super::languages::SANITIZERS;
use super::own_files::{opens_files, quoted_files, take_written_files};
use super::process::Launch;
use super::source::Source;
use super::workspace::Workspace;
use super::{portability, runtime_errors};
use crate::failure::Result;
use crate::io::files::no_scratch;
use crate::io::text::decode;

/// What linkers say of a function that is in another file.
const UNRESOLVED: [&str; 4] =
    ["undefined reference", "undefined symbol", "Undefined symbols", "LNK2019"];

pub struct Program {
    launch: Launch,
    workspace: Option<Arc<Workspace>>,
}

/// What the compiler said, and what that may mean.
pub struct CompileError {
    pub errors: String,
    hint: Option<Message>,
}

impl CompileError {
    pub fn report<P: Model>(self) -> Report<P> {
        Report::compile_error(self.errors, self.hint)
    }
}

impl Program {
    /// A command, which runs in the current folder.
    pub fn given(words: Vec<OsString>) -> Self {
        Self { launch: Launch { words, ..Launch::default() }, workspace: None }
    }

    /// Tries each standard in turn. If none will do, the errors are those of the first.
    pub fn build(source: Source, memory_limit: u64) -> Result<Result<Self, CompileError>> {
        let mut workspace = Workspace::new(source, memory_limit)?;
        let mut first_errors = None;
        for standard in workspace.source.toolchain.standards {
            workspace.standard = standard;
            let mut built = workspace.compile(&workspace.name, "solution", "")?;
            let is_unresolved =
                |errors: &String| UNRESOLVED.iter().any(|words| errors.contains(words));
            if built.as_ref().is_err_and(is_unresolved) && !workspace.source.companions.is_empty() {
                workspace.is_linked_with_companions = true;
                built = workspace.compile(&workspace.name, "solution", "")?;
            }
            log::info!("{} builds as {standard:?}: {}", workspace.name, built.is_ok());
            match built {
                Ok(_) => return Ok(Ok(Self::built(&Arc::new(workspace), "solution"))),
                Err(errors) => first_errors = first_errors.or(Some(errors)),
            }
        }
        workspace.check_the_compiler()?;
        let errors = first_errors.unwrap_or_default();
        let hint = portability::hint(&workspace.source, &errors);
        Ok(Err(CompileError { errors, hint }))
    }

    /// The same program with another text, if that builds.
    pub fn rebuilt(workspace: &Workspace, bytes: Vec<u8>) -> Result<Option<Self>> {
        let source = Source { text: decode(&bytes), bytes, ..workspace.source.clone() };
        Ok(Self::build(source, workspace.memory_limit)?.ok())
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        self.workspace.as_deref()
    }

    fn built(workspace: &Arc<Workspace>, stem: &str) -> Self {
        let launch = workspace.launch(workspace.source.toolchain.run, &workspace.name, stem);
        Self { launch, workspace: Some(Arc::clone(workspace)) }
    }

    /// The program built again with sanitizers, if its compiler has them.
    pub fn sanitized(&self) -> Option<Self> {
        let workspace =
            self.workspace.as_ref().filter(|workspace| workspace.source.toolchain.is_like_c())?;
        workspace.compile(&workspace.name, "sanitized", SANITIZERS).ok()?.ok()?;
        let mut sanitized = Self::built(workspace, "sanitized");
        let options = "detect_leaks=0:handle_abort=1:allocator_may_return_null=1";
        sanitized.launch.variables.push(("ASAN_OPTIONS", options.into()));
        Some(sanitized)
    }

    pub fn may_open_files(&self) -> bool {
        self.workspace.as_ref().is_none_or(|workspace| opens_files(&workspace.source.text))
    }

    pub fn runtime_error(&self, stderr: &str) -> Option<RuntimeError> {
        let source =
            self.workspace.as_ref().map(|workspace| (&*workspace.name, &*workspace.source.text));
        runtime_errors::find(stderr, source)
    }

    pub fn portability_hint(&self, stderr: &str) -> Option<Message> {
        portability::hint(&self.workspace.as_ref()?.source, stderr)
    }

    /// A program built from source runs in a new, empty folder each time. `with_files` puts the
    /// input there under each name that the source quotes, and takes what it writes as output.
    pub fn run(&self, input: &str, limits: Limits, with_files: bool) -> Result<Run> {
        let Some(workspace) = &self.workspace else { return self.launch.run(input, limits) };
        let folder = tempfile::tempdir_in(workspace.folder.path()).map_err(no_scratch)?;
        let mut names = if with_files { quoted_files(&workspace.source.text) } else { Vec::new() };
        names.retain(|name| fs::write(folder.path().join(name), input).is_ok());
        let launch = Launch { folder: Some(folder.path().into()), ..self.launch.clone() };
        let mut run = launch.run(input, limits)?;
        if with_files {
            run.files = names;
            take_written_files(folder.path(), input, &mut run).map_err(no_scratch)?;
        }
        Ok(run)
    }
}
