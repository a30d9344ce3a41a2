//! Edits of one token: an operator, a number, a word or a name.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use tree_sitter::Node;

use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::expressions::{self, number};
use crate::edits::names::{Likeness, Names};
use crate::edits::syntax::{Syntax, ancestors, is_field, is_use, parent_form, parts, walk};
use crate::lang::{Form, HasForm};

/// Each token with those that may have been meant, the likeliest first.
const MIX_UPS: [(&str, &str); 43] = [
    ("<", "<= > != >= =="),
    ("<=", "< >= == >"),
    (">", ">= < != <= =="),
    (">=", "> <= == <"),
    ("==", "!= >= <="),
    ("!=", "== < >"),
    ("+", "- *"),
    ("-", "+"),
    ("*", "+ /"),
    ("/", "% *"),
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
    ("addFirst", "addLast"),
    ("addLast", "addFirst"),
    ("pollLast", "pollFirst"),
    ("push", "add"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("appendleft", "append"),
];

/// A number from here on is a bound or a weight, and not a step or an index.
const LARGE: i64 = 10;
/// With more wrong letters than this, it is another word and no misspelling.
const MAX_TYPOS: usize = 2;

/// A parent with more children is too large to be pasted code.
const MAX_REPEATED_CHILDREN: usize = 5;

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, words: &[&str], edits: &mut Vec<Edit>) {
    let letters = nodes.iter().filter(|&&node| is_letter(syntax, node));
    let letters: BTreeSet<_> = letters.map(|&node| syntax.text(node)).collect();
    // The same slip is often pasted: edits of equal text in equal surroundings are also made together.
    let mut repeats: BTreeMap<_, Vec<Change>> = BTreeMap::new();
    for &node in nodes {
        let mut offers = Vec::new();
        offers.extend(mix_ups(syntax, node).into_iter().map(|text| (Kind::Operator, text.into())));
        offers.extend(numbers(syntax, node));
        offers.extend(spellings(syntax, node, words).into_iter().map(|text| (Kind::Word, text)));
        if is_letter(syntax, node) {
            offers.extend(letters.iter().map(|letter| (Kind::SimilarName, letter.to_string())));
        }
        offers.extend(
            one_letter(syntax, node, &letters).into_iter().map(|text| (Kind::Operand, text)),
        );
        offers.extend(other_names(syntax, node, names));
        offers.extend(expressions::offers(syntax, node, names));
        for (kind, text) in offers {
            let change = Change::new(node.byte_range(), text);
            if let Some(parent) = node.parent()
                && parent.child_count() <= MAX_REPEATED_CHILDREN
                && kind <= Kind::KindredName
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

/// The tokens that may have been meant by this one.
fn mix_ups(syntax: &Syntax, node: Node) -> Vec<&'static str> {
    let text = syntax.text(node);
    let Some((_, rivals)) = MIX_UPS.into_iter().find(|&(token, _)| token == text) else {
        return Vec::new();
    };
    if text == "push" && !syntax.is_java() {
        return Vec::new();
    }
    // The same signs also make pointers, references and templates.
    let is_operator = parent_form(node).is_operation();
    let is_jump = text == "break" || text == "continue";
    if node.child_count() > 0 || !(node.is_named() || is_operator || is_jump) {
        return Vec::new();
    }
    if text != "=" {
        // `* 1` would only hide an operand that should go.
        let is_before_one = node.next_sibling().is_some_and(|value| syntax.text(value) == "1");
        // Nobody tells a wall from floor by the order of their letters.
        let is_on_letters = ["==", "!="].contains(&&*text)
            && node.next_sibling().is_some_and(|value| is_letter(syntax, value));
        let is_odd = |rival: &str| {
            is_before_one && rival == "*" || is_on_letters && rival.starts_with(['<', '>'])
        };
        return rivals.split(' ').filter(|rival| !is_odd(rival)).collect();
    }
    if is_in_condition(node) {
        return vec!["=="];
    }
    // `w += 0` would only hide a statement that should go.
    let sets_zero = node.next_sibling().is_some_and(|value| syntax.text(value) == "0");
    if sets_zero { Vec::new() } else { vec!["+="] }
}

fn is_in_condition(node: Node) -> bool {
    ancestors(node)
        .take_while(|above| !above.form().is_statement())
        .any(|above| is_field(above, "condition"))
}

fn numbers(syntax: &Syntax, node: Node) -> Vec<(Kind, String)> {
    // Sizes and named constants get their room in `declarations`.
    let Some(value) = number(syntax, node).filter(|_| parent_form(node) != Form::ArrayDeclarator)
    else {
        return Vec::new();
    };
    let near = [value + 1, value - 1, -value].into_iter().map(|value| (Kind::Number, value));
    let far: &[i64] =
        if value.abs() < LARGE { &[0, 1, 2, 3, 4, -1] } else { &[value * 100, value * 10_000, 0] };
    let fits = |value: &&i64| i32::try_from(**value).is_ok();
    // `x-1` must not become `x--1`.
    let follows_minus = syntax.source[..node.start_byte()].ends_with(b"-");
    let all = near.chain(far.iter().filter(fits).map(|&value| (Kind::Offset, value)));
    // `+ 0` would only hide an operand that should go.
    let is_added = parent_form(node) == Form::Binary
        && node.prev_sibling().is_some_and(|sign| sign.is("+") || sign.is("-"));
    all.filter(|&(_, new)| (new >= 0 || !follows_minus) && (new != 0 || !is_added))
        .map(|(kind, value)| (kind, value.to_string()))
        .collect()
}

fn is_letter(syntax: &Syntax, node: Node) -> bool {
    matches!(node.form(), Form::Letter | Form::Text)
        && syntax.bytes(node).len() == 3
        && (node.form() == Form::Letter || syntax.is_python())
}

/// A list of the letters that a cell may be becomes a test for one letter that it may not:
/// `c == '.' || c == 'T'` leaves out a third.
fn one_letter(syntax: &Syntax, node: Node, letters: &BTreeSet<Cow<str>>) -> Vec<String> {
    let comparison = |test: Node| match parts(test)[..] {
        [cell, letter] if is_letter(syntax, letter) => {
            Some((syntax.text(cell), syntax.text(test.child(1)?)))
        }
        _ => None,
    };
    let [first, second] = parts(node)[..] else { return Vec::new() };
    let Some((cell, sign)) = comparison(first).filter(|it| Some(it) == comparison(second).as_ref())
    else {
        return Vec::new();
    };
    let opposite = if sign == "==" { "!=" } else { "==" };
    letters.iter().map(|letter| format!("{cell} {opposite} {letter}")).collect()
}

/// A string with one of its words replaced by one that should be printed.
fn spellings(syntax: &Syntax, node: Node, words: &[&str]) -> Vec<String> {
    let text = syntax.text(node);
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic);
    let inner = text.trim_matches(['"', '\'']).split(['\\', '%', '{']).next().unwrap_or_default();
    let is_like = |word: &str| {
        strsim::levenshtein(&inner.trim().to_lowercase(), &word.trim().to_lowercase())
            <= MAX_TYPOS.min(word.len() / 3)
    };
    let is_string = matches!(node.form(), Form::Text);
    if !is_string || !words.iter().copied().filter(is_word).any(is_like) {
        return Vec::new();
    }
    words.iter().copied().filter(is_word).map(|word| text.replacen(inner, word, 1)).collect()
}

fn other_names(syntax: &Syntax, node: Node, names: &Names) -> Vec<(Kind, String)> {
    let is_whole = |above: &Node| above.form().is_statement() || above.form().is_declaration();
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
