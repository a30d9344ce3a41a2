//! The sizes of a robot case that a program may have a limit on.

use mazejudge_gen::{Family, Generator, Options};
use mazejudge_solver::robot::{Mission, Solver};
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::flawed::RobotModel;
use super::route::{commands, poses};
use crate::mistakes::measure::MeasureKind::*;
use crate::mistakes::measure::{Measure, Measured};
use crate::problem::Problem;

const FULL: usize = Mission::JUDGE_SIDE;

impl Measured for Mission {
    /// It has the start and the goal in opposite corners.
    fn open_grid(width: usize, height: usize) -> Self {
        let grid = Grid::from_fn(width, height, |_| true);
        let goal = Point::new(height - 1, width - 1);
        Mission::new(grid, Point::new(1, 1), goal, Direction::East).expect("a valid case")
    }

    fn measures() -> Vec<Measure<Self>> {
        let own = [
            Measure::new("limit-answer", Count, seconds).with_series(1..=500, goal_after),
            Measure::new("limit-searched", Rough, states_searched).on_open_grids(),
        ];
        Measure::sides().into_iter().chain(own).collect()
    }
}

fn seconds(mission: &Mission) -> Option<usize> {
    Solver::new().solve(mission).filter(|&seconds| seconds > 0).map(|seconds| seconds as usize)
}

fn states_searched(mission: &Mission) -> Option<usize> {
    let mut seen = Vec::new();
    let has_route = RobotModel::new(mission, &[]).seconds(&mut seen)? > 0;
    has_route.then(|| seen.iter().filter(|&&is_seen| is_seen).count())
}

/// Twisting corridors, with the goal where the robot is after this many seconds.
fn goal_after(seconds: usize) -> Mission {
    let missions =
        Generator::new(Options::new(FULL, FULL).family(Family::Turns), 1).expect("a valid size");
    let mission: Mission = missions.take(8).max_by_key(self::seconds).expect("cases without end");
    let route = commands(&mission);
    let (goal, _) = poses(&mission, &route)[seconds.min(route.len())];
    Mission::new(mission.grid().clone(), mission.start(), goal, mission.heading())
        .expect("a valid case")
}
