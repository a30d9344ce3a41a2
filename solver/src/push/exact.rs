//! The method for any case: pushes first, walks afterwards.
//!
//! A *stance* is the box's cell and the side of it that the walker stands on. A search forward
//! counts the fewest pushes to each stance; it needs no walks, since the [`Floor`] knows which
//! sides connect. A best route meets every stance at that count, so a sweep back from the target
//! visits only stances on fewest-push routes, and measures walks only between those. Each stance
//! keeps its best next push, ties going by the tie order, and following these gives the canonical
//! route.
//!
//! A route may have billions of moves, and it is too slow to measure one only to refuse it. So once
//! the walks have cost much, the same sweep is first made with the lower bounds of [`Laps`].

use super::choice::Choice;
use super::floor::Floor;
use super::laps::Laps;
use super::walks::Walks;
use super::{Move, TooLong, Warehouse};
use crate::grid::reserve_zeroed;
use crate::{Direction, Puzzle};

#[derive(Clone, Default)]
pub(super) struct Exact {
    floor: Floor,
    /// Walks to the first push, and between pushes.
    opening: Walks,
    detours: Walks,
    laps: Laps,
    /// For each cell, the sides that the walker has stood on with the box there.
    sides_seen: Vec<u8>,
    /// For each stance seen, the fewest pushes that lead to it; or, once it is swept, [`SWEPT`] and
    /// its place there.
    pushes: Vec<u32>,
    queue: Vec<u32>,
    /// The stances on fewest-push routes, from the last back, and the best way on from each.
    swept: Vec<(Stance, Choice)>,
    /// The cells of the case's marks.
    walker: usize,
    load: usize,
    target: usize,
    first: Choice,
}

/// A flag in `pushes`. No count comes near it.
const SWEPT: u32 = 1 << 31;

/// The walks for each cell after which a route is suspected of being too long. They cost about as
/// much as the bounds do.
const SUSPECT_WALKS: u64 = 8;

