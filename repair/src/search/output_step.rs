//! The edits that the output itself shows. They are made first, and all in one step, since prompts and
//! wrong texts hide every other mistake.

use std::sync::atomic::AtomicUsize;

use mazejudge_runner::Result;

use super::baseline::Score;
use super::distance::{missing_tokens, tokens};
use super::scan::Scan;
use crate::builds::Family;
use crate::edits::{Edit, Kind, output_edits, print_deletions};
use crate::search::baseline::Baseline;

/// A print is judged on this many inputs.
const INPUTS_FOR_PRINTS: usize = 24;

/// What the output shows of the scan's source, as one edit of that.
pub fn shown_edit(scan: &Scan) -> Result<Option<Edit>> {
    let edits = match needless_prints(scan)? {
        prints if !prints.is_empty() => prints,
        _ => better_strings(scan)?,
    };
    Ok((!edits.is_empty()).then(|| Edit::joined(Kind::Output, &Vec::from_iter(&edits))))
}

/// What one print writes.
struct Written {
    edit: Edit,
    /// For each input that is looked at, how many tokens.
    tokens: Vec<usize>,
    /// Whether some of it is a word that no answer has.
    is_foreign: bool,
}

/// A run without a print tells what that print wrote. It goes if no answer needs any of that, and the
/// output is still as long as the answer.
fn needless_prints(Scan { builder, batch, pool, baseline, .. }: &Scan) -> Result<Vec<Edit>> {
    let inputs = baseline.failing.iter().copied().chain(
        (0..pool.entries.len())
            .filter(|&input| baseline.runs[input].passed)
            .take(INPUTS_FOR_PRINTS / 4),
    );
    let mut outputs: Vec<(usize, &str)> =
        inputs.filter_map(|input| Some((input, baseline.runs[input].output.as_deref()?))).collect();
    outputs.drain(..outputs.len().saturating_sub(INPUTS_FOR_PRINTS));
    let surplus_of = |&(input, output): &(usize, &str)| {
        tokens(output).count().saturating_sub(tokens(&pool.entries[input].answer).count())
    };
    let mut surplus: Vec<usize> = outputs.iter().map(surplus_of).collect();
    // Where only a few outputs are too long, a right print is run at the wrong time.
    if 2 * surplus.iter().filter(|&&tokens| tokens > 0).count()
        < baseline.failing.len().min(surplus.len()).max(1)
    {
        return Ok(Vec::new());
    }
    let deletions = Family::Given(print_deletions(&batch.source, builder.lang));
    let Some(prints) = builder.batch(&batch.made, &deletions, batch.optimised)? else {
        return Ok(Vec::new());
    };
    let mut executor = builder.executor(&prints)?;
    let mut needless = Vec::new();
    'prints: for candidate in &prints.candidates {
        let Some(number) = builder.choose(&prints, candidate, &mut executor)? else { continue };
        let mut written =
            Written { edit: candidate.edit.clone(), tokens: Vec::new(), is_foreign: false };
        for &(input, before) in &outputs {
            let answer = &pool.entries[input].answer;
            let after = baseline.rerun(pool, &mut executor, number, input)?.output;
            let Some(after) = after
                .filter(|after| missing_tokens(answer, after) <= missing_tokens(answer, before))
            else {
                continue 'prints;
            };
            written.tokens.push(tokens(before).count().saturating_sub(tokens(&after).count()));
            written.is_foreign |= tokens(before)
                .any(|token| token.starts_with(char::is_alphabetic) && !after.contains(token));
        }
        needless.push(written);
    }
    needless.retain(|written| written.tokens.iter().any(|&tokens| tokens > 0));
    // The print of a wrong answer looks needless too. It is the last, and has no word of its own.
    needless.sort_by_key(|written| !written.is_foreign);
    needless.retain(|written| take_from(&mut surplus, &written.tokens));
    Ok(needless.into_iter().map(|written| written.edit).collect())
}

/// Says whether there was enough of each.
fn take_from(surplus: &mut [usize], tokens: &[usize]) -> bool {
    let has_enough = surplus.iter().zip(tokens).all(|(spare, taken)| spare >= taken);
    if has_enough {
        surplus.iter_mut().zip(tokens).for_each(|(spare, taken)| *spare -= taken);
    }
    has_enough
}

/// For each string, the text that brings the outputs nearest, and takes none further away.
fn better_strings(scan: &Scan) -> Result<Vec<Edit>> {
    let Scan { builder, batch, pool, baseline, .. } = *scan;
    let answers: Vec<&str> = pool.entries.iter().map(|entry| &*entry.answer).collect();
    let differences = baseline.differences(pool);
    // An output with other values in the right form has no wrong string, and is spared the build.
    if differences.iter().all(|wrong| has_a_right_form(&wrong.actual, &answers)) {
        return Ok(Vec::new());
    }
    let edits = Family::Given(output_edits(&batch.source, builder.lang, &differences, &answers));
    let Some(strings) = builder.batch(&batch.made, &edits, batch.optimised)? else {
        return Ok(Vec::new());
    };
    let baseline = &Baseline::of(builder, &strings, pool)?;
    let mut scores =
        Scan { batch: &strings, baseline, ..*scan }.run(&AtomicUsize::new(0), |_| true)?;
    scores.retain(|score| score.broken == 0 && score.worsened == 0);
    scores.sort_by(Score::order);
    let mut chosen: Vec<Edit> = Vec::new();
    let mut standings = Vec::new();
    for score in scores {
        let edit = &strings.candidates[score.index].edit;
        // Two neighbours can each add the same missing text, and then only one should.
        if !chosen.iter().any(|other| other.touches(edit)) && !standings.contains(&score.standing) {
            chosen.push(edit.clone());
            standings.push(score.standing);
        }
        if score.standing.failing == 0 {
            break;
        }
    }
    Ok(chosen)
}

/// Whether some answer differs from it only in its whole numbers.
fn has_a_right_form(output: &str, answers: &[&str]) -> bool {
    let form = |text: &str| {
        Vec::from_iter(
            text.split_whitespace()
                .map(|word| if word.parse::<i64>().is_ok() { "0" } else { word })
                .map(String::from),
        )
    };
    let own = form(output);
    answers.iter().any(|answer| {
        form(answer) == own && answer.split_whitespace().ne(output.split_whitespace())
            || *answer == output
    })
}
