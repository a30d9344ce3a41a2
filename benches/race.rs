//! Times the whole of `mazejudge solve maze` beside `baseline.cpp`, and prints the table of
//! `docs/performance.md`. Run it with `cargo bench --bench race`; it needs `g++`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use mazejudge_benches::workloads;
use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::Maze;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The cells of an input. Starting a process is then under a tenth of the shortest time.
const CELLS: usize = 60_000_000;
/// The best of these runs counts, since other work on the machine only ever adds time.
const RUNS: usize = 5;

struct Race<'a> {
    baseline: Command,
    ours: Command,
    input: &'a Path,
}

impl Race<'_> {
    /// Prints a row, and gives its speed-up.
    fn row(&mut self, name: &str, mazes: &[Maze]) -> Result<f64> {
        let grid = mazes[0].grid();
        let repeats = CELLS.div_ceil(grid.width() * grid.height() * mazes.len());
        fs::write(self.input, workloads::text(mazes).repeat(repeats))?;
        let mut best = [Duration::MAX; 2];
        for _ in 0..RUNS {
            let (baseline, expected) = timed(&mut self.baseline, self.input)?;
            let (ours, answers) = timed(&mut self.ours, self.input)?;
            if answers != expected {
                return Err(format!("the answers differ on {name}").into());
            }
            best = [best[0].min(baseline), best[1].min(ours)];
        }
        let cases = (repeats * mazes.len()) as f64;
        let [baseline, ours] = best.map(|time| time.as_secs_f64() * 1e6 / cases);
        println!("| {name} | {baseline:.1} | {ours:.1} | {:.1}× |", baseline / ours);
        Ok(baseline / ours)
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

fn main() -> Result<()> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let baseline = scratch.join("baseline");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("baseline.cpp");
    output_of(Command::new("g++").args(["-O3", "-march=native", "-o"]).arg(&baseline).arg(source))?;
    output_of(Command::new(env!("CARGO")).args(["build", "--release", "-p", "mazejudge"]))?;
    let mut ours = Command::new(scratch.join("../release/mazejudge"));
    ours.args(["solve", "maze", "--jobs", "1"]);
    let mut race = Race { baseline: Command::new(baseline), ours, input: &scratch.join("race.in") };

    println!("| Mazes | C++, µs | mazejudge, µs | Speed-up |\n|---|--:|--:|--:|");
    let sets = workloads::mazes();
    let mut product = 1.0;
    for (name, mazes) in &sets {
        product *= race.row(name, mazes)?;
    }
    println!("| geometric mean | | | {:.1}× |", product.powf(1.0 / sets.len() as f64));
    for (width, height) in [(20, 20), (32, 32), (20, 300), (64, 64), (100, 100)] {
        race.row(&format!("stairs, {width}×{height}"), &workloads::stairs(width, height, 256))?;
    }
    Ok(fs::remove_file(race.input)?)
}
