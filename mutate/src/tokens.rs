//! Edits of one token, or of one small expression.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::names::{Likeness, Names};
use crate::syntax::{Syntax, ancestors, field, is_call, is_field, parent_kind, parts, walk};

/// Each token with those that may have been meant, the likeliest first.
const MIX_UPS: [(&str, &str); 39] = [
    ("<", "<= > != >= =="),
    ("<=", "< >= == >"),
    (">", ">= < != <= =="),
    (">=", "> <= == <"),
    ("==", "!= >= <="),
    ("!=", "== < >"),
    ("+", "- *"),
    ("-", "+"),
    ("*", "+"),
    ("/", "%"),
    ("%", "/"),
    ("&", "|"),
    ("|", "&"),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("++", "--"),
    ("--", "++"),
    ("=", "== +="),
    ("+=", "= -="),
    ("-=", "+="),
    ("true", "false"),
    ("false", "true"),
    ("True", "False"),
    ("False", "True"),
    ("break", "continue"),
    ("continue", "break"),
    ("min", "max"),
    ("max", "min"),
    ("front", "back"),
    ("back", "front"),
    ("first", "second"),
    ("second", "first"),
    ("push_back", "push_front"),
    ("push_front", "push_back"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("appendleft", "append"),
];

/// A number from here on is a bound or a weight, and not a step or an index.
const LARGE: i64 = 10;
/// A misspelling differs from its word in so many letters at most.
const MOST_TYPOS: usize = 2;

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, words: &[&str], edits: &mut Vec<Edit>) {
    let letters: BTreeSet<_> = nodes
        .iter()
        .filter(|&&node| is_letter(syntax, node))
        .map(|&node| syntax.text(node))
        .collect();
    // The same slip is often pasted: edits of equal text in equal surroundings are also made together.
    let mut repeats: BTreeMap<_, Vec<Change>> = BTreeMap::new();
    for &node in nodes {
        let mut offers = Vec::new();
        offers.extend(mix_ups(syntax, node).map(|text| (Kind::Operator, text.into())));
        offers.extend(numbers(syntax, node));
        offers.extend(spellings(syntax, node, words).into_iter().map(|text| (Kind::Word, text)));
        if is_letter(syntax, node) {
            offers.extend(letters.iter().map(|letter| (Kind::SimilarName, letter.to_string())));
        }
        offers.extend(other_names(syntax, node, names));
        offers.extend(expressions(syntax, node, names));
        for (kind, text) in offers.into_iter().filter(|(_, text)| !text.contains('\u{fffd}')) {
            let change = Change::new(node.byte_range(), text);
            if let Some(parent) =
                node.parent().filter(|parent| parent.child_count() < 6 && kind <= Kind::KindredName)
            {
                let place = (syntax.bytes(parent), node.start_byte() - parent.start_byte());
                repeats.entry((place, change.text.clone())).or_default().push(change.clone());
            }
            edits.push(Edit::new(kind, [change]));
        }
    }
    edits.extend(
        repeats
            .into_values()
            .filter(|changes| changes.len() > 1)
            .map(|changes| Edit::new(Kind::Repeated, changes)),
    );
}

fn mix_ups(syntax: &Syntax, node: Node) -> impl Iterator<Item = &'static str> {
    let (text, parent) = (syntax.text(node), parent_kind(node));
    let is_operation =
        ["_expression", "_operator", "assignment"].iter().any(|end| parent.ends_with(end));
    // `w += 0` would only hide a statement that should go.
    let sets_zero = text == "="
        && node.next_sibling().is_some_and(|value| syntax.text(value) == "0")
        && !is_in_condition(node);
    let is_token = node.child_count() == 0
        && (node.is_named()
            || is_operation && parent != "pointer_expression"
            || ["break", "continue"].contains(&&*text));
    let rivals = MIX_UPS.into_iter().find(|&(token, _)| token == text && is_token && !sets_zero);
    let is_test = is_in_condition(node);
    rivals
        .into_iter()
        .flat_map(|(token, rivals)| rivals.split(' ').map(move |rival| (token, rival)))
        .filter(move |&(token, rival)| token != "=" || (rival == "==") == is_test)
        .map(|(_, rival)| rival)
}

fn is_in_condition(node: Node) -> bool {
    ancestors(node)
        .take_while(|above| !above.kind().ends_with("statement"))
        .any(|above| is_field(above, "condition"))
}

