//! A copy of a program in a scratch folder, and how it is built there.

mod launch;

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs, io};

use mazejudge_base::run::{Ending, Limits};
use tempfile::TempDir;

use super::confine::{Confinement, Policy};
use super::languages::{LanguageKind, Toolchain};
use super::source::Source;
use super::tools::Tool;
use crate::io::files::{no_scratch, write_with_folders};
use crate::io::text::regex;
use crate::os::scratch;
use crate::{Classes, Failure, Result, failure};

/// Far more than any solution needs, so that only a runaway template or macro is stopped.
const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_MEGABYTES: u64 = 2048;

/// For a standard library that lacks GCC's header of that name. It is looked for last.
const ALL_HEADERS: &str = include_str!("../stdc++.h");

const COMMON_HEADERS: &str = include_str!("../common_headers.h");

/// Since 3.14, Python's `multiprocessing` talks to a server through a socket, which confinement
/// refuses. This makes it fork, as it did before.
const FORKING: &str = "\
from multiprocessing import context
context._default_context._default_context = context._concrete_contexts['fork']
";

/// What compilers say when the machine fails them, and not the source.
const MACHINE_FAULTS: [&str; 10] = [
    "No space left on device",
    "File too large",
    "File size limit exceeded",
    "Disk quota exceeded",
    "Cannot allocate memory",
    "virtual memory exhausted",
    "out of memory allocating",
    "Killed signal terminated",
    "internal compiler error",
    "cannot execute",
];

pub struct Workspace {
    pub source: Source,
    /// The name of the source's copy.
    pub name: String,
    /// The standard of its language that it is built with.
    pub standard: &'static str,
    pub is_linked_with_companions: bool,
    pub folder: TempDir,
    /// In megabytes.
    pub memory_limit: u64,
    pub confinement: Confinement,
    tool: Tool,
    main_class: String,
    /// Found out once, for all copies.
    needs_only_common_headers: Arc<OnceLock<bool>>,
}

/// One thing to build in a workspace.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// The name of a source file in the workspace.
    pub file: &'a str,
    /// The name of the program to make, with no extension.
    pub program: &'a str,
    /// Further arguments for the compiler.
    pub flags: &'a [&'a str],
    pub shows_warnings: bool,
    /// The class to start, if it is not the source's own.
    pub class: Option<&'a str>,
}

impl<'a> Target<'a> {
    pub fn new(file: &'a str, program: &'a str) -> Self {
        Self { file, program, flags: &[], shows_warnings: false, class: None }
    }
}

/// The compiler's verdict on a source.
pub enum Compiled {
    Built { messages: String },
    Rejected { errors: String },
}

impl Workspace {
    pub fn new(source: Source, memory_limit: u64, confinement: Confinement) -> Result<Self> {
        let toolchain = source.toolchain;
        let classes = match toolchain.kind {
            LanguageKind::Java => Classes::of(&source.text),
            _ => Classes::default(),
        };
        let stem = classes.public.unwrap_or_else(|| safe_stem(&source.path, toolchain));
        let workspace = Self {
            name: format!("{stem}.{}", known_extension(&source.path, toolchain)),
            source,
            standard: toolchain.standards[0],
            is_linked_with_companions: false,
            tool: Tool::find(toolchain)?,
            folder: scratch::folder().map_err(no_scratch)?,
            memory_limit,
            confinement,
            main_class: classes.main,
            needs_only_common_headers: Arc::default(),
        };
        workspace.copy_files().map_err(no_scratch)?;
        Ok(workspace)
    }

