//! What can be said of a program's search from its source, with the lines that show it.
//!
//! Each fact is absent where the parts are in doubt.

use mazejudge_problem::Hints;
use mazejudge_runner::Source;
use tree_sitter::Node;

use super::table::{Table, uses_of};
use super::{Program, Search};
use crate::edits::expressions::operator;
use crate::edits::forms::{assigned, call, function_of, is_true, only_statement, tested_by};
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::{Syntax, ancestors, field, is_loop, is_within, parts, walk};
use crate::lang::{Form, HasForm, Lang};

/// The words that show that a statement prints, or sends a standard stream to a file.
const PRINTING: [&str; 6] = ["cout", "printf", "puts", "print", "println", "putchar"];
const REDIRECTING: [&str; 3] = ["freopen", "setIn", "setOut"];
/// The calls that empty a container, or that it is an argument of when it is filled.
const RESETTING: [&str; 5] = ["clear", "swap", "assign", "memset", "fill"];

/// A name of the program's own, and the lines where it matters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote {
    /// Empty if the lines are about no variable.
    pub name: String,
    /// From 1, the main one first.
    pub lines: Vec<usize>,
}

/// The table of the states that the main search has seen.
#[derive(Debug, Clone)]
pub struct SeenTable {
    /// Its declaration, and then its uses in the search.
    pub quote: Quote,
    /// How many indexes its key has.
    pub indexes: usize,
    /// Whether the state has a place, such as a heading, that the key leaves out.
    pub lacks_a_component: bool,
}

/// The facts about one source.
#[derive(Debug, Default)]
pub struct Facts {
    /// The seen table.
    pub table: Option<SeenTable>,
    /// The queue, if it is first in, first out and each state gets into it once.
    pub plain_queue: Option<Quote>,
    /// The marks, if they keep a better route out of a priority queue.
    pub early_marks: Option<Quote>,
    /// The marks, if they come after the take and nothing there tests them.
    pub untested_late_marks: Option<Quote>,
    /// The marks before the search, if a loop makes them.
    pub looped_first_marks: Option<Quote>,
    /// The goal test, if it comes before a state is put.
    pub early_goal_test: Option<Quote>,
    /// The comparison of a priority queue's states, if it adds costs up.
    pub summed_comparison: Option<Quote>,
    /// A test of the seen table that leads to a `break`.
    pub break_at_seen: Option<Quote>,
    /// The puts whose cost is not plainly one more, if the search is right only for even costs.
    pub uneven_puts: Option<Quote>,
    /// A queue or a seen table that outlives a case, and that nothing resets.
    pub never_reset: Option<Quote>,
    /// The most indexes of any table that is marked and tested outside every search.
    pub other_table_indexes: Option<usize>,
    /// The statements that print from within a search, and do not end it.
    pub prints_in_search: Option<Quote>,
    /// The statements that send a standard stream to a file.
    pub redirections: Option<Quote>,
}

impl Facts {
    /// `None` for a language that is not parsed, or a source so large that it is generated.
    pub fn of_source(source: &Source) -> Option<Self> {
        let lang =
            Lang::of(source.toolchain).filter(|_| source.bytes.len() <= crate::LARGEST_SOURCE)?;
        Some(Self::of(&source.bytes, lang))
    }

    /// Reads as much as it can of a source.
    pub fn of(source: &[u8], lang: Lang) -> Self {
        let syntax = Syntax::parse(source, lang);
        let nodes = syntax.editable();
        let names = Names::of(&syntax, &nodes);
        let program =
            Program { syntax: &syntax, nodes: &nodes, names: &names, hints: Hints::default() };
        let searches = program.searches();
        let is_redirection = |node: &&Node| {
            let is_guarded = ancestors(**node).any(|above| above.form() == Form::Conditional);
            call(&syntax, **node).is_some_and(|it| REDIRECTING.contains(&&*it.name)) && !is_guarded
        };
        Self {
            never_reset: searches.iter().find_map(Search::never_reset),
            other_table_indexes: program.other_table_indexes(&searches),
            prints_in_search: quote("", searches.iter().flat_map(Search::prints)),
            redirections: quote("", nodes.iter().filter(is_redirection).copied()),
            ..program.main_search().map(|search| search.facts()).unwrap_or_default()
        }
    }
}

