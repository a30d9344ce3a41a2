//! Once warm, reading, solving and writing allocate nothing: more cases cost no more allocations.

use std::io::{self, Read};
use std::time::Duration;

use mazejudge_core::problem::answer::{Answer, Format};
use mazejudge_gen::{Generator, Options};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_stream::{Pipe, Source, answer_all};

struct Piped<'a>(&'a [u8]);

impl Read for Piped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Pipe for Piped<'_> {
    fn is_ready(&mut self, _: Duration) -> bool {
        true
    }
}

fn allocations<P: Answer>(text: &str, format: Format) -> u64 {
    let options = mazejudge_stream::Options::new(format, 1);
    let answer = || answer_all::<P>(Source::Pipe(&mut Piped(text.as_bytes())), options, io::sink());
    allocation_counter::measure(|| assert_eq!(answer().unwrap(), 0)).count_total
}

/// Every family with every verdict, at each size.
fn variety<P: Answer>(sizes: &[(usize, usize)]) -> String {
    let mut text = String::new();
    for (&(width, height), &family) in
        sizes.iter().flat_map(|size| P::FAMILIES.iter().map(move |family| (size, family)))
    {
        for &verdict in P::VERDICTS {
            let options = Options::new(width, height).family(family).verdict(verdict);
            text.extend(
                Generator::<P>::new(options, 1).unwrap().take(2).map(|case| case.to_string()),
            );
        }
    }
    text
}

#[test]
fn no_maze_allocates_after_one_as_wide_and_as_tall() {
    // Its door is in a corner, so no method runs on it and none gets to warm itself up.
    let wall = "#".repeat(300);
    let first = format!(
        "300 300\n{wall}\n#T{}\n{}.{}\n",
        &wall[2..],
        format!("{wall}\n").repeat(297),
        &wall[1..]
    );
    let tidy = variety::<Maze>(&[(300, 300), (299, 65), (64, 300), (15, 15)]);
    let untidy = variety::<Maze>(&[(40, 30)]).replace('#', " #").replace('\n', "\r\n");
    for format in [Format::Text, Format::Json] {
        let warming = allocations::<Maze>(&first, format);
        assert!(warming > 0, "the counter sees this thread");
        assert_eq!(allocations::<Maze>(&format!("{first}{tidy}{untidy}"), format), warming);
    }
}

#[test]
fn a_second_pass_over_pushes_or_robots_allocates_nothing() {
    let text = variety::<Warehouse>(&[(20, 20), (70, 9), (5, 5)]);
    assert_eq!(
        allocations::<Warehouse>(&text.repeat(2), Format::Text),
        allocations::<Warehouse>(&text, Format::Text)
    );
    let text = variety::<Mission>(&[(50, 50), (130, 70), (5, 5)]);
    assert_eq!(
        allocations::<Mission>(&text.repeat(2), Format::Text),
        allocations::<Mission>(&text, Format::Text)
    );
}
