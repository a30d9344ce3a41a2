//! Picks the file where a student's program starts.

use std::path::{Path, PathBuf};

use mazejudge_base::language::Message;
use mazejudge_base::message;
use mazejudge_runner::io::text::{decode, identifiers, shown};
use mazejudge_runner::{LanguageKind, Source, Toolchain};

use super::NoSource;
use super::entries::Entry;
use super::names::{is_header, is_last_resort, is_never_source};
use super::unpack::Unpacked;

/// A longer list of files would not be read.
const MAX_NAMED: usize = 5;

/// Whether a program could start in this file, whatever it is called.
pub fn may_start(entry: &Entry) -> bool {
    let starts = |toolchain: &Toolchain| toolchain.starts(&entry.glance());
    !entry.path.iter().any(|part| is_never_source(part))
        && (entry.is_zip() || Toolchain::of(Path::new(entry.name())).is_some_and(starts))
}

struct SourceFile<'a> {
    path: &'a Path,
    toolchain: &'static Toolchain,
    text: String,
    starts: bool,
    is_last_resort: bool,
}

impl<'a> SourceFile<'a> {
    fn read(folder: &Path, path: &'a Path) -> Option<Self> {
        let toolchain = Toolchain::of(path)?;
        let text = decode(&std::fs::read(folder.join(path)).ok()?);
        let is_last_resort = path.iter().any(|part| is_last_resort(&part.to_string_lossy()));
        Some(Self { path, toolchain, starts: toolchain.starts(&text), text, is_last_resort })
    }

    /// A script has no `main`, so one that another imports is that one's module. One that can also
    /// run alone yields only to another that can.
    fn is_module_of(&self, other: &Self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let imports = |line: &str| {
            let words: Vec<_> = identifiers(line).collect();
            words.contains(&&*stem) && (words.contains(&"import") || words.contains(&"require"))
        };
        matches!(self.toolchain.kind, LanguageKind::Python | LanguageKind::JavaScript)
            && (self.toolchain.kind, self.path) != (other.toolchain.kind, other.path)
            && !other.is_last_resort
            && (other.starts || !self.text.contains("__main__"))
            && other.text.lines().any(imports)
    }
}

/// The source to build, of those that were unpacked into the folder.
pub fn main_source(folder: &Path, unpacked: &Unpacked) -> Result<Source, NoSource> {
    let files = &unpacked.files;
    let all: Vec<_> = files.iter().filter_map(|path| SourceFile::read(folder, path)).collect();
    let rank = |file: &SourceFile| {
        let is_module = all.iter().any(|other| file.is_module_of(other));
        let runs_a_module = !file.is_last_resort
            && all.iter().any(|other| other.starts && other.is_module_of(file));
        let starts = file.starts || runs_a_module;
        (is_module, !starts, file.is_last_resort, file.text.trim().is_empty())
    };
    let ranks: Vec<_> = all.iter().map(rank).collect();
    let mut best: Vec<&SourceFile> = Vec::new();
    for (file, _) in all.iter().zip(&ranks).filter(|&(_, rank)| Some(rank) == ranks.iter().min()) {
        // The same program is often handed in both loose and zipped.
        best.extend(best.iter().all(|other| other.text != file.text).then_some(file));
    }
    let main = match best[..] {
        [] => return Err(NoSource::Refused(why_no_source(unpacked))),
        [main] if main.text.trim().is_empty() => {
            return Err(NoSource::Empty(message!("class-empty-file", file = shown(main.path))));
        }
        [main] => main,
        _ => {
            let files = names(best.iter().map(|file| file.path));
            return Err(NoSource::Refused(message!("class-several-sources", files)));
        }
    };
    let source = Source::read(&folder.join(main.path));
    let mut source = source.map_err(|failure| NoSource::unreadable(main.path, failure))?;
    if main.toolchain.is_like_c() {
        let is_companion = |file: &&SourceFile| {
            let is_aside = file.starts || file.is_last_resort || file.path == main.path;
            file.toolchain.is_like_c() && !is_aside
        };
        source.companions =
            all.iter().filter(is_companion).map(|file| folder.join(file.path)).collect();
        let headers = files.iter().filter(|path| is_header(path));
        source.include_folders =
            headers.filter_map(|path| Some(folder.join(path.parent()?))).collect();
        source.include_folders.dedup();
    }
    Ok(source)
}

/// Names the files that there are, and the first whose kind tells what went wrong.
fn why_no_source(Unpacked { files, others }: &Unpacked) -> Message {
    let found = || files.iter().chain(others).map(PathBuf::as_path);
    let cause = |path: &Path| {
        let file = shown(path);
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        match &*extension {
            "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" => {
                Some(message!("class-other-archive", file))
            }
            "ipynb" => Some(message!("class-notebook", file)),
            _ if Toolchain::of(&path.with_extension("")).is_some() => {
                Some(message!("class-two-extensions", file))
            }
            _ => None,
        }
    };
    let languages = Toolchain::list();
    match found().find_map(cause) {
        Some(cause) => cause,
        None if found().next().is_none() => message!("class-no-file"),
        None => message!("class-no-source", languages, files = names(found())),
    }
}

fn names<'a>(mut paths: impl Iterator<Item = &'a Path>) -> String {
    let mut names: Vec<_> = paths.by_ref().take(MAX_NAMED).map(shown).collect();
    names.extend(paths.next().map(|_| "...".into()));
    names.join(", ")
}
