//! Pushes first, walks afterwards.
//!
//! A *stance* is the box's cell and the side of it that the walker stands on. A search forward
//! counts the fewest pushes to each stance; it needs no walks, since the [`Floor`] knows which
//! sides connect. A best route meets every stance at that count, so a sweep back from the target
//! visits only stances on fewest-push routes, and measures walks only between those. Each stance
//! keeps its best next push, ties going by the tie order, and following these gives the canonical
//! route.

use std::fmt;

use super::floor::Floor;
use super::walks::Walks;
use super::{Move, Route, TIE_ORDER, Warehouse};
use crate::{Direction, Puzzle};

/// Solves box-pushing cases.
///
/// The time is the grid's area, plus a search for each turn on a fewest-push route where the walker
/// cannot simply step round the box's corner. It allocates nothing for cases it has solved before.
#[derive(Clone, Default)]
pub struct Solver {
    floor: Floor,
    /// Walks to the first push, and between pushes.
    opening: Walks,
    detours: Walks,
    /// For each cell, the sides that the walker has stood on with the box there.
    sides_seen: Vec<u8>,
    /// For each stance seen, the fewest pushes that lead to it.
    pushes: Vec<u32>,
    /// For each stance seen, the best way on after pushing from it.
    plans: Vec<Plan>,
    queue: Vec<Stance>,
    route: Route,
}

#[derive(Debug, Clone, Copy)]
struct Stance(u32);

impl Stance {
    fn new(cell: usize, side: Direction) -> Self {
        Self(cell as u32 * 4 + side as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }

    fn cell(self) -> usize {
        self.index() / 4
    }

    fn side(self) -> Direction {
        Direction::ALL[self.index() % 4]
    }
}

/// The walks still to make and the next push, packed so that the better plan is the smaller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan(u64);

impl Plan {
    const NONE: Self = Self(u64::MAX);

    fn new(walks: u64, next_push: Direction) -> Self {
        let rank = TIE_ORDER.iter().position(|&way| way == next_push).unwrap_or_default();
        Self(walks * 4 + rank as u64)
    }

    fn walks(self) -> u64 {
        self.0 / 4
    }