    /// A confined workspace that builds the same source in the same way. It gets copies of the
    /// program's other files, since Landlock cannot allow a file on every file system.
    pub fn confined_copy(&self) -> Result<Self> {
        let root = self.folder.path().join("copies");
        let mut submission = vec![root.clone()];
        let allowed = self.policy(Policy::for_compiler(self.folder.path()));
        for file in self.included_files()? {
            let real = file.canonicalize().unwrap_or_default();
            if file.starts_with(&self.folder) || allowed.is_readable(&real) {
                continue;
            }
            let copied =
                fs::read(&file).and_then(|bytes| write_with_folders(&beneath(&root, &file), bytes));
            copied.map_err(no_scratch)?;
            // A header that is included by its whole path is looked for only there.
            if self.source.text.contains(&*file.to_string_lossy()) {
                submission.push(real);
            }
        }

        let mut source = self.source.clone();
        if source.toolchain.is_like_c() {
            for path in source
                .companions
                .iter_mut()
                .chain(&mut source.include_folders)
                .chain([&mut source.path])
            {
                *path = beneath(&root, path);
            }
            fs::create_dir_all(source.home()).map_err(no_scratch)?;
        }
        let mut copy = Self::new(source, self.memory_limit, Confinement::On { submission })?;
        copy.standard = self.standard;
        copy.is_linked_with_companions = self.is_linked_with_companions;
        copy.needs_only_common_headers = Arc::clone(&self.needs_only_common_headers);
        Ok(copy)
    }

    /// C and C++ find their other files where those are. The other languages need them here.
    fn copy_files(&self) -> io::Result<()> {
        if self.source.toolchain.is_like_c() {
            self.write("fallback/bits/stdc++.h", ALL_HEADERS)?;
            self.write("common/bits/stdc++.h", COMMON_HEADERS)?;
        } else {
            for helper in self.source.helpers() {
                self.write(&helper.path, &helper.bytes)?;
            }
        }
        if self.needs_forking() {
            self.write("forking/sitecustomize.py", FORKING)?;
        }
        self.write(&self.name, &self.source.bytes)
    }

    fn needs_forking(&self) -> bool {
        let starts_processes =
            ["multiprocessing", "ProcessPool"].iter().any(|word| self.source.text.contains(word));
        self.source.toolchain.kind == LanguageKind::Python
            && matches!(self.confinement, Confinement::On { .. })
            && starts_processes
    }

    /// A tool's messages, with the user's own name for the source in place of our copy's.
    pub fn with_users_name(&self, messages: &str) -> String {
        if !messages.contains(&self.name) {
            return messages.into();
        }
        let folder = regex_lite::escape(&self.folder.path().to_string_lossy());
        let copy = regex(&format!(r"(?:{folder}[/\\]|\b){}\b", regex_lite::escape(&self.name)));
        copy.replace_all(messages, regex_lite::NoExpand(&self.source.name)).into_owned()
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        write_with_folders(&self.folder.path().join(name), content)
    }

    /// # Errors
    /// If the compiler fails for another reason than the source.
    pub fn compile(&self, target: Target) -> Result<Compiled> {
        let run = self.compiler(target).run(b"", Limits::new(BUILD_TIME, BUILD_MEGABYTES))?;
        let messages = run.stdout + &run.stderr;
        // A source could quote these words in an error of its own.
        let machine_fault = MACHINE_FAULTS
            .into_iter()
            .find(|fault| messages.contains(fault) && !self.source.text.contains(fault));
        let cause = match (run.ending, machine_fault) {
            (Ending::Finished, _) => {
                make_executable(&self.executable(target)).map_err(no_scratch)?;
                return Ok(Compiled::Built { messages });
            }
            (Ending::Status(_), None) => return Ok(Compiled::Rejected { errors: messages }),
            (Ending::Status(_), Some(fault)) => format!("it says \"{fault}\""),
            (Ending::Crashed(signal), _) => format!("it ended with {signal}"),
            (Ending::OutOfMemory(limit), _) => format!("it needed over {limit} MB"),
            (Ending::Denied(denial), _) => format!("it was stopped. {}", denial.message()),
            _ => format!("it did not finish in {} s", BUILD_TIME.as_secs()),
        };
        Err(not_judged(&cause))
    }

