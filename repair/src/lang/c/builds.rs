//! Builds edits of C and C++, each build together with `server.c`.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::io::text::regex;
use mazejudge_runner::{Compiled, Result, Target, Workspace};

use crate::builds::executor::{Executor, Serving};
use crate::builds::schema::{MAX_BUILDS, compile, drop_failing_edits, held_lines};
use crate::builds::{Backend, Built};
use crate::edits::{Edit, Places, Schema};
use crate::lang::Lang;

pub struct Native {
    workspace: Arc<Workspace>,
    lang: Lang,
    forks: bool,
    /// How many files have been written, so that each gets a new name.
    files: AtomicUsize,
}

impl Native {
    pub fn new(workspace: Arc<Workspace>, lang: Lang, forks: bool) -> Self {
        Self { workspace, lang, forks, files: 0.into() }
    }

    /// Gives the program's name too.
    fn compile(
        &self,
        source: &[u8],
        optimised: bool,
        more_flags: &[&str],
    ) -> Result<(String, Compiled)> {
        let extension = self.workspace.source.toolchain.extensions[0];
        let program = format!("edit_{}", self.files.fetch_add(1, Relaxed));
        let file = format!("{program}.{extension}");
        let server = format!("{program}_server.{extension}");
        self.workspace.write(&file, source).map_err(no_scratch)?;
        self.workspace.write(&server, include_bytes!("server.c")).map_err(no_scratch)?;
        let level = if optimised { "-O2" } else { "-O0" };
        // A value in braces is no longer a constant once it is chosen at run time.
        let flags = [&[level, "-Wno-narrowing", &server], self.workspace.quick_flags(), more_flags]
            .concat();
        let compiled =
            compile(&self.workspace, Target { flags: &flags, ..Target::new(&file, &program) })?;
        Ok((program, compiled))
    }
}

impl Backend for Native {
    fn quick_ones(&self, source: &[u8], edits: &[Edit]) -> Vec<Option<Vec<usize>>> {
        held_lines(source, self.lang, edits)
    }

    fn together(&self, source: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>> {
        let places = Places::of(source, self.lang);
        // The number 0 chooses no edit.
        let mut numbers: Vec<usize> = (1..=edits.len()).collect();
        let mut flags: &[&str] = &[];
        for build in 0..MAX_BUILDS {
            let schema =
                Schema::new(&places, numbers.iter().map(|&number| (number, &edits[number - 1])));
            let (program, compiled) = self.compile(&schema.source, optimised, flags)?;
            let Compiled::Rejected { errors } = compiled else {
                let edits = numbers.into_iter().map(|number| (number - 1, Some(number))).collect();
                return Ok(Some(Built { program, edits, optimised }));
            };
            drop_failing_edits(&mut numbers, &schema, &lines_with_errors(&errors), build);
            // Clang stops after 20 errors, and then names this flag. GCC would refuse it.
            if errors.contains("-ferror-limit") {
                flags = &["-ferror-limit=0"];
            }
        }
        Ok(None)
    }

    fn apart(&self, source: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>> {
        let (program, compiled) = self.compile(source, optimised, &[])?;
        Ok(matches!(compiled, Compiled::Built { .. })
            .then(|| Built::unnumbered(program, edits, optimised)))
    }

    fn executor(&self, program: &str, _: &[u8]) -> Result<Executor> {
        let serving = if self.forks { Serving::IfItWorks } else { Serving::Never };
        Executor::new(&self.workspace, Target::new("", program), &[], serving)
    }

    fn load(&self, source: &[u8], optimised: bool, executor: &mut Executor) -> Result<bool> {
        let Some(built) = self.apart(source, &[], optimised)? else { return Ok(false) };
        *executor = self.executor(&built.program, source)?;
        Ok(true)
    }

    fn slowness(&self) -> u32 {
        4
    }
}

/// The lines of an edited source that have an error, or lead to one in a template or a macro.
fn lines_with_errors(errors: &str) -> Vec<usize> {
    let place = r"(?m)^edit_\d+\.\w+:(\d+):(\d+:)? *(error|required from|note: in expansion|note: in instantiation)";
    regex(place).captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect()
}
