//! The files of the system and of a toolchain, which a confined program may read.
//!
//! An installation is a prefix with `bin`, `lib` and the like. Only those parts are readable, and
//! never the prefix itself: for a compiler in `~/bin`, that would be the whole home folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use crate::io::text::regex;

/// These tell a compiler or the loader where else to look. Their folders count as the system's.
pub const SEARCH_VARIABLES: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"];

/// The parts of an installation. `conf` and `release` are Java's, `Cellar` is Homebrew's, and conda
/// has `ssl` and a folder named for the target.
const INSTALLED_PARTS: &str =
    r"s?bin|lib(32|64|x32|exec)?|include|conf|release|pyvenv\.cfg|Cellar|ssl|\w+-(\w+-)?linux-\w+";

/// What runtimes and compilers need from `/etc`. The rest of it may have secrets.
const SETTINGS: &str = r"ld[.-].*|localtime|timezone|locale\.alias|os-release|crypto-policies|(java|python|fpc|fppkg|clang).*";

const OTHER_SYSTEM_PATHS: &[&str] = &[
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    // Runtimes size their heaps and their thread pools by these.
    "/proc/cgroups",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    // macOS.
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Applications/Xcode.app",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
];

/// The system's programs, libraries and settings.
pub fn system() -> &'static [PathBuf] {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let mut paths: Vec<PathBuf> = OTHER_SYSTEM_PATHS.iter().map(PathBuf::from).collect();
        for prefix in ["/", "/usr", "/usr/local"] {
            paths.extend(installation(Path::new(prefix)));
        }
        paths.extend(entries_named(Path::new("/etc"), SETTINGS));
        paths.extend(search_folders());
        paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
    });
    &PATHS
}

/// A file of a toolchain, with the installation that it is part of.
pub fn toolchain(file: &Path) -> Vec<PathBuf> {
    let Ok(real) = file.canonicalize() else { return Vec::new() };
    // A virtual environment's Python is a link, and needs the files around both of its ends.
    let mut paths: Vec<PathBuf> =
        [file, &real].into_iter().flat_map(prefixes).flat_map(installation).collect();
    paths.push(real);
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
}

/// The folder above the nearest `bin` or `lib`. Homebrew's packages also use each other.
fn prefixes(file: &Path) -> impl Iterator<Item = &Path> {
    let above = |names: &[&str]| {
        let is_named = |folder: &&Path| names.iter().any(|name| folder.ends_with(name));
        file.ancestors().find(is_named)?.parent()
    };
    [above(&["bin", "lib", "lib64", "libexec"]), above(&["Cellar"])].into_iter().flatten()
}

fn installation(prefix: &Path) -> Vec<PathBuf> {
    entries_named(prefix, INSTALLED_PARTS)
}

fn entries_named(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let whole_name = regex(&format!("^(?:{pattern})$"));
    let is_named = |name: &OsStr| whole_name.is_match(&name.to_string_lossy());
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| is_named(&entry.file_name())).map(|entry| entry.path()).collect()
}

/// An entry such as `.` or `~` would open up the user's own files, so it is left out.
fn search_folders() -> Vec<PathBuf> {
    let own_folders: Vec<PathBuf> =
        [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())]
            .into_iter()
            .filter_map(|folder| folder?.canonicalize().ok())
            .collect();
    let lists: Vec<_> = SEARCH_VARIABLES.into_iter().filter_map(env::var_os).collect();
    lists
        .iter()
        .flat_map(env::split_paths)
        .filter(|folder| folder.is_absolute())
        .filter_map(|folder| folder.canonicalize().ok())
        .filter(|folder| !own_folders.iter().any(|own| own.starts_with(folder)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::files::write_with_folders;

    #[test]
    fn a_compiler_in_the_home_folder_opens_up_only_its_installation() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        for file in ["bin/g++", "lib/libstdc++.a", "share/keyrings/login", "marks.csv"] {
            write_with_folders(&home.join(file), "").unwrap();
        }
        let readable = toolchain(&home.join("bin/g++"));
        let may_read = |file| readable.iter().any(|root| home.join(file).starts_with(root));
        assert!(may_read("bin/g++") && may_read("lib/libstdc++.a"));
        assert!(!may_read("share/keyrings/login") && !may_read("marks.csv"));
    }
}