/// A whole number, with its sign.
pub fn number(syntax: &Syntax, node: Node) -> Option<i64> {
    let is_number = match node.kind() {
        "unary_operator" | "unary_expression" => true,
        "number_literal" | "integer" => {
            !syntax.text(node.parent()?).starts_with('-') || !parent_kind(node).starts_with("unary")
        }
        _ => false,
    };
    syntax.text(node).parse::<i32>().ok().filter(|_| is_number).map(i64::from)
}

fn numbers(syntax: &Syntax, node: Node) -> Vec<(Kind, String)> {
    // Sizes and named constants get their room in `declarations`.
    let Some(value) = number(syntax, node).filter(|_| parent_kind(node) != "array_declarator")
    else {
        return Vec::new();
    };
    let near = [value + 1, value - 1, -value].into_iter().map(|value| (Kind::Number, value));
    let far: &[i64] =
        if value.abs() < LARGE { &[0, 1, 2, 3, 4, -1] } else { &[value * 100, value * 10_000, 0] };
    let fits = |value: &&i64| i32::try_from(**value).is_ok();
    let follows_minus = syntax.source[..node.start_byte()].ends_with(b"-");
    let all = near.chain(far.iter().filter(fits).map(|&value| (Kind::Offset, value)));
    all.filter(|&(_, new)| new >= 0 || !follows_minus)
        .map(|(kind, value)| (kind, value.to_string()))
        .collect()
}

fn is_letter(syntax: &Syntax, node: Node) -> bool {
    matches!(node.kind(), "char_literal" | "string") && syntax.bytes(node).len() == 3
}

/// A string with one of its words replaced by one that should be printed.
fn spellings(syntax: &Syntax, node: Node, words: &[&str]) -> Vec<String> {
    let text = syntax.text(node);
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic);
    let inner = text.trim_matches(['"', '\'']).split(['\\', '%', '{']).next().unwrap_or_default();
    let is_like = |word: &str| {
        typos(&inner.trim().to_lowercase(), &word.trim().to_lowercase())
            <= MOST_TYPOS.min(word.len() / 3)
    };
    if !matches!(node.kind(), "string" | "string_literal")
        || !words.iter().copied().filter(is_word).any(is_like)
    {
        return Vec::new();
    }
    words.iter().copied().filter(is_word).map(|word| text.replacen(inner, word, 1)).collect()
}

/// The fewest letters to add, drop or replace.
fn typos(one: &str, other: &str) -> usize {
    let mut row: Vec<usize> = (0..=other.len()).collect();
    for (index, letter) in one.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], index + 1);
        for (column, its) in other.bytes().enumerate() {
            let fewest =
                (diagonal + usize::from(letter != its)).min(row[column].min(row[column + 1]) + 1);
            diagonal = std::mem::replace(&mut row[column + 1], fewest);
        }
    }
    row[other.len()]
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
        );
    matches!(node.kind(), "identifier" | "field_identifier")
        && !is_declared
        && !is_field(node, "function")
}

fn other_names(syntax: &Syntax, node: Node, names: &Names) -> Vec<(Kind, String)> {
    let is_whole =
        |above: &Node| above.kind().ends_with("statement") || above.kind() == "declaration";
    let Some(top) = ancestors(node)
        .take_while(|above| !is_whole(above))
        .last()
        .or(Some(node))
        .filter(|_| is_use(node))
    else {
        return Vec::new();
    };
    let near: HashSet<_> =
        walk(top).filter(|&part| is_use(part)).map(|part| syntax.text(part)).collect();
    let kind = |likeness| {
        if likeness == Likeness::Kindred { Kind::KindredName } else { Kind::SimilarName }
    };
    names
        .rivals(&syntax.text(node), node, &near)
        .into_iter()
        .map(|(name, likeness)| (kind(likeness), name.into()))
        .collect()
}

fn operator<'a>(syntax: &Syntax<'a>, node: Node) -> String {
    let is_binary = matches!(
        node.kind(),
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator"
    );
    node.child(1).filter(|_| is_binary).map_or(String::new(), |token| syntax.text(token).into())
}

