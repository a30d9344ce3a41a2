//! Samples a Python program's stack with `sampler.py`.

use mazejudge_base::run::Limits;
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::{Result, Target, Workspace};

use crate::hotspot::{interval, sampled};

const SAMPLER: &str = "time_sampler.py";

pub fn samples(workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Vec<Vec<usize>>> {
    workspace.write(SAMPLER, include_bytes!("sampler.py")).map_err(no_scratch)?;
    let arguments = [
        workspace.folder.path().join(&workspace.name).into(),
        interval(limits).as_secs_f64().to_string().into(),
    ];
    let text = sampled(workspace, Target::new(SAMPLER, ""), &arguments, input, limits)?;
    let frame = regex(&format!(r#"{}", line (\d+)"#, regex_lite::escape(&workspace.name)));
    // The newest thread is first. If there is a second, the main one only waits for it.
    let stacks = text
        .split("Timeout (")
        .filter_map(|threads| threads.split("\n\n").find(|stack| frame.is_match(stack)));
    Ok(stacks
        .map(|stack| frame.captures_iter(stack).filter_map(|found| found[1].parse().ok()).collect())
        .collect())
}
