//! New cases: generated, or changed by hand.

use mazejudge_base::message;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_gen::{Generator, Options};
use mazejudge_solver::robot::Mission;
use mazejudge_solver::{Point, Puzzle};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Context;
use crate::cases::{Fault, dialect_of, longest_side, read_one};
use crate::play::Play;

#[derive(Deserialize)]
pub struct Recipe {
    width: usize,
    height: usize,
    /// Empty for any.
    family: String,
    verdict: String,
    /// As text, since a script's numbers end at 53 bits.
    seed: String,
}

/// Places are a column and then a row.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    Paint { cells: Vec<[usize; 2]>, open: bool },
    Move { from: [usize; 2], to: [usize; 2] },
    Turn,
}

pub fn about<P: Judged>() -> Value {
    json!({
        "families": Value::from_iter(P::FAMILIES.iter().map(|family| family.name())),
        "verdicts": Value::from_iter(P::VERDICTS.iter().map(|verdict| verdict.name())),
        "sides": [P::MIN_SIDE, longest_side::<P>()],
    })
}

pub fn generate<P: Judged>(recipe: &Recipe, context: &Context) -> Result<String, Fault> {
    let Recipe { width, height, family, verdict, seed } = recipe;
    let sides = P::MIN_SIDE..=longest_side::<P>();
    if !sides.contains(width) || !sides.contains(height) {
        return Err(message!("page-bad-size", min = *sides.start(), max = *sides.end()).into());
    }
    let seed =
        seed.trim().parse().map_err(|_| message!("page-bad-seed", max = u64::MAX.to_string()))?;
    let mut options = Options::new(*width, *height);
    options.family = P::FAMILIES.iter().copied().find(|it| it.name() == family);
    options.verdict = P::VERDICTS.iter().copied().find(|it| it.name() == verdict);
    options.goal_inside = P::NAME == Mission::NAME;
    // Everything else that a generator refuses has been ruled out.
    let too_small = |_| message!("page-too-small", width = *width, height = *height);
    let cases: Vec<P> = Generator::new(options, seed).map_err(too_small)?.take(1).collect();
    Ok(input(&cases, context.dialect()))
}

/// The command that gives the same bytes as [`generate`].
fn command<P: Judged>(recipe: &Recipe, dialect: Dialect) -> String {
    let Recipe { width, height, family, verdict, seed } = recipe;
    let goal = if P::NAME == Mission::NAME { "inside" } else { "" };
    let dialect = if dialect == Dialect::Luogu { "luogu" } else { "" };
    let options = [
        ("seed", seed.trim()),
        ("family", family),
        ("verdict", verdict),
        ("goal", goal),
        ("dialect", dialect),
    ];
    let given = options.iter().filter(|(_, value)| !value.is_empty());
    let words: String = given.map(|(name, value)| format!(" --{name} {value}")).collect();
    format!("mazegen {} --width {width} --height {height}{words}", P::NAME)
}

/// The case as the judge writes it.
pub fn tidy<P: Judged>(
    given: &str,
    recipe: Option<&Recipe>,
    context: &Context,
) -> Result<Value, Fault> {
    let case = read_one::<P>(given)?;
    let warning = (case.longest_side() > P::JUDGE_SIDE)
        .then(|| message!("page-over-judge", side = P::JUDGE_SIDE));
    Ok(json!({
        "input": input(&[case], context.dialect()),
        "dialect": if dialect_of::<P>(given) == Dialect::Luogu { "luogu" } else { "uva" },
        "command": recipe.map_or(String::new(), |recipe| command::<P>(recipe, context.dialect())),
        "warning": warning.map_or(String::new(), |warning| context.say(&warning)),
    }))
}

/// A stroke goes on past a cell that cannot be changed.
pub fn edit<P: Play>(before: &P, change: &Change, context: &Context) -> Value {
    let point = |&[column, row]: &[usize; 2]| Point { row, column };
    let mut case = before.clone();
    let mut is_refused = false;
    let mut apply = |change: &dyn Fn(&P) -> Option<P>| match change(&case) {
        Some(changed) => case = changed,
        None => is_refused = true,
    };
    match change {
        Change::Turn => apply(&P::turned),
        Change::Move { from, to } => apply(&|case| {
            let mut sketch = case.sketch();
            *sketch.marks.iter_mut().find(|mark| **mark == point(from))? = point(to);
            case.redrawn(sketch)
        }),
        Change::Paint { cells, open } => {
            for at in cells.iter().map(point).filter(|&at| before.grid().contains(at)) {
                apply(&|case| {
                    let mut sketch = case.sketch();
                    sketch.grid.set_open(at, *open);
                    case.redrawn(sketch)
                });
            }
        }
    }
    json!({
        "input": (case != *before).then(|| input(&[case], context.dialect())),
        "refusal": is_refused.then(|| context.say(&message!(P::RULE))),
    })
}
