//! The method for most cases: assume that the walker can always get round the box.
//!
//! Then only the box's cell matters, and one [`Distances`] gives all ways with the fewest pushes. No
//! real route has fewer. So if the walker can follow any of these ways, the best that it can follow
//! is the best route. If it can follow none, the method declines.
//!
//! ```text
//! . . .    # . .    Turning to push south costs 2 walks if the corner is free. If not, it costs
//! S B .    S B .    6 or more, and the walk is searched only if that could still be the best.
//! ```

use super::choice::Choice;
use super::search::{Distances, Subject, Trip};
use super::{Move, TIE_ORDER, Warehouse};
use crate::grid::reserve_zeroed;
use crate::simd::Simd;
use crate::{Declined, Direction, Point, Puzzle};

/// The recursion is as deep as the pushes are many.
const MAX_PUSHES: u64 = 1_500;
/// What the searches may spend for each cell: about the time of the exact method.
const BUDGET_PER_CELL: usize = 2;
/// The walks of a turn round a free corner, and the fewest round a blocked one.
const EASY_TURN: u64 = 2;
const HARD_TURN: u64 = 6;

#[derive(Clone, Default)]
pub(super) struct Optimistic<S> {
    simd: Simd,
    search: S,
    target: Point,
    /// The walk that the search holds, and its steps.
    last_walk: Option<(Trip, u64)>,
    budget: usize,
    /// For each cell and the push that brought the box there: 0, or 1 and its place in `choices`.
    known: Vec<u16>,
    choices: Vec<(usize, Choice)>,
}

/// The box on a way with the fewest pushes.
#[derive(Clone, Copy)]
struct Load {
    at: Point,
    pushes_left: u64,
}

impl Load {
    #[inline(always)]
    fn pushed(self, push: Direction) -> Self {
        Self { at: self.at.step(push), pushes_left: self.pushes_left - 1 }
    }

    /// The walk from a cell to where the box is pushed from.
    #[inline(always)]
    fn approach(self, source: Point, push: Direction) -> Trip {
        Trip { subject: Subject::Walker, source, goal: self.at.step(push.reverse()), load: self.at }
    }
}

impl<S: Distances> Optimistic<S> {
    /// Writes the canonical route, and says whether there is one.
    pub fn solve(
        &mut self,
        simd: Simd,
        case: &Warehouse,
        moves: &mut Vec<Move>,
    ) -> Result<bool, Declined> {
        let at = case.box_start();
        let grid = case.grid();
        self.simd = simd;
        self.target = case.target();
        self.last_walk = None;
        self.budget = BUDGET_PER_CELL * grid.width() * grid.height();
        for (state, _) in self.choices.drain(..) {
            self.known[state] = 0;
        }
        reserve_zeroed(&mut self.known, 4 * self.search.load(grid));
        let trip = Trip { subject: Subject::Load, source: at, goal: self.target, load: at };
        let load = match self.search.measure(simd, trip, u64::MAX, &mut self.budget)? {
            None => return Ok(false),
            Some(pushes_left @ ..=MAX_PUSHES) => Load { at, pushes_left },
            Some(_) => return Err(Declined),
        };
        let first_push = self.first_push(case.walker(), load)?;
        self.follow(case.walker(), load, first_push, moves).map(|()| true)
    }

    /// Tries the likeliest push first, which mostly leaves no need to search the other walks.
    fn first_push(&mut self, walker: Point, load: Load) -> Result<Direction, Declined> {
        let direct = |push| walker.manhattan(load.approach(walker, push).goal) as u64;
        let mut bounds = [Choice::NONE; 4];
        for push in Direction::each_in(self.pushes(load)) {
            if let Some(later) = self.walks_after(load, push)? {
                bounds[push as usize] = Choice::new(later + direct(push), push);
            }
        }
        let mut best = Choice::NONE;
        while let Some(bound) = bounds.into_iter().min().filter(|&bound| bound < best) {
            let push = bound.next_push();
            bounds[push as usize] = Choice::NONE;
            let later = bound.walks() - direct(push);
            if let Some(walks) = self.walk(load.approach(walker, push), best.walks() - later)? {
                best = best.min(Choice::new(later + walks, push));
            }
        }
        if best == Choice::NONE { Err(Declined) } else { Ok(best.next_push()) }
    }

    /// The set of pushes that keep the box on a way with the fewest.
    #[inline(always)]
    fn pushes(&self, load: Load) -> u8 {
        let free = self.search.free_ways(load.at);
        // Two places round the compass is the side that the walker stands on.
        let with_room = free << 2 | free >> 2;
        self.search.nearer_ways(Subject::Load, load.at, load.pushes_left) & with_room
    }

