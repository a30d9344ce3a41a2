//! Edits that undo what beginners write in any language.

use tree_sitter::Node;

use super::edit::{Change, Edit, Kind};
use super::expressions::{is_logical, number, operator};
use super::forms::{assigned, condition};
use super::prints::printable;
use super::syntax::{Syntax, ancestors, field, is_call, parent_form, parts, walk};
use crate::lang::{Form, HasForm};

/// With more messages, trying each in each other's place is a guess.
const MAX_MESSAGES: usize = 8;

pub fn add(syntax: &Syntax, nodes: &[Node], edits: &mut Vec<Edit>) {
    for &node in nodes {
        let texts = [
            unchained(syntax, node),
            with_cast(syntax, node),
            returned(syntax, node),
            with_else(syntax, node),
        ];
        let texts = texts.into_iter().flatten().chain(regrouped(syntax, node));
        edits.extend(
            texts.map(|text| Edit::new(Kind::Slip, [Change::new(node.byte_range(), text)])),
        );
        let together = [all_joined_otherwise(syntax, node), shifted_loop(syntax, node)];
        edits
            .extend(together.into_iter().flatten().map(|changes| Edit::new(Kind::Bounds, changes)));
    }
    let mut messages = printable(syntax, nodes);
    messages.retain(|literal| {
        literal.text.replace("\\n", "").contains(char::is_alphabetic)
            && !literal.text.contains(['%', '{'])
    });
    for one in messages.iter().filter(|_| messages.len() <= MAX_MESSAGES) {
        for other in &messages {
            edits.push(Edit::new(Kind::SimilarName, [one.replaced(&*other.text)]));
            edits.push(Edit::new(
                Kind::Exchange,
                [one.replaced(&*other.text), other.replaced(&*one.text)],
            ));
        }
    }
}

/// `a < b < c`, where that compares a truth with `c`.
fn unchained(syntax: &Syntax, node: Node) -> Option<String> {
    let is_comparison = |node: Node| {
        operator(syntax, node).contains(['<', '>', '=']) && node.form() == Form::Binary
    };
    let [left, right] = parts(node)[..] else { return None };
    let middle = field(left, "right").filter(|_| is_comparison(node) && is_comparison(left))?;
    let [left, middle, right] = [left, middle, right].map(|part| syntax.text(part));
    Some(format!("{left}{}{middle} {} {right}", syntax.spelling().and, operator(syntax, node)))
}

/// A division of whole numbers drops the fraction.
fn with_cast(syntax: &Syntax, node: Node) -> Option<String> {
    let cast = syntax.spelling().cast.filter(|_| operator(syntax, node) == "/")?;
    Some(format!("{cast}{}", syntax.text(node)))
}

/// `a + b / c` for `(a + b) / c`, and `a / b * c` for `a / (b * c)`.
fn regrouped(syntax: &Syntax, node: Node) -> Vec<String> {
    let [left, right] = parts(node)[..] else { return Vec::new() };
    let sign = operator(syntax, node);
    let is_arithmetic = |sign: &str| ["+", "-", "*", "/", "%"].contains(&sign);
    let mut texts = Vec::new();
    if let [first, second] = parts(right)[..]
        && is_arithmetic(&sign)
        && is_arithmetic(&operator(syntax, right))
    {
        let [left, first, second] = [left, first, second].map(|part| syntax.text(part));
        texts.push(format!("({left} {sign} {first}) {} {second}", operator(syntax, right)));
    }
    if let [first, second] = parts(left)[..]
        && is_arithmetic(&sign)
        && ["-", "*", "/", "%"].contains(&&*operator(syntax, left))
    {
        let [first, second, right] = [first, second, right].map(|part| syntax.text(part));
        texts.push(format!("{first} {} ({second} {sign} {right})", operator(syntax, left)));
    }
    texts
}

/// A function calls itself, and drops the result.
fn returned(syntax: &Syntax, statement: Node) -> Option<String> {
    let call = statement
        .named_child(0)
        .filter(|&call| statement.form() == Form::Simple && is_call(call))?;
    let function = super::forms::function_of(statement)?;
    let head = field(function, "name").or(field(function, "declarator"))?;
    let is_own = syntax.text(head).split('(').next()?.trim() == syntax.callee(call);
    is_own.then(|| format!("return {}", syntax.text(statement)))
}

/// The keyword of an `if` that follows another, which may have been meant as its `else`.
fn with_else(syntax: &Syntax, keyword: Node) -> Option<String> {
    let statement =
        keyword.parent().filter(|parent| keyword.is("if") && parent.form() == Form::If)?;
    statement.prev_named_sibling().filter(|before| before.form() == Form::If)?;
    Some(if syntax.is_python() { "elif" } else { "else if" }.into())
}

/// Each `&&` of a whole test as `||`, and the reverse.
fn all_joined_otherwise(syntax: &Syntax, test: Node) -> Option<Vec<Change>> {
    if !is_logical(syntax, test) || ancestors(test).any(|above| is_logical(syntax, above)) {
        return None;
    }
    let [and, or] = [syntax.spelling().and, syntax.spelling().or].map(str::trim);
    let signs =
        walk(test).filter(|&node| is_logical(syntax, node)).filter_map(|node| node.child(1));
    Some(
        signs
            .map(|sign| Change::new(sign.byte_range(), if sign.is(and) { or } else { and }))
            .collect(),
    )
}

/// `for (i = 0; i < n; …)` as `for (i = 1; i <= n; …)`, and the reverse.
fn shifted_loop(syntax: &Syntax, statement: Node) -> Option<Vec<Change>> {
    let start = field(statement, "initializer").or(field(statement, "init"))?;
    let first = walk(start).find_map(|node| assigned(syntax, node))?.value;
    let sign = condition(statement)?.child(1).filter(|&sign| parent_form(sign) == Form::Binary)?;
    let (step, other) =
        if sign.is("<") { (1, "<=") } else { sign.is("<=").then_some((-1, "<"))? };
    let first_value = number(syntax, first)? + step;
    Some(vec![
        Change::new(first.byte_range(), first_value.to_string()),
        Change::new(sign.byte_range(), other),
    ])
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;

    #[test]
    fn beginners_slips_are_undone() {
        assert_offered("if (0 < n < 9) go();", "if (0 < n && n < 9) go();");
        assert_offered("x = a / b;", "x = (double) a / b;");
        assert_offered("x = a + b / 2;", "x = (a + b) / 2;");
        assert_offered("if (a || b || c) go();", "if (a && b && c) go();");
        assert_offered("for (i = 0; i < n; i++) go();", "for (i = 1; i <= n; i++) go();");
        assert_offered("if (a) go(); if (b) stop();", "if (a) go(); else if (b) stop();");
        assert_offered(
            r#"if (a) puts("NO"); else puts("YES");"#,
            r#"if (a) puts("YES"); else puts("NO");"#,
        );
    }
}
