//! What a stress test found.

use super::minimize::{Example, Subject};
use super::run::Usage;
use super::search::{Search, Tally};
use super::session::{Counterexample, Session};
use crate::cases::shrink::Failing;
use crate::check::reply::Reply;
use crate::diagnose::{Claim, Diagnosis, Experiments, Observation, Pattern, RuntimeError, slips};
use crate::draw::Scene;
use crate::language::Message;
use crate::message;
use crate::mistakes::model::Model;
use crate::mistakes::{FIXED_FILE, Mistake, SPELLING};
use crate::problem::Dialect;

pub struct Report<P: Model> {
    pub outcome: Outcome<P>,
    /// The format that the program was tested in, and whether that had to be found out.
    pub dialect: Dialect,
    pub took_luogu: bool,
    /// What a reader must know to weigh the outcome.
    pub notes: Vec<Message>,
}

pub enum Outcome<P: Model> {
    /// What the compiler said.
    CompileError(String),
    Passed {
        tally: Tally,
        usage: Usage,
    },
    /// At least one.
    Failed(Vec<Bug<P>>),
}

/// A small example, with the mistakes that it shows.
pub struct Bug<P: Model> {
    pub claims: Vec<Claim>,
    /// Only when the wrong answers have no name.
    pub pattern: Option<Pattern>,
    pub example: Counterexample<P>,
    /// None for a mistake of input or output, which no drawing shows.
    pub scenes: Vec<Scene>,
}

impl<P: Model> Bug<P> {
    /// What a picture of it shows: with no scenes, just its last case.
    pub fn picture(&self) -> Vec<Scene> {
        let plain = self.example.cases.last().filter(|_| self.scenes.is_empty()).map(P::scene);
        self.scenes.iter().cloned().chain(plain).collect()
    }
}

impl<P: Model> Report<P> {
    pub fn compile_error(errors: String, hint: Option<Message>) -> Self {
        let (outcome, notes) = (Outcome::CompileError(errors), Vec::from_iter(hint));
        Self { outcome, dialect: Dialect::default(), took_luogu: false, notes }
    }

    pub fn bugs(&self) -> &[Bug<P>] {
        if let Outcome::Failed(bugs) = &self.outcome { bugs } else { &[] }
    }

    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.bugs().iter().flat_map(|bug| &bug.claims)
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Passed { .. })
    }

    pub(super) fn new(
        session: &Session<P>,
        search: Search<P>,
        experiments: &Experiments,
        examples: Vec<Example<P>>,
    ) -> Self {
        let conventions = conventions(session, &examples, search.failure.is_some());
        let diagnosis =
            Diagnosis::new(&session.evidence, &Experiments { conventions, ..experiments.clone() });
        for claim in diagnosis.claims() {
            log::info!("{}, certain: {}; {:?}", claim.mistake.id(), claim.certain, claim.grounds);
        }
        let dialect = session.conventions.dialect;
        let took_luogu = dialect == Dialect::Luogu && session.rules.dialect.is_none();
        let bugs = bugs(session, &diagnosis, examples);
        let mut wrong = session.evidence.wrong().peekable();
        let is_degenerate = wrong.peek().is_some() && wrong.all(|seen| seen.case.is_degenerate());
        let run = search.failure.map(|found| found.run).filter(|_| diagnosis.claims().is_empty());
        let is_unread = run.is_some_and(|run| run.ending.has_status() && !run.read_input);
        let undefined = experiments.runtime_error.iter().filter(|error| !error.is_about_memory);
        let notes = [
            (search.fails_sample && !bugs.is_empty()).then(|| message!("fails-sample")),
            is_unread.then(|| message!("input-unread")),
            took_luogu.then(|| message!("took-luogu")),
            P::DEGENERATE_NOTE.filter(|_| is_degenerate).map(Message::new),
            session.misplaced.filter(|_| bugs.is_empty()).map(|place| place.warning()),
        ];
        let notes = notes.into_iter().flatten().chain(undefined.flat_map(RuntimeError::messages));
        let mut hints = bugs.iter().map(|bug| session.runner.hints(&bug.example.run));
        let notes = notes.chain(hints.find(|hints| !hints.is_empty()).unwrap_or_default());
        let outcome = if bugs.is_empty() {
            Outcome::Passed { tally: search.tally, usage: session.usage }
        } else {
            Outcome::Failed(bugs)
        };
        Self { outcome, dialect, took_luogu, notes: notes.collect() }
    }
}

/// The forgiven mistakes that have an example. A `0` is no spelling if it is often a miscount.
fn conventions<P: Model>(
    session: &Session<P>,
    examples: &[Example<P>],
    has_failed: bool,
) -> Vec<Claim> {
    let is_misspelt = slips(session.evidence.all()).iter().any(|claim| claim.mistake == SPELLING);
    let stands = |claim: &&Claim| {
        (claim.mistake != SPELLING || is_misspelt || !has_failed)
            && examples.iter().any(|example| example.subject == Subject::Convention(claim.mistake))
    };
    session.forgiven.iter().map(|(claim, _)| claim).filter(stands).cloned().collect()
}

/// Gives each claim its own example. One that has none joins the claim before it.
fn bugs<P: Model>(
    session: &Session<P>,
    diagnosis: &Diagnosis<P>,
    mut examples: Vec<Example<P>>,
) -> Vec<Bug<P>> {
    let is_claimed =
        |mistake: Mistake| diagnosis.claims().iter().any(|claim| claim.mistake == mistake);
    let is_spare = |example: &Example<P>| match example.subject {
        Subject::Convention(_) => false,
        Subject::Mistake(mistake) => !is_claimed(mistake),
        Subject::Any => true,
    };
    let mut bugs: Vec<Bug<P>> = Vec::new();
    for claim in diagnosis.claims() {
        let subjects = [Subject::Convention(claim.mistake), Subject::Mistake(claim.mistake)];
        let own = examples.iter().position(|example| subjects.contains(&example.subject));
        if let Some(index) = own.or_else(|| examples.iter().position(is_spare)) {
            bugs.push(bug(session, diagnosis, examples.remove(index)));
        }
        bugs.last_mut().into_iter().for_each(|bug| bug.claims.push(claim.clone()));
    }
    // A suspect file explains a silent program as well as anything can.
    let is_covered =
        diagnosis.claims().iter().any(|claim| claim.mistake == FIXED_FILE && !claim.certain);
    let is_unnamed =
        diagnosis.pattern().is_some() || !session.evidence.has_answers() && !is_covered;
    if let Some(example) =
        examples.into_iter().find(is_spare).filter(|_| is_unnamed || bugs.is_empty())
    {
        let pattern = diagnosis.pattern().cloned();
        bugs.push(Bug { pattern, ..bug(session, diagnosis, example) });
    }
    bugs
}

fn bug<P: Model>(session: &Session<P>, diagnosis: &Diagnosis<P>, example: Example<P>) -> Bug<P> {
    let Example { subject, failure } = example;
    let index = failure.blamed().unwrap_or(failure.cases.len() - 1);
    let seen = session.observations(&failure.cases, &failure.run).into_iter().nth(index);
    let seen =
        seen.unwrap_or_else(|| Observation::unanswered(&failure.cases[index], Reply::Nothing));
    let is_drawn = !matches!(subject, Subject::Convention(_));
    let mut scenes = if is_drawn { diagnosis.scenes(&seen) } else { Vec::new() };
    if failure.cases.len() > 1 {
        scenes = scenes.into_iter().map(|scene| scene.numbered(index as u64 + 1)).collect();
    }
    Bug { claims: Vec::new(), pattern: None, example: failure, scenes }
}
