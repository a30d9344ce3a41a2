//! Each crate's sentences are whole in each language, and match its source.

// The crate itself reads no file, but this test does.
#![allow(clippy::disallowed_types, clippy::disallowed_methods)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use mazejudge_base::MESSAGES;
use mazejudge_base::language::{CODES, Language, Message};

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

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn crates() -> Vec<PathBuf> {
    let all = fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path());
    let crates: Vec<PathBuf> = all.filter(|folder| folder.join("locales").is_dir()).collect();
    assert!(crates.len() >= 4);
    crates
}

fn file(folder: &Path, code: &str) -> String {
    fs::read_to_string(folder.join(format!("locales/{code}.ftl"))).unwrap()
}

fn ids(folder: &Path) -> Vec<String> {
    messages(&file(folder, "en")).into_keys().filter(|id| !id.contains('.')).collect()
}

fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

/// All the source that can name a message of this crate's.
fn source(folder: &Path) -> String {
    let solvers =
        if folder.ends_with("core") { read_all(&root().join("solver/src")) } else { String::new() };
    read_all(&folder.join("src")) + &read_all(&folder.join("page")) + &solvers
}

#[test]
fn each_language_has_every_message_with_the_same_arguments() {
    for folder in crates() {
        let english = file(&folder, "en");
        for code in CODES {
            assert_eq!(messages(&file(&folder, code)), messages(&english), "{code} in {folder:?}");
        }
    }
}

#[test]
fn no_two_crates_share_an_id() {
    let mut seen = BTreeSet::new();
    for id in crates().iter().flat_map(|folder| ids(folder)) {
        assert!(seen.insert(id.clone()), "{id}");
    }
}

#[test]
fn every_message_is_used_and_every_one_that_is_used_is_there() {
    let shared = ids(&root().join("base"));
    let all_source: String = crates().iter().map(|folder| source(folder)).collect();
    for folder in crates() {
        let own = ids(&folder);
        let source = source(&folder);
        let users = if folder.ends_with("base") { &all_source } else { &source };
        for id in &own {
            // The page puts these together from the generator's names.
            let is_composed = id.starts_with("page-family-") || id.starts_with("page-verdict-");
            assert!(is_composed || users.contains(&format!("\"{id}\"")), "{id} is unused");
        }
        for opening in ["message!(", " say(", "(say(", "data-text=", "data-label="] {
            let starts = source.split(opening).skip(1);
            for id in
                starts.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
            {
                assert!(own.iter().chain(&shared).any(|known| known == id), "{id} in {folder:?}");
            }
        }
    }
}

#[test]
fn a_users_text_stays_as_it_is() {
    let text = "`{ $text } שלום`";
    for language in Language::all() {
        let said = language.say(&Message::new(&MESSAGES, "runtime-says").with("text", text));
        assert!(said.contains(text) && !said.contains(['\u{2068}', '\u{2069}']), "{said}");
    }
}
