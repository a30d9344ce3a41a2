//! Says where the time of a run goes, from samples of its stack.
//!
//! A sample counts for the innermost line of the user's own, so time in a library is blamed on the
//! line that called it. Counts of lines would not find `x not in a_list`, which is run seldom.

use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use mazejudge_base::language::{Message, excerpt};
use mazejudge_base::message;
use mazejudge_base::report::{Bug, Hotspot, Outcome, Report};
use mazejudge_base::run::{Ending, Limits};
use mazejudge_problem::Trial;
use mazejudge_runner::io::files::{no_scratch, read_plain_file};
use mazejudge_runner::{Program, Result, Source, Target, Workspace};
use tree_sitter::Node;

use crate::LARGEST_SOURCE;
use crate::edits::forms::{call, function_of};
use crate::edits::syntax::{Syntax, declared, field, is_loop, walk};
use crate::lang::{Form, HasForm, Lang};
use crate::outcome::at;

/// So many in a run. A share is then right to a few percent.
const SAMPLES: u32 = 200;
const LEAST_SAMPLES: usize = 20;
/// A longer run would show nothing new.
const LONGEST_RUN: Duration = Duration::from_secs(2);
/// A line with less of the time is not what makes a program too slow.
const HOT_LINE_PERCENT: usize = 50;
/// A loop that never ends has all of the time, but for the program's start.
const HOT_LOOP_PERCENT: usize = 95;
/// No loop needs a whole time limit for an input of this many bytes, unless it tries all there is.
const SMALL_INPUT: usize = 500;

pub fn interval(limits: Limits) -> Duration {
    (limits.cpu / SAMPLES).max(Duration::from_millis(1))
}

/// Runs a target that writes the file `samples`, and gives that file's text.
pub fn sampled(
    workspace: &Workspace,
    target: Target,
    arguments: &[OsString],
    input: &[u8],
    limits: Limits,
) -> Result<String> {
    let folder = tempfile::tempdir_in(workspace.folder.path()).map_err(no_scratch)?;
    let mut launch = workspace.runner(target, folder.path());
    launch.words.extend_from_slice(arguments);
    launch.run(input, limits)?;
    Ok(read_plain_file(&folder.path().join("samples")).unwrap_or_default())
}

/// Adds where the time goes to the report of a program that has run out of it. If that cannot be
/// measured, the report does without it.
pub fn with_hotspot(mut report: Report, program: &Program, trial: &Trial) -> Report {
    let mut endless = report
        .bugs()
        .iter()
        .filter(|bug| matches!(bug.run.ending, Ending::TimedOut(_) | Ending::Flooded(_)));
    let hotspot = endless.next().and_then(|bug| measure(program.workspace()?, bug, trial));
    // It would only add that no known mistake fits.
    if let (Some(_), Outcome::Failed(bugs)) = (&hotspot, &mut report.outcome) {
        bugs.iter_mut().filter(|bug| !bug.run.ending.exited()).for_each(|bug| bug.pattern.clear());
    }
    Report { hotspot, ..report }
}

fn measure(workspace: &Workspace, bug: &Bug, trial: &Trial) -> Option<Hotspot> {
    let source = &workspace.source;
    let lang = Lang::of(source.toolchain).filter(|_| source.bytes.len() <= LARGEST_SOURCE)?;
    (trial.progress)(&message!("progress-sampling"));
    let limits = trial.limits.with_cpu(trial.limits.cpu.min(LONGEST_RUN));
    let stacks = lang.language().samples(workspace, &bug.input, limits);
    let stacks = stacks.inspect_err(|failure| log::info!("no samples: {failure}")).ok()?;
    let profile = Profile { stacks: &stacks, syntax: &Syntax::parse(&source.bytes, lang), source };
    let is_small = bug.input.len() <= SMALL_INPUT;
    if stacks.len() < LEAST_SAMPLES {
        return None;
    }
    let endless_loop = || profile.hot_loop(true).filter(|_| is_small);
    endless_loop()
        .or_else(|| profile.copying())
        .or_else(|| profile.hot_line())
        .or_else(|| profile.hot_loop(false))
}

