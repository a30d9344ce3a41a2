//! Samples a Java program's stack with `Sampler.java`.

use mazejudge_base::run::Limits;
use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::{Classes, Compiled, Result, Target, Workspace};

use super::builds::{HOST, HOST_SOURCE};
use crate::hotspot::{interval, sampled};

const SAMPLER: &str = "mazejudge/Sampler.java";

pub fn samples(workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Vec<Vec<usize>>> {
    workspace.write(HOST, HOST_SOURCE).map_err(no_scratch)?;
    workspace.write(SAMPLER, include_bytes!("Sampler.java")).map_err(no_scratch)?;
    let target = Target { class: Some("mazejudge.Sampler"), ..Target::new(SAMPLER, "") };
    let Compiled::Built { .. } = workspace.compile(target)? else { return Ok(Vec::new()) };
    let milliseconds = interval(limits).as_millis().to_string();
    let arguments =
        [Classes::of(&workspace.source.text).main, workspace.name.clone(), milliseconds]
            .map(Into::into);
    let text = sampled(workspace, target, &arguments, input, limits)?;
    Ok(text
        .lines()
        .map(|stack| stack.split(' ').filter_map(|line| line.parse().ok()).collect())
        .collect())
}
