//! From a program's output to its mistake.

use mazejudge_core::check::layout::misplaced;
use mazejudge_core::check::reply::Reply;
use mazejudge_core::check::{Finding, check, tidy_output};
use mazejudge_core::diagnose::{Evidence, Observation, OutputReport, Sampler};
use mazejudge_core::language::{Message, excerpt};
use mazejudge_core::message;
use mazejudge_core::mistakes::model::matched_variants;
use mazejudge_core::mistakes::probe::{cover, standard_probe};
use mazejudge_core::problem::{Dialect, input};
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::ClaimRecord;
use serde_json::{Value, json};

use crate::Context;
use crate::cases::{Fault, dialect_of, read_all};
use crate::watch::picture;

/// What someone who goes a case at a time says of a run with no answer.
const CRASH: &str = "crash";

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

pub fn diagnose<P: Judged>(
    given: &str,
    output: &str,
    is_probe: bool,
    context: &Context,
) -> Result<Value, Fault> {
    let cases = &read_all::<P>(given)?;
    let dialect = dialect_of::<P>(given);
    let language = context.language();
    let Some(finding) = check(cases, output, false) else {
        let warning = misplaced::<P>(output).map(|place| place.warning());
        let notes = warning.into_iter().chain(is_probe.then(|| message!("page-only-small")));
        let notes = Value::from_iter(notes.map(|note| language.say(&note)));
        let verdict = language.say(&message!("accepted", cases = cases.len()));
        return Ok(json!({
            "isRight": true,
            "verdict": verdict,
            "claims": [],
            "notes": notes,
            "example": null,
        }));
    };
    let mut sampler = Sampler::default();
    for case in cases.iter() {
        sampler.offer(case);
    }
    let OutputReport { mut verdict, mixup, diagnosis, evidence } =
        OutputReport::new(&sampler, output, &finding);
    let seen = diagnosis.example(diagnosis.modelled().next(), &evidence).cloned();
    let seen =
        seen.or_else(|| first_failure(cases, &finding, &evidence)).filter(|_| mixup.is_none());
    let number = seen
        .as_ref()
        .and_then(|seen| cases.iter().position(|case| *case == seen.case))
        .map(|index| index as u64 + 1);
    if let (Some(seen), Some(number), Finding::Wrong { .. }) = (&seen, number, &finding) {
        verdict = verdict_of(seen, number).unwrap_or(verdict);
    }
    let example = |seen: Observation<P>| {
        let pictures = diagnosis.scenes(&seen).into_iter().map(|scene| picture(scene, context));
        json!({
            "number": number,
            "input": input(std::slice::from_ref(&seen.case), dialect),
            "expected": excerpt(&seen.case.right_answer(), 2_000),
            "found": excerpt(&seen.written.text, 2_000),
            "pictures": Value::from_iter(pictures),
        })
    };
    Ok(json!({
        "isRight": false,
        "verdict": language.say_all(&verdict),
        "claims": Vec::from_iter(diagnosis.claims().iter().map(|claim| ClaimRecord::new::<P>(claim, None, language))),
        "notes": Vec::from_iter(diagnosis.pattern().map(|pattern| language.say_all(&pattern.messages()))),
        "example": seen.map(example),
    }))
}

/// The words are about the same case as the picture.
fn verdict_of<P: Judged>(seen: &Observation<P>, case: u64) -> Option<Vec<Message>> {
    if seen.written.text == CRASH {
        return Some(vec![message!("page-crashed", case)]);
    }
    match check(std::slice::from_ref(&seen.case), &tidy_output::<P>([&seen.written.text]), false)? {
        Finding::Wrong { fault, .. } if !seen.written.text.is_empty() => {
            Some(Finding::Wrong { case, fault }.messages::<P>())
        }
        _ => None,
    }
}

/// For a slip of spelling, and for cases too many or too large to model.
fn first_failure<P: Judged>(
    cases: &[P],
    finding: &Finding<P::Fault>,
    evidence: &Evidence<P>,
) -> Option<Observation<P>> {
    let case = &cases[finding.case()? as usize - 1];
    let seen = evidence.all().iter().find(|seen| seen.case == *case).cloned();
    Some(seen.unwrap_or_else(|| Observation::unanswered(case, Reply::Nothing)))
}
