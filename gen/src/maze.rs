//! Mazes: a terrain inside an outer wall, a door, and a trophy placed to give the verdict.

use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Direction, Grid, Point};

use crate::generator::Recipe;
use crate::random::Random;
use crate::reach::{Reach, neighbours, open_cells, right_hand_order};
use crate::terrain::Style;
use crate::{Family, Family::*, Generate, Options, Verdict};

// Chance gets a few tries at a verdict, which keeps the family's look. After that the verdict is
// forced. Changing either number would change what old seeds give.
const BREACHES: usize = 6;
const BLOCKINGS: usize = 4;

impl Generate for Maze {
    const FAMILIES: &'static [Family] = &[
        Backtracker,
        Kruskal,
        Prim,
        Wilson,
        Scatter,
        Caves,
        Rooms,
        Open,
        Serpentine,
        Spiral,
        Comb,
    ];
    const VERDICTS: &'static [Verdict] =
        &[Verdict::Equal, Verdict::Longer, Verdict::Inf, Verdict::Impossible];
}

impl Recipe for Maze {
    const MIX: &'static [Family] = &[
        Backtracker,
        Kruskal,
        Prim,
        Wilson,
        Scatter,
        Caves,
        Rooms,
        Open,
        Serpentine,
        Spiral,
        Comb,
    ];

    fn unmet_need(&Options { width, height, verdict, .. }: &Options) -> Option<&'static str> {
        match verdict? {
            Verdict::Longer if width < 4 || (width, height) == (4, 3) => {
                Some("a longer walk needs a maze of at least 5x3 or 4x4")
            }
            Verdict::Inf if width.min(height) < 5 => {
                Some("inf needs a cell away from the outer wall, so a maze of at least 5x5")
            }
            _ => None,
        }
    }

    fn make(random: &mut Random, family: Family, options: &Options) -> Self {
        let mut draft = Draft::new(random, Style::new(family, options, 0.3), options);
        let trophy = match options.verdict {
            Some(Verdict::Equal) => draft.trophy_for_equal(random),
            Some(Verdict::Longer) => draft.trophy_for_longer(random, family),
            Some(Verdict::Inf) => draft.trophy_for_inf(random),
            Some(_) => draft.trophy_for_impossible(random),
            None if family == Comb => draft.last_new_cell(),
            None if matches!(family, Serpentine | Spiral) => draft.reach().farthest(),
            None => draft.any_floor(random),
        };
        Maze::new(draft.grid, trophy).expect("the draft keeps the rules")
    }
}

/// A maze that has a door with floor behind it, but no trophy yet.
struct Draft {
    grid: Grid,
    door: Point,
}

impl Draft {
    fn new(random: &mut Random, style: Style, &Options { width, height, .. }: &Options) -> Self {
        // A terrain's first row is its most open, so that goes next to the door.
        let terrain = style.draw(random, width - 2, height - 2);
        let inner =
            |at: Point| Point::new((height - 2).wrapping_sub(at.row), at.column.wrapping_sub(1));
        let grid = Grid::from_fn(width, height, |at| terrain.is_open(inner(at)));
        let floor = (1..width - 1).filter(|&column| grid.is_open(Point::new(height - 2, column)));
        let column = random.pick(floor).unwrap_or_else(|| 1 + random.below(width - 2));
        let mut draft = Self { grid, door: Point::new(height - 1, column) };
        draft.open([draft.door, draft.entry()]);
        draft
    }

    fn entry(&self) -> Point {
        self.door.step(Direction::North)
    }

    fn open(&mut self, cells: impl IntoIterator<Item = Point>) {
        for cell in cells {
            self.grid.set_open(cell, true);
        }
    }

    fn reach(&self) -> Reach {
        Reach::new(&self.grid, self.door)
    }

    fn any_floor(&self, random: &mut Random) -> Point {
        random.pick(open_cells(&self.grid).filter(|&at| at != self.door)).unwrap_or(self.entry())
    }

    fn any_reachable(&self, random: &mut Random) -> Point {
        random.pick(self.reach().cells().skip(1)).unwrap_or(self.entry())
    }

    /// Whether a cell is at least `depth` cells from the grid's edge.
    fn is_within(&self, at: Point, depth: usize) -> bool {
        (depth..self.grid.height() - depth).contains(&at.row)
            && (depth..self.grid.width() - depth).contains(&at.column)
    }

    /// Each cell of the walker's tour from the door and back, with the step that first gets there.
    fn first_visits(&self) -> impl Iterator<Item = (Point, usize)> + Clone {
        let tour =
            std::iter::successors(Some((self.entry(), Direction::North)), |&(at, heading)| {
                let way = right_hand_order(heading)
                    .into_iter()
                    .find(|&way| self.grid.is_open(at.step(way)))?;
                Some((at.step(way), way)).filter(|&(next, _)| next != self.door)
            });
        let mut unseen = self.grid.clone();
        tour.map(|(at, _)| at).zip(1..).filter(move |&(at, _)| {
            let is_new = unseen.is_open(at);
            unseen.set_open(at, false);
            is_new
        })
    }

