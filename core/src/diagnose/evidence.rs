//! What a program has been seen to reply, case by case.

use std::collections::HashMap;

use crate::check::Check;
use crate::check::reply::{Reply, WrittenAnswer};

/// One case, and what the program made of it.
#[derive(Debug, Clone)]
pub struct Observation<P> {
    /// The case.
    pub case: P,
    /// Its answer, or why there is none.
    pub reply: Reply,
    /// Once its spelling is forgiven.
    pub is_right: bool,
    /// The answer as it was printed.
    pub written: WrittenAnswer,
    /// Whether no case came before it in its run.
    pub was_first: bool,
}

impl<P: Check> Observation<P> {
    /// Of a case that got one word as its answer.
    pub fn answered(case: &P, written: WrittenAnswer, was_first: bool) -> Self {
        let is_right = written.meant.as_ref().is_some_and(|answer| case.accepts(answer));
        let reply = match written.meant.as_ref().unwrap_or(&written.text) {
            answer if answer.is_empty() => Reply::Nothing,
            answer => Reply::Answer(answer.clone()),
        };
        Self { case: case.clone(), reply, is_right, written, was_first }
    }

    /// Of a case that ran alone and got no answer, or more than one.
    pub fn unanswered(case: &P, reply: Reply) -> Self {
        Self {
            case: case.clone(),
            reply,
            is_right: false,
            written: WrittenAnswer::default(),
            was_first: true,
        }
    }

    /// By how much the program's count is too high, if it and the right answer are both counts.
    pub fn error(&self) -> Option<i64> {
        let right = P::number(&self.case.right_answer())?;
        let found = P::number(self.reply.answer()?)?;
        Some(found.wrapping_sub(right))
    }

    /// Whether the answer is one that gives up, such as `-1`.
    pub fn gave_up(&self) -> bool {
        self.reply.answer().is_some_and(|answer| P::GIVING_UP.contains(&answer))
    }
}

/// This bounds the memory. Past it, right answers are no longer kept; wrong ones, a little later.
const MAX_CELLS: usize = 8_000_000;
/// What a case costs to keep and to model, besides its cells.
const CASE_CELLS: usize = 1_000;

/// One observation for each different case.
pub struct Evidence<P> {
    observations: Vec<Observation<P>>,
    by_text: HashMap<String, usize>,
    cells: usize,
}

impl<P: Check> FromIterator<Observation<P>> for Evidence<P> {
    fn from_iter<I: IntoIterator<Item = Observation<P>>>(observations: I) -> Self {
        let mut evidence = Self::default();
        for seen in observations {
            evidence.add(seen);
        }
        evidence
    }
}

impl<P> Default for Evidence<P> {
    fn default() -> Self {
        Self { observations: Vec::new(), by_text: HashMap::new(), cells: 0 }
    }
}

impl<P: Check> Evidence<P> {
    /// What a case got at the start of a run overrules what it got after others.
    pub fn add(&mut self, observation: Observation<P>) {
        let room = if observation.is_right { MAX_CELLS } else { MAX_CELLS + MAX_CELLS / 4 };
        if self.cells > room {
            return;
        }
        let next_index = self.observations.len();
        let index = *self.by_text.entry(observation.case.to_string()).or_insert(next_index);
        match self.observations.get_mut(index) {
            Some(known) if observation.was_first || known.is_right && !known.was_first => {
                *known = observation
            }
            Some(_) => {}
            None => {
                self.cells += observation.case.cells() + CASE_CELLS;
                self.observations.push(observation);
            }
        }
    }

    /// The observation of this case, if there is one.
    pub fn of(&self, case: &P) -> Option<&Observation<P>> {
        Some(&self.observations[*self.by_text.get(&case.to_string())?])
    }

    /// Forgets all the others.
    pub fn retain(&mut self, keep: impl Fn(&Observation<P>) -> bool) {
        *self = std::mem::take(self).observations.into_iter().filter(keep).collect();
    }

    /// Whether any reply looks like an answer. If none does, there is no algorithm to speak of.
    pub fn has_answers(&self) -> bool {
        self.observations.iter().any(|seen| seen.written.meant.is_some())
    }

    /// In the order that they were first seen.
    pub fn all(&self) -> &[Observation<P>] {
        &self.observations
    }

    /// Those with a wrong reply.
    pub fn wrong(&self) -> impl Iterator<Item = &Observation<P>> + Clone {
        self.observations.iter().filter(|seen| !seen.is_right)
    }

    /// Those with a right reply.
    pub fn right(&self) -> impl Iterator<Item = &Observation<P>> + Clone {
        self.observations.iter().filter(|seen| seen.is_right)
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::examples::observation;
    use crate::mistakes::measure::Measured;

    #[test]
    fn a_reply_at_the_start_of_a_run_overrules_and_else_a_wrong_one_does() {
        let case = Mission::open_grid(3, 3);
        let first = |answer| observation(&case, answer);
        let later = |answer| Observation { was_first: false, ..first(answer) };
        let kept = |replies: [Observation<Mission>; 2]| {
            let evidence = Evidence::from_iter(replies);
            assert_eq!(evidence.all().len(), 1);
            evidence.of(&case).unwrap().written.text.clone()
        };
        assert_eq!(case.right_answer(), "3");
        assert_eq!(kept([later("9"), first("3")]), "3");
        assert_eq!(kept([first("3"), later("9")]), "3");
        assert_eq!(kept([later("3"), later("9")]), "9");
        assert_eq!(kept([later("9"), later("3")]), "9");
    }

    #[test]
    fn wrong_answers_are_still_kept_once_there_is_no_room_for_right_ones() {
        let mut evidence = Evidence { cells: MAX_CELLS + 1, ..Evidence::default() };
        let case = Mission::open_grid(3, 3);
        evidence.add(observation(&case, "3"));
        assert!(evidence.all().is_empty());
        evidence.add(observation(&case, "9"));
        assert_eq!(evidence.cells, MAX_CELLS + 1 + 9 + CASE_CELLS);
    }
}
