//! Makes edited programs ready to run: all in one build where that can be done.
//!
//! Most edits go into a *schema*, one source in which a number chooses the edit at run time. Those are
//! quick. The rest, such as a new size for an array, are slow: each needs a build of its own. How
//! either is done is each language's [`Backend`].

pub mod executor;
pub mod schema;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use executor::Executor;
use mazejudge_problem::Hints;
use mazejudge_runner::os::threads::lock;
use mazejudge_runner::{Result, Workspace};

use crate::edits::{self, Change, Edit, Kind, Rewrite, apply};
use crate::lang::Lang;

/// Builds and starts the edits of one program.
pub trait Backend: Sync + Send {
    /// For each edit: `None` if it needs a build of its own. Else the lines of which a run notes one if
    /// it comes to the edit; with no lines, that is not known.
    fn quick_ones(&self, source: &[u8], edits: &[Edit]) -> Vec<Option<Vec<usize>>>;

    /// One program with all these quick edits. `None` if none builds.
    fn together(&self, source: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>>;

    /// The source itself, with edits that may each need more work when they are chosen.
    fn apart(&self, source: &[u8], edits: &[Edit], optimised: bool) -> Result<Option<Built>>;

    /// Runs the program, which is built from this source.
    fn executor(&self, program: &str, source: &[u8]) -> Result<Executor>;

    /// Sets an executor to a source that has no number in its program. Says whether that builds.
    fn load(&self, source: &[u8], optimised: bool, executor: &mut Executor) -> Result<bool>;

    /// How many times as long as an optimised native program its runs may take.
    fn slowness(&self) -> u32;
}

pub struct Built {
    /// A name by which the backend finds it.
    pub program: String,
    /// Each edit that builds: its index, and its number in the program if it has one.
    pub edits: Vec<(usize, Option<usize>)>,
    pub optimised: bool,
}

impl Built {
    /// With edits that all have to be loaded.
    pub fn unnumbered(program: String, edits: &[Edit], optimised: bool) -> Self {
        Self { program, edits: (0..edits.len()).map(|index| (index, None)).collect(), optimised }
    }
}

/// Which edits of a source a batch has.
pub enum Family {
    /// The small edits that share one build.
    Quick,
    /// The small edits that each need their own build. Without a schema, that is all of them.
    Slow { has_schema: bool },
    /// The less likely edits, given the lines of the answers that the program never prints.
    Wide(Vec<String>),
    /// These repairs of a graph search.
    Rewrites([Rewrite; 2]),
    /// These very edits, which share one build.
    Given(Vec<Edit>),
    /// None.
    Plain,
}

/// Edits to try on top of some that are already made.
pub struct Batch {
    /// As edits of the user's own source.
    pub made: Vec<Edit>,
    /// With those made.
    pub source: Vec<u8>,
    pub candidates: Vec<Candidate>,
    pub optimised: bool,
    program: String,
}

pub struct Candidate {
    /// Of the batch's source.
    pub edit: Edit,
    /// A run that notes none of these lines does not come to it. With none, that is not known.
    pub lines: Vec<usize>,
    number: Option<usize>,
}

impl Batch {
    /// The edits that are made, and this edit of the batch's source.
    pub fn with(&self, edit: &Edit) -> Vec<Edit> {
        edit.after(&self.made, &self.source)
    }
}

/// Builds the edits of one program.
pub struct Builder {
    pub workspace: Arc<Workspace>,
    pub lang: Lang,
    pub hints: Hints,
    backend: Box<dyn Backend>,
    /// The edits of the user's source that a schema had to drop. Leaving them out saves the next a build.
    unbuildable: Mutex<HashSet<Vec<Change>>>,
}

impl Builder {
    pub fn new(workspace: Arc<Workspace>, lang: Lang, hints: Hints, forks: bool) -> Self {
        let backend = lang.language().backend(Arc::clone(&workspace), forks);
        Self { workspace, lang, hints, backend, unbuildable: Mutex::default() }
    }

    pub fn original(&self) -> &[u8] {
        &self.workspace.source.bytes
    }

