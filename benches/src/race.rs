//! Times the whole of `mazejudge solve maze` beside `baseline.cpp`. It needs `g++`.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::Maze;

use crate::workloads;

/// A bench's trouble is only ever printed.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The cells of an input. Starting a process is then under a tenth of the shortest time.
const CELLS: usize = 60_000_000;

/// Both programs, built, and the file that they read.
pub struct Race {
    baseline: Command,
    ours: Command,
    input: PathBuf,
}

/// Microseconds for one maze.
#[derive(Clone, Copy)]
pub struct Times {
    /// The C++ program's.
    pub baseline: f64,
    /// Ours, on one core.
    pub ours: f64,
}

impl Times {
    /// How many times as fast we are.
    pub fn speed_up(self) -> f64 {
        self.baseline / self.ours
    }

    /// A row of a Markdown table.
    pub fn row(self, name: &str) -> String {
        format!("| {name} | {:.1} | {:.1} | {:.1}× |", self.baseline, self.ours, self.speed_up())
    }
}

impl Race {
    /// The header of a table of [`Times::row`].
    pub const HEADER: &str = "| Mazes | C++, µs | mazejudge, µs | Speed-up |\n|---|--:|--:|--:|";

    /// `scratch` is Cargo's `CARGO_TARGET_TMPDIR`.
    pub fn build(scratch: &Path) -> Result<Self> {
        let baseline = scratch.join("baseline");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("baseline.cpp");
        output_of(
            Command::new("g++").args(["-O3", "-march=native", "-o"]).arg(&baseline).arg(source),
        )?;
        output_of(Command::new(env!("CARGO")).args(["build", "--release", "-p", "mazejudge"]))?;
        let mut ours = Command::new(scratch.join("../release/mazejudge"));
        ours.args(["solve", "maze", "--jobs", "1"]);
        Ok(Self { baseline: Command::new(baseline), ours, input: scratch.join("race.in") })
    }

    /// The best of some runs counts, since other work on the machine only ever adds time.
    pub fn time(&mut self, mazes: &[Maze], runs: usize) -> Result<Times> {
        let grid = mazes[0].grid();
        let repeats = CELLS.div_ceil(grid.width() * grid.height() * mazes.len());
        fs::write(&self.input, workloads::text(mazes).repeat(repeats))?;
        let mut best = [Duration::MAX; 2];
        for _ in 0..runs {
            let (baseline, expected) = timed(&mut self.baseline, &self.input)?;
            let (ours, answers) = timed(&mut self.ours, &self.input)?;
            if answers != expected {
                return Err(format!("the answers differ on {}", self.input.display()).into());
            }
            best = [best[0].min(baseline), best[1].min(ours)];
        }
        fs::remove_file(&self.input)?;
        let cases = (repeats * mazes.len()) as f64;
        let [baseline, ours] = best.map(|time| time.as_secs_f64() * 1e6 / cases);
        Ok(Times { baseline, ours })
    }
}

fn timed(command: &mut Command, input: &Path) -> Result<(Duration, Vec<u8>)> {
    command.stdin(File::open(input)?);
    let start = Instant::now();
    let answers = output_of(command)?;
    Ok((start.elapsed(), answers))
}

fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
