//! The order in which batches of edits are tried.
//!
//! It is a best-first search. An edit that helps is kept, and the program with it becomes a *version*
//! that further edits start from. The better a version does, the sooner it gets its turns.

use super::baseline::Standing;
use crate::edits::Edit;

/// A version waits this many turns for each better one with as many edits, and for breaking an input.
const RANK_DELAY: usize = 2;
/// Once the output itself has shown an edit, the version without it waits this long.
const SUPERSEDED_DELAY: usize = 8;

/// Which edits of a version to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It starts with the texts and the prints that the output shows to be wrong.
    Quick,
    Rewrites,
    Slow,
    Wide,
}

struct Version {
    made: Vec<Edit>,
    /// How many edits were found by search.
    depth: usize,
    standing: Option<Standing>,
    delay: usize,
}

/// A batch to try.
#[derive(Clone, Copy)]
pub struct Task {
    version: usize,
    pub step: Step,
    delay: usize,
}

pub struct Agenda {
    versions: Vec<Version>,
    tasks: Vec<Task>,
    /// With few inputs, two edits can pass them all by accident. So each single edit comes first.
    has_few_inputs: bool,
}

impl Agenda {
    /// Starts with one version, and its `first` step first.
    pub fn new(made: &[Edit], first: Step, has_few_inputs: bool) -> Self {
        let mut agenda = Self { versions: Vec::new(), tasks: Vec::new(), has_few_inputs };
        agenda.add(Version { made: made.into(), depth: 0, standing: None, delay: 0 });
        agenda.tasks.sort_by_key(|task| task.step != first);
        agenda.tasks[0].delay = 0;
        agenda
    }

    pub fn made(&self, task: Task) -> &[Edit] {
        &self.versions[task.version].made
    }

    pub fn depth(&self, task: Task) -> usize {
        self.versions[task.version].depth
    }

    /// Adds a version with one more edit than the task's. One that does just as another does adds nothing.
    pub fn add_branch(
        &mut self,
        parent: Task,
        made: Vec<Edit>,
        standing: Standing,
        breaks_some: bool,
    ) {
        if self.versions.iter().all(|version| version.standing != Some(standing)) {
            let Version { depth, delay, .. } = self.versions[parent.version];
            let delay = delay + RANK_DELAY * usize::from(breaks_some);
            self.add(Version { made, depth: depth + 1, standing: Some(standing), delay });
        }
    }

    /// Puts a version in the place of the task's, which gets that task back for later.
    pub fn supersede(&mut self, task: Task, made: Vec<Edit>, standing: Standing) {
        let Version { depth, delay, .. } = self.versions[task.version];
        self.versions[task.version].delay += SUPERSEDED_DELAY;
        self.versions[task.version].standing = None;
        self.tasks.push(task);
        self.add(Version { made, depth, standing: Some(standing), delay });
    }

    fn add(&mut self, version: Version) {
        let (slow, wide) = match (self.has_few_inputs, version.depth) {
            (true, 0) => (0, 1),
            (true, _) => (1, 2),
            (false, _) => (2, 5),
        };
        let steps = [(Step::Quick, 0), (Step::Rewrites, 0), (Step::Slow, slow), (Step::Wide, wide)];
        self.tasks.extend(steps.map(|(step, delay)| Task {
            version: self.versions.len(),
            step,
            delay,
        }));
        self.versions.push(version);
    }

    pub fn pop(&mut self) -> Option<Task> {
        let next = (0..self.tasks.len()).min_by_key(|&index| self.turn(self.tasks[index]))?;
        Some(self.tasks.remove(next))
    }

    fn turn(&self, task: Task) -> usize {
        let own = &self.versions[task.version];
        let rivals = self
            .versions
            .iter()
            .filter(|other| other.depth == own.depth && other.standing.is_some());
        let rank = rivals.filter(|other| other.standing < own.standing).count();
        own.depth + own.delay + RANK_DELAY * rank + task.delay
    }
}

#[cfg(test)]
mod tests {
    use super::Step::*;
    use super::*;

    #[test]
    fn quick_edits_on_top_of_the_best_one_come_before_any_slow_edit() {
        let mut agenda = Agenda::new(&[], Rewrites, false);
        let first = agenda.pop().unwrap();
        assert_eq!(first.step, Rewrites);
        agenda.add_branch(first, Vec::new(), Standing { failing: 1, distance: 1.0 }, false);
        let mut order = Vec::new();
        while let Some(task) = agenda.pop() {
            order.push((agenda.depth(task), task.step));
        }
        assert_eq!(
            order,
            [(0, Quick), (1, Quick), (1, Rewrites), (0, Slow), (1, Slow), (0, Wide), (1, Wide)]
        );
    }
}
