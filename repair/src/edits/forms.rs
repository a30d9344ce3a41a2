//! The forms of code that all four languages have, whatever their grammars call them.

use std::borrow::Cow;
use std::iter::successors;

use tree_sitter::Node;

use crate::edits::expressions::operator;
use crate::edits::syntax::{Syntax, ancestors, field, is_block, is_call, is_field, parts};
use crate::lang::{Form, HasForm};

/// `object.name(arguments)`, or a plain function's call.
pub struct Call<'t> {
    pub object: Option<Node<'t>>,
    pub name: Cow<'t, str>,
    pub arguments: Vec<Node<'t>>,
}

pub fn call<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<Call<'t>> {
    let function = field(node, "function").unwrap_or(node);
    is_call(node).then(|| Call {
        object: field(function, "object").or(field(function, "argument")),
        name: syntax.callee(node),
        arguments: field(node, "arguments").map(parts).unwrap_or_default(),
    })
}

/// `target = value`, in a statement or a declaration.
#[derive(Clone, Copy)]
pub struct Assigned<'t> {
    pub target: Node<'t>,
    pub value: Node<'t>,
}

pub fn assigned<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Assigned<'t>> {
    let [target, value] = match node.form() {
        Form::Binding => ["left", "right"],
        Form::Assignment if syntax.bytes(field(node, "operator")?) == b"=" => ["left", "right"],
        Form::Initialised => ["declarator", "value"],
        Form::Declarator => ["name", "value"],
        _ => return None,
    };
    Some(Assigned { target: field(node, target)?, value: field(node, value)? })
}

/// Whether a value is the constant that sets a flag, or a chain such as `other = true`.
pub fn is_true(syntax: &Syntax, value: Node) -> bool {
    let chain = successors(Some(value), |&node| Some(assigned(syntax, node)?.value));
    chain.last().is_some_and(|last| ["1", "true", "True"].contains(&&*syntax.text(last)))
}

/// The array and the indexes of `array[index]`. Python may have several in one bracket.
pub fn indexed(node: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    if !matches!(node.form(), Form::Subscript) {
        return None;
    }
    let all = parts(node);
    let (&array, indexes) = all.split_first()?;
    let is_list = |index: &Node| matches!(index.form(), Form::Indexes | Form::Tuple);
    let unpacked =
        indexes.iter().flat_map(|index| if is_list(index) { parts(*index) } else { vec![*index] });
    Some((array, unpacked.collect()))
}

/// The values of a tuple, a list in braces, or a constructor's call.
pub fn listed<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<Vec<Node<'t>>> {
    match node.form() {
        Form::BracedList | Form::ArrayValues | Form::Tuple | Form::List | Form::Arguments => {
            Some(parts(node))
        }
        Form::CompoundLiteral | Form::ArrayCreation => listed(syntax, field(node, "value")?),
        Form::Creation => listed(syntax, field(node, "arguments")?),
        _ => call(syntax, node).filter(|call| call.arguments.len() > 1).map(|call| call.arguments),
    }
}

/// The test of an `if` or a loop, without its brackets.
pub fn condition(statement: Node<'_>) -> Option<Node<'_>> {
    let test = field(statement, "condition")?;
    let is_brackets = matches!(test.form(), Form::ConditionClause | Form::Brackets);
    if is_brackets { parts(test).pop() } else { Some(test) }
}

/// The `if` or the loop in whose test a node stands.
pub fn tested_by(node: Node<'_>) -> Option<Node<'_>> {
    successors(Some(node), Node::parent).find(|&above| is_field(above, "condition"))?.parent()
}

/// The operands of a chain of `||`, or the test itself if it is none.
pub fn alternatives<'t>(syntax: &Syntax, test: Node<'t>) -> Vec<Node<'t>> {
    chained(syntax, test, ["||", "or"])
}

/// The operands of a chain of `&&`, or the test itself if it is none.
pub fn conjuncts<'t>(syntax: &Syntax, test: Node<'t>) -> Vec<Node<'t>> {
    chained(syntax, test, ["&&", "and"])
}

fn chained<'t>(syntax: &Syntax, test: Node<'t>, signs: [&str; 2]) -> Vec<Node<'t>> {
    if !signs.contains(&&*operator(syntax, test)) {
        return vec![test];
    }
    parts(test).into_iter().flat_map(|operand| chained(syntax, operand, signs)).collect()
}

/// The array and the indexes of a whole `array[row][column]`, with any number of brackets.
pub fn entry(node: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    let is_whole = node.parent().and_then(indexed).is_none_or(|(array, _)| array != node);
    let (mut array, mut indexes) = indexed(node).filter(|_| is_whole)?;
    while let Some((outer, earlier)) = indexed(array) {
        array = outer;
        indexes.splice(0..0, earlier);
    }
    Some((array, indexes))
}

/// The one statement of a body, in braces or not.
pub fn only_statement(body: Node<'_>) -> Option<Node<'_>> {
    match parts(body)[..] {
        [only] if is_block(body) || body.form() == Form::Else => only_statement(only),
        _ => (!is_block(body)).then_some(body),
    }
}

/// The function or method that a node is in.
pub fn function_of(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|above| matches!(above.form(), Form::Function | Form::Method))
}
