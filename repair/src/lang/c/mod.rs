//! C and C++.

mod builds;
mod declarations;
mod formats;
mod sampler;
mod slips;
mod variables;
mod warnings;

use std::sync::Arc;

use mazejudge_base::run::Limits;
use mazejudge_runner::{Result, Workspace};
use tree_sitter::Node;

use super::{Form, Language, Risks, Spelling};
use crate::builds::Backend;
use crate::edits::Edit;
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::{Syntax, field, walk};
use crate::outcome::Warning;

pub const COMMENT: &str = r#"(?s)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//[^\n]*|/\*.*?\*/"#;
const HARMLESS: &str = r#"(?x)
      \b f(re)?open \s* \( \s* "[^"]*" \s* , \s* "r[bt]?"
    | \b system \s* \( \s* "(?i:pause|cls)" \s* \)
    | \# \s* include \s* ( < (bits/stdc\+\+\.h | c?[a-z_]+ | (assert|ctype|float|inttypes|limits|malloc|math|memory|std[a-z]+|string|time)\.h) > | "bits/stdc\+\+\.h" )
    | \. \s* remove \b"#;
/// Any other header may have such calls of its own.
const RISKY: &str = r"(?x) \# \s* include | \b (
      _?w?f?(re|d)?open(_s|at|64)? | _?creat | (basic_)?w?o?fstream | w?filebuf | filesystem | remove | rename
    | _?unlink | _?rmdir | f?truncate | _?w?system | _?popen | _?exec[lv]\w* | \w*spawn\w* | fork | syscall | _*asm_*
) \b";
const CONTAINERS: [&str; 6] = ["vector", "string", "map", "set", "deque", "queue"];

pub struct C {
    pub is_cpp: bool,
}

impl Language for C {
    fn grammar(&self) -> tree_sitter::Language {
        if self.is_cpp { tree_sitter_cpp::LANGUAGE.into() } else { tree_sitter_c::LANGUAGE.into() }
    }

    fn spelling(&self) -> &'static Spelling {
        &Spelling { never: "0", ..Spelling::BRACES }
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

    fn own_edits(&self, syntax: &Syntax, nodes: &[Node], names: &Names) -> Vec<Edit> {
        let mut edits = Vec::new();
        declarations::add(syntax, nodes, names, &mut edits);
        formats::add(syntax, nodes, names, &mut edits);
        slips::add(syntax, nodes, &mut edits);
        edits
    }

    /// With both kinds of output, the two could come out of order.
    fn print(&self, syntax: &Syntax, text: &str) -> String {
        if syntax.text(syntax.root()).contains("cout") {
            format!("std::cout << \"{text}\";")
        } else {
            format!("printf(\"{}\");", text.replace('%', "%%"))
        }
    }

    fn backend(&self, workspace: Arc<Workspace>, forks: bool) -> Box<dyn Backend> {
        Box::new(builds::Native::new(
            workspace,
            if self.is_cpp { super::Lang::Cpp } else { super::Lang::C },
            forks,
        ))
    }

    fn copied_parameter<'t>(&self, syntax: &Syntax, function: Node<'t>) -> Option<Node<'t>> {
        walk(field(function, "declarator")?).find(|&node| {
            let is_container = field(node, "type")
                .is_some_and(|kind| CONTAINERS.iter().any(|name| syntax.text(kind).contains(name)));
            node.kind() == "parameter_declaration"
                && is_container
                && !syntax.text(node).contains(['&', '*', '['])
        })
    }

    fn warnings(&self, workspace: &Workspace) -> Vec<Warning> {
        warnings::warnings(workspace)
    }

    fn risks(&self) -> Risks {
        Risks { comment: COMMENT, harmless: HARMLESS.into(), risky: RISKY }
    }
}

pub fn form(name: &str) -> Option<Form> {
    Some(match name {
        "identifier" => Form::Name,
        "field_identifier" => Form::FieldName,
        "number_literal" => Form::Number,
        "char_literal" => Form::Letter,
        "string_literal" => Form::Text,
        "call_expression" => Form::Call,
        "argument_list" => Form::Arguments,
        "field_expression" => Form::Member,
        "subscript_expression" => Form::Subscript,
        "subscript_argument_list" => Form::Indexes,
        "binary_expression" => Form::Binary,
        "unary_expression" => Form::Unary,
        "pointer_expression" => Form::Pointer,
        "conditional_expression" => Form::Choice,
        "parenthesized_expression" => Form::Brackets,
        "condition_clause" => Form::ConditionClause,
        "comma_expression" => Form::Comma,
        "lambda_expression" => Form::Lambda,
        "update_expression" => Form::Step,
        "assignment_expression" => Form::Assignment,
        "initializer_list" => Form::BracedList,
        "initializer_pair" => Form::DesignatedValue,
        "compound_literal_expression" => Form::CompoundLiteral,
        "structured_binding_declarator" => Form::Pattern,
        "compound_statement" => Form::Block,
        "translation_unit" => Form::File,
        "expression_statement" => Form::Simple,
        "if_statement" => Form::If,
        "else_clause" => Form::Else,
        "switch_statement" => Form::Switch,
        "case_statement" => Form::Case,
        "for_statement" => Form::For,
        "for_range_loop" => Form::ForEach,
        "while_statement" => Form::While,
        "do_statement" => Form::DoWhile,
        "return_statement" => Form::Return,
        "break_statement" => Form::Break,
        "continue_statement" => Form::Continue,
        "goto_statement" => Form::Goto,
        "declaration" => Form::Declaration,
        "init_declarator" => Form::Initialised,
        "array_declarator" => Form::ArrayDeclarator,
        "reference_declarator" => Form::Reference,
        "parameter_declaration" => Form::Parameter,
        "preproc_params" => Form::Parameters,
        "primitive_type" => Form::PrimitiveType,
        "function_definition" => Form::Function,
        "struct_specifier" | "class_specifier" => Form::Class,
        "type_definition" => Form::TypeDefinition,
        "alias_declaration" => Form::Alias,
        "preproc_def" => Form::Constant,
        "preproc_function_def" => Form::Macro,
        "preproc_if" | "preproc_ifdef" => Form::Conditional,
        "preproc_include" => Form::Import,
        "comment" => Form::Comment,
        _ => return None,
    })
}
