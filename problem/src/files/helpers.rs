//! Builds the problem's own programs, which run confined too: validators, right programs and generators.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use mazejudge_base::language::Language;
use mazejudge_base::run::{Ending, Limits, Run};
use mazejudge_runner::io::files::{no_scratch, write_with_folders};
use mazejudge_runner::io::text::{decode, shown};
use mazejudge_runner::os::scratch;
use mazejudge_runner::os::threads::lock;
use mazejudge_runner::{
    Build, Call, Confinement, Failure, Program, Result, Source, Toolchain, failure,
};
use tempfile::TempDir;

use super::root::{Root, has_extension};
use super::test::{Checker, FileTest};
use super::validator::helper_ending;
use crate::Test;

/// What Kattis promises a validator.
pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    idle: Duration::from_secs(60),
    memory: 2048,
    output: 256,
};
/// How many of the tests a right program must pass before its answers are believed.
const TRIAL_TESTS: usize = 20;

pub struct Helpers<'a> {
    root: Arc<Root>,
    confinement: &'a (dyn Fn() -> Result<Confinement> + Sync),
}

pub struct Helper {
    pub name: String,
    pub program: Program,
    _copy: TempDir,
}

impl<'a> Helpers<'a> {
    pub fn new(root: Arc<Root>, confinement: &'a (dyn Fn() -> Result<Confinement> + Sync)) -> Self {
        Self { root, confinement }
    }

    pub fn confinement(&self) -> Result<Confinement> {
        (self.confinement)()
    }

    /// A program is a source file, or a folder of them.
    pub fn build(&self, path: &Path) -> Result<Helper> {
        let name = self.root.name_of(path);
        let copy = scratch::folder().map_err(no_scratch)?;
        let main = self.main_file(path)?;
        let home = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        for file in self.files_of(path)? {
            let real = if file.starts_with(self.root.path()) {
                self.root.resolve(&file)?
            } else {
                file.clone()
            };
            let place = copy.path().join(file.strip_prefix(home).unwrap_or(&file));
            let bytes = fs::read(real)
                .map_err(|error| self.root.fault(&file, format!("cannot be read: {error}")))?;
            write_with_folders(&place, bytes).map_err(no_scratch)?;
        }
        let source = Source::read(&copy.path().join(main.strip_prefix(home).unwrap_or(&main)))?;
        match Program::build(source, LIMITS.memory, self.confinement()?.reading(copy.path()))? {
            Build::Ready(program) => Ok(Helper { name, program, _copy: copy }),
            Build::Failed(error) => {
                Err(failure!("{name} does not compile:\n{}", error.errors.trim_end()))
            }
        }
    }

    /// A lone source may include a header that lies beside it, such as testlib's.
    fn files_of(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if path.is_dir() {
            return self.root.files_below(path);
        }
        let home = path.parent().filter(|home| !home.as_os_str().is_empty());
        let beside = fs::read_dir(home.unwrap_or(Path::new("."))).into_iter().flatten().flatten();
        let beside = beside.map(|entry| path.with_file_name(entry.file_name()));
        let headers = beside.filter(|file| {
            file.is_file() && (has_extension(file, "h") || has_extension(file, "hpp"))
        });
        Ok(headers.chain([path.into()]).collect())
    }

    fn main_file(&self, path: &Path) -> Result<PathBuf> {
        if !path.is_dir() {
            let known = Toolchain::of(path).map(|_| path.into());
            return known.ok_or_else(|| {
                self.root
                    .fault(path, format!("is in none of these languages: {}", Toolchain::list()))
            });
        }
        if let Some(script) = ["build", "run"].into_iter().find(|name| path.join(name).is_file()) {
            return Err(self
                .root
                .fault(path, format!("has a `{script}` script, which is not supported")));
        }
        let mut sources = self.root.entries(path)?;
        sources.retain(|file| Toolchain::of(file).is_some());
        if let Some(main) =
            sources.iter().find(|file| file.ends_with("__main__.py") || file.ends_with("main.py"))
        {
            return Ok(main.clone());
        }
        if sources.len() > 1 {
            sources.retain(|file| starts_a_program(file));
        }
        match &sources[..] {
            [only] => Ok(only.clone()),
            _ => Err(self
                .root
                .fault(path, "must have exactly one source file where its program starts")),
        }
    }
}