fn expressions(syntax: &Syntax, node: Node, names: &Names) -> Vec<(Kind, String)> {
    let (text, own, operands) = (syntax.text(node), operator(syntax, node), parts(node));
    let above = node.parent().map_or(String::new(), |parent| operator(syntax, parent));
    let is_compared = ["<", "<=", ">", ">=", "==", "!="].contains(&&*above);
    let mut offers = Vec::new();
    if is_count(syntax, node, names) && (is_compared || is_value(node)) {
        offers.extend(["+", "-"].map(|sign| (Kind::Offset, format!("{text} {sign} 1"))));
    }
    if own == "*"
        && (is_compared || is_field(node, "value") || parent_kind(node) == "argument_list")
    {
        offers.push((Kind::Scale, format!("4 * {text}")));
    }
    if ["&&", "||", "and", "or", "+", "-", "*"].contains(&&*own) {
        offers.extend(operands.iter().map(|&operand| (Kind::Operand, syntax.text(operand).into())));
    }
    // What is left over from a negative number is negative in C.
    if own == "-"
        && node
            .parent()
            .and_then(|parent| parent.parent())
            .is_some_and(|top| operator(syntax, top) == "%")
    {
        offers.extend(
            node.parent()
                .and_then(|parent| field(parent.parent()?, "right"))
                .map(|size| (Kind::Offset, format!("{text} + {}", syntax.text(size)))),
        );
    }
    match node.kind() {
        "not_operator" | "unary_expression" | "unary_operator"
            if number(syntax, node).is_none() =>
        {
            offers.extend(
                operands.first().map(|&operand| (Kind::Operator, syntax.text(operand).into())),
            );
        }
        "in" if parent_kind(node) == "comparison_operator" => {
            offers.push((Kind::Operator, "not in".into()))
        }
        "not in" if node.child_count() > 0 => offers.push((Kind::Operator, "in".into())),
        "update_expression" if is_value(node) && !operands.is_empty() => {
            let (name, sign) =
                (syntax.text(operands[0]), if text.contains("++") { "++" } else { "--" });
            offers.extend(
                [format!("{name}{sign}"), format!("{sign}{name}")]
                    .map(|text| (Kind::Operator, text)),
            );
        }
        "call" | "call_expression" | "subscript" | "subscript_expression" | "identifier"
            if is_truth(node, &above) =>
        {
            offers.push((
                Kind::Operator,
                format!("{}{text}", if syntax.is_python() { "not " } else { "!" }),
            ));
        }
        _ => {}
    }
    // `memset(a, 0, n * m)` clears only the start of the array.
    if let Some(call) = node
        .parent()
        .and_then(|list| list.parent())
        .filter(|&call| is_call(call) && syntax.callee(call) == "memset")
        && let [array, _, size] = node.parent().map(parts).unwrap_or_default()[..]
        && size == node
        && field(call, "arguments") == node.parent()
    {
        offers.push((Kind::Size, format!("sizeof({})", syntax.text(array))));
    }
    offers
}

fn is_truth(node: Node, above: &str) -> bool {
    node.is_named()
        && (["&&", "||", "and", "or"].contains(&above)
            || is_field(node, "condition")
            || node.parent().is_some_and(|parent| {
                is_field(parent, "condition")
                    && parts(parent).len() == 1
                    && !parent.kind().contains("unary")
                    && parent.kind() != "not_operator"
            }))
}

/// Whether the node is a whole index, argument, result or assigned value.
fn is_value(node: Node) -> bool {
    match parent_kind(node) {
        "argument_list"
        | "subscript_argument_list"
        | "initializer_list"
        | "return_statement"
        | "tuple"
        | "expression_list"
        | "slice" => true,
        "subscript" => !is_field(node, "value"),
        "init_declarator" => is_field(node, "value"),
        kind => is_field(node, "index") || kind.contains("assignment") && is_field(node, "right"),
    }
}

/// Whether it looks like a whole number that is worked out.
fn is_count(syntax: &Syntax, node: Node, names: &Names) -> bool {
    let is_integer = |name: Node, depth: usize| {
        names.find(&syntax.text(name), name).is_none_or(|variable| {
            let is_numeric = ["int", "long", "short", "ll", "auto", "size_t"]
                .iter()
                .any(|word| variable.type_name.contains(word));
            if syntax.is_python() {
                variable.depth <= depth
            } else {
                is_numeric
                    && variable.depth <= depth
                    && (depth > 0 || !variable.type_name.contains('<'))
            }
        })
    };
    match node.kind() {
        "identifier" => {
            is_integer(node, 0)
                && !["stdin", "stdout", "NULL", "int"].contains(&&*syntax.text(node))
        }
        "field_expression" => field(node, "field").is_some_and(|name| is_integer(name, 0)),
        "subscript" | "subscript_expression" => walk(node)
            .find(|part| part.kind() == "identifier")
            .is_some_and(|name| is_integer(name, usize::MAX)),
        _ => {
            let is_plain = parts(node).into_iter().all(|operand| number(syntax, operand).is_none());
            ["+", "-", "*"].contains(&&*operator(syntax, node)) && is_plain
                || is_call(node) && ["len", "size", "length"].contains(&&*syntax.callee(node))
        }
    }
}