/// How a walk round the box is measured.
#[derive(Clone, Copy)]
enum Measure {
    Exact,
    LowerBound,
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
        max_moves: u64,
    ) -> Result<Option<(u64, u64)>, TooLong> {
        self.floor.load(case.grid());
        self.opening.load(&self.floor);
        self.walker = self.floor.cell(case.walker());
        self.load = self.floor.cell(case.box_start());
        self.target = self.floor.cell(case.target());
        let Self { walker, load, target, .. } = *self;
        let Some(pushes) = self.count_pushes(walker, load, target) else { return Ok(None) };
        self.detours.load(&self.floor);
        let max_walks = max_moves.checked_sub(pushes.into()).ok_or(TooLong)?;
        let usual_walks = max_walks.min(SUSPECT_WALKS * self.floor.cell_count() as u64);
        self.first = match self.plan_walks(pushes, usual_walks, Measure::Exact) {
            Err(TooLong) if usual_walks < max_walks => {
                self.laps.load(&self.floor);
                // A sweep uses the counts of pushes up.
                self.count_pushes(walker, load, target);
                self.plan_walks(pushes, max_walks, Measure::LowerBound)?;
                self.count_pushes(walker, load, target);
                self.plan_walks(pushes, max_walks, Measure::Exact)
            }
            planned => planned,
        }?;
        Ok(Some((pushes.into(), self.first.walks())))
    }

    fn count_pushes(&mut self, walker: usize, load: usize, target: usize) -> Option<u32> {
        let cells = self.floor.cell_count();
        self.sides_seen.clear();
        self.sides_seen.resize(cells, 0);
        reserve_zeroed(&mut self.pushes, 4 * cells);
        reserve_zeroed(&mut self.queue, 4 * cells);
        let floor = &self.floor;
        let first_side = Direction::ALL.into_iter().find(|&side| {
            let cell = floor.neighbour(load, side);
            floor.is_free(cell) && self.opening.distance(floor, walker, load, cell).is_some()
        })?;
        self.queue[0] = Stance::new(load, first_side).0;
        let mut level = 0..1;
        let mut pushes = 0;
        while !level.is_empty() {
            let mut tail = level.end;
            for index in level.clone() {
                let stance = Stance(self.queue[index]);
                let cell = stance.cell();
                let arrival = stance.side();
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
                    let stands = sides & side.bit() != 0;
                    let next = floor.neighbour(cell, side.reverse());
                    let count = &mut self.pushes[Stance::new(cell, side).index()];
                    *count = std::hint::select_unpredictable(stands, pushes, *count);
                    self.queue[tail] = Stance::new(next, side).0;
                    tail += usize::from(
                        stands & floor.is_free(next) & (self.sides_seen[next] & side.bit() == 0),
                    );
                }
            }
            level = level.end..tail;
            pushes += 1;
        }
        None
    }

    /// Sweeps back from the target, a push at a time, and gives the choice for the start.
    fn plan_walks(
        &mut self,
        pushes: u32,
        max_walks: u64,
        measure: Measure,
    ) -> Result<Choice, TooLong> {
        let Self { walker, target, .. } = *self;
        self.swept.clear();
        let mut level = 0..0;
        for side in Direction::ALL {
            if let Some(last) = self.stance_before(target, side, pushes, level.end) {
                self.offer(last, Choice::new(0, side));
            }
        }
        for pushes in (1..pushes).rev() {
            level = level.end..self.swept.len();
            // The route goes through one of the stances with this many pushes.
            if self.swept[level.clone()].iter().all(|(_, choice)| choice.walks() > max_walks) {
                return Err(TooLong);
            }
            for place in level.clone() {
                self.sweep(place, pushes, level.end, measure);
            }
        }
        let mut best = Choice::NONE;
        for &(stance, later) in &self.swept[level.end..] {
            let to = self.floor.neighbour(stance.cell(), stance.side());
            if let Some(walks) = self.opening.distance(&self.floor, walker, stance.cell(), to) {
                best = best
                    .min(Choice::new(later.walks() + u64::from(walks), stance.side().reverse()));
            }
        }
        if best.walks() > max_walks { Err(TooLong) } else { Ok(best) }
    }

    /// Offers the way through a swept stance to those that are one push before it.
    fn sweep(&mut self, place: usize, pushes: u32, level_end: usize, measure: Measure) {
        let (stance, later) = self.swept[place];
        let cell = stance.cell();
        let side = stance.side();
        let choice = |walks: u32| Choice::new(later.walks() + u64::from(walks), side.reverse());
        for arrival in Direction::each_in(self.floor.reachable_sides(cell, side)) {
            let Some(before) = self.stance_before(cell, arrival, pushes, level_end) else {
                continue;
            };
            if arrival == side {
                self.offer(before, choice(0));
            } else if self.corner_is_free(cell, arrival, side) {
                self.offer(before, choice(2));
            } else if choice(4) < self.choice(before) {
                // Any other walk round the box takes four steps or more.
                let [from, to] = [arrival, side].map(|side| self.floor.neighbour(cell, side));
                let walks = match measure {
                    Measure::Exact => self
                        .detours
                        .distance(&self.floor, from, cell, to)
                        .expect("the sides connect"),
                    Measure::LowerBound => self.laps.min_walks(&self.floor, cell, [arrival, side]),
                };
                self.offer(before, choice(walks));
            }
        }
    }

    /// The stance from which push number `pushes` brings the box to `cell`, walker on its `side`.
    /// Such stances are swept from the place `first` on.
    fn stance_before(
        &self,
        cell: usize,
        side: Direction,
        pushes: u32,
        first: usize,
    ) -> Option<Stance> {
        let stance = Stance::new(self.floor.neighbour(cell, side), side);
        let is_before = match self.place(stance) {
            Some(place) => place >= first,
            None => self.pushes[stance.index()] == pushes - 1,
        };
        (is_before && self.sides_seen[stance.cell()] & side.bit() != 0).then_some(stance)
    }

    fn place(&self, stance: Stance) -> Option<usize> {
        self.pushes[stance.index()].checked_sub(SWEPT).map(|place| place as usize)
    }

    /// The best way on that is known after pushing from a stance.
    fn choice(&self, stance: Stance) -> Choice {
        self.place(stance).map_or(Choice::NONE, |place| self.swept[place].1)
    }

    fn offer(&mut self, stance: Stance, choice: Choice) {
        if let Some(place) = self.place(stance) {
            self.swept[place].1 = choice.min(self.swept[place].1);
        } else {
            self.pushes[stance.index()] = SWEPT | self.swept.len() as u32;
            self.swept.push((stance, choice));
        }
    }

    fn corner_is_free(&self, cell: usize, one: Direction, other: Direction) -> bool {
        let corner = self.floor.neighbour(self.floor.neighbour(cell, one), other);
        one != other.reverse() && self.floor.is_free(corner)
    }

    /// The start of the route that was planned.
    pub fn start(&self) -> Cursor {
        Cursor { walker: self.walker, load: self.load, choice: self.first, is_opening: true }
    }

    /// Appends the next push and the walk before it; false at the route's end.
    #[inline]
    pub fn follow(&mut self, cursor: &mut Cursor, moves: &mut Vec<Move>) -> bool {
        let Cursor { walker, load, choice, is_opening } = *cursor;
        if load == self.target {
            return false;
        }
        let push = choice.next_push();
        let behind = self.floor.neighbour(load, push.reverse());
        if walker != behind {
            let walks = if is_opening { &mut self.opening } else { &mut self.detours };
            walks.append(&self.floor, walker, load, behind, moves);
        }
        moves.push(Move::Push(push));
        let choice = self.choice(Stance::new(load, push.reverse()));
        *cursor = Cursor {
            walker: load,
            load: self.floor.neighbour(load, push),
            choice,
            is_opening: false,
        };
        true
    }
}
