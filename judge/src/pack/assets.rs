//! The texts that go into each puzzle's package.

use mazejudge_core::problem::Problem;
use mazejudge_solver::{maze::Maze, push::Warehouse, robot::Mission};

/// What a Kattis package needs besides the data.
pub trait Pack: Problem {
    const TITLE: &'static str;
    /// Where the problem comes from.
    const SOURCE: &'static str;
    /// The statement's body, in LaTeX.
    const STATEMENT: &'static str;
    /// The input validator, in C++.
    const VALIDATOR: &'static str;
    /// The output checker, in C++, if more than one output can be right.
    const CHECKER: Option<&'static str> = None;
    /// The naive reference, in Rust, without a `main`.
    const REFERENCE: &'static str;
}

impl Pack for Maze {
    const TITLE: &'static str = "The Right Hand";
    const SOURCE: &'static str = "After Acepta el Reto 594, El torneo de los Tres Magos";
    const STATEMENT: &'static str = include_str!("../../kattis/maze.tex");
    const VALIDATOR: &'static str = include_str!("../../kattis/maze_validator.cpp");
    const REFERENCE: &'static str = mazejudge_reference::MAZE_SOURCE;
}

impl Pack for Warehouse {
    const TITLE: &'static str = "One Box";
    const SOURCE: &'static str = "After UVa 589, Pushing Boxes";
    const STATEMENT: &'static str = include_str!("../../kattis/push.tex");
    const VALIDATOR: &'static str = include_str!("../../kattis/push_validator.cpp");
    const CHECKER: Option<&'static str> = Some(include_str!("../../kattis/push_checker.cpp"));
    const REFERENCE: &'static str = mazejudge_reference::PUSH_SOURCE;
}

impl Pack for Mission {
    const TITLE: &'static str = "The Wide Robot";
    const SOURCE: &'static str = "After UVa 314, Robot";
    const STATEMENT: &'static str = include_str!("../../kattis/robot.tex");
    const VALIDATOR: &'static str = include_str!("../../kattis/robot_validator.cpp");
    const REFERENCE: &'static str = mazejudge_reference::ROBOT_SOURCE;
}

/// Puts the puzzle's limits and characters where a text names them between at signs.
pub fn fill_in<P: Problem>(template: &str) -> String {
    let (symbols, marks) = (P::FORMAT.alphabet.symbols(), 2);
    template
        .replace("@LEAST@", &P::MIN_SIDE.to_string())
        .replace("@MOST@", &P::JUDGE_SIDE.to_string())
        .replace("@CELLS@", &symbols[..marks])
        .replace("@MARKS@", &symbols[marks..])
}
