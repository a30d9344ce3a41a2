//! Looks for the mazes on which we do worst beside the C++ baseline.
//!
//! `cargo bench --bench hunt -- SECONDS SEED` times a recipe of each terrain, and then keeps
//! mutating the worst so far. Put what it finds in `recipe::WORST`.

use std::path::Path;
use std::time::{Duration, Instant};

use mazejudge_benches::race::{Race, Result, Times};
use mazejudge_benches::recipe::{Random, Recipe, Terrain};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// The recipes that are kept. Each has its own terrain, so that one cliff does not hide the others.
const KEPT: usize = 6;
/// One run sorts most recipes out. One that looks bad is timed again, so that noise is not kept.
const CAREFUL_RUNS: usize = 4;

fn main() -> Result<()> {
    let mut numbers = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let seconds = numbers.next().map_or(Ok(600), |text| text.parse())?;
    let seed = numbers.next().map_or(Ok(1), |text| text.parse())?;
    let random = &mut Random::seed_from_u64(seed);
    let mut race = Race::build(Path::new(env!("CARGO_TARGET_TMPDIR")))?;

    let deadline = Instant::now() + Duration::from_secs(seconds);
    let mut untried = Terrain::all();
    let mut worst: Vec<(Recipe, Times)> = Vec::new();
    let mut tried = 0;
    while tried == 0 || Instant::now() < deadline {
        let parent = untried.pop().map(Recipe::plain);
        let parent = parent.unwrap_or_else(|| worst.choose(random).expect("one was tried").0);
        let recipe = parent.mutated(random);
        tried += 1;
        let rival = worst.iter().find(|(kept, _)| kept.terrain == recipe.terrain);
        let to_beat = rival.or(worst.get(KEPT - 1)).map_or(f64::MAX, |(_, times)| times.speed_up());
        let mazes = recipe.mazes();
        if race.time(&mazes, 1)?.speed_up() >= to_beat {
            continue;
        }
        let times = race.time(&mazes, CAREFUL_RUNS)?;
        if times.speed_up() < to_beat {
            worst.retain(|(kept, _)| kept.terrain != recipe.terrain);
            worst.push((recipe, times));
            worst.sort_by(|(_, one), (_, other)| one.speed_up().total_cmp(&other.speed_up()));
            worst.truncate(KEPT);
        }
    }

    println!("The worst of {tried} recipes, from seed {seed}:\n\n{}", Race::HEADER);
    for (recipe, times) in worst {
        println!("{}", times.row(&recipe.to_string()));
    }
    Ok(())
}