    /// Flags that speed up a build whose verdict is not the judge's. Most of the time goes to
    /// reading `bits/stdc++.h`, so a source that needs only a part of it gets only that.
    pub fn quick_flags(&self) -> &'static [&'static str] {
        const FLAG: &str = "-Icommon";
        let builds = || {
            let target =
                Target { flags: &[FLAG, "-fsyntax-only"], ..Target::new(&self.name, "common") };
            self.source.text.contains("bits/stdc++.h")
                && matches!(self.compile(target), Ok(Compiled::Built { .. }))
        };
        if *self.needs_only_common_headers.get_or_init(builds) { &[FLAG] } else { &[] }
    }

    /// Fails if the compiler builds nothing at all, as when its linker or its library is missing.
    pub fn check_the_compiler(&mut self) -> Result<()> {
        let name = format!("trivial.{}", self.source.toolchain.extensions[0]);
        self.write(&name, self.source.toolchain.trivial).map_err(no_scratch)?;
        self.is_linked_with_companions = false;
        match self.compile(Target::new(&name, "trivial"))? {
            Compiled::Built { .. } => Ok(()),
            Compiled::Rejected { errors } => Err(not_judged(&format!(
                "it cannot build an empty program:\n{}",
                errors.trim_end()
            ))),
        }
    }

    /// Every file that a C or C++ program is built from, as its compiler lists them.
    fn included_files(&self) -> Result<Vec<PathBuf>> {
        if !self.source.toolchain.is_like_c() {
            return Ok(Vec::new());
        }
        let target = Target { flags: &["-M", "-H"], ..Target::new(&self.name, "includes") };
        // With several sources, a compiler refuses to name its output.
        let mut listing = self.compiler(target);
        if let Some(flag) = listing.words.iter().position(|word| word == "-o") {
            listing.words.drain(flag..=flag + 1);
        }
        let run = listing.run(b"", Limits::new(BUILD_TIME, BUILD_MEGABYTES))?;
        // Each header is on a line of its own, after a dot for each level of nesting.
        let headers = run.stderr.lines().filter(|line| line.starts_with('.'));
        let headers = headers.map(|line| PathBuf::from(line.trim_start_matches('.').trim()));
        let files = headers.chain(self.source.companions.iter().cloned());
        Ok(files.map(|file| self.folder.path().join(file)).filter(|file| file.is_file()).collect())
    }

    fn executable(&self, target: Target) -> PathBuf {
        self.folder.path().join(format!("{}{}", target.program, env::consts::EXE_SUFFIX))
    }
}

/// The same path under another root, which no `..` can leave.
fn beneath(root: &Path, path: &Path) -> PathBuf {
    let mut inside = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => inside.push(name),
            Component::ParentDir => _ = inside.pop(),
            _ => {}
        }
    }
    root.join(inside)
}

/// A confined linker cannot change a file's mode. Some languages make no such file.
fn make_executable(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        use std::os::unix::fs::PermissionsExt;
        return fs::set_permissions(path, PermissionsExt::from_mode(0o700));
    }
    #[cfg(windows)]
    let _ = path;
    Ok(())
}

fn not_judged(cause: &str) -> Failure {
    failure!("the compiler could not do its work, so the program was not judged: {cause}")
}

/// The file's own extension, in the letter case that the tools know.
fn known_extension(path: &Path, toolchain: &Toolchain) -> &'static str {
    let own = path.extension().unwrap_or_default();
    let known = toolchain.extensions.iter().find(|known| own.eq_ignore_ascii_case(known));
    known.unwrap_or(&toolchain.extensions[0])
}

/// The file's own name, unless a tool could take that for an option or a module of its library.
fn safe_stem(path: &Path, toolchain: &Toolchain) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = stem.starts_with(char::is_alphanumeric)
        && stem.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let is_module = matches!(toolchain.kind, LanguageKind::Python | LanguageKind::Pascal);
    if is_plain && !is_module { stem.into() } else { "submission".into() }
}
