//! A parsed source, and which parts of it may be edited.

use std::borrow::Cow;
use std::collections::HashMap;

use tree_sitter::{Node, Parser, Tree};

use crate::edits::edit::Change;
use crate::lang::{Form, HasForm, Lang, Spelling};

pub struct Syntax<'a> {
    pub source: &'a [u8],
    pub lang: Lang,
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

pub fn parent_form(node: Node<'_>) -> Form {
    node.parent().map_or(Form::Other, |parent| parent.form())
}

/// Whether the node is its parent's field of this name.
pub fn is_field(node: Node<'_>, name: &str) -> bool {
    node.parent().and_then(|parent| field(parent, name)) == Some(node)
}

pub fn is_call(node: Node<'_>) -> bool {
    matches!(node.form(), Form::Call)
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(node.form(), Form::Block)
}

pub fn is_loop(node: Node<'_>) -> bool {
    matches!(node.form(), Form::For | Form::ForEach | Form::While | Form::DoWhile)
}

/// Whether the node names a variable that is used here, and not declared.
pub fn is_use(node: Node) -> bool {
    let is_declared = is_field(node, "declarator")
        || is_field(node, "name")
        || is_field(node, "attribute")
        || matches!(parent_form(node), Form::Parameters | Form::Reference | Form::Pattern);
    matches!(node.form(), Form::Name | Form::FieldName)
        && !is_declared
        && !is_field(node, "function")
}

/// Whether a node lies within another, or is that node.
pub fn is_within(inner: Node, outer: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

/// The name in a C declarator.
pub fn declared(declarator: Node<'_>) -> Option<Node<'_>> {
    let inner = |node: &Node<'_>| matches!(node.form(), Form::Name | Form::FieldName);
    let mut chain = std::iter::successors(Some(declarator), |&node| {
        field(node, "declarator").or(node.named_child(0))
    });
    chain.find(inner)
}

impl<'a> Syntax<'a> {
    pub fn parse(source: &'a [u8], lang: Lang) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&lang.language().grammar()).expect("a grammar of this version");
        Self {
            source,
            lang,
            tree: parser.parse(source, None).expect("a parser with no time limit"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn spelling(&self) -> &'static Spelling {
        self.lang.language().spelling()
    }

    pub fn is_python(&self) -> bool {
        self.lang == Lang::Python
    }

    pub fn is_java(&self) -> bool {
        self.lang == Lang::Java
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
        let is_entered = |node: Node<'_>| match node.form() {
            Form::Function => !is_unused(node) || self.text(node).contains("operator"),
            Form::Import | Form::Comment => false,

            _ => true,
        };
        walk_where(self.root(), is_entered).collect()
    }
}
