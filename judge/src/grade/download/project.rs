//! Picks the file where a student's program starts.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mazejudge_core::message;
use regex_lite::Regex;

use super::NoSource;
use super::entries::Entry;
use crate::io::text::{decode, identifiers, regex, shown};
use crate::program::{Kind, Source, Toolchain};

/// The rules, each for a whole name of a file or folder.
struct Rules {
    /// What an operating system or an editor leaves about.
    litter: Regex,
    /// Other people's code.
    never_source: Regex,
    /// Taken only if no program starts anywhere else: some students do call theirs `test.cpp`.
    last_resort: Regex,
    /// Folders that a project has, and that no student is named for.
    project_part: Regex,
    header: Regex,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let whole = |names: &str| regex(&format!("^(?:{names})$"));
    Rules {
        litter: whole(r"\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini"),
        never_source: whole(
            r"CMakeFiles|cmake-build-.*|site-packages|node_modules|__pycache__|activate_this\.py",
        ),
        last_resort: whole(concat!(
            r"build|target|out|bin|obj|Debug|Release|x64|Scripts|venv|env|",
            r"tempCodeRunnerFile\..*|(setup|conftest|__init__)\.py|",
            r"(.*[_.-])?[Tt]ests?([_.\d-].*)?|.+Tests?\.\w+|Test[A-Z].*",
        )),
        project_part: whole("src|include|tests?|build|venv"),
        header: whole("h|hh|hpp|hxx|inc|inl|ipp|tpp|def"),
    }
});

const MOST_NAMED: usize = 5;
/// An entry point is looked for in so much of a file, to tell a class from a project.
const GLANCE_BYTES: u64 = 100_000;

pub fn is_litter(name: &str) -> bool {
    RULES.litter.is_match(name)
}

pub fn is_never_source(name: &str) -> bool {
    is_litter(name) || RULES.never_source.is_match(name)
}

pub fn is_project_part(name: &str) -> bool {
    RULES.project_part.is_match(name) || is_never_source(name)
}

pub fn is_header(path: &Path) -> bool {
    RULES.header.is_match(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase())
}

pub fn may_start(entry: &Entry) -> bool {
    let is_skipped = |part: &String| is_never_source(part) || RULES.last_resort.is_match(part);
    let starts = |toolchain: &Toolchain| {
        entry.read(GLANCE_BYTES).is_ok_and(|bytes| toolchain.starts(&decode(&bytes)))
    };
    !entry.path.iter().any(is_skipped)
        && (entry.is_zip() || Toolchain::of(Path::new(entry.name())).is_some_and(starts))
}

struct Candidate<'a> {
    path: &'a Path,
    toolchain: &'static Toolchain,
    text: String,
    starts: bool,
    is_last_resort: bool,
}

impl<'a> Candidate<'a> {
    fn read(folder: &Path, path: &'a Path) -> Option<Self> {
        let (toolchain, text) =
            (Toolchain::of(path)?, decode(&std::fs::read(folder.join(path)).ok()?));
        let is_last_resort =
            path.iter().any(|part| RULES.last_resort.is_match(&part.to_string_lossy()));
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
        matches!(self.toolchain.kind, Kind::Python | Kind::JavaScript)
            && (self.toolchain.kind, self.path) != (other.toolchain.kind, other.path)
            && !other.is_last_resort
            && (other.starts || !self.text.contains("__main__"))
            && other.text.lines().any(imports)
    }
}

/// `files` are within the folder.
pub fn main_source(folder: &Path, files: &[PathBuf]) -> Result<Source, NoSource> {
    let all: Vec<_> = files.iter().filter_map(|path| Candidate::read(folder, path)).collect();
    let rank = |file: &Candidate| {
        let is_module = all.iter().any(|other| file.is_module_of(other));
        let runs_a_module = !file.is_last_resort
            && all.iter().any(|other| other.starts && other.is_module_of(file));
        let starts = file.starts || runs_a_module;
        (is_module, !starts, file.is_last_resort, file.text.trim().is_empty())
    };
    let ranks: Vec<_> = all.iter().map(rank).collect();
    let mut best: Vec<&Candidate> = Vec::new();
    for (file, _) in all.iter().zip(&ranks).filter(|&(_, rank)| Some(rank) == ranks.iter().min()) {
        // The same program is often handed in both loose and zipped.
        best.extend(best.iter().all(|other| other.text != file.text).then_some(file));
    }
    let main = match best[..] {
        [] => Err(message!("class-no-source", languages = Toolchain::list())),
        [main] if main.text.trim().is_empty() => {
            Err(message!("class-empty-file", file = shown(main.path)))
        }
        [main] => Ok(main),
        _ => {
            let names: Vec<_> = best.iter().take(MOST_NAMED).map(|file| shown(file.path)).collect();
            Err(message!("class-several-sources", files = names.join(", ")))
        }
    };
    let main = main.map_err(NoSource::Refused)?;
    let source = Source::read(&folder.join(main.path));
    let mut source = source.map_err(|failure| NoSource::unreadable(main.path, failure))?;
    if main.toolchain.is_like_c() {
        let is_companion = |file: &&Candidate| {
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
