//! Edits of one token: an operator, a number, a word or a name.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use tree_sitter::Node;

use crate::edit::{Change, Edit, Kind};
use crate::expressions::{self, number};
use crate::names::{Likeness, Names};
use crate::syntax::{Syntax, ancestors, is_field, parent_kind, walk};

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
    let letters = nodes.iter().filter(|&&node| is_letter(syntax, node));
    let letters: BTreeSet<_> = letters.map(|&node| syntax.text(node)).collect();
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
        offers.extend(expressions::offers(syntax, node, names));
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
    let repeated = repeats.into_values().filter(|changes| changes.len() > 1);
    edits.extend(repeated.map(|changes| Edit::new(Kind::Repeated, changes)));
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
        strsim::levenshtein(&inner.trim().to_lowercase(), &word.trim().to_lowercase())
            <= MOST_TYPOS.min(word.len() / 3)
    };
    if !matches!(node.kind(), "string" | "string_literal")
        || !words.iter().copied().filter(is_word).any(is_like)
    {
        return Vec::new();
    }
    words.iter().copied().filter(is_word).map(|word| text.replacen(inner, word, 1)).collect()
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
    if !is_use(node) {
        return Vec::new();
    }
    let top = ancestors(node).take_while(|above| !is_whole(above)).last().unwrap_or(node);
    let near: HashSet<_> =
        walk(top).filter(|&part| is_use(part)).map(|part| syntax.text(part)).collect();
    let offer = |(name, likeness): (&str, Likeness)| match likeness {
        Likeness::Kindred => (Kind::KindredName, name.into()),
        _ => (Kind::SimilarName, name.into()),
    };
    names.rivals(&syntax.text(node), node, &near).into_iter().map(offer).collect()
}