    /// The fewest walks after a push, if the walker can finish.
    #[inline(always)]
    fn walks_after(&mut self, load: Load, push: Direction) -> Result<Option<u64>, Declined> {
        let choice = self.choice(load.pushed(push), push)?;
        Ok((choice != Choice::NONE).then(|| choice.walks()))
    }

    /// The best way on for a box that has just been pushed.
    #[inline(always)]
    fn choice(&mut self, load: Load, arrival: Direction) -> Result<Choice, Declined> {
        if load.pushes_left == 0 {
            return Ok(Choice::new(0, arrival));
        }
        let state = 4 * self.search.cell(load.at) + arrival as usize;
        if let Some(index) = self.known[state].checked_sub(1) {
            return Ok(self.choices[usize::from(index)].1);
        }
        let choice = self.choose(load, arrival)?;
        self.choices.push((state, choice));
        self.known[state] = self.choices.len().try_into().map_err(|_| Declined)?;
        Ok(choice)
    }

    fn choose(&mut self, load: Load, arrival: Direction) -> Result<Choice, Declined> {
        let pushes = self.pushes(load);
        let mut best = Choice::NONE;
        if pushes & arrival.bit() != 0
            && let Some(later) = self.walks_after(load, arrival)?
        {
            best = Choice::new(later, arrival);
        }
        for push in Direction::each_in(pushes & !arrival.bit()) {
            let walker = load.at.step(arrival.reverse());
            let is_easy = self.is_easy(walker, push);
            let turn = if is_easy { EASY_TURN } else { HARD_TURN };
            let is_aimed = load.at.ahead(push, load.pushes_left as usize) == self.target;
            // A box that is not aimed at the target must turn at least once more.
            let fewest_later = if is_aimed { 0 } else { EASY_TURN };
            if Choice::new(turn + fewest_later, push) > best {
                continue;
            }
            let Some(later) = self.walks_after(load, push)? else { continue };
            if is_easy {
                best = best.min(Choice::new(later + turn, push));
            } else if Choice::new(later + turn, push) < best
                && let Some(walks) = self.walk(load.approach(walker, push), best.walks() - later)?
            {
                best = best.min(Choice::new(later + walks, push));
            }
        }
        Ok(best)
    }

    /// Whether the corner is free that a walker beside the box must pass to turn it.
    #[inline(always)]
    fn is_easy(&self, walker: Point, push: Direction) -> bool {
        self.search.free_ways(walker) & push.reverse().bit() != 0
    }

    /// A walk's steps, unless they are more than `max`.
    fn walk(&mut self, trip: Trip, max: u64) -> Result<Option<u64>, Declined> {
        if self.last_walk.is_none_or(|(last, _)| last != trip) {
            let steps = self.search.measure(self.simd, trip, max, &mut self.budget)?;
            self.last_walk = steps.map(|steps| (trip, steps));
        }
        Ok(self.last_walk.map(|(_, steps)| steps))
    }

    fn follow(
        &mut self,
        mut walker: Point,
        mut load: Load,
        mut push: Direction,
        moves: &mut Vec<Move>,
    ) -> Result<(), Declined> {
        // These walks have all been searched once within the budget.
        self.budget = usize::MAX;
        let mut last_push = None;
        while load.pushes_left > 0 {
            match last_push {
                Some(last) if last == push => {}
                Some(last) if self.is_easy(walker, push) => {
                    moves.extend([Move::Walk(push.reverse()), Move::Walk(last)]);
                }
                _ => self.append_walk(load.approach(walker, push), moves)?,
            }
            moves.push(Move::Push(push));
            walker = load.at;
            load = load.pushed(push);
            last_push = Some(push);
            push = self.choice(load, push)?.next_push();
        }
        Ok(())
    }

    fn append_walk(&mut self, trip: Trip, moves: &mut Vec<Move>) -> Result<(), Declined> {
        let steps = self.walk(trip, u64::MAX)?.ok_or(Declined)?;
        let mut walker = trip.source;
        moves.extend((1..steps + 1).rev().map(|left| {
            let way = FIRST_OF[usize::from(self.search.nearer_ways(Subject::Walker, walker, left))];
            walker = walker.step(way);
            Move::Walk(way)
        }));
        Ok(())
    }
}

/// For each set of directions, its first in the tie order.
const FIRST_OF: [Direction; 16] = {
    let mut firsts = [Direction::North; 16];
    let mut set = 1;
    while set < 16 {
        let mut rank = 0;
        while set & TIE_ORDER[rank].bit() == 0 {
            rank += 1;
        }
        firsts[set as usize] = TIE_ORDER[rank];
        set += 1;
    }
    firsts
};