struct Profile<'a> {
    stacks: &'a [Vec<usize>],
    syntax: &'a Syntax<'a>,
    source: &'a Source,
}

fn lines_of(node: Node) -> RangeInclusive<usize> {
    node.start_position().row + 1..=node.end_position().row + 1
}

impl Profile<'_> {
    fn percent(&self, counts: impl Fn(&[usize]) -> bool) -> usize {
        100 * self.stacks.iter().filter(|stack| counts(stack)).count() / self.stacks.len()
    }

    fn quoted(&self, line: usize, what: Message) -> Vec<Message> {
        let code =
            self.source.line(line).map(|quoted| Message::verbatim(format!("    {}", quoted.code)));
        [at(self.source, line, what)].into_iter().chain(code).collect()
    }

    fn hot_line(&self) -> Option<Hotspot> {
        let mut counts: HashMap<usize, usize> = HashMap::new();
        for &line in self.stacks.iter().filter_map(|stack| stack.first()) {
            *counts.entry(line).or_default() += 1;
        }
        let (line, count) = counts.into_iter().max_by_key(|&(line, count)| (count, line))?;
        let percent = 100 * count / self.stacks.len();
        (percent >= HOT_LINE_PERCENT).then(|| Hotspot {
            lines: vec![line],
            sentences: self.quoted(line, message!("time-line", percent)),
        })
    }

    /// The smallest loop that has nearly all of the time. A stack has its callers' loops too, so the
    /// loop of the innermost function counts first.
    fn hot_loop(&self, is_input_small: bool) -> Option<Hotspot> {
        let mut hot = Vec::new();
        for node in walk(self.syntax.root()).filter(|&node| is_loop(node)) {
            let lines = lines_of(node);
            let depths = self
                .stacks
                .iter()
                .filter_map(|stack| stack.iter().position(|line| lines.contains(line)));
            let depths: Vec<usize> = depths.collect();
            let percent = 100 * depths.len() / self.stacks.len();
            if percent >= HOT_LOOP_PERCENT {
                hot.push((
                    depths.iter().sum::<usize>() / depths.len(),
                    node.byte_range().len(),
                    percent,
                    lines,
                ));
            }
        }
        let (.., percent, lines) =
            hot.into_iter().min_by_key(|&(depth, length, ..)| (depth, length))?;
        let (first, last) = lines.into_inner();
        if self.has_recursion() {
            return None;
        }
        let mut sentences =
            self.quoted(first, message!("time-loop", percent, last = last.to_string()));
        sentences.extend(is_input_small.then(|| message!("time-loop-small")));
        Some(Hotspot { lines: vec![first], sentences })
    }

    /// Then a loop is on every stack only because the calls pass through it.
    fn has_recursion(&self) -> bool {
        self.percent(|stack| {
            stack
                .iter()
                .enumerate()
                .any(|(depth, line)| stack[depth + 1..].iter().skip(1).any(|other| other == line))
        }) >= HOT_LINE_PERCENT
    }

    /// A copy is made by the caller, so its time is on the lines that call the function.
    fn copying(&self) -> Option<Hotspot> {
        let syntax = self.syntax;
        walk(syntax.root()).filter(|node| node.form() == Form::Function).find_map(|function| {
            let parameter = syntax.lang.language().copied_parameter(syntax, function)?;
            let name = syntax.text(declared(field(function, "declarator")?)?);
            let calls = walk(syntax.root())
                .filter(|&node| call(syntax, node).is_some_and(|call| call.name == name));
            let callers: Vec<usize> =
                calls.filter(|&node| function_of(node).is_some()).flat_map(lines_of).collect();
            let percent =
                self.percent(|stack| stack.first().is_some_and(|line| callers.contains(line)));
            let line = *lines_of(parameter).start();
            let says = message!(
                "time-copies",
                percent,
                name = &*name,
                parameter = excerpt(&syntax.text(parameter), 80)
            );
            (percent >= HOT_LINE_PERCENT)
                .then(|| Hotspot { lines: vec![line], sentences: self.quoted(line, says) })
        })
    }
}
