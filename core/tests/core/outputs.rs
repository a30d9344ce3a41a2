//! An output that is cut off, or is not the program's, is told as that and names no mistake.

use mazejudge_core::check::mixup::Mixup;
use mazejudge_core::check::{check, tidy_output};
use mazejudge_core::diagnose::{OutputReport, Sampler};
use mazejudge_core::mistakes::suite::KNOWN_MISTAKES;
use mazejudge_core::problem::answer::expected_output;
use mazejudge_core::problem::{Dialect, input};
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use crate::support::{Tested, flaw, flawed};

fn probe<P: Tested>() -> &'static [P] {
    &P::suite().iter().find(|test| test.name == KNOWN_MISTAKES).unwrap().cases
}

fn report<P: Tested>(output: &str) -> Option<OutputReport<P>> {
    let mut sampler = Sampler::default();
    for case in probe::<P>().iter() {
        sampler.offer(case);
    }
    Some(OutputReport::new(&sampler, output, &check(probe::<P>(), output, false)?))
}

fn mixup<P: Tested>(output: &str) -> Option<Mixup> {
    let report = report::<P>(output)?;
    assert!(
        report.diagnosis.claims().is_empty() && report.diagnosis.pattern().is_none(),
        "{output}"
    );
    Some(report.mixup.unwrap_or_else(|| panic!("{:?} for {output}", report.verdict)))
}

fn cuts_are_told<P: Tested>() {
    let output = expected_output(probe::<P>());
    for length in (1..output.len())
        .filter(|length| length % 61 == 0 || *length < 20 || output.len() - length < 20)
    {
        let told = mixup::<P>(&output[..length]);
        assert!(matches!(told, None | Some(Mixup::CutOff { .. })), "{length}: {told:?}");
        assert_eq!(told.is_none(), length >= output.trim_end().len());
    }
    assert_eq!(mixup::<P>("\n \n"), Some(Mixup::Empty));
    assert_eq!(mixup::<P>(&input(probe::<P>(), Dialect::Uva)), Some(Mixup::IsInput));
    let footer = "\n\n...Program finished with exit code 0\nPress ENTER to exit console.";
    let told = Mixup::Footer("...Program finished with exit code 0".into());
    assert_eq!(mixup::<P>(&(output.clone() + footer)), Some(told));
    let wide: String = output.chars().flat_map(|letter| [letter, '\0']).collect();
    assert_eq!(mixup::<P>(&wide), Some(Mixup::HasZeroBytes));
}

#[test]
fn a_part_of_a_right_output_names_no_mistake() {
    cuts_are_told::<Maze>();
    cuts_are_told::<Warehouse>();
    cuts_are_told::<Mission>();
}

#[test]
fn another_puzzles_output_is_told() {
    let [maze, push, robot] = [
        expected_output(probe::<Maze>()),
        expected_output(probe::<Warehouse>()),
        expected_output(probe::<Mission>()),
    ];
    let told = [
        mixup::<Warehouse>(&maze),
        mixup::<Mission>(&maze),
        mixup::<Maze>(&push),
        mixup::<Maze>(&robot),
        mixup::<Warehouse>(&robot),
    ];
    assert_eq!(
        told,
        ["maze", "maze", "push", "robot", "robot"].map(|name| Some(Mixup::OtherPuzzle(name)))
    );
}

#[test]
fn printing_nothing_where_there_is_no_route_is_no_cut() {
    let output = expected_output(probe::<Mission>()).replace("-1\n", "");
    let report = report::<Mission>(&output).unwrap();
    assert_eq!(report.diagnosis.claims()[0].mistake.id(), "no-minus-one");
}

#[test]
fn a_whole_output_names_its_mistake() {
    let answers =
        probe::<Maze>().iter().filter_map(|maze| flawed(maze, &[flaw::<Maze>("left-hand")]));
    let report = report::<Maze>(&tidy_output::<Maze>(answers)).unwrap();
    let claims = report.diagnosis.claims().iter().map(|claim| (claim.mistake.id(), claim.certain));
    assert_eq!(Vec::from_iter(claims), [("left-hand", true)]);
}
