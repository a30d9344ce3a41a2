//! The maze, as each command needs it.

mod check;
mod diagnosis;
mod flawed;
mod measures;
mod mistakes;
mod scene;
mod suite;
mod validate;

use std::io::{self, Write};

use mazejudge_solver::maze::{Maze, Outcome, Queue, Solver, Verdict};
use mazejudge_solver::{Direction, Puzzle};
use serde::Serialize;

use crate::cases::sketch::{Redraw, Sketch};
use crate::problem::Problem;
use crate::problem::answer::{Answer, Format, write_line, write_number_line, write_record};

impl Problem for Maze {
    const DEGENERATE_NOTE: Option<&'static str> = Some("note-blocked-door");

    fn is_degenerate(&self) -> bool {
        !self.grid().is_open(self.door().step(Direction::North))
    }

    fn naive_microseconds(&self) -> u64 {
        10 + self.cells() as u64 / 5
    }
}

/// One for each format. The one that is not used stays empty.
#[derive(Default)]
pub struct Queues {
    verdicts: Queue<Verdict>,
    outcomes: Queue<Outcome>,
    /// For a case whose answer is needed at once.
    alone: Solver,
}

impl Answer for Maze {
    type Solver = Queues;

    const BYTES_PER_CELL: usize = 4;

    #[inline]
    fn queue(&self, queues: &mut Queues, format: Format, out: &mut impl Write) -> io::Result<()> {
        match format {
            Format::Text => {
                queues.verdicts.push(self).try_for_each(|verdict| write_verdict(verdict, out))
            }
            Format::Json => {
                queues.outcomes.push(self).try_for_each(|outcome| write_outcome(outcome, out))
            }
        }
    }

    fn flush(queues: &mut Queues, out: &mut impl Write) -> io::Result<()> {
        queues.verdicts.flush().try_for_each(|verdict| write_verdict(verdict, out))?;
        queues.outcomes.flush().try_for_each(|outcome| write_outcome(outcome, out))
    }
}

fn write_outcome(outcome: Outcome, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct MazeRecord {
        verdict: &'static str,
        walked: u64,
        shortest: Option<u64>,
        extra: Option<u64>,
    }
    let (verdict, extra) = match outcome.verdict() {
        Verdict::Equal => ("equal", Some(0)),
        Verdict::Longer(extra) => ("longer", Some(extra)),
        Verdict::Inf => ("inf", None),
        Verdict::Impossible => ("impossible", None),
    };
    let Outcome { walked, shortest, .. } = outcome;
    write_record(&MazeRecord { verdict, walked, shortest, extra }, out)
}

#[inline]
fn write_verdict(verdict: Verdict, out: &mut impl Write) -> io::Result<()> {
    match verdict.word() {
        Ok(word) => write_line(word, out),
        Err(extra) => write_number_line(extra, out),
    }
}

impl Redraw for Maze {
    fn sketch(&self) -> Sketch {
        let mut grid = self.grid().clone();
        grid.set_open(self.door(), false);
        Sketch { grid, marks: vec![self.trophy(), self.door()] }
    }

    fn redrawn(&self, sketch: Sketch) -> Option<Self> {
        let Sketch { grid, marks } = sketch.with_marks_open()?;
        Self::new(grid, marks[0]).ok()
    }
}
