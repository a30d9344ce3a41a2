//! Making a 300×300 maze of each family. Each run must give the same mazes.

mod timer;

use mazejudge_benches::workloads::generated;
use mazejudge_gen::{Generate, Options};
use mazejudge_solver::maze::Maze;

fn main() {
    let mut criterion = timer::criterion();
    let mut set = timer::Set::new(&mut criterion, "generator".into());
    for &family in Maze::FAMILIES {
        let mazes = || generated::<Maze>(Options::new(300, 300).family(family), 8);
        set.bench(family.name(), &mazes(), |out| out.extend(mazes()));
    }
    drop(set);
    criterion.final_summary();
}
