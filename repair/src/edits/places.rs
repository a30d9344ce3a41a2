//! The parts of a C, C++ or Java source that can be chosen while it runs, and so can hold edits in a
//! [`Schema`](super::Schema).

use std::borrow::Cow;
use std::ops::Range;

use tree_sitter::Node;

use crate::edits::edit::{Change, Edit};
use crate::edits::forms::assigned;
use crate::edits::names::Names;
use crate::edits::statements::{is_simple, starts_afresh};
use crate::edits::syntax::{
    Syntax, ancestors, field, is_block, is_call, is_field, parent_form, parts, walk,
};
use crate::lang::{Form, HasForm, Lang};

/// Kinds of node that stand where an expression could, but cannot be an operand of `?:`.
const NOT_OPERANDS: [Form; 8] = [
    Form::Declaration,
    Form::ArrayValues,
    Form::BracedList,
    Form::Arguments,
    Form::ConditionClause,
    Form::Lambda,
    Form::Text,
    Form::DesignatedValue,
];

/// What the code in a place is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Between two statements.
    Gap,
    Statement,
    Condition,
    /// An expression whose value is not used.
    Effect,
    Value,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Place {
    pub range: Range<usize>,
    pub role: Role,
    /// Its first, from 1.
    pub line: usize,
}

/// All such parts of one source. None is inside another.
pub struct Places<'a> {
    pub(crate) source: &'a [u8],
    pub(crate) lang: Lang,
    /// In the order of the source.
    pub(crate) places: Vec<Place>,
}

impl<'a> Places<'a> {
    /// Finds the outermost places.
    pub fn of(source: &'a [u8], lang: Lang) -> Self {
        let syntax = Syntax::parse(source, lang);
        let macros: Vec<_> = walk(syntax.root())
            .filter(|node| node.form() == Form::Macro)
            .filter_map(|node| Some(syntax.text(field(node, "name")?)))
            .collect();
        let names = Names::of(&syntax, &syntax.editable());
        let mut places = Vec::new();
        let mut end_of_last = 0;
        for node in walk(syntax.root()) {
            if !node.is_named() || node.is_extra() || node.start_byte() < end_of_last {
                continue;
            }
            if starts_afresh(node) {
                let gaps = [
                    (node.start_byte(), node.start_position()),
                    (node.end_byte(), node.end_position()),
                ];
                places.extend(gaps.map(|(at, position)| Place {
                    range: at..at,
                    role: Role::Gap,
                    line: position.row + 1,
                }));
            }
            let as_argument = || is_macro_value(&syntax, node, &macros).then_some(Role::Value);
            if let Some(role) = role(&syntax, &names, node).or_else(as_argument) {
                places.push(Place {
                    range: node.byte_range(),
                    role,
                    line: node.start_position().row + 1,
                });
                end_of_last = node.end_byte();
            }
        }
        places.sort_by_key(|place| (place.range.start, place.range.end));
        places.dedup();
        Self { source, lang, places }
    }

    /// Whether the edit can be part of a schema. Any other needs a build of its own.
    pub fn hold(&self, edit: &Edit) -> bool {
        edit.changes.iter().all(|change| self.index_of(change).is_some())
    }

    /// The first line of each place that the edit changes. A run notes that line when it comes there.
    pub fn lines_of(&self, edit: &Edit) -> Vec<usize> {
        edit.changes
            .iter()
            .filter_map(|change| Some(self.places[self.index_of(change)?].line))
            .collect()
    }

    /// The place that a change lies in.
    pub(crate) fn index_of(&self, change: &Change) -> Option<usize> {
        // A deleted line takes its blanks with it, and those lie outside its place.
        let bytes = &self.source[change.range.clone()];
        let start = change.range.end - bytes.trim_ascii_start().len();
        let end = start + bytes.trim_ascii().len();
        let is_insertion = start == end;
        // A gap and a statement can start at the same byte, so there are two to look at.
        let after = self.places.partition_point(|place| place.range.start <= start);
        (after.saturating_sub(2)..after).find(|&index| {
            let place = &self.places[index];
            end <= place.range.end && (place.role == Role::Gap) == is_insertion
        })
    }
}

/// An argument of a macro, but for the first: `rep(i, 0, n)` declares that one.
fn is_macro_value(syntax: &Syntax, node: Node, macros: &[Cow<str>]) -> bool {
    let is_macro_call = |call: Node| is_call(call) && macros.contains(&syntax.callee(call));
    parent_form(node) == Form::Arguments
        && node.prev_named_sibling().is_some()
        && ancestors(node).nth(1).is_some_and(is_macro_call)
}

