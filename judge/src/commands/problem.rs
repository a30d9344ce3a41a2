//! The arguments that say what a program is asked, and what it is held to.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use clap::ValueEnum;
use mazejudge_base::language::Language;
use mazejudge_base::run::Limits;
use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::Rules;
use mazejudge_problem::files::{FileProblem, Options, USUAL_MEGABYTES, USUAL_TIME};
use mazejudge_problem::{Hints, Problem};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Confinement, Result, failure, self_test, warn};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use super::numbers::{megabytes, seconds};
use super::puzzle::{PuzzleName, dialect_of, dialects};
use crate::builtin::Builtin;
use crate::os::shell;
use crate::pack::own_cases;

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// maze, push or robot; or the path of a folder of tests, or of a Kattis package
    #[arg(value_name = "PROBLEM")]
    problem: PathBuf,
    /// The CPU time that one run of the program may take [default: a package's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// The resident memory that it may hold [default: a package's, or 2048]
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    memory_limit: Option<u64>,
    /// Rejects any other white space than the answer has
    #[arg(long)]
    exact: bool,
    /// For robot, which judge's format the program reads
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
    /// Of several best push routes, accepts only the one that `solve` prints
    #[arg(long)]
    canonical: bool,
    /// For a puzzle, input files of your own to add as tests; each must pass `validate`
    #[arg(long, value_name = "FILE", num_args = 1..)]
    cases: Vec<PathBuf>,
    /// For a folder or a package, a source that takes a seed as its argument and prints one input
    #[arg(long, value_name = "SOURCE")]
    generator: Option<PathBuf>,
    /// Logs each stage and decision to standard error
    #[arg(short, long)]
    verbose: bool,
    /// The least time for explaining a failure. Tests raise it, so that a slow machine sees as much.
    #[arg(long, hide = true, value_parser = seconds)]
    explain_time: Option<f64>,
}

/// What a command gives a problem that has programs of its own.
pub struct Host {
    /// Whether the user has agreed that they run with all the user's rights.
    pub unconfined: bool,
    pub jobs: usize,
    pub language: Language,
}

/// A problem, and where its secrets lie.
pub struct Opened<'a> {
    pub problem: &'a dyn Problem,
    pub files: Option<&'a FileProblem<'a>>,
}

impl ProblemArgs {
    /// A puzzle's name comes before a folder's, which can be written as `./maze`.
    pub fn puzzle(&self) -> Option<PuzzleName> {
        PuzzleName::from_str(self.problem.to_str()?, false).ok()
    }

    /// Says whether there is one.
    pub fn start_log(&self) -> bool {
        if self.verbose {
            env_logger::builder()
                .filter_module("mazejudge", log::LevelFilter::Debug)
                .format_target(false)
                .format_timestamp(None)
                .init();
        }
        self.verbose
    }

    pub fn open<T>(&self, host: &Host, work: impl FnOnce(Opened) -> Result<T>) -> Result<T> {
        let robots = Hints { headings: Some(4), stands_on_corners: true, ..Hints::default() };
        let problem = match self.puzzle() {
            Some(PuzzleName::Maze) => {
                self.builtin::<Maze>(Hints { headings: Some(4), ..Hints::default() })?
            }
            Some(PuzzleName::Push) => self.builtin::<Warehouse>(Hints {
                headings: Some(4),
                capitals_cost_more: true,
                ..Hints::default()
            })?,
            Some(PuzzleName::Robot) => self.builtin::<Mission>(robots)?,
            None => return self.open_files(host, work),
        };
        work(Opened { problem: &*problem, files: None })
    }

    fn builtin<P: Judged>(&self, hints: Hints) -> Result<Box<dyn Problem>> {
        if self.generator.is_some() {
            return Err(failure!("{} makes its own inputs; leave out --generator", P::NAME));
        }
        let dialect = dialect_of::<P>(self.dialect)?;
        let own = self
            .cases
            .iter()
            .map(|file| own_cases::read::<P>(file, dialect))
            .collect::<Result<_>>()?;
        let time = self.time_limit.map_or(USUAL_TIME, Duration::from_secs_f64);
        let limits = Limits::new(time, self.memory_limit.unwrap_or(USUAL_MEGABYTES));
        let rules =
            Rules { dialect: self.dialect, canonical: self.canonical, exact: self.exact, limits };
        Ok(Box::new(Builtin::<P>::new(
            rules,
            own,
            hints,
            self.explain_time.map(Duration::from_secs_f64),
        )))
    }

    fn open_files<T>(&self, host: &Host, work: impl FnOnce(Opened) -> Result<T>) -> Result<T> {
        check_exists(&self.problem)?;
        let for_puzzles = [
            ("--dialect", self.dialect.is_some()),
            ("--canonical", self.canonical),
            ("--cases", !self.cases.is_empty()),
        ];
        if let Some((option, _)) = for_puzzles.into_iter().find(|&(_, is_given)| is_given) {
            return Err(failure!("{option} is for the built-in puzzles; leave it out"));
        }
        let self_test = OnceLock::new();
        let options = Options {
            time_limit: self.time_limit.map(Duration::from_secs_f64),
            memory_limit: self.memory_limit,
            exact: self.exact,
            generator: self.generator.as_deref(),
            confinement: &|| host.confinement(&self_test),
            jobs: host.jobs,
            tell: &|news| warn(&format!("mazejudge: {}", host.language.say(news))),
        };
        let files = FileProblem::open(&self.problem, &options)?;
        work(Opened { problem: &files, files: Some(&files) })
    }

    /// The problem, as it is typed after a space.
    pub fn name(&self) -> String {
        shell::words([&self.problem])
    }

    /// The options that were given, each after a space.
    pub fn to_words(&self) -> String {
        let mut words = String::new();
        for file in &self.cases {
            words += &shell::words([format!("--cases={}", file.to_string_lossy())]);
        }
        words.extend(
            self.generator.as_ref().map(|source| format!(" --generator{}", shell::words([source]))),
        );
        words.extend(self.time_limit.map(|seconds| format!(" --time-limit {seconds}")));
        words.extend(self.memory_limit.map(|megabytes| format!(" --memory-limit {megabytes}")));
        words.extend(self.dialect.map(|dialect| format!(" --dialect {}", dialect.name())));
        words.extend(self.canonical.then_some(" --canonical"));
        words.extend(self.exact.then_some(" --exact"));
        words
    }
}

impl Host {
    /// `tested` keeps what the self-test found, so that it is made once.
    fn confinement(&self, tested: &OnceLock<std::io::Result<()>>) -> Result<Confinement> {
        if self.unconfined {
            return Ok(Confinement::Off);
        }
        let confined = Confinement::On { submission: Vec::new() };
        match tested.get_or_init(|| self_test::run(&confined)) {
            Ok(()) => Ok(confined),
            Err(reason) => Err(failure!(
                "the problem has programs of its own, and they cannot be confined here: {reason}\n  \
                 hint: if you trust them, add --unconfined"
            )),
        }
    }
}

fn check_exists(path: &Path) -> Result<()> {
    if path.exists() {
        return Ok(());
    }
    Err(failure!(
        "there is no problem {}; give maze, push or robot, or the path of a folder or a zip",
        shown(path)
    ))
}
