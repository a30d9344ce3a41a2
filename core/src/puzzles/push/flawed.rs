//! A plain box-pushing solver that can be given flaws. It searches for the walker's way before
//! every push.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem::replace;

use mazejudge_solver::push::{Move, Warehouse};
use mazejudge_solver::{Direction, Point, Puzzle};

use self::PushFlaw::*;
use super::check::IMPOSSIBLE;
use crate::cases::sketch::is_inside;
use crate::mistakes::model::room;
use crate::problem::Problem;

/// `mistakes` says what each of these does, and which mistake it stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PushFlaw {
    PushesFromAfar,
    WalksThroughBox,
    LeavesGrid,
    AvoidsEdge,
    FewestMoves,
    WeighsPushes(usize),
    ForgetsSide,
    IgnoresWalks,
    KeepsFirstWay,
    TakesFirstArrival,
    SwapsSides,
    KeepsState,
    SearchesAgain,
    SmallCounter,
    Requeues,
    SmallRoute,
    SmallQueue,
    FewPushes,
    ShortWalks,
    SmallGrid,
}

impl PushFlaw {
    /// The walks that a push is worth, to a search that adds the two up.
    fn push_weight(&self) -> Option<usize> {
        if let &WeighsPushes(weight) = self { Some(weight) } else { None }
    }
}

/// A search that takes more states than this stands for one that never ends.
const ENDLESS: usize = 5_000;
/// Cells are numbered with two rings around the grid: one to stray onto, and one of rock.
const MARGIN: usize = 2;

pub struct PushModel<'a> {
    case: &'a Warehouse,
    flaws: &'a [PushFlaw],
    free: Vec<bool>,
    stride: usize,
    /// The order in which directions are tried.
    pub order: [Direction; 4],
    /// Whether a search that forgets sides also bars the box's first cell.
    pub marks_start: bool,
}

impl<'a> PushModel<'a> {
    pub fn new(case: &'a Warehouse, flaws: &'a [PushFlaw]) -> Self {
        let grid = case.grid();
        let has = |flaw| flaws.contains(&flaw);
        let stride = grid.width() + 2 * MARGIN;
        let rows = grid.height() + 2 * MARGIN;
        let is_free = |cell: usize| {
            let row = cell / stride;
            let column = cell % stride;
            let at = Point::new(row.wrapping_sub(MARGIN), column.wrapping_sub(MARGIN));
            if !grid.contains(at) {
                return has(LeavesGrid) && is_inside(Point { row, column }, stride, rows);
            }
            grid.is_open(at)
                && (!has(AvoidsEdge) || is_inside(at, grid.width(), grid.height()))
                && (!has(SwapsSides) || grid.contains(Point::new(at.column, at.row)))
        };
        let order = [Direction::North, Direction::South, Direction::West, Direction::East];
        let free = (0..stride * rows).map(is_free).collect();
        Self { case, flaws, free, stride, order, marks_start: true }
    }

    /// `None` for a crash or a hang.
    pub fn answer(&self, seen: &mut Vec<bool>) -> Option<String> {
        if self.has(SmallGrid) && self.case.longest_side() >= Warehouse::JUDGE_SIDE
            || self.has(Requeues) && queue_entries(self.case) > 160_000
        {
            return None;
        }
        let mut route = self.route(seen)?;
        if self.has(SmallCounter) {
            route.truncate(route.len() % 256);
        }
        Some(route).filter(|route| route.len() < 256 || !self.has(SmallRoute))
    }

