//! The robot's searches against the reference, and its routes against the rules.

use arbitrary::{Result, Unstructured};
use mazejudge_solver::internals::Simd;
use mazejudge_solver::robot::{Command, Mission, Solver};

use super::cases;

/// A solver for each SIMD level.
pub fn solvers() -> Vec<Solver> {
    Simd::supported().into_iter().map(Solver::with_simd).collect()
}

/// Two cases through the same solvers, which must keep nothing from the first.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    let mut solvers = solvers();
    for _ in 0..2 {
        compare(&mut solvers, &cases::mission(bytes)?);
    }
    Ok(())
}

/// On small grids `solve` takes the dense search, and `route` always takes the tiled one.
pub fn compare(solvers: &mut [Solver], mission: &Mission) {
    let text = mission.to_string();
    let expected = mazejudge_reference::robot::answers(&text).trim_end().parse::<u64>().ok();
    for solver in solvers {
        assert_eq!(solver.solve(mission), expected, "{text}");
        assert_eq!(solver.solve_pose_by_pose(mission), expected, "{text}");
        assert_eq!(solver.route(mission).map(|route| replay(mission, &route)), expected, "{text}");
    }
}

/// The seconds that a route takes, which must be legal and end on the goal.
fn replay(mission: &Mission, route: &[Command]) -> u64 {
    let mut at = mission.start();
    let mut heading = mission.heading();
    for &command in route {
        match command {
            Command::Left => heading = heading.left(),
            Command::Right => heading = heading.right(),
            Command::Go(points) => {
                assert!((1..=3).contains(&points), "{route:?}\n{mission}");
                for _ in 0..points {
                    at = at.step(heading);
                    assert!(mission.fits(at), "{route:?}\n{mission}");
                }
            }
        }
    }
    assert_eq!(at, mission.goal(), "{route:?}\n{mission}");
    route.len() as u64
}
