//! The table of languages: how each is built and run.
//!
//! In a command, `{tool}` is the first of the language's tools that is installed, `{source}` the
//! source file, `{built}` the build folder, `{program}` the executable's path and `{executable}` its
//! name, `{quiet}` the flag against warnings, `{leniency}` those that let old code build, `{headers}` where C looks for those, `{companions}` its
//! other files, `{java}` the runtime beside Java's compiler, `{class}` Java's main class,
//! `{heap}` megabytes, and `{standard}` each of the
//! standards in turn, until one builds.

use std::path::Path;

use crate::io::text::regex;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LanguageKind {
    C,
    Cpp,
    Java,
    Python,
    Pascal,
    Rust,
    JavaScript,
}

pub struct Toolchain {
    pub kind: LanguageKind,
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// An environment variable that names the tool.
    pub variable: Option<&'static str>,
    pub tools: &'static [&'static str],
    /// Arguments that a working tool accepts. It answers with its target, or with where it is.
    pub query: &'static [&'static str],
    pub install: &'static str,
    pub standards: &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
    /// A pattern that a file has if a program can start there.
    entry_point: &'static str,
    /// A source that every working tool builds.
    pub trivial: &'static str,
}

pub const SANITIZERS: &[&str] =
    &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];

/// Newer compilers make errors of what the judges' older ones only warn about.
pub fn leniency(kind: LanguageKind) -> &'static [&'static str] {
    match kind {
        LanguageKind::C => &[
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
        ],
        _ => &["-Wno-narrowing"],
    }
}

const C: Toolchain = Toolchain {
    kind: LanguageKind::C,
    name: "C",
    extensions: &["c"],
    variable: Some("CC"),
    tools: &["cc", "gcc", "clang"],
    query: &["-dumpmachine"],
    install: "GCC or Clang",
    standards: &["gnu17", "gnu89", "gnu2x", "c11"],
    build: "{tool} -std={standard} -O2 {quiet} {leniency} -DONLINE_JUDGE -DDOMJUDGE {headers} -o {program} {source} {companions}",
    run: "{program}",
    entry_point: r"(?m)^[^/\n]*\b(main|_tmain)\s*\(",
    trivial: "#include <stdio.h>\nint main() { return 0; }\n",
};

/// What the languages other than C and C++ have in common.
const PLAIN: Toolchain =
    Toolchain { variable: None, standards: &[""], query: &["--version"], trivial: "", ..C };

pub const TOOLCHAINS: &[Toolchain] = &[
    C,
    Toolchain {
        kind: LanguageKind::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        variable: Some("CXX"),
        tools: &["c++", "g++", "clang++"],
        standards: &["gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"],
        trivial: "#include <cstdio>\nint main() {}\n",
        ..C
    },
    Toolchain {
        kind: LanguageKind::Java,
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        query: &["-J-XshowSettings:properties", "-version"],
        // Older editors save in the system's code page, and any byte is a letter of Latin-1.
        standards: &["UTF-8", "ISO-8859-1"],
        entry_point: r"(?m)^[^/\n]*void\s+main\s*\(",
        install: "a Java Development Kit",
        build: "{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding {standard} -nowarn -sourcepath . -d . {source}",
        run: "{java} -Xss512m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. -DONLINE_JUDGE=true -DDOMJUDGE=true -cp {built} {class}",
        ..PLAIN
    },
    Toolchain {
        kind: LanguageKind::Python,
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        install: "Python 3",
        query: &[
            "-c",
            "import os, site, sys; print(sys.executable, os.__file__, site.getusersitepackages(), sep=chr(10))",
        ],
        entry_point: r"__main__|stdin|\binput\s*\(|open\(0",
        build: "{tool} -I -m py_compile {source}",
        run: "{tool} -B {built}/{source}",
        ..PLAIN
    },
    Toolchain {
        kind: LanguageKind::Pascal,
        name: "Pascal",
        extensions: &["pas", "pp", "dpr"],
        tools: &["fpc"],
        query: &["-iV"],
        entry_point: r"(?im)^\s*(program|begin)\b",
        trivial: "begin end.",
        install: "Free Pascal",
        standards: &["fpc", "delphi", "tp"],
        // The compiler refuses a stack of 64 MiB or more.
        build: "{tool} -M{standard} -O2 -gl -l- -v0e -dONLINE_JUDGE -dDOMJUDGE -Cs67000000 -o{executable} {source}",
        ..PLAIN
    },
    Toolchain {
        kind: LanguageKind::Rust,
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust",
        standards: &["2024", "2021", "2015"],
        build: "{tool} --edition {standard} -O -A warnings --crate-name solution --cfg ONLINE_JUDGE --cfg DOMJUDGE -o {program} {source}",
        query: &["--print", "sysroot", "--print", "cfg"],
        entry_point: r"fn\s+main\s*\(",
        trivial: "fn main() {}",
        ..PLAIN
    },
    Toolchain {
        kind: LanguageKind::JavaScript,
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        install: "Node.js",
        query: &["-p", "process.execPath"],
        entry_point: r"stdin|readFileSync",
        build: "{tool} --check {source}",
        run: if cfg!(windows) {
            "{tool} --stack-size=7000 {built}/{source}"
        } else {
            "{tool} --stack-size=1000000 {built}/{source}"
        },
        ..PLAIN
    },
];

impl Toolchain {
    pub fn of(path: &Path) -> Option<&'static Self> {
        // Only with C does a capital letter mean another language.
        let extension = path.extension()?.to_str()?;
        let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.contains(&extension.as_str()))
    }

    pub fn is_like_c(&self) -> bool {
        matches!(self.kind, LanguageKind::C | LanguageKind::Cpp)
    }

    /// Whether a program can start in a file with this text.
    pub fn starts(&self, text: &str) -> bool {
        regex(self.entry_point).is_match(text)
    }

    /// For a message.
    pub fn list() -> String {
        let entry = |toolchain: &Self| format!("{} (.{})", toolchain.name, toolchain.extensions[0]);
        TOOLCHAINS.iter().map(entry).collect::<Vec<_>>().join(", ")
    }
}