fn role(syntax: &Syntax, names: &Names, node: Node) -> Option<Role> {
    if syntax.is_java() && decides_the_flow(syntax, node) {
        return None;
    }
    if is_simple(syntax, node) {
        return Some(Role::Statement);
    }
    if NOT_OPERANDS.contains(&node.form()) || node.has_error() {
        return None;
    }
    let parent = node.parent()?;
    let is_condition = match parent.form() {
        Form::ConditionClause => is_field(node, "value"),
        Form::Brackets => is_field(parent, "condition"),
        Form::For => is_field(node, "condition"),
        _ => false,
    };
    if is_condition {
        // A `switch` needs the value itself, and not only whether it is true.
        let is_switch = parent_form(parent) == Form::Switch;
        return (!is_switch).then_some(Role::Condition);
    }
    let is_value = match parent.form() {
        // Java takes only a statement's own expressions there.
        Form::For if syntax.is_java() => false,
        Form::For if !is_field(node, "body") => return Some(Role::Effect),
        Form::Declarator => is_field(node, "value"),
        Form::ArrayValues => true,
        Form::Return | Form::Assignment => syntax.is_java() && !is_field(node, "left"),
        Form::Initialised => is_field(node, "value") && is_set_at_run_time(syntax, names, node),
        Form::BracedList => is_set_at_run_time(syntax, names, node),
        Form::Arguments => parent_form(parent) == Form::Initialised,
        _ => false,
    };
    is_value.then_some(Role::Value)
}

/// Java insists that each path returns and sets each variable, and says so far from the edit at
/// fault. So such a statement stays in every choice, and only its value is chosen.
fn decides_the_flow(syntax: &Syntax, node: Node) -> bool {
    let is_set_later = |name: Node| {
        let method = ancestors(name).find(|above| above.form() == Form::Method);
        let mut declarators = method.into_iter().flat_map(walk);
        declarators.any(|other| {
            other.form() == Form::Declarator && syntax.bytes(other) == syntax.bytes(name)
        })
    };
    match node.form() {
        Form::Return => true,
        _ if node.is("true") => parent_form(node) == Form::Brackets,
        Form::Simple => node
            .named_child(0)
            .and_then(|child| assigned(syntax, child))
            .is_some_and(|assignment| is_set_later(assignment.target)),
        _ => false,
    }
}

/// C fills its globals before it runs, and a constant number may be an array's size.
fn is_set_at_run_time(syntax: &Syntax, names: &Names, value: Node) -> bool {
    let Some(declaration) = ancestors(value).find(|above| above.form() == Form::Declaration) else {
        return false;
    };
    let has = |word: &str| parts(declaration).into_iter().any(|part| syntax.text(part) == word);
    let is_local = ancestors(declaration).any(is_block) && !has("static");
    let varies = walk(value).any(|part| match part.form() {
        Form::Subscript | Form::Member | Form::Call => true,
        Form::Name => {
            names.find(&syntax.text(part), part).is_some_and(|variable| !variable.is_constant)
        }
        _ => false,
    });
    let is_const_number = has("const") && parent_form(value) == Form::Initialised && !varies;
    (is_local || syntax.lang == Lang::Cpp) && !has("constexpr") && !is_const_number
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the `7` of this source can be changed without a new build.
    fn holds_the_seven(source: &str, lang: Lang) -> bool {
        let at = source.find('7').unwrap();
        let change = Change::new(at..at + 1, "8");
        Places::of(source.as_bytes(), lang).index_of(&change).is_some()
    }

    #[test]
    fn only_what_is_worked_out_at_run_time_can_be_chosen() {
        assert!(holds_the_seven("void f() { while (k < 7) k++; }", Lang::C));
        assert!(holds_the_seven("int steps[] = {7};", Lang::Cpp));
        assert!(!holds_the_seven("int steps[] = {7};", Lang::C));
        assert!(!holds_the_seven("const int N = 7;", Lang::Cpp));
        assert!(!holds_the_seven("const int N = 5; const int M = N + 7;", Lang::Cpp));
        assert!(holds_the_seven("int main(int r) { const bool inside = r < 7; }", Lang::Cpp));
        assert!(!holds_the_seven("int seen[7];", Lang::Cpp));
    }
}
