//! Wrong solvers as programs.

use std::sync::LazyLock;
use std::time::Duration;

use mazejudge_base::language::Language;
use mazejudge_base::report::TextReport;
use mazejudge_base::run::{Ending, Run};
use mazejudge_core::cases::source::CaseSource;
use mazejudge_core::check::tidy_output;
use mazejudge_core::mistakes::model::variants;
use mazejudge_core::mistakes::suite::{Suite, Test};
use mazejudge_core::problem::parse_cases;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::report::general;
use mazejudge_core::stress::Report;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;
use mazejudge_testkit::counted::{counted_stress, names, ran};

/// A puzzle whose tests are made once.
pub trait Tested: Judged {
    fn suite() -> &'static [Test<Self>];
}

macro_rules! tested {
    ($($puzzle:ty),+) => {$(
        impl Tested for $puzzle {
            fn suite() -> &'static [Test<Self>] {
                static TESTS: LazyLock<Vec<Test<$puzzle>>> = LazyLock::new(|| <$puzzle>::tests(&mut CaseSource::new(1)));
                &TESTS
            }
        }
    )+};
}

tested!(Maze, Warehouse, Mission);

/// The first flaw of a mistake.
pub fn flaw<P: Judged>(id: &str) -> P::Flaw {
    variants::<P>().into_iter().find(|variant| variant.mistake.id() == id).unwrap().flaw
}

pub fn flawed<P: Judged>(case: &P, flaws: &[P::Flaw]) -> Option<String> {
    case.flawed_answer(flaws, &mut Vec::new())
}

/// The run of a program that answers each case so, and crashes where it has no answer.
pub fn answering<P: Judged>(input: &str, answer: impl FnMut(&P) -> Option<String>) -> Run {
    let cases = parse_cases::<P>(input);
    let answers: Vec<String> = cases.iter().map_while(answer).collect();
    let ending = if answers.len() < cases.len() {
        Ending::Crashed("SIGSEGV".into())
    } else {
        Ending::Finished
    };
    ran(ending, tidy_output::<P>(answers), Duration::ZERO)
}

/// The names of a program that must have failed. Without that check, "no wrong name" would hold of
/// one that was accepted.
#[track_caller]
pub fn names_of_failure<P: Judged>(report: &Report<P>) -> Vec<String> {
    assert!(!report.bugs().is_empty(), "the wrong program was accepted");
    names(report)
}

pub fn stress<P: Tested>(program: impl FnMut(&str) -> Run) -> Report<P> {
    counted_stress(P::suite(), program)
}

pub fn stress_answers<P: Tested>(mut answer: impl FnMut(&P) -> Option<String>) -> Report<P> {
    stress(|input| answering(input, &mut answer))
}

/// The report in English, once it has been written in every language.
pub fn text<P: Judged>(report: &Report<P>) -> String {
    let write = |language| {
        let mut out = Vec::new();
        TextReport::new(&general(report, &|_| false), language).write(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    for said in Language::all().map(write) {
        assert!(!said.contains("{$"), "a sentence has a blank left in it:\n{said}");
    }
    write(Language::english())
}
