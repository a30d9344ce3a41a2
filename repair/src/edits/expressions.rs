//! Edits of one small expression: off by one, an operand too many, a test the wrong way round.

use tree_sitter::Node;

use crate::edits::edit::Kind;
use crate::edits::forms::indexed;
use crate::edits::names::Names;
use crate::edits::syntax::{Syntax, field, is_call, is_field, parent_form, parts, walk};
use crate::lang::{Form, HasForm};

pub const COMPARING: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];
const ARITHMETIC: [&str; 3] = ["+", "-", "*"];
const INTEGER_TYPES: [&str; 6] = ["int", "long", "short", "ll", "auto", "size_t"];

/// What the node could be replaced by.
pub fn offers(syntax: &Syntax, node: Node, names: &Names) -> Vec<(Kind, String)> {
    let text = syntax.text(node);
    let own = operator(syntax, node);
    let above = node.parent().map_or(String::new(), |parent| operator(syntax, parent));
    let is_compared = COMPARING.contains(&&*above);
    let mut offers = Vec::new();
    if is_count(syntax, node, names) && (is_compared || is_value(node)) {
        offers.extend(["+", "-"].map(|sign| (Kind::Offset, format!("{text} {sign} 1"))));
    }
    let is_bound = is_compared || is_field(node, "value") || parent_form(node) == Form::Arguments;
    if own == "*" && is_bound {
        offers.push((Kind::Scale, format!("4 * {text}")));
    }
    if LOGICAL.contains(&&*own) || ARITHMETIC.contains(&&*own) {
        let operands = parts(node).into_iter();
        offers.extend(operands.map(|operand| (Kind::Operand, syntax.text(operand).into())));
    }
    // What is left over from a negative number is negative in C.
    if let Some(size) = modulus(syntax, node).filter(|_| own == "-") {
        offers.push((Kind::Offset, format!("{text} + {}", syntax.text(size))));
    }
    offers.extend(opposites(syntax, node, &above).into_iter().map(|text| (Kind::Operator, text)));
    // `memset(a, 0, n * m)` clears only the start of the array.
    if let Some(array) = cleared_array(syntax, node) {
        offers.push((Kind::Size, format!("sizeof({})", syntax.text(array))));
    }
    offers
}

/// A whole number, with its sign.
pub fn number(syntax: &Syntax, node: Node) -> Option<i64> {
    let is_number = match node.form() {
        Form::Unary => true,
        Form::Number => {
            !syntax.text(node.parent()?).starts_with('-') || parent_form(node) != Form::Unary
        }
        _ => false,
    };
    syntax.text(node).parse::<i32>().ok().filter(|_| is_number).map(i64::from)
}

pub fn operator(syntax: &Syntax, node: Node) -> String {
    let is_binary = matches!(node.form(), Form::Binary | Form::Logical | Form::Comparison);
    node.child(1).filter(|_| is_binary).map_or(String::new(), |token| syntax.text(token).into())
}

/// Whether it joins two tests.
pub fn is_logical(syntax: &Syntax, node: Node) -> bool {
    LOGICAL.contains(&&*operator(syntax, node))
}

/// The `m` of `(node) % m`.
fn modulus<'a>(syntax: &Syntax, node: Node<'a>) -> Option<Node<'a>> {
    field(node.parent()?.parent().filter(|&top| operator(syntax, top) == "%")?, "right")
}

/// The `a` of `memset(a, 0, node)`.
fn cleared_array<'a>(syntax: &Syntax, node: Node<'a>) -> Option<Node<'a>> {
    let list = node.parent()?;
    let call = node.parent()?.parent()?;
    let [array, _, size] = parts(list)[..] else { return None };
    let is_memset = is_call(call) && syntax.callee(call) == "memset";
    (is_memset && is_field(list, "arguments") && size == node).then_some(array)
}

/// With a negation added or dropped, or with `++` on its other side.
fn opposites(syntax: &Syntax, node: Node, above: &str) -> Vec<String> {
    let text = syntax.text(node);
    let operand = parts(node).first().map(|&part| syntax.text(part));
    let is_number = number(syntax, node).is_some();
    match (node.form(), operand) {
        (Form::Not | Form::Unary, Some(operand)) if !is_number => {
            vec![operand.into()]
        }
        _ if node.is("in") && parent_form(node) == Form::Comparison => vec!["not in".into()],
        _ if node.is("not in") && node.child_count() > 0 => vec!["in".into()],
        (Form::Step, Some(name)) if is_value(node) => {
            let sign = if text.contains("++") { "++" } else { "--" };
            vec![format!("{name}{sign}"), format!("{sign}{name}")]
        }
        (kind, _)
            if (kind == Form::Name || is_call(node) || indexed(node).is_some())
                && is_truth(node, above) =>
        {
            vec![format!("{}{text}", if syntax.is_python() { "not " } else { "!" })]
        }
        _ => Vec::new(),
    }
}

fn is_truth(node: Node, above: &str) -> bool {
    let is_only_brackets = |parent: Node| {
        let is_negation = parent.form() == Form::Unary || parent.form() == Form::Not;
        is_field(parent, "condition") && parts(parent).len() == 1 && !is_negation
    };
    let is_condition = is_field(node, "condition") || node.parent().is_some_and(is_only_brackets);
    node.is_named() && (LOGICAL.contains(&above) || is_condition)
}

/// Whether the node is a whole index, argument, result or assigned value.
pub fn is_value(node: Node) -> bool {
    match parent_form(node) {
        Form::Arguments | Form::Indexes | Form::BracedList => true,
        Form::ArrayValues | Form::Dimension => true,
        Form::Return | Form::Tuple | Form::BareTuple | Form::Slice => true,
        Form::Subscript => node.prev_named_sibling().is_some(),
        Form::Initialised | Form::Declarator => is_field(node, "value"),
        kind => is_field(node, "index") || kind.is_assignment() && is_field(node, "right"),
    }
}

/// Whether it looks like a whole number that is worked out.
fn is_count(syntax: &Syntax, node: Node, names: &Names) -> bool {
    let is_integer = |name: Node, depth: usize| {
        names.find(&syntax.text(name), name).is_none_or(|variable| {
            let is_numeric = INTEGER_TYPES.iter().any(|word| variable.type_name.contains(word));
            let is_container = depth == 0 && variable.type_name.contains('<');
            variable.depth <= depth && (syntax.is_python() || is_numeric && !is_container)
        })
    };
    match node.form() {
        Form::Name => {
            let is_builtin = ["stdin", "stdout", "NULL", "int"].contains(&&*syntax.text(node));
            is_integer(node, 0) && !is_builtin
        }
        Form::Member => field(node, "field").is_some_and(|name| is_integer(name, 0)),
        Form::Subscript => {
            let array = walk(node).find(|part| part.form() == Form::Name);
            array.is_some_and(|name| is_integer(name, usize::MAX))
        }
        _ => {
            let is_plain = parts(node).into_iter().all(|operand| number(syntax, operand).is_none());
            ARITHMETIC.contains(&&*operator(syntax, node)) && is_plain
                || is_call(node) && ["len", "size", "length"].contains(&&*syntax.callee(node))
        }
    }
}
