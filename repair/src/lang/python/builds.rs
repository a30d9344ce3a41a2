//! Python needs no build, so all its edits are quick. `server.py` runs whatever text it is given.

use std::sync::Arc;

use mazejudge_runner::io::files::no_scratch;
use mazejudge_runner::{Result, Target, Workspace};

use crate::builds::executor::{Executor, Serving};
use crate::builds::{Backend, Built};
use crate::edits::syntax::{Syntax, ancestors};
use crate::edits::{Change, Edit};
use crate::lang::{HasForm, Lang};

const SERVER: &str = "edit_server.py";
const EDITED: &str = "edited.py";

pub struct Interpreted {
    pub workspace: Arc<Workspace>,
    pub forks: bool,
}

impl Backend for Interpreted {
    fn quick_ones(&self, source: &[u8], edits: &[Edit]) -> Vec<Option<Vec<usize>>> {
        let syntax = Syntax::parse(source, Lang::Python);
        let lines_of = |edit: &Edit| {
            edit.changes
                .iter()
                .map(|change| statement_lines(&syntax, change))
                .collect::<Option<Vec<_>>>()
        };
        edits.iter().map(|edit| Some(lines_of(edit).unwrap_or_default().concat())).collect()
    }

    fn together(&self, source: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>> {
        self.apart(source, edits, optimised)
    }

    fn apart(&self, _: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>> {
        self.workspace.write(SERVER, include_bytes!("server.py")).map_err(no_scratch)?;
        Ok(Some(Built::unnumbered(SERVER.into(), edits, optimised)))
    }

    fn executor(&self, program: &str, source: &[u8]) -> Result<Executor> {
        let serving = if self.forks { Serving::IfItWorks } else { Serving::Never };
        let executor = Executor::new(&self.workspace, Target::new(program, ""), &[], serving)?;
        executor.write(EDITED, source)?;
        Ok(executor)
    }

    fn load(&self, source: &[u8], _: bool, executor: &mut Executor) -> Result<bool> {
        executor.write(EDITED, source).map(|()| true)
    }

    fn slowness(&self) -> u32 {
        25
    }
}

/// The lines of the statement that a change lies in. A new statement lies in none.
fn statement_lines(syntax: &Syntax, change: &Change) -> Option<Vec<usize>> {
    let range = Some(&change.range).filter(|range| !range.is_empty())?;
    let node = syntax.root().descendant_for_byte_range(range.start, range.end)?;
    let statement =
        [node].into_iter().chain(ancestors(node)).find(|above| above.form().is_statement())?;
    Some((statement.start_position().row + 1..=statement.end_position().row + 1).collect())
}
