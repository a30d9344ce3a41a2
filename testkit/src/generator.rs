//! Any options give an error, or valid cases of the size and verdict asked for.

use arbitrary::{Result, Unstructured};
use mazejudge_gen::{Generate, Generator, Options, Verdict};
use mazejudge_reference as reference;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

/// Runs this check on a puzzle and options that the bytes pick.
pub fn run(bytes: &mut Unstructured) -> Result<()> {
    match bytes.int_in_range(0..=2)? {
        0 => generate(bytes, 70, |maze: &Maze, _| {
            match reference::maze::answers(&maze.to_string()).trim_end() {
                "IGUAL" => Verdict::Equal,
                "INF" => Verdict::Inf,
                "IMPOSIBLE" => Verdict::Impossible,
                _ => Verdict::Longer,
            }
        }),
        1 => generate(bytes, 9, |case: &Warehouse, _| {
            solvable_unless(reference::push::answers(&case.to_string()).contains("Impossible"))
        }),
        _ => generate(bytes, 40, |mission: &Mission, options| {
            assert!(mission.has_goal_inside() || !options.goal_inside, "{mission}");
            assert!(mission.fits(mission.start()), "{mission}");
            solvable_unless(reference::robot::answers(&mission.to_string()) == "-1\n")
        }),
    }
}

fn solvable_unless(impossible: bool) -> Verdict {
    if impossible { Verdict::Impossible } else { Verdict::Solvable }
}

fn generate<P: Generate>(
    bytes: &mut Unstructured,
    max: usize,
    verdict_of: fn(&P, Options) -> Verdict,
) -> Result<()> {
    let max = *bytes.choose(&[6, max])?;
    let mut options = Options::new(bytes.int_in_range(0..=max)?, bytes.int_in_range(0..=max)?);
    options.family = P::FAMILIES.get(bytes.choose_index(P::FAMILIES.len() + 4)?).copied();
    options.verdict = P::VERDICTS.get(bytes.choose_index(P::VERDICTS.len() + 1)?).copied();
    let mut share = || bytes.choose(&[0.0, 0.4, 0.7, 1.0, f64::NAN]).map(|&share| Some(share));
    let share = share()?;
    let seed = bytes.arbitrary::<u64>()?;
    options.goal_inside = bytes.arbitrary()?;
    match seed % 6 {
        0 => options.density = share,
        1 => options.braid = share,
        _ => {}
    }
    for case in Generator::<P>::new(options, seed).into_iter().flatten().take(2) {
        assert_eq!((case.grid().width(), case.grid().height()), (options.width, options.height));
        assert_eq!(
            P::reader(case.to_string().as_bytes()).next_case().expect("valid text"),
            Some(&case)
        );
        let verdict = verdict_of(&case, options);
        assert_eq!(options.verdict.unwrap_or(verdict), verdict, "{options:?} {seed}\n{case}");
    }
    Ok(())
}
