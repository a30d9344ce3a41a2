//! Edits that put two things in each other's place.

use std::collections::BTreeMap;

use tree_sitter::Node;

use crate::edits::edit::{Change, Edit, Kind};
use crate::edits::expressions::number;
use crate::edits::names::Names;
use crate::edits::syntax::{Syntax, field, is_field, is_use, parts, walk};
use crate::lang::{Form, HasForm};

/// A table of directions has four entries, or eight, or one more to count from 1.
const TABLE_LENGTHS: std::ops::RangeInclusive<usize> = 4..=9;
/// Of more numbers in the same role, no two stand out.
const MAX_ALIKE: usize = 6;

pub fn add(syntax: &Syntax, nodes: &[Node], names: &Names, edits: &mut Vec<Edit>) {
    let mut add = |changes: Vec<Change>| edits.push(Edit::new(Kind::Exchange, changes));
    let mut tables: Vec<Vec<Node>> = Vec::new();
    for &node in nodes {
        let entries = parts(node);
        match node.form() {
            Form::BracedList | Form::ArrayValues | Form::List | Form::Tuple
                if is_table(&entries) =>
            {
                tables.push(entries)
            }
            Form::Arguments
            | Form::BracedList
            | Form::ArrayValues
            | Form::Tuple
            | Form::BareTuple
            | Form::Pattern => {
                for pair in entries.windows(2) {
                    add(exchanged(syntax, pair[0], pair[1]));
                }
            }
            Form::Text => exchanged_letters(syntax, node).into_iter().for_each(&mut add),
            Form::Choice if entries.len() == 3 => {
                add(exchanged(syntax, entries[usize::from(!syntax.is_python())], entries[2]));
            }
            Form::Binary if node.child(1).is_some_and(|sign| sign.is("-")) => {
                add(exchanged(syntax, entries[0], entries[entries.len() - 1]));
            }
            _ => {}
        }
        let is_simple = matches!(node.form(), Form::Simple | Form::Return | Form::Declaration);
        if is_simple || is_field(node, "condition") {
            exchanged_names(syntax, node, names).into_iter().for_each(&mut add);
        }
    }
    // Rows and columns often have a table each, one after the other.
    let together = tables.windows(2).filter(|pair| pair[0].len() == pair[1].len());
    for group in tables.chunks(1).chain(together) {
        for (one, other) in pairs(group[0].len()) {
            add(group
                .iter()
                .flat_map(|table| exchanged(syntax, table[one], table[other]))
                .collect());
        }
    }
    exchanged_numbers(syntax, nodes).into_iter().for_each(add);
}

/// Each two indexes below this length.
pub fn pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..length).flat_map(|other| (0..other).map(move |one| (one, other)))
}

fn is_table(entries: &[Node]) -> bool {
    TABLE_LENGTHS.contains(&entries.len()) && entries.iter().all(|&entry| !walk(entry).any(is_use))
}

/// Rows of a C table are exchanged entry by entry, as only entries can be chosen while it runs.
fn exchanged(syntax: &Syntax, one: Node, other: Node) -> Vec<Change> {
    let rows = [one, other].map(|row| {
        if matches!(row.form(), Form::BracedList | Form::ArrayValues) {
            parts(row)
        } else {
            Vec::new()
        }
    });
    if rows[0].is_empty() || rows[0].len() != rows[1].len() {
        return syntax.exchange(one, other).into();
    }
    rows[0].iter().zip(&rows[1]).flat_map(|(&one, &other)| exchanged(syntax, one, other)).collect()
}

/// A string of different letters is a table too. Four letters may be in any order.
fn exchanged_letters(syntax: &Syntax, string: Node) -> Vec<Vec<Change>> {
    let letters = syntax.bytes(string).get(1..syntax.bytes(string).len() - 1).unwrap_or_default();
    let is_table = TABLE_LENGTHS.contains(&letters.len())
        && letters.iter().all(u8::is_ascii_alphabetic)
        && pairs(letters.len()).all(|(one, other)| letters[one] != letters[other]);
    if !is_table {
        return Vec::new();
    }
    let mut orders = with_two_swapped(letters);
    if letters.len() == 4 {
        let twice: Vec<_> = orders.iter().flat_map(|order| with_two_swapped(order)).collect();
        orders.extend(twice);
    }
    let inside_quotes = string.start_byte() + 1..string.end_byte() - 1;
    orders.into_iter().map(|order| vec![Change::new(inside_quotes.clone(), order)]).collect()
}

fn with_two_swapped(letters: &[u8]) -> Vec<Vec<u8>> {
    let swapped = |(one, other)| {
        let mut letters = letters.to_vec();
        letters.swap(one, other);
        letters
    };
    pairs(letters.len()).map(swapped).collect()
}

/// Two names exchanged throughout one statement or condition, as in `r < m && c < n`.
fn exchanged_names(syntax: &Syntax, top: Node, names: &Names) -> Vec<Vec<Change>> {
    let mut uses: BTreeMap<_, Vec<Node>> = BTreeMap::new();
    for node in walk(top).filter(|&node| is_use(node)) {
        uses.entry(syntax.text(node)).or_default().push(node);
    }
    let renamed = |nodes: &[Node], name: &str| -> Vec<Change> {
        nodes.iter().map(|node| Change::new(node.byte_range(), name)).collect()
    };
    let mut all = Vec::new();
    for (name, own) in &uses {
        for (rival, _) in names.rivals(name, own[0], &Default::default()) {
            // Each pair is met twice, and a field is no rival of a variable.
            if let Some(theirs) = uses.get(rival)
                && rival < &**name
                && theirs[0].form() == own[0].form()
            {
                all.push([renamed(own, rival), renamed(theirs, name)].concat());
            }
        }
    }
    all
}

/// Two numbers in the same role, as in `(d + 1) % 4` and `(d + 3) % 4`, or `d = 1` and `d = 3`.
fn exchanged_numbers(syntax: &Syntax, nodes: &[Node]) -> Vec<Vec<Change>> {
    let mut roles: BTreeMap<_, Vec<Node>> = BTreeMap::new();
    for &node in nodes {
        if let Some(value) = field(node, "right").filter(|&value| number(syntax, value).is_some()) {
            roles
                .entry(&syntax.source[node.start_byte()..value.start_byte()])
                .or_default()
                .push(value);
        }
    }
    let groups = roles.into_values().filter(|values| values.len() <= MAX_ALIKE);
    groups
        .flat_map(|values| {
            pairs(values.len())
                .map(move |(one, other)| exchanged(syntax, values[one], values[other]))
        })
        .collect()
}
