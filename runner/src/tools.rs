//! Finds the compiler or the interpreter for a language.
//!
//! What is on the `PATH` is often a version manager's launcher, such as rustup's or pyenv's. That
//! is slow, and reads the home folder. So each tool is asked where it really is, and run from there.

use std::collections::HashMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use super::confine::paths;
use super::languages::{LanguageKind, Toolchain};
use crate::io::text::{decode, regex};
use crate::os::threads::lock;
use crate::{Result, failure};

/// An installed compiler or interpreter.
#[derive(Clone)]
pub struct Tool {
    /// The command, with any arguments that the user gave it.
    pub words: Vec<OsString>,
    /// Whether it hands its linking to Microsoft's linker, as LLVM's own clang does on Windows.
    pub targets_msvc: bool,
    /// The files and folders that it needs, besides the system's.
    pub installation: Vec<PathBuf>,
    /// Where `pip install --user` has put packages. Python finds that from the home folder, which a
    /// confined program does not know.
    pub user_packages: Option<PathBuf>,
}

static FOUND: LazyLock<Mutex<HashMap<LanguageKind, Tool>>> = LazyLock::new(Mutex::default);

impl Tool {
    pub fn find(toolchain: &Toolchain) -> Result<Self> {
        let mut found = lock(&FOUND);
        if let Some(tool) = found.get(&toolchain.kind) {
            return Ok(tool.clone());
        }
        let tool = Self::look_for(toolchain)?;
        found.insert(toolchain.kind, tool.clone());
        Ok(tool)
    }

    /// Another program of the same installation, as `java` is for `javac`.
    pub fn sibling(&self, name: &str) -> OsString {
        let name = format!("{name}{}", env::consts::EXE_SUFFIX);
        PathBuf::from(&self.words[0]).with_file_name(name).into()
    }

    fn look_for(toolchain: &Toolchain) -> Result<Self> {
        if let Some(variable) = toolchain.variable
            && let Ok(chosen) = env::var(variable)
            && !chosen.trim().is_empty()
        {
            // It is a path with spaces in it, or else a command with arguments.
            let readings = [Some(vec![chosen.clone()]), shlex::split(&chosen)];
            let tool = readings.into_iter().find_map(|words| Self::working(&words?, toolchain));
            return tool.ok_or(failure!(
                "${variable} is {chosen:?}, which cannot be run; correct it, or unset it"
            ));
        }
        let mut working =
            toolchain.tools.iter().filter_map(|&tool| Self::working(&[tool.into()], toolchain));
        match working.next() {
            // The judges have GCC, and programs lean on its library.
            Some(tool) if tool.targets_msvc => {
                Ok(working.find(|other| !other.targets_msvc).unwrap_or(tool))
            }
            Some(tool) => Ok(tool),
            None => Err(failure!(
                "{} needs `{}`, which is not on the PATH; install {}",
                toolchain.name,
                toolchain.tools[0],
                toolchain.install
            )),
        }
    }

    fn working(words: &[String], toolchain: &Toolchain) -> Option<Self> {
        let answer = ask(words, toolchain.query)?;
        let mut tool = Self {
            words: words.iter().map(OsString::from).collect(),
            targets_msvc: regex(r#"-windows-msvc|target_env="msvc""#).is_match(&answer),
            installation: Vec::new(),
            user_packages: None,
        };
        let real = real_path(toolchain.kind, &answer).or_else(|| which::which(&words[0]).ok());
        if let Some(real) = real {
            tool.words[0] = real.into();
        }

        // Further words may be programs too, as in `ccache g++`.
        let mut files: Vec<PathBuf> = tool.words.iter().flat_map(which::which).collect();
        match toolchain.kind {
            // The command may be a script, and the compiler elsewhere.
            LanguageKind::C | LanguageKind::Cpp => {
                let headers = ask(words, &["-print-file-name=include"]).unwrap_or_default();
                files.extend(Some(PathBuf::from(headers.trim())).filter(|path| path.is_absolute()));
            }
            LanguageKind::Rust => files.extend(which::which("cc")),
            LanguageKind::Python => {
                let mut folders = answer.lines().skip(1).map(PathBuf::from);
                files.extend(folders.next());
                tool.user_packages = folders.next().filter(|folder| folder.is_dir());
            }
            _ => {}
        }
        tool.installation = files.iter().flat_map(|file| paths::toolchain(file)).collect();
        tool.installation.extend(tool.user_packages.clone());
        Some(tool)
    }
}

/// All that the command prints for these arguments, if it accepts them.
fn ask(words: &[String], arguments: &[&str]) -> Option<String> {
    let (program, own_arguments) = words.split_first()?;
    let output = Command::new(program).args(own_arguments).args(arguments).output().ok()?;
    output.status.success().then(|| decode(&output.stdout) + &decode(&output.stderr))
}

/// Where a tool is, by its answer to the language's query.
fn real_path(kind: LanguageKind, answer: &str) -> Option<PathBuf> {
    let first_line = PathBuf::from(answer.lines().next()?.trim());
    let in_bin = |home: PathBuf, name: &str| {
        home.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX))
    };
    let path = match kind {
        LanguageKind::Python | LanguageKind::JavaScript => first_line,
        LanguageKind::Rust => in_bin(first_line, "rustc"),
        LanguageKind::Java => {
            let home = answer.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
            // Up to Java 8, that is the runtime inside the kit.
            in_bin(home.trim_end_matches("jre").into(), "javac")
        }
        LanguageKind::C | LanguageKind::Cpp | LanguageKind::Pascal => return None,
    };
    path.is_file().then_some(path)
}

/// What a build adds for its libraries and, on Windows, for the stack, whose size is fixed there
/// at linking.
pub fn link_flags(
    kind: LanguageKind,
    on_windows: bool,
    targets_msvc: bool,
) -> &'static [&'static str] {
    match kind {
        LanguageKind::C | LanguageKind::Cpp if targets_msvc => {
            &["-Wl,/STACK:536870912", "-D_CRT_SECURE_NO_WARNINGS"]
        }
        LanguageKind::C | LanguageKind::Cpp if on_windows => {
            // MinGW's own libraries are not where Windows looks for them.
            &["-lm", "-static", "-Wl,--stack,536870912"]
        }
        LanguageKind::C | LanguageKind::Cpp => &["-lm"],
        LanguageKind::Rust if targets_msvc => &["-Clink-arg=/STACK:536870912"],
        LanguageKind::Rust if on_windows => &["-Clink-arg=-Wl,--stack,536870912"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_clang_for_microsofts_linker_gets_none_of_gnus_flags() {
        let words = ["sh", "-c", "echo x86_64-pc-windows-msvc"].map(String::from);
        let tool = Tool::working(&words, Toolchain::of("a.cpp".as_ref()).unwrap()).unwrap();
        let flags = link_flags(LanguageKind::Cpp, true, tool.targets_msvc).join(" ");
        assert!(flags.contains("/STACK:") && !flags.contains("-lm") && !flags.contains("--stack"));
    }

    #[test]
    fn a_program_from_mingw_carries_its_libraries() {
        assert!(link_flags(LanguageKind::Cpp, true, false).contains(&"-static"));
    }
}
