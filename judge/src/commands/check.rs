//! `mazejudge check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use mazejudge_base::language::{Language, Message, count};
use mazejudge_base::report::{Claim, ClaimRecord, write_paragraph};
use mazejudge_base::{message, run};
use mazejudge_core::check::layout::misplaced;
use mazejudge_core::check::{Checker, Finding};
use mazejudge_core::diagnose::{OutputReport, Sampler};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::claim;
use mazejudge_runner::io::files::{Input, is_same_file, is_stdin};
use mazejudge_runner::io::text::{shown, write_json};
use mazejudge_runner::{Result, failure, warn};
use serde_json::json;

use super::language::LanguageArg;
use super::puzzle::{Job, PuzzleName};
use super::stress_options::ReportFormat;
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
    /// How to write the verdict
    #[arg(long, value_enum, default_value = "text", conflicts_with = "testlib")]
    format: ReportFormat,
    /// Gives the verdict as testlib does: on standard error, with exit status 0 to 3
    #[arg(long, requires = "answer")]
    testlib: bool,
    /// With --testlib, a file that gets the message too
    #[arg(requires = "testlib", hide = true)]
    report: Option<PathBuf>,
    /// After that, `-appes` makes the report XML
    #[arg(allow_hyphen_values = true, value_parser = ["-appes", "-APPES"], hide = true)]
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
        let language = self.language.get();
        let remarks = match result {
            Err(finding) => Remarks::of_finding(OutputReport::new(&sampler, &output, &finding)),
            Ok(cases) => match misplaced::<P>(&output) {
                Some(place) if self.exact => {
                    Remarks::new(run::Verdict::PresentationError, vec![place.error()])
                }
                place => {
                    place.inspect(|place| warn(&language.say(&place.warning())));
                    Remarks::new(run::Verdict::Accepted, vec![message!("accepted", cases)])
                }
            },
        };
        Status::of(remarks.verdict == run::Verdict::Accepted)
            .reported(remarks.write(self.format, language))
    }
}

/// What is said of an output.
struct Remarks {
    verdict: run::Verdict,
    sentences: Vec<Message>,
    claims: Vec<Claim>,
    pattern: Vec<Message>,
}

impl Remarks {
    fn new(verdict: run::Verdict, sentences: Vec<Message>) -> Self {
        Self { verdict, sentences, claims: Vec::new(), pattern: Vec::new() }
    }

    fn of_finding<P: Judged>(
        OutputReport { verdict, diagnosis, notes, .. }: OutputReport<P>,
    ) -> Self {
        let claims: Vec<Claim> = diagnosis.claims().iter().map(claim::<P>).collect();
        let pattern = diagnosis
            .pattern()
            .map(|pattern| pattern.messages(!claims.is_empty()))
            .unwrap_or_default();
        Self { claims, pattern, ..Self::new(run::Verdict::WrongAnswer, [verdict, notes].concat()) }
    }

    fn write(&self, format: ReportFormat, language: Language) -> io::Result<()> {
        let out = &mut io::stdout();
        let message = language.say_all(&self.sentences);
        if let ReportFormat::Json = format {
            let mistakes: Vec<_> =
                self.claims.iter().map(|claim| ClaimRecord::new(claim, None, language)).collect();
            let notes: Vec<_> = self.pattern.iter().map(|note| language.say(note)).collect();
            return write_json(
                &json!({ "verdict": self.verdict.name(), "message": message, "mistakes": mistakes, "notes": notes }),
                out,
            );
        }
        writeln!(out, "{message}")?;
        let mut paragraphs =
            self.claims.iter().map(|claim| &claim.sentences).chain([&self.pattern]);
        paragraphs.try_for_each(|sentences| write_paragraph(sentences, language, out))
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
