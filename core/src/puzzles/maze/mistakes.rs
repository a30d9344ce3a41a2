//! A plain maze solver, and the ways to get it wrong.

use std::collections::{HashSet, VecDeque};

use Mistake::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    LeftHand,
    CountsTurns,
    SwapsSides,
    InfOnVisit(u8),
    GivesUpAfterArea,
    TakesFromBeside,
    InfForImpossible,
    ImpossibleForInf,
    SpinsOnBlockedDoor,
    KeepsState,
    Diagonal,
    SmallWalkCounter,
    SmallDistance,
    SmallRing,
    SmallQueue,
    ShortSearch,
    SmallGrid,
}

pub const MISTAKES: &[(Mistake, &str)] = &[
    (LeftHand, "follows the left hand"),
    (CountsTurns, "counts turns as steps"),
    (SwapsSides, "swaps width and height"),
    (InfOnVisit(2), "says `INF` on a second visit to a cell"),
    (InfOnVisit(4), "says `INF` on a fourth visit to a cell"),
    (GivesUpAfterArea, "gives up after width × height steps"),
    (TakesFromBeside, "takes the trophy from a neighbouring cell"),
    (InfForImpossible, "says `INF` for `IMPOSIBLE`"),
    (ImpossibleForInf, "says `IMPOSIBLE` for `INF`"),
    (SpinsOnBlockedDoor, "loops or crashes on a blocked door"),
    (KeepsState, "keeps its seen cells from the case before"),
    (Diagonal, "lets the shortest path cut corners"),
    (SmallWalkCounter, "counts the walk in 16 bits"),
    (SmallDistance, "keeps distances in 15 bits"),
    (SmallRing, "has a ring queue of 4 × 300 cells"),
    (SmallQueue, "has a plain queue of 65,536 cells"),
    (ShortSearch, "searches only 10,000 steps deep"),
    (SmallGrid, "has arrays for sides below 300"),
];

type Cell = (i32, i32);
const WAYS: [Cell; 8] = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

struct Maze<'a> {
    rows: Vec<&'a [u8]>,
    door: Cell,
    mistake: Option<Mistake>,
}

pub fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let (mut words, mut seen, mut output) =
        (input.split_whitespace(), HashSet::new(), String::new());
    while let Some(first) = words.next() {
        let sides: [usize; 2] = [first.parse().ok()?, words.next()?.parse().ok()?];
        if mistake == Some(SmallGrid) && sides.contains(&300) {
            return None;
        }
        let height = sides[usize::from(mistake != Some(SwapsSides))];
        let rows: Vec<_> = words.by_ref().take(height).map(str::as_bytes).collect();
        let door = (
            height as i32 - 1,
            rows.get(height - 1)?.iter().position(|&cell| cell == b'.')? as i32,
        );
        if mistake != Some(KeepsState) {
            seen.clear();
        }
        let maze = Maze { rows, door, mistake };
        output += &match (maze.walk()?, maze.shortest(&mut seen)?) {
            (None, _) if maze.makes(InfForImpossible) => "INF\n".into(),
            (None, _) if maze.makes(ImpossibleForInf) => "IMPOSIBLE\n".into(),
            (_, None) => "IMPOSIBLE\n".into(),
            (None, _) => "INF\n".into(),
            (Some(walk), Some(shortest)) if walk == shortest => "IGUAL\n".into(),
            (Some(walk), Some(shortest)) => format!("{}\n", walk - shortest),
        };
    }
    Some(output)
}

fn step((row, column): Cell, way: usize) -> Cell {
    (row + WAYS[way].0, column + WAYS[way].1)
}

impl Maze<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn look(&self, (row, column): Cell) -> u8 {
        *self.rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&b'#')
    }

    fn walk(&self) -> Option<Option<i64>> {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let mut visits = vec![0; width * height];
        let (mut at, mut heading, mut steps) = (self.door, 0, 0);
        while self.look(at) != b'T' {
            let turns = if self.makes(LeftHand) { [3, 0, 1, 2] } else { [1, 0, 3, 2] };
            let Some(turn) =
                turns.into_iter().find(|turn| self.look(step(at, (heading + turn) % 4)) != b'#')
            else {
                return (!self.makes(SpinsOnBlockedDoor)).then_some(None);
            };
            if self.makes(TakesFromBeside) && (0..4).any(|way| self.look(step(at, way)) == b'T') {
                return Some(Some(steps + 1));
            }
            heading = (heading + turn) % 4;
            at = step(at, heading);
            steps += 1 + i64::from(self.makes(CountsTurns) && turn != 0);
            let visits = visits.get_mut(at.0 as usize * width + at.1 as usize)?;
            *visits += 1;
            let is_late = self.makes(GivesUpAfterArea) && steps > (width * height) as i64;
            if at == self.door || is_late || self.makes(InfOnVisit(*visits)) {
                return Some(None);
            }
        }
        Some(Some(if self.makes(SmallWalkCounter) { steps % (1 << 16) } else { steps }))
    }

    fn shortest(&self, seen: &mut HashSet<Cell>) -> Option<Option<i64>> {
        seen.insert(self.door);
        let mut queue = VecDeque::from([(self.door, 0)]);
        while let Some((at, steps)) = queue.pop_front() {
            if self.makes(SmallRing) && queue.len() >= 1_200
                || self.makes(SmallQueue) && seen.len() > 1 << 16
            {
                return None;
            }
            if self.makes(ShortSearch) && steps > 10_000 {
                break;
            }
            if self.look(at) == b'T' {
                return Some(Some(if self.makes(SmallDistance) {
                    steps % (1 << 15)
                } else {
                    steps
                }));
            }
            for next in (0..if self.makes(Diagonal) { 8 } else { 4 }).map(|way| step(at, way)) {
                if self.look(next) != b'#' && seen.insert(next) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        Some(None)
    }
}
