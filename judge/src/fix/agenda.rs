//! The order in which batches of edits are tried.
//!
//! It is a best-first search. An edit that cures part of the failing inputs becomes the start of
//! further batches, and the more it cures the sooner those get their turn.

use mazejudge_mutate::Edit;

/// Slow edits wait this many turns longer than the quick ones on the same source.
const SLOW_DELAY: usize = 2;
/// So does a branch for each better one before it, and for breaking an input that passed.
const RANK_DELAY: usize = 2;

/// Which edits of a source a batch has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    /// Those that share one build.
    Quick,
    /// Those that each need their own.
    Slow,
}

/// A batch to try.
pub struct Task {
    /// The edits that it starts from.
    pub made: Vec<Edit>,
    pub speed: Speed,
    /// A lower turn is tried sooner.
    turn: usize,
}

pub struct Agenda(Vec<Task>);

impl Agenda {
    /// Starts with both batches of one source, the `first` kind first.
    pub fn new(made: Vec<Edit>, first: Speed) -> Self {
        let mut agenda = Self(Vec::new());
        let slow_turn = if first == Speed::Slow { 0 } else { 1 + SLOW_DELAY };
        agenda.add(made, 1, slow_turn);
        agenda
    }

    /// Adds the batches on top of an edit that `parent` found. `rank` is its place among those, from 0.
    pub fn add_branch(&mut self, parent: &Task, made: Vec<Edit>, rank: usize, breaks_some: bool) {
        let turn = parent.turn + 1 + RANK_DELAY * (rank + usize::from(breaks_some));
        self.add(made, turn, turn + SLOW_DELAY);
    }

    fn add(&mut self, made: Vec<Edit>, quick_turn: usize, slow_turn: usize) {
        self.0.push(Task { made: made.clone(), speed: Speed::Quick, turn: quick_turn });
        self.0.push(Task { made, speed: Speed::Slow, turn: slow_turn });
    }

    pub fn pop(&mut self) -> Option<Task> {
        let next = (0..self.0.len()).min_by_key(|&index| self.0[index].turn)?;
        Some(self.0.remove(next))
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_mutate::Kind;

    use super::*;

    #[test]
    fn quick_edits_on_top_of_the_best_one_come_before_any_slow_edit() {
        let mut agenda = Agenda::new(Vec::new(), Speed::Quick);
        let first = agenda.pop().unwrap();
        agenda.add_branch(&first, vec![Edit::new(Kind::Number, [])], 0, false);
        let order = std::iter::from_fn(|| agenda.pop()).map(|task| (task.made.len(), task.speed));
        assert_eq!(Vec::from_iter(order), [(1, Speed::Quick), (0, Speed::Slow), (1, Speed::Slow)]);
    }
}
