//! The robot's part in naming a mistake.

use mazejudge_gen::{Family, Options, Verdict};
use mazejudge_solver::robot::{Command, Mission, Solver};
use mazejudge_solver::{Direction, Puzzle};

use super::bounds::possible_seconds;
use super::check::{Solution, judged_seconds};
use super::flawed::{Flaw, Flaw::*, Flawed};
use super::scene::solution_scene;
use super::{measures, mistakes};
use crate::cases::source::CaseSource;
use crate::check::reply::{Reply, Spell};
use crate::draw::Scene;
use crate::mistakes::model::{Feature, Known, Measure, Model};
use crate::mistakes::probe::Probe;
use crate::problem::Problem;
use crate::prose::{count, plain_number};

impl Spell for Mission {
    const GIVING_UP: &'static [&'static str] = &["-1"];

    fn respell(word: &str) -> Option<String> {
        plain_number(word).map(|_| word.into())
    }

    fn number(answer: &str) -> Option<i64> {
        plain_number(answer)
    }
}

impl Model for Mission {
    type Flaw = Flaw;

    const FEATURES: &'static [Feature<Self>] = &[
        ("the robot must turn round", |case| {
            Solver::new().route(case).is_some_and(|route| route.starts_with(&[Command::Right; 2]))
        }),
        ("the robot does not fit on the goal", |case| !case.fits(case.goal())),
        ("there is no route", |case| Solver::new().solve(case).is_none()),
        ("the grid has no obstacle", |case| case.grid().points().all(|at| case.grid().is_open(at))),
        ("the robot must turn", |case| {
            Solver::new()
                .route(case)
                .is_some_and(|route| route.iter().any(|command| !matches!(command, Command::Go(_))))
        }),
    ];
    const MEASURES: &'static [Measure<Self>] = measures::MEASURES;

    fn known() -> Vec<Known<Flaw>> {
        mistakes::known()
    }

    fn flawed_answer(&self, flaws: &[Flaw], seen: &mut Vec<bool>) -> Option<String> {
        Some(Flawed::new(self, flaws).seconds(seen)?.to_string())
    }

    fn admits(&self, flaws: &[Flaw], reply: &Reply) -> bool {
        let possible = possible_seconds(self, flaws);
        flaws.contains(&ForgetsStartIsGoal) && self.is_degenerate()
            || flaws.contains(&ForgetsMinusOne) && possible.contains(&-1)
            || reply
                .answer()
                .and_then(plain_number)
                .is_some_and(|seconds| possible.contains(&seconds))
    }

    fn may_expose(&self, flaw: Flaw) -> bool {
        *possible_seconds(self, &[flaw]).end() > judged_seconds(self, &mut Solver::new())
            || self.exposes(flaw)
    }

    fn detail(flaw: Flaw) -> Option<String> {
        match flaw {
            ReadsHeadings([None, ..]) => Some("It never pays for its first turn.".into()),
            ReadsHeadings([Some(all), ref rest @ ..]) if rest == &[Some(all); 3] => {
                Some(format!("It always starts facing {all}."))
            }
            ReadsHeadings(read) => {
                let pairs = Direction::ALL.into_iter().zip(read.into_iter().flatten());
                let misread: Vec<_> = pairs
                    .filter(|(given, read)| given != read)
                    .map(|(given, read)| format!("{read} for {given}"))
                    .collect();
                Some(format!("It takes {}.", misread.join(", ")))
            }
            UsesBorder { sides } => {
                let used = Direction::ALL.into_iter().filter(|&side| sides >> side as u8 & 1 == 1);
                Some(format!(
                    "The sides that it uses: {}.",
                    used.map(|side| side.to_string()).collect::<Vec<_>>().join(", ")
                ))
            }
            _ => None,
        }
    }

    /// Only a model that gives the program's own answer shows its way.
    fn mistaken_scene(&self, flaws: &[Flaw], reply: &Reply) -> Option<Scene> {
        let model = Flawed::new(self, flaws);
        let seconds = model
            .seconds(&mut Vec::new())
            .filter(|seconds| reply.answer() == Some(&seconds.to_string()))?;
        let (heading, commands) = model.route().filter(|_| !flaws.is_empty())?;
        let as_read = Self::new(self.grid().clone(), self.start(), self.goal(), heading).ok()?;
        let mut scene = solution_scene(&as_read, &Solution::Route(commands));
        scene.summary[0] = count(seconds, "second");
        Some(scene)
    }
}

impl Probe for Mission {
    const WARM_UP: &'static str = "3 5 00000 00000 00000 1 1 1 4 east  5 3 000 000 000 000 000 4 1 1 1 north \
        4 4 0000 0000 0000 0000 1 2 3 2 south  4 4 0000 0000 0000 0000 2 3 2 1 west \
        4 5 00000 00000 00000 00000 1 1 3 4 south  2 7 0011100 0011100 1 1 1 6 east";
    const FILLER: usize = 110;

    fn open_grid(side: usize) -> Self {
        measures::open_grid(side, side)
    }

    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self> {
        let scatter = |options: Options| options.family(Family::Scatter);
        (0..12_000).filter_map(move |round| match round % 4 {
            _ if round > 600 => source
                .sized([9, 18], 1, |options| scatter(options).verdict(Verdict::Solvable))
                .pop(),
            0 => source
                .assorted(6, 1)
                .pop()
                .filter(|case: &Self| !case.is_degenerate() || round % 3 == 0),
            1 => source.any(4 + round % 5, 4 + round % 5),
            2 => source.sized([4, 8], 1, scatter).pop(),
            _ => {
                source.sized([4, 8], 1, |options| scatter(options).verdict(Verdict::Solvable)).pop()
            }
        })
    }
}
