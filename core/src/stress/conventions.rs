//! When the plainest cases fail, looks at the input and output before blaming the algorithm: at
//! files, the dialect, extra text, and the loop over cases.

use mazejudge_base::run::{Ending, Run};

use super::run::Stage;
use super::session::{Conventions, Counterexample, Session};
use crate::cases::shrink::Stop;
use crate::check::reply::AnswerFilter;
use crate::diagnose::{Claim, Evidence, Grounds};
use crate::mistakes::model::Model;
use crate::mistakes::{EXTRA_OUTPUT, FIXED_FILE, ONE_CASE_ONLY};
use crate::problem::{Dialect, parse_cases};

/// After this many runs that do not end, more would only cost time.
const MAX_HANGS: usize = 2;
/// A program with fewer different answers may print the same whatever it is given.
const MIN_ANSWERS: usize = 2;
/// What runtimes say when a file cannot be opened.
const MISSING_FILE: [&str; 4] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];

/// Sets the session's conventions, and notes each that is a mistake.
pub fn find<P: Model>(session: &mut Session<P>) -> Result<(), Stop> {
    let cases: Vec<P> = parse_cases(P::WARM_UP);
    let mut singles = Singles::run(session, &cases, session.conventions)?;
    if singles.skips_standard_streams()
        && session.runner.may_open_files()
        && uses_files(session, &singles)?
    {
        singles = Singles::run(session, &cases, session.conventions)?;
    }
    let reads_many = session.conventions.dialect == Dialect::Uva;
    let batch_run = if reads_many && singles.runs.iter().any(|run| run.ending.exited()) {
        session.run(Stage::Conventions, &cases, session.conventions)?
    } else {
        Run::default()
    };
    if P::FORMAT.has_dialects && session.rules.dialect.is_none() {
        let conventions = Conventions { dialect: Dialect::Luogu, ..session.conventions };
        let luogu = Singles::run(session, &cases, conventions)?;
        if reads_luogu_format(&luogu, &singles, &batch_run) {
            session.conventions = conventions;
            singles = luogu;
        }
    }
    find_extra_output(session, &singles, &batch_run);
    if session.conventions.dialect == Dialect::Uva {
        find_one_case_only(session, &singles, batch_run)?;
    }
    if session.forgiven.is_empty()
        && singles.skips_standard_streams()
        && session.runner.may_open_files()
    {
        suspect_files(session, &singles);
    }
    log::info!("{:?}", session.conventions);
    // What was seen so far was read in another way.
    session.evidence = Evidence::default();
    Ok(())
}

/// Notes the mistake, if a judge would reject the run.
fn note<P: Model>(session: &mut Session<P>, claim: Claim, cases: &[P], run: Run) {
    if let Err(symptom) = session.rules.judge(cases, &run, session.conventions.dialect) {
        session.note(claim, Counterexample { cases: cases.to_vec(), symptom, run });
    }
}

/// How many answers the filter finds in a run.
fn answered<P: Model>(filter: AnswerFilter, run: &Run) -> usize {
    let output = if run.ending.has_status() { &run.stdout } else { "" };
    filter.answers::<P>(output, u16::MAX.into()).len()
}

/// Whether the program does better when its input is in the files that it names.
fn uses_files<P: Model>(session: &mut Session<P>, plain: &Singles<P>) -> Result<bool, Stop> {
    let case = &plain.cases[..1];
    let plain = &plain.runs[0];
    let conventions = Conventions { files: true, ..session.conventions };
    let run = session.run(Stage::Conventions, case, conventions)?;
    let has_output = run.stdout != plain.stdout && !run.stdout.trim().is_empty();
    let helps =
        !run.files.is_empty() && (has_output || run.ending.exited() && !plain.ending.exited());
    if helps {
        let claim = Claim::certain(FIXED_FILE, Grounds::OwnFiles(run.files));
        note(session, claim, case, plain.clone());
        session.conventions = conventions;
    }
    Ok(helps)
}