    fn has(&self, flaw: PushFlaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn cell(&self, at: Point) -> usize {
        (at.row + MARGIN) * self.stride + at.column + MARGIN
    }

    fn step(&self, cell: usize, way: Direction) -> usize {
        [cell - self.stride, cell + 1, cell + self.stride, cell - 1][way as usize]
    }

    /// For each cell, the way into it, as far as the walker must go to get to each side of the box.
    fn ways_in(&self, walker: usize, load: usize) -> Vec<Option<Direction>> {
        let mut ways = vec![None; self.free.len()];
        let mut queue = VecDeque::from([(walker, 0)]);
        let is_barred = |cell| cell == walker || cell == load && !self.has(WalksThroughBox);
        let max_steps = if self.has(ShortWalks) { 20 } else { usize::MAX };
        let sides = self.order.map(|way| self.step(load, way));
        while let Some((at, steps)) = queue.pop_front().filter(|&(_, steps)| steps < max_steps)
            && sides.iter().any(|&side| self.free[side] && side != walker && ways[side].is_none())
        {
            for way in self.order {
                let next = self.step(at, way);
                if self.free[next] && ways[next].is_none() && !is_barred(next) {
                    ways[next] = Some(way);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        ways
    }

    /// The letters of the walk between two cells, if there is one.
    fn walk(&self, ways: &[Option<Direction>], from: usize, mut to: usize) -> Option<String> {
        // The usual slip compares the sum of the row and the column, and not each of them.
        let diagonal = |cell: usize| cell / self.stride + cell % self.stride;
        let mut letters = Vec::new();
        while to != from
            && !(self.has(PushesFromAfar) && letters.is_empty() && diagonal(from) == diagonal(to))
        {
            letters.push(Move::Walk(ways[to]?).letter());
            to = self.step(to, ways[to]?.reverse());
        }
        Some(letters.into_iter().rev().collect())
    }

    /// Dijkstra's search over the box's cell and the push that brought it there. `None` for a hang.
    fn route(&self, seen: &mut Vec<bool>) -> Option<String> {
        if !self.has(KeepsState) {
            seen.clear();
        }
        seen.resize(seen.len().max(4 * self.free.len()), false);
        let start = self.cell(self.case.box_start());
        let target = self.cell(self.case.target());
        let keeps_first = self.has(KeepsFirstWay) || self.has(ForgetsSide);
        let mut was_queued = vec![false; seen.len()];
        was_queued[4 * start] = self.has(ForgetsSide) && self.marks_start;
        let room = room(self.flaws, [(SmallQueue, 1_000), (SearchesAgain, ENDLESS)]);
        let mut taken = 0;
        let mut queued = 0;
        let first = QueueEntry {
            walker: self.cell(self.case.walker()),
            load: start,
            ..QueueEntry::default()
        };
        let mut queue = BinaryHeap::from([Reverse(first)]);
        while let Some(Reverse(entry)) = queue.pop() {
            let QueueEntry { walker, load, pushes, route, .. } = entry;
            if load == target {
                return Some(route);
            }
            let was_seen = entry.state.is_some_and(|state| replace(&mut seen[state], true));
            if was_seen && !self.has(SearchesAgain) || self.has(FewPushes) && pushes == 100 {
                continue;
            }
            taken += 1;
            if taken > room {
                return None;
            }

            let ways = self.ways_in(walker, load);
            for way in self.order {
                let behind = self.step(load, way.reverse());
                let next = self.step(load, way);
                let state = self.state(next, way);
                if !self.free[behind] || !self.free[next] || seen[state] {
                    continue;
                }
                let Some(walk) = self.walk(&ways, walker, behind) else { continue };
                let route = format!("{route}{walk}{}", Move::Push(way));
                if next == target && self.has(TakesFirstArrival) {
                    return Some(route);
                }
                if replace(&mut was_queued[state], true) && keeps_first {
                    continue;
                }
                queued += 1;
                queue.push(Reverse(QueueEntry {
                    priority: self.priority(pushes + 1, route.len(), queued),
                    walker: load,
                    load: next,
                    state: Some(state),
                    pushes: pushes + 1,
                    route,
                }));
            }
        }
        Some(IMPOSSIBLE.into())
    }

    /// The index of a state among those that are seen.
    fn state(&self, load: usize, push: Direction) -> usize {
        4 * load + if self.has(ForgetsSide) { 0 } else { push as usize }
    }

    /// `position` is the entry's place among all that were queued, which makes a plain queue.
    fn priority(&self, pushes: usize, moves: usize, position: usize) -> [usize; 2] {
        if self.has(FewestMoves) {
            [moves, 0]
        } else if let Some(weight) = self.flaws.iter().find_map(PushFlaw::push_weight) {
            [moves - pushes + weight * pushes, 0]
        } else if self.has(IgnoresWalks) || self.has(ForgetsSide) || self.has(SearchesAgain) {
            [pushes, position]
        } else {
            [pushes, moves]
        }
    }
}

/// The least is taken first. The fields after the first only settle ties.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct QueueEntry {
    priority: [usize; 2],
    walker: usize,
    load: usize,
    /// The start has none, as no push brought the box there.
    state: Option<usize>,
    pushes: usize,
    route: String,
}

/// The entries that a first-in, first-out search over (walker, box) states queues, if it queues a
/// state again whenever it finds a better way there. It goes on from nothing that is as costly as
/// the best route so far, so careless programs only queue more.
pub fn queue_entries(case: &Warehouse) -> usize {
    /// More than all the walks of any route.
    const PUSH: u32 = 1 << 20;
    let model = PushModel::new(case, &[]);
    let [walker, load, target] =
        [case.walker(), case.box_start(), case.target()].map(|at| model.cell(at));
    let cells = model.free.len();
    let unreached = u32::MAX;
    let mut costs = vec![unreached; cells * cells];
    let mut best = unreached;
    let mut entries = 1;
    costs[load * cells + walker] = 0;
    let mut queue = VecDeque::from([(walker, load)]);
    while let Some((walker, load)) = queue.pop_front() {
        let so_far = costs[load * cells + walker];
        if load == target {
            best = best.min(so_far);
        }
        for way in model.order {
            let walker = model.step(walker, way);
            let (load, cost) = if walker == load {
                (model.step(load, way), so_far + PUSH)
            } else {
                (load, so_far + 1)
            };
            if model.free[walker]
                && model.free[load]
                && cost < best.min(costs[load * cells + walker])
            {
                costs[load * cells + walker] = cost;
                queue.push_back((walker, load));
                entries += 1;
            }
        }
    }
    entries
}
