//! A plain robot solver that can be given flaws.

use mazejudge_solver::robot::{Command, Mission};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use self::Action::*;
use self::RobotFlaw::*;
use crate::mistakes::model::room;
use crate::problem::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RobotFlaw {
    /// What each heading is taken for; `None` is whichever suits best.
    ReadsHeadings([Option<Direction>; 4]),
    /// Which of the four cells, and whether the border is ruled out apart from that.
    ChecksOneCell {
        cell: u8,
        keeps_inside: bool,
    },
    Jumps,
    /// A bit for each direction.
    UsesBorder {
        sides: u8,
    },
    QuickUTurn,
    ForgetsMinusOne,
    StopsAtSeen(Order),
    ForgetsHeading(Order),
    /// Of two headings that reach a point at once, any one is lost.
    KeepsOneTie,
    QueuesUTurn(Order),
    QueuesTurnAndStride,
    ForgetsStartIsGoal,
    SwapsSides,
    SwapsCoordinates,
    KeepsState,
    MarksLate,
    SmallCounter,
    SmallQueue,
    ShortSearch,
    SmallGrid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Back,
    Go,
}

/// The order in which a search tries things. Only flaws that turn round use `Back`.
pub type Order = [Action; 4];

pub const ORDERS: [Order; 6] = [
    [Left, Right, Back, Go],
    [Right, Left, Back, Go],
    [Go, Left, Right, Back],
    [Go, Right, Left, Back],
    [Left, Go, Right, Back],
    [Right, Go, Left, Back],
];

/// A search that queues more states than this stands for one that never ends.
const ENDLESS: usize = 200_000;

pub struct RobotModel<'a> {
    pub mission: &'a Mission,
    flaws: &'a [RobotFlaw],
    points: Grid,
}

/// How the flaws make a search behave.
struct Habits {
    order: Order,
    stops_at_seen: bool,
    /// Whether only the first stride onto a point is kept, whatever its heading.
    lands_once: bool,
    marks_late: bool,
    joins_turn_and_stride: bool,
    /// The cost of turning round in one move, if it does that.
    u_turn_seconds: Option<i64>,
}

/// A state in the queue.
#[derive(Clone, Copy)]
pub struct Node {
    pub at: Point,
    pub heading: Direction,
    pub seconds: i64,
    parent: usize,
}

impl<'a> RobotModel<'a> {
    pub fn new(mission: &'a Mission, flaws: &'a [RobotFlaw]) -> Self {
        let grid = mission.grid();
        let mut checked = 0..4;
        let mut open_sides = 0;
        for &flaw in flaws {
            match flaw {
                ChecksOneCell { cell, keeps_inside } => {
                    checked = usize::from(cell)..usize::from(cell) + 1;
                    // Unless it keeps inside, it goes wherever its one cell exists.
                    let sides = [0b1001, 0b1100, 0b0011, 0b0110][usize::from(cell)];
                    open_sides |= if keeps_inside { 0 } else { sides };
                }
                UsesBorder { sides } => open_sides |= sides,
                _ => {}
            }
        }
        let fits = |at: Point| {
            let north = at.step(Direction::North);
            let west = at.step(Direction::West);
            let on_sides =
                [at.row == 0, at.column == grid.width(), at.row == grid.height(), at.column == 0];
            let cells = [at, north, west, north.step(Direction::West)];
            let is_free = |&cell: &Point| grid.is_open(cell) || !grid.contains(cell);
            let is_in_swapped = at.row < grid.width() && at.column < grid.height();
            (0..4).all(|side| !on_sides[side] || open_sides >> side & 1 == 1)
                && cells[checked.clone()].iter().all(is_free)
                && (is_in_swapped || !flaws.contains(&SwapsSides))
        };
        Self { mission, flaws, points: Grid::from_fn(grid.width() + 1, grid.height() + 1, fits) }
    }

