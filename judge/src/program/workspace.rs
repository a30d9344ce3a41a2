//! A copy of a program in a scratch folder, and the commands that build and run it there.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, io};

use mazejudge_core::stress::{Ending, Limits, Run};
use tempfile::TempDir;

use super::java;
use super::languages::{Kind, Toolchain};
use super::process::Launch;
use super::source::Source;
use super::tools::{Tool, link_flags};
use crate::failure::{Failure, Result, failure};
use crate::io::files::{no_scratch, write_with_folders};

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_MEGABYTES: u64 = 2048;

/// For a standard library that lacks GCC's header of that name. It is looked for last.
const ALL_HEADERS: &str = include_str!("stdc++.h");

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
    /// The copy's name.
    pub name: String,
    /// The standard that it builds with, and whether it needs its companions.
    pub standard: &'static str,
    pub is_linked_with_companions: bool,
    pub folder: TempDir,
    tool: Tool,
    main_class: String,
    pub memory_limit: u64,
}

impl Workspace {
    pub fn new(source: Source, memory_limit: u64) -> Result<Self> {
        let (toolchain, tool) = (source.toolchain, Tool::find(source.toolchain)?);
        let classes = (toolchain.kind == Kind::Java).then(|| java::classes(&source.text));
        let java::Classes { public, main, .. } = classes.unwrap_or_default();
        let own = source.path.extension().unwrap_or_default();
        let extension = toolchain.extensions.iter().find(|known| own.eq_ignore_ascii_case(known));
        let stem = public.unwrap_or_else(|| safe_stem(&source.path, toolchain));
        let name = format!("{stem}.{}", extension.unwrap_or(&toolchain.extensions[0]));
        let folder = tempfile::Builder::new().prefix("mazejudge-").tempdir().map_err(no_scratch)?;
        let workspace = Self {
            source,
            name,
            standard: toolchain.standards[0],
            is_linked_with_companions: false,
            folder,
            tool,
            main_class: main,
            memory_limit,
        };
        workspace.copy_files().map_err(no_scratch)?;
        Ok(workspace)
    }

    fn copy_files(&self) -> io::Result<()> {
        if self.source.toolchain.is_like_c() {
            self.write("fallback/bits/stdc++.h", ALL_HEADERS)?;
        } else {
            for helper in self.source.helpers() {
                self.write(&helper.path, &helper.bytes)?;
            }
        }
        self.write(&self.name, &self.source.bytes)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        write_with_folders(&self.folder.path().join(name), content)
    }

    /// Builds the file `name` as the executable `stem`, and gives what the compiler said. It is told
    /// to give no warnings, unless the flags start with one.
    pub fn compile(&self, name: &str, stem: &str, flags: &str) -> Result<Result<String, String>> {
        let toolchain = self.source.toolchain;
        let build =
            toolchain.build.replace("{quiet}", if flags.starts_with("-W") { "" } else { "-w" });
        let linking = link_flags(toolchain.kind, cfg!(windows), self.tool.targets_msvc);
        let mut launch = self.launch(&format!("{build} {linking} {flags}"), name, stem);
        launch.folder = Some(self.folder.path().into());
        // Its messages are searched, so they must not be translated.
        launch.variables.extend([("LANGUAGE", "C".into()), ("LC_MESSAGES", "C".into())]);
        let Run { ending, stdout, stderr, .. } =
            launch.run("", Limits::new(BUILD_TIME, BUILD_MEGABYTES))?;
        let said = stdout + &stderr;
        let is_quoted = |fault| self.source.text.contains(fault);
        let fault =
            MACHINE_FAULTS.into_iter().find(|&fault| said.contains(fault) && !is_quoted(fault));
        let cause = match (ending, fault) {
            (Ending::Finished, _) => return Ok(Ok(said)),
            (Ending::Status(_), None) => return Ok(Err(said)),
            (Ending::Status(_), Some(fault)) => format!("it says \"{fault}\""),
            (Ending::Crashed(signal), _) => format!("it ended with {signal}"),
            (Ending::OutOfMemory(limit), _) => format!("it needed over {limit} MB"),
            _ => format!("it did not finish in {} s", BUILD_TIME.as_secs()),
        };
        Err(not_judged(&cause))
    }

    /// Fails if the compiler builds nothing at all, as when its linker or its library is missing.
    pub fn check_the_compiler(&mut self) -> Result<()> {
        let name = format!("trivial.{}", self.source.toolchain.extensions[0]);
        self.write(&name, self.source.toolchain.trivial).map_err(no_scratch)?;
        self.is_linked_with_companions = false;
        let Err(said) = self.compile(&name, "trivial", "")? else { return Ok(()) };
        Err(not_judged(&format!("it cannot build an empty program:\n{}", said.trim_end())))
    }

    /// Fills in a command of the table of languages.
    pub fn launch(&self, template: &str, name: &str, stem: &str) -> Launch {
        let (built, source) = (self.folder.path(), &self.source);
        let executable = format!("{stem}{}", env::consts::EXE_SUFFIX);
        // Java collects garbage only when it must, so it must before it reaches the limit.
        let heap = (self.memory_limit * 3 / 4).max(8).to_string();
        let flagged = |flag: &str, path: &Path| [flag.into(), path.into()];
        let words = template.split_whitespace().flat_map(|word| -> Vec<OsString> {
            match word {
                "{tool}" => self.tool.words.iter().map(OsString::from).collect(),
                "{built}" => vec![built.into()],
                "{built}/{source}" => vec![built.join(name).into()],
                "{program}" => vec![built.join(&executable).into()],
                "{companions}" if !self.is_linked_with_companions => Vec::new(),
                "{companions}" => source.companions.iter().map(OsString::from).collect(),
                "{headers}" => {
                    let later =
                        source.include_folders.iter().cloned().chain([built.join("fallback")]);
                    let later = later.flat_map(|folder| flagged("-idirafter", &folder));
                    flagged("-iquote", source.home()).into_iter().chain(later).collect()
                }
                _ => {
                    let word = word.replace("{standard}", self.standard).replace("{heap}", &heap);
                    let word = word.replace("{executable}", &executable);
                    vec![word.replace("{class}", &self.main_class).replace("{source}", name).into()]
                }
            }
        });
        // Whatever a killed compiler or program leaves in TMPDIR goes with the scratch folder.
        let variables =
            vec![("ONLINE_JUDGE", "1".into()), ("DOMJUDGE", "1".into()), ("TMPDIR", built.into())];
        Launch { words: words.collect(), folder: None, variables }
    }
}

fn not_judged(cause: &str) -> Failure {
    failure!("the compiler could not do its work, so the program was not judged: {cause}")
}

/// The file's own name, unless a tool could take that for an option or a module of its library.
fn safe_stem(path: &Path, toolchain: &Toolchain) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = stem.starts_with(char::is_alphanumeric)
        && stem.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let is_module = matches!(toolchain.kind, Kind::Python | Kind::Pascal);
    if is_plain && !is_module { stem.into() } else { "submission".into() }
}
