//! A winding track with the target behind the walker.
//!
//! The box can only be pushed away from the target, to a room at the track's far end. There the
//! walker gets round it, and pushes it back over its whole trail. Each bend has two pockets, one
//! for each direction of travel, that let the walker turn the box but not pass it.

use mazejudge_solver::{Direction, Grid, Point};

use super::backtracker;
use super::lattice::Lattice;
use crate::random::Random;
use crate::reach::{Reach, neighbours};

/// The grid with a walker, a box and a target; `None` if it is too small.
pub fn crossing(random: &mut Random, width: usize, height: usize) -> Option<(Grid, [Point; 3])> {
    if width.min(height) < 3 || width.max(height) < 7 {
        return None;
    }
    // The track is the longest path of a maze, drawn at twice the size to make room for pockets.
    let mut plan = Lattice::new((width - 1) / 2, (height - 1) / 2);
    backtracker::carve(random, &mut plan);
    let one_end = Reach::new(&plan.grid, Point::new(0, 0)).farthest();
    let reach = Reach::new(&plan.grid, one_end);
    let path: Vec<Point> = reach.path_from(reach.farthest()).collect();
    let way = |step: &[Point]| Direction::ALL.into_iter().find(|&way| step[0].step(way) == step[1]);
    let ways: Vec<Direction> = path.windows(2).filter_map(way).collect();

    let target = Point::new(2 * path[0].row + 1, 2 * path[0].column + 1);
    let mut at = target;
    let mut heading = ways[0];
    let mut floor = vec![target];
    for &way in &ways {
        if way != heading {
            let pusher = at.step(way.reverse());
            let returner = at.step(heading);
            floor.extend([pusher, pusher.step(heading.reverse()), returner, returner.step(way)]);
        }
        floor.extend([at.step(way), at.step(way).step(way)]);
        at = at.step(way).step(way);
        heading = way;
    }
    floor.extend(neighbours(at));
    floor.extend(Direction::ALL.map(|way| at.step(way).step(way.right())));

    let mut grid = Grid::blocked(width, height);
    for cell in floor {
        grid.set_open(cell, true);
    }
    let walker = target.step(ways[0]);
    Some((grid, [walker, walker.step(ways[0]), target]))
}
