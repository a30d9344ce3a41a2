//! Looks for an input that the program fails on: every named test first, then random cases.
//!
//! Cases go to the program in batches, since starting it costs more than most cases do. When a batch
//! fails, it is narrowed to the one case at fault, if one is.

use std::slice::Chunks;
use std::time::Duration;

use super::run::Stage;
use super::schedule::Schedule;
use super::session::{Attempt, Counterexample, Session};
use crate::cases::shrink::{Failing, Stop};
use crate::cases::source::CaseSource;
use crate::mistakes::model::Model;
use crate::mistakes::suite::{Suite, Test, test, written};

/// A batch of up to this many cases is split into single ones at once.
const FEW_TO_SPLIT: usize = 16;
/// When a right program is too slow for a batch, the batches' time is divided by this.
const BATCH_SHRINK_FACTOR: u32 = 4;

/// How many cases of each kind passed, in the order that they were tried.
#[derive(Debug, Default)]
pub struct Tally(pub Vec<(String, usize)>);

impl Tally {
    /// Counts more cases of a kind.
    pub fn add(&mut self, kind: &str, cases: usize) {
        match self.0.iter_mut().find(|(known, _)| known == kind) {
            Some((_, passed)) => *passed += cases,
            None => self.0.push((kind.into(), cases)),
        }
    }

    /// The cases of all kinds.
    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, cases)| cases).sum()
    }
}

/// What the search came to.
pub struct SearchResult<P: Model> {
    pub failure: Option<Counterexample<P>>,
    pub tally: Tally,
    /// Whether a judge, which forgives nothing, would reject the program on the sample.
    pub fails_sample: bool,
}

/// Tries the statement's sample, and a few plain cases.
pub fn try_the_sample<P: Model + Suite>(session: &mut Session<P>) -> Attempt<P> {
    for test in [sample(), warm_up()] {
        for batch in session.batches(test.cases) {
            if let Some(failure) = session.attempt(Stage::Sample, batch)? {
                return Ok(Some(failure));
            }
        }
    }
    Ok(None)
}

fn sample<P: Suite>() -> Test<P> {
    written("sample", P::SAMPLE)
}

fn warm_up<P: Model>() -> Test<P> {
    written("warm-up", P::WARM_UP)
}

/// Runs the required tests, and then others until the time for searching is spent.
pub fn search<P: Model + Suite>(
    session: &mut Session<P>,
    tests: &[Test<P>],
    source: &mut CaseSource,
) -> Result<SearchResult<P>, Stop> {
    let mut tally = Tally::default();
    let rejected_before = session.rejected_runs;
    let mut failure = first_failure(session, sample(), &mut tally)?;
    // A judge would not have split the sample, or given the program its files.
    let was_helped = session.conventions.files || session.conventions.one_case && tally.total() > 1;
    let fails_sample = session.rejected_runs > rejected_before || was_helped;

    if failure.is_some() {
        return Ok(SearchResult { failure, tally, fails_sample });
    }

    let Schedule { required, optional } = Schedule::new(session, tests);
    for test in [warm_up()].into_iter().chain(required) {
        if failure.is_some() {
            break;
        }
        failure = first_failure(session, test, &mut tally)?;
    }

    let deadline = session.runner.now() + session.timer.budget.searching;
    let mut optional = optional.into_iter();
    let mut round = 0;
    // A program with a forgiven mistake has failed already, so it needs no further search.
    while failure.is_none() && session.forgiven.is_empty() && session.runner.now() < deadline {
        let test = optional.next().unwrap_or_else(|| random_batch(session, source, round));
        failure = first_failure(session, test, &mut tally)?;
        round += 1;
    }
    log::info!("{} cases passed", tally.total());
    Ok(SearchResult { failure, tally, fails_sample })
}

fn first_failure<P: Model>(
    session: &mut Session<P>,
    Test { name, cases }: Test<P>,
    tally: &mut Tally,
) -> Attempt<P> {
    // Batches may have been made smaller since this one was planned.
    for batch in session.batches(cases) {
        let count = batch.len();
        if let Some(found) = session.attempt(Stage::Search, batch)? {
            log::info!("`{name}` fails: {}", found.symptom.verdict().name());
            match narrow(session, found.clone()) {
                Ok(None) => {}
                // An interrupt does not lose a failure that is sure.
                Err(Stop) if !found.run.ending.is_time_out() => return Ok(Some(found)),
                narrowed => return narrowed,
            }
        }
        tally.add(&name, count);
    }
    Ok(None)
}

