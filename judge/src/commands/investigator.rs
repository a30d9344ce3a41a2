//! What `grade` asks of the repair code: where the time goes, and with `--locate` the faulty lines.

use std::time::Duration;

use mazejudge_base::language::Language;
use mazejudge_base::report::Report;
use mazejudge_classroom::{Investigate, Located};
use mazejudge_problem::{Problem, Trial};
use mazejudge_repair::{EditOptions, Editor, LARGEST_SOURCE, SEARCH_TIME, with_hotspot};
use mazejudge_runner::Program;

pub struct Investigator<'a> {
    pub problem: &'a dyn Problem,
    pub locates: bool,
    pub language: Language,
}

impl Investigate for Investigator<'_> {
    fn investigate(
        &self,
        program: &Program,
        report: Report,
        trial: &Trial,
    ) -> (Report, Option<Located>) {
        let report = with_hotspot(report, program, trial);
        let located = if self.locates { self.locate(program, &report, trial) } else { None };
        (report, located)
    }
}

impl Investigator<'_> {
    /// What `fix --hint` finds, if it names a line.
    fn locate(&self, program: &Program, report: &Report, trial: &Trial) -> Option<Located> {
        let source = Some(&program.workspace()?.source)
            .filter(|source| source.bytes.len() <= LARGEST_SOURCE)?;
        // A graded program that is not confined has that from the user.
        let options = EditOptions {
            hints: self.problem.hints(),
            forks: true,
            unconfined: true,
            builds_ahead: false,
        };
        let time = Duration::from_secs_f64(SEARCH_TIME);
        let repair = Editor::new(program, options)
            .ok()?
            .search(self.problem, report, trial, time)
            .ok()?
            .repair;
        let lines = repair.lines();
        (!lines.is_empty())
            .then(|| Located { lines, text: repair.text(source, true, self.language) })
    }
}
