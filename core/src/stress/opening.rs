//! When the plainest cases fail, looks around the algorithm before blaming it: at files, the
//! dialect, extra text, the loop over cases, and spelling.

use super::run::{Ending, Run};
use super::session::Session;
use crate::cases::shrink::Stop;
use crate::check::reply::AnswerFilter;
use crate::diagnose::{Claim, Evidence, Grounds, Observation, spelling};
use crate::mistakes::probe::Probe;
use crate::mistakes::{EXTRA_OUTPUT, FIXED_FILE, ONE_CASE_ONLY};
use crate::problem::{Dialect, parse_cases};

/// Sets the session's dialect and allowances, and adds a claim for each allowance.
pub fn examine<P: Probe>(session: &mut Session<P>, claims: &mut Vec<Claim>) -> Result<(), Stop> {
    let cases: Vec<P> = parse_cases(P::WARM_UP);
    let mut alone = Singles::run(session, &cases, session.dialect)?;
    if alone.is_cut_off()
        && let Some(claim) = own_files(session, &cases[0], &alone.runs[0])?
    {
        claims.push(claim);
        alone = Singles::run(session, &cases, session.dialect)?;
    }
    let together = match session.dialect {
        Dialect::Uva if alone.runs.iter().any(|run| run.ending.exited()) => {
            Some(session.run(&cases, Dialect::Uva)?)
        }
        _ => None,
    };
    let answered = |sieve: AnswerFilter| {
        together.as_ref().map_or(0, |run| sieve.answers::<P>(&run.stdout, usize::MAX).len())
    };
    if P::FORMAT.has_dialects && session.rules.dialect.is_none() {
        let luogu = Singles::run(session, &cases, Dialect::Luogu)?;
        let (theirs, ours) = (luogu.best_sieve().1, alone.best_sieve().1);
        let stops_after_one = alone.runs[0].ending == Ending::Finished
            && !alone.is_cut_off()
            && together.as_ref().is_some_and(|run| run.stdout == alone.runs[0].stdout);
        // A program that answers many cases is Luogu's only if that cures it.
        let is_luogu = match answered(luogu.best_sieve().0) {
            _ if stops_after_one => theirs >= ours,
            0 | 1 => theirs >= ours && theirs > 0,
            _ => theirs > ours && theirs == cases.len(),
        };
        if is_luogu {
            (session.dialect, alone) = (Dialect::Luogu, luogu);
        }
    }

    let (sieve, right) = alone.best_sieve();
    if sieve != AnswerFilter::Everything && 2 * right >= cases.len() {
        claims.push(Claim::certain(EXTRA_OUTPUT, Grounds::AmongOtherText { answers: right }));
        session.allowances.sieve = Some(sieve);
        // Where only its place tells the answer from the rest, each case needs a run of its own.
        session.allowances.one_case = matches!(sieve, AnswerFilter::First | AnswerFilter::Last)
            || answered(sieve) != cases.len();
    } else if alone.answer_counts(AnswerFilter::Everything).all(|words| words > 1) {
        claims.push(Claim::suspect(EXTRA_OUTPUT, Grounds::MoreWords));
    }
    let sieve = session.allowances.sieve.unwrap_or_default();
    if session.dialect == Dialect::Uva
        && answered(sieve) == 1
        && alone.answer_counts(sieve).take(2).all(|answers| answers == 1)
        && alone.answers_first_only(session, sieve)?
    {
        claims
            .push(Claim::certain(ONE_CASE_ONLY, Grounds::OnlyFirstAnswered { cases: cases.len() }));
        session.allowances.one_case = true;
    }
    let mut evidence = alone.evidence(sieve);
    together
        .iter()
        .flat_map(|run| session.observations(&cases, run))
        .filter(|seen| seen.is_right && seen.misspelling.is_some() && !seen.was_first)
        .for_each(|mut seen| {
            seen.was_first = true;
            evidence.add(seen);
        });
    if let Some(claim) = spelling(&evidence) {
        claims.push(claim);
        session.allowances.sieve = Some(sieve);
    }
    if claims.is_empty() && alone.is_cut_off() {
        claims.extend(alone.suspect_files());
    }
    Ok(())
}

