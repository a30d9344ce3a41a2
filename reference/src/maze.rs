//! The maze: walk it a step at a time, and search it breadth first.

use std::collections::VecDeque;

type Cell = (i32, i32);

/// North, east, south and west: each is a right turn from the one before.
const HEADINGS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// What happens in one maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    /// The walker's steps until it stands on the trophy or is back on the door.
    pub walked: u64,
    /// Whether the walk ended on the trophy.
    pub found: bool,
    /// The steps of a shortest path, if there is one.
    pub shortest: Option<u64>,
}

/// The judge's output for a whole input.
pub fn answers(input: &str) -> String {
    let line = |counts: Counts| match counts.shortest {
        None => "IMPOSIBLE\n".to_string(),
        Some(_) if !counts.found => "INF\n".to_string(),
        Some(shortest) if shortest == counts.walked => "IGUAL\n".to_string(),
        Some(shortest) => format!("{}\n", counts.walked - shortest),
    };
    counts(input).into_iter().map(line).collect()
}

/// The counts of each maze in the input.
pub fn counts(input: &str) -> Vec<Counts> {
    let mut words = input.split_whitespace();
    let mut all = Vec::new();
    while let (Some(_width), Some(height)) = (words.next(), words.next()) {
        let height = height.parse().expect("a height");
        let rows: Vec<&[u8]> = words.by_ref().take(height).map(str::as_bytes).collect();
        let column = rows[height - 1].iter().position(|&cell| cell == b'.').expect("a door");
        let door = (height as i32 - 1, column as i32);
        let (walked, found) = walk(&rows, door);
        all.push(Counts { walked, found, shortest: shortest(&rows, door) });
    }
    all
}

fn look(rows: &[&[u8]], (row, column): Cell) -> u8 {
    *rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&b'#')
}

fn step((row, column): Cell, heading: usize) -> Cell {
    (row + HEADINGS[heading].0, column + HEADINGS[heading].1)
}

fn walk(rows: &[&[u8]], door: Cell) -> (u64, bool) {
    let mut at = door;
    let mut heading = 0;
    let mut steps = 0;
    loop {
        let right_ahead_left_behind = [1, 0, 3, 2].map(|turns| (heading + turns) % 4);
        match right_ahead_left_behind.iter().find(|&&way| look(rows, step(at, way)) != b'#') {
            Some(&way) => heading = way,
            None => return (steps, false),
        }
        at = step(at, heading);
        steps += 1;
        if at == door || look(rows, at) == b'T' {
            return (steps, at != door);
        }
    }
}

fn shortest(rows: &[&[u8]], door: Cell) -> Option<u64> {
    let mut seen = vec![vec![false; rows[0].len()]; rows.len()];
    let mut queue = VecDeque::from([(door, 0)]);
    while let Some((at, steps)) = queue.pop_front() {
        if look(rows, at) == b'T' {
            return Some(steps);
        }
        if look(rows, at) == b'.' && !seen[at.0 as usize][at.1 as usize] {
            seen[at.0 as usize][at.1 as usize] = true;
            queue.extend((0..4).map(|heading| (step(at, heading), steps + 1)));
        }
    }
    None
}
