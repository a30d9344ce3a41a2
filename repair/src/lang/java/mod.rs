//! Java.

mod builds;
mod host;
mod sampler;
mod variables;

use std::sync::Arc;

use mazejudge_base::run::Limits;
use mazejudge_runner::{Result, Workspace};
use tree_sitter::Node;

use super::{Form, Language, Risks, Spelling};
use crate::builds::Backend;
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::Syntax;
use crate::edits::{Change, Edit, Kind};

const HARMLESS: &str = r"Print(Writer|Stream)\s*\(\s*(new\s+\w+\s*\(\s*)*System\.out|File(Reader|InputStream|NotFoundException)";
const RISKY: &str = r"\b(File\w*|RandomAccessFile|Paths?|nio|Runtime|Process\w*|reflect|net|Formatter)\b|Print(Writer|Stream)\s*\(";
/// What reads a file by its name, and what reads standard input in the same way.
const READERS: [(&str, &str); 3] = [
    ("newFileReader(\"", "new java.io.InputStreamReader(System.in)"),
    ("newFileInputStream(\"", "System.in"),
    ("newFile(\"", "System.in"),
];

pub struct Java;

impl Language for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn spelling(&self) -> &'static Spelling {
        &Spelling { abs: "Math.abs", ..Spelling::BRACES }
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
            let mut offer = |kind, text: &str| {
                edits.push(Edit::new(kind, [Change::new(node.byte_range(), text)]))
            };
            let is_of_a_variable =
                node.parent().is_some_and(|parent| parent.kind() == "local_variable_declaration");
            match node.kind() {
                "integral_type" if is_of_a_variable && syntax.text(node) == "int" => {
                    offer(Kind::Declaration, "long");
                    offer(Kind::Declaration, "double");
                }
                "object_creation_expression" => {
                    let reader = READERS
                        .iter()
                        .find(|(opening, _)| syntax.compact(node).starts_with(opening));
                    reader
                        .into_iter()
                        .for_each(|(_, standard)| offer(Kind::StandardInput, standard));
                }
                _ => {}
            }
        }
        edits
    }

    fn print(&self, _: &Syntax, text: &str) -> String {
        match text.strip_suffix("\\n") {
            Some(line) => format!("System.out.println(\"{line}\");"),
            None => format!("System.out.print(\"{text}\");"),
        }
    }

    fn backend(&self, workspace: Arc<Workspace>, _forks: bool) -> Box<dyn Backend> {
        Box::new(builds::Hosted::new(workspace))
    }

    fn risks(&self) -> Risks {
        Risks { comment: super::c::COMMENT, harmless: HARMLESS.into(), risky: RISKY }
    }
}

pub fn form(name: &str) -> Option<Form> {
    Some(match name {
        "identifier" => Form::Name,
        "decimal_integer_literal" => Form::Number,
        "character_literal" => Form::Letter,
        "string_literal" => Form::Text,
        "method_invocation" => Form::Call,
        "argument_list" => Form::Arguments,
        "object_creation_expression" => Form::Creation,
        "field_access" => Form::Member,
        "array_access" => Form::Subscript,
        "binary_expression" => Form::Binary,
        "unary_expression" => Form::Unary,
        "ternary_expression" => Form::Choice,
        "parenthesized_expression" => Form::Brackets,
        "lambda_expression" => Form::Lambda,
        "update_expression" => Form::Step,
        "assignment_expression" => Form::Assignment,
        "array_initializer" => Form::ArrayValues,
        "array_creation_expression" => Form::ArrayCreation,
        "dimensions_expr" => Form::Dimension,
        "block" | "constructor_body" => Form::Block,
        "expression_statement" => Form::Simple,
        "if_statement" => Form::If,
        "switch_expression" => Form::Switch,
        "for_statement" => Form::For,
        "enhanced_for_statement" => Form::ForEach,
        "while_statement" => Form::While,
        "do_statement" => Form::DoWhile,
        "return_statement" => Form::Return,
        "break_statement" => Form::Break,
        "continue_statement" => Form::Continue,
        "local_variable_declaration" => Form::Declaration,
        "variable_declarator" => Form::Declarator,
        "inferred_parameters" => Form::Parameters,
        "method_declaration" => Form::Method,
        "class_declaration" => Form::Class,
        "import_declaration" | "package_declaration" => Form::Import,
        "line_comment" | "block_comment" => Form::Comment,
        _ => return None,
    })
}