    fn last_new_cell(&self) -> Point {
        self.first_visits().last().map_or(self.entry(), |(at, _)| at)
    }

    /// Follows a shortest path and walls up the turnings that would tempt the walker off it, as far
    /// as a few walls last.
    fn trophy_for_equal(&mut self, random: &mut Random) -> Point {
        let end = self.any_reachable(random);
        let reach = Reach::new(&self.grid, end);
        let path = reach.path_from(self.door).skip(1);
        let mut walls = 2 + (self.grid.width() + self.grid.height()) / 20;
        let mut heading = Direction::North;
        for (from, to) in path.clone().zip(path.skip(1)) {
            for way in right_hand_order(heading) {
                let next = from.step(way);
                if next == to {
                    heading = way;
                    break;
                }
                if self.grid.is_open(next) {
                    if walls == 0 {
                        return from;
                    }
                    walls -= 1;
                    self.grid.set_open(next, false);
                }
            }
        }
        end
    }

    /// Opens a short detour beside the door, if the maze has none.
    fn trophy_for_longer(&mut self, random: &mut Random, family: Family) -> Point {
        if let Some(late) = self.cell_reached_late(random, family) {
            return late;
        }
        // With the door at the west end of two or more rows of floor, or in the middle of one row,
        // the walker first goes east. What lies north or west then comes late.
        let width = self.grid.width();
        let row = self.door.row - 1;
        self.grid.set_open(self.door, false);
        self.door.column = self.door.column.clamp(if row == 1 { 2 } else { 1 }, width - 3);
        let missed = self.entry().step(if row == 1 { Direction::West } else { Direction::North });
        self.open([self.door, self.entry(), self.entry().step(Direction::East), missed]);
        self.cell_reached_late(random, family).unwrap_or(missed)
    }

    /// A cell that the walker gets to, but not by a shortest path. A comb is there for its long
    /// walk, so it gives the last one.
    fn cell_reached_late(&self, random: &mut Random, family: Family) -> Option<Point> {
        let reach = self.reach();
        // The walk is a shortest path for as long as each step finds a cell one step further from the door.
        let is_direct = |&((at, steps), count): &((Point, usize), usize)| {
            steps == count && reach.distance_mod_3(at) == Some(steps % 3)
        };
        let late = self.first_visits().zip(1..).skip_while(is_direct).map(|((at, _), _)| at);
        if family == Comb { late.last() } else { random.pick(late) }
    }

    /// A cell that can be reached, and that the walker misses.
    fn trophy_for_inf(&mut self, random: &mut Random) -> Point {
        // A tree has no cell that the walker misses, until a breach cuts some wall loose.
        for _ in 0..BREACHES {
            let reach = self.reach();
            let mut missed = self.grid.clone();
            for (at, _) in self.first_visits() {
                missed.set_open(at, false);
            }
            if let Some(trophy) =
                random.pick(reach.cells().skip(1).filter(|&at| missed.is_open(at)))
            {
                return trophy;
            }
            let walls = reach
                .cells()
                .flat_map(neighbours)
                .filter(|&at| self.is_within(at, 1) && !self.grid.is_open(at));
            let breach = random.pick(walls);
            self.open(breach);
        }
        // No wall to follow leads to a cell with floor all around it.
        let near = self.any_reachable(random);
        let trophy = Point::new(
            near.row.clamp(2, self.grid.height() - 3),
            near.column.clamp(2, self.grid.width() - 3),
        );
        let square = Grid::blocked(3, 3).points();
        self.open(
            square.map(|at| Point::new(trophy.row + at.row - 1, trophy.column + at.column - 1)),
        );
        trophy
    }

    /// Blocks the paths to some cell until it has none.
    fn trophy_for_impossible(&mut self, random: &mut Random) -> Point {
        let trophy = self.any_floor(random);
        for _ in 0..BLOCKINGS {
            let reach = self.reach();
            let mut path = reach.path_from(trophy);
            // Any cell will do but the trophy, the entry and the door.
            let cell = match path.clone().count() {
                0 => return trophy,
                1..=3 => break,
                cells => path.nth(1 + random.below(cells - 3)),
            };
            self.grid.set_open(cell.expect("a cell of the path"), false);
        }
        if trophy == self.entry() {
            self.grid.set_open(self.door, false);
            self.door.column = random.one_of(&[0, self.grid.width() - 1]);
            self.open([self.door]);
        } else {
            for cell in neighbours(trophy) {
                self.grid.set_open(cell, false);
            }
        }
        trophy
    }
}
