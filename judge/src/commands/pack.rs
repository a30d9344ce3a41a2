//! `mazejudge pack`.

use std::io::{self, Write};
use std::path::PathBuf;

use mazejudge_core::problem::Dialect;
use mazejudge_core::puzzles::Judged;
use mazejudge_runner::io::destination::Destination;
use mazejudge_runner::io::folder::{check_vacant, write_folder};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure, warn};

use super::numbers::{megabytes, seconds};
use super::puzzle::{Job, PuzzleName, dialect_of, dialects};
use crate::pack::{
    self, Contents, HYDRO_MEGABYTES, HYDRO_SECONDS, LUOGU_STATEMENT, Layout, StatementLanguage,
};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge pack maze wallfollower
  mazejudge pack push boxes.zip --layout domjudge --seed 7
  mazejudge pack maze laberinto --lang es --cases mine/*.in
  mazejudge pack robot robot.zip --layout luogu --dialect luogu")]
pub struct Pack {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// A new or empty folder, or a new NAME.zip; Kattis wants lower-case letters and digits
    destination: PathBuf,
    /// Fixes the data; use your own to keep it secret
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Which files to write
    #[arg(long, value_enum, default_value = "kattis")]
    layout: Layout,
    /// For robot, which judge's format [default: uva]
    #[arg(long, value_parser = dialects())]
    dialect: Option<Dialect>,
    /// Input files of your own to add as secret tests; each must pass `validate`
    #[arg(long, value_name = "FILE", num_args = 1..)]
    cases: Vec<PathBuf>,
    /// The language of the statement
    #[arg(long, value_enum, value_name = "CODE", default_value = "en")]
    lang: StatementLanguage,
    /// The time limit, in the layouts of a named judge [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// The memory limit, in the same layouts [default: 512]
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    memory_limit: Option<u64>,
}

impl Job for Pack {
    fn run<P: Judged + pack::Packable>(&self) -> Result<Status> {
        let has_limits = self.time_limit.is_some() || self.memory_limit.is_some();
        if has_limits && matches!(self.layout, Layout::Kattis | Layout::Flat) {
            return Err(failure!(
                "this layout is written with no limits; leave out --time-limit and --memory-limit, \
                 or choose a judge's layout, such as --layout domjudge"
            ));
        }
        let path = &self.destination;
        let seed = self.seed;
        let dialect = dialect_of::<P>(self.dialect)?;
        let is_zip = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let beside = (is_zip && self.layout == Layout::Luogu).then(|| path.with_extension("md"));
        let archive = is_zip.then(|| Destination::new_file(path)).transpose()?;
        if !is_zip {
            check_vacant(path)?;
        }
        let statement = beside.as_deref().map(Destination::new_file).transpose()?;

        let seconds = self.time_limit.unwrap_or(2.0);
        let megabytes = self.memory_limit.unwrap_or(512);
        let own = self.cases.iter().map(|file| pack::own_cases::read(file, dialect));
        let mut own: Vec<_> = own.collect::<Result<_>>()?;
        // Luogu takes one run of digits in a name, and that is the test's number.
        if self.layout == Layout::Luogu {
            for test in &mut own {
                test.name.retain(|character| !character.is_ascii_digit());
            }
        }
        let tests = pack::data::<P>(seed, dialect, &own, self.layout.max_tests(seconds));
        let count = tests.len();
        let contents = Contents { tests, seed, dialect, language: self.lang, seconds, megabytes };
        let mut files = self.layout.files::<P>(&contents);
        files.retain(|(name, _)| statement.is_none() || name != LUOGU_STATEMENT);
        match archive {
            Some(archive) => {
                archive.write(|out| out.write_all(&mazejudge_runner::io::archive::zip(&files)?))
            }
            None => write_folder(path, &files),
        }?;
        let mut done = format!("Wrote {count} tests to {}, with --seed {seed}", shown(path));
        if P::FORMAT.has_dialects {
            done += &format!(" --dialect {}", dialect.name());
        }
        if let Some(file) = statement {
            file.write_all(contents.markdown::<P>())?;
            done += &format!("\nThe statement is in {}", shown(file.path));
        }
        if count > self.layout.max_tests(seconds) {
            let needed = (2.0 * seconds * count as f64).ceil();
            warn(&format!(
                "mazejudge: warning: the time limits add up to {needed} s for Java, and Hydro allows \
                 {HYDRO_SECONDS} s\n  hint: raise its setting `total_time_limit` to {needed}, or lower --time-limit"
            ));
        }
        if self.layout == Layout::Hydro && megabytes > HYDRO_MEGABYTES {
            warn(&format!(
                "mazejudge: warning: Hydro judges nothing with a memory limit over {HYDRO_MEGABYTES} MB\n  \
                 hint: raise its setting `memoryMax`, or lower --memory-limit"
            ));
        }
        Status::Fine.reported(writeln!(io::stdout(), "{done}"))
    }
}
