//! Edits that add an operand, a statement or a test, made from the program's own names.
//!
//! The only numbers in them are 0, 1 and 2. So none can pick out a test by its input.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::edit::{Change, Edit, Kind};
use super::expressions::{COMPARING, is_value, number, operator};
use super::forms::{assigned, condition, function_of};
use super::names::{Names, Variable};
use super::prints::is_print;
use super::statements::{after, before, deletion, is_simple, starts_afresh};
use super::syntax::{
    Syntax, ancestors, field, is_block, is_loop, is_use, is_within, parent_form, walk,
};
use crate::lang::{Form, HasForm};

/// Of the variables in reach, so many of those used nearest. Their pairs grow with the square.
const NEAR_NAMES: usize = 8;
const NEAREST_NAMES: usize = 4;
/// How many of the function's own tests and statements are copied to each place.
const MAX_COPIES: usize = 10;
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];
const NUMBER_TYPES: [&str; 7] = ["int", "long", "short", "float", "double", "char", "unsigned"];

struct Widener<'a, 't> {
    syntax: &'a Syntax<'t>,
    names: &'a Names<'t>,
    /// Each use of a variable.
    uses: Vec<Node<'t>>,
    missing_lines: &'a [String],
    edits: Vec<Edit>,
}

pub fn all<'t>(
    syntax: &Syntax<'t>,
    nodes: &[Node<'t>],
    names: &Names<'t>,
    missing_lines: &[String],
) -> Vec<Edit> {
    let uses =
        nodes.iter().copied().filter(|&node| is_use(node) && node.form() == Form::Name).collect();
    let mut widener = Widener { syntax, names, uses, missing_lines, edits: Vec::new() };
    for &node in nodes.iter().filter(|node| node.is_named()) {
        widener.add_other_names(node);
        widener.add_terms(node);
        widener.add_renamings(node);
        widener.add_tests(node);
        widener.add_statements(node);
    }
    widener.edits
}

fn is_scalar(variable: &Variable) -> bool {
    let is_number = variable.type_name.split_whitespace().any(|word| NUMBER_TYPES.contains(&word));
    variable.depth == 0 && !variable.is_field && (is_number || variable.type_name.is_empty())
}

