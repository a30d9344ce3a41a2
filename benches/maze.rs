//! 300×300 mazes of each family: reading, the walk, the shortest path and the whole job. Times are
//! for one maze, and every answer is checked.

mod timer;

use mazejudge_benches::byte_grid::{ByteGrid, Search};
use mazejudge_benches::workloads;
use mazejudge_gen::{Family, Options};
use mazejudge_reference::maze as reference;
use mazejudge_solver::Puzzle;
use mazejudge_solver::internals::{Method, Simd};
use mazejudge_solver::maze::{Maze, Queue, Solver};

fn read_each(text: &str, simd: Simd, mut each: impl FnMut(&Maze)) {
    let mut reader = Maze::reader(text.as_bytes()).with_simd(simd);
    while let Some(maze) = reader.next_case().expect("valid mazes") {
        each(maze);
    }
}

fn read_each_as_bytes(mut text: &str, mut each: impl FnMut(&ByteGrid)) {
    let mut grid = ByteGrid::default();
    while grid.read(&mut text).is_some() {
        each(&grid);
    }
}

fn with_pathfinding(grid: &ByteGrid) -> Option<u64> {
    let neighbours = |&at: &usize| {
        grid.steps()
            .map(|step| at.wrapping_add(step))
            .into_iter()
            .filter(|&next| grid.is_open(next))
    };
    pathfinding::prelude::bfs(&grid.door, neighbours, |&at| at == grid.trophy)
        .map(|path| path.len() as u64 - 1)
}

fn bench_family(set: &mut timer::Set, mazes: &[Maze]) {
    let text = workloads::text(mazes);
    let counts = reference::counts(&text);
    let mut solver = Solver::new();
    let mut search = Search::default();
    let mut grids = Vec::new();
    read_each_as_bytes(&text, |grid| grids.push(grid.clone()));

    let trophies: Vec<_> = mazes.iter().map(Maze::trophy).collect();
    for simd in Simd::supported() {
        set.bench(&format!("read/{}", simd.name()), &trophies, |out| {
            read_each(&text, simd, |maze| out.push(maze.trophy()))
        });
    }

    let walks: Vec<_> = counts.iter().map(|counts| Some((counts.walked, counts.found))).collect();
    for (name, method) in
        [("walk/on-bits", Method::WalkOnBits), ("walk/bidirectional", Method::BidirectionalWalk)]
    {
        set.bench(name, &walks, |out| {
            out.extend(mazes.iter().map(|maze| solver.walk_by(maze, method)))
        });
    }
    set.bench("walk/byte-grid", &walks, |out| {
        out.extend(grids.iter().map(|grid| Some(grid.walk())))
    });

    let lengths: Vec<_> = counts.iter().map(|counts| Some(counts.shortest)).collect();
    for (name, method) in [
        ("shortest/hadlock", Method::Hadlock),
        ("shortest/bidirectional-bfs", Method::BidirectionalBfs),
    ] {
        set.bench(name, &lengths, |out| {
            out.extend(mazes.iter().map(|maze| solver.shortest_by(maze, method)))
        });
    }
    set.bench("shortest/byte-grid", &lengths, |out| {
        out.extend(grids.iter().map(|grid| Some(grid.shortest(&mut search))))
    });
    set.bench("shortest/pathfinding", &lengths, |out| {
        out.extend(grids.iter().map(|grid| Some(with_pathfinding(grid))))
    });

    let verdicts: Vec<_> = grids.iter().map(|grid| grid.verdict(&mut search)).collect();
    assert_eq!(
        verdicts.iter().map(|verdict| format!("{verdict}\n")).collect::<String>(),
        reference::answers(&text)
    );
    for simd in Simd::supported() {
        let mut solver = Solver::with_simd(simd);
        set.bench(&format!("whole/{}", simd.name()), &verdicts, |out| {
            read_each(&text, simd, |maze| out.push(solver.verdict(maze)))
        });
    }
    for method in [
        Method::Tour,
        Method::PeeledTour,
        Method::ShutIn,
        Method::Corridors,
        Method::WalkOnBits,
        Method::WallFollowing,
        Method::Sweep,
        Method::Hadlock,
        Method::BidirectionalBfs,
    ] {
        let mut solver = Solver::without(method);
        set.bench(&format!("without/{method:?}"), &verdicts, |out| {
            read_each(&text, Simd::default(), |maze| out.push(solver.verdict(maze)))
        });
    }
    set.bench("whole/both-counts", &verdicts, |out| {
        read_each(&text, Simd::default(), |maze| out.push(solver.solve(maze).verdict()))
    });
    set.bench("whole/byte-grid", &verdicts, |out| {
        read_each_as_bytes(&text, |grid| out.push(grid.verdict(&mut search)))
    });
}

/// Small mazes, which the command solves in batches.
fn bench_small(set: &mut timer::Set, mazes: &[Maze]) {
    let text = workloads::text(mazes);
    let mut queue = <Queue>::default();
    let mut search = Search::default();
    let verdicts: Vec<_> = reference::answers(&text).lines().flat_map(str::parse).collect();
    set.bench("whole/batched", &verdicts, |out| {
        read_each(&text, Simd::default(), |maze| out.extend(queue.push(maze)));
        out.extend(queue.flush());
    });
    set.bench("whole/byte-grid", &verdicts, |out| {
        read_each_as_bytes(&text, |grid| out.push(grid.verdict(&mut search)))
    });
}

fn main() {
    let mut criterion = timer::criterion();
    for (family, mazes) in workloads::mazes() {
        bench_family(&mut timer::Set::new(&mut criterion, format!("maze/{family}")), &mazes);
    }
    for side in [15, 30, 50] {
        for family in [Family::Kruskal, Family::Scatter] {
            let mazes = workloads::generated(
                Options::new(side, side).family(family),
                2_000_000 / (side * side),
            );
            bench_small(
                &mut timer::Set::new(&mut criterion, format!("small/{side}/{}", family.name())),
                &mazes,
            );
        }
    }
    criterion.final_summary();
}