    pub fn slowness(&self) -> u32 {
        self.backend.slowness()
    }

    /// `None` if the family has no edit, or nothing builds.
    pub fn batch(&self, made: &[Edit], family: &Family, optimised: bool) -> Result<Option<Batch>> {
        let source = apply(self.original(), made);
        let (edits, lines): (Vec<Edit>, Vec<Vec<usize>>) =
            self.edits_of(family, made, &source).into_iter().unzip();
        let is_together = matches!(family, Family::Quick | Family::Wide(_) | Family::Given(_));
        let built = match family {
            Family::Plain => self.backend.apart(&source, &[], optimised)?,
            _ if edits.is_empty() => None,
            _ if is_together => self.backend.together(&source, &edits, optimised)?,
            _ => self.backend.apart(&source, &edits, optimised)?,
        };
        let Some(Built { program, edits: kept, optimised }) = built else { return Ok(None) };
        if is_together {
            let kept: HashSet<usize> = kept.iter().map(|&(index, _)| index).collect();
            let dropped = (0..edits.len()).filter(|index| !kept.contains(index));
            lock(&self.unbuildable)
                .extend(dropped.map(|index| in_the_original(&edits[index], made, &source)));
        }
        let candidates = kept.into_iter().map(|(index, number)| Candidate {
            edit: edits[index].clone(),
            lines: lines[index].clone(),
            number,
        });
        Ok(Some(Batch {
            made: made.into(),
            candidates: candidates.collect(),
            source,
            optimised,
            program,
        }))
    }

    /// Each with the lines that tell whether a run comes to it.
    fn edits_of(&self, family: &Family, made: &[Edit], source: &[u8]) -> Vec<(Edit, Vec<usize>)> {
        let all = match family {
            Family::Quick | Family::Slow { .. } => edits::edits(source, self.lang, self.hints),
            Family::Wide(missing_lines) => edits::wide_edits(source, self.lang, missing_lines),
            Family::Rewrites(kinds) => edits::rewrites(source, self.lang, kinds, self.hints),
            Family::Given(edits) => edits.clone(),
            Family::Plain => Vec::new(),
        };
        let quick_ones = self.backend.quick_ones(source, &all);
        let all = all.into_iter().zip(quick_ones);
        if let Family::Slow { .. } | Family::Rewrites(_) = family {
            let takes_all = !matches!(family, Family::Slow { has_schema: true });
            let mut slow: Vec<Edit> = all
                .filter(|(_, lines)| takes_all || lines.is_none())
                .map(|(edit, _)| edit)
                .collect();
            // In C++ a build takes long, and the others are slow only by chance, as with a macro.
            slow.sort_by_key(|edit| {
                self.lang == Lang::Cpp && !matches!(edit.kind, Kind::Declaration | Kind::Slip)
            });
            return slow.into_iter().map(|edit| (edit, Vec::new())).collect();
        }
        let unbuildable = lock(&self.unbuildable);
        let quick = all.filter_map(|(edit, lines)| Some((edit, lines?)));
        quick
            .filter(|(edit, _)| {
                unbuildable.is_empty()
                    || !unbuildable.contains(&in_the_original(edit, made, source))
            })
            .collect()
    }

    /// An executor with the batch's program, and no further edit.
    pub fn executor(&self, batch: &Batch) -> Result<Executor> {
        self.backend.executor(&batch.program, &batch.source)
    }

    /// Sets an executor to one of the batch's edits, and gives the number to run it by. `None` if it
    /// does not build.
    pub fn choose(
        &self,
        batch: &Batch,
        candidate: &Candidate,
        executor: &mut Executor,
    ) -> Result<Option<usize>> {
        if candidate.number.is_some() {
            return Ok(candidate.number);
        }
        let source = apply(&batch.source, std::slice::from_ref(&candidate.edit));
        Ok(self.backend.load(&source, batch.optimised, executor)?.then_some(0))
    }
}

fn in_the_original(edit: &Edit, made: &[Edit], source: &[u8]) -> Vec<Change> {
    edit.after(made, source).pop().map(|own| own.changes).unwrap_or_default()
}
