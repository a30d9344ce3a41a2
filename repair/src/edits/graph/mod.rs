//! Finds the parts of a graph search in a source, so that they can be quoted or rewritten.
//!
//! ```text
//! q.push({sx, sy, d});                   a put, with its state
//! while (!q.empty()) {                   the loop
//!     State u = q.front(); q.pop();      the take, which gives the current state
//!     if (u.x == gx && u.y == gy) …      the goal test
//!     if (!seen[x][y]) {                 a test of the seen table
//!         seen[x][y] = true;             a mark; its key has components 0 and 1 of the state
//!         q.push({x, y, u.d});           a put
//! ```

mod direction;
mod entries;
mod facts;
mod goal;
mod key;
mod layout;
mod marking;
mod order;
mod rewrite;
mod sizes;
mod state;
mod table;

use mazejudge_problem::Hints;
use tree_sitter::Node;

pub use self::facts::{Facts, Quote, SeenTable};
use self::layout::Layout;
pub use self::rewrite::{Rewrite, rewrites};
use self::state::State;
use self::table::Table;
use crate::edits::forms::{Assigned, assigned, call, condition, function_of, indexed};
use crate::edits::names::{Names, Variable};
use crate::edits::syntax::{
    Syntax, ancestors, field, is_block, is_loop, is_within, parent_form, walk,
};
use crate::lang::{Form, HasForm};

const TAKES: [&str; 11] = [
    "front",
    "top",
    "poll",
    "pollFirst",
    "remove",
    "removeFirst",
    "peek",
    "popleft",
    "pop",
    "get",
    "heappop",
];
const PUTS: [&str; 10] = [
    "push",
    "emplace",
    "push_back",
    "emplace_back",
    "add",
    "addLast",
    "offer",
    "append",
    "put",
    "heappush",
];

/// A parsed source with its variables.
struct Program<'a, 't> {
    syntax: &'a Syntax<'t>,
    nodes: &'a [Node<'t>],
    names: &'a Names<'t>,
    hints: Hints,
}

/// One search of a program.
struct Search<'a, 't> {
    program: &'a Program<'a, 't>,
    /// The loop that takes from the queue.
    main_loop: Node<'t>,
    queue: &'a Variable<'t>,
    takes: Vec<Node<'t>>,
    /// Those of the first state too.
    puts: Vec<Put<'t>>,
    layout: Layout<'t>,
    current: State,
    /// Each variable that the loop marks for a state.
    tables: Vec<Table<'a, 't>>,
}

/// A place where a state is put in the queue.
struct Put<'t> {
    node: Node<'t>,
    /// What is put.
    values: Vec<Node<'t>>,
    state: State,
}

impl<'a, 't> Program<'a, 't> {
    fn searches(&'a self) -> Vec<Search<'a, 't>> {
        self.nodes
            .iter()
            .filter(|&&node| is_loop(node))
            .filter_map(|&node| self.search(node))
            .collect()
    }

    /// The search that calls the others, as the box's search calls the walker's. `None` if in doubt.
    fn main_search(&'a self) -> Option<Search<'a, 't>> {
        let mut searches = self.searches();
        let is_used_by = |inner: &Search, outer: &Search| {
            let function = function_of(inner.main_loop).and_then(|it| self.name_of(it));
            let mut calls = walk(outer.main_loop).filter_map(|node| call(self.syntax, node));
            inner.main_loop != outer.main_loop
                && (is_within(inner.main_loop, outer.main_loop)
                    || calls.any(|call| Some(&*call.name) == function.as_deref()))
        };
        let is_inner = |search| searches.iter().any(|outer| is_used_by(search, outer));
        let outer: Vec<usize> =
            (0..searches.len()).filter(|&it| !is_inner(&searches[it])).collect();
        let [only] = outer[..] else { return None };
        Some(searches.swap_remove(only))
    }

    fn name_of(&self, function: Node) -> Option<String> {
        let name = field(function, "name")
            .or_else(|| crate::edits::syntax::declared(field(function, "declarator")?));
        Some(self.syntax.text(name?).into())
    }

