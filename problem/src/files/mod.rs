//! A problem that is files: a plain folder of tests, or a Kattis package.
//!
//! | Module | Its job |
//! |---|---|
//! | `root` | opens the folder or the zip, and follows only links that stay inside it |
//! | `plain`, `kattis` | each reads its own layout into the same `Contents` |
//! | `helpers` | builds and runs the problem's own programs |
//! | `test`, `compare`, `validator` | judge one output |
//! | `stress` | finds the smallest failure |

mod compare;
mod helpers;
mod kattis;
mod plain;
mod root;
mod stress;
mod test;
mod text;
mod time_limit;
mod validator;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mazejudge_base::language::Message;
use mazejudge_base::report::Report;
use mazejudge_base::run::{Limits, Verdict};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Confinement, Program, Result, failure};

use self::helpers::{Generator, Helpers};
use self::root::Root;
use self::test::{Checker, FileTest};
use self::time_limit::TimeLimit;
use crate::groups::Group;
use crate::suite::Scoring;
use crate::{Hints, Marking, Problem, Proof, Suite, Test, Trial};

/// What holds unless the problem or the user says otherwise.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
pub const USUAL_MEGABYTES: u64 = 2048;

/// What the user has said of the problem.
pub struct Options<'a> {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// Whether outputs are compared byte by byte.
    pub exact: bool,
    pub generator: Option<&'a Path>,
    /// How the problem's own programs are held. It is asked only if one must be run.
    pub confinement: &'a (dyn Fn() -> Result<Confinement> + Sync),
    pub jobs: usize,
    /// Hears what the user should know, such as a limit that was measured.
    pub tell: &'a (dyn Fn(&Message) + Sync),
}

/// What a layout's reader finds.
struct Contents {
    tests: Vec<FileTest>,
    groups: Option<Group>,
    scoring: Scoring,
    time_limit: TimeLimit,
    memory_limit: u64,
    /// In MiB.
    output_limit: u64,
    /// The judge of generated inputs.
    checker: Checker,
    right_programs: Vec<PathBuf>,
    generator: Option<PathBuf>,
}

pub struct FileProblem<'a> {
    suite: Arc<Suite>,
    /// Each different test once, the smallest first.
    by_size: Vec<Arc<FileTest>>,
    limits: Limits,
    generator: Option<Generator<'a>>,
    /// A zip's files last as long as this does.
    root: Arc<Root>,
}

impl<'a> FileProblem<'a> {
    pub fn open(path: &Path, options: &Options<'a>) -> Result<Self> {
        let root = Arc::new(Root::open(path)?);
        let helpers = Helpers::new(Arc::clone(&root), options.confinement);
        let contents = if kattis::is_package(&root)? {
            kattis::read(&root, &helpers, options.exact)?
        } else {
            plain::read(&root, options.exact)?
        };
        let originals = test::originals(&contents.tests);
        let tests: Vec<Arc<FileTest>> = contents.tests.into_iter().map(Arc::new).collect();
        let mut by_size: Vec<Arc<FileTest>> = (0..tests.len())
            .filter(|&index| originals[index] == index)
            .map(|index| Arc::clone(&tests[index]))
            .collect();
        by_size.sort_by_key(|test| test.size());

        let memory = options.memory_limit.unwrap_or(contents.memory_limit);
        let limits = Limits { output: contents.output_limit, ..Limits::new(USUAL_TIME, memory) };
        let time = match options.time_limit {
            Some(time) => time,
            None => contents.time_limit.settle(
                &helpers,
                &contents.right_programs,
                &by_size,
                limits,
                options,
            )?,
        };
        let generator = match options.generator.map(PathBuf::from).or(contents.generator) {
            Some(source) if contents.right_programs.is_empty() => {
                return Err(failure!(
                    "{} makes inputs, but {} has no right program to answer them\n  \
                     hint: add `solution.cpp` or its like to a folder, or an accepted submission to a package",
                    shown(source),
                    shown(path)
                ));
            }
            Some(source) => Some(Generator::new(
                helpers,
                source,
                contents.right_programs,
                contents.checker,
                by_size.clone(),
            )),
            None => None,
        };
        let tests = tests.into_iter().map(|test| test as Arc<dyn Test>).collect();
        let suite = Suite {
            originals,
            groups: contents.groups,
            scoring: contents.scoring,
            ..Suite::new(tests)
        };
        Ok(Self { suite: Arc::new(suite), by_size, limits: limits.with_cpu(time), generator, root })
    }

    /// The folder that the tests are in.
    pub fn folder(&self) -> &Path {
        self.root.path()
    }

    /// Whether its results can be turned into marks. Points with no maximum cannot.
    pub fn has_a_scale(&self) -> bool {
        !matches!(self.suite.scoring, Scoring::Points { most: None })
    }
}

impl Problem for FileProblem<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn stress(&self, program: &Program, trial: &Trial) -> Result<Report> {
        self.smallest_failure(program, trial)
    }

    fn suite(&self, _: &Program, _: &Trial) -> Result<Arc<Suite>> {
        Ok(Arc::clone(&self.suite))
    }

    fn has_right_answers(&self, _: &Program, _: &Trial, marking: &Marking) -> Result<bool> {
        Ok(marking
            .failures()
            .all(|outcome| outcome.judgement.verdict == Verdict::PresentationError))
    }

    fn explain(&self, program: &Program, trial: &Trial, marking: &Marking) -> Result<Report> {
        let failed = marking.failures().map(|outcome| &outcome.test);
        stress::report_on(
            failed.min_by_key(|test| (!test.is_sample(), test.time_needed())),
            program,
            trial,
        )
    }

    fn small_tests(&self, report: &Report, trial: &Trial) -> Result<Vec<Arc<dyn Test>>> {
        self.tests_for_edits(report, trial)
    }

    fn prove(&self, program: &Program, trial: &Trial) -> Result<Proof> {
        self.first_failure(program, trial)
    }

    fn hints(&self) -> Hints {
        Hints { inputs: self.generator.is_none().then_some(self.by_size.len()), ..Hints::default() }
    }
}