/// A program that dies before it reads may have any bug, unless it says that a file is missing.
fn suspect_files<P: Model>(session: &mut Session<P>, singles: &Singles<P>) {
    let first = &singles.runs[0];
    let is_silent = |run: &Run| run.ending == Ending::Finished && run.stdout.trim().is_empty();
    if MISSING_FILE.iter().any(|words| first.stderr.contains(words))
        || singles.runs.iter().all(is_silent)
    {
        let grounds = if first.read_input { Grounds::NoOutput } else { Grounds::InputUnread };
        note(session, Claim::suspect(FIXED_FILE, grounds), &singles.cases[..1], first.clone());
    }
}

/// Compares the program's right answers in each format. `batch_run` had all the cases, in UVa's.
fn reads_luogu_format<P: Model>(luogu: &Singles<P>, uva: &Singles<P>, batch_run: &Run) -> bool {
    let (filter, right_as_luogu) = luogu.best_filter();
    let (_, right_as_uva) = uva.best_filter();
    let first = &uva.runs[0];
    let stops_after_one = first.ending.has_status()
        && !uva.skips_standard_streams()
        && batch_run.stdout == first.stdout;
    match answered::<P>(filter, batch_run) {
        _ if stops_after_one => right_as_luogu >= right_as_uva,
        0 | 1 => right_as_luogu >= right_as_uva && right_as_luogu > 0,
        // A program that answers many cases is Luogu's only if that cures it.
        _ => right_as_luogu > right_as_uva && right_as_luogu == uva.cases.len(),
    }
}

fn find_extra_output<P: Model>(session: &mut Session<P>, singles: &Singles<P>, batch_run: &Run) {
    let (filter, right) = singles.best_filter();
    let has_more = |run: &Run| answered::<P>(AnswerFilter::Everything, run) > 1;
    let mut shown = singles.cases.chunks(1).zip(&singles.runs).filter(|(_, run)| has_more(run));
    if filter != AnswerFilter::Everything && 2 * right >= singles.cases.len() {
        session.conventions.filter = filter;
        // Where only its place tells the answer from the rest, each case needs a run of its own.
        session.conventions.one_case = matches!(filter, AnswerFilter::First | AnswerFilter::Last)
            || answered::<P>(filter, batch_run) != singles.cases.len();
        if let Some((case, run)) = shown.find(|(case, run)| is_right(filter, &case[0], run)) {
            note(session, Claim::certain(EXTRA_OUTPUT, Grounds::AmongOtherText), case, run.clone());
        }
    } else if singles.runs.iter().all(has_more) && !singles.skips_standard_streams() {
        let claim = Claim::suspect(EXTRA_OUTPUT, Grounds::MoreWords);
        note(session, claim, &singles.cases[..1], singles.runs[0].clone());
    }
}

fn find_one_case_only<P: Model>(
    session: &mut Session<P>,
    singles: &Singles<P>,
    batch_run: Run,
) -> Result<(), Stop> {
    let filter = session.conventions.filter;
    if answered::<P>(filter, &batch_run) != 1 || singles.distinct_answers(filter) < MIN_ANSWERS {
        return Ok(());
    }
    // The other way round too, to be sure that no one case ends the program.
    let reversed: Vec<P> = singles.cases.iter().rev().cloned().collect();
    let run = session.run(Stage::Conventions, &reversed, session.conventions)?;
    if run.ending.has_status() && answered::<P>(filter, &run) <= 1 {
        let pair = &singles.cases[..2];
        let grounds = Grounds::OnlyFirstAnswered { cases: reversed.len() };
        let run = session.run(Stage::Conventions, pair, session.conventions)?;
        note(session, Claim::certain(ONE_CASE_ONLY, grounds), pair, run);
        session.conventions.one_case = true;
    }
    Ok(())
}

fn only_answer<P: Model>(filter: AnswerFilter, run: &Run) -> Option<String> {
    let answers = filter.answers::<P>(if run.ending.exited() { &run.stdout } else { "" }, 1);
    let [written] = answers.try_into().ok()?;
    written.meant
}

