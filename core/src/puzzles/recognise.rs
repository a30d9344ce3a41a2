//! Tells which puzzle an output or a program is for, since people do choose the wrong one.

use mazejudge_solver::Puzzle;
use mazejudge_solver::maze::Maze;
use mazejudge_solver::push::Warehouse;
use mazejudge_solver::robot::Mission;

use super::Judged;
use crate::check::{check, plain_number};
use crate::problem::{Dialect, input, parse_cases};

/// With fewer answers, a wrong maze program could pass for a robot by chance.
const MIN_ODD_ANSWERS: usize = 8;

/// The name of the puzzle whose words the output plainly has.
pub fn puzzle_of(output: &str) -> Option<&'static str> {
    let words = || output.split_whitespace();
    let is_maze_word = |word: &str| ["IGUAL", "INF", "IMPOSIBLE"].contains(&word);
    if output.trim_start().starts_with("Maze #1") && !words().any(is_maze_word) {
        return Some(Warehouse::NAME);
    }
    if !words().all(|word| is_maze_word(word) || plain_number(word).is_some()) {
        return None;
    }
    // Any program might print `INF`.
    if words().any(|word| word == "IGUAL" || word == "IMPOSIBLE") {
        return Some(Maze::NAME);
    }
    // A maze program may print only numbers too, but its extra steps are never odd.
    let odd = words().filter_map(plain_number).filter(|&number| number > 0 && number % 2 == 1);
    (odd.count() >= MIN_ODD_ANSWERS && words().any(|word| word == "-1")).then_some(Mission::NAME)
}

/// A few plain cases of one puzzle, to tell whether a program was written for it.
pub struct Sample {
    /// The puzzle's name.
    pub puzzle: &'static str,
    /// In UVa's format.
    pub input: String,
    /// Whether an output has all their answers.
    pub accepts: fn(&str) -> bool,
}

/// One for each puzzle.
pub fn samples() -> [Sample; 3] {
    fn of<P: Judged>() -> Sample {
        Sample {
            puzzle: P::NAME,
            input: input(&parse_cases::<P>(P::WARM_UP), Dialect::Uva),
            accepts: |output| check(&parse_cases::<P>(P::WARM_UP), output, false).is_none(),
        }
    }
    [of::<Maze>(), of::<Warehouse>(), of::<Mission>()]
}

#[cfg(test)]
mod tests {
    use super::puzzle_of;

    #[test]
    fn only_a_puzzles_own_words_give_it_away() {
        assert_eq!(puzzle_of("Maze #1\neE\n"), Some("push"));
        assert_eq!(puzzle_of("2\nIGUAL\n"), Some("maze"));
        assert_eq!(puzzle_of("1 3 5 7 9 11 13 15 -1"), Some("robot"));
        assert_eq!(puzzle_of("2 4 INF -1"), None);
    }
}
