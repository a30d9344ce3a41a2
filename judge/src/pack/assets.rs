//! The texts that go into each puzzle's package.

use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_runner::io::text::regex;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

/// The languages that the statements are written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum StatementLanguage {
    En,
    Es,
    Zh,
}

impl StatementLanguage {
    pub fn code(self) -> &'static str {
        ["en", "es", "zh"][self as usize]
    }
}

/// A puzzle's statement in each language.
macro_rules! statements {
    ($puzzle:literal) => {
        [
            include_str!(concat!("../../package/", $puzzle, ".en.tex")),
            include_str!(concat!("../../package/", $puzzle, ".es.tex")),
            include_str!(concat!("../../package/", $puzzle, ".zh.tex")),
        ]
    };
}

/// What a Kattis package needs besides the data.
pub trait Packable: Problem {
    /// In the order of [`StatementLanguage`], as the statements are.
    const PROBLEM_NAMES: [&'static str; 3];
    /// Where the problem comes from.
    const SOURCE: &'static str;
    /// The statement's body, in LaTeX.
    const STATEMENTS: [&'static str; 3];
    /// The input validator, in C++.
    const VALIDATOR: &'static str;
    /// The output checker, in C++, if more than one output can be right.
    const CHECKER: Option<&'static str> = None;
    /// If there is no checker, a regular expression for a line of the answers.
    const ANSWER: Option<&'static str> = None;
    /// The naive reference, in Rust, without a `main`.
    const REFERENCE: &'static str;
    /// A second solution, in C++.
    const SOLUTION: &'static str;
}

impl Packable for Maze {
    const PROBLEM_NAMES: [&'static str; 3] = ["The Right Hand", "La mano derecha", "右手扶墙"];
    const SOURCE: &'static str = "After Acepta el Reto 594, El torneo de los Tres Magos";
    const STATEMENTS: [&'static str; 3] = statements!("maze");
    const VALIDATOR: &'static str = include_str!("../../package/maze_validator.cpp");
    const ANSWER: Option<&'static str> = Some("IGUAL|INF|IMPOSIBLE|[1-9][0-9]*");
    const REFERENCE: &'static str = mazejudge_reference::MAZE_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/maze_solution.cpp");
}

impl Packable for Warehouse {
    const PROBLEM_NAMES: [&'static str; 3] = ["One Box", "Una caja", "推箱子"];
    const SOURCE: &'static str = "After UVa 589, Pushing Boxes";
    const STATEMENTS: [&'static str; 3] = statements!("push");
    const VALIDATOR: &'static str = include_str!("../../package/push_validator.cpp");
    const CHECKER: Option<&'static str> = Some(include_str!("../../package/push_checker.cpp"));
    const REFERENCE: &'static str = mazejudge_reference::PUSH_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/push_solution.cpp");
}

impl Packable for Mission {
    const PROBLEM_NAMES: [&'static str; 3] = ["The Wide Robot", "El robot ancho", "宽体机器人"];
    const SOURCE: &'static str = "After UVa 314, Robot";
    const STATEMENTS: [&'static str; 3] = statements!("robot");
    const VALIDATOR: &'static str = include_str!("../../package/robot_validator.cpp");
    const ANSWER: Option<&'static str> = Some("-1|0|[1-9][0-9]*");
    const REFERENCE: &'static str = mazejudge_reference::ROBOT_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/robot_solution.cpp");
}

/// Puts the puzzle's format where a text names its parts between at signs. Of `@[a|b]@`, UVa's
/// format keeps `a`, and Luogu's `b`.
pub fn fill_in<P: Problem>(template: &str, dialect: Dialect) -> String {
    let symbols = P::FORMAT.alphabet.symbols();
    let (cells, marks) = symbols.split_at(2);
    let kept = if dialect == Dialect::Luogu { "$2" } else { "$1" };
    regex(r"@\[([^|]*)\|([^\]]*)\]@")
        .replace_all(template, kept)
        .replace("@LEAST@", &P::MIN_SIDE.to_string())
        .replace("@MOST@", &P::JUDGE_SIDE.to_string())
        .replace("@CELLS@", cells)
        .replace("@MARKS@", marks)
        .replace("@LUOGU@", &(dialect == Dialect::Luogu).to_string())
}
