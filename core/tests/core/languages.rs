// The crate itself reads no file, but this test reads its source.
#![allow(clippy::disallowed_types, clippy::disallowed_methods)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use mazejudge_core::language::{LOCALES, Language};
use mazejudge_core::message;
use mazejudge_gen::Generate;
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

/// Each message and attribute, with the names of its arguments.
fn messages(file: &str) -> BTreeMap<String, BTreeSet<&str>> {
    let mut found = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file).expect("a valid file").body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes =
            message.attributes.iter().map(|part| (format!("{id}.{}", part.id.name), &part.value));
        for (name, pattern) in
            message.value.iter().map(|value| (id.into(), value)).chain(attributes)
        {
            assert!(found.insert(name, arguments(pattern)).is_none(), "{id} is there twice");
        }
    }
    found
}

fn arguments<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
    }
    names
}

fn english() -> BTreeMap<String, BTreeSet<&'static str>> {
    messages(LOCALES.iter().find(|(code, _)| *code == "en").unwrap().1)
}

/// All the source that can name a message.
fn source() -> String {
    fn read(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    ["solver/src", "stream/src", "core/src", "judge/src", "web/src", "web/page"]
        .map(|folder| read(&root.join(folder)))
        .concat()
}

#[test]
fn each_language_has_every_message_with_the_same_arguments() {
    let english = english();
    assert!(LOCALES.len() >= 3);
    for (code, file) in LOCALES {
        let own = messages(file);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {code}");
        }
    }
}

#[test]
fn every_message_is_used_and_every_one_that_is_used_is_there() {
    let source = source();
    let english = english();
    // The page puts these ids together from the generator's names.
    let families = [Maze::FAMILIES, Warehouse::FAMILIES, Mission::FAMILIES].concat();
    let verdicts = [Maze::VERDICTS, Warehouse::VERDICTS, Mission::VERDICTS].concat();
    let mut composed = Vec::from_iter(families.iter().map(|it| format!("page-family-{it}")));
    composed.extend(verdicts.iter().map(|it| format!("page-verdict-{it}")));
    assert!(composed.iter().all(|id| english.contains_key(id.as_str())));
    let is_used =
        |id: &str| source.contains(&format!("\"{id}\"")) || composed.iter().any(|it| it == id);
    let unused = english.keys().filter(|id| !id.contains('.') && !is_used(id));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
    for opening in ["message!(", "Message::new(", " say(", "(say(", "data-text=", "data-label="] {
        let ids = source
            .split(opening)
            .skip(1)
            .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        assert_eq!(Vec::from_iter(ids.filter(|&id| !english.contains_key(id))), [""; 0]);
    }
}

#[test]
fn a_users_text_stays_as_it_is() {
    let found = "`{ $expected } שלום`";
    for language in Language::all() {
        let said = language.say(&message!("expected-and-found", expected = "INF", found));
        assert!(said.contains(found) && !said.contains(['\u{2068}', '\u{2069}']), "{said}");
    }
}
