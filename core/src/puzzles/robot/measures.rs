//! The sizes of a robot case that a program may have a limit on.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::flawed::Flawed;
use crate::mistakes::measure::{Measure, MeasureKind::*};
use crate::problem::Problem;

const FULL: usize = Mission::JUDGE_SIDE;

pub fn all() -> Vec<Measure<Mission>> {
    let own = [
        Measure::new("limit-answer", Count, seconds).with_ladder([1, 500], goal_after),
        Measure::new("limit-searched", Rough, states_searched).on_open_grids(),
    ];
    Measure::sides().into_iter().chain(own).collect()
}

fn seconds(mission: &Mission) -> Option<usize> {
    Solver::new().solve(mission).filter(|&seconds| seconds > 0).map(|seconds| seconds as usize)
}

fn states_searched(mission: &Mission) -> Option<usize> {
    let mut seen = Vec::new();
    let has_route = Flawed::new(mission, &[]).seconds(&mut seen)? > 0;
    has_route.then(|| seen.iter().filter(|&&is_seen| is_seen).count())
}

/// Nothing but floor, with the start and the goal in opposite corners.
pub fn open_grid(width: usize, height: usize) -> Mission {
    let (grid, goal) = (Grid::from_fn(width, height, |_| true), Point::new(height - 1, width - 1));
    Mission::new(grid, Point::new(1, 1), goal, Direction::East).expect("a valid case")
}

/// Twisting corridors, with the goal where the robot is after so many seconds.
fn goal_after(seconds: usize) -> Mission {
    let missions =
        Generator::new(Options::new(FULL, FULL).family(Family::Turns), 1).expect("a valid size");
    let mission: Mission = missions.take(8).max_by_key(self::seconds).expect("cases without end");
    let (mut at, mut heading) = (mission.start(), mission.heading());
    for command in Solver::new().route(&mission).unwrap_or_default().into_iter().take(seconds) {
        match command {
            Command::Left => heading = heading.left(),
            Command::Right => heading = heading.right(),
            Command::Go(points) => at = (0..points).fold(at, |at, _| at.step(heading)),
        }
    }
    Mission::new(mission.grid().clone(), mission.start(), at, mission.heading())
        .expect("a valid case")
}
