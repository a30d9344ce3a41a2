//! What a node of a syntax tree is, whatever its grammar calls it.

use tree_sitter::Node;

use super::{c, java, python};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Name,
    FieldName,
    Number,
    /// A character in quotes.
    Letter,
    /// A string in quotes.
    Text,
    Call,
    Arguments,
    Creation,
    Member,
    Subscript,
    /// The brackets of a C++ subscript.
    Indexes,
    Slice,
    Binary,
    /// Python's `and` and `or`. Elsewhere they are binary, as comparisons are.
    Logical,
    Comparison,
    Unary,
    Not,
    Pointer,
    /// `a ? b : c`.
    Choice,
    Brackets,
    ConditionClause,
    Comma,
    Lambda,
    /// `++` or `--`.
    Step,
    /// An expression, with any sign: `=` or `+=`.
    Assignment,
    /// Python's `=`, which is no expression.
    Binding,
    CompoundBinding,
    /// `:=`.
    NamedValue,
    BracedList,
    DesignatedValue,
    CompoundLiteral,
    ArrayValues,
    ArrayCreation,
    Dimension,
    List,
    Tuple,
    BareTuple,
    Comprehension,
    /// Several names that take one value apart.
    Pattern,
    Block,
    /// The top of a C source.
    File,
    /// An expression as a statement.
    Simple,
    If,
    Else,
    ElseIf,
    Switch,
    Case,
    For,
    ForEach,
    While,
    DoWhile,
    Return,
    Break,
    Continue,
    Goto,
    Declaration,
    /// C's declarator with a first value.
    Initialised,
    /// Java's, with or without one.
    Declarator,
    ArrayDeclarator,
    Reference,
    Parameter,
    Parameters,
    PrimitiveType,
    Function,
    Method,
    Class,
    TypeDefinition,
    Alias,
    /// `#define` with no parameters.
    Constant,
    Macro,
    /// `#if`.
    Conditional,
    Import,
    Comment,
    OtherStatement,
    OtherDeclaration,
    OtherOperation,
    /// Signs and keywords too.
    Other,
}

impl Form {
    pub fn is_statement(self) -> bool {
        use Form::*;
        matches!(
            self,
            Block
                | Simple
                | If
                | Case
                | For
                | While
                | DoWhile
                | Return
                | Break
                | Continue
                | Goto
                | Switch
                | ForEach
                | OtherStatement
        )
    }

    pub fn is_declaration(self) -> bool {
        matches!(self, Self::Declaration | Self::Parameter | Self::Method | Self::OtherDeclaration)
    }

    pub fn is_assignment(self) -> bool {
        matches!(self, Self::Assignment | Self::Binding | Self::CompoundBinding)
    }

    /// Whether a sign in it is an operator, and not a part of a pointer or a template.
    pub fn is_operation(self) -> bool {
        use Form::*;
        self.is_assignment()
            || matches!(self, Binary | Logical | Comparison | Unary | Not | Step | OtherOperation)
    }
}

pub trait HasForm {
    fn form(&self) -> Form;

    /// Whether it is this sign or keyword.
    fn is(&self, token: &str) -> bool;
}

impl HasForm for Node<'_> {
    /// No two grammars give one name to different things.
    fn form(&self) -> Form {
        if !self.is_named() {
            return Form::Other;
        }
        let name = self.kind();
        match c::form(name).or_else(|| java::form(name)).or_else(|| python::form(name)) {
            Some(form) => form,
            None if name.ends_with("statement") => Form::OtherStatement,
            None if name.ends_with("declaration") => Form::OtherDeclaration,
            None if name.ends_with("_expression") => Form::OtherOperation,
            None => Form::Other,
        }
    }

    fn is(&self, token: &str) -> bool {
        self.kind() == token
    }
}
