//! The seam for languages. Each has a folder, which alone knows the names of its grammar's nodes, how
//! its edits are built and run, and how a run is sampled.
//!
//! Edits are written once, against [`Form`]s and a [`Spelling`]. One tree for all languages was the
//! other choice. It would lose the bytes that an edit must leave as they are.

mod c;
mod form;
mod java;
mod python;

use std::sync::Arc;

pub use form::{Form, HasForm};
use mazejudge_base::run::Limits;
use mazejudge_runner::{LanguageKind, Result, Toolchain, Workspace};
use tree_sitter::Node;

use crate::builds::Backend;
use crate::edits::Edit;
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::Syntax;
use crate::outcome::Warning;

/// The languages that can be edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    C,
    Cpp,
    Java,
    Python,
}

impl Lang {
    pub fn of(toolchain: &Toolchain) -> Option<Self> {
        match toolchain.kind {
            LanguageKind::C => Some(Self::C),
            LanguageKind::Cpp => Some(Self::Cpp),
            LanguageKind::Java => Some(Self::Java),
            LanguageKind::Python => Some(Self::Python),
            _ => None,
        }
    }

    pub(crate) fn language(self) -> &'static dyn Language {
        match self {
            Self::C => &c::C { is_cpp: false },
            Self::Cpp => &c::C { is_cpp: true },
            Self::Java => &java::Java,
            Self::Python => &python::Python,
        }
    }
}

pub trait Language: Sync {
    fn grammar(&self) -> tree_sitter::Language;

    fn spelling(&self) -> &'static Spelling;

    fn variables<'t>(&self, syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>>;

    /// The edits that only this language needs.
    fn own_edits(&self, syntax: &Syntax, nodes: &[Node], names: &Names) -> Vec<Edit>;

    /// A statement that prints this text as it stands in quotes, in the program's own way.
    fn print(&self, syntax: &Syntax, text: &str) -> String;

    /// `forks` is whether a running program may be forked for each run.
    fn backend(&self, workspace: Arc<Workspace>, forks: bool) -> Box<dyn Backend>;

    /// Runs the program, and gives the lines of its stack at even times, each with the innermost first.
    fn samples(
        &self,
        workspace: &Workspace,
        input: &[u8],
        limits: Limits,
    ) -> Result<Vec<Vec<usize>>>;

    /// The parameter that copies a whole container at each call of this function, if one does.
    fn copied_parameter<'t>(&self, _syntax: &Syntax, _function: Node<'t>) -> Option<Node<'t>> {
        None
    }

    /// What its compiler says of the source that is nearly always a bug.
    fn warnings(&self, _workspace: &Workspace) -> Vec<Warning> {
        Vec::new()
    }

    fn risks(&self) -> Risks;
}

/// How a language writes what all have.
pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// A test that never holds.
    pub never: &'static str,
    /// What ends a simple statement.
    pub end: &'static str,
    /// What stands before the test of an `if`, and after it.
    pub around_test: [&'static str; 2],
    /// What makes a fraction of the whole number after it, if division needs that.
    pub cast: Option<&'static str>,
    /// The function that drops a sign.
    pub abs: &'static str,
}

impl Spelling {
    /// What C and Java share.
    const BRACES: Self = Self {
        and: " && ",
        or: " || ",
        not: "!",
        never: "false",
        end: ";",
        around_test: ["if (", ") "],
        cast: Some("(double) "),
        abs: "abs",
    };

    pub fn statement(&self, text: &str) -> String {
        format!("{text}{}", self.end)
    }

    pub fn when(&self, test: &str, statement: &str) -> String {
        format!("{}{test}{}{statement}", self.around_test[0], self.around_test[1])
    }
}

/// Patterns that find the calls which may write a file or run a command.
pub struct Risks {
    /// A string, which stays, or a comment, which goes.
    pub comment: &'static str,
    /// Uses of the risky names that do no harm. The arguments of these calls are never edited.
    pub harmless: String,
    pub risky: &'static str,
}
