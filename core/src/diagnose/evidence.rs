//! What a program has been seen to reply, case by case.

use std::collections::HashMap;

use crate::check::Check;
use crate::check::reply::{Reply, Said};

#[derive(Debug, Clone)]
pub struct Observation<P> {
    pub case: P,
    pub reply: Reply,
    /// Once its spelling is forgiven.
    pub is_right: bool,
    pub said: Said,
    /// Whether no case came before it in its run.
    pub was_first: bool,
}

impl<P: Check> Observation<P> {
    pub fn said(case: &P, said: Said, was_first: bool) -> Self {
        let is_right = said.meant.as_ref().is_some_and(|answer| case.accepts(answer));
        let reply = match said.meant.as_ref().unwrap_or(&said.wrote) {
            answer if answer.is_empty() => Reply::Nothing,
            answer => Reply::Answer(answer.clone()),
        };
        Self { case: case.clone(), reply, is_right, said, was_first }
    }

    /// Of a case that ran alone and got no answer, or more than one.
    pub fn unanswered(case: &P, reply: Reply) -> Self {
        Self { case: case.clone(), reply, is_right: false, said: Said::default(), was_first: true }
    }

    /// The right count and the program's, if both are counts.
    pub fn numbers(&self) -> Option<(i64, i64)> {
        Some((P::number(&self.case.right_answer())?, P::number(self.reply.answer()?)?))
    }

    pub fn gave_up(&self) -> bool {
        self.reply.answer().is_some_and(|answer| P::GIVING_UP.contains(&answer))
    }
}

/// Past so many cells, right answers are no longer kept; wrong ones, a little later.
const MOST_CELLS: usize = 8_000_000;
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
        observations.into_iter().for_each(|seen| evidence.add(seen));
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
        if self.cells > MOST_CELLS + if observation.is_right { 0 } else { MOST_CELLS / 4 } {
            return;
        }
        let index =
            *self.by_text.entry(observation.case.to_string()).or_insert(self.observations.len());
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

    pub fn of(&self, case: &P) -> Option<&Observation<P>> {
        Some(&self.observations[*self.by_text.get(&case.to_string())?])
    }

    pub fn retain(&mut self, keep: impl Fn(&Observation<P>) -> bool) {
        *self = std::mem::take(self).observations.into_iter().filter(keep).collect();
    }

    /// Whether any reply looks like an answer. If none does, there is no algorithm to speak of.
    pub fn has_answers(&self) -> bool {
        self.observations.iter().any(|seen| seen.said.meant.is_some())
    }

    pub fn all(&self) -> &[Observation<P>] {
        &self.observations
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Observation<P>> + Clone {
        self.observations.iter().filter(|seen| !seen.is_right)
    }

    pub fn right(&self) -> impl Iterator<Item = &Observation<P>> + Clone {
        self.observations.iter().filter(|seen| seen.is_right)
    }
}
