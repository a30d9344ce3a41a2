//! Python 3.

mod builds;
mod sampler;
mod variables;

use std::sync::Arc;

use mazejudge_base::run::Limits;
use mazejudge_runner::{Result, Workspace};
use tree_sitter::Node;

use super::{Form, Language, Risks, Spelling};
use crate::builds::Backend;
use crate::edits::forms::call;
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::Syntax;
use crate::edits::{Change, Edit, Kind};

const COMMENT: &str = r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#[^\n]*"#;
const HARMLESS: &str = r#"(?xm)
      \b open \s* \( \s* (0 | "[^"]*" | '[^']*') \s* (, \s* ["']r[bt]?["'] \s*)? \)
    | ^ \s* from \s+ MODULE \s+ import \b
    | ^ \s* import \s+ MODULE (\s* , \s* MODULE)* \s* $"#;
const PURE_MODULES: &str = "(array|bisect|collections|copy|dataclasses|enum|functools|heapq|itertools|math|queue|re|string|sys|threading|time|typing|__future__)";
/// Any other module may have such calls of its own.
const RISKY: &str = r"\b(import|open|exec|eval|__import__|getattr|modules|breakpoint)\b";

pub struct Python;

impl Language for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn spelling(&self) -> &'static Spelling {
        &Spelling {
            and: " and ",
            or: " or ",
            not: "not ",
            never: "False",
            end: "",
            around_test: ["if ", ": "],
            cast: None,
            abs: "abs",
        }
    }

    fn variables<'t>(&self, syntax: &Syntax<'t>, nodes: &[Node<'t>]) -> Vec<Variable<'t>> {
        variables::all(syntax, nodes)
    }

    fn samples(
        &self,
        workspace: &Workspace,
        input: &[u8],
        limits: Limits,
    ) -> Result<Vec<Vec<usize>>> {
        sampler::samples(workspace, input, limits)
    }

    fn own_edits(&self, syntax: &Syntax, nodes: &[Node], _: &Names) -> Vec<Edit> {
        let mut edits = Vec::new();
        for &node in nodes {
            let offers = match (node.kind(), call(syntax, node)) {
                ("/", _) => vec![(Kind::Operator, "//".into())],
                ("//", _) => vec![(Kind::Operator, "/".into())],
                ("^", _) => vec![(Kind::Operator, "**".into())],
                (_, Some(call)) => other_calls(&call.name, &syntax.text(node)),
                _ => Vec::new(),
            };
            edits.extend(
                offers
                    .into_iter()
                    .map(|(kind, text)| Edit::new(kind, [Change::new(node.byte_range(), text)])),
            );
        }
        edits
    }

    fn print(&self, _: &Syntax, text: &str) -> String {
        match text.strip_suffix("\\n") {
            Some(line) => format!("print(\"{line}\")"),
            None => format!("print(\"{text}\", end=\"\")"),
        }
    }

    fn backend(&self, workspace: Arc<Workspace>, forks: bool) -> Box<dyn Backend> {
        Box::new(builds::Interpreted { workspace, forks })
    }

    fn risks(&self) -> Risks {
        Risks { comment: COMMENT, harmless: HARMLESS.replace("MODULE", PURE_MODULES), risky: RISKY }
    }
}

/// What a call of this name may have been meant as.
fn other_calls(name: &str, code: &str) -> Vec<(Kind, String)> {
    let Some(arguments) = code.strip_prefix(name) else { return Vec::new() };
    match name {
        "input" => {
            vec![(Kind::Slip, format!("int({code})")), (Kind::Slip, format!("float({code})"))]
        }
        "int" => vec![
            (Kind::Slip, format!("float{arguments}")),
            (Kind::Slip, format!("round{arguments}")),
        ],
        "float" => vec![(Kind::Slip, format!("int{arguments}"))],
        "open"
            if !arguments.contains(',')
                || arguments.contains("'r'")
                || arguments.contains("\"r\"") =>
        {
            vec![(Kind::StandardInput, "open(0)".into())]
        }
        _ => Vec::new(),
    }
}

pub fn form(name: &str) -> Option<Form> {
    Some(match name {
        "identifier" => Form::Name,
        "integer" => Form::Number,
        "string" => Form::Text,
        "call" => Form::Call,
        "argument_list" => Form::Arguments,
        "subscript" => Form::Subscript,
        "slice" => Form::Slice,
        "binary_operator" => Form::Binary,
        "boolean_operator" => Form::Logical,
        "comparison_operator" => Form::Comparison,
        "unary_operator" => Form::Unary,
        "not_operator" => Form::Not,
        "conditional_expression" => Form::Choice,
        "parenthesized_expression" => Form::Brackets,
        "assignment" => Form::Binding,
        "augmented_assignment" => Form::CompoundBinding,
        "named_expression" => Form::NamedValue,
        "list" => Form::List,
        "tuple" => Form::Tuple,
        "expression_list" => Form::BareTuple,
        "list_comprehension" => Form::Comprehension,
        "pattern_list" | "tuple_pattern" => Form::Pattern,
        "block" | "module" => Form::Block,
        "expression_statement" => Form::Simple,
        "if_statement" => Form::If,
        "else_clause" => Form::Else,
        "elif_clause" => Form::ElseIf,
        "for_statement" => Form::For,
        "while_statement" => Form::While,
        "return_statement" => Form::Return,
        "break_statement" => Form::Break,
        "continue_statement" => Form::Continue,
        "parameters" => Form::Parameters,
        "function_definition" => Form::Function,
        "import_statement" | "import_from_statement" | "future_import_statement" => Form::Import,
        "comment" => Form::Comment,
        _ => return None,
    })
}
