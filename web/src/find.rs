//! From a program's output to its mistake.

use mazejudge_base::language::{Message, excerpt};
use mazejudge_base::message;
use mazejudge_base::report::ClaimRecord;
use mazejudge_core::check::layout::misplaced;
use mazejudge_core::check::mixup::Mixup;
use mazejudge_core::check::reply::{AnswerFilter, Reply};
use mazejudge_core::check::{Finding, check, tidy_output};
use mazejudge_core::diagnose::{Misprint, Observation, OutputReport, Sampler};
use mazejudge_core::mistakes::model::matched_variants;
use mazejudge_core::mistakes::probe::{cover, standard_probe};
use mazejudge_core::mistakes::{CASE_NUMBER, EXTRA_OUTPUT};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Context;
use crate::cases::{Fault, dialect_of, read_all};
use crate::example::{Example, LONGEST_QUOTE};
use crate::play::Play;

/// The words that stand for a run with no answer, each with the id of the message that tells of it.
const NO_ANSWERS: [(&str, Reply, &str); 3] = [
    ("crash", Reply::Crash, "page-crashed"),
    ("hang", Reply::Hang, "page-hung"),
    ("nothing", Reply::Nothing, "page-silent"),
];

/// The probe; its cases singly, if a judge wants them so; and a mistaken program's output for it.
pub fn probe<P: Judged>() -> Value {
    let cases = standard_probe::<P>();
    let flaws: Vec<_> = matched_variants::<P>().iter().map(|variant| variant.flaw).collect();
    let mistaken = cases.iter().map_while(|case| case.flawed_answer(&flaws[..1], &mut Vec::new()));
    let singles =
        if P::FORMAT.has_dialects { exposing_first(cases.clone(), &flaws) } else { Vec::new() };
    json!({
        "input": input(&cases, Dialect::Uva),
        "singles": Value::from_iter(singles.iter().map(|case| Dialect::Luogu.display(case).to_string())),
        "mistakenOutput": tidy_output::<P>(mistaken),
    })
}

/// Someone who goes a case at a time stops early, so each round of cases exposes every mistake.
fn exposing_first<P: Judged>(mut rest: Vec<P>, flaws: &[P::Flaw]) -> Vec<P> {
    const ROUNDS: usize = 4;
    let mut ordered = Vec::new();
    for _ in 0..ROUNDS {
        ordered.extend(cover(&rest, flaws).into_iter().map(|index| rest[index].clone()));
        rest.retain(|case| !ordered.contains(case));
    }
    [ordered, rest].concat()
}

/// One run of a program on all the cases.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    input: String,
    output: String,
    is_probe: bool,
    /// Whether the visitor says that the program wrote out each answer at once.
    is_flushed: bool,
}

/// Judges the output of a run.
pub fn diagnose<P: Play>(run: &Run, context: &Context) -> Result<Value, Fault> {
    let &Run { input: ref given, ref output, is_probe, is_flushed } = run;
    let cases = &read_all::<P>(given)?;
    let Some(finding) = check(cases, output, false) else {
        let warning = misplaced::<P>(output).map(|place| place.warning());
        let notes = warning.into_iter().chain(is_probe.then(|| message!("page-only-small")));
        return Ok(accepted(cases.len(), notes.collect(), context));
    };
    let mut sampler = Sampler::default();
    for case in cases {
        sampler.offer(case);
    }
    let mut report = OutputReport::new(&sampler, output, &finding);
    let first_unanswered = match report.mixup {
        Some(Mixup::Empty) => Some(0),
        Some(Mixup::CutOff { answers, .. }) if answers < cases.len() => Some(answers),
        _ => None,
    };
    if first_unanswered == Some(1) && is_probe && P::FORMAT.has_dialects {
        report.verdict.push(message!("page-choose-luogu"));
    }
    let example = match first_unanswered {
        // Unless it was flushed, an output may stop many cases before the program did.
        Some(index) if is_flushed => {
            report.verdict = vec![message!("page-stopped-at", case = index + 1)];
            report.notes.extend((index > 0).then(|| message!("output-may-be-leftover")));
            Some(Example::unanswered(cases, index))
        }
        _ if report.mixup.is_some() => None,
        _ => failing_example(cases, &finding, &mut report),
    };
    let mut reply = rejected(&report, example, dialect_of::<P>(given), context);
    reply["asksForFlush"] = (first_unanswered.is_some() && !is_flushed).into();
    Ok(reply)
}