fn starts_a_program(file: &Path) -> bool {
    let text = fs::read(file).map(|bytes| decode(&bytes)).unwrap_or_default();
    Toolchain::of(file).is_some_and(|toolchain| toolchain.starts(&text))
}

/// Makes fresh tests. Its programs are built when the first is needed.
pub struct Generator<'a> {
    helpers: Helpers<'a>,
    source: PathBuf,
    right_programs: Vec<PathBuf>,
    checker: Checker,
    /// The problem's own, the smallest first.
    tests: Vec<Arc<FileTest>>,
    /// The generator, and the right program.
    built: Mutex<Option<Arc<[Helper; 2]>>>,
}

impl<'a> Generator<'a> {
    pub fn new(
        helpers: Helpers<'a>,
        source: PathBuf,
        right_programs: Vec<PathBuf>,
        checker: Checker,
        tests: Vec<Arc<FileTest>>,
    ) -> Self {
        Self { helpers, source, right_programs, checker, tests, built: Mutex::default() }
    }

    pub fn input(&self, seed: u64) -> Result<Vec<u8>> {
        let [generator, _] = &*self.programs()?;
        let call = Call { arguments: &[seed.to_string().into()], readable: None };
        let (run, _) = generator.program.call(call, b"", LIMITS)?;
        output_of(generator, &run, &format!("the seed {seed}"))
    }

    /// The test with this input, which the right program answers.
    pub fn test(&self, seed: u64, input: Vec<u8>) -> Result<FileTest> {
        let [_, right] = &*self.programs()?;
        let unanswered = FileTest::generated(seed, input.clone(), Vec::new(), self.checker.clone());
        let run = right.program.run(&unanswered.input()?, LIMITS, false)?;
        let answer = output_of(right, &run, &format!("the generator's input for the seed {seed}"))?;
        Ok(FileTest::generated(seed, input, answer, self.checker.clone()))
    }

    pub fn prepare(&self) -> Result<()> {
        self.programs().map(drop)
    }

    fn programs(&self) -> Result<Arc<[Helper; 2]>> {
        let mut built = lock(&self.built);
        if let Some(programs) = &*built {
            return Ok(Arc::clone(programs));
        }
        if !self.source.exists() {
            return Err(failure!("the generator {} is not there", shown(&self.source)));
        }
        let programs = [self.helpers.build(&self.source)?, self.right_program()?];
        Ok(Arc::clone(built.insert(Arc::new(programs))))
    }

    /// The first that can be built here. If it were wrong, students would be blamed for that.
    fn right_program(&self) -> Result<Helper> {
        let mut built = self.helpers.build(&self.right_programs[0]);
        for other in &self.right_programs[1..] {
            built = built.or_else(|first: Failure| self.helpers.build(other).map_err(|_| first));
        }
        let right = built?;
        for test in self.tests.iter().take(TRIAL_TESTS) {
            let judgement = test.judge(&right.program.run(&test.input()?, LIMITS, false)?)?;
            if !judgement.is_accepted() {
                let why = Language::english().say_all(&judgement.sentences);
                return Err(failure!(
                    "{} should be right, but it fails the test {}: {why}",
                    right.name,
                    test.name()
                ));
            }
        }
        Ok(right)
    }
}

fn output_of(helper: &Helper, run: &Run, task: &str) -> Result<Vec<u8>> {
    if run.ending != Ending::Finished {
        return Err(failure!("{} failed on {task}: {}", helper.name, helper_ending(&run.ending)));
    }
    Ok(run.output().into())
}
