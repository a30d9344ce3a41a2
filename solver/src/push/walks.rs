//! The walker's shortest ways around a box that stands still.
//!
//! A breadth-first search that tries directions in the tie order, and keeps the first way into each
//! cell, finds the shortest path that is first in that order. It goes only as far as it is asked,
//! and carries on from there if the next question has the same start.

use super::floor::Floor;
use super::{Move, TIE_ORDER};
use crate::Direction;

#[derive(Clone, Default)]
pub(super) struct Walks {
    /// For each cell: [`UNSEEN`], [`BLOCKED`], or four times its distance plus the way into it.
    visits: Vec<u32>,
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// The walker's and the box's cells in the search under way.
    current: Option<(usize, usize)>,
}

const UNSEEN: u32 = u32::MAX;
const BLOCKED: u32 = 0;

impl Walks {
    pub fn load(&mut self, floor: &Floor) {
        let visit = |cell| if floor.is_free(cell) { UNSEEN } else { BLOCKED };
        self.visits.clear();
        self.visits.extend((0..floor.cell_count()).map(visit));
        self.queue.resize(floor.cell_count(), 0);
        self.head = 0;
        self.tail = 0;
        self.current = None;
    }

    /// The steps from one free cell to another, around a box on `load`.
    pub fn distance(&mut self, floor: &Floor, from: usize, load: usize, to: usize) -> Option<u32> {
        if self.current != Some((from, load)) {
            self.restart(from, load);
        }
        let visits = self.visits.as_mut_slice();
        let queue = self.queue.as_mut_slice();
        let mut head = self.head;
        let mut tail = self.tail;
        while visits[to] == UNSEEN && head < tail {
            let cell = queue[head] as usize;
            head += 1;
            // The next multiple of four: one step more, with no way in yet.
            let farther = (visits[cell] | 3) + 1;
            if head == tail {
                // A lone cell is mostly in a corridor, where a branch lets the CPU run ahead.
                for way in TIE_ORDER {
                    let next = floor.neighbour(cell, way);
                    if visits[next] == UNSEEN {
                        visits[next] = farther | way as u32;
                        queue[tail] = next as u32;
                        tail += 1;
                    }
                }
                continue;
            }
            for way in TIE_ORDER {
                let next = floor.neighbour(cell, way);
                let before = visits[next];
                // Without a branch: whether a cell is new is as good as random.
                visits[next] =
                    std::hint::select_unpredictable(before == UNSEEN, farther | way as u32, before);
                queue[tail] = next as u32;
                tail += usize::from(before == UNSEEN);
            }
        }
        self.head = head;
        self.tail = tail;
        (visits[to] != UNSEEN).then(|| visits[to] / 4)
    }

    /// Appends the steps of a walk that is known to exist.
    pub fn append(
        &mut self,
        floor: &Floor,
        from: usize,
        load: usize,
        to: usize,
        moves: &mut Vec<Move>,
    ) {
        self.distance(floor, from, load, to).expect("the walk was measured before");
        let first = moves.len();
        let mut cell = to;
        while cell != from {
            let way = Direction::ALL[self.visits[cell] as usize % 4];
            moves.push(Move::Walk(way));
            cell = floor.neighbour(cell, way.reverse());
        }
        moves[first..].reverse();
    }

    fn restart(&mut self, from: usize, load: usize) {
        if let Some((_, old_load)) = self.current.replace((from, load)) {
            self.visits[old_load] = UNSEEN;
            for &cell in self.queue[..self.tail].iter() {
                self.visits[cell as usize] = UNSEEN;
            }
        }
        self.visits[from] = 0;
        self.visits[load] = BLOCKED;
        self.queue[0] = from as u32;
        self.head = 0;
        self.tail = 1;
    }
}
