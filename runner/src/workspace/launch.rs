//! The commands that build and run a workspace's program.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Target, Workspace};
use crate::confine::{Confinement, Policy};
use crate::languages::leniency;
use crate::process::Launch;
use crate::tools::link_flags;

impl Workspace {
    /// The command that runs a built target in `folder`.
    pub fn runner(&self, target: Target, folder: &Path) -> Launch {
        let mut launch = self.launch(self.source.toolchain.run, target, folder);
        launch.policy = self.confinement.restrict(|| self.policy(Policy::for_program(folder)));
        launch
    }

    /// Adds the toolchain and the workspace to what may be read.
    pub(super) fn policy(&self, mut policy: Policy) -> Policy {
        policy.allow_reading(self.tool.installation.iter().cloned());
        policy.allow_reading([self.folder.path().into()]);
        policy
    }

    pub(super) fn compiler(&self, target: Target) -> Launch {
        let toolchain = self.source.toolchain;
        let mut launch = self.launch(toolchain.build, target, self.folder.path());
        let linking = link_flags(toolchain.kind, cfg!(windows), self.tool.targets_msvc);
        launch.words.extend(linking.iter().chain(target.flags).map(OsString::from));
        // Its messages are searched, so they must not be translated.
        launch.variables.extend([("LANGUAGE", "C".into()), ("LC_MESSAGES", "C".into())]);
        launch.policy =
            self.confinement.restrict(|| self.policy(Policy::for_compiler(self.folder.path())));
        if let Some(policy) = &mut launch.policy {
            if let Confinement::On { submission } = &self.confinement {
                policy.allow_reading(submission.iter().cloned());
            }
            // Its cache is in the home folder.
            launch.variables.push(("CCACHE_DISABLE", "1".into()));
        }
        launch
    }

    fn launch(&self, template: &str, target: Target, folder: &Path) -> Launch {
        let words = template.split_whitespace().flat_map(|word| self.expand(word, target));
        let mut variables = vec![("ONLINE_JUDGE", "1".into()), ("DOMJUDGE", "1".into())];
        if let Confinement::Off = self.confinement {
            // Whatever a killed compiler or program leaves there goes with the workspace.
            variables.push(("TMPDIR", self.folder.path().into()));
        } else {
            let forking = self.needs_forking().then(|| self.folder.path().join("forking"));
            let folders: Vec<PathBuf> =
                forking.into_iter().chain(self.tool.user_packages.clone()).collect();
            if !folders.is_empty() {
                variables.extend(env::join_paths(folders).map(|list| ("PYTHONPATH", list)));
            }
        }
        Launch { words: words.collect(), folder: Some(folder.into()), variables, policy: None }
    }

    /// Fills in one word of a command from the table of languages.
    fn expand(&self, word: &str, target: Target) -> Vec<OsString> {
        let built = self.folder.path();
        match word {
            "{tool}" => self.tool.words.clone(),
            "{java}" => vec![self.tool.sibling("java")],
            "{source}" => vec![target.file.into()],
            "{class}" => vec![target.class.unwrap_or(&self.main_class).into()],
            "{built}" => vec![built.into()],
            "{built}/{source}" => vec![built.join(target.file).into()],
            "{program}" => vec![self.executable(target).into()],
            "{leniency}" => {
                leniency(self.source.toolchain.kind).iter().map(OsString::from).collect()
            }
            "{quiet}" if target.shows_warnings => Vec::new(),
            "{quiet}" => vec!["-w".into()],
            "{companions}" if !self.is_linked_with_companions => Vec::new(),
            "{companions}" => self.source.companions.iter().map(OsString::from).collect(),
            "{headers}" => self.header_flags(),
            _ => {
                // Java collects garbage only when it must, so it must before it reaches the limit.
                let heap = (self.memory_limit * 3 / 4).max(8);
                let executable = format!("{}{}", target.program, env::consts::EXE_SUFFIX);
                let word = word
                    .replace("{standard}", self.standard)
                    .replace("{heap}", &heap.to_string())
                    .replace("{executable}", &executable);
                vec![word.into()]
            }
        }
    }

    pub(super) fn header_flags(&self) -> Vec<OsString> {
        let mut flags = vec!["-iquote".into(), self.source.home().into()];
        let fallback = self.folder.path().join("fallback");
        for folder in self.source.include_folders.iter().chain([&fallback]) {
            flags.extend(["-idirafter".into(), folder.into()]);
        }
        flags
    }
}
