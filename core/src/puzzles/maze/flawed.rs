//! A plain maze solver that can be given flaws.

use std::collections::VecDeque;

use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Direction, Point, Puzzle};

use self::MazeFlaw::*;
use crate::mistakes::model::room;
use crate::problem::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MazeFlaw {
    LeftHand,
    /// The steps that each kind of turn costs.
    CountsTurns {
        right: u8,
        left: u8,
        back: u8,
    },
    InfOnVisit(u8),
    /// The cap, and by how much its comparison is off.
    GivesUp(Cap, i8),
    TakesFromBeside {
        last_step: u8,
    },
    /// How many of the two cells beside a diagonal step must be open.
    Diagonal {
        open_sides: u8,
    },
    InfForImpossible,
    ImpossibleForInf,
    SpinsOnBlockedDoor,
    SwapsSides,
    KeepsState,
    MarksLate,
    SmallWalkCounter,
    SmallDistance,
    SmallRing,
    SmallQueue,
    ShortSearch,
    SmallGrid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    Area,
    InnerArea,
    Floor,
    Fixed(usize),
}

/// A search that queues more cells than this stands for one that never ends.
const ENDLESS: usize = 500_000;

pub struct MazeModel<'a> {
    pub maze: &'a Maze,
    pub flaws: &'a [MazeFlaw],
    /// The rows and the columns that it looks at.
    bounds: Point,
}

pub struct Walk {
    pub route: Vec<Direction>,
    /// The steps counted, if the walker has the trophy.
    pub steps: Option<i64>,
}

impl<'a> MazeModel<'a> {
    pub fn new(maze: &'a Maze, flaws: &'a [MazeFlaw]) -> Self {
        let width = maze.grid().width();
        let height = maze.grid().height();
        let bounds = if flaws.contains(&SwapsSides) {
            Point::new(width, height)
        } else {
            Point::new(height, width)
        };
        Self { maze, flaws, bounds }
    }

    /// `None` for a crash or a hang.
    pub fn answer(&self, seen: &mut Vec<bool>) -> Option<String> {
        if self.has(SmallGrid) && self.maze.longest_side() >= Maze::JUDGE_SIDE
            || self.has(SpinsOnBlockedDoor) && self.maze.is_degenerate()
        {
            return None;
        }
        let path = self.path(seen)?;
        if path.is_empty() {
            return Some(if self.has(InfForImpossible) { "INF" } else { "IMPOSIBLE" }.into());
        }
        let mut shortest = path.len() as i64 - 1;
        if self.has(SmallDistance) {
            shortest %= 1 << 15;
        }
        Some(match self.walk().steps {
            None if self.has(ImpossibleForInf) => "IMPOSIBLE".into(),
            None => "INF".into(),
            Some(steps) if steps == shortest => "IGUAL".into(),
            Some(steps) => (steps - shortest).to_string(),
        })
    }

    fn has(&self, flaw: MazeFlaw) -> bool {
        self.flaws.contains(&flaw)
    }

    #[inline]
    fn is_open(&self, at: Point) -> bool {
        at.row < self.bounds.row && at.column < self.bounds.column && self.maze.grid().is_open(at)
    }

    fn index(&self, at: Point) -> usize {
        at.row * self.maze.grid().width() + at.column
    }

    fn max_steps(&self, cap: Cap) -> usize {
        let grid = self.maze.grid();
        match cap {
            Cap::Area => self.maze.cells(),
            Cap::InnerArea => (grid.width() - 2) * (grid.height() - 2),
            Cap::Floor => self.maze.open_cells(),
            Cap::Fixed(steps) => steps,
        }
    }

    pub fn walk(&self) -> Walk {
        // Costs are by quarter turns to the right.
        let mut turn_costs = [0; 4];
        let mut fatal_visit = 0;
        let mut max_steps = i64::MAX;
        let mut beside = None;
        for &flaw in self.flaws {
            match flaw {
                CountsTurns { right, left, back } => turn_costs = [0, right, back, left],
                InfOnVisit(visit) => fatal_visit = visit,
                GivesUp(cap, slack) => max_steps = self.max_steps(cap) as i64 + i64::from(slack),
                TakesFromBeside { last_step } => beside = Some(i64::from(last_step)),
                _ => {}
            }
        }
        let turns = if self.has(LeftHand) { [3, 0, 1, 2] } else { [1, 0, 3, 2] };
        let door = self.maze.door();
        let trophy = self.maze.trophy();
        let mut visits = vec![0_u8; self.maze.cells()];
        let mut route = Vec::new();
        let mut at = door;
        let mut heading = Direction::North;
        let mut steps = 0;
        while at != trophy {
            if let Some(last_step) = beside
                && let Some(way) = Direction::ALL.into_iter().find(|&way| at.step(way) == trophy)
            {
                route.push(way);
                return Walk { route, steps: Some(steps + last_step) };
            }
            let turned = |turn: usize| Direction::ALL[(heading as usize + turn) % 4];
            let Some(turn) = turns.into_iter().find(|&turn| self.is_open(at.step(turned(turn))))
            else {
                return Walk { route, steps: None };
            };
            steps += 1 + i64::from(turn_costs[turn]);
            if steps > max_steps {
                return Walk { route, steps: None };
            }
            heading = turned(turn);
            at = at.step(heading);
            route.push(heading);
            visits[self.index(at)] += 1;
            if at == door || visits[self.index(at)] == fatal_visit {
                return Walk { route, steps: None };
            }
        }
        let steps = if self.has(SmallWalkCounter) { steps % (1 << 16) } else { steps };
        Walk { route, steps: Some(steps) }
    }

    /// The cells of a shortest path, trophy first, or none. `None` for a crash or a hang.
    pub fn path(&self, seen: &mut Vec<bool>) -> Option<Vec<Point>> {
        if !self.has(KeepsState) {
            seen.clear();
        }
        seen.resize(seen.len().max(self.maze.cells()), false);
        let open_sides = self.flaws.iter().find_map(|&flaw| {
            if let Diagonal { open_sides } = flaw { Some(open_sides) } else { None }
        });
        let door = self.maze.door();
        let mut came_from = vec![door; self.maze.cells()];
        let mut queued = 0;
        let mut queue = VecDeque::from([(door, 0)]);
        let room = room(self.flaws, [(SmallQueue, 1 << 16), (MarksLate, ENDLESS)]);
        let small_ring = self.has(SmallRing);
        let short_search = self.has(ShortSearch);
        let marks_late = self.has(MarksLate);
        while self.is_open(door)
            && let Some((at, steps)) = queue.pop_front()
        {
            seen[self.index(at)] = true;
            if queued > room || small_ring && queue.len() >= 1_200 {
                return None;
            }
            if short_search && steps > 10_000 {
                break;
            }
            if at == self.maze.trophy() {
                let back = |&at: &Point| (at != door).then(|| came_from[self.index(at)]);
                return Some(std::iter::successors(Some(at), back).collect());
            }
            let straight = Direction::ALL.map(|way| at.step(way));
            let diagonal = Direction::ALL.into_iter().filter_map(|way| {
                let needed = open_sides?;
                let open = |side| u8::from(self.is_open(at.step(side)));
                (open(way) + open(way.right()) >= needed).then(|| at.step(way).step(way.right()))
            });
            for next in straight.into_iter().chain(diagonal) {
                if self.is_open(next) && !seen[self.index(next)] {
                    seen[self.index(next)] = !marks_late;
                    came_from[self.index(next)] = at;
                    queue.push_back((next, steps + 1));
                    queued += 1;
                }
            }
        }
        Some(Vec::new())
    }
}
