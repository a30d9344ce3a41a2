//! The method for any case: pushes first, walks afterwards.
//!
//! A *stance* is the box's cell and the side of it that the walker stands on. A search forward
//! counts the fewest pushes to each stance; it needs no walks, since the [`Floor`] knows which
//! sides connect. A best route meets every stance at that count, so a sweep back from the target
//! visits only stances on fewest-push routes, and measures walks only between those. Each stance
//! keeps its best next push, ties going by the tie order, and following these gives the canonical
//! route.

use super::choice::Choice;
use super::floor::Floor;
use super::walks::Walks;
use super::{Move, TooLong, Warehouse};
use crate::{Direction, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Exact {
    floor: Floor,
    /// Walks to the first push, and between pushes.
    opening: Walks,
    detours: Walks,
    /// For each cell, the sides that the walker has stood on with the box there.
    sides_seen: Vec<u8>,
    /// For each stance seen, the fewest pushes that lead to it.
    pushes: Vec<u32>,
    /// For each stance seen, the best way on after pushing from it.
    choices: Vec<Choice>,
    queue: Vec<Stance>,
    /// The walker's, the box's and the target's cells.
    marks: [usize; 3],
    first: Choice,
}

/// How far a route has been followed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor {
    walker: usize,
    load: usize,
    choice: Choice,
    is_opening: bool,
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

impl Exact {
    /// Finds the canonical route, and gives its pushes and walks if there is one.
    pub fn plan(
        &mut self,
        case: &Warehouse,
        most_moves: u64,
    ) -> Result<Option<(u64, u64)>, TooLong> {
        self.floor.load(case.grid());
        self.opening.load(&self.floor);
        self.marks = [case.walker(), case.box_start(), case.target()].map(|at| self.floor.cell(at));
        let [walker, load, target] = self.marks;
        let Some(pushes) = self.count_pushes(walker, load, target) else { return Ok(None) };
        self.detours.load(&self.floor);
        let most_walks = most_moves.checked_sub(pushes.into()).ok_or(TooLong)?;
        self.first = self.plan_walks(walker, target, pushes, most_walks)?;
        Ok(Some((pushes.into(), self.first.walks())))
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

    /// Sweeps back from the target, a push at a time, and gives the choice for the start.
    fn plan_walks(
        &mut self,
        walker: usize,
        target: usize,
        pushes: u32,
        most_walks: u64,
    ) -> Result<Choice, TooLong> {
        self.choices.clear();
        self.choices.resize(self.pushes.len(), Choice::NONE);
        self.queue.clear();
        for side in Direction::ALL {
            if let Some(last) = self.stance_before(target, side, pushes) {
                self.offer(last, Choice::new(0, side));
            }
        }
        let (mut best, mut head, mut level_end) = (Choice::NONE, 0, 0);
        while let Some(&stance) = self.queue.get(head) {
            if head == level_end {
                // The route goes through one of the stances with this many pushes.
                level_end = self.queue.len();
                if self.queue[head..]
                    .iter()
                    .all(|stance| self.choices[stance.index()].walks() > most_walks)
                {
                    return Err(TooLong);
                }
            }
            head += 1;
            let (cell, side) = (stance.cell(), stance.side());
            let (pushes, later) =
                (self.pushes[stance.index()], self.choices[stance.index()].walks());
            let choice = |walks: u32| Choice::new(later + u64::from(walks), side.reverse());
            if pushes == 0 {
                let to = self.floor.neighbour(cell, side);
                let walks = self.opening.distance(&self.floor, walker, cell, to);
                best = walks.map_or(best, |walks| best.min(choice(walks)));
                continue;
            }
            for arrival in Direction::each_in(self.floor.reachable_sides(cell, side)) {
                let Some(before) = self.stance_before(cell, arrival, pushes) else { continue };
                if arrival == side {
                    self.offer(before, choice(0));
                } else if self.corner_is_free(cell, arrival, side) {
                    self.offer(before, choice(2));
                } else if choice(4) < self.choices[before.index()] {
                    // Any other walk round the box takes four steps or more.
                    let [from, to] = [arrival, side].map(|side| self.floor.neighbour(cell, side));
                    let walks = self.detours.distance(&self.floor, from, cell, to);
                    self.offer(before, choice(walks.expect("the sides connect")));
                }
            }
        }
        if best.walks() > most_walks { Err(TooLong) } else { Ok(best) }
    }

    /// The stance from which push number `pushes` brings the box to `cell`, walker on its `side`.
    fn stance_before(&self, cell: usize, side: Direction, pushes: u32) -> Option<Stance> {
        let stance = Stance::new(self.floor.neighbour(cell, side), side);
        (self.pushes[stance.index()] == pushes - 1).then_some(stance)
    }

    fn offer(&mut self, stance: Stance, choice: Choice) {
        let known = &mut self.choices[stance.index()];
        if *known == Choice::NONE {
            self.queue.push(stance);
        }
        *known = choice.min(*known);
    }

    fn corner_is_free(&self, cell: usize, one: Direction, other: Direction) -> bool {
        let corner = self.floor.neighbour(self.floor.neighbour(cell, one), other);
        one != other.reverse() && self.floor.is_free(corner)
    }

    /// The start of the route that was planned.
    pub fn start(&self) -> Cursor {
        Cursor { walker: self.marks[0], load: self.marks[1], choice: self.first, is_opening: true }
    }

    /// Appends the next push and the walk before it; false at the route's end.
    #[inline]
    pub fn follow(&mut self, cursor: &mut Cursor, moves: &mut Vec<Move>) -> bool {
        let Cursor { walker, load, choice, is_opening } = *cursor;
        if load == self.marks[2] {
            return false;
        }
        let push = choice.next_push();
        let behind = self.floor.neighbour(load, push.reverse());
        if walker != behind {
            let walks = if is_opening { &mut self.opening } else { &mut self.detours };
            walks.append(&self.floor, walker, load, behind, moves);
        }
        moves.push(Move::Push(push));
        let choice = self.choices[Stance::new(load, push.reverse()).index()];
        *cursor = Cursor {
            walker: load,
            load: self.floor.neighbour(load, push),
            choice,
            is_opening: false,
        };
        true
    }
}
