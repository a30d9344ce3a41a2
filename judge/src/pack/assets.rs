//! The texts that go into each puzzle's package.

use mazejudge_core::problem::{Dialect, Problem};
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

/// What a Kattis package needs besides the data.
pub trait Packable: Problem {
    const PROBLEM_NAME: &'static str;
    /// Where the problem comes from.
    const SOURCE: &'static str;
    /// The statement's body, in LaTeX.
    const STATEMENT: &'static str;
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
    const PROBLEM_NAME: &'static str = "The Right Hand";
    const SOURCE: &'static str = "After Acepta el Reto 594, El torneo de los Tres Magos";
    const STATEMENT: &'static str = include_str!("../../package/maze.tex");
    const VALIDATOR: &'static str = include_str!("../../package/maze_validator.cpp");
    const ANSWER: Option<&'static str> = Some("IGUAL|INF|IMPOSIBLE|[1-9][0-9]*");
    const REFERENCE: &'static str = mazejudge_reference::MAZE_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/maze_solution.cpp");
}

impl Packable for Warehouse {
    const PROBLEM_NAME: &'static str = "One Box";
    const SOURCE: &'static str = "After UVa 589, Pushing Boxes";
    const STATEMENT: &'static str = include_str!("../../package/push.tex");
    const VALIDATOR: &'static str = include_str!("../../package/push_validator.cpp");
    const CHECKER: Option<&'static str> = Some(include_str!("../../package/push_checker.cpp"));
    const REFERENCE: &'static str = mazejudge_reference::PUSH_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/push_solution.cpp");
}

impl Packable for Mission {
    const PROBLEM_NAME: &'static str = "The Wide Robot";
    const SOURCE: &'static str = "After UVa 314, Robot";
    const STATEMENT: &'static str = include_str!("../../package/robot.tex");
    const VALIDATOR: &'static str = include_str!("../../package/robot_validator.cpp");
    const ANSWER: Option<&'static str> = Some("-1|0|[1-9][0-9]*");
    const REFERENCE: &'static str = mazejudge_reference::ROBOT_SOURCE;
    const SOLUTION: &'static str = include_str!("../../package/robot_solution.cpp");
}

/// Puts the puzzle's format where a text names its parts between at signs.
pub fn fill_in<P: Problem>(template: &str, dialect: Dialect) -> String {
    let symbols = P::FORMAT.alphabet.symbols();
    let (cells, marks) = symbols.split_at(2);
    let (cases, headings, end) = match dialect {
        Dialect::Uva => (
            "There are several cases. Each",
            ["north", "south", "west", "east"],
            r" The line \texttt{0 0} ends the input.",
        ),
        Dialect::Luogu => ("There is one case. It", ["N", "S", "W", "E"], ""),
    };
    let [north, south, west, east] = headings.map(|word| format!(r"\texttt{{{word}}}"));
    template
        .replace("@LEAST@", &P::MIN_SIDE.to_string())
        .replace("@MOST@", &P::JUDGE_SIDE.to_string())
        .replace("@CELLS@", cells)
        .replace("@MARKS@", marks)
        .replace("@LUOGU@", &(dialect == Dialect::Luogu).to_string())
        .replace("@CASES@", cases)
        .replace("@HEADINGS@", &format!("{north},\n{south}, {west} or {east}"))
        .replace("@END@", end)
}