    fn search(&'a self, main_loop: Node<'t>) -> Option<Search<'a, 't>> {
        // The take belongs to this loop, and not to one inside it.
        let is_own =
            |node: &Node| ancestors(*node).find(|&above| is_loop(above)) == Some(main_loop);
        let takes = walk(main_loop).filter_map(|node| {
            let queue = self.taken_from(node).filter(|_| is_own(&node));
            Some((queue.or_else(|| self.read_in_place(node, main_loop))?, node))
        });
        let takes: Vec<(&Variable, Node)> = takes.collect();
        let (queue, mut puts) = takes.iter().find_map(|&(queue, _)| {
            let puts = self.puts_in(queue);
            // Puts outside the loop alone are a loop that only empties the queue.
            let has_own_puts = puts.iter().any(|put| is_within(put.node, main_loop));
            has_own_puts.then_some((queue, puts))
        })?;
        let takes = takes.into_iter().filter(|(from, _)| std::ptr::eq(*from, queue));
        let takes: Vec<Node> = takes.map(|(_, node)| node).collect();

        let layout = Layout::of(self, queue, &puts);
        for put in &mut puts {
            put.state = State::of_put(self, &layout, put);
        }
        let current = State::current(self, &layout, main_loop, &takes);
        let mut search = Search {
            program: self,
            main_loop,
            queue,
            takes,
            puts,
            layout,
            current,
            tables: Vec::new(),
        };
        search.tables = Table::all(&search);
        Some(search)
    }

    fn variable(&self, name: Node) -> Option<&'a Variable<'t>> {
        self.names.find(&self.syntax.text(name), name)
    }

    /// The queue, if the node takes from one or looks at its head.
    fn taken_from(&self, node: Node<'t>) -> Option<&'a Variable<'t>> {
        if let Some(call) = call(self.syntax, node) {
            let queue =
                if call.name == "heappop" { call.arguments.first().copied() } else { call.object };
            return self.variable(queue.filter(|_| TAKES.contains(&&*call.name))?);
        }
        // `u = q[head++]`
        let is_value = node
            .parent()
            .and_then(|parent| assigned(self.syntax, parent))
            .is_some_and(|it| it.value == node);
        self.variable(indexed(node).filter(|_| is_value)?.0).filter(|array| array.depth == 1)
    }

    /// The queue, if the node is the `q[head]` of `q[head].x`, and the loop's test has `head`.
    fn read_in_place(&self, node: Node<'t>, main_loop: Node<'t>) -> Option<&'a Variable<'t>> {
        let (array, indexes) = indexed(node).filter(|_| parent_form(node) == Form::Member)?;
        let index = self.syntax.text(*indexes.first()?);
        let is_head = condition(main_loop)?
            .named_child(0)
            .is_some_and(|child| self.syntax.text(child) == index);
        self.variable(array).filter(|array| is_head && array.depth == 1)
    }

    fn puts_in(&self, queue: &Variable) -> Vec<Put<'t>> {
        let put = |&node: &Node<'t>| {
            let (target, values) = match (call(self.syntax, node), assigned(self.syntax, node)) {
                (Some(call), _) if call.name == "heappush" => {
                    (*call.arguments.first()?, call.arguments[1..].to_vec())
                }
                (Some(call), _) if PUTS.contains(&&*call.name) => (call.object?, call.arguments),
                // `q[tail].x = x`
                (_, Some(Assigned { target, .. })) if target.form() == Form::Member => {
                    let entry = target.named_child(0)?;
                    (indexed(entry)?.0, vec![entry])
                }
                // `q[tail++] = v`
                (_, Some(assignment)) => {
                    let (array, indexes) = indexed(assignment.target)?;
                    let is_counted = indexes.first()?.form() == Form::Step;
                    (Some(array).filter(|_| is_counted)?, vec![assignment.value])
                }
                _ => return None,
            };
            let is_the_queue = self.variable(target).is_some_and(|it| std::ptr::eq(it, queue));
            is_the_queue.then_some(Put { node, values, state: State::default() })
        };
        self.nodes.iter().filter_map(put).collect()
    }
}

impl<'t> Search<'_, 't> {
    fn is_priority_queue(&self) -> bool {
        let syntax = self.program.syntax;
        let declaration =
            self.queue.declarator.parent().map(|parent| syntax.text(parent).to_lowercase());
        declaration.is_some_and(|it| it.contains("priority"))
            || self.takes.iter().any(|&take| {
                syntax.text(take).contains("heappop") || syntax.text(take).ends_with("top()")
            })
    }

    /// The puts that the loop makes.
    fn later_puts(&self) -> impl Iterator<Item = &Put<'t>> {
        self.puts.iter().filter(|put| is_within(put.node, self.main_loop))
    }

    /// The statement of the loop's body after which the state is current, and out of the queue.
    fn last_taking_statement(&self) -> Option<Node<'t>> {
        let body = field(self.main_loop, "body").filter(|&body| is_block(body))?;
        let last = *self.takes.last()?;
        let statement = ancestors(last).find(|above| above.parent() == Some(body))?;
        self.later_puts()
            .all(|put| put.node.start_byte() > statement.end_byte())
            .then_some(statement)
    }
}
