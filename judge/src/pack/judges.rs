//! The packages of judges that have formats of their own.

use super::assets::Packable;
use super::contents::Convention::Testlib;
use super::contents::{Contents, File, checker, file};

/// DMOJ keeps the statement and the limits on its site, so those are there to be copied in.
pub fn dmoj<P: Packable>(contents: &Contents) -> Vec<File> {
    let mut config = format!(
        "# Set on the site: a time limit of {} s, and a memory limit of {} KB.\n",
        contents.seconds,
        1024 * contents.megabytes
    );
    if P::CHECKER.is_some() {
        config +=
            "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: CPP14, type: testlib}\n";
    }
    config += "test_cases:\n";
    for (name, points) in contents.points() {
        config += &format!("- {{in: {name}.in, out: {name}.out, points: {points}}}\n");
    }
    let own = [
        file("init.yml", config),
        file("problem.md", contents.markdown::<P>()),
        file("solution.cpp", P::SOLUTION),
    ];
    contents.flat_files("").chain(own).chain(checker::<P>("checker.cpp", Testlib)).collect()
}

/// Hydro judges nothing if the time limits add up to more. It doubles those of Java.
pub const HYDRO_SECONDS: f64 = 60.0;

/// The same if a memory limit is over its setting `memoryMax`, which is this unless changed.
pub const HYDRO_MEGABYTES: u64 = 512;

pub fn hydro<P: Packable>(contents: &Contents) -> Vec<File> {
    let mut config =
        format!("time: {}ms\nmemory: {}m\n", contents.milliseconds(), contents.megabytes);
    if P::CHECKER.is_some() {
        config += "checker_type: testlib\nchecker: checker.cc\n";
    }
    config += "subtasks:\n- score: 100\n  type: sum\n  cases:\n";
    for (name, _) in contents.points() {
        config += &format!("  - {{input: {name}.in, output: {name}.out}}\n");
    }
    // Hydro takes a file's language from its extension, and calls C++ `cc`.
    let own = [
        file("problem.yaml", format!("title: {}\n", contents.title::<P>())),
        file("problem.md", contents.markdown::<P>()),
        file("testdata/config.yaml", config),
        file("std/solution.cc", P::SOLUTION),
    ];
    let checker = checker::<P>("testdata/checker.cc", Testlib);
    contents.flat_files("testdata/").chain(own).chain(checker).collect()
}

/// Luogu's archive holds nothing but the data, so [`LUOGU_STATEMENT`] goes beside it.
pub fn luogu<P: Packable>(contents: &Contents) -> Vec<File> {
    let time = contents.milliseconds();
    let memory = 1024 * contents.megabytes;
    let entry = |(name, points)| {
        format!(
            "{name}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {points}\n  subtaskId: 0\n"
        )
    };
    let own = [
        file("config.yml", contents.points().map(entry).collect::<String>()),
        file(LUOGU_STATEMENT, contents.markdown::<P>()),
    ];
    contents.flat_files("").chain(own).chain(checker::<P>("checker.cpp", Testlib)).collect()
}

pub const LUOGU_STATEMENT: &str = "problem.md";
