//! Rewrites the uses of a seen table that are about a cell, and not about a state.
//!
//! Once the key is larger, a cell has several entries. A statement that cleared the cell must set
//! them all, and one that read the goal's cost must take the least.

use tree_sitter::Node;

use super::table::{Table, Use};
use crate::edits::edit::Change;
use crate::edits::expressions::{number, operator};
use crate::edits::forms::assigned;
use crate::edits::statements::before;
use crate::edits::syntax::{Syntax, ancestors, parent_form};
use crate::lang::{Form, HasForm, Lang};

impl Table<'_, '_> {
    /// `sizes` are those of the new dimensions.
    pub fn over_all_entries(
        &self,
        syntax: &Syntax,
        used: &Use,
        sizes: &[String],
    ) -> Option<Vec<Change>> {
        match (used.mark, sizes) {
            (Some(_), _) if used.is_tuple => Some(Vec::new()),
            (Some(mark), _) => Some(vec![filled(syntax, used, mark, sizes)?]),
            (None, [size]) if !used.is_tuple => self.least(syntax, used, size),
            (None, _) => None,
        }
    }

    fn least(&self, syntax: &Syntax, used: &Use, size: &str) -> Option<Vec<Change>> {
        let cell = syntax.text(used.node);
        let read = |text: String| Change::new(used.node.byte_range(), text);
        Some(match (syntax.lang, self.unreached(syntax)) {
            (Lang::Python, None) => vec![read(format!("min({cell})"))],
            (Lang::Python, Some(none)) => {
                vec![read(format!("min(set({cell}) - {{{none}}}, default={none})"))]
            }
            (Lang::Java, None) => {
                vec![read(format!("java.util.Arrays.stream({cell}).min().getAsInt()"))]
            }
            (Lang::Java, Some(none)) => vec![read(format!(
                "java.util.Arrays.stream({cell}).filter(cost -> cost != {none}).min().orElse({none})"
            ))],
            // A further header could clash with the program's own names, so it gets a function.
            (Lang::C | Lang::Cpp, none) => {
                let is_outermost = |node: &Node| parent_form(*node) == Form::File;
                let declaration = ancestors(self.variable.declarator).find(is_outermost)?;
                let function = least_function(self.entry_type(), none);
                let first =
                    if self.variable.depth > 0 { cell.to_string() } else { format!("&{cell}[0]") };
                vec![
                    before(syntax, declaration, function.as_bytes()),
                    read(format!("least_of({first}, {size})")),
                ]
            }
        })
    }

    /// The number that stands for a state not reached, unless that is larger than any cost.
    fn unreached(&self, syntax: &Syntax) -> Option<i64> {
        let tests = || self.uses.iter().filter_map(|used| used.node.parent());
        let equalities = tests().filter(|&test| ["==", "!="].contains(&&*operator(syntax, test)));
        let mut values = equalities.filter_map(|test| number(syntax, test.child(2)?));
        let is_ordered = tests().any(|test| operator(syntax, test).starts_with(['<', '>']));
        let is_negated = tests().any(|test| test.child(0).is_some_and(|child| child.is("!")));
        values.find(|&value| value <= 0).or((is_negated || !is_ordered).then_some(0))
    }
}

fn least_function(type_name: &str, unreached: Option<i64>) -> String {
    let is_less = match unreached {
        Some(none) => format!("least == {none} || (costs[i] != {none} && costs[i] < least)"),
        None => "costs[i] < least".into(),
    };
    format!(
        "{type_name} least_of({type_name}* costs, int count) {{ {type_name} least = costs[0]; \
         for (int i = 1; i < count; i++) if ({is_less}) least = costs[i]; return least; }}"
    )
}

/// The assignment to a cell, made to each of its entries.
fn filled(syntax: &Syntax, used: &Use, mark: Node, sizes: &[String]) -> Option<Change> {
    let cell = syntax.text(used.node);
    let value = syntax.text(assigned(syntax, mark)?.value);
    let is_statement = parent_form(mark) == Form::Simple;
    let is_bytewise = ["0", "false", "-1"].contains(&&*value);
    let all = match (syntax.lang, sizes) {
        _ if parent_form(mark) == Form::Assignment => return None,
        (Lang::C | Lang::Cpp, [size]) if is_statement => {
            format!("for (int entry = 0; entry < {size}; entry++) {cell}[entry] = {value}")
        }
        (Lang::C | Lang::Cpp, _) if is_bytewise => {
            format!("memset({cell}, {value}, sizeof {cell})")
        }
        (Lang::Cpp, [size]) => format!("std::fill_n({cell}, {size}, {value})"),
        (Lang::Java, [_]) => format!("java.util.Arrays.fill({cell}, {value})"),
        (Lang::Python, [size]) => format!("{cell} = [{value}] * {size}"),
        _ => return None,
    };
    Some(Change::new(mark.byte_range(), all))
}