    fn next_push(self) -> Direction {
        TIE_ORDER[self.0 as usize % 4]
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// The canonical best route, or `None` if the box cannot get to its target. The route lives in
    /// the solver until the next call; clone it to keep it.
    pub fn solve(&mut self, case: &Warehouse) -> Option<&Route> {
        self.floor.load(case.grid());
        self.opening.load(&self.floor);
        let [walker, load, target] =
            [case.walker(), case.box_start(), case.target()].map(|at| self.floor.cell(at));
        let pushes = self.count_pushes(walker, load, target)?;
        self.detours.load(&self.floor);
        let plan = self.plan_walks(walker, target, pushes);
        self.follow(plan, walker, load, target);
        Some(&self.route)
    }

    fn count_pushes(&mut self, walker: usize, load: usize, target: usize) -> Option<u32> {
        let cells = self.floor.cell_count();
        self.sides_seen.clear();
        self.sides_seen.resize(cells, 0);
        self.pushes.clear();
        self.pushes.resize(4 * cells, u32::MAX);
        self.queue.resize(4 * cells, Stance(0));
        let floor = &self.floor;
        let first_side = Direction::ALL.into_iter().find(|&side| {
            let cell = floor.neighbour(load, side);
            floor.is_free(cell) && self.opening.distance(floor, walker, load, cell).is_some()
        })?;
        self.queue[0] = Stance::new(load, first_side);
        let (mut level, mut pushes) = (0..1, 0);
        while !level.is_empty() {
            let mut tail = level.end;
            for index in level.clone() {
                let (cell, arrival) = (self.queue[index].cell(), self.queue[index].side());
                if cell == target {
                    return Some(pushes);
                }
                if self.sides_seen[cell] & arrival.bit() != 0 {
                    continue;
                }
                let sides = floor.reachable_sides(cell, arrival);
                self.sides_seen[cell] |= sides;
                for side in Direction::ALL {
                    // Without a branch: which pushes are possible and new is as good as random.
                    let (stands, next) =
                        (sides & side.bit() != 0, floor.neighbour(cell, side.reverse()));
                    let count = &mut self.pushes[Stance::new(cell, side).index()];
                    *count = std::hint::select_unpredictable(stands, pushes, *count);
                    self.queue[tail] = Stance::new(next, side);
                    tail += usize::from(
                        stands & floor.is_free(next) & (self.sides_seen[next] & side.bit() == 0),
                    );
                }
            }
            (level, pushes) = (level.end..tail, pushes + 1);
        }
        None
    }

    /// Sweeps back from the target, a push at a time, and gives the plan for the start.
    fn plan_walks(&mut self, walker: usize, target: usize, pushes: u32) -> Plan {
        self.plans.clear();
        self.plans.resize(self.pushes.len(), Plan::NONE);
        self.queue.clear();
        for side in Direction::ALL {
            if let Some(last) = self.stance_before(target, side, pushes) {
                self.offer(last, Plan::new(0, side));
            }
        }
        let (mut best, mut head) = (Plan::NONE, 0);
        while let Some(&stance) = self.queue.get(head) {
            head += 1;
            let (cell, side) = (stance.cell(), stance.side());
            let (pushes, later) = (self.pushes[stance.index()], self.plans[stance.index()].walks());
            let plan = |walks: u32| Plan::new(later + u64::from(walks), side.reverse());
            if pushes == 0 {
                let to = self.floor.neighbour(cell, side);
                let walks = self.opening.distance(&self.floor, walker, cell, to);
                best = walks.map_or(best, |walks| best.min(plan(walks)));
                continue;
            }
            for arrival in Direction::each_in(self.floor.reachable_sides(cell, side)) {
                let Some(before) = self.stance_before(cell, arrival, pushes) else { continue };
                if arrival == side {
                    self.offer(before, plan(0));
                } else if self.corner_is_free(cell, arrival, side) {
                    self.offer(before, plan(2));
                } else if plan(4) < self.plans[before.index()] {
                    // Any other walk round the box takes four steps or more.
                    let [from, to] = [arrival, side].map(|side| self.floor.neighbour(cell, side));
                    let walks = self.detours.distance(&self.floor, from, cell, to);
                    self.offer(before, plan(walks.expect("the sides connect")));
                }
            }
        }
        best
    }

    /// The stance from which push number `pushes` brings the box to `cell`, walker on its `side`.
    fn stance_before(&self, cell: usize, side: Direction, pushes: u32) -> Option<Stance> {
        let stance = Stance::new(self.floor.neighbour(cell, side), side);
        (self.pushes[stance.index()] == pushes - 1).then_some(stance)
    }

    fn offer(&mut self, stance: Stance, plan: Plan) {
        let known = &mut self.plans[stance.index()];
        if *known == Plan::NONE {
            self.queue.push(stance);
        }
        *known = plan.min(*known);
    }

    fn corner_is_free(&self, cell: usize, one: Direction, other: Direction) -> bool {
        let corner = self.floor.neighbour(self.floor.neighbour(cell, one), other);
        one != other.reverse() && self.floor.is_free(corner)
    }

    fn follow(&mut self, mut plan: Plan, mut walker: usize, mut load: usize, target: usize) {
        let moves = &mut self.route.moves;
        moves.clear();
        while load != target {
            let push = plan.next_push();
            let behind = self.floor.neighbour(load, push.reverse());
            if walker != behind {
                let walks = if moves.is_empty() { &mut self.opening } else { &mut self.detours };
                walks.append(&self.floor, walker, load, behind, moves);
            }
            moves.push(Move::Push(push));
            plan = self.plans[Stance::new(load, push.reverse()).index()];
            (walker, load) = (load, self.floor.neighbour(load, push));
        }
    }
}