fn own_files<P: Probe>(
    session: &mut Session<P>,
    case: &P,
    plain: &Run,
) -> Result<Option<Claim>, Stop> {
    session.allowances.files = true;
    let run = session.run(std::slice::from_ref(case), session.dialect);
    session.allowances.files = run.as_ref().is_ok_and(|run| {
        !run.files.is_empty()
            && (run.stdout != plain.stdout && !run.stdout.trim().is_empty()
                || run.ending.exited() && !plain.ending.exited())
    });
    Ok(session
        .allowances
        .files
        .then_some(Claim::certain(FIXED_FILE, Grounds::OwnFiles(run?.files))))
}

/// A run for each case, up to the second that does not end.
struct Singles<'a, P> {
    cases: &'a [P],
    runs: Vec<Run>,
}

impl<'a, P: Probe> Singles<'a, P> {
    fn run(session: &mut Session<P>, cases: &'a [P], dialect: Dialect) -> Result<Self, Stop> {
        let mut runs: Vec<Run> = Vec::new();
        for case in cases.chunks(1) {
            if runs.iter().filter(|run| !run.ending.exited()).count() < 2 {
                runs.push(session.run(case, dialect)?);
            }
        }
        Ok(Self { cases, runs })
    }

    /// Whether it never touches standard input, or never standard output.
    fn is_cut_off(&self) -> bool {
        self.runs.iter().all(|run| !run.read_input)
            || self.runs.iter().all(|run| run.stdout.trim().is_empty())
    }

    /// A program that dies before it reads may have any bug, unless it says that a file is missing.
    fn suspect_files(&self) -> Option<Claim> {
        let first = &self.runs[0];
        let misses_a_file = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
            .iter()
            .any(|words| first.stderr.contains(words));
        let grounds = if first.read_input { Grounds::NoOutput } else { Grounds::InputUnread };
        (misses_a_file || self.runs.iter().all(|run| run.ending == Ending::Finished))
            .then(|| Claim::suspect(FIXED_FILE, grounds))
    }

    fn answer_counts(&self, sieve: AnswerFilter) -> impl Iterator<Item = usize> {
        self.runs.iter().map(move |run| {
            if run.ending == Ending::Finished {
                sieve.answers::<P>(&run.stdout, 1).len()
            } else {
                0
            }
        })
    }

    fn evidence(&self, sieve: AnswerFilter) -> Evidence<P> {
        let mut evidence = Evidence::default();
        for (case, run) in self.cases.iter().zip(&self.runs) {
            if let Ok([said]) = <[_; 1]>::try_from(sieve.answers::<P>(&run.stdout, 1)) {
                evidence.add(Observation::said(case, said, true));
            }
        }
        evidence
    }

    /// The least selective sieve that finds the most right answers, and how many.
    fn best_sieve(&self) -> (AnswerFilter, usize) {
        let sieves = [AnswerFilter::Everything].into_iter().chain(AnswerFilter::SELECTIVE);
        sieves
            .map(|sieve| (sieve, self.evidence(sieve).right().count()))
            .rev()
            .max_by_key(|&(_, right)| right)
            .expect("some sieves")
    }

    /// Tries the cases the other way round, to be sure that no one of them ends the program.
    fn answers_first_only(
        &self,
        session: &mut Session<P>,
        sieve: AnswerFilter,
    ) -> Result<bool, Stop> {
        let reversed: Vec<P> = self.cases.iter().rev().cloned().collect();
        let run = session.run(&reversed, Dialect::Uva)?;
        Ok(run.ending == Ending::Finished && sieve.answers::<P>(&run.stdout, usize::MAX).len() <= 1)
    }
}
