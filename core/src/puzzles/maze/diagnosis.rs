//! The maze's part in naming a mistake.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_gen::{Family, Options, Verdict};
use mazejudge_solver::Direction;
use mazejudge_solver::maze::Maze;

use super::flawed::{Cap, MazeFlaw, MazeModel};
use super::{mistakes, scene};
use crate::cases::source::CaseSource;
use crate::check::Check;
use crate::check::reply::Reply;
use crate::draw::Scene;
use crate::mistakes::measure::Measured;
use crate::mistakes::model::{Feature, Known, Model};
use crate::problem::{Problem, parse_cases};

impl Model for Maze {
    type Flaw = MazeFlaw;

    const WARM_UP: &'static str = "3 4 ### #T# #.# #.#  5 3 ##### #.T.# ##.##  5 3 ##### #T..# ##.## \
        5 5 ##### #...# #.T.# #...# ##.##  5 4 ##### #T#.# ###.# ###.#  4 4 #### #T.# #..# #.##";
    const FILLER: usize = 200;
    const FEATURES: &'static [Feature<Self>] = &[
        ("only-blocked-door", Self::is_degenerate),
        ("only-trophy-at-door", |maze| maze.trophy() == maze.door().step(Direction::North)),
        ("only-turning-back", |maze| {
            maze.walk_route().windows(2).any(|steps| steps[1] == steps[0].reverse())
        }),
        ("only-no-route", |maze| !maze.has_route()),
        ("only-not-square", |maze| !maze.is_square()),
    ];

    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self> {
        let blocked = parse_cases(
            "4 3 #### #T.# .###  4 3 #### #.T# ###.  3 3 ### #T# .##  5 4 ##### #T..# #.#.# ##.##",
        );
        // Combs have walks longer than their area, and halls long ones well within it.
        let mut large =
            vec![Self::open_grid(60, 9), Self::open_grid(9, 60), Self::open_grid(60, 60)];
        for side in 18..26 {
            large.extend(source.cases(Options::new(side, side).family(Family::Comb), 1));
        }
        let small = (0..4_000).filter_map(|round| match round % 8 {
            0 | 1 => source.sized(4..=9, 1, |options| options.verdict(Verdict::Longer)).pop(),
            2 => source.sized(5..=9, 1, |options| options.verdict(Verdict::Inf)).pop(),
            3 | 4 => source.any(5 + round % 7, 5 + round % 7),
            _ => source
                .assorted(10, 1)
                .pop()
                .filter(|maze: &Self| !maze.is_degenerate() || round % 5 == 0),
        });
        blocked.into_iter().chain(large).chain(small)
    }

    fn known() -> Vec<Known<MazeFlaw>> {
        mistakes::known()
    }

    fn flawed_answer(&self, flaws: &[MazeFlaw], seen: &mut Vec<bool>) -> Option<String> {
        MazeModel::new(self, flaws).answer(seen)
    }

    /// Where the model dies, a real program may do anything.
    fn admits(&self, flaws: &[MazeFlaw], reply: &Reply) -> bool {
        self.flawed_answer(flaws, &mut Vec::new())
            .is_none_or(|answer| reply.answer() == Some(&answer))
    }

    fn detail(flaw: MazeFlaw) -> Vec<Message> {
        match flaw {
            MazeFlaw::CountsTurns { right, left, back } => {
                vec![message!("detail-turn-costs", right, left, back)]
            }
            MazeFlaw::InfOnVisit(visit) => vec![message!("detail-fatal-visit", visit)],
            MazeFlaw::GivesUp(Cap::Area, _) => vec![message!("detail-cap-area")],
            MazeFlaw::GivesUp(Cap::InnerArea, _) => vec![message!("detail-cap-inner-area")],
            MazeFlaw::GivesUp(Cap::Floor, _) => vec![message!("detail-cap-floor")],
            _ => Vec::new(),
        }
    }

    fn mistaken_scene(&self, flaws: &[MazeFlaw], reply: &Reply) -> Option<Scene> {
        scene::mistaken(&MazeModel::new(self, flaws), reply.answer()?)
    }
}
