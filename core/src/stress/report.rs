//! What a stress test found.

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_base::run::{Run, Usage};

use super::minimize::{Example, Subject};
use super::search::{SearchResult, Tally};
use super::session::{Counterexample, Session};
use crate::cases::shrink::Failing;
use crate::check::reply::Reply;
use crate::diagnose::{Claim, Diagnosis, Experiments, Grounds, Observation, Pattern, slips};
use crate::draw::Scene;
use crate::mistakes::model::Model;
use crate::mistakes::{EXTRA_OUTPUT, FIXED_FILE, Mistake, SPELLING};
use crate::problem::Dialect;

/// All that a stress test has to say.
pub struct Report<P: Model> {
    /// Whether the program passed.
    pub outcome: Outcome<P>,
    /// The format that the program was tested in.
    pub dialect: Dialect,
    /// Whether the program was found to read only Luogu's format.
    pub took_luogu: bool,
    /// Whether a judge would reject it on the statement's sample.
    pub fails_sample: bool,
    /// The puzzle that it solves, if that is not this one.
    pub other_puzzle: Option<&'static str>,
    /// What a reader must know to weigh the outcome.
    pub notes: Vec<Message>,
}

/// How a test ended.
pub enum Outcome<P: Model> {
    /// Nothing failed.
    Passed {
        /// The cases that passed.
        tally: Tally,
        /// The most that any run used.
        usage: Usage,
    },
    /// At least one.
    Failed(Vec<Bug<P>>),
}

/// A small example, with the mistakes that it shows.
pub struct Bug<P: Model> {
    /// The likeliest first.
    pub claims: Vec<Claim>,
    /// Only when the wrong answers have no name.
    pub pattern: Option<Pattern>,
    /// The input, and the run on it.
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
    /// Empty unless a run failed.
    pub fn bugs(&self) -> &[Bug<P>] {
        if let Outcome::Failed(bugs) = &self.outcome { bugs } else { &[] }
    }

    /// Those of all its bugs.
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.bugs().iter().flat_map(|bug| &bug.claims)
    }

    /// Whether nothing failed.
    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Passed { .. })
    }

    /// Takes back all that was said of its mistakes, since it was written for another puzzle.
    pub fn solves_instead(&mut self, puzzle: &'static str) {
        self.other_puzzle = Some(puzzle);
        self.notes = vec![message!("solves-other-puzzle", puzzle)];
        if let Outcome::Failed(bugs) = &mut self.outcome {
            bugs.truncate(1);
            bugs[0].claims.clear();
            bugs[0].pattern = None;
            bugs[0].scenes.clear();
        }
    }

    /// Takes out the lines of source that its claims quote.
    pub fn forget_lines(&mut self) {
        let Outcome::Failed(bugs) = &mut self.outcome else { return };
        for claim in bugs.iter_mut().flat_map(|bug| &mut bug.claims) {
            claim.clue.take_if(|clue| !clue.contradicts);
            if let Grounds::Reported(error) = &mut claim.grounds {
                error.line = None;
            }
        }
    }

    /// For a test that was stopped before it could look into its first failure.
    pub(super) fn unexplained(example: Counterexample<P>, dialect: Dialect) -> Self {
        let bug = Bug { claims: Vec::new(), pattern: None, example, scenes: Vec::new() };
        Self {
            outcome: Outcome::Failed(vec![bug]),
            dialect,
            took_luogu: false,
            fails_sample: false,
            other_puzzle: None,
            notes: vec![message!("stopped-early")],
        }
    }

    pub(super) fn new(
        session: &Session<P>,
        search: SearchResult<P>,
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

        let mut notes = Vec::new();
        let fails_sample = search.fails_sample && !bugs.is_empty();
        if fails_sample {
            notes.push(message!("fails-sample"));
        }
        let is_unread = |run: &Run| run.ending.has_status() && !run.read_input;
        if diagnosis.claims().is_empty() && search.failure.is_some_and(|it| is_unread(&it.run)) {
            notes.push(message!("input-unread"));
        }
        if took_luogu {
            notes.push(message!("took-luogu"));
        }
        if fails_only_degenerate_cases(session) {
            notes.extend(P::DEGENERATE_NOTE.map(|id| message!(id)));
        }
        if bugs.is_empty() {
            notes.extend(session.misplaced.map(|place| place.warning()));
        }
        // An error about memory is a claim instead.
        if let Some(error) = experiments.runtime_error.as_ref().filter(|it| !it.is_about_memory) {
            notes.extend(error.messages());
        }
        let mut hints = bugs.iter().map(|bug| session.runner.hints(&bug.example.run));
        notes.extend(hints.find(|hints| !hints.is_empty()).unwrap_or_default());

        let outcome = if bugs.is_empty() {
            Outcome::Passed { tally: search.tally, usage: session.usage }
        } else {
            Outcome::Failed(bugs)
        };
        Self { outcome, dialect, took_luogu, fails_sample, other_puzzle: None, notes }
    }
}

