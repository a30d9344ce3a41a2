//! A parsed source, and which parts of it may be edited.

use std::borrow::Cow;
use std::collections::HashMap;

use tree_sitter::{Node, Parser, Tree};

use crate::edit::Change;

/// The languages that can be edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python 3.
    Python,
}

pub struct Syntax<'a> {
    pub source: &'a [u8],
    pub dialect: Dialect,
    tree: Tree,
}

/// A node and all below it, in the order of the source, but for what is below those not `entered`.
pub fn walk_where<'t>(
    top: Node<'t>,
    entered: impl Fn(Node<'t>) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    let mut pending = vec![top];
    std::iter::from_fn(move || {
        let node = pending.pop()?;
        if entered(node) {
            let first = pending.len();
            pending.extend(node.children(&mut node.walk()));
            pending[first..].reverse();
        }
        Some(node)
    })
}

pub fn walk(top: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    walk_where(top, |_| true)
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The named children, without comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|part| !part.is_extra()).collect()
}

pub fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

pub fn parent_kind(node: Node<'_>) -> &str {
    node.parent().map_or("", |parent| parent.kind())
}

/// Whether the node is its parent's field of this name.
pub fn is_field(node: Node<'_>, name: &str) -> bool {
    node.parent().and_then(|parent| field(parent, name)) == Some(node)
}

pub fn is_call(node: Node<'_>) -> bool {
    matches!(node.kind(), "call" | "call_expression" | "method_invocation")
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "block" | "compound_statement" | "constructor_body" | "module")
}

pub fn is_loop(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement"
    )
}

/// Whether the node names a variable that is used here, and not declared.
pub fn is_use(node: Node) -> bool {
    let is_declared = is_field(node, "declarator")
        || is_field(node, "name")
        || is_field(node, "attribute")
        || matches!(
            parent_kind(node),
            "parameters"
                | "reference_declarator"
                | "structured_binding_declarator"
                | "preproc_params"
                | "inferred_parameters"
        );
    matches!(node.kind(), "identifier" | "field_identifier")
        && !is_declared
        && !is_field(node, "function")
}

/// Whether a node lies within another, or is that node.
pub fn is_within(inner: Node, outer: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

/// The name in a C declarator.
pub fn declared(declarator: Node<'_>) -> Option<Node<'_>> {
    let inner = |node: &Node<'_>| matches!(node.kind(), "identifier" | "field_identifier");
    let mut chain = std::iter::successors(Some(declarator), |&node| {
        field(node, "declarator").or(node.named_child(0))
    });
    chain.find(inner)
}

impl<'a> Syntax<'a> {
    pub fn parse(source: &'a [u8], dialect: Dialect) -> Self {
        let grammar = match dialect {
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("a grammar of this version");
        Self {
            source,
            dialect,
            tree: parser.parse(source, None).expect("a parser with no time limit"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    pub fn is_java(&self) -> bool {
        self.dialect == Dialect::Java
    }

    pub fn bytes(&self, node: Node<'_>) -> &'a [u8] {
        &self.source[node.byte_range()]
    }

    /// For looking at. Only `bytes` may be copied, as comments can be in any encoding.
    pub fn text(&self, node: Node<'_>) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes(node))
    }

    /// Its text with no white space, for comparing code.
    pub fn compact(&self, node: Node<'_>) -> String {
        self.text(node).split_whitespace().collect()
    }

    /// The changes that put each node in the other's place.
    pub fn exchange(&self, one: Node<'_>, other: Node<'_>) -> [Change; 2] {
        [
            Change::new(one.byte_range(), self.bytes(other)),
            Change::new(other.byte_range(), self.bytes(one)),
        ]
    }

    /// The blanks before a node, if it is the first thing on its line.
    pub fn indent(&self, node: Node<'_>) -> Option<&'a [u8]> {
        let before =
            &self.source[node.start_byte() - node.start_position().column..node.start_byte()];
        before.iter().all(u8::is_ascii_whitespace).then_some(before)
    }

    pub fn line_end(&self) -> &'static [u8] {
        if self.source.windows(2).any(|pair| pair == b"\r\n") { b"\r\n" } else { b"\n" }
    }

    /// The name of the function that a call calls, without its object.
    pub fn callee(&self, call: Node<'_>) -> Cow<'a, str> {
        let function = field(call, "function").unwrap_or(call);
        let name =
            ["field", "attribute", "name"].into_iter().find_map(|name| field(function, name));
        self.text(name.unwrap_or(function))
    }

    /// All nodes but those of imports, and of functions that nothing names: people paste whole
    /// libraries above their solution.
    pub fn editable(&self) -> Vec<Node<'_>> {
        let mut mentions: HashMap<&[u8], usize> = HashMap::new();
        for word in self.source.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_') {
            *mentions.entry(word).or_default() += 1;
        }
        let is_unused = |function: Node<'_>| {
            let name = field(function, "name").or_else(|| declared(field(function, "declarator")?));
            let name = name.map_or(&[][..], |name| self.bytes(name));
            mentions.get(name) == Some(&1) && name != b"main" && !name.starts_with(b"__")
        };
        let is_entered = |node: Node<'_>| match node.kind() {
            "function_definition" => !is_unused(node) || self.text(node).contains("operator"),
            "import_statement" | "import_from_statement" | "preproc_include" | "comment" => false,
            "import_declaration" | "package_declaration" | "line_comment" | "block_comment" => {
                false
            }
            _ => true,
        };
        walk_where(self.root(), is_entered).collect()
    }
}
