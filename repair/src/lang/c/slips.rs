//! Edits that undo what beginners write in C.

use tree_sitter::Node;

use crate::edits::forms::call;
use crate::edits::statements::{is_simple, starts_afresh};
use crate::edits::syntax::{Syntax, ancestors, field, is_block, is_field, is_loop, parts};
use crate::edits::{Change, Edit, Kind};

/// How many of the statements after a body with no braces may have been meant to be in it.
const MAX_STRAYS: usize = 3;

pub fn add(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    for &node in nodes {
        let single = [
            stray_semicolon(syntax, node),
            fraction_kept(syntax, node),
            squared(syntax, node),
            without_else(node),
            ended_case(node),
        ];
        edits.extend(single.into_iter().flatten().map(|change| Edit::new(Kind::Slip, [change])));
        edits.extend(
            first_values(node).into_iter().map(|change| Edit::new(Kind::Declaration, [change])),
        );
        edits.extend(
            with_braces(syntax, node).into_iter().map(|changes| Edit::new(Kind::Slip, changes)),
        );
    }
}

fn is_body(node: Node) -> bool {
    let is_of_a_loop = is_field(node, "body") && node.parent().is_some_and(is_loop);
    is_of_a_loop
        || is_field(node, "consequence")
        || node.is_named() && node.parent().is_some_and(|parent| parent.kind() == "else_clause")
}

/// `if (…);`
fn stray_semicolon(syntax: &Syntax, node: Node) -> Option<Change> {
    (is_body(node) && syntax.bytes(node) == b";").then(|| Change::new(node.byte_range(), ""))
}

/// C's `abs` drops the fraction too.
fn fraction_kept(syntax: &Syntax, node: Node) -> Option<Change> {
    call(syntax, node).filter(|call| call.name == "abs")?;
    Some(Change::new(field(node, "function")?.byte_range(), "fabs"))
}

/// `x ^ 2`
fn squared(syntax: &Syntax, node: Node) -> Option<Change> {
    let base = field(node, "left").filter(|_| syntax.compact(node).ends_with("^2"))?;
    Some(Change::new(node.byte_range(), format!("{0} * {0}", syntax.text(base))))
}

fn without_else(node: Node) -> Option<Change> {
    let body = parts(node).pop().filter(|_| node.kind() == "else_clause")?;
    Some(Change::new(node.start_byte()..body.start_byte(), ""))
}

fn ended_case(node: Node) -> Option<Change> {
    let last = parts(node)
        .pop()
        .filter(|last| node.kind() == "case_statement" && last.kind() == "expression_statement")?;
    Some(Change::at(last.end_byte(), " break;"))
}

/// For a local variable that is declared with no value.
fn first_values(declarator: Node) -> Vec<Change> {
    let is_declared = declarator.parent().is_some_and(|parent| {
        parent.kind() == "declaration"
            && field(parent, "type").is_some_and(|kind| kind.kind() != "template_type")
            && field(parent, "type") != Some(declarator)
    });
    let values: &[&str] = match declarator.kind() {
        _ if !is_declared || !ancestors(declarator).any(is_block) => &[],
        "identifier" => &[" = 0", " = 1"],
        "array_declarator" => &[" = {0}"],
        _ => &[],
    };
    values.iter().map(|value| Change::at(declarator.end_byte(), *value)).collect()
}

/// Takes the next statements into a body that has no braces.
fn with_braces(syntax: &Syntax, body: Node) -> Vec<Vec<Change>> {
    if !is_body(body) || !is_simple(syntax, body) {
        return Vec::new();
    }
    let owner = ancestors(body)
        .find(|&above| starts_afresh(above))
        .filter(|owner| owner.end_byte() == body.end_byte());
    let later = std::iter::successors(
        owner.and_then(|owner| owner.next_named_sibling()),
        Node::next_named_sibling,
    );
    let strays = later.filter(|node| !node.is_extra()).take(MAX_STRAYS);
    strays
        .map(|last| vec![Change::at(body.start_byte(), "{ "), Change::at(last.end_byte(), " }")])
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;

    #[test]
    fn slips_of_c_are_undone() {
        assert_offered("if (n); go();", "if (n) go();");
        assert_offered("int sum, n;", "int sum = 0, n;");
        assert_offered("while (n) go(); n--;", "while (n) { go(); n--; }");
        assert_offered("go(abs(x));", "go(fabs(x));");
    }
}
