//! The commands of a best route, traced back from the goal.
//!
//! After the opening every move can be undone, so the times of neighbouring poses differ by one at
//! most. The time modulo 3 is then enough to tell which neighbour came a second earlier.

use std::fmt;
use std::str::FromStr;

use super::Mission;
use super::opening::{OPENING, Pose};
use super::stride::STRIDE;
use super::tiled::{Layout, Tile};
use crate::{Direction, ParseError, Point, Puzzle};

/// What the robot does in one second. It displays as `left`, `right` or, say, `go 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Command {
    /// A quarter turn to the left.
    Left,
    /// A quarter turn to the right.
    Right,
    /// A stride of 1, 2 or 3 points.
    Go(u8),
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left => f.pad("left"),
            Self::Right => f.pad("right"),
            Self::Go(points) => f.pad(&format!("go {points}")),
        }
    }
}

/// Parses what it displays as.
impl FromStr for Command {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut commands =
            [Self::Left, Self::Right].into_iter().chain((1..=STRIDE as u8).map(Self::Go));
        commands
            .find(|command| command.to_string() == text)
            .ok_or_else(|| ParseError::new("left, right, go 1, go 2 or go 3", text))
    }
}

/// For each tile, the poses reached at each time modulo 3.
pub(super) struct Times {
    layout: Layout,
    tiles: Vec<[[Tile; 2]; 3]>,
}

impl Times {
    pub fn new(mission: &Mission) -> Self {
        let layout = Layout::of(mission.grid());
        Self { layout, tiles: vec![Default::default(); layout.tiles] }
    }

    #[inline]
    pub fn record(&mut self, tile: usize, poses: &[Tile; 2], seconds: u64) {
        let known = self.tiles[tile][(seconds % 3) as usize].as_flattened_mut();
        for (known, new) in known.iter_mut().zip(poses.as_flattened()) {
            *known |= new;
        }
    }

    /// The points where a best route stops, from the goal back to one of the opening.
    pub fn stops(&self, mission: &Mission, seconds: u64) -> Vec<Point> {
        let earlier = |pose: Pose, seconds: u64| {
            let strides = pose.ways().into_iter().flat_map(|way| {
                let points = (1..=STRIDE).map(move |steps| pose.at.ahead(way, steps));
                points.take_while(|&at| mission.fits(at)).map(|at| Pose { at, ..pose })
            });
            strides.chain([Pose { axis: 1 - pose.axis, ..pose }]).find(|&pose| {
                let (tile, row, bit) = self.layout.locate(pose.at);
                self.tiles[tile][(seconds % 3) as usize][pose.axis][row] & bit != 0
            })
        };
        let at_goal = |axis| Pose { at: mission.goal(), axis };
        let mut pose = at_goal(usize::from(earlier(at_goal(0), seconds - 1).is_none()));
        let mut stops = vec![pose.at];
        for seconds in (OPENING..seconds).rev() {
            pose = earlier(pose, seconds).expect("each pose was reached from an earlier one");
            stops.push(pose.at);
        }
        stops
    }
}

/// The fewest commands that lead from the start along straight lines through `stops`.
pub(super) fn commands(mission: &Mission, stops: impl Iterator<Item = Point>) -> Vec<Command> {
    let mut corners = vec![mission.start()];
    for stop in stops {
        if let [.., before, _] = corners[..]
            && (before.row == stop.row || before.column == stop.column)
        {
            corners.pop();
        }
        if corners.last() != Some(&stop) {
            corners.push(stop);
        }
    }
    let mut heading = mission.heading();
    let mut commands = Vec::new();
    for leg in corners.windows(2) {
        let length = leg[0].manhattan(leg[1]);
        let leads_there = |way: Direction| leg[0].ahead(way, length) == leg[1];
        if leads_there(heading.left()) {
            commands.push(Command::Left);
            heading = heading.left();
        }
        while !leads_there(heading) {
            commands.push(Command::Right);
            heading = heading.right();
        }
        commands.extend(
            (0..length).step_by(STRIDE).map(|done| Command::Go((length - done).min(STRIDE) as u8)),
        );
    }
    commands
}
