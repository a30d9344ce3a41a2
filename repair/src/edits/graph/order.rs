//! Makes a search take its cheapest state first.

use tree_sitter::Node;

use super::Search;
use crate::edits::edit::Change;
use crate::edits::forms::{assigned, call};
use crate::edits::syntax::{ancestors, declared, field, is_within, parts, walk};
use crate::lang::{Form, HasForm, Lang};

/// What states are compared by. The number is a component.
#[derive(Clone, Copy)]
pub enum Cost {
    Count(usize),
    /// A route's capital letters are its dearer moves.
    Capitals(usize),
    Length(usize),
}

impl<'t> Search<'_, 't> {
    /// Each order that the state allows: the first cost decides, and then the second.
    pub fn orders(&self) -> Vec<Vec<Cost>> {
        let components = 0..self.layout.components.len();
        let counts: Vec<Cost> = components
            .clone()
            .filter(|&component| self.is_cost(component))
            .map(Cost::Count)
            .collect();
        let route =
            components.into_iter().find(|&component| self.layout.components[component].is_text);
        let mut orders = Vec::new();
        if let [first, second] = counts[..] {
            orders.extend([vec![first, second], vec![second, first]]);
        }
        match (route, &counts[..]) {
            (Some(route), _) if self.program.hints.capitals_cost_more => {
                orders.push(vec![Cost::Capitals(route), Cost::Length(route)])
            }
            (None, [only]) => orders.push(vec![*only]),
            (Some(route), _) => orders.push(vec![Cost::Length(route)]),
            _ => {}
        }
        orders
    }

    pub fn ordered_by(&self, costs: &[Cost]) -> Option<Vec<Change>> {
        match self.program.syntax.lang {
            Lang::C => None,
            Lang::Cpp => self.in_cpp(costs),
            Lang::Java => self.in_java(costs),
            Lang::Python => self.in_python(costs),
        }
    }

    /// A cost of the state that `object` holds. In a method of the state itself, `object` is empty.
    fn spell(&self, cost: Cost, object: &str) -> String {
        let (Cost::Count(component) | Cost::Capitals(component) | Cost::Length(component)) = cost;
        let value = format!("{object}{}", self.layout.components[component].accessor());
        let value = value.trim_start_matches('.');
        match (cost, self.program.syntax.lang) {
            (Cost::Count(_), _) => value.into(),
            (Cost::Length(_), Lang::Python) => format!("len({value})"),
            (Cost::Length(_), _) => format!("{value}.length()"),
            (Cost::Capitals(_), Lang::Python) => format!("sum(map(str.isupper, {value}))"),
            (Cost::Capitals(_), Lang::Java) => {
                format!("{value}.chars().filter(Character::isUpperCase).count()")
            }
            (Cost::Capitals(_), _) => format!("capitals({value})"),
        }
    }

    /// The code that compares the states of a priority queue, if the program has its own.
    pub fn comparison(&self) -> Option<Node<'t>> {
        let syntax = self.program.syntax;
        let state = syntax.text(field(self.layout.definition?, "name")?);
        let compares = |node: &&Node| {
            let head = field(**node, "declarator").map(|it| syntax.compact(it)).unwrap_or_default();
            let is_operator =
                ["operator<(", "operator>(", "operator()("].iter().any(|it| head.contains(it));
            node.form() == Form::Function && is_operator && head.contains(&*state)
        };
        self.program.nodes.iter().find(compares).copied().filter(|_| self.is_priority_queue())
    }

    fn in_cpp(&self, costs: &[Cost]) -> Option<Vec<Change>> {
        let syntax = self.program.syntax;
        let definition = self.layout.definition?;
        let line_end = String::from_utf8_lossy(syntax.line_end());
        let is_dearer = |one: &str, other: &str| {
            let [one, other] = [one, other]
                .map(|it| Vec::from_iter(costs.iter().map(|&cost| self.spell(cost, it))));
            match costs.len() {
                1 => format!("return {} > {};", one[0], other[0]),
                _ => format!(
                    "return {0} != {2} ? {0} > {2} : {1} > {3};",
                    one[0], one[1], other[0], other[1]
                ),
            }
        };
        let whole = ancestors(definition)
            .take_while(|outer| outer.parent().is_some())
            .last()
            .unwrap_or(definition);
        let mut changes = Vec::new();
        if costs.iter().any(|cost| matches!(cost, Cost::Capitals(_))) {
            let counter = "int capitals(const std::string& route) { int count = 0; for (char letter : route) count += letter <= 'Z'; return count; }";
            changes.push(Change::at(whole.start_byte(), format!("{counter}{line_end}")));
        }
        if let Some(function) = self.comparison() {
            let parameters = walk(field(function, "declarator")?)
                .filter(|inner| inner.form() == Form::Parameter);
            let names = parameters
                .filter_map(|it| declared(field(it, "declarator")?))
                .map(|it| syntax.text(it));
            let body = match &names.collect::<Vec<_>>()[..] {
                [other] => is_dearer("", other),
                [one, other] => is_dearer(one, other),
                _ => return None,
            };
            let statements = parts(field(function, "body")?);
            changes.push(Change::new(
                statements.first()?.start_byte()..statements.last()?.end_byte(),
                body,
            ));
            return Some(changes);
        }

        let name = syntax.text(field(definition, "name")?);
        let end = whole.next_sibling().filter(|next| next.is(";")).unwrap_or(whole).end_byte();
        let operator = format!(
            "bool operator<(const {name}& a, const {name}& b) {{ {} }}",
            is_dearer("a", "b")
        );
        changes.push(Change::at(end, format!("{line_end}{operator}")));
        let kind = walk(field(self.queue.declarator.parent()?, "type")?)
            .find(|&parent| parent.child_count() == 0 && syntax.text(parent) == "queue")?;
        changes.push(Change::new(kind.byte_range(), "priority_queue"));
        changes.extend(
            self.takes
                .iter()
                .flat_map(|&take| walk(take))
                .filter(|&inner| syntax.text(inner) == "front")
                .map(|it| Change::new(it.byte_range(), "top")),
        );
        Some(changes)
    }

    fn in_java(&self, costs: &[Cost]) -> Option<Vec<Change>> {
        let syntax = self.program.syntax;
        let compare = |&cost: &Cost| [self.spell(cost, "one"), self.spell(cost, "other")];
        let comparison = match &costs.iter().map(compare).collect::<Vec<_>>()[..] {
            [[one, other]] => format!("Long.compare({one}, {other})"),
            [[a, b], [c, d]] => {
                format!("{a} != {b} ? Long.compare({a}, {b}) : Long.compare({c}, {d})")
            }
            _ => return None,
        };
        let has_import =
            syntax.text(syntax.root()).contains("java.util.*") || self.is_priority_queue();
        let class = if has_import { "PriorityQueue" } else { "java.util.PriorityQueue" };
        let declarator = self.queue.declarator;
        let kind = field(declarator.parent()?, "type")?.named_child(0)?;
        let made = format!("new {class}<>((one, other) -> {comparison})");
        let mut changes = vec![
            Change::new(kind.byte_range(), class),
            Change::new(field(declarator, "value")?.byte_range(), made),
        ];
        for &node in self.takes.iter().chain(self.puts.iter().map(|put| &put.node)) {
            let name = field(node, "name")?;
            let plain = syntax.text(name).replace("First", "").replace("Last", "");
            changes.push(Change::new(name.byte_range(), plain));
        }
        Some(changes)
    }

    /// Each entry of the queue becomes a pair of the costs and the state.
    fn in_python(&self, costs: &[Cost]) -> Option<Vec<Change>> {
        let syntax = self.program.syntax;
        let name = &self.queue.name;
        let line_end = String::from_utf8_lossy(syntax.line_end());
        let costs: Vec<String> = costs.iter().map(|&cost| self.spell(cost, "state")).collect();
        let first = parts(syntax.root()).into_iter().find(|part| {
            part.form() != Form::Import && !syntax.text(*part).starts_with(['"', '\''])
        })?;
        let helper = format!(
            "import heapq{line_end}def with_costs(state): return ({}, state){line_end}",
            costs.join(", ")
        );
        let mut changes = vec![Change::at(first.start_byte(), helper)];

        let value = assigned(syntax, self.queue.declarator.parent()?)?.value;
        let start = walk(value).find(|inner| inner.form() == Form::Tuple);
        let start =
            start.map_or(String::new(), |state| format!("with_costs({})", syntax.text(state)));
        changes.push(Change::new(value.byte_range(), format!("[{start}]")));
        for &take in self.takes.iter().filter(|&&take| call(syntax, take).is_some()) {
            changes.push(Change::new(take.byte_range(), format!("heapq.heappop({name})[-1]")));
        }
        for put in self.puts.iter().filter(|put| !is_within(put.node, value)) {
            let state = put.values.first()?;
            let opening = format!("heapq.heappush({name}, with_costs(");
            changes.push(Change::new(put.node.start_byte()..state.start_byte(), opening));
            changes.push(Change::at(state.end_byte(), ")"));
        }
        Some(changes)
    }
}
