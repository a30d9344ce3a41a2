//! The method for most cases: assume that the walker can always get round the box.
//!
//! Then only the box's cell matters, and one [`Flood`] gives all ways with the fewest pushes. No
//! real route has fewer. So if the walker can follow any of these ways, the best that it can follow
//! is the best route. If it can follow none, the method declines.
//!
//! ```text
//! . . .    # . .    Turning to push south costs 2 walks if the corner is free. If not, it costs
//! S B .    S B .    4 or more, and the walk is searched only if that could still be the best.
//! ```

use super::choice::Choice;
use super::flood::{Board, Flood};
use super::{Move, TIE_ORDER, Warehouse};
use crate::simd::Simd;
use crate::{Declined, Direction, Point, Puzzle};

/// The recursion is as deep as the pushes are many.
const MOST_PUSHES: usize = 1_500;
/// The bands that the floods may compute for each cell: about the time of the exact method.
const BANDS_PER_CELL: usize = 8;

/// A walk's ends, and the box's cell.
type Walk = ([Point; 2], Point);

#[derive(Clone, Default)]
pub(super) struct Optimistic {
    pub simd: Simd,
    board: Board,
    pushes: Flood,
    walks: Flood,
    /// The last walk searched for, and its steps.
    last_walk: Option<(Walk, Option<u64>)>,
    budget: usize,
    /// For each cell and the push that brought the box there: 0, or 1 and its place in `choices`.
    known: Vec<u32>,
    choices: Vec<(usize, Choice)>,
}

impl Optimistic {
    /// Writes the canonical route, and says whether there is one.
    pub fn solve(&mut self, case: &Warehouse, moves: &mut Vec<Move>) -> Result<bool, Declined> {
        let (load, cells) = (case.box_start(), case.grid().width() * case.grid().height());
        self.budget = BANDS_PER_CELL * cells;
        self.board.load(case.grid());
        self.pushes.load(&self.board);
        match self.pushes.pushes(self.simd, &self.board, [load, case.target()], &mut self.budget)? {
            None => return Ok(false),
            Some(..=MOST_PUSHES) => {}
            Some(_) => return Err(Declined),
        }
        self.walks.load(&self.board);
        self.last_walk = None;
        self.choices.drain(..).for_each(|(state, _)| self.known[state] = 0);
        crate::grid::reserve_zeroed(&mut self.known, 4 * cells);

        let mut best = Choice::NONE;
        for push in Direction::each_in(self.pushes.steps(&self.board, load)) {
            let ends = [case.walker(), load.step(push.reverse())];
            let Some(later) = self.walks_after(case, load, push)? else { continue };
            if Choice::new(later + ends[0].manhattan(ends[1]) as u64, push) < best
                && let Some(walks) = self.search_walk(ends, load)?
            {
                best = best.min(Choice::new(later + walks, push));
            }
        }
        if best == Choice::NONE {
            return Err(Declined);
        }
        self.follow(case, best.next_push(), moves).map(|()| true)
    }

    /// The fewest walks after pushing the box from a cell, if the walker can finish.
    #[inline]
    fn walks_after(
        &mut self,
        case: &Warehouse,
        load: Point,
        push: Direction,
    ) -> Result<Option<u64>, Declined> {
        let choice = self.choose(case, load.step(push), push)?;
        Ok((choice != Choice::NONE).then(|| choice.walks()))
    }

    /// The best way on for a box that has just been pushed to `load`.
    fn choose(
        &mut self,
        case: &Warehouse,
        load: Point,
        arrival: Direction,
    ) -> Result<Choice, Declined> {
        if load == case.target() {
            return Ok(Choice::new(0, arrival));
        }
        let state = (load.row * case.grid().width() + load.column) * 4 + arrival as usize;
        if let Some(index) = self.known[state].checked_sub(1) {
            return Ok(self.choices[index as usize].1);
        }
        let (pushes, mut best) = (self.pushes.steps(&self.board, load), Choice::NONE);
        if pushes & arrival.bit() != 0
            && let Some(later) = self.walks_after(case, load, arrival)?
        {
            best = Choice::new(later, arrival);
        }
        for push in Direction::each_in(pushes & !arrival.bit()) {
            let ends = [arrival, push].map(|way| load.step(way.reverse()));
            let is_easy = case.grid().is_open(ends[0].step(push.reverse()));
            let least = if is_easy { 2 } else { 4 };
            let is_aimed = load.ahead(push, load.manhattan(case.target())) == case.target();
            if Choice::new(least + if is_aimed { 0 } else { 2 }, push) > best {
                continue;
            }
            let Some(later) = self.walks_after(case, load, push)? else { continue };
            if is_easy {
                best = best.min(Choice::new(later + least, push));
            } else if Choice::new(later + least, push) < best
                && let Some(walks) = self.search_walk(ends, load)?
            {
                best = best.min(Choice::new(later + walks, push));
            }
        }
        self.choices.push((state, best));
        self.known[state] = self.choices.len() as u32;
        Ok(best)
    }

    fn search_walk(&mut self, ends: [Point; 2], load: Point) -> Result<Option<u64>, Declined> {
        if let Some((_, steps)) = self.last_walk.filter(|&(walk, _)| walk == (ends, load)) {
            return Ok(steps);
        }
        let steps = self
            .walks
            .walks(self.simd, &self.board, ends, load, &mut self.budget)?
            .map(|steps| steps as u64);
        self.last_walk = Some(((ends, load), steps));
        Ok(steps)
    }

    fn follow(
        &mut self,
        case: &Warehouse,
        mut push: Direction,
        moves: &mut Vec<Move>,
    ) -> Result<(), Declined> {
        let (mut walker, mut load, mut last_push) = (case.walker(), case.box_start(), None);
        // These walks have all been searched once within the budget.
        self.budget = usize::MAX;
        while load != case.target() {
            let behind = load.step(push.reverse());
            match last_push {
                Some(last) if last == push => {}
                Some(last) if case.grid().is_open(walker.step(push.reverse())) => {
                    moves.extend([Move::Walk(push.reverse()), Move::Walk(last)]);
                }
                _ => {
                    self.search_walk([walker, behind], load)?;
                    while walker != behind {
                        let steps = self.walks.steps(&self.board, walker);
                        let way = TIE_ORDER
                            .into_iter()
                            .find(|way| steps & way.bit() != 0)
                            .ok_or(Declined)?;
                        moves.push(Move::Walk(way));
                        walker = walker.step(way);
                    }
                }
            }
            moves.push(Move::Push(push));
            (walker, load, last_push) = (load, load.step(push), Some(push));
            push = self.choose(case, load, push)?.next_push();
        }
        Ok(())
    }
}
