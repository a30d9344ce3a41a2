//! Samples a native program's stack with `sampler.c`. `addr2line` turns the addresses into lines.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use mazejudge_base::run::Limits;
use mazejudge_runner::confine::Policy;
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::{Compiled, Launch, Result, Target, Workspace};

use crate::hotspot::{interval, sampled};

const PROGRAM: &str = "sampled";
/// It needs a fraction of a second.
const LOOKUP_TIME: Duration = Duration::from_secs(20);
const LOOKUP_MEGABYTES: u64 = 2048;

pub fn samples(workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Vec<Vec<usize>>> {
    let sampler = format!("time_sampler.{}", workspace.source.toolchain.extensions[0]);
    workspace.write(&sampler, include_bytes!("sampler.c")).map_err(no_scratch)?;
    let microseconds = format!("-DMAZEJUDGE_MICROSECONDS={}", interval(limits).as_micros());
    // This level keeps each line's own code, and a fixed address needs no table of what is loaded where.
    let flags =
        [&["-Og", "-g", "-no-pie", &microseconds, &sampler], workspace.quick_flags()].concat();
    let target = Target { flags: &flags, ..Target::new(&workspace.name, PROGRAM) };
    let Compiled::Built { .. } = workspace.compile(target)? else { return Ok(Vec::new()) };
    let text = sampled(workspace, target, &[], input, limits)?;
    let lines = lines_by_address(workspace, &text.split_whitespace().collect())?;
    let own_lines = |stack: &str| {
        stack.split(' ').filter_map(|address| lines.get(address)).flatten().copied().collect()
    };
    Ok(text.lines().map(own_lines).collect())
}

/// An address in inlined code has several lines, the innermost first.
fn lines_by_address(
    workspace: &Workspace,
    addresses: &BTreeSet<&str>,
) -> Result<HashMap<String, Vec<usize>>> {
    let folder = workspace.folder.path();
    let launch = Launch {
        words: ["addr2line", "--addresses", "--inlines", "--basenames", "-e", PROGRAM]
            .map(Into::into)
            .into(),
        folder: Some(folder.into()),
        policy: workspace.confinement.restrict(|| Policy::for_compiler(folder)),
        ..Launch::default()
    };
    let questions: String = addresses.iter().flat_map(|address| [address, "\n"]).collect();
    let answers =
        launch.run(questions.as_bytes(), Limits::new(LOOKUP_TIME, LOOKUP_MEGABYTES))?.stdout;
    let own = regex(&format!(r"(?m)^{}:(\d+)", regex_lite::escape(&workspace.name)));
    let lines_in =
        |places| own.captures_iter(places).filter_map(|found| found[1].parse().ok()).collect();
    let answers = answers.split("0x").filter_map(|answer| answer.split_once('\n'));
    Ok(answers.map(|(address, places)| (address.into(), lines_in(places))).collect())
}
