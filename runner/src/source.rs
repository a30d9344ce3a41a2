//! A source file, and the other files that it needs.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use mazejudge_base::run::SourceLine;
use walkdir::WalkDir;

use super::languages::{LanguageKind, Toolchain};
use crate::io::files::Input;
use crate::io::text::{decode, identifiers, shown};
use crate::{Classes, Result, failure};

const LARGEST_SOURCE: u64 = 8 << 20;
/// More helper files than this are a library that the program merely names.
const MAX_HELPERS: usize = 200;
const DEEPEST_HELPER: usize = 8;

#[derive(Clone)]
pub struct Source {
    pub toolchain: &'static Toolchain,
    pub path: PathBuf,
    /// Its path as the user knows it, for reports.
    pub name: String,
    /// What the compiler gets.
    pub bytes: Vec<u8>,
    pub text: String,
    /// For C and C++: files to link with if it cannot be linked alone, and folders with headers.
    pub companions: Vec<PathBuf>,
    pub include_folders: Vec<PathBuf>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let input = Input::open(path)?;
        let toolchain = Toolchain::of(path).ok_or_else(|| {
            let name = shown(path);
            let languages = Toolchain::list();
            failure!(
                "{name} is in none of these languages: {languages}\n  \
                 hint: a program that is already built goes after `--`"
            )
        })?;
        let bytes = for_the_compiler(input.into_bytes(LARGEST_SOURCE)?);
        let name = shown(path);
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let text = decode(&bytes);
        let companions = Vec::new();
        let include_folders = Vec::new();
        let mut source = Self { toolchain, path, name, bytes, text, companions, include_folders };
        if toolchain.is_like_c() {
            let mut helpers = source.helpers();
            helpers.retain(|helper| !toolchain.starts(&decode(&helper.bytes)));
            source.companions =
                helpers.iter().map(|helper| source.home().join(&helper.path)).collect();
        }
        Ok(source)
    }

    /// The line with this number, to quote.
    pub fn line(&self, number: usize) -> Option<SourceLine> {
        SourceLine::of(&self.name, &self.text, number)
    }

    pub fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The files in its language that it names, and that those name in turn. A folder that is named,
    /// as a package is, counts with all that is in it.
    pub fn helpers(&self) -> Vec<Helper> {
        let depth = package_folder(self.toolchain, &self.text)
            .filter(|package| self.home().ends_with(package))
            .map_or(0, |package| package.iter().count());
        let root = self.home().ancestors().nth(depth).unwrap_or(self.home());
        let mut unnamed: Vec<PathBuf> =
            fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        let mut helpers = Vec::new();
        let mut texts = vec![self.text.clone()];
        while let Some(text) = texts.pop() {
            let words: HashSet<&OsStr> = identifiers(&text).map(OsStr::new).collect();
            let is_named =
                |path: &mut PathBuf| path.file_stem().is_some_and(|stem| words.contains(stem));
            let named: Vec<_> = unnamed.extract_if(.., is_named).collect();
            let files = named.iter().flat_map(|path| {
                WalkDir::new(path).max_depth(DEEPEST_HELPER).into_iter().flatten()
            });
            let own = files.filter(|file| {
                file.path() != self.path
                    && Toolchain::of(file.path()).is_some_and(|its| its.kind == self.toolchain.kind)
            });
            for file in own.take(MAX_HELPERS - helpers.len()) {
                // The compiler will say so if a file that cannot be read is needed.
                let Some(mut helper) = Helper::read(root, file.path()) else { continue };
                let text = decode(&helper.bytes);
                // A download may have lost the folders of a Java package.
                if let Some(package) = package_folder(self.toolchain, &text) {
                    helper.path = package.join(file.file_name());
                }
                texts.push(text);
                helpers.push(helper);
            }
        }
        helpers
    }
}

fn package_folder(toolchain: &Toolchain, text: &str) -> Option<PathBuf> {
    let package = (toolchain.kind == LanguageKind::Java).then(|| Classes::of(text).package)??;
    Some(package.split(['.', '\\', ':']).collect())
}

pub struct Helper {
    /// From the folder where the language looks for it.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Helper {
    fn read(root: &Path, path: &Path) -> Option<Self> {
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() < LARGEST_SOURCE)?;
        let bytes = for_the_compiler(fs::read(path).ok()?);
        Some(Self { path: path.strip_prefix(root).unwrap_or(path).into(), bytes })
    }
}

/// A file's own bytes, unless a byte-order mark announces what a judge's form would have decoded.
fn for_the_compiler(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some(_) => decode(&bytes).into(),
        None => bytes,
    }
}
