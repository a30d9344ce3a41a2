//! A right robot that recurses deeply, has a thread, and passes its input through a file.

use std::collections::{HashSet, VecDeque};
use std::{fs, hint, io, thread};

const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn depth(calls: u32) -> u32 {
    if calls == 0 { 0 } else { hint::black_box(depth(calls - 1)) + 1 }
}

fn solve(free: &HashSet<(i32, i32)>, points: [i32; 4], facing: usize) -> i32 {
    let fits = |r, c| {
        [(r, c), (r - 1, c), (r, c - 1), (r - 1, c - 1)].iter().all(|cell| free.contains(cell))
    };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(points[0], points[1], facing, 0)]);
    while let Some((r, c, heading, time)) = queue.pop_front() {
        if [r, c] == points[2..] {
            return time;
        }
        if seen.insert((r, c, heading)) {
            queue.extend([1, 3].map(|turn| (r, c, (heading + turn) % 4, time + 1)));
            let (down, across) = STEPS[heading];
            let ahead = (1..=3).map(|n| (r + n * down, c + n * across, heading, time + 1));
            queue.extend(ahead.take_while(|state| fits(state.0, state.1)));
        }
    }
    -1
}

fn answer() {
    let input = fs::read_to_string("in.txt").unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    while let [rows @ (1..), columns] = [word(), word()].map(|size| size.parse::<i32>().unwrap()) {
        let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
        let free = cells.filter(|_| word() == "0").collect();
        let points = [(); 4].map(|()| word().parse().unwrap());
        println!("{}", solve(&free, points, "nesw".find(&word()[..1]).unwrap()));
    }
}

fn main() {
    io::copy(&mut io::stdin(), &mut fs::File::create("in.txt").unwrap()).unwrap();
    assert_eq!(depth(1_000_000), 1_000_000);
    thread::spawn(answer).join().unwrap();
}