/// The rounds go through the sizes in turn, from tiny to the judge's largest.
fn random_batch<P: Model>(session: &Session<P>, source: &mut CaseSource, round: usize) -> Test<P> {
    let tiny = P::MIN_SIDE + 4;
    let full = P::JUDGE_SIDE;
    let sizes =
        [P::MIN_SIDE..=tiny, tiny..=2 * tiny, tiny..=full / 2, full / 2..=full, full..=full];
    let sides = sizes[round % sizes.len()].clone();
    let max = *sides.end();
    let name = if *sides.start() == max {
        format!("random {max}x{max}")
    } else {
        format!("random up to {max}x{max}")
    };
    test(name, session.batch(&mut source.draws(sides).peekable()))
}

/// The failure on a batch, narrowed to one case if one fails alone. A time-out counts only if it
/// happens twice, and not if the program merely needs smaller batches.
fn narrow<P: Model>(session: &mut Session<P>, found: Counterexample<P>) -> Attempt<P> {
    let is_batch = found.cases.len() > 1;
    if is_batch && let Some(index) = found.blamed() {
        let single = session.attempt(Stage::Search, vec![found.cases[index].clone()])?;
        return Ok(single.or(Some(found)));
    }

    // A crash or a time-out does not tell which case was at fault, so each part is tried.
    let mut work = Duration::ZERO;
    for part in parts(&found.cases).filter(|_| is_batch) {
        let run = session.run(Stage::Search, part, session.conventions)?;
        work += run.usage.cpu.saturating_sub(session.timer.start_up());
        if let Some(smaller) = session.judge(part.to_vec(), run)
            && let Some(smaller) = narrow(session, smaller)?
        {
            return Ok(Some(smaller));
        }
    }
    if !found.run.ending.is_time_out() {
        return Ok(Some(found));
    }

    // Times vary, so parts that add up to half the limit explain the time-out.
    let total = work + session.timer.start_up();
    if is_batch && 2 * total > session.rules.limits.cpu {
        log::info!("each part is right, so the batch was too large");
        session.batch_time /= BATCH_SHRINK_FACTOR;
        return Ok(None);
    }
    session.attempt(Stage::Search, found.cases)
}

/// About as many parts as each has cases, which finds one bad case with the fewest failing runs.
pub fn parts<P>(cases: &[P]) -> Chunks<'_, P> {
    let size = if cases.len() <= FEW_TO_SPLIT { 1 } else { cases.len().isqrt() };
    cases.chunks(size)
}

#[cfg(test)]
mod tests {
    use mazejudge_base::run::{Ending, Run, Usage};
    use mazejudge_solver::Puzzle;
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::stress::fake::*;

    /// What is left of a failure on ten rooms, of the widths 3 to 12.
    fn narrowed(fake: &mut Fake) -> Option<Vec<usize>> {
        let session = &mut fake.session();
        let found = failure(session, rooms(3..13));
        narrow(session, found).ok().unwrap().map(|failure| widths(&failure.cases))
    }

    /// A right program that takes this long to start, and this much more for each further case.
    fn slow(start: u64, each: u64) -> Fake {
        Fake::on_cases(move |cases: &[Mission]| {
            let cpu = Duration::from_millis(start + each * (cases.len() as u64 - 1));
            let run = if cpu > TIME_LIMIT { ended(time_out()) } else { right(cases) };
            Run { usage: Usage { cpu, memory: 0 }, ..run }
        })
    }

    fn searched(fake: &mut Fake, tests: &[Test<Mission>]) -> SearchResult<Mission> {
        search(&mut fake.session(), tests, &mut CaseSource::new(1)).ok().unwrap()
    }

    #[test]
    fn a_failure_is_narrowed_to_the_case_at_fault() {
        let mut wrong = Fake::wrong_on(|case| width(case) == 7);
        assert_eq!(narrowed(&mut wrong), Some(vec![7]));
        assert_eq!(wrong.stages.len(), 2, "a wrong answer tells its case");
        for ending in [crash(), time_out()] {
            let mut fatal = Fake::ending_on(ending, |case| width(case) == 7);
            assert_eq!(narrowed(&mut fatal), Some(vec![7]));
        }
    }

    #[test]
    fn a_failure_that_needs_the_other_cases_stays_whole() {
        let mut late = Fake::on_cases(|cases: &[Mission]| answering(cases, |index, _| index == 4));
        assert_eq!(narrowed(&mut late), Some(Vec::from_iter(3..13)));
    }

