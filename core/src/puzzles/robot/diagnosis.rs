//! The robot's part in naming a mistake.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_gen::Family;
use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Direction, Puzzle};

use super::bounds::possible_seconds;
use super::check::{Solution, judged_seconds};
use super::flawed::RobotFlaw::*;
use super::flawed::{RobotFlaw, RobotModel};
use super::mistakes;
use super::route::commands;
use super::scene::solution_scene;
use crate::cases::source::{CaseSource, solvable};
use crate::check::reply::Reply;
use crate::check::{Check, plain_number};
use crate::draw::Scene;
use crate::mistakes::model::{Feature, Known, Model};
use crate::problem::Problem;
use crate::puzzles::named;

impl Model for Mission {
    type Flaw = RobotFlaw;

    const WARM_UP: &'static str = "3 5 00000 00000 00000 1 1 1 4 east  5 3 000 000 000 000 000 4 1 1 1 north \
        4 4 0000 0000 0000 0000 1 2 3 2 south  4 4 0000 0000 0000 0000 2 3 2 1 west \
        4 5 00000 00000 00000 00000 1 1 3 4 south  2 7 0011100 0011100 1 1 1 6 east";
    const FILLER: usize = 110;
    const FEATURES: &'static [Feature<Self>] = &[
        ("only-turning-round", |case| commands(case).starts_with(&[Command::Right; 2])),
        ("only-goal-does-not-fit", |case| !case.fits(case.goal())),
        ("only-no-route", |case| !case.has_route()),
        ("only-not-square", |case| !case.is_square()),
        ("only-obstacles", |case| case.open_cells() < case.cells()),
        ("only-no-obstacle", |case| case.open_cells() == case.cells()),
        ("only-turning", |case| commands(case).iter().any(|it| !matches!(it, Command::Go(_)))),
    ];

    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self> {
        (0..12_000).filter_map(move |round| match round % 4 {
            _ if round > 600 => source.sized(9..=18, 1, solvable(Family::Scatter)).pop(),
            0 => source
                .assorted(6, 1)
                .pop()
                .filter(|case: &Self| !case.is_degenerate() || round % 3 == 0),
            1 => source.any(4 + round % 5, 4 + round % 5),
            2 => source.sized(4..=8, 1, |options| options.family(Family::Scatter)).pop(),
            _ => source.sized(4..=8, 1, solvable(Family::Scatter)).pop(),
        })
    }

    fn known() -> Vec<Known<RobotFlaw>> {
        mistakes::known()
    }

    fn flawed_answer(&self, flaws: &[RobotFlaw], seen: &mut Vec<bool>) -> Option<String> {
        Some(RobotModel::new(self, flaws).seconds(seen)?.to_string())
    }

    fn admits(&self, flaws: &[RobotFlaw], reply: &Reply) -> bool {
        let possible = possible_seconds(self, flaws);
        let seconds = reply.answer().and_then(plain_number);
        flaws.contains(&ForgetsStartIsGoal) && self.is_degenerate()
            || flaws.contains(&ForgetsMinusOne) && possible.contains(&-1)
            || seconds.is_some_and(|seconds| possible.contains(&seconds))
    }

    fn may_expose(&self, flaw: RobotFlaw) -> bool {
        *possible_seconds(self, &[flaw]).end() > judged_seconds(self, &mut Solver::new())
            || self.exposes(flaw)
    }

    fn detail(flaw: RobotFlaw) -> Vec<Message> {
        match flaw {
            ReadsHeadings([None, ..]) => vec![message!("detail-free-first-turn")],
            ReadsHeadings([Some(way), ref rest @ ..]) if rest == &[Some(way); 3] => {
                vec![message!("detail-always-faces", way = named(way))]
            }
            ReadsHeadings(read) => {
                let pairs = Direction::ALL.into_iter().zip(read.into_iter().flatten());
                let misread = pairs.filter(|(given, read)| given != read);
                misread
                    .map(|(given, read)| {
                        message!("detail-misreads", given = named(given), read = named(read))
                    })
                    .collect()
            }
            UsesBorder { sides } => {
                let used = Direction::ALL.into_iter().filter(|&side| sides >> side as u8 & 1 == 1);
                vec![message!("detail-borders", sides = Vec::from_iter(used.map(named)))]
            }
            _ => Vec::new(),
        }
    }

    /// Only a model that gives the program's own answer shows its way.
    fn mistaken_scene(&self, flaws: &[RobotFlaw], reply: &Reply) -> Option<Scene> {
        let model = RobotModel::new(self, flaws);
        let own = plain_number(reply.answer()?)?;
        let seconds = model.seconds(&mut Vec::new()).filter(|&seconds| seconds == own)?;
        let (heading, commands) = model.route().filter(|_| !flaws.is_empty())?;
        let as_read = Self::new(self.grid().clone(), self.start(), self.goal(), heading).ok()?;
        let mut scene = solution_scene(&as_read, &Solution::Route(commands));
        scene.summary[0] = message!("scene-seconds", seconds);
        Some(scene)
    }
}
