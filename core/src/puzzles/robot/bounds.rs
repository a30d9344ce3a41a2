//! The answers that a robot program can give when its flaw depends on the order of its search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Direction, Point};

use super::flawed::RobotFlaw::*;
use super::flawed::{RobotFlaw, RobotModel, quarter_turns};

const NEVER: i64 = i64::MAX / 2;

pub fn possible_seconds(mission: &Mission, flaws: &[RobotFlaw]) -> RangeInclusive<i64> {
    let loose = [KeepsOneTie, QueuesTurnAndStride, ForgetsMinusOne, ForgetsStartIsGoal];
    let is_loose = |flaw: &RobotFlaw| loose.contains(flaw) || matches!(flaw, QueuesUTurn(_));
    let (loose, exact): (Vec<RobotFlaw>, Vec<RobotFlaw>) =
        flaws.iter().copied().partition(is_loose);
    let model = RobotModel::new(mission, &exact);
    let seconds = model.seconds(&mut Vec::new()).unwrap_or(-1);
    let mut min = seconds;
    let mut max = seconds;
    for flaw in loose.into_iter().filter(|_| seconds > 0) {
        match flaw {
            KeepsOneTie => max = max.max(losing_every_tie(&model)),
            QueuesUTurn(_) => max += i64::from(after_turning_round(&model) == Some(seconds + 1)),
            QueuesTurnAndStride => {
                let (quickest, slowest) = with_fewest_strides(&model);
                min = quickest;
                max = max.max(slowest);
            }
            _ => {}
        }
    }
    min..=max
}

/// A two-second turn in the queue runs a second ahead of its time. So a route that starts with one
/// wins ties with routes a second quicker. Later in a route, turning round never helps.
fn after_turning_round(model: &RobotModel) -> Option<i64> {
    let headings: Vec<_> = model.headings().into_iter().map(Direction::reverse).collect();
    Some(model.search(&headings, &mut Vec::new())?.first()?.seconds + 2)
}

/// A queue of turns and strides as one finds a route with the fewest strides, whatever its time.
/// These are the least and the most that such a route takes.
fn with_fewest_strides(model: &RobotModel) -> (i64, i64) {
    let start = model.mission.start();
    let goal = model.mission.goal();
    let mut strides_to = vec![usize::MAX; model.states() / 4];
    let mut times = vec![(NEVER, 0); model.states()];
    let mut level: Vec<_> = model.headings().into_iter().map(|heading| (start, heading)).collect();
    for &(at, heading) in level.iter() {
        times[model.state(at, heading)] = (0, 0);
    }
    strides_to[model.state(start, Direction::North) / 4] = 0;
    for strides in 1.. {
        if level.is_empty() || level.iter().any(|&(at, _)| at == goal) {
            break;
        }
        for (from, heading) in std::mem::take(&mut level) {
            let (min, max) = times[model.state(from, heading)];
            for way in Direction::ALL {
                let seconds = quarter_turns(heading, way) + 1;
                for at in model.strides(from, way) {
                    let state = model.state(at, way);
                    if strides_to[state / 4] >= strides {
                        strides_to[state / 4] = strides;
                        let (quickest, slowest) = times[state];
                        level.extend((quickest == NEVER).then_some((at, way)));
                        times[state] = (quickest.min(min + seconds), slowest.max(max + seconds));
                    }
                }
            }
        }
    }
    let at_goal = Direction::ALL.map(|way| times[model.state(goal, way)]);
    at_goal.into_iter().fold((NEVER, 0), |all, one| (all.0.min(one.0), all.1.max(one.1)))
}

/// A later arrival at a point is no better than turning there, so forgetting the heading costs only
/// in ties. This is the time if each tie that could happen is lost, whichever way the robot leaves.
fn losing_every_tie(model: &RobotModel) -> i64 {
    let start = model.mission.start();
    let goal = model.mission.goal();
    let earliest = arrivals(model, |_, _, _| false);
    let is_tied = |at, heading: Direction, seconds| {
        let across = [heading.left(), heading.right()];
        at != start && across.iter().any(|&way| earliest[model.state(at, way)] <= seconds)
    };
    let latest = arrivals(model, is_tied);
    Direction::ALL.map(|way| latest[model.state(goal, way)]).into_iter().min().unwrap_or(NEVER)
}

/// The first time that a stride ends in each state. Going straight on costs a second more from a
/// state that `is_lost`.
fn arrivals(model: &RobotModel, is_lost: impl Fn(Point, Direction, i64) -> bool) -> Vec<i64> {
    let mut times = vec![NEVER; model.states()];
    let start = |heading: Direction| Reverse((0, model.mission.start(), heading as usize));
    let mut queue: BinaryHeap<_> = model.headings().into_iter().map(start).collect();
    while let Some(Reverse((seconds, from, heading))) = queue.pop() {
        let heading = Direction::ALL[heading];
        if times[model.state(from, heading)] != NEVER {
            continue;
        }
        times[model.state(from, heading)] = seconds;
        for way in Direction::ALL {
            let turning = quarter_turns(heading, way).max(is_lost(from, heading, seconds).into());
            let arrival = |at| Reverse((seconds + turning + 1, at, way as usize));
            queue.extend(model.strides(from, way).map(arrival));
        }
    }
    times
}
