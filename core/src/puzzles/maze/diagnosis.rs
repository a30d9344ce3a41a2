//! The maze's part in naming a mistake.

use mazejudge_gen::{Family, Options, Verdict};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::{Direction, Grid, Point, Puzzle};

use super::flawed::{Flaw, Flawed};
use super::{measures, mistakes};
use crate::cases::source::CaseSource;
use crate::check::reply::{Reply, Spell};
use crate::draw::{Draw, Scene, SpotKind, Spots, Trail};
use crate::mistakes::model::{Feature, Known, Measure, Model};
use crate::mistakes::probe::Probe;
use crate::problem::{Problem, parse_cases};
use crate::prose::{count, plain_number};

impl Spell for Maze {
    const GIVING_UP: &'static [&'static str] = &["IMPOSIBLE", "INF"];

    fn respell(word: &str) -> Option<String> {
        match word.trim_end_matches(['.', '!']).to_uppercase().as_str() {
            "0" | "IGUAL" | "IGUALES" | "EQUAL" => Some("IGUAL".into()),
            "INF" | "INFINITO" => Some("INF".into()),
            upper if upper.starts_with("IMPOS") => Some("IMPOSIBLE".into()),
            _ => plain_number(word).map(|_| word.into()),
        }
    }

    fn number(answer: &str) -> Option<i64> {
        if answer == "IGUAL" { Some(0) } else { plain_number(answer) }
    }
}

impl Model for Maze {
    type Flaw = Flaw;

    const FEATURES: &'static [Feature<Self>] = &[
        ("the door is in a corner or under a wall", Self::is_degenerate),
        ("the trophy is just inside the door", |maze| {
            maze.trophy() == maze.door().step(Direction::North)
        }),
        ("the walker has to turn back", |maze| {
            maze.walk_route().windows(2).any(|steps| steps[1] == steps[0].reverse())
        }),
        ("there is no path", |maze| maze.shortest_route().is_none()),
    ];
    const MEASURES: &'static [Measure<Self>] = measures::MEASURES;

    fn known() -> Vec<Known<Flaw>> {
        mistakes::known()
    }

    fn flawed_answer(&self, flaws: &[Flaw], seen: &mut Vec<bool>) -> Option<String> {
        Flawed { maze: self, flaws }.answer(seen)
    }

    /// Where the model dies, a real program may do anything.
    fn admits(&self, flaws: &[Flaw], reply: &Reply) -> bool {
        self.flawed_answer(flaws, &mut Vec::new())
            .is_none_or(|answer| reply.answer() == Some(&answer))
    }

    fn detail(flaw: Flaw) -> Option<String> {
        let Flaw::CountsTurns { right, left, back } = flaw else { return None };
        Some(format!(
            "It adds {right} for a right turn, {left} for a left turn and {back} for turning back."
        ))
    }

    fn mistaken_scene(&self, flaws: &[Flaw], _reply: &Reply) -> Option<Scene> {
        let model = Flawed { maze: self, flaws };
        let (walk, answer) = (model.walk(), model.answer(&mut Vec::new())?);
        let places = |points: &[Point]| {
            Grid::from_fn(self.grid().width(), self.grid().height(), |at| points.contains(&at))
        };
        let cells: Vec<Point> = walk
            .route
            .iter()
            .scan(self.door(), |at, &way| {
                *at = at.step(way);
                Some(*at)
            })
            .collect();
        let mut story = match walk.steps {
            Some(steps) => format!("its walker counts {}", count(steps, "step")),
            None => format!("its walker gives up after {}", count(cells.len(), "step")),
        };
        let mut spots = Vec::new();
        match *flaws.first()? {
            Flaw::InfForImpossible | Flaw::ImpossibleForInf | Flaw::SpinsOnBlockedDoor => {
                return None;
            }
            Flaw::Diagonal { .. } => {
                let path = model.path(&mut Vec::new())?;
                story =
                    format!("its shortest path has {}", count(path.len().checked_sub(1)?, "step"));
                spots.push(Spots {
                    name: "its shortest path",
                    kind: SpotKind::Stop,
                    places: places(&path),
                });
            }
            Flaw::CountsTurns { right, left, back } => {
                let is_counted = |steps: &[Direction]| {
                    [0, right, back, left][(4 + steps[1] as usize - steps[0] as usize) % 4] > 0
                };
                let turns =
                    cells.iter().zip(walk.route.windows(2)).filter(|(_, steps)| is_counted(steps));
                let turns: Vec<Point> = turns.map(|(&at, _)| at).collect();
                spots.push(Spots {
                    name: "a turn is counted",
                    kind: SpotKind::Turn,
                    places: places(&turns),
                });
            }
            _ if walk.steps.is_none() && cells.last()? != &self.door() => {
                spots.push(Spots {
                    name: "it gives up",
                    kind: SpotKind::Fault,
                    places: places(&cells[cells.len() - 1..]),
                });
            }
            _ => {}
        }
        let broad = Some(Trail::new("the walker's trail", self.grid(), self.door(), walk.route));
        Some(Scene { summary: vec![answer, story], broad, thin: None, spots, ..self.scene() })
    }
}

impl Probe for Maze {
    const WARM_UP: &'static str = "3 4 ### #T# #.# #.#  5 3 ##### #.T.# ##.##  5 3 ##### #T..# ##.## \
        5 5 ##### #...# #.T.# #...# ##.##  5 4 ##### #T#.# ###.# ###.#  4 4 #### #T.# #..# #.##";
    const FILLER: usize = 200;

    fn open_grid(side: usize) -> Self {
        measures::open_grid(side, side)
    }

    fn pool(source: &mut CaseSource) -> impl Iterator<Item = Self> {
        let blocked = parse_cases(
            "4 3 #### #T.# .###  4 3 #### #.T# ###.  3 3 ### #T# .##  5 4 ##### #T..# #.#.# ##.##",
        );
        // Combs have walks longer than their area, and halls long ones well within it.
        let mut large = vec![
            measures::open_grid(60, 9),
            measures::open_grid(9, 60),
            measures::open_grid(60, 60),
        ];
        for side in 18..26 {
            large.extend(source.cases(Options::new(side, side).family(Family::Comb), 1));
        }
        let small = (0..4_000).filter_map(|round| match round % 8 {
            0 | 1 => source.sized([4, 9], 1, |options| options.verdict(Verdict::Longer)).pop(),
            2 => source.sized([5, 9], 1, |options| options.verdict(Verdict::Inf)).pop(),
            3 | 4 => source.any(5 + round % 7, 5 + round % 7),
            _ => source
                .assorted(10, 1)
                .pop()
                .filter(|maze: &Self| !maze.is_degenerate() || round % 5 == 0),
        });
        blocked.into_iter().chain(large).chain(small)
    }
}
