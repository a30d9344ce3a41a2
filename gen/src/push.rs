//! Box-pushing cases: a terrain, and three marks placed to give the verdict.

use mazejudge_solver::push::{Move, Route, Solver, Warehouse};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use crate::generator::Recipe;
use crate::random::Random;
use crate::reach::{Reach, open_cells};
use crate::terrain::{self, Style};
use crate::{Family, Family::*, Generate, Options, Verdict};

/// How often chance gets a try at a verdict before the grid is changed.
const TRIES: usize = 6;

impl Generate for Warehouse {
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
        Crossing,
        Detours,
        Ties,
    ];
    const VERDICTS: &'static [Verdict] = &[Verdict::Solvable, Verdict::Impossible];
}

impl Recipe for Warehouse {
    const MIX: &'static [Family] = &[Scatter, Scatter, Caves, Rooms, Open, Crossing, Detours, Ties];

    fn unmet_need(&Options { width, height, verdict, .. }: &Options) -> Option<&'static str> {
        if width * height < 3 {
            return Some("the walker, the box and the target need three cells");
        }
        (verdict == Some(Verdict::Solvable) && width.max(height) < 3)
            .then_some("a push needs three cells in a line")
    }

    fn make(random: &mut Random, family: Family, options: &Options) -> Self {
        let style = Style::new(family, options, 0.15);
        // Routes are canonical, so what the solver says cannot change between releases.
        let mut solver = Solver::new();
        let mut case = match family {
            // Chance often leaves a straight way through the streets, so the hardest of a few is
            // taken.
            Detours => (0..TRIES)
                .map(|_| draft(random, style, options))
                .max_by_key(|case| solver.solve(case).map(Route::walks))
                .expect("at least one try"),
            _ => draft(random, style, options),
        };
        match options.verdict {
            None => case,
            Some(Verdict::Impossible) => obstruct(random, &mut solver, case),
            Some(_) => {
                for _ in 0..TRIES {
                    if solver.solve(&case).is_some() {
                        return case;
                    }
                    case = draft(random, style, options);
                }
                drive(random, case.grid().clone())
            }
        }
    }
}

/// The marks are the walker, the box and the target. Their cells are opened.
fn build(mut grid: Grid, marks: [Point; 3]) -> Warehouse {
    for &mark in marks.iter() {
        grid.set_open(mark, true);
    }
    Warehouse::new(grid, marks[0], marks[1], marks[2]).expect("the marks are apart")
}

/// A case of the style's family, with any verdict.
fn draft(random: &mut Random, style: Style, &Options { width, height, .. }: &Options) -> Warehouse {
    let designed = match style.family {
        Crossing => terrain::crossing(random, width, height),
        Detours => terrain::streets(random, width, height),
        Ties if width.min(height) >= 4 => {
            let marks = [Point::new(0, 0), Point::new(1, 1), Point::new(height - 2, width - 2)];
            Some((terrain::band(random, width, height), marks))
        }
        _ => None,
    };
    if let Some((grid, marks)) = designed {
        let (grid, marks) = terrain::flip(random, &grid, marks);
        return build(grid, marks);
    }
    let grid = style.draw(random, width, height);
    let mut marks = Vec::new();
    for _ in 0..3 {
        marks.push(spare_cell(random, &grid, &marks));
    }
    build(grid, [marks[0], marks[1], marks[2]])
}

/// A cell that is not taken, and is open if any is.
fn spare_cell(random: &mut Random, grid: &Grid, taken: &[Point]) -> Point {
    let open = random.pick(open_cells(grid).filter(|at| !taken.contains(at)));
    open.or_else(|| random.pick(grid.points().filter(|at| !taken.contains(at))))
        .expect("three cells")
}

/// Drops rocks in the box's way until it has none.
fn obstruct(random: &mut Random, solver: &mut Solver, mut case: Warehouse) -> Warehouse {
    let marks = [case.walker(), case.box_start(), case.target()];
    for _ in 0..TRIES {
        let Some(route) = solver.solve(&case) else { return case };
        let trail = route.moves().iter().scan(case.box_start(), |at, &step| {
            if let Move::Push(way) = step {
                *at = at.step(way);
            }
            Some(*at)
        });
        let Some(rock) = random.pick(trail.filter(|at| !marks.contains(at))) else { break };
        let mut grid = case.grid().clone();
        grid.set_open(rock, false);
        case = build(grid, marks);
    }
    let mut grid = case.grid().clone();
    let around = Direction::ALL.map(|way| case.target().step(way));
    if around.iter().all(|at| !marks.contains(at)) {
        for at in around.into_iter().filter(|&at| case.grid().contains(at)) {
            grid.set_open(at, false);
        }
        return build(grid, marks);
    }
    // A box in a corner never moves.
    let corner = Point::new(0, 0);
    let elsewhere = |mark: Point| if mark == corner { case.box_start() } else { mark };
    build(grid, [elsewhere(case.walker()), corner, elsewhere(case.target())])
}

/// Pushes a box about at random, clearing a few rocks on the way, and puts the target where it
/// ends.
fn drive(random: &mut Random, mut grid: Grid) -> Warehouse {
    let line = |(at, way): (Point, Direction)| [at.step(way.reverse()), at, at.step(way)];
    let stances = grid.points().flat_map(|at| Direction::ALL.map(|way| (at, way)));
    let clear = random
        .pick(stances.clone().filter(|&stance| line(stance).iter().all(|&at| grid.is_open(at))));
    let first = clear.or_else(|| {
        random.pick(stances.filter(|&stance| line(stance).iter().all(|&at| grid.contains(at))))
    });
    let (box_start, mut heading) = first.expect("three cells in a line");
    let [behind, _, mut at] = line((box_start, heading));
    for cell in [behind, box_start, at] {
        grid.set_open(cell, true);
    }

    let mut target = at;
    let span = grid.width() + grid.height();
    let mut rocks_to_clear = 2 + span / 10;
    for _ in 0..span {
        let way = random.one_of(&[heading, heading, heading, heading.left(), heading.right()]);
        let stance = at.step(way.reverse());
        let corner = if way == heading { stance } else { stance.step(heading.reverse()) };
        let needed = [corner, stance, at.step(way)];
        let rocks = needed.iter().filter(|&&cell| !grid.is_open(cell)).count();
        if rocks <= rocks_to_clear && needed.iter().all(|&cell| grid.contains(cell)) {
            rocks_to_clear -= rocks;
            for cell in needed {
                grid.set_open(cell, true);
            }
            at = at.step(way);
            heading = way;
            if at != box_start && at != behind {
                target = at;
            }
        }
    }
    grid.set_open(box_start, false);
    let walker = random.pick(Reach::new(&grid, behind).cells().filter(|&cell| cell != target));
    build(grid, [walker.unwrap_or(behind), box_start, target])
}