fn fails_only_degenerate_cases<P: Model>(session: &Session<P>) -> bool {
    let mut wrong = session.evidence.wrong().peekable();
    wrong.peek().is_some() && wrong.all(|seen| seen.case.is_degenerate())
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
    session.forgiven.iter().map(|forgiven| &forgiven.claim).filter(stands).cloned().collect()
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
        if let Some(bug) = bugs.last_mut() {
            bug.claims.push(claim.clone());
        }
    }
    // A suspect file explains a silent program as well as anything can.
    let is_covered =
        diagnosis.claims().iter().any(|claim| claim.mistake == FIXED_FILE && !claim.certain);
    let is_unnamed =
        diagnosis.pattern().is_some() || !session.evidence.has_answers() && !is_covered;
    // With no answers to compare, the same extra output would only be shown twice.
    let is_new = |example: &Example<P>| {
        let is_shown = |bug: &Bug<P>| bug.claims.iter().any(|claim| claim.mistake == EXTRA_OUTPUT);
        let is_just_output = example.failure.run.ending.exited() && !session.evidence.has_answers();
        !(is_just_output && bugs.iter().any(is_shown))
    };
    let spare = examples.into_iter().find(is_spare).filter(is_new);
    if let Some(example) = spare.filter(|_| is_unnamed || bugs.is_empty()) {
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

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Ending, RuntimeError, SourceLine};
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::diagnose::Clue;
    use crate::mistakes::{EXIT_STATUS, MEMORY_ERROR};
    use crate::problem::parse_cases;
    use crate::stress::fake::*;

    /// The report on one run, with its failure as the only example. It stands for the sample.
    fn report_on<P: Model>(cases: Vec<P>, run: Run, experiments: &Experiments) -> Report<P> {
        let mut fake = Fake::wrong_on(|_| false);
        let session = &mut fake.session();
        let failure = session.judge(cases, run);
        let forgiven = session.forgiven.iter().map(|it| Example {
            subject: Subject::Convention(it.claim.mistake),
            failure: it.example.clone(),
        });
        let unnamed = failure.clone().map(|failure| Example { subject: Subject::Any, failure });
        let examples = forgiven.chain(unnamed).collect();
        let search = SearchResult { failure, tally: Tally::default(), fails_sample: true };
        Report::new(session, search, experiments, examples)
    }

    fn report(run: Run) -> Report<Mission> {
        report_on(rooms([3]), run, &Experiments::default())
    }

    fn with_error(error: RuntimeError) -> Report<Mission> {
        let experiments = Experiments { runtime_error: Some(error), ..Experiments::default() };
        report_on(rooms([3]), ended(crash()), &experiments)
    }

    fn notes<P: Model>(report: &Report<P>) -> Vec<&'static str> {
        report.notes.iter().map(Message::id).collect()
    }

    #[test]
    fn the_notes_say_only_what_the_runs_showed() {
        assert_eq!(notes(&report(printing("3\n"))), [""; 0]);
        assert_eq!(notes(&report(printing("3"))).len(), 1, "the missing line end");
        assert_eq!(notes(&report(printing("77"))), ["fails-sample"]);
        let unread = |run| report(Run { read_input: false, ..run });
        assert_eq!(notes(&unread(printing("77\n"))), ["fails-sample", "input-unread"]);
        assert_eq!(notes(&unread(ended(crash()))), ["fails-sample"]);
    }

    #[test]
    fn a_program_that_fails_only_behind_a_blocked_door_is_told_so() {
        let is_told = |maze| {
            let report =
                report_on::<Maze>(parse_cases(maze), printing("77\n"), &Default::default());
            notes(&report).contains(&"note-blocked-door")
        };
        assert!(is_told("4 3 #### ##T# #.##"));
        assert!(!is_told("3 3 ### #T# #.#"));
    }

    #[test]
    fn an_error_about_memory_is_a_claim_and_any_other_is_a_note() {
        let other = with_error(runtime_error("overflow"));
        assert_eq!(notes(&other), ["fails-sample", "runtime-says"]);
        assert_eq!(other.claims().count(), 0);
        let memory = with_error(RuntimeError { is_about_memory: true, ..runtime_error("index") });
        assert_eq!(notes(&memory), ["fails-sample"]);
        assert_eq!(Vec::from_iter(memory.claims().map(|it| it.mistake)), [MEMORY_ERROR]);
        assert_eq!(memory.bugs().len(), 1);
    }

    #[test]
    fn a_fault_of_form_has_no_scene_but_its_picture_shows_the_case() {
        let of_form = report(Run { ending: Ending::Status(1), ..printing("3\n") });
        let [bug] = of_form.bugs() else { panic!() };
        assert_eq!(bug.claims[0].mistake, EXIT_STATUS);
        assert!(bug.scenes.is_empty() && bug.picture().len() == 1);

        let wrong = report(printing("77\n"));
        assert_eq!(wrong.bugs()[0].picture().len(), wrong.bugs()[0].scenes.len());
        assert!(wrong.bugs()[0].pattern.is_some());
    }

    #[test]
    fn a_program_for_another_puzzle_keeps_only_its_example() {
        let mut report = report(printing("77\n"));
        report.solves_instead("maze");
        assert_eq!(notes(&report), ["solves-other-puzzle"]);
        assert!(report.bugs()[0].pattern.is_none() && report.bugs()[0].scenes.is_empty());
    }

    #[test]
    fn forgetting_lines_keeps_a_clue_that_contradicts_its_claim() {
        for contradicts in [false, true] {
            let line = SourceLine::of("a.c", "a[i] = 0;", 1);
            let mut report =
                with_error(RuntimeError { is_about_memory: true, line, ..runtime_error("index") });
            let Outcome::Failed(bugs) = &mut report.outcome else { panic!() };
            bugs[0].claims[0].clue =
                Some(Clue { contradicts, ..Clue::new(Message::verbatim("a clue")) });
            report.forget_lines();
            let claim = report.claims().next().unwrap();
            assert_eq!(claim.clue.is_some(), contradicts);
            assert!(matches!(&claim.grounds, Grounds::Reported(error) if error.line.is_none()));
        }
    }

    #[test]
    fn a_failure_gets_an_example_of_its_own_unless_a_convention_explains_it() {
        let bugs = |mistake, is_certain, stdout: &str| {
            let mut fake = Fake::wrong_on(|_| false);
            let session = &mut fake.session();
            let failure = session.judge(rooms([3]), printing(stdout)).unwrap();
            session.note(Claim::new(mistake, is_certain, Grounds::NoOutput), failure.clone());
            let example = |subject| Example { subject, failure: failure.clone() };
            let examples = [Subject::Convention(mistake), Subject::Any].map(example).into();
            let search = SearchResult {
                failure: Some(failure),
                tally: Tally::default(),
                fails_sample: true,
            };
            Report::new(session, search, &Experiments::default(), examples).bugs().len()
        };
        assert_eq!(bugs(FIXED_FILE, false, ""), 1);
        assert_eq!(bugs(FIXED_FILE, true, ""), 2);
        assert_eq!(bugs(FIXED_FILE, false, "77\n"), 2);
        assert_eq!(bugs(EXTRA_OUTPUT, false, "Hello\n"), 1);
        assert_eq!(bugs(EXTRA_OUTPUT, true, "77\n"), 2);
    }
}