fn is_right<P: Model>(filter: AnswerFilter, case: &P, run: &Run) -> bool {
    only_answer::<P>(filter, run).is_some_and(|answer| case.accepts(&answer))
}

/// A run for each case, to compare with one run of them all.
struct Singles<'a, P> {
    cases: &'a [P],
    runs: Vec<Run>,
}

impl<'a, P: Model> Singles<'a, P> {
    fn run(session: &mut Session<P>, cases: &'a [P], how: Conventions) -> Result<Self, Stop> {
        let mut runs: Vec<Run> = Vec::new();
        for case in cases.chunks(1) {
            let hangs = runs.iter().filter(|run| !run.ending.exited()).count();
            if hangs == MAX_HANGS {
                break;
            }
            runs.push(session.run(Stage::Conventions, case, how)?);
        }
        Ok(Self { cases, runs })
    }

    /// Whether it never touches standard input, or never standard output.
    fn skips_standard_streams(&self) -> bool {
        self.runs.iter().all(|run| !run.read_input)
            || self.runs.iter().all(|run| run.stdout.trim().is_empty())
    }

    fn distinct_answers(&self, filter: AnswerFilter) -> usize {
        let answers = self.runs.iter().filter_map(|run| only_answer::<P>(filter, run));
        answers.collect::<std::collections::HashSet<_>>().len()
    }

    /// The least selective filter that finds the most right answers, and how many.
    fn best_filter(&self) -> (AnswerFilter, usize) {
        let right = |filter| {
            let runs = self.cases.iter().zip(&self.runs);
            (filter, runs.filter(|(case, run)| is_right(filter, *case, run)).count())
        };
        let scored = AnswerFilter::ALL.map(right).into_iter().rev();
        scored.max_by_key(|&(_, right)| right).expect("some filters")
    }
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::maze::Maze;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::stress::fake::*;

    /// The conventions that are found, and the forgiven mistakes. A suspect has a question mark.
    fn found<P: Model>(mut fake: Fake) -> (Conventions, Vec<String>) {
        let session = &mut fake.session::<P>();
        assert!(find(session).is_ok());
        let name = |claim: &Claim| {
            format!("{}{}", claim.mistake.id(), if claim.certain { "" } else { "?" })
        };
        (session.conventions, session.forgiven.iter().map(|it| name(&it.claim)).collect())
    }

    fn unread(run: Run) -> Run {
        Run { read_input: false, ..run }
    }

    /// A maze program that makes one run when it is given these files, and another when it is not.
    fn needing(files: &'static [&str], with: fn(&[Maze]) -> Run, without: Run) -> Fake {
        Fake::new(move |request| {
            if !request.with_files {
                return unread(without.clone());
            }
            let files = files.iter().map(|&name| name.into()).collect();
            Run { files, ..with(&parse_cases(request.input)) }
        })
    }

    #[test]
    fn files_are_certain_if_they_bring_an_output_or_end_a_hang() {
        for fake in [
            needing(&["in.txt"], right, printing("")),
            needing(&["in.txt"], |_| printing(""), ended(time_out())),
        ] {
            let (conventions, names) = found::<Maze>(fake);
            assert!(conventions.files);
            assert_eq!(names, ["fixed-file"]);
        }
    }

    #[test]
    fn files_that_change_nothing_are_at_most_a_suspect() {
        let missing = Run { stderr: "FileNotFoundError".into(), ..ended(Ending::Status(1)) };
        let table: [(Fake, &[&str]); 5] = [
            (needing(&[], right, printing("")), &["fixed-file?"]),
            (needing(&["in.txt"], |_| ended(crash()), missing), &["fixed-file?"]),
            (needing(&["in.txt"], |_| printing("Hello"), printing("Hello")), &[]),
            (needing(&["in.txt"], |_| printing("\n"), ended(crash())), &[]),
            (needing(&["in.txt"], |_| ended(time_out()), ended(time_out())), &[]),
        ];
        for (fake, wanted) in table {
            let (conventions, names) = found::<Maze>(fake);
            assert!(!conventions.files);
            assert_eq!(names, wanted);
        }
    }

