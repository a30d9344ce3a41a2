//! Many edits in one C or C++ source (mutant schemata), so that one build serves them all.
//!
//! With edit 7 and edit 9, the condition `k < 3` becomes
//! `(EDIT == 7 ? !!(k <= 3) : EDIT == 9 ? !!(k < 4) : !!(k < 3))`. The program is linked with
//! something that sets `mazejudge_edit`, and gives it from `mazejudge_chosen()` to the tables that
//! are filled before `main`.

use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Node;

use crate::edit::{Change, Edit, splice};
use crate::statements::{is_simple, starts_afresh};
use crate::syntax::{
    Dialect, Syntax, ancestors, field, is_block, is_call, is_field, parent_kind, parts, walk,
};

const PRELUDE: &str = "extern int mazejudge_edit; int mazejudge_chosen(void);\n";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Between two statements.
    Gap,
    Statement,
    Condition,
    /// An expression whose value is not used.
    Effect,
    Value,
}

/// The parts of a source that can be chosen while it runs. None is inside another.
pub struct Places<'a> {
    source: &'a [u8],
    places: Vec<(Range<usize>, Role)>,
}

pub struct Schema {
    pub source: Vec<u8>,
    /// For each line, from the first, the edits that are to blame if it does not compile.
    owners: Vec<Vec<usize>>,
    /// Each place's first line, and its edits.
    places: Vec<(usize, Vec<usize>)>,
}

impl<'a> Places<'a> {
    pub fn of(source: &'a [u8], dialect: Dialect) -> Self {
        let syntax = Syntax::parse(source, dialect);
        let macros = walk(syntax.root()).filter(|node| node.kind() == "preproc_function_def");
        let macros: Vec<_> =
            macros.filter_map(|node| Some(syntax.text(field(node, "name")?))).collect();
        let (mut places, mut end) = (Vec::new(), 0);
        for node in walk(syntax.root()).filter(|node| node.is_named() && !node.is_extra()) {
            if node.start_byte() >= end && starts_afresh(node) {
                places.extend([node.start_byte(), node.end_byte()].map(|at| (at..at, Role::Gap)));
            }
            let is_macro_argument = parent_kind(node) == "argument_list"
                && node
                    .parent()
                    .and_then(|list| list.parent())
                    .is_some_and(|call| is_call(call) && macros.contains(&syntax.callee(call)));
            // The first argument of `rep(i, 0, n)` is declared by it.
            let argument =
                (is_macro_argument && node.prev_named_sibling().is_some()).then_some(Role::Value);
            if let Some(role) =
                role(&syntax, node).or(argument).filter(|_| node.start_byte() >= end)
            {
                places.push((node.byte_range(), role));
                end = node.end_byte();
            }
        }
        places.sort_by_key(|(range, _)| (range.start, range.end));
        places.dedup();
        Self { source, places }
    }

    /// Whether the edit can be part of a schema. Any other needs a build of its own.
    pub fn hold(&self, edit: &Edit) -> bool {
        edit.changes.iter().all(|change| self.place_of(change).is_some())
    }

    fn place_of(&self, change: &Change) -> Option<usize> {
        // A deleted line takes its blanks with it.
        let bytes = &self.source[change.range.clone()];
        let start = change.range.end - bytes.trim_ascii_start().len();
        let (start, end) = (start, start + bytes.trim_ascii().len());
        let last = self.places.partition_point(|(range, _)| range.start <= start);
        (last.saturating_sub(2)..last).find(|&index| {
            let (range, role) = &self.places[index];
            end <= range.end && (*role == Role::Gap) == (start == end)
        })
    }

    /// Each edit is chosen by its number, which is not 0.
    pub fn schema<'e>(&self, edits: impl IntoIterator<Item = (usize, &'e Edit)>) -> Schema {
        let mut variants: BTreeMap<usize, BTreeMap<usize, Vec<&Change>>> = BTreeMap::new();
        for (number, edit) in edits {
            for (change, place) in
                edit.changes.iter().filter_map(|change| Some((change, self.place_of(change)?)))
            {
                variants.entry(place).or_default().entry(number).or_default().push(change);
            }
        }
        let (mut schema, mut at) =
            (Schema { source: Vec::new(), owners: vec![Vec::new()], places: Vec::new() }, 0);
        schema.push(PRELUDE.as_bytes(), &[]);
        for (place, variants) in variants {
            let (range, role) = self.places[place].clone();
            let all: Vec<usize> = variants.keys().copied().collect();
            let [open, then, otherwise, close] = role.syntax();
            let edit = if role == Role::Value { "mazejudge_chosen()" } else { "mazejudge_edit" };
            schema.push(&self.source[at..range.start], &[]);
            schema.places.push((schema.owners.len() + 1, all.clone()));
            schema.push(format!("\n{open}").as_bytes(), &all);
            for (number, changes) in variants {
                let test = then.replace("TEST", &format!("{edit} == {number}"));
                let code = splice(self.source, range.clone(), changes);
                schema.push(
                    &[b"\n", test.as_bytes(), &code, otherwise.as_bytes()].concat(),
                    &[number],
                );
            }
            let (last, cast) = (
                &self.source[range.clone()],
                then.split_once("TEST")
                    .map_or("", |(_, cast)| cast.trim_start_matches([')', '?', ' '])),
            );
            schema.push(&[b"\n", cast.as_bytes(), last, close.as_bytes()].concat(), &all);
            schema.push(b"\n", &[]);
            at = range.end;
        }
        schema.push(&self.source[at..], &[]);
        schema
    }
}

