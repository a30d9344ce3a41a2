//! The shrinker tries only valid cases, keeps the failure, and stops when it is told to.

use arbitrary::{Result, Unstructured};
use mazejudge_core::cases::shrink::{Stop, cells, descend};
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::puzzles::Judged;

use super::cases::{Subject, on_any_puzzle};

/// Runs this check on a puzzle and a case that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    on_any_puzzle!(same_answer, bytes)
}

/// The failure is to have a case whose answer is as long as that of a case at the start.
fn same_answer<P: Subject + Judged>(bytes: &mut Unstructured) -> Result<()> {
    let start = vec![P::arbitrary(bytes)?, P::arbitrary(bytes)?];
    if !start.iter().all(P::keeps_the_statement) {
        return Ok(());
    }
    let length = |case: &P| expected_output(std::slice::from_ref(case)).len();
    let wanted = length(bytes.choose(&start)?);
    let fails = |cases: &[P]| cases.iter().any(|case| length(case) == wanted);
    let allowed = bytes.int_in_range(0..=300)?;
    let mut trials = 0;
    let small = descend(start.clone(), &mut |cases: Vec<P>| {
        trials += 1;
        assert!(trials <= allowed + 1, "a trial after the stop");
        assert!(cases.iter().all(P::keeps_the_statement), "{cases:?}");
        if trials > allowed { Err(Stop) } else { Ok(fails(&cases).then_some(cases)) }
    });
    assert!(fails(&small) && cells(&small) <= cells(&start), "{start:?} {small:?}");
    assert!(allowed < 3 || small.len() == 1, "{small:?}");
    Ok(())
}