    #[test]
    fn a_time_out_counts_only_if_it_happens_again() {
        let mut runs = 0;
        let mut once = Fake::on_cases(move |cases: &[Mission]| {
            runs += 1;
            if runs == 1 { ended(time_out()) } else { right(cases) }
        });
        assert_eq!(narrowed(&mut once), None);
    }

    #[test]
    fn batches_get_smaller_if_their_parts_add_up_to_half_the_limit() {
        // A hundred cases are split into tens. Each ten takes nine times `each`, besides the start.
        for (each, is_explained) in [(10, false), (11, true)] {
            let mut fake = slow(100, each);
            let session = &mut fake.session();
            assert!(matches!(session.attempt(Stage::Search, rooms([3])), Ok(None)));
            let found = session.judge(vec![room(3); 100], ended(time_out())).unwrap();
            assert!(matches!(narrow(session, found), Ok(None)));
            let divisor = if is_explained { 16 } else { 4 };
            assert_eq!(session.batch_time, TIME_LIMIT / divisor);
        }
    }

    #[test]
    fn an_interrupt_keeps_a_crash_and_loses_a_time_out_that_is_not_confirmed() {
        for (ending, is_kept) in [(crash(), true), (time_out(), false)] {
            let mut fake = Fake::ending_on(ending, |_| true).interrupted_after(1);
            let found = first_failure(
                &mut fake.session(),
                test("two", rooms([3, 4])),
                &mut Tally::default(),
            );
            assert_eq!(matches!(found, Ok(Some(_))), is_kept);
        }
    }

    #[test]
    fn the_search_stops_at_its_first_failure_and_knows_whether_that_was_the_sample() {
        let tests = [test("first", rooms([20, 21])), test("second", rooms([22]))];
        let late = searched(&mut Fake::wrong_on(|case| width(case) > 21), &tests);
        assert_eq!(widths(&late.failure.unwrap().cases), [22]);
        assert_eq!(
            late.tally.0,
            [("sample", 1), ("warm-up", 6), ("first", 2)].map(|(name, count)| (name.into(), count))
        );
        assert!(!late.fails_sample);

        let early = searched(&mut Fake::wrong_on(|_| true), &tests);
        assert!(early.fails_sample && early.tally.total() == 0);
    }

    #[test]
    fn a_program_that_needs_its_own_files_fails_the_sample() {
        let mut fake = Fake::wrong_on(|_| false);
        let session = &mut fake.session::<Mission>();
        session.conventions.files = true;
        assert!(search(session, &[], &mut CaseSource::new(1)).ok().unwrap().fails_sample);
    }

    #[test]
    fn random_cases_go_through_the_sizes_until_the_time_is_spent() {
        let mut fake = Fake::wrong_on(|_| false);
        let session = &mut fake.session::<Mission>();
        session.conventions.one_case = true;
        session.timer.budget.searching = 6 * START;
        let found = search(session, &[], &mut CaseSource::new(1)).ok().unwrap();
        assert!(!found.fails_sample, "a sample of one case needs no loop");
        let tiny = Mission::MIN_SIDE + 4;
        let up_to = |side: usize, count| (format!("random up to {side}x{side}"), count);
        let wanted = [
            up_to(tiny, 2),
            up_to(2 * tiny, 1),
            up_to(25, 1),
            up_to(50, 1),
            ("random 50x50".into(), 1),
        ];
        assert_eq!(found.tally.0[2..], wanted);
    }

    #[test]
    fn the_warm_up_is_tried_with_the_sample() {
        let mut fake = Fake::ending_on(Ending::Status(1), |case| width(case) == 7);
        assert!(matches!(try_the_sample::<Mission>(&mut fake.session()), Ok(Some(_))));
        assert_eq!(fake.stages, [Stage::Sample; 2]);
    }

    #[test]
    fn a_small_batch_is_split_into_cases_and_a_large_one_into_its_square_root() {
        assert_eq!(parts(&[0; 16]).len(), 16);
        assert_eq!(parts(&[0; 100]).map(<[_]>::len).collect::<Vec<_>>(), [10; 10]);
    }

    #[test]
    fn a_tally_adds_up_each_kind_in_the_order_first_seen() {
        let mut tally = Tally::default();
        tally.add("sample", 4);
        tally.add("random", 10);
        tally.add("sample", 3);
        assert_eq!(tally.0, [("sample".into(), 7), ("random".into(), 10)]);
        assert_eq!(tally.total(), 17);
    }
}
