//! A copy of a source file in a scratch folder, and the commands that build and run it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use mazejudge_core::stress::Run;
use tempfile::TempDir;

use super::command::cannot_start;
use super::java;
use super::languages::Language;
use super::process::{Launch, Limits};
use crate::failure::{Failure, Result};
use crate::files::{Input, shown};

const BUILD_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), wall: Duration::from_secs(30), memory: 2048 };
const LARGEST_SOURCE: u64 = 8 << 20;

pub struct Source {
    pub language: &'static Language,
    pub text: String,
    /// The copy's name.
    pub name: String,
    /// The standard that it builds with.
    pub standard: &'static str,
    /// The value of each word in braces.
    blanks: Vec<(&'static str, OsString)>,
    pub folder: TempDir,
}

impl Source {
    pub fn copy(path: &Path, memory_limit: u64) -> Result<Self> {
        let input = Input::open(path)?;
        let language = Language::of(path).ok_or_else(|| {
            let (name, languages) = (shown(path), Language::list());
            Failure::Other(format!("{name} is in none of these languages: {languages}\n  hint: a program that is already built goes after `--`"))
        })?;
        let text = input.into_text_of(LARGEST_SOURCE)?;
        let classes = (language.name == "Java").then(|| java::classes(&text));
        let stem = classes.as_ref().and_then(|classes| classes.public.clone());
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = format!("{}.{extension}", stem.unwrap_or_else(|| safe_stem(path, language)));
        let cannot_copy = |error| {
            Failure::Other(format!("cannot copy {} to a scratch folder: {error}", shown(path)))
        };
        let folder =
            tempfile::Builder::new().prefix("mazejudge-").tempdir().map_err(cannot_copy)?;
        fs::write(folder.path().join(&name), &text).map_err(cannot_copy)?;
        let home = std::path::absolute(path)
            .ok()
            .and_then(|path| path.parent().map(PathBuf::from))
            .unwrap_or_default();
        let blanks = vec![
            ("{tool}", installed_tool(language)?),
            ("{source}", name.clone().into()),
            ("{home}", home.into()),
            ("{built}", folder.path().into()),
            (
                "{program}",
                folder.path().join(format!("solution{}", env::consts::EXE_SUFFIX)).into(),
            ),
            ("{class}", classes.map(|classes| classes.main).unwrap_or_default().into()),
            // Java collects garbage only when it must, so it must before it reaches the limit.
            ("{heap}", (memory_limit * 3 / 4).max(8).to_string().into()),
        ];
        Ok(Self { language, text, name, standard: "", blanks, folder })
    }

    pub fn compile(&self, more: &str) -> Result<Run> {
        let linking = if cfg!(windows) { self.language.windows } else { "" };
        let mut launch = self.launch(&format!("{} {linking} {more}", self.language.build));
        launch.folder = Some(self.folder.path().into());
        launch.run("", BUILD_LIMITS).map_err(|error| cannot_start(&launch.words, &error))
    }

    pub fn launch(&self, template: &str) -> Launch {
        let fill = |word: &str| {
            let mut filled = OsString::new();
            for piece in word.split_inclusive('}') {
                let (plain, blank) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
                filled.extend([OsStr::new(plain), self.blank(blank)]);
            }
            filled
        };
        let mut variables = vec![("ONLINE_JUDGE", "1".into()), ("DOMJUDGE", "1".into())];
        // Whatever a killed compiler or program leaves there goes with the scratch folder.
        variables.push(("TMPDIR", self.folder.path().into()));
        Launch { words: template.split_whitespace().map(fill).collect(), folder: None, variables }
    }

    fn blank(&self, name: &str) -> &OsStr {
        let value = self
            .blanks
            .iter()
            .find(|(blank, _)| *blank == name)
            .map(|(_, value)| value.as_os_str());
        value.unwrap_or(OsStr::new(if name == "{standard}" { self.standard } else { "" }))
    }
}

/// The file's own name, unless a tool could take that for an option or a module of its library.
fn safe_stem(path: &Path, language: &Language) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = stem.starts_with(char::is_alphanumeric)
        && stem.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    if is_plain && !["Python", "Pascal"].contains(&language.name) {
        stem.into()
    } else {
        "submission".into()
    }
}

fn installed_tool(language: &Language) -> Result<OsString> {
    let chosen = language.variable.and_then(env::var_os);
    let works = |tool: &OsString| {
        Command::new(tool)
            .arg(language.version)
            .stdin(Stdio::null())
            .output()
            .is_ok_and(|output| output.status.success())
    };
    chosen.into_iter().chain(language.tools.iter().map(OsString::from)).find(works).ok_or_else(
        || {
            let Language { name, install, tools, .. } = language;
            Failure::Other(format!(
                "{name} needs `{}`, which is not on the PATH; install {install}",
                tools[0]
            ))
        },
    )
}
