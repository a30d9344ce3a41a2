//! Makes edited programs ready to run: all in one build where that can be done.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mazejudge_mutate::{Dialect, Edit, Places, apply, edits};

use super::bench::Bench;
use crate::failure::{Failure, Result};
use crate::io::files::no_scratch;
use crate::io::text::regex;
use crate::program::{Kind, Launch, Program, Workspace};

/// One error can hide others, but after so many builds the rest are not the edits' fault.
const MOST_BUILDS: usize = 8;
/// In so many builds, only the edits with an error are dropped. After that, their neighbours go too.
const EXACT_BUILDS: usize = 2;

pub struct Builder<'a> {
    pub workspace: &'a Workspace,
    pub dialect: Dialect,
    /// The words that the program should print.
    words: &'static [&'static str],
    /// Whether the system can copy a running program, which is far quicker than starting one.
    forks: bool,
    builds: AtomicUsize,
}

/// Edits on top of some that are already made, all of the user's own source.
pub struct Batch {
    pub made: Vec<Edit>,
    pub edits: Vec<Edit>,
    pub optimised: bool,
    /// With no edit chosen, it is the program with `made`.
    launch: Launch,
    /// The number of each edit in that program, if it holds them.
    numbers: Option<Vec<usize>>,
}

impl Batch {
    /// The edits that are made, and this one.
    pub fn with(&self, index: usize) -> Vec<Edit> {
        [&self.made[..], &self.edits[index..=index]].concat()
    }
}

