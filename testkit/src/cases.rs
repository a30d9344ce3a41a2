//! Valid cases from arbitrary bytes.

use arbitrary::{Result, Unstructured};
use mazejudge_gen::{Generate, Generator, Options};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

/// A puzzle as the checks need it.
pub trait Subject: Puzzle {
    /// The naive reference: an input in, the judge's output out.
    const REFERENCE: fn(&str) -> String;

    /// A valid case.
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self>;
}

impl Subject for Maze {
    const REFERENCE: fn(&str) -> String = mazejudge_reference::maze::answers;

    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        maze(bytes)
    }
}

impl Subject for Warehouse {
    const REFERENCE: fn(&str) -> String = mazejudge_reference::push::answers;

    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        warehouse(bytes)
    }
}

impl Subject for Mission {
    const REFERENCE: fn(&str) -> String = mazejudge_reference::robot::answers;

    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        mission(bytes)
    }
}

/// Runs a generic check on a puzzle that the bytes pick.
macro_rules! on_any_puzzle {
    ($check:ident, $bytes:expr) => {{
        use mazejudge_solver::maze::Maze;
        use mazejudge_solver::push::Warehouse;
        use mazejudge_solver::robot::Mission;
        let checks = [$check::<Maze>, $check::<Warehouse>, $check::<Mission>];
        $bytes.choose(&checks)?($bytes)
    }};
}
pub(crate) use on_any_puzzle;

/// The text with a piece put in, or put in place of a byte.
pub fn spliced(bytes: &mut Unstructured, text: &[u8], pieces: &[&str]) -> Result<Vec<u8>> {
    let (at, replace): (u16, bool) = bytes.arbitrary()?;
    let at = usize::from(at) % text.len();
    let mut text = text.to_vec();
    text.splice(at..at + usize::from(replace), bytes.choose(pieces)?.bytes());
    Ok(text)
}

/// Small, or close to a multiple of 32, where vectors and words end.
fn side(bytes: &mut Unstructured, min: usize, max: usize) -> Result<usize> {
    let side = match bytes.int_in_range(0..=3)? {
        0 => 32 * bytes.int_in_range(1..=6)? + bytes.int_in_range(0..=4)? - 2,
        1 => bytes.int_in_range(min..=40)?,
        _ => bytes.int_in_range(min..=min + 15)?,
    };
    Ok(side.min(max))
}

fn point(bytes: &mut Unstructured, width: usize, height: usize) -> Result<Point> {
    Ok(Point::new(bytes.choose_index(height)?, bytes.choose_index(width)?))
}

/// A generated terrain with a few cells flipped, or cells straight from the bytes.
fn grid<P: Generate>(bytes: &mut Unstructured, width: usize, height: usize) -> Result<Grid> {
    let mut options = Options::new(width, height).family(*bytes.choose(P::FAMILIES)?);
    let seed = bytes.arbitrary::<u16>()?.into();
    if bytes.arbitrary()? {
        options.braid = Some(0.2);
    }
    let generator = Generator::<P>::new(options, seed).ok().filter(|_| seed % 4 != 0);
    let mut grid = match generator.and_then(|mut generator| generator.next()) {
        Some(case) => case.grid().clone(),
        None => {
            let rock_above: u8 = bytes.int_in_range(128..=250)?;
            Grid::from_fn(width, height, |_| {
                bytes.arbitrary::<u8>().is_ok_and(|byte| byte <= rock_above)
            })
        }
    };
    for _ in 0..bytes.int_in_range(0..=8_u8)?.saturating_sub(4) {
        let at = point(bytes, width, height)?;
        grid.set_open(at, !grid.is_open(at));
    }
    Ok(grid)
}

