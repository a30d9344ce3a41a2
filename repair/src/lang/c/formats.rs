//! Edits of `scanf` and `printf`, and of the types that their formats must agree with.

use std::ops::Range;

use mazejudge_runner::io::text::regex;
use tree_sitter::Node;

use crate::edits::forms::call;
use crate::edits::names::{Names, Variable};
use crate::edits::prints::Literal;
use crate::edits::syntax::{Syntax, field, is_field, is_within, walk};
use crate::edits::{Change, Edit, Kind};

/// The group is what says the type.
const CONVERSION: &str = r"%%|%\*\w+|%[-+ #0]*\d*(?:\.\d+)?([lhL]*[a-zA-Z])";
/// Each type with its conversions for `scanf` and `printf`, and the types that may have been meant.
const TYPES: [(&str, [&str; 2], &[&str]); 6] = [
    ("int", ["d", "d"], &["double", "long long"]),
    ("long", ["ld", "ld"], &["double"]),
    ("long long", ["lld", "lld"], &[]),
    ("float", ["f", "f"], &["double", "int"]),
    ("double", ["lf", "f"], &["float", "int"]),
    ("char", ["c", "c"], &[]),
];

/// One conversion of a format, with its argument.
struct Conversion<'t> {
    /// The letters after its width.
    letters: Range<usize>,
    argument: Node<'t>,
    is_read: bool,
}

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, edits: &mut Vec<Edit>) {
    let conversions: Vec<Conversion> =
        nodes.iter().flat_map(|&node| conversions(syntax, node).unwrap_or_default()).collect();
    let mut corrections = Vec::new();
    for conversion in &conversions {
        let Conversion { letters, argument, is_read } = conversion;
        let others = TYPES.iter().map(|(_, right, _)| right[usize::from(!is_read)]);
        edits.extend(
            others.map(|other| Edit::new(Kind::Slip, [Change::new(letters.clone(), other)])),
        );
        let own_type = conversion.variable(syntax, names).map(|variable| &*variable.type_name);
        corrections.extend(
            own_type
                .and_then(|own| conversion.for_type(own))
                .filter(|change| syntax.source[change.range.clone()] != change.text),
        );
        match syntax.text(*argument).strip_prefix('&') {
            None if *is_read && syntax.source[letters.clone()] != *b"s" => {
                corrections.push(Change::at(argument.start_byte(), "&"))
            }
            Some(value) if !is_read => corrections.push(Change::new(argument.byte_range(), value)),
            _ => {}
        }
    }
    edits.extend(corrections.iter().map(|change| Edit::new(Kind::Slip, [change.clone()])));
    edits.push(Edit::new(Kind::Repeated, corrections));
    edits.extend(
        nodes
            .iter()
            .flat_map(|&node| respaced(syntax, node))
            .map(|change| Edit::new(Kind::Slip, [change])),
    );
    add_types(syntax, nodes, names, &conversions, edits);
}

fn format_of<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<(bool, Literal, Vec<Node<'t>>)> {
    let call = call(syntax, node).filter(|call| call.name == "scanf" || call.name == "printf")?;
    let (&format, arguments) = call.arguments.split_first()?;
    Some((call.name == "scanf", Literal::of(syntax, format)?, arguments.into()))
}

fn conversions<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<Vec<Conversion<'t>>> {
    let (is_read, format, arguments) = format_of(syntax, node)?;
    let pattern = regex(CONVERSION);
    let all_letters = pattern.captures_iter(&format.text).filter_map(|found| found.get(1));
    let start = format.range.start;
    let paired = all_letters.zip(arguments).map(|(letters, argument)| Conversion {
        letters: start + letters.start()..start + letters.end(),
        argument,
        is_read,
    });
    Some(paired.collect())
}

impl Conversion<'_> {
    /// The variable, if the argument is just that, its address, or an entry of it.
    fn variable<'n, 't>(&self, syntax: &Syntax, names: &'n Names<'t>) -> Option<&'n Variable<'t>> {
        let is_plain = matches!(
            self.argument.kind(),
            "identifier" | "pointer_expression" | "subscript_expression"
        );
        let name =
            walk(self.argument).find(|node| node.kind() == "identifier").filter(|_| is_plain)?;
        names
            .find(&syntax.text(name), name)
            .filter(|_| syntax.source[self.letters.clone()] != *b"s")
    }

    fn for_type(&self, type_name: &str) -> Option<Change> {
        let (_, right, _) = TYPES.iter().find(|(name, ..)| *name == type_name)?;
        Some(Change::new(self.letters.clone(), right[usize::from(!self.is_read)]))
    }
}

/// A format for `scanf` with just its conversions, which then skip white space.
fn respaced(syntax: &Syntax, node: Node) -> Vec<Change> {
    let Some((true, format, _)) = format_of(syntax, node) else { return Vec::new() };
    let pattern = regex(r"%\*?\d*(\.\d+)?(\w+?)(\b|$)");
    let bare: Vec<String> =
        pattern.captures_iter(&format.text).map(|found| format!("%{}", &found[2])).collect();
    [bare.join(" "), format!(" {}", bare.join(" ")), format!("{} ", bare.join(" ")), bare.concat()]
        .map(|text| format.replaced(text))
        .into()
}

/// Each declaration alone gets another type, and then all of one type together.
fn add_types(
    syntax: &Syntax,
    nodes: &[Node],
    names: &Names,
    conversions: &[Conversion],
    edits: &mut Vec<Edit>,
) {
    for (old, _, others) in TYPES {
        let is_mains = |node: Node| {
            node.next_sibling().is_some_and(|head| syntax.compact(head).starts_with("main("))
        };
        let written = nodes
            .iter()
            .copied()
            .filter(|&node| is_field(node, "type") && syntax.text(node) == old && !is_mains(node));
        let written: Vec<Node> = written.collect();
        for new in others {
            for group in written.chunks(1).chain([&written[..]]) {
                let mut changes: Vec<Change> =
                    group.iter().map(|node| Change::new(node.byte_range(), *new)).collect();
                let is_changed = |variable: &Variable| {
                    group.iter().filter_map(Node::parent).any(|declaration| {
                        field(declaration, "body").is_none()
                            && is_within(variable.declarator, declaration)
                    })
                };
                let affected = conversions.iter().filter(|conversion| {
                    conversion.variable(syntax, names).is_some_and(is_changed)
                });
                changes.extend(affected.filter_map(|conversion| conversion.for_type(new)));
                edits.push(Edit::new(Kind::Type, changes));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;

    #[test]
    fn a_type_changes_together_with_its_formats() {
        assert_offered(
            r#"int x; scanf("%d", &x); printf("%5d%%", x);"#,
            r#"double x; scanf("%lf", &x); printf("%5f%%", x);"#,
        );
    }

    #[test]
    fn scanf_gets_its_address_and_loses_its_commas() {
        assert_offered(r#"scanf("%d", n);"#, r#"scanf("%d", &n);"#);
        assert_offered(r#"scanf("%d,%.2f\n", &n, &x);"#, r#"scanf("%d %f", &n, &x);"#);
    }
}