impl<'a> Builder<'a> {
    /// For a program in a language that can be edited.
    pub fn new(program: &'a Program, words: &'static [&'static str], forks: bool) -> Option<Self> {
        let workspace = program.workspace()?;
        let dialect = match workspace.source.toolchain.kind {
            Kind::C => Dialect::C,
            Kind::Cpp => Dialect::Cpp,
            Kind::Python => Dialect::Python,
            _ => return None,
        };
        let forks = forks && cfg!(target_os = "linux");
        Some(Self { workspace, dialect, words, forks, builds: 0.into() })
    }

    pub fn source(&self, edits: &[Edit]) -> Vec<u8> {
        apply(&self.workspace.source.bytes, edits)
    }

    /// The edits that need no build of their own.
    pub fn quick(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        let source = self.source(made);
        let mut all = self.edits(&source, made);
        if self.dialect == Dialect::Python {
            let edits = all.into_iter().map(|(_, edit)| edit).collect();
            return Ok(self.plain(made, optimised)?.map(|batch| Batch { edits, ..batch }));
        }
        let places = Places::of(&source, self.dialect);
        all.retain(|(edit, _)| places.hold(edit));
        let (mut numbers, mut flags): (Vec<usize>, _) = ((1..=all.len()).collect(), "");
        for build in 0..MOST_BUILDS {
            let schema = places.schema(numbers.iter().map(|&number| (number, &all[number - 1].0)));
            let errors = match self.compile(&schema.source, optimised, flags)? {
                Ok(launch) => {
                    let edits = numbers.iter().map(|number| all[number - 1].1.clone()).collect();
                    let (made, numbers) = (made.into(), Some(numbers));
                    return Ok(Some(Batch { made, edits, optimised, launch, numbers }));
                }
                Err(errors) => errors,
            };
            let lines = lines_with_errors(&errors);
            let blamed = Some(schema.blamed(&lines))
                .filter(|blamed| !blamed.is_empty() && build < EXACT_BUILDS);
            let blamed = blamed.unwrap_or_else(|| schema.around(&lines));
            log::info!("{} of {} edits do not build", blamed.len(), numbers.len());
            if blamed.is_empty() {
                // The compiler may have found it too large. The likeliest edits are first.
                log::debug!("{errors}");
                numbers.truncate(numbers.len() / 3);
            }
            numbers.retain(|number| !blamed.contains(number));
            flags = if errors.contains("-ferror-limit") { "-ferror-limit=0" } else { flags };
        }
        Ok(None)
    }

    /// The edits that each need a build: all of them, if there is `no_schema`.
    pub fn slow(&self, made: &[Edit], optimised: bool, no_schema: bool) -> Result<Option<Batch>> {
        if self.dialect == Dialect::Python {
            return Ok(None);
        }
        let source = self.source(made);
        let places = Places::of(&source, self.dialect);
        let mut all = self.edits(&source, made);
        all.retain(|(edit, _)| no_schema || !places.hold(edit));
        let mut edits: Vec<Edit> = all.into_iter().map(|(_, edit)| edit).collect();
        // The others are here only by chance, as with a constant or a macro.
        edits.sort_by_key(|edit| {
            edit.kind != mazejudge_mutate::Kind::Declaration && self.dialect == Dialect::Cpp
        });
        Ok(self.plain(made, optimised)?.map(|batch| Batch { edits, ..batch }))
    }

    /// The program with these edits, and none to try.
    pub fn plain(&self, made: &[Edit], optimised: bool) -> Result<Option<Batch>> {
        let launch = if self.dialect == Dialect::Python {
            let name = self.write("py", include_bytes!("server.py"))?;
            Some(self.workspace.launch(self.workspace.source.toolchain.run, &name, ""))
        } else {
            self.compile(&self.source(made), optimised, "")?.ok()
        };
        let (made, edits) = (made.into(), Vec::new());
        Ok(launch.map(|launch| Batch { made, edits, optimised, launch, numbers: None }))
    }

    /// Each edit of this source, and the same of the user's own.
    fn edits(&self, source: &[u8], made: &[Edit]) -> Vec<(Edit, Edit)> {
        let all = edits(source, self.dialect, self.words).into_iter();
        all.filter_map(|edit| Some((edit.clone(), edit.rebased(made)?))).collect()
    }

    /// A bench with the batch's program, and no further edit.
    pub fn bench(&self, batch: &Batch) -> Result<Bench> {
        let bench = self.bench_for(batch.launch.clone())?;
        if self.dialect == Dialect::Python {
            bench.load(&self.source(&batch.made))?;
        }
        Ok(bench)
    }

    /// Sets a bench to one of the batch's edits, and gives its number there. `None` if it does not build.
    pub fn choose(&self, batch: &Batch, index: usize, bench: &mut Bench) -> Result<Option<usize>> {
        if let Some(numbers) = &batch.numbers {
            return Ok(Some(numbers[index]));
        }
        let source = self.source(&batch.with(index));
        if self.dialect == Dialect::Python {
            return bench.load(&source).map(|()| Some(0));
        }
        let Ok(launch) = self.compile(&source, batch.optimised, "")? else { return Ok(None) };
        *bench = self.bench_for(launch)?;
        Ok(Some(0))
    }

    fn bench_for(&self, launch: Launch) -> Result<Bench> {
        let folder = tempfile::tempdir_in(self.workspace.folder.path()).map_err(no_scratch)?;
        Ok(Bench::new(launch, folder, self.forks))
    }

    /// Gives the new file's name.
    fn write(&self, extension: &str, content: &[u8]) -> Result<String> {
        let name = format!("edit_{}.{extension}", self.builds.fetch_add(1, Relaxed));
        self.workspace.write(&name, content).map_err(no_scratch).map(|()| name)
    }

    /// A compiler that gives up on an edit has only said that it does not build.
    fn compile(
        &self,
        source: &[u8],
        optimised: bool,
        flags: &str,
    ) -> Result<Result<Launch, String>> {
        let extension = self.workspace.source.toolchain.extensions[0];
        let (name, server) =
            (self.write(extension, source)?, self.write(extension, include_bytes!("server.c"))?);
        let (stem, level) = (name.replace('.', "_"), if optimised { "-O2" } else { "-O0" });
        // A value in braces is no longer a constant once it is chosen.
        let flags = format!("{level} -Wno-narrowing {flags} {server}");
        match self.workspace.compile(&name, &stem, &flags) {
            Ok(built) => Ok(built.map(|_| self.workspace.launch("{program}", &name, &stem))),
            Err(Failure::Interrupted) => Err(Failure::Interrupted),
            Err(failure) => Ok(Err(failure.to_string())),
        }
    }
}

/// The lines of an edited source that have an error, or lead to one in a template or a macro.
fn lines_with_errors(errors: &str) -> Vec<usize> {
    let place = r"(?m)^edit_\d+\.\w+:(\d+):(\d+:)? *(error|required from|note: in expansion|note: in instantiation)";
    regex(place).captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect()
}