    #[test]
    fn a_program_that_reads_and_prints_is_never_given_files() {
        let fake = Fake::new(|request| {
            assert!(!request.with_files);
            printing("77\n")
        });
        assert_eq!(found::<Maze>(fake).1, [""; 0]);
    }

    #[test]
    fn a_program_that_hangs_is_run_only_twice() {
        let mut fake = Fake::new(|_| Run { stdout: "1".into(), ..ended(time_out()) });
        assert!(find::<Maze>(&mut fake.session()).is_ok());
        assert_eq!(fake.stages.len(), MAX_HANGS);
    }

    #[test]
    fn the_least_selective_filter_that_finds_the_answers_is_taken() {
        let around = |before: &'static str, after: &'static str| {
            let line = move |case: &Maze| {
                format!("{before}{}{after}\n", right(std::slice::from_ref(case)).stdout.trim())
            };
            let (conventions, names) = found::<Maze>(Fake::on_cases(move |cases| {
                printing(String::from_iter(cases.iter().map(line)))
            }));
            (conventions.filter, conventions.one_case, names.concat())
        };
        let extra = || "extra-output".to_string();
        assert_eq!(around("", ""), (AnswerFilter::Everything, false, String::new()));
        assert_eq!(around("Steps: ", ""), (AnswerFilter::AnswerWords, false, extra()));
        assert_eq!(around("Case 9: ", ""), (AnswerFilter::LineEnds, false, extra()));
        assert_eq!(around("", "\n8"), (AnswerFilter::First, true, extra()));
    }

    #[test]
    fn words_with_no_right_answer_among_them_are_only_suspect() {
        let (conventions, names) = found::<Maze>(Fake::new(|_| printing("Enter a size\n")));
        assert_eq!(conventions.filter, AnswerFilter::Everything);
        assert_eq!(names, ["extra-output?"]);
    }

    #[test]
    fn one_answer_for_many_cases_is_a_missing_loop_unless_a_case_ends_the_program() {
        let (conventions, names) =
            found::<Maze>(Fake::on_cases(|cases: &[Maze]| right(&cases[..1])));
        assert!(conventions.one_case);
        assert_eq!(names, ["one-case-only"]);

        let first = parse_cases::<Maze>(Maze::WARM_UP).remove(0);
        let stops_at_it = Fake::on_cases(move |cases: &[Maze]| {
            right(cases.split_inclusive(|case| *case == first).next().unwrap())
        });
        assert_eq!(found::<Maze>(stops_at_it).1, [""; 0]);
    }

    #[test]
    fn the_format_is_luogus_if_the_program_answers_one_case_or_only_that_format_cures_it() {
        let dialect = |program: fn(&[Mission], bool) -> Run| {
            let fake = Fake::new(move |request| {
                let is_uva = request.input.ends_with("0 0\n");
                program(&parse_cases(request.input), is_uva)
            });
            found::<Mission>(fake).0.dialect
        };
        assert_eq!(dialect(|cases, _| right(cases)), Dialect::Uva);
        assert_eq!(dialect(|cases, _| right(&cases[..1])), Dialect::Luogu);
        assert_eq!(dialect(|cases, is_uva| answering(&cases[..1], |_, _| !is_uva)), Dialect::Uva);
        assert_eq!(dialect(|cases, is_uva| answering(cases, |_, _| is_uva)), Dialect::Luogu);
        assert_eq!(
            dialect(|cases, is_uva| answering(cases, |_, case| is_uva || width(case) == 7)),
            Dialect::Uva
        );
        assert_eq!(
            dialect(|cases, is_uva| if is_uva { ended(time_out()) } else { right(cases) }),
            Dialect::Luogu
        );
        assert_eq!(dialect(|_, _| ended(crash())), Dialect::Uva);
        assert_eq!(dialect(|_, _| printing("77\n")), Dialect::Luogu);
        assert_eq!(dialect(|_, _| printing("")), Dialect::Uva);
    }
}