/// Nearly every door has floor behind it, since no method runs on the others.
pub fn maze(bytes: &mut Unstructured) -> Result<Maze> {
    let width = side(bytes, 3, 200)?;
    let height = side(bytes, 3, 70)?;
    let (door_choice, trophy_choice, chance): (u16, u16, u8) = bytes.arbitrary()?;
    // Shifting the terrain puts lattices on even rows and columns too.
    let shift = point(bytes, 2, 2)?;
    // A widened tree has open squares, but no island.
    let scale = *bytes.choose(&[1, 1, 1, 1, 2, 3])?;
    let plan_side =
        |side: usize, shift: usize| ((side - 2 - shift.min(side - 3)).div_ceil(scale) + 2).max(3);
    let terrain =
        grid::<Maze>(bytes, plan_side(width, shift.column), plan_side(height, shift.row))?;
    let is_inside =
        |at: Point| (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.column);
    let mut grid = Grid::from_fn(width, height, |at| {
        is_inside(at) && {
            let row = at.row - shift.row;
            let column = at.column - shift.column;
            terrain.is_open(Point::new(row.div_ceil(scale), column.div_ceil(scale)))
        }
    });
    let pick = |cells: Vec<Point>, choice: u16| {
        cells.get(usize::from(choice) % cells.len().max(1)).copied()
    };
    let floor = |grid: &Grid| grid.points().filter(|&at| grid.is_open(at)).collect::<Vec<_>>();
    let entries = floor(&grid).into_iter().filter(|at| at.row == height - 2).collect();
    let anywhere = Point::new(height - 2, usize::from(door_choice) % width);
    let entry = pick(entries, door_choice).filter(|_| chance % 8 != 7).unwrap_or(anywhere);
    if is_inside(entry) && chance != u8::MAX {
        grid.set_open(entry, true);
    }
    let trophy = pick(floor(&grid), trophy_choice).unwrap_or(Point::new(1, 1));
    grid.set_open(trophy, true);
    grid.set_open(entry.step(Direction::South), true);
    Ok(Maze::new(grid, trophy).expect("a valid maze"))
}

/// The reference takes time in the square of the area, so these are small or thin.
pub fn warehouse(bytes: &mut Unstructured) -> Result<Warehouse> {
    let width =
        if bytes.ratio(1, 32)? { side(bytes, 1, 66)? } else { bytes.int_in_range(1..=9)? };
    let height = bytes.int_in_range(3_usize.div_ceil(width)..=(72 / width).clamp(2, 9))?;
    sized_warehouse(bytes, width, height)
}

/// Mostly too large for the search that holds a level in four vectors.
pub fn large_warehouse(bytes: &mut Unstructured) -> Result<Warehouse> {
    let width = side(bytes, 20, 100)?;
    let height = side(bytes, 9, 40)?;
    sized_warehouse(bytes, width, height)
}

fn sized_warehouse(bytes: &mut Unstructured, width: usize, height: usize) -> Result<Warehouse> {
    let mut spare: Vec<Point> = Grid::blocked(width, height).points().collect();
    let mut mark = || Ok(spare.swap_remove(bytes.choose_index(spare.len())?));
    let marks = [mark()?, mark()?, mark()?];
    let mut grid = grid::<Warehouse>(bytes, width, height)?;
    for &mark in marks.iter() {
        grid.set_open(mark, true);
    }
    Ok(Warehouse::new(grid, marks[0], marks[1], marks[2]).expect("a valid case"))
}

/// Mostly with room for the robot at both of its ends.
pub fn mission(bytes: &mut Unstructured) -> Result<Mission> {
    let width = side(bytes, 1, 130)?;
    let height = side(bytes, 1, 66)?;
    let ends = [point(bytes, width + 1, height + 1)?, point(bytes, width + 1, height + 1)?];
    let heading = *bytes.choose(&Direction::ALL)?;
    let make_room = bytes.ratio(7, 8)?;
    let terrain = grid::<Mission>(bytes, width, height)?;
    let touches = |cell: Point, at: &Point| {
        at.row.wrapping_sub(cell.row) < 2 && at.column.wrapping_sub(cell.column) < 2
    };
    let grid = Grid::from_fn(width, height, |cell| {
        terrain.is_open(cell) || make_room && ends.iter().any(|end| touches(cell, end))
    });
    Ok(Mission::new(grid, ends[0], ends[1], heading).expect("a valid case"))
}

/// The end of a route, which must keep to open cells.
pub fn follow(case: &impl Puzzle, start: Point, route: &[Direction]) -> Point {
    route.iter().fold(start, |at, &way| {
        assert!(case.grid().is_open(at.step(way)), "the route hits a wall in\n{case}");
        at.step(way)
    })
}