impl<'t> Widener<'_, 't> {
    fn offer(&mut self, kind: Kind, node: Node, texts: impl IntoIterator<Item = String>) {
        self.edits.extend(
            texts.into_iter().map(|text| Edit::new(kind, [Change::new(node.byte_range(), text)])),
        );
    }

    /// The numbers that may have a value at this place, the one that is used nearest first.
    fn near_names(&self, place: Node, limit: usize) -> Vec<String> {
        let at = place.start_byte();
        let mut near = Vec::new();
        for variable in self.names.visible(place).filter(|variable| is_scalar(variable)) {
            let uses = self.uses.iter().filter(|&&used| self.syntax.text(used) == variable.name);
            let starts: Vec<usize> =
                uses.map(Node::start_byte).filter(|start| variable.scope.contains(start)).collect();
            let is_set = variable.declarator.form() != Form::Name
                || starts.iter().any(|&start| start < place.end_byte());
            let distance =
                starts.iter().map(|start| start.abs_diff(at)).min().unwrap_or(usize::MAX);
            near.extend(is_set.then(|| (distance, variable.name.to_string())));
        }
        near.sort();
        near.dedup();
        near.into_iter().take(limit).map(|(_, name)| name).collect()
    }

    fn is_scalar_use(&self, node: Node) -> bool {
        is_use(node) && self.names.find(&self.syntax.text(node), node).is_some_and(is_scalar)
    }

    fn is_target(&self, node: Node) -> bool {
        let is_stepped = matches!(parent_form(node), Form::Step | Form::Pointer);
        is_stepped
            || node.parent().is_some_and(|parent| {
                parent.form().is_assignment() && field(parent, "left") == Some(node)
            })
    }

    fn add_other_names(&mut self, node: Node) {
        let is_number =
            number(self.syntax, node).is_some() && parent_form(node) != Form::ArrayDeclarator;
        if is_number || self.is_scalar_use(node) {
            self.offer(Kind::AnyName, node, self.near_names(node, NEAR_NAMES));
        }
        if self.is_scalar_use(node) && !self.is_target(node) {
            self.offer(Kind::AnyName, node, ["0", "1"].map(String::from));
        }
    }

    fn add_terms(&mut self, node: Node) {
        let syntax = self.syntax;
        let sign = operator(syntax, node);
        let is_arithmetic = ARITHMETIC.contains(&&*sign);
        if let Some(own) = node.child(1).filter(|_| is_arithmetic) {
            self.offer(Kind::Term, own, ARITHMETIC.map(String::from));
        }
        let is_compared =
            node.parent().is_some_and(|parent| COMPARING.contains(&&*operator(syntax, parent)));
        let is_number = is_arithmetic || self.is_scalar_use(node) || node.form() == Form::Subscript;
        if !is_number || self.is_target(node) || !(is_compared || is_value(node)) {
            return;
        }
        let text = syntax.text(node);
        let factor = if is_arithmetic { format!("({text})") } else { text.to_string() };
        let mut texts = vec![
            format!("{text} + 1"),
            format!("{text} - 1"),
            format!("{text} + 2"),
            format!("{text} - 2"),
        ];
        texts.extend([
            format!("{factor} / 2"),
            format!("2 * {factor}"),
            format!("-{factor}"),
            format!("{}({text})", syntax.spelling().abs),
        ]);
        for name in self.near_names(node, NEAREST_NAMES) {
            texts.extend([
                format!("{text} + {name}"),
                format!("{text} - {name}"),
                format!("{name} - {factor}"),
                format!("{factor} * {name}"),
            ]);
        }
        self.offer(Kind::Term, node, texts);
    }

    /// One name for another all through a loop or a branch, or the two swapped there.
    fn add_renamings(&mut self, statement: Node) {
        if !starts_afresh(statement) || !(is_loop(statement) || statement.form() == Form::If) {
            return;
        }
        let inside: Vec<Node> =
            self.uses.iter().copied().filter(|&used| is_within(used, statement)).collect();
        let names = self.near_names(statement, NEAR_NAMES);
        for old in &names {
            for new in names.iter().filter(|&new| new != old) {
                let forth = self.renamed(&inside, old, new);
                let back = self.renamed(&inside, new, old);
                if !forth.is_empty() && !back.is_empty() {
                    self.edits.push(Edit::new(Kind::AnyName, [forth.clone(), back].concat()));
                }
                self.edits.push(Edit::new(Kind::AnyName, forth));
            }
        }
    }

    fn renamed(&self, uses: &[Node], old: &str, new: &str) -> Vec<Change> {
        let own = uses.iter().filter(|&&used| self.syntax.text(used) == old);
        own.map(|used| Change::new(used.byte_range(), new)).collect()
    }

    /// Comparisons of the names nearby, and those that the function has elsewhere.
    fn tests_at(&self, place: Node) -> BTreeSet<String> {
        let names = self.near_names(place, NEAREST_NAMES);
        let mut tests = BTreeSet::new();
        for (index, name) in names.iter().enumerate() {
            tests.extend(
                ["== 0", "!= 0", "> 0", "< 0", ">= 0", "== 1", "> 1"]
                    .map(|rest| format!("{name} {rest}")),
            );
            for other in &names[..index] {
                tests.extend(COMPARING.map(|sign| format!("{name} {sign} {other}")));
            }
        }
        let own = self.in_reach(place, |node| COMPARING.contains(&&*operator(self.syntax, node)));
        for test in own.into_iter().map(|node| self.syntax.text(node)) {
            tests.extend([format!("{}({test})", self.syntax.spelling().not), test.into()]);
        }
        tests
    }

    /// The nearest such nodes of the same function whose variables can all be named at this place.
    fn in_reach<'n>(&self, place: Node<'n>, is_wanted: impl Fn(Node) -> bool) -> Vec<Node<'n>> {
        let top = function_of(place).or(ancestors(place).last()).unwrap_or(place);
        let can_be_named = |name: Node| {
            let text = self.syntax.text(name);
            self.names.find(&text, name).is_none() || self.names.find(&text, place).is_some()
        };
        let mut nodes: Vec<Node> =
            walk(top).filter(|&node| node != place && is_wanted(node)).collect();
        nodes.sort_by_key(|node| node.start_byte().abs_diff(place.start_byte()));
        nodes.retain(|&node| walk(node).filter(|&part| is_use(part)).all(can_be_named));
        nodes.truncate(MAX_COPIES);
        nodes
    }

    fn add_tests(&mut self, statement: Node) {
        let syntax = self.syntax;
        let spelling = syntax.spelling();
        if let Some(test) = condition(statement).filter(|_| statement.form() != Form::Switch) {
            let text = syntax.text(test);
            let has_or = operator(syntax, test) == spelling.or.trim();
            let first = if has_or { format!("({text})") } else { text.to_string() };
            self.offer(
                Kind::Statement,
                test,
                [spelling.never.into(), format!("{}({text})", spelling.not)],
            );
            for more in self.tests_at(test) {
                self.offer(
                    Kind::Condition,
                    test,
                    [
                        format!("{first}{}{more}", spelling.and),
                        format!("{text}{}{more}", spelling.or),
                    ],
                );
            }
        }
        // Anywhere else, the new `if` would take over an `else`.
        let may_be_guarded = starts_afresh(statement) || parent_form(statement) == Form::Else;
        if may_be_guarded
            && (is_print(syntax, statement)
                || matches!(statement.form(), Form::Break | Form::Return))
        {
            let guarded = self
                .tests_at(statement)
                .into_iter()
                .map(|test| spelling.when(&test, &syntax.text(statement)));
            self.offer(Kind::Condition, statement, guarded.collect::<Vec<_>>());
        }
    }

    /// New statements and moved ones, after this one and at the start of a block.
    fn add_statements(&mut self, statement: Node) {
        if !starts_afresh(statement) || !ancestors(statement).any(is_block) || statement.has_error()
        {
            return;
        }
        let syntax = self.syntax;
        let is_first = statement.prev_named_sibling().is_none();
        let placed = |text: &[u8]| {
            [
                Some(after(syntax, statement, text)),
                is_first.then(|| before(syntax, statement, text)),
            ]
            .into_iter()
            .flatten()
        };
        for text in self.new_statements(statement) {
            self.edits
                .extend(placed(text.as_bytes()).map(|change| Edit::new(Kind::Statement, [change])));
        }
        for own in
            self.in_reach(statement, |node| node.form() == Form::Simple && is_simple(syntax, node))
        {
            for change in placed(syntax.bytes(own)) {
                self.edits.push(Edit::new(Kind::Statement, [change.clone()]));
                self.edits.push(Edit::new(Kind::Statement, [change, deletion(syntax, own)]));
            }
        }
    }

    fn new_statements(&self, place: Node) -> Vec<String> {
        let syntax = self.syntax;
        let mut texts = Vec::new();
        if ancestors(place).any(is_loop) {
            texts.extend(["break", "continue"].map(String::from));
        }
        if function_of(place).is_some() {
            texts.extend(["return 0", "return 1", "return"].map(String::from));
        }
        let names = self.near_names(place, NEAREST_NAMES);
        let assigned_here = walk(place)
            .filter_map(|node| assigned(syntax, node))
            .map(|set| syntax.text(set.target));
        let assigned_here: Vec<_> = assigned_here.collect();
        for name in &names {
            texts.extend(["= 0", "= 1", "+= 1", "-= 1"].map(|rest| format!("{name} {rest}")));
            // A copy straight after the name has been set would only undo that.
            let others = names.iter().filter(|&other| {
                other != name
                    && (!assigned_here.contains(&name.into()) || !is_simple(syntax, place))
            });
            texts.extend(
                others
                    .flat_map(|other| [format!("{name} = {other}"), format!("{name} += {other}")]),
            );
        }
        let lines = self
            .missing_lines
            .iter()
            .map(|line| format!("{line}\\n"))
            .chain(["\\n".into(), " ".into()]);
        let prints = lines.map(|line| syntax.lang.language().print(syntax, &line));
        texts.iter().map(|text| syntax.spelling().statement(text)).chain(prints).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::edits::examples::assert_offered;

    #[test]
    fn names_terms_statements_and_tests_are_made_from_the_programs_own() {
        let with = |code: &str| format!("int low = 0; long top = 9; {code}");
        assert_offered(&with("go(low);"), &with("go(top);"));
        assert_offered(&with("go(low);"), &with("go(top - low);"));
        assert_offered(&with("go();"), &with("go(); low += top;"));
        assert_offered(&with("if (low) go();"), &with("if (low && top > 0) go();"));
    }
}