/// `None` if there are no lines.
fn quote<'t>(name: &str, nodes: impl IntoIterator<Item = Node<'t>>) -> Option<Quote> {
    let mut lines = Vec::new();
    for line in nodes.into_iter().map(|node| node.start_position().row + 1) {
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    (!lines.is_empty()).then(|| Quote { name: name.into(), lines })
}

impl Program<'_, '_> {
    fn other_table_indexes(&self, searches: &[Search]) -> Option<usize> {
        let indexes = |variable: &Variable| {
            let mut uses = uses_of(self, variable);
            uses.retain(|it| !searches.iter().any(|search| is_within(it.node, search.main_loop)));
            let is_in_a_while = |node| {
                ancestors(node).any(|outer| matches!(outer.form(), Form::While | Form::DoWhile))
            };
            let mark = uses.iter().find(|it| it.mark.is_some() && is_in_a_while(it.node))?;
            let is_same_entry = |node| self.syntax.compact(node) == self.syntax.compact(mark.node);
            uses.iter()
                .any(|it| tested_by(it.node).is_some() && (it.is_tuple || is_same_entry(it.node)))
                .then_some(mark.key.len())
        };
        self.names.0.iter().filter_map(indexes).max()
    }
}

impl<'t> Search<'_, 't> {
    fn facts(&self) -> Facts {
        let syntax = self.program.syntax;
        let sum = self.comparison().into_iter().flat_map(walk).find(|&inner| inner.is("+"));
        let mut facts = Facts {
            early_goal_test: quote("", self.early_goal_test().map(|(statement, _)| statement)),
            summed_comparison: quote(&self.queue.name, sum),
            uneven_puts: quote(&self.queue.name, self.uneven_puts()),
            ..Facts::default()
        };
        let Some(table) = self.table() else { return facts };
        let name = &*table.variable.name;
        let inside = || table.uses.iter().filter(|it| is_within(it.node, self.main_loop));
        let lines = [table.variable.declarator].into_iter().chain(inside().map(|it| it.node));
        facts.table = quote(name, lines).map(|quote| SeenTable {
            quote,
            indexes: table.key.len(),
            lacks_a_component: !table.lacks(self).is_empty(),
        });
        let breaks = |test: Node| {
            let branches = tested_by(test)
                .into_iter()
                .flat_map(|it| [field(it, "consequence"), field(it, "alternative")]);
            branches
                .flatten()
                .filter_map(only_statement)
                .any(|statement| statement.form() == Form::Break)
        };
        facts.break_at_seen = quote(name, inside().map(|it| it.node).filter(|&it| breaks(it)));
        let is_looped = |node: Node| {
            ancestors(node).any(|outer| is_loop(outer) && !is_within(self.main_loop, outer))
        };
        let first_marks = table
            .uses
            .iter()
            .filter(|it| !is_within(it.node, self.main_loop))
            .filter_map(|it| it.mark);
        let sets_flag =
            |&mark: &Node| assigned(syntax, mark).is_some_and(|it| is_true(syntax, it.value));
        facts.looped_first_marks =
            quote(name, first_marks.filter(sets_flag).filter(|&it| is_looped(it)));
        if table.holds_flags(self) {
            self.add_facts_of_marking(table, &mut facts);
        }
        facts
    }

    fn add_facts_of_marking(&self, table: &Table, facts: &mut Facts) {
        let name = &*table.variable.name;
        let marks = || table.marks_in(self.main_loop).map(|it| it.node);
        let tests =
            table.uses.iter().filter(|it| it.mark.is_none() && is_within(it.node, self.main_loop));
        let is_tested_late =
            tests.filter_map(|test| self.owner(test)).any(|owner| owner.is_current);
        if !table.marks_early(self) && !is_tested_late {
            facts.untested_late_marks = quote(name, marks());
        }
        if !self.is_priority_queue() {
            facts.plain_queue =
                quote(&self.queue.name, [self.queue.declarator].into_iter().chain(marks()));
        } else if table.marks_early(self) {
            facts.early_marks = quote(name, marks());
        }
    }

    /// The sums that a plain queue's search adds to a cost, other than `+ 1`.
    fn uneven_puts(&self) -> Vec<Node<'t>> {
        if self.is_priority_queue() || self.may_relax_to_the_end() {
            return Vec::new();
        }
        let syntax = self.program.syntax;
        let costs: Vec<usize> = (0..self.layout.components.len())
            .filter(|&component| self.is_cost(component))
            .collect();
        let is_cost = |node: Node| {
            let is_entry =
                self.table().into_iter().flat_map(|table| &table.uses).any(|it| it.node == node);
            is_entry
                || self
                    .current
                    .find(&syntax.compact(node))
                    .is_some_and(|(it, _)| costs.contains(&it))
        };
        let is_uneven = |node: &Node<'t>| {
            let sums = ancestors(*node)
                .take_while(|outer| outer.child(1).is_some_and(|sign| sign.is("+")));
            let own = syntax.compact(*node);
            let is_plus_one =
                |sum: Node| [format!("{own}+1"), format!("1+{own}")].contains(&syntax.compact(sum));
            is_cost(*node) && sums.last().is_some_and(|sum| !is_plus_one(sum))
        };
        walk(self.main_loop).filter(is_uneven).collect()
    }

    /// Whether the search runs until its queue is empty, and a state may get a lower cost for all that
    /// we know. Then the order of the queue does not matter.
    fn may_relax_to_the_end(&self) -> bool {
        let syntax = self.program.syntax;
        let compares_costs = |comparison: Node| {
            let is_order = ["<", "<=", ">", ">="].contains(&&*operator(syntax, comparison));
            let has_a_number =
                parts(comparison).iter().any(|&part| syntax.text(part).parse::<i64>().is_ok());
            is_order && !has_a_number
        };
        let may_relax = self.table().is_none_or(|table| {
            table.uses.iter().filter_map(|it| it.node.parent()).any(compares_costs)
        });
        let ends_the_search = |node: Node| match node.form() {
            Form::Return | Form::Goto => true,
            Form::Break => ancestors(node).find(|&outer| is_loop(outer)) == Some(self.main_loop),
            _ => call(syntax, node).is_some_and(|it| it.name == "exit"),
        };
        may_relax && !walk(self.main_loop).any(ends_the_search)
    }

    /// A queue matters only if the search can end with states still in it.
    fn never_reset(&self) -> Option<Quote> {
        let syntax = self.program.syntax;
        let outlives = |variable: &Variable| {
            let is_global = function_of(variable.declarator).is_none() && !syntax.is_python();
            let case_loop = ancestors(self.main_loop).filter(|&outer| is_loop(outer)).last();
            is_global || case_loop.is_some_and(|it| !is_within(variable.declarator, it))
        };
        let is_reset = |variable: &Variable| {
            let mentions = self
                .program
                .nodes
                .iter()
                .filter(|&&it| it.form() == Form::Name && syntax.text(it) == variable.name);
            let mut outside = mentions.filter(|&&it| {
                !is_within(it, self.main_loop) && !is_within(it, variable.declarator)
            });
            outside.any(|&name| {
                let is_resetting = |node: Node| {
                    call(syntax, node).is_some_and(|it| {
                        RESETTING.contains(&&*it.name)
                            || it.name.starts_with("p") && it.arguments.is_empty()
                    })
                };
                let is_set = |node: Node| {
                    assigned(syntax, node).is_some_and(|it| {
                        it.target == name
                            || is_within(name, it.target)
                                && ancestors(node).filter(|&outer| is_loop(outer)).count() > 1
                    })
                };
                let is_passed =
                    name.parent().is_some_and(|parent| parent.form() == Form::Arguments);
                is_passed || ancestors(name).any(|above| is_resetting(above) || is_set(above))
            })
        };
        let ends_early =
            walk(self.main_loop).any(|inner| matches!(inner.form(), Form::Return | Form::Break));
        let queue = Some(self.queue).filter(|queue| ends_early && queue.depth == 0);
        let mut variables = queue.into_iter().chain(self.table().map(|table| table.variable));
        let stale = variables.find(|it| outlives(it) && !is_reset(it))?;
        quote(&stale.name, [stale.declarator])
    }

    fn prints(&self) -> Vec<Node<'t>> {
        let syntax = self.program.syntax;
        let is_print =
            |node: &Node| node.form() == Form::Name && PRINTING.contains(&&*syntax.text(*node));
        // The answer is printed under the goal test, or just before the search ends.
        let is_at_the_goal = |node: Node| {
            let branch = ancestors(node)
                .take_while(|&outer| outer != self.main_loop)
                .find(|outer| outer.form() == Form::If);
            branch.is_some_and(|it| {
                ["return", "break", "exit", "goto"]
                    .iter()
                    .any(|word| syntax.text(it).contains(word))
            })
        };
        walk(self.main_loop).filter(is_print).filter(|&inner| !is_at_the_goal(inner)).collect()
    }
}
