//! `mazejudge check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use mazejudge_base::language::{Language, count};
use mazejudge_base::message;
use mazejudge_core::check::layout::misplaced;
use mazejudge_core::check::{Checker, Finding};
use mazejudge_core::diagnose::{OutputReport, Sampler};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::write_claims;
use mazejudge_runner::io::files::{Input, is_same_file, is_stdin};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure, warn};

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use crate::io::testlib::Verdict;
use crate::status::{Status, bad_input};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazejudge check push input.txt my-output.txt
  ./my-solution < input.txt | mazejudge check maze input.txt -
  oj test --judge-command 'mazejudge check push'
  mazejudge check push --testlib input output answer")]
pub struct Check {
    /// The puzzle
    pub puzzle: PuzzleName,
    /// The cases; any one of the files may be `-`, standard input
    input: PathBuf,
    /// The output to judge
    output: PathBuf,
    /// The jury's output, which is judged too
    answer: Option<PathBuf>,
    /// Of several best push routes, accepts only the one that `solve` prints
    #[arg(long)]
    canonical: bool,
    /// Rejects a layout that a judge calls Presentation Error
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    language: LanguageArg,
    /// Gives the verdict as testlib does: on standard error, with exit status 0 to 3
    #[arg(long, requires = "answer")]
    testlib: bool,
    /// With --testlib, a file that gets the message too
    #[arg(requires = "testlib")]
    report: Option<PathBuf>,
    /// After that, `-appes` makes the report XML
    #[arg(allow_hyphen_values = true, value_parser = ["-appes", "-APPES"], hide_possible_values = true)]
    appes: Option<String>,
    /// Polygon passes these two to any checker.
    #[arg(long, hide = true, requires = "testlib")]
    testset: Option<String>,
    #[arg(long, hide = true, requires = "testlib")]
    group: Option<String>,
}

/// What an output comes to.
struct Judgement<P: Judged> {
    /// The number of cases, if every answer is right.
    result: Result<u64, Finding<P::Fault>>,
    output: String,
    sampler: Sampler<P>,
}

impl Job for Check {
    fn run<P: Judged>(&self) -> Result<Status> {
        if self.testlib {
            return Ok(Status::Given(self.as_testlib::<P>()));
        }
        let Judgement { result, output, sampler } = self.judge::<P>()?;
        let mut out = io::stdout();
        let language = self.language.get();
        let cases = match result {
            Ok(cases) => cases,
            Err(finding) => {
                let OutputReport { verdict, diagnosis, notes, .. } =
                    OutputReport::new(&sampler, &output, &finding);
                let printing = writeln!(out, "{}", language.say_all(&[verdict, notes].concat()))
                    .and_then(|()| {
                        write_claims::<P>(
                            diagnosis.claims(),
                            diagnosis.pattern(),
                            language,
                            &mut out,
                        )
                    });
                return Status::Wrong.reported(printing);
            }
        };
        match misplaced::<P>(&output) {
            Some(place) if self.exact => {
                return Status::Wrong.reported(writeln!(out, "{}", language.say(&place.error())));
            }
            Some(place) => warn(&language.say(&place.warning())),
            None => {}
        }
        Status::Fine.reported(writeln!(out, "{}", language.say(&message!("accepted", cases))))
    }
}

impl Check {
    fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input, &self.output].into_iter().chain(&self.answer)
    }

    fn judge<P: Judged>(&self) -> Result<Judgement<P>> {
        if self.paths().filter(|path| is_stdin(path)).count() > 1 {
            return Err(failure!("only one of the files can be standard input"));
        }
        let input = Input::open(&self.input)?;
        // To testlib, a program that wrote no file has written nothing.
        let is_absent = self.testlib && !is_stdin(&self.output) && !self.output.exists();
        let output =
            if is_absent { String::new() } else { Input::open(&self.output)?.into_text()? };
        let answer =
            self.answer.as_deref().map(|path| Input::open(path)?.into_text()).transpose()?;

        let mut checker = Checker::<P>::new(&output, self.canonical);
        let mut sampler = Sampler::default();
        let mut jury = answer.as_deref().map(|answer| Checker::<P>::new(answer, self.canonical));
        let mut reader = P::reader(input.bytes).stop_at_terminator(input.is_terminal);
        while let Some(case) = reader
            .next_case()
            .map_err(|error| bad_input(&input.name, &error, self.language.get()))?
        {
            let number = checker.next_number();
            checker
                .admit(case)
                .map_err(|refusal| crate::status::refused(number, refusal, self.language.get()))?;
            checker.next_case(case);
            sampler.offer(case);
            if let Some(jury) = &mut jury {
                jury.next_case(case);
            }
        }
        if let (Some(path), Some(Err(finding))) = (&self.answer, jury.map(Checker::finish)) {
            let name = shown(path);
            let why = one_line::<P>(&finding);
            return Err(failure!("the answer file {name} is itself wrong: {why}"));
        }
        Ok(Judgement { result: checker.finish(), output, sampler })
    }

    fn as_testlib<P: Judged>(&self) -> ExitCode {
        let report = self.report.as_deref();
        if report.is_some_and(|report| self.paths().any(|path| is_same_file(report, path))) {
            return Verdict::Failed.give("the report would replace one of the other files", None);
        }
        let (verdict, message) = match self.judge::<P>() {
            Err(failure) => (Verdict::Failed, failure.to_string()),
            Ok(Judgement { result: Ok(cases), output, .. }) => {
                match misplaced::<P>(&output).filter(|_| self.exact) {
                    Some(place) => (Verdict::Malformed, place.message().to_string()),
                    None => (Verdict::Accepted, count(cases, "case")),
                }
            }
            Ok(Judgement { result: Err(finding), .. }) => {
                let verdict = match &finding {
                    Finding::Wrong { fault, .. } if !P::is_malformed(fault) => Verdict::Wrong,
                    _ => Verdict::Malformed,
                };
                (verdict, one_line::<P>(&finding))
            }
        };
        verdict.give(&message, report.map(|path| (path, self.appes.is_some())))
    }
}

/// For a judge's log, which has one line for a verdict.
fn one_line<P: Judged>(finding: &Finding<P::Fault>) -> String {
    let say = |messages: &[_]| Language::english().say_all(messages).replace('\n', " ");
    match finding {
        Finding::Wrong { case, fault } => format!("case {case}: {}", say(&P::explain(fault))),
        _ => say(&finding.messages::<P>()),
    }
}