/// Chooses the case to show, and makes the verdict speak of the same one.
fn failing_example<P: Play>(
    cases: &[P],
    finding: &Finding<P::Fault>,
    report: &mut OutputReport<P>,
) -> Option<Example<P>> {
    let Some(example) = Example::clearest(cases, report) else {
        return Example::first_failure(cases, finding, report);
    };
    if example.seen.reply == Reply::Nothing {
        report.verdict = vec![message!("page-silent", case = example.number)];
    } else if let (Finding::Wrong { .. }, Some(verdict)) = (finding, example.verdict()) {
        report.verdict = verdict;
    }
    Some(example)
}

/// Judges the answers of one run for each case.
pub fn review<P: Play>(given: &str, answers: &[String], context: &Context) -> Result<Value, Fault> {
    let cases = &read_all::<P>(given)?;
    let observe = |(case, word): (&P, &String)| match NO_ANSWERS
        .into_iter()
        .find(|(name, ..)| name == word)
    {
        Some((_, reply, _)) => Observation::unanswered(case, reply),
        None => {
            let written = AnswerFilter::Everything.answers::<P>(word, 1).pop().unwrap_or_default();
            Observation::answered(case, written, true)
        }
    };
    let replies: Vec<_> = cases.iter().zip(answers).map(observe).collect();
    let Some(index) = cases.iter().zip(answers).position(|(case, word)| !case.accepts(word)) else {
        return Ok(accepted(cases.len(), vec![message!("page-only-small")], context));
    };
    let first = Example::answered(index, replies[index].clone());
    let mut report = OutputReport::of_replies(Vec::new(), replies, None);
    let example = Example::clearest(cases, &report).unwrap_or(first);
    let no_answer = NO_ANSWERS.into_iter().find(|(_, reply, _)| *reply == example.seen.reply);
    report.verdict = match no_answer {
        Some((_, _, id)) => vec![message!(id).with("case", example.number)],
        None => example.verdict().unwrap_or_default(),
    };
    Ok(rejected(&report, Some(example), Dialect::Luogu, context))
}

fn accepted(cases: usize, notes: Vec<Message>, context: &Context) -> Value {
    json!({
        "isRight": true,

        "verdict": context.say(&message!("accepted", cases)),
        "claims": [],
        "notes": Value::from_iter(notes.iter().map(|note| context.say(note))),
        "misprint": null,
        "example": null,
    })
}

fn rejected<P: Play>(
    report: &OutputReport<P>,
    example: Option<Example<P>>,
    dialect: Dialect,
    context: &Context,
) -> Value {
    let language = context.language();
    let OutputReport { verdict, diagnosis, misprint, notes, .. } = report;
    let claims = diagnosis
        .claims()
        .iter()
        .map(|claim| ClaimRecord::new(&mazejudge_core::report::claim::<P>(claim), None, language));
    let pattern = diagnosis
        .pattern()
        .map(|pattern| pattern.messages(!diagnosis.claims().is_empty()))
        .unwrap_or_default();
    let has_fault_of_form =
        diagnosis.claims().iter().any(|claim| [EXTRA_OUTPUT, CASE_NUMBER].contains(&claim.mistake));
    let has_right_example = example.as_ref().is_some_and(|example| !example.is_wrong());
    let misprint = misprint.as_ref().filter(|_| has_fault_of_form || has_right_example);
    let verdict = match misprint {
        Some(_) if has_right_example => context.say(&message!("page-wrong-line")),
        _ => language.say_all(verdict),
    };
    // A case whose answer is right would show nothing of such a fault.
    let example = example.filter(|example| misprint.is_none() || example.is_wrong());
    json!({
        "isRight": false,

        "verdict": verdict,
        "claims": Vec::from_iter(claims),
        "notes": Value::from_iter(pattern.iter().chain(notes).map(|note| context.say(note))),
        "misprint": misprint.map(|Misprint { wanted, found }| {
            json!({ "wanted": excerpt(wanted, LONGEST_QUOTE), "found": excerpt(found, LONGEST_QUOTE) })
        }),
        "example": example.map(|example| example.to_json(diagnosis, dialect, context)),
    })
}
