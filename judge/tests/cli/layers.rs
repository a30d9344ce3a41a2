//! Imports run one way, and `core` keeps clear of the operating system.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::in_repository;

type Module = Vec<String>;

/// Each module under a folder, with its code.
fn modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((!["mod", "lib", "main"].contains(&name)).then(|| name.to_string()));
        if path.is_dir() {
            modules(&path, &module, found);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .split("mod tests {")
                .next()
                .unwrap()
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            found.insert(module, code.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// The modules that one declares or names by a path.
fn imports<'a>(module: &Module, all: &'a BTreeMap<Module, String>) -> Vec<&'a Module> {
    // `super::{one, other}` names two siblings, and not their parent.
    let siblings = regex_lite::Regex::new(r"(super::|crate::)\{([a-z_, ]+)\}").unwrap();
    let code = siblings.replace_all(&all[module], |found: &regex_lite::Captures| {
        found[2].split(", ").map(|name| format!("{}{name} ", &found[1])).collect::<String>()
    });
    let paths = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    let named = paths.filter(|path| path.contains("::")).filter_map(|path| {
        let mut parts = path.split("::").map(String::from);
        let mut full = match parts.next()?.as_str() {
            "crate" => Vec::new(),
            "super" => module[..module.len() - 1].to_vec(),
            _ => return None,
        };
        full.extend(parts);
        all.keys().filter(|known| full.starts_with(known)).max_by_key(|known| known.len())
    });
    let children =
        all.keys().filter(|known| known.len() == module.len() + 1 && known.starts_with(module));
    children.chain(named).collect()
}

#[test]
fn no_modules_import_each_other() {
    for folder in ["core/src", "judge/src"] {
        let mut all = BTreeMap::new();
        modules(&in_repository(folder), &[], &mut all);
        let mut left: BTreeMap<_, _> =
            all.keys().map(|module| (module, imports(module, &all))).collect();
        assert!(left.values().flatten().count() > all.len());
        while let Some((&leaf, _)) =
            left.iter().find(|(_, imports)| imports.iter().all(|import| !left.contains_key(import)))
        {
            left.remove(leaf);
        }
        assert!(left.is_empty(), "a circle in {folder} among {:?}", left.keys());
    }
}

#[test]
fn core_has_no_file_process_thread_or_clock() {
    let mut all = BTreeMap::new();
    modules(&in_repository("core/src"), &[], &mut all);
    for (module, code) in all {
        for name in ["fs::", "process::", "thread::", "env::", "Instant", "SystemTime", "clap"] {
            assert!(!code.contains(name), "{module:?} uses {name}");
        }
    }
}
