//! New cases: generated, or changed by hand.

use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_gen::{Generator, Options};
use mazejudge_solver::{Point, Puzzle, robot::Mission};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cases::{Fault, longest_side};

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

/// The input, and the command that gives the same bytes.
pub fn generate<P: Judged>(recipe: &Recipe) -> Result<Value, Fault> {
    let Recipe { width, height, family, verdict, seed } = recipe;
    if *width.max(height) > longest_side::<P>() {
        return Err(Fault::new(format!("this page goes up to {} a side", longest_side::<P>())));
    }
    let seed: u64 = seed
        .trim()
        .parse()
        .map_err(|_| Fault::new(format!("a seed is a whole number from 0 to {}", u64::MAX)))?;
    let mut options = Options::new(*width, *height);
    let mut command =
        format!("mazegen {} --width {width} --height {height} --seed {seed}", P::NAME);
    if !family.is_empty() {
        options.family = Some(family.parse().map_err(Fault::new)?);
        command += &format!(" --family {family}");
    }
    if !verdict.is_empty() {
        options.verdict = Some(verdict.parse().map_err(Fault::new)?);
        command += &format!(" --verdict {verdict}");
    }
    if P::NAME == Mission::NAME {
        options.goal_inside = true;
        command += " --goal inside";
    }
    let cases: Vec<P> = Generator::new(options, seed).map_err(Fault::new)?.take(1).collect();
    Ok(json!({ "input": input(&cases, Dialect::Uva), "command": command }))
}

pub fn edit<P: Judged>(case: P, change: &Change) -> Result<String, Fault> {
    let point = |&[column, row]: &[usize; 2]| Point { row, column };
    let mut sketch = case.sketch();
    let changed = match change {
        Change::Turn => case.turned(),
        Change::Move { from, to } => {
            if let Some(mark) = sketch.marks.iter_mut().find(|mark| **mark == point(from)) {
                *mark = point(to);
            }
            case.redrawn(sketch)
        }
        Change::Paint { cells, open } => {
            for at in cells.iter().map(point).filter(|&at| case.grid().contains(at)) {
                sketch.grid.set_open(at, *open);
            }
            case.redrawn(sketch)
        }
    };
    changed
        .map(|case| input(&[case], Dialect::Uva))
        .ok_or_else(|| Fault::new(mazejudge_core::language::Message::new(P::RULE)))
}
