//! The same arguments give the same bytes for ever. A hash here is never to be changed: if one
//! fails, the generator or a dependency has broken every seed that users have written down.

use std::fmt::Write;

use mazejudge_gen::{Family, Generate, Generator, Options};
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};
use sha2::{Digest, Sha256};

/// Covers each verdict, size and setting that the family takes.
fn hash<P: Generate>(family: Option<Family>) -> String {
    let mut hasher = Sha256::new();
    for (width, height) in [(3, 3), (4, 7), (5, 5), (20, 20), (66, 31)] {
        for verdict in P::VERDICTS.iter().copied().map(Some).chain([None]) {
            for (density, braid) in
                [(None, None), (Some(0.55), None), (Some(1.0), None), (None, Some(0.3))]
            {
                let mut options = Options::new(width, height);
                options.family = family;
                options.verdict = verdict;
                options.density = density;
                options.braid = braid;
                let cases = Generator::<P>::new(options, 2026).into_iter().flatten();
                for case in cases.take(8) {
                    hasher.update(case.to_string());
                }
            }
        }
    }
    hasher.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn hashes<P: Generate>(table: &mut String) {
    for family in [None].into_iter().chain(P::FAMILIES.iter().copied().map(Some)) {
        writeln!(table, "{} {} {}", P::NAME, family.map_or("mix", Family::name), hash::<P>(family))
            .unwrap();
    }
}

#[test]
fn every_family_gives_the_bytes_it_always_has() {
    let mut table = String::new();
    hashes::<Maze>(&mut table);
    hashes::<Warehouse>(&mut table);
    hashes::<Mission>(&mut table);
    assert!(table == include_str!("pinned.txt"), "the hashes are now:\n{table}");
}
