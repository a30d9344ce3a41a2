//! Lists the files in `locales/`, so that a new language is one new file.

#![allow(clippy::disallowed_methods)]

use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        if let Some(code) = name.to_string_lossy().strip_suffix(".ftl") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}.ftl")"#);
            entries.push(format!("({code:?}, include_str!({path}))"));
        }
    }
    entries.sort();
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(format!("{folder}/locales.rs"), format!("&[{}]", entries.join(", ")))
}
