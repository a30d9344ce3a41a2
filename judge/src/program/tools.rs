//! Finds the compiler or the interpreter for a language.

use std::collections::HashMap;
use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use super::languages::{Kind, Toolchain};
use crate::failure::{Result, failure};
use crate::io::text::decode;
use crate::os::threads::lock;

#[derive(Clone)]
pub struct Tool {
    /// The command, with any arguments that the user gave it.
    pub words: Vec<String>,
    /// Whether it hands its linking to Microsoft's linker, as LLVM's own clang does on Windows.
    pub targets_msvc: bool,
}

static FOUND: LazyLock<Mutex<HashMap<Kind, Tool>>> = LazyLock::new(Mutex::default);

impl Tool {
    pub fn find(toolchain: &Toolchain) -> Result<Self> {
        let mut found = lock(&FOUND);
        let tool =
            found.get(&toolchain.kind).cloned().map_or_else(|| Self::look_for(toolchain), Ok)?;
        found.insert(toolchain.kind, tool.clone());
        Ok(tool)
    }

    fn look_for(toolchain: &Toolchain) -> Result<Self> {
        let Toolchain { name, install, tools, .. } = toolchain;
        if let Some(variable) = toolchain.variable
            && let Some(chosen) = env::var(variable).ok().filter(|chosen| !chosen.trim().is_empty())
        {
            let mut readings = [Some(vec![chosen.clone()]), shlex::split(&chosen)].into_iter();
            let tool = readings.find_map(|words| Self::working(words?, toolchain));
            let advice = "correct it, or unset it";
            return tool
                .ok_or(failure!("${variable} is {chosen:?}, which cannot be run; {advice}"));
        }
        let mut working =
            tools.iter().filter_map(|&tool| Self::working(vec![tool.into()], toolchain));
        match working.next() {
            // The judges have GCC, and programs lean on its library.
            Some(tool) if tool.targets_msvc => {
                Ok(working.find(|other| !other.targets_msvc).unwrap_or(tool))
            }
            Some(tool) => Ok(tool),
            None => Err(failure!(
                "{name} needs `{}`, which is not on the PATH; install {install}",
                tools[0]
            )),
        }
    }

    fn working(words: Vec<String>, toolchain: &Toolchain) -> Option<Self> {
        let (program, arguments) = words.split_first()?;
        let output = Command::new(program).args(arguments).args(toolchain.query).output().ok()?;
        let said = output.status.success().then(|| decode(&output.stdout))?;
        // Python tells its own path, which spares each run the start of a launcher or a shim.
        let is_located = toolchain.kind == Kind::Python && Path::new(said.trim()).is_file();
        let words = if is_located { vec![said.trim().into()] } else { words };
        Some(Self { words, targets_msvc: said.contains("-windows-msvc") })
    }
}

/// What a build adds for its libraries and, on Windows, for the stack, whose size is fixed there
/// at linking.
pub fn link_flags(kind: Kind, on_windows: bool, targets_msvc: bool) -> &'static str {
    match (kind, on_windows, targets_msvc) {
        (Kind::C | Kind::Cpp, _, true) => "-Wl,/STACK:536870912 -D_CRT_SECURE_NO_WARNINGS",
        (Kind::C | Kind::Cpp, true, false) => "-lm -Wl,--stack,536870912",
        (Kind::C | Kind::Cpp, false, false) => "-lm",
        (Kind::Rust, _, true) => "-Clink-arg=/STACK:536870912",
        (Kind::Rust, true, false) => "-Clink-arg=-Wl,--stack,536870912",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_clang_for_microsofts_linker_gets_none_of_gnus_flags() {
        let words = ["sh", "-c", "echo x86_64-pc-windows-msvc"].map(String::from).into();
        let tool = Tool::working(words, Toolchain::of("a.cpp".as_ref()).unwrap()).unwrap();
        let flags = link_flags(Kind::Cpp, true, tool.targets_msvc);
        assert!(flags.contains("/STACK:") && !flags.contains("-lm") && !flags.contains("--stack"));
    }
}
