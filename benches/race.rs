//! Prints the table of `docs/performance.md`. Run it with `cargo bench --bench race`.

use std::path::Path;

use mazejudge_benches::race::{Race, Result};
use mazejudge_benches::{recipe, workloads};

const RUNS: usize = 5;

fn main() -> Result<()> {
    let mut race = Race::build(Path::new(env!("CARGO_TARGET_TMPDIR")))?;
    println!("{}", Race::HEADER);
    let sets = workloads::mazes();
    let mut product = 1.0;
    for (name, mazes) in &sets {
        let times = race.time(mazes, RUNS)?;
        println!("{}", times.row(name));
        product *= times.speed_up();
    }
    println!("| geometric mean | | | {:.1}× |", product.powf(1.0 / sets.len() as f64));
    for recipe in recipe::WORST {
        println!("{}", race.time(&recipe.mazes(), RUNS)?.row(&recipe.to_string()));
    }
    Ok(())
}
