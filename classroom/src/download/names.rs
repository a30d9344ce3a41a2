//! What the name of a file or a folder says about it.

use std::path::Path;
use std::sync::LazyLock;

use mazejudge_runner::io::text::regex;
use regex_lite::Regex;

/// The rules, each for a whole name of a file or folder.
struct Patterns {
    /// What an operating system or an editor leaves about.
    litter: Regex,
    /// Other people's code.
    never_source: Regex,
    /// Taken only if no program starts anywhere else: some students do call theirs `test.cpp`.
    last_resort: Regex,
    /// Folders and files that a project has.
    project_part: Regex,
    header: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let whole = |names: &str| regex(&format!("^(?:{names})$"));
    Patterns {
        litter: whole(r"\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini"),
        never_source: whole(
            r"CMakeFiles|cmake-build-.*|site-packages|node_modules|__pycache__|activate_this\.py",
        ),
        last_resort: whole(concat!(
            r"build|target|out|bin|obj|Debug|Release|x64|Scripts|venv|env|",
            r"tempCodeRunnerFile\..*|(setup|conftest|__init__)\.py|",
            r"(.*[_.-])?[Tt]ests?([_.\d-].*)?|.+Tests?\.\w+|Test[A-Z].*",
        )),
        project_part: whole(concat!(
            r"src|include|lib|tests?|build|bin|out|target|venv|",
            r"(?i:readme.*|makefile|cmakelists\.txt|cargo\.\w+|pom\.xml|package\.json)",
        )),
        header: whole("h|hh|hpp|hxx|inc|inl|ipp|tpp|def"),
    }
});

pub fn is_litter(name: &str) -> bool {
    PATTERNS.litter.is_match(name)
}

pub fn is_never_source(name: &str) -> bool {
    is_litter(name) || PATTERNS.never_source.is_match(name)
}

pub fn is_project_part(name: &str) -> bool {
    PATTERNS.project_part.is_match(name) || is_never_source(name)
}

pub fn is_header(path: &Path) -> bool {
    PATTERNS.header.is_match(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase())
}

pub fn is_last_resort(name: &str) -> bool {
    PATTERNS.last_resort.is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_is_a_last_resort_but_a_name_that_only_has_those_letters_is_not() {
        assert!(
            ["test.cpp", "maze_test.py", "MazeTest.java", "build"].into_iter().all(is_last_resort)
        );
        assert!(!["contest.cpp", "latest.py", "builder"].into_iter().any(is_last_resort));
    }

    #[test]
    fn hidden_files_and_other_peoples_code_are_never_sources() {
        assert!([".git", "__MACOSX", "node_modules"].into_iter().all(is_never_source));
        assert!(!is_never_source("src"));
    }
}
