//! The order in which batches of edits are tried.
//!
//! It is a best-first search. An edit that cures part of the failing inputs becomes the start of
//! further batches, and the more it cures the sooner those get their turn.

use mazejudge_mutate::Edit;

/// A branch waits this many turns for each better one before it, and for breaking an input.
const RANK_DELAY: usize = 2;

/// Which edits of a source a batch has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// The small edits that share one build.
    Quick,
    /// The repairs of the search that take several changes.
    Rewrites,
    /// The small edits that each need their own build.
    Slow,
}

impl Family {
    /// Each, with how many turns it waits behind the quick edits of the same source.
    const DELAYS: [(Self, usize); 3] = [(Self::Quick, 0), (Self::Rewrites, 0), (Self::Slow, 2)];
}

/// A batch to try.
pub struct Task {
    /// The edits that it starts from.
    pub made: Vec<Edit>,
    pub family: Family,
    /// A lower turn is tried sooner.
    turn: usize,
}

pub struct Agenda(Vec<Task>);

impl Agenda {
    /// Starts with the batches of one source, the `first` family first.
    pub fn new(made: &[Edit], first: Family) -> Self {
        let mut agenda = Self(Vec::new());
        agenda.add(made, 1);
        for task in agenda.0.iter_mut().filter(|task| task.family == first) {
            task.turn = 0;
        }
        agenda
    }

    /// Adds the batches on top of an edit that `parent` found. `rank` is its place among those, from 0.
    pub fn add_branch(&mut self, parent: &Task, made: &[Edit], rank: usize, breaks_some: bool) {
        self.add(made, parent.turn + 1 + RANK_DELAY * (rank + usize::from(breaks_some)));
    }

    fn add(&mut self, made: &[Edit], turn: usize) {
        let task = |(family, delay)| Task { made: made.into(), family, turn: turn + delay };
        self.0.extend(Family::DELAYS.map(task));
    }

    pub fn pop(&mut self) -> Option<Task> {
        let next = (0..self.0.len()).min_by_key(|&index| self.0[index].turn)?;
        Some(self.0.remove(next))
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_mutate::Kind;

    use super::Family::*;
    use super::*;

    #[test]
    fn quick_edits_on_top_of_the_best_one_come_before_any_slow_edit() {
        let mut agenda = Agenda::new(&[], Rewrites);
        let first = agenda.pop().unwrap();
        assert_eq!(first.family, Rewrites);
        agenda.add_branch(&first, &[Edit::new(Kind::Rewrite, [])], 0, false);
        let order = std::iter::from_fn(|| agenda.pop()).map(|task| (task.made.len(), task.family));
        let wanted = [(0, Quick), (1, Quick), (1, Rewrites), (0, Slow), (1, Slow)];
        assert_eq!(Vec::from_iter(order), wanted);
    }
}
