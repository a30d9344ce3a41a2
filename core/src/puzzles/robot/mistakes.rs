//! A plain robot solver, and the ways to get it wrong.

use std::collections::{HashSet, VecDeque};

use Mistake::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    Jumps,
    ChecksOneCell,
    UsesBorder,
    TurnsAroundAtOnce,
    StopsAtSeen,
    ForgetsStartIsGoal,
    ForgetsMinusOne,
    SwapsRowsAndColumns,
    ForgetsHeading,
    KeepsState,
    SmallCounter,
    SmallQueue,
    ShortSearch,
    SmallGrid,
}

pub const MISTAKES: &[(Mistake, &str)] = &[
    (Jumps, "jumps over an obstacle"),
    (ChecksOneCell, "checks one cell and not four"),
    (UsesBorder, "uses the border"),
    (TurnsAroundAtOnce, "turns around in one second"),
    (StopsAtSeen, "stops a stride at a point already seen"),
    (ForgetsStartIsGoal, "forgets that the start may be the goal"),
    (ForgetsMinusOne, "forgets `-1`"),
    (SwapsRowsAndColumns, "mixes up rows and columns"),
    (ForgetsHeading, "keeps only the first stride onto each point, whatever its heading"),
    (KeepsState, "keeps its seen states from the case before"),
    (SmallCounter, "counts seconds in 8 bits"),
    (SmallQueue, "has a queue of 50 × 50 states"),
    (ShortSearch, "searches only 100 seconds deep"),
    (SmallGrid, "has arrays for sides below 50"),
];

type Point = (i32, i32);
const WAYS: [Point; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

struct Mission {
    free: Vec<Vec<bool>>,
    start: Point,
    goal: Point,
    mistake: Option<Mistake>,
}

pub fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let (mut words, mut seen, mut output) =
        (input.split_whitespace(), HashSet::new(), String::new());
    loop {
        let mut number = || words.next()?.parse::<i32>().ok();
        let (rows, columns) = (number()?, number()?);
        if rows == 0 {
            return Some(output);
        }
        if mistake == Some(SmallGrid) && rows.max(columns) == 50 {
            return None;
        }
        let free = (0..rows).map(|_| (0..columns).map(|_| number() == Some(0)).collect()).collect();
        let mut point = || {
            let (row, column) = (number()?, number()?);
            Some(if mistake == Some(SwapsRowsAndColumns) { (column, row) } else { (row, column) })
        };
        let mission = Mission { free, start: point()?, goal: point()?, mistake };
        if mistake != Some(KeepsState) {
            seen.clear();
        }
        output += &format!("{}\n", mission.seconds("nesw".find(&words.next()?[..1])?, &mut seen)?);
    }
}

impl Mission {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn fits(&self, (row, column): Point) -> bool {
        let cell =
            |(row, column): Point| self.free.get(row as usize)?.get(column as usize).copied();
        let around =
            [(row, column), (row - 1, column), (row, column - 1), (row - 1, column - 1)].map(cell);
        match self.mistake {
            Some(ChecksOneCell) => around[0] == Some(true) && around[3].is_some(),
            Some(UsesBorder) => around.contains(&Some(true)) && !around.contains(&Some(false)),
            _ => around == [Some(true); 4],
        }
    }

    fn seconds(&self, heading: usize, seen: &mut HashSet<(Point, usize)>) -> Option<i32> {
        if self.start == self.goal && !self.makes(ForgetsStartIsGoal) {
            return Some(0);
        }
        seen.insert((self.start, heading));
        let (mut queue, mut landed) = (VecDeque::from([(self.start, heading, 1)]), HashSet::new());
        while let Some((at, heading, seconds)) = queue.pop_front() {
            if self.makes(SmallQueue) && seen.len() > 2_500 {
                return None;
            }
            if self.makes(ShortSearch) && seconds > 100 {
                break;
            }
            for turn in (1..4).filter(|&turn| turn != 2 || self.makes(TurnsAroundAtOnce)) {
                if seen.insert((at, (heading + turn) % 4)) {
                    queue.push_back((at, (heading + turn) % 4, seconds + 1));
                }
            }
            for next in (1..=3)
                .map(|points| (at.0 + WAYS[heading].0 * points, at.1 + WAYS[heading].1 * points))
            {
                if !self.fits(next) && self.makes(Jumps) {
                    continue;
                }
                if !self.fits(next) || self.makes(StopsAtSeen) && seen.contains(&(next, heading)) {
                    break;
                }
                if next == self.goal {
                    return Some(if self.makes(SmallCounter) { seconds % 256 } else { seconds });
                }
                if (landed.insert(next) || !self.makes(ForgetsHeading))
                    && seen.insert((next, heading))
                {
                    queue.push_back((next, heading, seconds + 1));
                }
            }
        }
        Some(if self.makes(ForgetsMinusOne) { 0 } else { -1 })
    }
}
