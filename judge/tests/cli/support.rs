//! Runs commands in a scratch folder, and keeps generated parts of the docs true.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use mazejudge_core::mistakes::Mistake;
use mazejudge_gen::{Generate, Generator, Options};
use mazejudge_reference as reference;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use crate::mistakes::{own, prove};

/// What the tests need to know of a puzzle.
pub struct Puzzle {
    pub name: &'static str,
    pub reference: fn(&str) -> String,
    /// Cases of a width and a height, and how many.
    pub generated: fn(usize, usize, usize) -> String,
    pub prove: fn() -> String,
    pub mistakes: fn() -> Vec<Mistake>,
    pub judge_side: usize,
    /// A small valid file, and characters that could be typed into it by mistake.
    pub small: (&'static str, &'static str),
}

pub const PUZZLES: &[Puzzle] = &[
    Puzzle {
        name: "maze",
        reference: reference::maze::answers,
        generated: generated::<Maze>,
        prove: prove::<Maze>,
        mistakes: own::<Maze>,
        judge_side: 300,
        small: ("4 3\n####\n#T.#\n#.##\n", " \n\r#.T0"),
    },
    Puzzle {
        name: "push",
        reference: reference::push::answers,
        generated: generated::<Warehouse>,
        prove: prove::<Warehouse>,
        mistakes: own::<Warehouse>,
        judge_side: 20,
        small: ("2 2\nSB\n#T\n0 0\n", " \n\t.B0"),
    },
    Puzzle {
        name: "robot",
        reference: reference::robot::answers,
        generated: generated::<Mission>,
        prove: prove::<Mission>,
        mistakes: own::<Mission>,
        judge_side: 50,
        small: ("2 3\n0 0 1\n0 0 0\n1 1 1 2 east\n0 0\n", " \n012"),
    },
];

pub fn names() -> impl Iterator<Item = &'static str> {
    PUZZLES.iter().map(|puzzle| puzzle.name)
}

pub const MAZEJUDGE: &str = env!("CARGO_BIN_EXE_mazejudge");

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// The ids in a JSON report, each suspect's with a question mark.
    pub fn mistakes(&self) -> Vec<String> {
        let id = |claim: &serde_json::Value| {
            format!(
                "{}{}",
                claim["id"].as_str().unwrap(),
                if claim["certain"] == true { "" } else { "?" }
            )
        };
        self.json()["mistakes"].as_array().unwrap().iter().map(id).collect()
    }

    /// Asserts the exit status, and that the words are somewhere in what was printed.
    #[track_caller]
    pub fn says(&self, status: i32, words: &str) -> &Self {
        let printed = format!("{}{}", self.out, self.err);
        assert!(!printed.contains("{$"), "a sentence has a blank left in it:\n{printed}");
        assert!(
            self.status == status && printed.contains(words),
            "wanted {status} and {words:?}, got {}:\n{printed}",
            self.status
        );
        self
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `mazejudge` with these space-separated arguments, ready to run here.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(MAZEJUDGE);
        command.args(arguments.split(' ')).current_dir(self.0.path()).stdin(Stdio::null());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("MAZEJUDGE_LANG");
        command.env_remove("MAZEJUDGE_SEED");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.command(arguments))
    }

    /// `mazejudge grade` with these arguments, unconfined only if this machine cannot confine.
    pub fn grade_command(&self, arguments: &str) -> Command {
        let mut command = self.command(&format!("grade {arguments}"));
        command.env("MAZEJUDGE_SEED", "1");
        command.args((!can_confine()).then_some("--unconfined"));
        command
    }

    pub fn grade(&self, arguments: &str) -> Ran {
        finish(&mut self.grade_command(arguments))
    }

    /// Runs a command with this on its standard input.
    pub fn feed(&self, command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        self.write("stdin", input);
        finish(
            command.current_dir(self.0.path()).stdin(fs::File::open(self.path("stdin")).unwrap()),
        )
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        self.feed(&mut self.command(arguments), input)
    }

    /// Compiles a C++ file with `$CXX` or `c++`.
    pub fn compile(&self, source: &Path, name: &str) -> PathBuf {
        let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
        finish(compiler.args(["-std=c++17", "-O1", "-o"]).arg(self.path(name)).arg(source))
            .says(0, "");
        self.path(name)
    }
}

/// Whether this machine can confine programs. CI sets `EXPECT_CONFINEMENT`, so that a fault of ours
/// cannot pass for an old kernel.
pub fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        let ran = Scratch::new().run("grade maze absent");
        let is_refused = ran.err.contains("cannot be confined");
        assert!(!is_refused || env::var_os("EXPECT_CONFINEMENT").is_none(), "{}", ran.err);
        !is_refused
    });
    *CAN_CONFINE
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap_or(-1),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// One of the programs that the tests run.
pub fn program(name: &str) -> PathBuf {
    in_repository("judge/tests/programs").join(name)
}

pub fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(in_repository("docs/samples").join(name)).unwrap()
}

fn generated<P: Generate>(width: usize, height: usize, count: usize) -> String {
    Generator::<P>::new(Options::new(width, height), 1)
        .unwrap()
        .take(count)
        .map(|case| case.to_string())
        .collect()
}

/// Asserts that a file has this content, or writes it if `UPDATE_DOCS` is set.
pub fn keep_file(path: &str, content: &str) {
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_repository(path), content).unwrap();
    }
    let is_current = fs::read_to_string(in_repository(path)).is_ok_and(|stored| stored == content);
    assert!(
        is_current,
        "{path} is out of date; run this test with UPDATE_DOCS=1 and review the change"
    );
}

/// The same for the part of a file between `<!-- NAME -->` and `<!-- end -->`.
pub fn keep_section(path: &str, name: &str, content: &str) {
    let stored = fs::read_to_string(in_repository(path)).unwrap();
    let opening = format!("<!-- {name} -->\n");
    let (before, rest) = stored.split_once(&opening).expect("the section's start");
    let (_, after) = rest.split_once("<!-- end -->").expect("the section's end");
    keep_file(path, &format!("{before}{opening}{content}<!-- end -->{after}"));
}

/// The accepted solution of a package.
pub fn solution(puzzle: &str) -> String {
    text_of(&in_repository(&format!("judge/package/{puzzle}_solution.cpp")))
}
