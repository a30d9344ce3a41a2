//! A plain box-pushing solver, with a walker search for each push, and the ways to get it wrong.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use Mistake::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    FewestMoves,
    IgnoresWalks,
    ForgetsSide,
    KeepsFirstWay,
    TakesFirstArrival,
    WalksThroughBox,
    PushesFromAfar,
    AssumesOuterWall,
    NeverOnTheEdge,
    KeepsState,
    SmallRoute,
    SmallQueue,
    FewPushes,
    ShortWalks,
    SmallGrid,
}

pub const MISTAKES: &[(Mistake, &str)] = &[
    (FewestMoves, "finds the fewest moves, not the fewest pushes"),
    (IgnoresWalks, "finds the fewest pushes, but not the fewest walks"),
    (ForgetsSide, "marks the box's cell as seen without the side pushed from"),
    (KeepsFirstWay, "keeps the first way into a state when a later one has fewer walks"),
    (TakesFirstArrival, "stops at the first push onto the target, before its rivals are tried"),
    (WalksThroughBox, "walks through the box"),
    (PushesFromAfar, "pushes from a cell that is not next to the box"),
    (AssumesOuterWall, "assumes an outer wall, and runs off the grid"),
    (NeverOnTheEdge, "assumes an outer wall, and keeps off the edge"),
    (KeepsState, "keeps its seen states from the case before"),
    (SmallRoute, "has room for routes of 255 letters"),
    (SmallQueue, "has room for 1,000 states"),
    (FewPushes, "searches only 100 pushes deep"),
    (ShortWalks, "searches only 20 steps for a walk"),
    (SmallGrid, "has arrays for sides below 20"),
];

type Cell = (i32, i32);
const WAYS: [(char, Cell); 4] = [('n', (-1, 0)), ('s', (1, 0)), ('w', (0, -1)), ('e', (0, 1))];

struct Warehouse<'a> {
    rows: Vec<&'a [u8]>,
    mistake: Option<Mistake>,
}

pub fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let (mut words, mut seen, mut output) =
        (input.split_whitespace(), HashSet::new(), String::new());
    for number in 1.. {
        let sides: [usize; 2] = [words.next()?.parse().ok()?, words.next()?.parse().ok()?];
        if sides[0] == 0 {
            break;
        }
        if mistake == Some(SmallGrid) && sides.contains(&20) {
            return None;
        }
        if mistake != Some(KeepsState) {
            seen.clear();
        }
        let warehouse =
            Warehouse { rows: words.by_ref().take(sides[0]).map(str::as_bytes).collect(), mistake };
        let route = warehouse.route(&mut seen)?;
        if warehouse.makes(SmallRoute) && route.len() > 255 {
            return None;
        }
        output += &format!("Maze #{number}\n{route}\n\n");
    }
    Some(output)
}

impl Warehouse<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// `None` off the grid.
    fn look(&self, (row, column): Cell) -> Option<u8> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    fn is_free(&self, at: Cell) -> bool {
        let on_edge =
            || self.look((at.0 - 1, at.1 - 1)).and(self.look((at.0 + 1, at.1 + 1))).is_none();
        match self.look(at) {
            Some(b'.') => !(self.makes(NeverOnTheEdge) && on_edge()),
            Some(cell) => cell != b'#',
            // What lies just outside is whatever the memory held.
            None => {
                self.makes(AssumesOuterWall)
                    && [at.0, at.1].iter().all(|near| (-1..=20).contains(near))
            }
        }
    }

    fn find(&self, mark: u8) -> Option<Cell> {
        let (index, width) =
            (self.rows.concat().iter().position(|&cell| cell == mark)?, self.rows[0].len());
        Some(((index / width) as i32, (index % width) as i32))
    }

    fn walk(&self, from: Cell, to: Cell, load: Cell) -> Option<String> {
        if self.makes(PushesFromAfar) && (from.0 + from.1 == to.0 + to.1) {
            return Some(String::new());
        }
        let mut came = HashMap::from([(from, (' ', from))]);
        let mut queue = VecDeque::from([(from, 0)]);
        while !came.contains_key(&to) {
            let (at, steps) =
                queue.pop_front().filter(|&(_, steps)| steps < 20 || !self.makes(ShortWalks))?;
            for (letter, (down, right)) in WAYS {
                let next = (at.0 + down, at.1 + right);
                if self.is_free(next)
                    && (next != load || self.makes(WalksThroughBox))
                    && !came.contains_key(&next)
                {
                    came.insert(next, (letter, at));
                    queue.push_back((next, steps + 1));
                }
            }
        }
        let back =
            std::iter::successors(Some(to), |at| Some(came[at].1)).take_while(|&at| at != from);
        Some(back.map(|at| came[&at].0).collect::<String>().chars().rev().collect())
    }

    fn route(&self, seen: &mut HashSet<(Cell, Cell)>) -> Option<String> {
        let (target, mut offered) = (self.find(b'T')?, HashSet::new());
        let mut queue = BinaryHeap::from([Reverse((
            (0, 0),
            self.find(b'S')?,
            self.find(b'B')?,
            0,
            String::new(),
        ))]);
        while let Some(Reverse((_, walker, load, pushes, route))) = queue.pop() {
            if load == target {
                return Some(route);
            }
            if !seen.insert((if self.makes(ForgetsSide) { load } else { walker }, load))
                || self.makes(FewPushes) && pushes == 100
            {
                continue;
            }
            if self.makes(SmallQueue) && seen.len() > 1_000 {
                return None;
            }
            for (letter, (down, right)) in WAYS {
                let (behind, next) =
                    ((load.0 - down, load.1 - right), (load.0 + down, load.1 + right));
                if !self.is_free(behind) || !self.is_free(next) || seen.contains(&(load, next)) {
                    continue;
                }
                let Some(walk) = self.walk(walker, behind, load) else { continue };
                let route = format!("{route}{walk}{}", letter.to_ascii_uppercase());
                if next == target && self.makes(TakesFirstArrival) {
                    return Some(route);
                }
                let is_first = offered.insert((load, next));
                let cost = match self.mistake {
                    Some(KeepsFirstWay) if !is_first => continue,
                    Some(FewestMoves) => (route.len(), 0),
                    Some(IgnoresWalks) => (pushes + 1, offered.len()),
                    _ => (pushes + 1, route.len()),
                };
                queue.push(Reverse((cost, load, next, pushes + 1, route)));
            }
        }
        Some("Impossible.".into())
    }
}
