//! The table of languages: how each is built and run.
//!
//! In a command, `{tool}` is the first of the language's tools that is installed, `{source}` the
//! source file, `{home}` the folder it came from, `{built}` the build folder, `{program}` the
//! executable, `{class}` Java's main class, `{heap}` megabytes, and `{standard}` each of the
//! standards in turn, until one builds.

use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// An environment variable that names the tool.
    pub variable: Option<&'static str>,
    pub tools: &'static [&'static str],
    /// An argument that a working tool accepts.
    pub version: &'static str,
    pub install: &'static str,
    pub standards: &'static [&'static str],
    pub build: &'static str,
    /// Added on Windows, where the stack's size is part of the executable.
    pub windows: &'static str,
    pub run: &'static str,
    pub has_sanitizers: bool,
}

pub const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    variable: Some("CC"),
    tools: &["cc", "gcc", "clang"],
    version: "--version",
    install: "GCC or Clang",
    standards: &["gnu17", "gnu89"],
    build: "{tool} -std={standard} -O2 -w -DONLINE_JUDGE -DDOMJUDGE -iquote {home} -o {program} {source} -lm",
    windows: "-Wl,--stack,536870912",
    run: "{program}",
    has_sanitizers: true,
};

/// What the languages without sanitizers or standards have in common.
const PLAIN: Language =
    Language { variable: None, standards: &[""], windows: "", has_sanitizers: false, ..C };

pub const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        variable: Some("CXX"),
        tools: &["c++", "g++", "clang++"],
        standards: &["gnu++20", "gnu++17", "gnu++11", "gnu++98"],
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        version: "-version",
        install: "a Java Development Kit",
        build: "{tool} -encoding UTF-8 -nowarn -sourcepath {home} -d . {source}",
        run: "java -Xss512m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -DDOMJUDGE=true -cp {built} {class}",
        ..PLAIN
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        install: "Python 3",
        build: "{tool} -I -m py_compile {source}",
        run: "{tool} -B {built}/{source}",
        ..PLAIN
    },
    Language {
        name: "Pascal",
        extensions: &["pas", "pp", "dpr"],
        tools: &["fpc"],
        version: "-iV",
        install: "Free Pascal",
        standards: &["fpc", "delphi", "tp"],
        // The compiler refuses a stack of 64 MiB or more.
        build: "{tool} -M{standard} -O2 -gl -l- -v0e -dONLINE_JUDGE -dDOMJUDGE -Cs67000000 -o{program} {source}",
        ..PLAIN
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust",
        standards: &["2024", "2021", "2015"],
        build: "{tool} --edition {standard} -O -A warnings --crate-name solution --cfg ONLINE_JUDGE --cfg DOMJUDGE -o {program} {source}",
        windows: if cfg!(target_env = "msvc") {
            "-Clink-arg=/STACK:536870912"
        } else {
            "-Clink-arg=-Wl,--stack,536870912"
        },
        ..PLAIN
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        install: "Node.js",
        build: "{tool} --check {source}",
        run: if cfg!(windows) {
            "{tool} --stack-size=7000 {built}/{source}"
        } else {
            "{tool} --stack-size=1000000 {built}/{source}"
        },
        ..PLAIN
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// For a message.
    pub fn list() -> String {
        let entry = |language: &Self| format!("{} (.{})", language.name, language.extensions[0]);
        LANGUAGES.iter().map(entry).collect::<Vec<_>>().join(", ")
    }
}
