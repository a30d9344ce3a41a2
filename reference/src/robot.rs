//! The robot: a breadth-first search over (point, heading) states.

use std::collections::VecDeque;

type Point = (i32, i32);

/// Each heading's initial and step; each is a right turn from the one before.
const HEADINGS: [(char, Point); 4] = [('n', (-1, 0)), ('e', (0, 1)), ('s', (1, 0)), ('w', (0, -1))];

/// The judge's output for a whole input, in either judge's dialect.
pub fn answers(input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut output = String::new();
    loop {
        let mut number = || words.next().map_or(0, |word| word.parse::<i32>().expect("a number"));
        let rows = number();
        let columns = number();
        if rows == 0 {
            return output;
        }
        let free: Vec<Vec<bool>> =
            (0..rows).map(|_| (0..columns).map(|_| number() == 0).collect()).collect();
        let start = (number(), number());
        let goal = (number(), number());
        let word = words.next().expect("a heading").to_lowercase();
        let heading = HEADINGS.iter().position(|way| word.starts_with(way.0)).expect("a heading");
        output += &format!("{}\n", seconds(&free, start, goal, heading).unwrap_or(-1));
    }
}

fn fits(free: &[Vec<bool>], (row, column): Point) -> bool {
    let around = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
    around.iter().all(|&(row, column)| {
        free.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&true)
    })
}

fn seconds(free: &[Vec<bool>], start: Point, goal: Point, heading: usize) -> Option<i32> {
    let mut seen = vec![vec![[false; 4]; free[0].len()]; free.len()];
    let mut queue = VecDeque::from([(start, heading, 0)]);
    while let Some((at, heading, seconds)) = queue.pop_front() {
        if at == goal {
            return Some(seconds);
        }
        if !fits(free, at) || seen[at.0 as usize][at.1 as usize][heading] {
            continue;
        }
        seen[at.0 as usize][at.1 as usize][heading] = true;
        queue.push_back((at, (heading + 1) % 4, seconds + 1));
        queue.push_back((at, (heading + 3) % 4, seconds + 1));
        let (down, right) = HEADINGS[heading].1;
        let ahead = (1..=3).map(|points| (at.0 + down * points, at.1 + right * points));
        for point in ahead.take_while(|&point| fits(free, point)) {
            queue.push_back((point, heading, seconds + 1));
        }
    }
    None
}
