//! The whole job for push and robot, beside the naive reference. Times are for one case, and every
//! answer is checked: against the reference where it can cope, and else against a fresh solver.

mod timer;

use criterion::Criterion;
use mazejudge_benches::workloads;
use mazejudge_gen::{Family, Generate, Options, Verdict};
use mazejudge_solver::push::{self, Route, Warehouse};
use mazejudge_solver::robot::{self, Mission};

/// A puzzle's sizes, and its two solvers. Both give the judge's answer line.
struct Contest<P, S> {
    /// Each side with its number of cases, and how many of those the reference solves.
    sizes: [(usize, usize, usize); 2],
    families: [Family; 4],
    solve: fn(&mut S, &P) -> String,
    naive: fn(&str) -> String,
}

impl<P: Generate, S: Default> Contest<P, S> {
    fn run(&self, criterion: &mut Criterion) {
        for (side, count, naive_count) in self.sizes {
            for family in self.families {
                let cases: Vec<P> = workloads::generated(
                    Options::new(side, side).family(family).verdict(Verdict::Solvable),
                    count,
                );
                let expected: Vec<String> =
                    cases.iter().map(|case| (self.solve)(&mut S::default(), case)).collect();
                let text = workloads::text(&cases);
                let mut solver = S::default();
                let mut set =
                    timer::Set::new(criterion, format!("{}/{side}/{}", P::NAME, family.name()));
                set.bench("whole", &expected, |out| {
                    let mut reader = P::reader(text.as_bytes());
                    while let Some(case) = reader.next_case().expect("valid cases") {
                        out.push((self.solve)(&mut solver, case));
                    }
                });
                if naive_count > 0 {
                    let texts: Vec<String> =
                        cases[..naive_count].iter().map(P::to_string).collect();
                    set.bench("reference", &expected[..naive_count], |out| {
                        out.extend(texts.iter().map(|text| (self.naive)(text)))
                    });
                }
            }
        }
    }
}

fn main() {
    let mut criterion = timer::criterion();
    let push: Contest<Warehouse, push::Solver> = Contest {
        sizes: [(20, 1_000, 8), (200, 16, 0)],
        families: [Family::Scatter, Family::Ties, Family::Crossing, Family::Detours],
        solve: |solver, case| solver.solve(case).map(Route::to_string).unwrap_or_default(),
        naive: |text| mazejudge_reference::push::answers(text).lines().skip(1).collect(),
    };
    push.run(&mut criterion);
    let robot: Contest<Mission, robot::Solver> = Contest {
        sizes: [(50, 1_000, 200), (500, 16, 16)],
        families: [Family::Scatter, Family::Caves, Family::Corridors, Family::Turns],
        solve: |solver, case| {
            solver.solve(case).map(|seconds| seconds.to_string()).unwrap_or_default()
        },
        naive: |text| mazejudge_reference::robot::answers(text).trim_end().into(),
    };
    robot.run(&mut criterion);
    criterion.final_summary();
}
