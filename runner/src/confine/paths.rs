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

/// The parts of any installation. A cross-compiler has a folder that is named for its target.
const INSTALLED_PARTS: &str = r"s?bin|lib(32|64|x32|exec)?|include|\w+-(\w+-)?linux-\w+";

/// Further parts, each list after a file that only its kind of installation has.
const SPECIAL_PARTS: [(&str, &str); 5] = [
    ("lib/jrt-fs.jar", "conf|release"),
    ("jre/lib/rt.jar", "jre|release"),
    ("conda-meta", "ssl"),
    ("Cellar", "Cellar"),
    // python.org's framework for macOS.
    ("Resources/Python.app", "Python|Resources"),
];

/// What a virtual environment adds to the Python that it is a link to.
const ENVIRONMENT_PARTS: &str = r"bin|lib(64)?|pyvenv\.cfg";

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
    let mut paths: Vec<PathBuf> = prefixes(&real).flat_map(installation).collect();
    if let Some(environment) =
        file.ancestors().nth(2).filter(|folder| folder.join("pyvenv.cfg").is_file())
    {
        paths.extend(entries_named(environment, ENVIRONMENT_PARTS));
    }
    paths.push(real);
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
}

/// The folder above the nearest `bin` or `lib`. The packages of Homebrew and of conda also use
/// each other.
fn prefixes(file: &Path) -> impl Iterator<Item = &Path> {
    let above = |names: &[&str]| {
        let is_named = |folder: &&Path| names.iter().any(|name| folder.ends_with(name));
        file.ancestors().find(is_named)?.parent()
    };
    let conda = file.ancestors().find(|folder| folder.join("conda-meta").is_dir());
    [above(&["bin", "lib", "lib64", "libexec"]), above(&["Cellar"]), conda].into_iter().flatten()
}

fn installation(prefix: &Path) -> Vec<PathBuf> {
    let special = SPECIAL_PARTS.iter().filter(|(mark, _)| prefix.join(mark).exists());
    let patterns = special.map(|(_, parts)| *parts).chain([INSTALLED_PARTS]);
    patterns.flat_map(|pattern| entries_named(prefix, pattern)).collect()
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

    /// Those of the files that the first, a tool, lets a program read.
    fn readable(files: &[&'static str]) -> Vec<&'static str> {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        for file in files {
            write_with_folders(&home.join(file), "").unwrap();
        }
        let roots = toolchain(&home.join(files[0]));
        files
            .iter()
            .copied()
            .filter(|file| roots.iter().any(|root| home.join(file).starts_with(root)))
            .collect()
    }

    #[test]
    fn a_compiler_in_the_home_folder_opens_up_only_its_installation() {
        let files =
            ["bin/g++", "lib/libstdc++.a", "share/keyrings/login", "ssl/key", "conf/a", "release"];
        assert_eq!(readable(&files), files[..2]);
    }

    #[test]
    fn each_kind_of_installation_has_its_own_parts() {
        for files in [
            &["bin/javac", "jre/lib/rt.jar", "jre/bin/java"][..],
            &["bin/javac", "lib/jrt-fs.jar", "conf/security/java.security"],
            &["bin/python3", "Python", "Resources/Python.app/Contents/MacOS/Python"],
        ] {
            assert_eq!(readable(files), files);
        }
        let in_conda = ["lib/jvm/bin/javac", "lib/libz.so.1", "conda-meta/history"];
        assert_eq!(readable(&in_conda), in_conda[..2]);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_opens_up_nothing_around_itself() {
        let home = tempfile::tempdir().unwrap();
        write_with_folders(&home.path().join("bin/notes"), "").unwrap();
        std::os::unix::fs::symlink("/bin/sh", home.path().join("bin/python3")).unwrap();
        let roots = toolchain(&home.path().join("bin/python3"));
        assert!(!roots.iter().any(|root| root.starts_with(home.path().canonicalize().unwrap())));
    }
}
