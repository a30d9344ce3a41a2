//! Robot cases: a terrain wide enough for it, a start where it fits, and a goal for the verdict.

use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Direction, Grid, Point};

use crate::generator::Recipe;
use crate::random::Random;
use crate::reach::{Reach, open_cells};
use crate::terrain::Style;
use crate::{Family, Family::*, Generate, Options, Verdict};

impl Generate for Mission {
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
        Corridors,
        Turns,
    ];
    const VERDICTS: &'static [Verdict] = &[Verdict::Solvable, Verdict::Impossible];
}

impl Recipe for Mission {
    const MIX: &'static [Family] =
        &[Scatter, Scatter, Caves, Rooms, Open, Spiral, Corridors, Turns];

    fn unmet_need(options: &Options) -> Option<&'static str> {
        let Options { width, height, verdict, goal_inside, .. } = *options;
        if goal_inside && verdict == Some(Verdict::Impossible) && (width, height) == (2, 2) {
            return Some("an impossible goal inside needs a second point, so 3x2 cells");
        }
        (width.min(height) < 2).then_some("the robot needs 2x2 cells to stand on")
    }

    fn make(random: &mut Random, family: Family, options: &Options) -> Self {
        let mut grid = draw(random, Style::new(family, options, 0.08), options);
        let mut start = random.pick(open_cells(&fitting_points(&grid))).unwrap_or_else(|| {
            let start =
                Point::new(1 + random.below(grid.height() - 1), 1 + random.below(grid.width() - 1));
            for cell in cells_around(start) {
                grid.set_open(cell, true);
            }
            start
        });
        let points = fitting_points(&grid);
        let goal = match options.verdict {
            Some(Verdict::Impossible) => cut_off(random, &mut grid, start),
            _ if matches!(family, Corridors | Turns | Serpentine | Spiral) => {
                start = Reach::new(&points, start).farthest();
                Reach::new(&points, start).farthest()
            }
            Some(_) => random.pick(Reach::new(&points, start).cells().skip(1)).unwrap_or(start),
            // The judges often ask for a goal where the robot does not fit.
            None if random.chance(0.1) => random.pick(points.points()).unwrap_or(start),
            None => random.pick(open_cells(&points)).unwrap_or(start),
        };
        let goal = if options.goal_inside {
            bring_inside(random, &mut grid, [start, goal], options)
        } else {
            goal
        };
        Mission::new(grid, start, goal, random.one_of(&Direction::ALL))
            .expect("both points are on the grid")
    }
}

/// The goal, or the nearest point off the border. One that must be out of reach gets an obstacle.
fn bring_inside(
    random: &mut Random,
    grid: &mut Grid,
    [start, goal]: [Point; 2],
    options: &Options,
) -> Point {
    let last_row = grid.height() - 1;
    let last_column = grid.width() - 1;
    let inside = |at: Point| Point::new(at.row.clamp(1, last_row), at.column.clamp(1, last_column));
    if inside(goal) == goal || options.verdict != Some(Verdict::Impossible) {
        return inside(goal);
    }
    let goal = random
        .pick(grid.points().filter(|&at| inside(at) == at && at != start))
        .expect("a second point");
    let spare = cells_around(goal).into_iter().filter(|cell| !cells_around(start).contains(cell));
    grid.set_open(random.pick(spare).expect("two points differ in a cell"), false);
    goal
}

/// Draws the terrain, with its corridors stretched to the robot's width.
fn draw(random: &mut Random, style: Style, &Options { width, height, .. }: &Options) -> Grid {
    // Even rows and columns of the plan become two cells, and odd ones `pitch - 2`.
    let pitch = match style.family {
        Scatter | Caves | Rooms | Open => return style.draw(random, width, height),
        Comb => 4,
        _ => 3,
    };
    let shrink = |cells: usize| cells / pitch * 2 + usize::from(cells % pitch >= 2);
    let plan = style.draw(random, shrink(width), shrink(height));
    Grid::from_fn(width, height, |at| plan.is_open(Point::new(shrink(at.row), shrink(at.column))))
}

fn cells_around(point: Point) -> [Point; 4] {
    let north = point.step(Direction::North);
    [point, north, point.step(Direction::West), north.step(Direction::West)]
}

/// Every point of the grid, border included, open where the robot fits.
fn fitting_points(grid: &Grid) -> Grid {
    let fits = |point| cells_around(point).iter().all(|&cell| grid.is_open(cell));
    Grid::from_fn(grid.width() + 1, grid.height() + 1, fits)
}

/// A goal out of reach: one where the robot fits if a few obstacles can arrange that.
fn cut_off(random: &mut Random, grid: &mut Grid, start: Point) -> Point {
    for _ in 0..6 {
        let points = fitting_points(grid);
        let reach = Reach::new(&points, start);
        if let Some(goal) =
            random.pick(open_cells(&points).filter(|&at| reach.distance_mod_3(at).is_none()))
        {
            return goal;
        }
        let path = reach.path_from(reach.farthest());
        let spare = path.filter(|cell| !cells_around(start).contains(cell));
        if let Some(cell) = random.pick(spare) {
            grid.set_open(cell, false);
        }
    }
    let points = fitting_points(grid);
    random.pick(points.points().filter(|&at| !points.is_open(at))).expect("the border never fits")
}