impl Role {
    /// What opens the place, what stands before and after each edit's code, and what closes it.
    fn syntax(self) -> [&'static str; 4] {
        match self {
            Self::Gap | Self::Statement => ["{", "if (TEST) {", "} else", "}}"],
            Self::Condition => ["(", "TEST ? !!(", ") :", "))"],
            Self::Effect => ["(", "TEST ? (void)(", ") :", "))"],
            Self::Value => ["(", "TEST ? (", ") :", "))"],
        }
    }
}

impl Schema {
    /// The text starts with a line end if it has owners of its own.
    fn push(&mut self, text: &[u8], owners: &[usize]) {
        self.source.extend(text);
        self.owners.extend(text.iter().filter(|&&byte| byte == b'\n').map(|_| owners.to_vec()));
    }

    /// The edits to drop for errors on these lines, which count from 1. An edit's own line comes
    /// first: its error often spills over into the lines that hold the place together.
    pub fn blamed(&self, lines: &[usize]) -> Vec<usize> {
        let owners = || lines.iter().filter_map(|line| self.owners.get(line.checked_sub(1)?));
        let own: Vec<usize> =
            owners().filter(|owners| owners.len() == 1).flatten().copied().collect();
        let shared =
            owners().filter(|owners| !owners.iter().any(|edit| own.contains(edit))).flatten();
        shared.chain(&own).copied().collect()
    }

    /// All edits of the places at or just before these lines. That helps where a macro hides an
    /// `else`, or where each error hides the next.
    pub fn around(&self, lines: &[usize]) -> Vec<usize> {
        let before = |line: &usize| self.places.iter().rfind(|(first, _)| first <= line);
        lines.iter().filter_map(before).flat_map(|(_, edits)| edits).copied().collect()
    }
}

fn role(syntax: &Syntax, node: Node) -> Option<Role> {
    if is_simple(syntax, node) {
        return Some(Role::Statement);
    }
    let is_expression = !matches!(
        node.kind(),
        "declaration"
            | "initializer_list"
            | "argument_list"
            | "condition_clause"
            | "lambda_expression"
            | "string_literal"
            | "initializer_pair"
    );
    match parent_kind(node) {
        _ if !is_expression || node.has_error() => None,
        "condition_clause" if is_field(node, "value") => Some(Role::Condition),
        "parenthesized_expression"
            if node.parent().is_some_and(|parent| is_field(parent, "condition")) =>
        {
            Some(Role::Condition)
        }
        "for_statement" if is_field(node, "condition") => Some(Role::Condition),
        "for_statement" if !is_field(node, "body") => Some(Role::Effect),
        "init_declarator" if is_field(node, "value") && is_chosen_at_run_time(syntax, node) => {
            Some(Role::Value)
        }
        "initializer_list" if is_chosen_at_run_time(syntax, node) => Some(Role::Value),
        "argument_list"
            if node.parent().is_some_and(|list| parent_kind(list) == "init_declarator") =>
        {
            Some(Role::Value)
        }
        _ => None,
    }
    .filter(|&role| {
        role != Role::Condition
            || !ancestors(node).take(2).any(|above| above.kind() == "switch_statement")
    })
}

/// C fills its globals before it runs, and a constant number may be an array's size.
fn is_chosen_at_run_time(syntax: &Syntax, value: Node) -> bool {
    let Some(declaration) = ancestors(value).find(|above| above.kind() == "declaration") else {
        return false;
    };
    let words: Vec<_> = parts(declaration).into_iter().map(|part| syntax.text(part)).collect();
    let has = |word: &str| words.iter().any(|its| its == word);
    let is_local = ancestors(declaration).any(is_block) && !has("static");
    let is_constant = has("constexpr")
        || has("const")
            && parent_kind(value) == "init_declarator"
            && !walk(value).any(|part| {
                matches!(
                    part.kind(),
                    "subscript_expression" | "field_expression" | "call_expression"
                )
            });
    (is_local || syntax.dialect == Dialect::Cpp) && !is_constant
}