    pub fn has(&self, flaw: RobotFlaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// `None` for a crash or a hang.
    pub fn seconds(&self, seen: &mut Vec<bool>) -> Option<i64> {
        Some(match self.search(&self.headings(), seen)?.first() {
            Some(goal) if self.has(SmallCounter) => goal.seconds % 256,
            Some(goal) => goal.seconds,
            None if self.has(ForgetsMinusOne) && self.points.is_open(self.mission.goal()) => 0,
            None => -1,
        })
    }

    /// The heading that it starts with, and its commands.
    pub fn route(&self) -> Option<(Direction, Vec<Command>)> {
        let mut nodes = self.search(&self.headings(), &mut Vec::new())?;
        nodes.reverse();
        let mut commands = Vec::new();
        for pair in nodes.windows(2) {
            let from = pair[0];
            let to = pair[1];
            commands.extend_from_slice(match quarter_turns(from.heading, to.heading) {
                0 => &[][..],
                1 if to.heading == from.heading.left() => &[Command::Left],
                1 => &[Command::Right],
                _ => &[Command::Right, Command::Right],
            });
            let points = from.at.row.abs_diff(to.at.row) + from.at.column.abs_diff(to.at.column);
            commands.extend((points > 0).then_some(Command::Go(points as u8)));
        }
        Some((nodes.first()?.heading, commands))
    }

    pub fn headings(&self) -> Vec<Direction> {
        let given = self.mission.heading();
        let read = self.flaws.iter().find_map(|flaw| {
            if let ReadsHeadings(read) = flaw { Some(read[given as usize]) } else { None }
        });
        read.unwrap_or(Some(given)).map_or(Direction::ALL.into(), |heading| vec![heading])
    }

    pub fn states(&self) -> usize {
        4 * self.points.width() * self.points.height()
    }

    pub fn state(&self, at: Point, heading: Direction) -> usize {
        4 * (at.row * self.points.width() + at.column) + heading as usize
    }

    /// Where a stride can end.
    pub fn strides(&self, from: Point, way: Direction) -> impl Iterator<Item = Point> {
        let ahead = std::iter::successors(Some(from), move |at| Some(at.step(way))).skip(1).take(3);
        let jumps = self.has(Jumps);
        ahead
            .take_while(move |&at| jumps || self.points.is_open(at))
            .filter(|&at| self.points.is_open(at))
    }

    fn habits(&self) -> Habits {
        let joins_turn_and_stride = self.has(QueuesTurnAndStride);
        let mut habits = Habits {
            order: ORDERS[0],
            stops_at_seen: false,
            lands_once: self.has(KeepsOneTie),
            marks_late: self.has(MarksLate),
            joins_turn_and_stride,
            u_turn_seconds: joins_turn_and_stride.then_some(2),
        };
        for &flaw in self.flaws {
            if let StopsAtSeen(order) | ForgetsHeading(order) | QueuesUTurn(order) = flaw {
                habits.order = order;
            }
            match flaw {
                StopsAtSeen(_) => habits.stops_at_seen = true,
                ForgetsHeading(_) => habits.lands_once = true,
                QueuesUTurn(_) => habits.u_turn_seconds = Some(2),
                QuickUTurn => habits.u_turn_seconds = Some(1),
                _ => {}
            }
        }
        habits
    }

    /// The states of a route, goal first, or none. `None` for a crash or a hang.
    pub fn search(&self, headings: &[Direction], seen: &mut Vec<bool>) -> Option<Vec<Node>> {
        let swap =
            |at: Point| if self.has(SwapsCoordinates) { Point::new(at.column, at.row) } else { at };
        let start = swap(self.mission.start());
        let goal = swap(self.mission.goal());
        if !self.points.contains(start)
            || self.has(SmallGrid) && self.mission.longest_side() >= Mission::JUDGE_SIDE
        {
            return None;
        }
        if !self.has(KeepsState) {
            seen.clear();
        }
        seen.resize(seen.len().max(self.states()), false);
        let habits = self.habits();
        let mut has_landed = vec![false; if habits.lands_once { self.states() / 4 } else { 0 }];
        let room = room(self.flaws, [(SmallQueue, 2_500), (MarksLate, ENDLESS)]);
        let max_seconds = if self.has(ShortSearch) { 100 } else { i64::MAX };
        let first =
            |&heading: &Direction| Node { at: start, heading, seconds: 0, parent: usize::MAX };
        let mut nodes: Vec<Node> = headings.iter().map(first).collect();
        for &heading in headings.iter() {
            seen[self.state(start, heading)] = true;
        }
        for parent in 0.. {
            let Some(&node) = nodes.get(parent) else { break };
            if node.seconds > max_seconds {
                break;
            }
            if node.at == goal && (node.seconds > 0 || !self.has(ForgetsStartIsGoal)) {
                let back = |node: &Node| nodes.get(node.parent).copied();
                return Some(std::iter::successors(Some(node), back).collect());
            }
            if nodes.len() > room {
                return None;
            }
            seen[self.state(node.at, node.heading)] = true;
            // Says whether the state is new.
            let mut offer = |at, heading, seconds| {
                let is_new = !seen[self.state(at, heading)];
                if !is_new {
                    return false;
                }
                let is_lost = habits.lands_once
                    && at != node.at
                    && std::mem::replace(&mut has_landed[self.state(at, heading) / 4], true);
                if !is_lost {
                    seen[self.state(at, heading)] = !habits.marks_late;
                    nodes.push(Node { at, heading, seconds: node.seconds + seconds, parent });
                }
                true
            };
            for action in habits.order {
                let (heading, turning) = match action {
                    Left => (node.heading.left(), Some(1)),
                    Right => (node.heading.right(), Some(1)),
                    Back => (node.heading.reverse(), habits.u_turn_seconds),
                    Go => (node.heading, Some(0)),
                };
                let Some(turning) = turning else { continue };
                if action != Go && !habits.joins_turn_and_stride {
                    offer(node.at, heading, turning);
                    continue;
                }
                for at in self.strides(node.at, heading) {
                    if !offer(at, heading, turning + 1) && habits.stops_at_seen {
                        break;
                    }
                }
            }
        }
        Some(Vec::new())
    }
}

pub fn quarter_turns(from: Direction, to: Direction) -> i64 {
    [0, 1, 2, 1][(4 + to as usize - from as usize) % 4]
}
