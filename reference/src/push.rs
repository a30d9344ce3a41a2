//! Box pushing: Dijkstra's search over (walker, box) states, best route first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

type Square = (i32, i32);

/// The moves, in the order that settles ties.
const MOVES: [(char, Square); 4] = [('n', (-1, 0)), ('s', (1, 0)), ('w', (0, -1)), ('e', (0, 1))];

/// A route so far. The derived order is the puzzle's own: field by field, smaller is better.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    pushes_and_walks: (usize, usize),
    push_order: Vec<u8>,
    walk_order: Vec<u8>,
    letters: String,
}

/// The judge's output for a whole input, with the canonical route for each case.
pub fn answers(input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut output = String::new();
    for number in 1.. {
        let height = words.next().map_or(0, |word| word.parse().expect("a count of rows"));
        if height == 0 {
            break;
        }
        let rows: Vec<&[u8]> = words.by_ref().skip(1).take(height).map(str::as_bytes).collect();
        let route = best_route(&rows).unwrap_or("Impossible.".to_string());
        output += &format!("Maze #{number}\n{route}\n\n");
    }
    output
}

fn look(rows: &[&[u8]], (row, column): Square) -> u8 {
    *rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&b'#')
}

fn find(rows: &[&[u8]], mark: u8) -> Square {
    let index = rows.concat().iter().position(|&cell| cell == mark).expect("S, B and T");
    ((index / rows[0].len()) as i32, (index % rows[0].len()) as i32)
}

fn best_route(rows: &[&[u8]]) -> Option<String> {
    let start = (find(rows, b'S'), find(rows, b'B'));
    let mut queue = BinaryHeap::from([Reverse((Route::default(), start))]);
    let mut cheapest = HashMap::new();
    let mut settled = HashSet::new();
    while let Some(Reverse((route, (walker, load)))) = queue.pop() {
        if look(rows, load) == b'T' {
            return Some(route.letters);
        }
        if !settled.insert((walker, load)) {
            continue;
        }
        for (rank, (letter, (down, right))) in (0..).zip(MOVES) {
            let walker = (walker.0 + down, walker.1 + right);
            let pushing = walker == load;
            let load = if pushing { (load.0 + down, load.1 + right) } else { load };
            if look(rows, walker) == b'#' || look(rows, load) == b'#' {
                continue;
            }
            let (pushes, walks) = route.pushes_and_walks;
            let cost = if pushing { (pushes + 1, walks) } else { (pushes, walks + 1) };
            let known = cheapest.entry((walker, load)).or_insert(cost);
            if cost > *known {
                continue;
            }
            *known = cost;
            let mut longer = Route { pushes_and_walks: cost, ..route.clone() };
            if pushing {
                longer.push_order.push(rank);
                longer.letters.push(letter.to_ascii_uppercase());
            } else {
                longer.walk_order.push(rank);
                longer.letters.push(letter);
            }
            queue.push(Reverse((longer, (walker, load))));
        }
    }
    None
}
